package taipan

import (
	"encoding/json"

	"porthole/games"
	"porthole/games/internal/chinasea"
)

const (
	startingCash = 200
	million      = 1_000_000
	holdSize     = 100
	wrecked      = 100 // percent of damage
	pirateChance = 0.4
	escapeChance = 0.4
	leastPirates = 3
	lootPerDay   = 10
	worstShot    = 8 // percent of damage
)

var (
	portNames = [...]string{"Hongkong", "Shanghai", "Nagasaki", "Singapore", "Manila"}
	goodNames = [chinasea.Goods]string{"Rice", "Arms", "Silk", "Opium"}
)

// state is also the snapshot. Ports and goods count from 1, so that 0 can mean none.
type state struct {
	Routes   bool       `json:"routes,omitempty"`
	Newcomer bool       `json:"newcomer,omitempty"`
	Luck     games.Luck `json:"luck"`

	Day    int64                         `json:"day"`
	Port   int                           `json:"port"` // at sea, the port that was left
	Cash   int64                         `json:"cash"`
	Damage int64                         `json:"damage"`
	Cargo  [chinasea.Goods]int64         `json:"cargo"`
	Prices [chinasea.Goods]int64         `json:"prices"`
	Notes  [len(portNames)]chinasea.Page `json:"notes"`

	Trading  int   `json:"trading,omitempty"`
	BoundFor int   `json:"bound_for,omitempty"`
	Pirates  int64 `json:"pirates,omitempty"`

	MillionDay  int64 `json:"million_day,omitempty"`
	MillionCash int64 `json:"million_cash,omitempty"`
	Retired     bool  `json:"retired,omitempty"`
}

func (s *state) Marshal() ([]byte, error) { return json.Marshal(s) }

func (s *state) Result() games.Result {
	result := games.Result{Over: s.Retired || s.sunk()}
	if s.MillionDay > 0 {
		result.Scored, result.Score, result.TieBreak = true, s.MillionDay, s.MillionCash
		result.Title = games.TitleFor(titles, scoring, s.MillionDay)
	}
	return result
}

func (s *state) notebook() chinasea.Notebook { return s.Notes[:] }

func (s *state) sunk() bool { return s.Damage >= wrecked }

func (s *state) holdFree() int64 {
	free := int64(holdSize)
	for _, units := range s.Cargo {
		free -= units
	}
	return free
}

func (s *state) cargoWorth() (worth int64) {
	for good, units := range s.Cargo {
		worth += units * s.Prices[good]
	}
	return worth
}

func (s *state) mostToBuy(good int) int64 { return min(s.holdFree(), s.Cash/s.Prices[good]) }

// levels gives this port's hidden price levels, which the seed fixes for the whole game.
func (s *state) levels() (levels [chinasea.Goods]float64) {
	dice := s.Luck.Seed.Dice(int64(s.Port), "levels")
	for good := range levels {
		if levels[good] = levels[0]; good == 0 || s.Routes {
			levels[good] = 2 + float64(4*dice.Uniform())
		}
	}
	return levels
}

func (s *state) openMarket(levels [chinasea.Goods]float64, dice games.Dice) {
	unit := int64(1)
	for good, level := range levels {
		unit *= 5
		s.Prices[good] = int64(float64(dice.Uniform()*(level+float64(good+1)))+level) * unit
	}
	s.Notes[s.Port-1].Record(s.Prices)
}

// earn changes the cash, and marks the first time that it reaches the million.
func (s *state) earn(dollars int64) {
	if s.Cash += dollars; s.Cash >= million && s.MillionDay == 0 {
		s.MillionDay, s.MillionCash = s.Day, s.Cash
	}
}

func (s *state) setSail(port int, dice games.Dice) {
	s.BoundFor, s.Damage = port, s.Damage*9/10
	if dice.Uniform() < pirateChance {
		s.Pirates = int64(dice.Uniform()*float64(s.Day)/2) + leastPirates
	}
}

func (s *state) arrive() {
	s.Day, s.Port, s.BoundFor = s.Day+1, s.BoundFor, 0
	s.openMarket(s.levels(), s.Luck.Seed.Dice(s.Day, "prices"))
}

// round is what came of one order in a fight.
type round struct{ sunk, loot, damage int64 }

func (s *state) fire(dice games.Dice) round {
	sunk := int64(dice.Uniform()*float64(s.Pirates)/2) + 1
	if s.Pirates -= sunk; s.Pirates > 0 {
		return round{sunk: sunk, damage: s.takeShot(dice)}
	}
	s.earn(lootPerDay * s.Day)
	return round{sunk: sunk, loot: lootPerDay * s.Day}
}

func (s *state) flee(dice games.Dice) round {
	if dice.Uniform() < escapeChance {
		s.Pirates = 0
		return round{}
	}
	return round{damage: s.takeShot(dice)}
}

func (s *state) takeShot(dice games.Dice) int64 {
	damage := int64(dice.Uniform() * (worstShot + 1))
	s.Damage = min(s.Damage+damage, wrecked)
	return damage
}
