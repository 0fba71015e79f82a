package mines

import "porthole/games"

const (
	term        = 10 // years
	crewPerMine = 10
	fewestLeft  = 30 // people
	// leastTonsAHead is what a new colony must dig, or its ore could not pay for its food.
	leastTonsAHead = 7

	fairRation = 80  // dollars a head; less angers the people
	richRation = 120 // more pleases them

	leakOdds   = 100 // one year in this many
	glutOutput = 150 // tons a mine
)

// Satisfaction is counted in whole tenths, so that rounding never decides a year.
const (
	firstSatisfaction = 10
	revoltBelow       = 6
	unhappyBelow      = 9
	happyAbove        = 11
	feastGain         = 1
	hungerLoss        = 2
)

// span is the range of a draw, both ends included.
type span struct{ low, high int64 }

var (
	firstMines   = span{5, 7}
	firstPeople  = span{40, 99}
	firstSavings = span{10, 59} // dollars a head
	firstOutput  = span{80, 119}
	minePrices   = span{2000, 3999}
	orePrices    = span{7, 18}
	outputSwing  = span{1, 20}
	peopleSwing  = span{1, 10}
)

func (s span) draw(dice games.Dice) int64 { return games.Between(dice, s.low, s.high) }

func (s span) holds(n int64) bool { return games.Within(s.low, s.high, n) }

// colony is all that the rules know.
type colony struct {
	Year         int64 `json:"year"`
	Mines        int64 `json:"mines"`
	People       int64 `json:"people"`
	Money        int64 `json:"money"`
	Output       int64 `json:"output"` // tons a mine and year
	Ore          int64 `json:"ore"`
	Satisfaction int64 `json:"satisfaction_tenths"`
	MinePrice    int64 `json:"mine_price"`
	OrePrice     int64 `json:"ore_price"`
}

func newColony(dice games.Dice) colony {
	for {
		c := colony{Mines: firstMines.draw(dice), People: firstPeople.draw(dice), Satisfaction: firstSatisfaction}
		c.Money, c.Output = c.People*firstSavings.draw(dice), firstOutput.draw(dice)
		if c.dug() >= leastTonsAHead*c.People {
			return c
		}
	}
}

func (c colony) dug() int64 { return c.Mines * c.Output }

func (c colony) workable() int64 { return c.People / crewPerMine }

// fairFood is the least that angers nobody, and richFood the least that pleases.
func (c colony) fairFood() int64 { return fairRation * c.People }
func (c colony) richFood() int64 { return richRation*c.People + 1 }

func (c colony) wealth() int64 { return c.Money + c.Ore*c.OrePrice + c.Mines*c.MinePrice }

// score counts satisfaction, as on wealth alone it would pay to starve the colony at the end.
func (c colony) score() int64 { return c.wealth() * c.Satisfaction / 10 }

// mood is 1 while the colony thrives, -1 while it declines, and otherwise 0.
func (c colony) mood() int64 {
	switch {
	case c.Satisfaction > happyAbove:
		return 1
	case c.Satisfaction < unhappyBelow:
		return -1
	}
	return 0
}

func (c *colony) beginYear(dice games.Dice) {
	c.Year++
	c.MinePrice, c.OrePrice = minePrices.draw(dice), orePrices.draw(dice)
	c.Ore += c.dug()
}

func (c *colony) sellOre(tons int64) {
	c.Ore -= tons
	c.Money += tons * c.OrePrice
}

// addMines buys mines, or sells them if the count is negative.
func (c *colony) addMines(count int64) {
	c.Mines += count
	c.Money -= count * c.MinePrice
}

func (c *colony) feed(dollars int64) {
	c.Money -= dollars
	switch {
	case dollars >= c.richFood():
		c.Satisfaction += feastGain
	case dollars < c.fairFood():
		c.Satisfaction -= hungerLoss
	}
}

// ending is how a term ended. It is empty until then.
type ending string

const (
	won        ending = "won"
	revolt     ending = "revolt"
	overworked ending = "overworked"
	deserted   ending = "deserted"
)

// events is what the end of a year brought.
type events struct {
	output, people int64 // changes that came of the mood
	leakDeaths     int64
	leak, glut     bool
	ending         ending
}

// endYear rolls for a leak apart from the rest, so that how the people were fed cannot move it.
func (c *colony) endYear(growth, accidents games.Dice) (happened events) {
	if c.Satisfaction < revoltBelow {
		return events{ending: revolt}
	}
	if c.mood() != 0 {
		happened.output = max(c.mood()*outputSwing.draw(growth), -c.Output)
		c.Output += happened.output
	}
	if c.Mines > c.workable() {
		happened.ending = overworked
		return happened
	}
	if c.mood() != 0 {
		happened.people = c.mood() * peopleSwing.draw(growth)
		c.People += happened.people
	}
	if c.People < fewestLeft {
		happened.ending = deserted
		return happened
	}
	if happened.leak = accidents.Roll(leakOdds) == 1; happened.leak {
		happened.leakDeaths = c.People - max(fewestLeft, c.People/2)
		c.People -= happened.leakDeaths
	}
	if happened.glut = c.Output >= glutOutput; happened.glut {
		c.Output /= 2
	}
	if c.Year == term {
		happened.ending = won
	}
	return happened
}
