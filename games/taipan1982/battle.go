package taipan1982

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

const (
	fightKey = "f"
	runKey   = "r"
	throwKey = "t"

	// A lead is kept in tenths, as each unit thrown overboard adds one.
	firstLead = 30
	leadStep  = 10

	mostFiring = 15 // enemy ships in one round
)

type battle struct {
	LiYuen bool  `json:"li_yuen,omitempty"`
	First  int64 `json:"first"`
	Left   int64 `json:"left"`
	Booty  int64 `json:"booty"`

	Strength [chinasea.Places]int64 `json:"strength"` // 0 in an empty place
	Hits     [chinasea.Places]int64 `json:"hits"`

	Lead    int64  `json:"lead"`
	Step    int64  `json:"step"`
	Running bool   `json:"running,omitempty"` // the last order was to run or to throw
	Repeat  string `json:"repeat,omitempty"`  // what Enter means
}

// ferocity doubles for Li Yuen, whose ships hit harder and flee in smaller numbers.
func (b *battle) ferocity() int64 {
	if b.LiYuen {
		return 2
	}
	return 1
}

func (b *battle) placed() (ships int64) {
	for _, strength := range b.Strength {
		ships += min(strength, 1)
	}
	return ships
}

// place finds a ship in the line, counting from 0 and skipping the gaps.
func (b *battle) place(ship int64) int {
	place := 0
	for ; b.Strength[place] == 0 || ship > 0; place++ {
		ship -= min(b.Strength[place], 1)
	}
	return place
}

func (b *battle) clear(place int) { b.Strength[place], b.Hits[place] = 0, 0 }

// lose takes ships from those waiting, then from the highest places.
func (b *battle) lose(ships int64) {
	for b.Left -= ships; b.placed() > b.Left; {
		b.clear(b.place(b.placed() - 1))
	}
}

func (t *turn) fill(dice dice) {
	b := &t.Battle
	for place, waiting := 0, b.Left-b.placed(); place < chinasea.Places && waiting > 0; place++ {
		if b.Strength[place] == 0 {
			b.Strength[place] = 20 + dice.below(20+10*t.years())
			waiting--
		}
	}
}

func (t *turn) beginBattle(ships int64, liYuen bool) {
	dice := t.dice("battle")
	booty := dice.under(float64(250*t.Month)*timesRoot(ships, 20)) + dice.below(1000) + 250
	t.Battle = battle{LiYuen: liYuen, First: ships, Left: ships, Booty: booty, Lead: firstLead, Step: leadStep}
	t.Phase, t.redraw = inBattle, true
	t.fill(dice)
}

func (s *state) battlePrompt() games.Prompt {
	return games.Prompt{
		Kind: games.KindChoice, Text: "Fight, run or throw cargo?", Default: s.Battle.Repeat,
		Choices: []games.Choice{
			{Key: fightKey, Label: "Fight", Aliases: []string{"fire"}},
			{Key: runKey, Label: "Run", Aliases: []string{"flee"}},
			{Key: throwKey, Label: "Throw cargo", Unlisted: total(s.Cargo) == 0},
		},
		Help: "Only a win brings booty. Each run in a row has a better chance, and so has a lighter ship.",
	}
}

func (t *turn) battleOrder(move games.Move) error {
	b := &t.Battle
	switch {
	case move.Text == fightKey:
		b.Lead, b.Step, b.Running, b.Repeat = firstLead, leadStep, false, fightKey
		t.fight(t.dice("battle"))
	case move.Text == runKey:
		if b.Running {
			b.Lead, b.Step = b.Lead+b.Step, b.Step+leadStep
		}
		b.Running, b.Repeat = true, runKey
		t.run(t.dice("battle"))
	case total(t.Cargo) == 0:
		return games.Refuse("You have no cargo to throw. Fight or run.")
	default:
		t.Phase = choosingToThrow
	}
	return nil
}

func ships(n int64) string { return ansi.Count(n, "ship", "ships") }

