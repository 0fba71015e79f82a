package rules

import "porthole/games"

// Solo is a colony with a galaxy to itself, whose market keeps the colony's time.
type Solo struct {
	Seed   games.Seed `json:"seed"`
	Colony Colony     `json:"colony"`
	Market Market     `json:"market"`
}

// NewSolo deals a planet and its galaxy.
func NewSolo(numbers *Numbers, seed games.Seed) Solo {
	return Solo{seed, NewColony(numbers, seed.Dice(0, "planet")), NewMarket(numbers, seed.Dice(0, "market"))}
}

// Venture puts the colony in play.
func (s *Solo) Venture() Venture { return Venture{&s.Colony, &s.Market, s.Market.Numbers} }

// EndMonth ends the month for both, and gives the market's news beside the colony's report.
// The final reckoning is made at the prices that the player last saw.
func (s *Solo) EndMonth() (Report, News) {
	month := s.Colony.Month
	report := s.Venture().EndMonth(s.Seed.Dice(month, "colony"))
	if s.Colony.Ending != 0 {
		return report, News{}
	}
	return report, s.Market.Advance(s.Seed.Dice(month, "market"))
}
