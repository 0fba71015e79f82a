package kingdom

import (
	"slices"

	"porthole/games"
)

// The highest that the river can rise, in the workers needed to hold it.
const (
	winterRiver  = 330
	growingRiver = 160
)

func (s *season) flood(dice games.Dice) {
	var water flood
	switch s.season() {
	case winter:
		water.river = dice.Roll(winterRiver)
	case growing:
		water.river = games.Between(dice, 61, growingRiver)
	default:
		return
	}
	if water.river <= s.dyke {
		s.note(dykeHeld{})
		return
	}
	breach := cell{plainWest, 10 + int(dice.Roll(8))}
	if water.river < 2*(s.dyke+1) {
		water.size = dice.Roll(2)
	} else {
		water.size = dice.Roll(4)
	}
	water.path = wander(breach, 100*int(water.size), dice)
	for i, site := range villages[:s.Villages] {
		if slices.ContainsFunc(water.path, site.covers) {
			water.villages = append(water.villages, i+1)
		}
	}

	// A flooded village loses half of its share of the guards and the rice.
	hit, halves, before := int64(len(water.villages)), 2*s.Villages, s.total()
	s.crews = crews{s.dyke * (10 - water.size) / 10, s.fields * (10 - water.size) / 10, s.guards * (halves - hit) / halves}
	water.drowned = before - s.total()
	water.rice = floorDivide(s.Rice*hit, halves)
	s.Rice -= water.rice
	water.seed = standing(s.Crop) * water.size / 20
	s.Crop = s.Crop * float64(20-water.size) / 20
	s.note(water)
}

// wander is the water's walk over the plain.
func wander(from cell, steps int, dice games.Dice) []cell {
	directions := [...]cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	path := append(make([]cell, 0, steps+1), from)
	for len(path) <= steps {
		step := directions[dice.Roll(4)-1]
		if to := (cell{from.x + step.x, from.y + step.y}); to.onPlain() {
			path, from = append(path, to), to
		}
	}
	return path
}

// floorDivide rounds down below zero too, which Go's division does not.
func floorDivide(n, by int64) int64 {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// bands says when thieves come, and how many.
var bands = [...]struct {
	calm         float64 // the chance of no raid
	fewest, most int64
}{winter: {0.5, 201, 270}, growing: {0.2, 31, 230}, harvest: {0.6, 1, 400}}

const greatTheft = 2000

func (s *season) raid(dice games.Dice) {
	band := bands[s.season()]
	if dice.Uniform() < band.calm {
		return
	}
	water, _ := find[flood](s.chronicle)
	if int64(len(water.villages)) == s.Villages {
		s.note(raid{})
		return
	}
	thieves := raid{guards: s.guards, store: s.store()}
	for thieves.target == 0 || slices.Contains(water.villages, thieves.target) {
		thieves.target = int(dice.Roll(s.Villages))
	}
	thieves.band = games.Between(dice, band.fewest, band.most)
	strength := max(0, thieves.band-s.guards)
	thieves.killed = s.guards * strength / 400
	s.guards -= thieves.killed

	var pilfered int64
	if sides := 2000 - s.guards; sides > 1 {
		pilfered = dice.Roll(sides)
	}
	thieves.rice = max(0, floor(float64(strength)*float64(s.Rice)/729+float64(pilfered)/10))
	if thieves.rice > greatTheft {
		thieves.rice = 1900 + dice.Roll(200)
	}
	s.Rice -= thieves.rice
	thieves.emptied = s.Rice <= 0
	s.note(thieves)
}
