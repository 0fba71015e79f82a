package taipan

import (
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

// firstGoodKey follows the keys of the ports.
const firstGoodKey = len(portNames) + 1

// portChoices holds the choices in each port, where sailing to that port is not on offer.
var portChoices = func() (all [len(portNames)][]games.Choice) {
	for here := range all {
		for port, name := range portNames {
			all[here] = append(all[here], games.Choice{Key: strconv.Itoa(port + 1), Label: name, Unlisted: port == here})
		}
		all[here][0].Aliases = []string{"Hong Kong"}
		for good, name := range goodNames {
			all[here] = append(all[here], games.Choice{Key: strconv.Itoa(firstGoodKey + good), Label: name})
		}
		all[here] = append(all[here],
			games.Choice{Key: "n", Label: "Notebook", Unlisted: true},
			games.Choice{Key: "c", Label: "Chart", Unlisted: true},
			games.Choice{Key: "retire", Label: "End the game", InFull: true})
	}
	return all
}()

var fightChoices = []games.Choice{
	{Key: "fire", Label: "Fire the guns", Aliases: []string{"fight"}},
	{Key: "flee", Label: "Run for port", Aliases: []string{"1"}},
}

func (s *state) Prompt() games.Prompt {
	switch {
	case s.Pirates > 0:
		return games.Prompt{
			ID: "fight", Kind: games.KindChoice, Text: "Fire or flee?", Choices: fightChoices, Default: "fire",
			Help: "Firing sinks up to half of them. Fleeing, which is also 1, works two times in five. Any pirates left then shoot back.",
		}
	case s.Trading > 0:
		good := s.Trading - 1
		text := "Buy how much " + goodNames[good] + "?"
		if s.Cargo[good] > 0 {
			text = "Buy (+) or sell (-) how much " + goodNames[good] + "?"
		}
		return games.Prompt{
			ID: "trade", Kind: games.KindNumber, Text: text, Min: -s.Cargo[good], Max: s.mostToBuy(good), Default: "0",
			Help: "A positive number buys, a negative number sells, and 0 does nothing. Type -all to sell it all.",
		}
	}
	return games.Prompt{
		ID: "port", Kind: games.KindChoice, Text: "Sail or trade?", Choices: portChoices[s.Port-1],
		Help: "Sail to a port or trade a good, by number or by name. Type n for your notebook of prices, or c for the chart.",
	}
}

func (s *state) Apply(move games.Move) (games.Outcome, error) {
	next := *s
	var outcome games.Outcome
	key, _ := strconv.Atoi(move.Text)
	switch {
	case s.Pirates > 0:
		outcome = next.fight(move.Text == "flee")
	case s.Trading > 0:
		outcome = next.trade(move.Number)
	case move.Text == "n":
		return games.Outcome{Blocks: s.notebook().Blocks(portNames[:], goodNames)}, nil
	case move.Text == "c":
		return games.Outcome{Blocks: chinasea.Chart(portNames[:], s.Port-1)}, nil
	case move.Text == "retire":
		next.Retired = true
	case key == s.Port:
		return outcome, games.Refuse("You are in %s already. Choose another port.", portNames[key-1])
	case key < firstGoodKey:
		outcome = next.sail(key)
	default:
		next.Trading = key - firstGoodKey + 1
	}
	if next.MillionDay != s.MillionDay {
		outcome.Blocks, outcome.Redraw = append(outcome.Blocks, next.celebration()...), next.Day != s.Day
	}
	outcome.Next = &next
	return outcome, nil
}

func (s *state) trade(units int64) games.Outcome {
	good := s.Trading - 1
	cost := units * s.Prices[good]
	s.Trading = 0
	s.Cargo[good] += units
	s.earn(-cost)
	if units == 0 {
		return games.Outcome{Blocks: []ansi.Block{s.noDeal(good)}}
	}
	deal := ansi.Say("Bought %d %s for {loss:$%d}.", units, goodNames[good], cost)
	if units < 0 {
		deal = ansi.Say("Sold %d %s for {gain:$%d}.", -units, goodNames[good], -cost)
	}
	return games.Outcome{Blocks: []ansi.Block{ansi.Say("%s Cash {money:$%d}, room for %d.", deal, s.Cash, s.holdFree())}}
}

func (s *state) sail(port int) games.Outcome {
	if s.setSail(port, s.Luck.Seed.Dice(s.Day, "pirates")); s.Pirates > 0 {
		return games.Outcome{Redraw: true}
	}
	s.arrive()
	return games.Outcome{Blocks: []ansi.Block{harbours[port-1]()}, Redraw: true}
}

func (s *state) fight(fleeing bool) games.Outcome {
	dice := s.Luck.Dice(s.Day, "fight")
	var blocks []ansi.Block
	var news ansi.Text
	var result round
	if fleeing {
		if result, news = s.flee(dice), ansi.Say("They cut you off!"); s.Pirates == 0 {
			news = ansi.Say("You crowd on sail and {gain:slip away}.")
		}
	} else {
		result = s.fire(dice)
		blocks = append(blocks, s.fleet(result.sunk))
		news = ansi.Say("You sink {gain:%s}.", ansi.Count(result.sunk, "ship", "ships"))
	}
	switch {
	case result.loot > 0:
		news = ansi.Say("%s The sea is yours, and {gain:$%d} in loot.", news, result.loot)
	case result.damage > 0:
		news = ansi.Say("%s Their shot does {loss:%d%%} damage.", news, result.damage)
	case s.Pirates > 0:
		news = ansi.Say("%s Their shot falls short.", news)
	}
	blocks = append(blocks, news)
	switch {
	case s.Pirates == 0:
		if s.arrive(); fleeing {
			blocks = append(blocks, harbours[s.Port-1]())
		}
	case !s.sunk():
		blocks = append(blocks, s.damageBar(ansi.Say(", {danger:%s} left", ansi.Count(s.Pirates, "ship", "ships"))))
	}
	return games.Outcome{Blocks: blocks, Redraw: s.Pirates == 0}
}
