package kingdom

import (
	"math"

	"porthole/games"
)

// The float64 formulas in the rules are the original's, term for term: exact
// arithmetic, or another order, sometimes differs by one. None adds to a product,
// which arm64 would fuse and round once; one that did would need float64(x*y) + z.

const (
	mostSeed     = 1000 // the fields hold no more
	idleTenders  = 10   // this many field workers grow nothing
	idleReapers  = 20   // and this many reap nothing
	leastToLive  = 2    // baskets a head; below it everyone dies
	leastToSpare = 4    // baskets a head; above it nobody starves
	fewPeople    = 200  // below this, thieves may settle
)

// diceFor gives the season's dice for a purpose. Each is asked for once.
type diceFor func(purpose string) games.Dice

// orders are the ruler's decisions for one season.
type orders struct {
	Dyke   int64 `json:"dyke"`
	Fields int64 `json:"fields"`
	Plant  int64 `json:"-"` // the last order, so never waiting in a save
}

func (o orders) divide(everyone int64) crews {
	return crews{o.Dyke, o.Fields, everyone - o.Dyke - o.Fields}
}

// season is a realm in the middle of its turn.
type season struct {
	*realm
	crews
	chronicle
}

func (s *season) note(entry any) { s.chronicle = append(s.chronicle, entry) }

// live plays a season from the orders to the rating, which a fallen realm does not get.
func (r *realm) live(given orders, dice diceFor) chronicle {
	s := season{r, given.divide(r.People), make(chronicle, 0, 12)}
	s.note(s.crews)
	if r.season() == growing {
		r.Rice, r.Crop = r.Rice-given.Plant, float64(given.Plant)
	}
	if dice("dangers").Roll(2) == 1 {
		s.raid(dice("thieves"))
		s.flood(dice("river"))
	} else {
		s.flood(dice("river"))
		s.raid(dice("thieves"))
	}
	r.People = s.total()
	switch r.season() {
	case growing:
		s.tend(given.Plant)
	case harvest:
		s.reap(dice("harvest"))
	}
	s.eat()
	if r.downfall() == "" {
		s.note(s.rate())
	}
	return s.chronicle
}

func (s *season) tend(seed int64) {
	if s.fields == 0 {
		s.Crop = 0
	} else {
		s.Crop = min(s.Crop, mostSeed) * float64(s.fields-idleTenders) / float64(s.fields)
	}
	s.note(tended{seed, s.fields, s.Crop})
}

func (s *season) reap(dice games.Dice) {
	var rice int64
	if s.fields > 0 && s.Crop >= 0 {
		rice = max(0, floor(float64(18*(11+dice.Roll(3)))*(0.05-1/float64(s.fields))*s.Crop))
	}
	s.note(reaped{rice, s.fields, standing(s.Crop)})
	s.Rice, s.Crop = s.Rice+rice, 0
}

func (s *season) eat() {
	if s.People == 0 {
		return
	}
	var eaten meal
	switch share := ratio(s.Rice, s.People); {
	case share > 5:
		eaten.halves = 8
	case share > leastToSpare:
		eaten.halves = 7
	case share >= leastToLive:
		eaten.halves, eaten.starved = 6, starving(s.People, s.Rice)
	default:
		var end famine
		if s.Rice > 0 {
			end.dead = s.People
		}
		s.note(end)
		s.People = 0
		return
	}
	eaten.survivors = s.People - eaten.starved
	// Counted in quarter baskets, as the starved eat half a ration before they die.
	left := max(0, 4*s.Rice-(2*eaten.survivors+eaten.starved)*eaten.halves) / 4
	eaten.rice, s.Rice, s.People = s.Rice-left, left, eaten.survivors
	s.note(eaten)
}

// starving is how many die when there are from 2 to 4 baskets a head.
func starving(people, rice int64) int64 {
	return floor(float64(people) * (7 - ratio(rice, people)) / 7)
}

func (s *season) rate() rating {
	water, flooded := find[flood](s.chronicle)
	thieves, raided := find[raid](s.chronicle)
	eaten, _ := find[meal](s.chronicle)
	byRice := ratio(s.Rice, thieves.rice+water.rice+1)
	worst := min(byRice, ratio(s.People, water.drowned+thieves.killed+eaten.starved+1))
	switch {
	case byRice < 2:
		return disaster
	case worst < 4:
		return heavy
	case worst < 8:
		return light
	case ratio(s.Rice, s.People) < leastToSpare:
		return lowFood
	case flooded || raided || eaten.starved > 0:
		return minor
	}
	return quiet
}

// renew brings recruits and births, and the next season.
func (r *realm) renew(dice games.Dice) newcomers {
	var arrived newcomers
	if dice.Roll(3) == 1 && r.People < fewPeople {
		arrived.joined = 50 + dice.Roll(100)
	}
	parents := r.People + arrived.joined
	r.People = floor(float64(parents) * 1.045)
	arrived.born = r.People - parents
	r.Turn++
	return arrived
}

func floor(x float64) int64 { return int64(math.Floor(x)) }

func ratio(a, b int64) float64 { return float64(a) / float64(b) }
