package taipan1982

import (
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

const stayKey = "stay"

func (s *state) destinationScene() ansi.Block {
	var menu ansi.Menu
	for port, name := range portNames {
		if port != s.Port {
			menu = append(menu, ansi.Option{Key: strconv.Itoa(port + 1), Label: name})
		}
	}
	return menu
}

func (s *state) destinationPrompt() games.Prompt {
	choices := make([]games.Choice, len(portNames), len(portNames)+1)
	for port, name := range portNames {
		choices[port] = games.Choice{Key: strconv.Itoa(port + 1), Label: name, Unlisted: port == s.Port}
	}
	choices[hongKong].Aliases = []string{"Hongkong"}
	return games.Prompt{
		Kind: games.KindChoice, Text: "Sail where?", Default: stayKey, Help: "Every voyage takes one month.",
		Choices: append(choices, games.Choice{Key: stayKey, Label: "Go back"}),
	}
}

func (t *turn) sail(move games.Move) error {
	number, _ := strconv.Atoi(move.Text)
	switch {
	case move.Text == stayKey:
		t.Phase = inPort
	case number-1 == t.Port:
		return games.Refuse("You are in %s already. Choose another port.", portNames[t.Port])
	default:
		t.Goal = number - 1
		t.putToSea(t.dice("pirates"))
	}
	return nil
}

func (t *turn) putToSea(dice dice) {
	pirateOdds, liYuenOdds := int64(10), int64(4)
	if t.GunsStart {
		pirateOdds = 7
	}
	if t.Protected {
		liYuenOdds = 12
	}
	switch {
	case dice.oneIn(pirateOdds):
		t.beginBattle(1+dice.below(t.Capacity/10+t.Guns), false)
	case dice.oneIn(liYuenOdds):
		t.sightLiYuen()
	default:
		t.weather()
	}
}

func (t *turn) sightLiYuen() {
	if !t.Protected {
		t.beginBattle(5+t.dice("Li Yuen").below(t.Capacity/5+t.Guns), true)
		return
	}
	t.tell("{strong:Li Yuen's fleet} knows your flag, and lets you pass.")
	t.weather()
}

// weather is the end of every voyage that the ship has survived so far.
func (t *turn) weather() {
	t.Battle = battle{}
	if dice := t.dice("storm"); dice.oneIn(10) {
		t.show(chinasea.Storm())
		switch {
		case !dice.oneIn(30):
			t.tell("A {danger:storm} breaks over you, and you ride it out.")
		case dice.under(float64(3*t.Damage)/float64(t.Capacity)) == 0:
			t.tell("A {danger:typhoon} lays the ship on her side! Slowly, she rights herself.")
		default:
			t.tell("A {danger:typhoon} lays the ship on her side!")
			t.Phase = foundered
			return
		}
		if dice.oneIn(3) {
			port := int(dice.below(int64(len(portNames) - 1)))
			if port >= t.Goal {
				port++
			}
			t.Goal = port
			t.tell("You are blown off course, to {strong:%s}.", portNames[port])
		}
	}
	t.arrive()
}
