package kingdom

import "porthole/games"

// The seasons, numbered as JSON play gives them.
const (
	winter = 1 + iota
	growing
	harvest

	seasonsAYear = 3
	ritualEvery  = 12 // turns
)

func seasonOf(turn int64) int64 { return (turn-1)%seasonsAYear + 1 }
func yearOf(turn int64) int64   { return (turn-1)/seasonsAYear + 1 }

// realm is all that the rules carry from one season to the next.
type realm struct {
	Turn   int64 `json:"turn"`
	People int64 `json:"people"`
	// Rice can go below zero, as thieves may take more than there is. Unless that
	// season's harvest makes it good the reign is over. Players see only [realm.store].
	Rice     int64   `json:"rice"`
	Crop     float64 `json:"crop"`
	Villages int64   `json:"villages"`
}

func newRealm(dice games.Dice) realm {
	rice := 5000 + dice.Roll(2000)
	return realm{Turn: 1, Rice: rice, People: 300 + dice.Roll(100), Villages: firstVillages}
}

func (r realm) season() int64   { return seasonOf(r.Turn) }
func (r realm) store() int64    { return max(0, r.Rice) }
func (r realm) ritualDue() bool { return r.Turn%ritualEvery == 0 }

// ending is why a reign is over. It is empty while the reign goes on.
type ending string

const (
	noFood   ending = "no_food"
	noPeople ending = "no_people"
	resigned ending = "resigned"
)

// downfall is the end test.
func (r realm) downfall() ending {
	switch {
	case r.Rice <= 0:
		return noFood
	case r.People <= 0:
		return noPeople
	}
	return ""
}

// cell is a place on the original's screen of 40 columns by 25 rows.
type cell struct{ x, y int }

// The plain, over which a flood can spread.
const (
	plainWest, plainEast   = 6, 25
	plainNorth, plainSouth = 3, 22
)

func (c cell) onPlain() bool {
	return c.x >= plainWest && c.x <= plainEast && c.y >= plainNorth && c.y <= plainSouth
}

// village covers two cells by two, east and south of its corner.
type village struct {
	name   string
	corner cell
}

func (v village) covers(c cell) bool {
	return games.Within(0, 1, c.x-v.corner.x, c.y-v.corner.y)
}

const (
	fewestVillages = 2
	firstVillages  = 3
	mostVillages   = 6
)

// villages are in order of founding: a realm has the first few.
var villages = [mostVillages]village{
	{"Willow", cell{12, 8}}, {"Lotus", cell{20, 12}}, {"Plum", cell{21, 18}},
	{"Reed", cell{10, 15}}, {"Pine", cell{19, 5}}, {"Heron", cell{10, 20}},
}
