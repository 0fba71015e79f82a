package taipan1982

import (
	"unicode/utf8"

	"porthole/games"
)

// Each is beyond what 240 months can reach, and far short of overflow.
const (
	mostMoney    = 10 * mostDebt
	mostBase     = 16 + lastMonth/12
	mostPrice    = 1_000_000
	mostCapacity = firstCapacity + newShipRoom*lastMonth
	mostOffer    = 1_000_000_000
	mostShips    = mostCapacity
	mostLead     = 1_000_000_000_000
)

func (s *state) valid() bool {
	rules, known := phases[s.Phase]
	if !known || !s.inRange() {
		return false
	}
	named := s.Firm != "" || s.Phase == naming
	afloat := s.Damage < s.Capacity || s.Phase == sunk
	if !named || !afloat || (rules.stage != trading && rules.stage != ended && s.holdFree() < 0) {
		return false
	}
	switch {
	case rules.stage == trading:
		return games.Within(1, mostPrice, s.Prices[:]...) && (s.Phase != choosingPort || (s.Month < lastMonth && s.holdFree() >= 0))
	case rules.stage == fighting:
		return s.Battle.valid() && s.Month < lastMonth && s.Goal != s.Port
	case s.Phase == payingMcHenry:
		return s.Offer.Rate > 0
	case s.Phase == offeredShip || s.Phase == offeredGun:
		return s.Offer.Price <= s.Cash
	case s.Phase == retired:
		return s.netWorth() >= million
	}
	return true
}

func (s *state) inRange() bool {
	for _, bases := range s.Bases {
		if !games.Within(10, mostBase, bases[:]...) {
			return false
		}
	}
	for good, units := range s.Cargo {
		if !games.Within(0, mostMoney/max(1, s.Prices[good]), units) {
			return false
		}
	}
	return utf8.RuneCountInString(s.Firm) <= longestFirm &&
		games.Within(1, lastMonth, s.Month) && games.Within(0, s.Month, s.Bailouts) &&
		games.Within(0, len(portNames)-1, s.Port, s.Goal) && games.Within(0, len(goodNames)-1, s.Good, s.Shock.Good) &&
		games.Within(0, mostMoney, s.Cash, s.Bank, s.Offer.Price) && games.Within(0, mostDebt, s.Debt) &&
		games.Within(0, mostOffer, s.Offer.Rate, s.Offer.Loan) &&
		games.Within(firstCapacity, mostCapacity, s.Capacity) && games.Within(0, s.Capacity/gunRoom, s.Guns) &&
		games.Within(0, s.Capacity, s.Damage) &&
		games.Within(0, warehouseRoom, s.Warehouse[:]...) && total(s.Warehouse) <= warehouseRoom &&
		games.Within(0, mostPrice, s.Prices[:]...) && s.notebook().Valid(mostPrice)
}

func (b *battle) valid() bool {
	return games.Within(1, mostShips, b.First) && games.Within(1, b.First, b.Left) && games.Within(1, b.Left, b.placed()) &&
		games.Within(0, mostOffer, b.Booty) && games.Within(1, mostLead, b.Lead, b.Step) &&
		games.Within(0, mostOffer, b.Strength[:]...) && games.Within(0, mostOffer, b.Hits[:]...) &&
		(b.Repeat == "" || b.Repeat == fightKey || b.Repeat == runKey)
}