func (t *turn) fight(dice dice) {
	if t.Guns == 0 {
		t.tell("You have no guns to fight with.")
		t.takeFire(dice)
		return
	}
	b := &t.Battle
	before := b.Left
	wrecks := t.volley(dice)
	news := ansi.Say("Your guns strike home, but sink none.")
	if b.Left < before {
		news = ansi.Say("You sink {gain:%s}.", ships(before-b.Left))
	}
	if b.Left >= 3 && b.Left < b.First && 10*b.ferocity()*dice.below(b.First) >= 6*b.Left {
		fled := 1 + dice.under(float64(b.Left)/float64(3*b.ferocity()))
		b.lose(fled)
		news = ansi.Say("%s {gain:%s} away.", news, ansi.Count(fled, "ship turns", "ships turn"))
	}
	t.showBroadside(wrecks)
	t.told = append(t.told, news)
	if b.Left > 0 {
		t.takeFire(dice)
		return
	}
	t.Cash += b.Booty
	t.tell("The sea is yours, and {gain:$%d} in booty.", b.Booty)
	t.weather()
}

// volley fires each gun once, and gives the places where a ship went down.
func (t *turn) volley(dice dice) (wrecks [chinasea.Places]bool) {
	b := &t.Battle
	for gun := int64(0); gun < t.Guns && b.Left > 0; gun++ {
		if b.placed() == 0 {
			t.fill(dice)
		}
		place := b.place(dice.below(b.placed()))
		if b.Hits[place] += 10 + dice.below(30); b.Hits[place] > b.Strength[place] {
			b.clear(place)
			b.Left--
			wrecks[place] = true
		}
	}
	return wrecks
}

func (s *state) throwPrompt() games.Prompt {
	prompt := amount(s.howMuch("Throw"), s.Cargo[s.Good], 0, "The more you throw, the better your chance. Throwing nothing wastes the round.")
	prompt.Default = ""
	return prompt
}

func (t *turn) throw(move games.Move) error {
	var thrown stock
	thrown[t.Good] = move.Number
	t.jettison(thrown)
	return nil
}

func (t *turn) jettison(thrown stock) {
	for good, units := range thrown {
		t.Cargo[good] -= units
	}
	t.Phase, t.Battle.Running = inBattle, true
	t.Battle.Lead += total(thrown)
	if total(thrown) == 0 {
		t.tell("Nothing goes over the side, and the moment is lost.")
		t.takeFire(t.dice("battle"))
		return
	}
	t.tell("You throw {loss:%s} over the side.", ansi.Count(total(thrown), "unit", "units"))
	t.run(t.dice("battle"))
}

func (t *turn) run(dice dice) {
	b := &t.Battle
	switch {
	case dice.under(float64(b.Lead)/10) > dice.below(b.Left):
		t.tell("You crowd on sail and {gain:get away}.")
		t.weather()
		return
	case b.Left > 2 && dice.oneIn(5):
		shaken := 1 + dice.under(float64(b.Left)/2)
		b.lose(shaken)
		t.tell("You shake off {gain:%s}, but the rest hang on.", ships(shaken))
	default:
		t.tell("You cannot shake them off.")
	}
	t.takeFire(dice)
}

// takeFire ends a round that did not end the battle.
func (t *turn) takeFire(dice dice) {
	b := &t.Battle
	firing := min(b.Left, mostFiring)
	gunLost := t.Guns > 0 && (dice.below(100)*t.Capacity < 100*t.Damage || 100*t.Damage > 80*t.Capacity)
	if gunLost {
		t.Guns, firing = t.Guns-1, 1
	}
	damage := dice.under(float64((t.years()+1)*firing*b.ferocity())/2) + firing/2
	t.Damage = min(t.Damage+damage, t.Capacity)
	switch {
	case gunLost && t.Guns == 0:
		t.tell("Their shot {danger:wrecks your last gun}!")
	case gunLost:
		t.tell("Their shot {loss:wrecks a gun}!")
	case damage > 0:
		t.tell("Their shot {loss:tears into the hull}.")
	default:
		t.tell("Their shot falls short.")
	}
	switch {
	case t.Damage == t.Capacity:
		t.Phase, t.Battle = sunk, battle{}
	case !b.LiYuen && dice.oneIn(20):
		t.tell("The pirates scatter: {strong:Li Yuen} is coming!")
		t.sightLiYuen()
	default:
		t.fill(dice)
		t.told = append(t.told, t.battleFields(), t.shipBar())
	}
}
