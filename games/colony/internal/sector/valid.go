package sector

import (
	"errors"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

const (
	mostShips   = 12
	mostMoons   = 6
	longestName = 40
	mostYield   = 1_000_000_000
)

// Validate checks a sector that was read from a save, once its Numbers are set.
func (s *Sector) Validate() error {
	ok := games.Within(1, s.Numbers.Turns+1, s.Turn) && games.Within(1, MostSeats, len(s.Seats)) && games.Within(0, len(moonNames)-1, s.Names)
	after := s.Turn
	for _, lot := range s.Lots {
		ok = ok && games.Within(after, s.Turn+Notice, lot.Turn) && lot.valid() && games.Within(1, mostYield, lot.Rumour)
		after = lot.Turn + 1
	}
	after = s.Turn
	for _, need := range s.Needs {
		ok = ok && games.Within(after, s.Turn+Notice, need.Turn) && need.Good.Valid() && games.Within(1, rules.MostUnits, need.Units, need.Price)
		after = need.Turn + 1
	}
	for seat := range s.Seats {
		ok = ok && s.validSeat(seat)
	}
	if !ok {
		return errors.New("the save holds a sector that no game could reach")
	}
	return nil
}

func (m Moon) valid() bool {
	return games.Within(1, longestName, len(m.Name)) && games.Within(1, mostYield, m.Yield)
}

func (s *Sector) validSeat(seat int) bool {
	own, last := &s.Seats[seat], len(s.Seats)-1
	orders, perks, tally := &own.Sealed, &own.Perks, &own.Tally
	_, onSale := s.OnSale()
	ok := games.Within(1, longestName, len(own.Name)) && own.Habit >= Human && own.Habit < habits &&
		games.Within(-mostMoney, mostMoney, own.Worth) && games.Within(0, mostMoney, own.Cash, own.InPort, orders.Bid, tally.Loot, tally.Lost, tally.ArkPay) &&
		games.Within(0, rules.MostUnits, own.Months, own.Barred, tally.PactTurns, tally.Betrayals, tally.Probes, tally.ArkLoads) &&
		games.Within(0, rules.MostUnits, tally.Robberies[:]...) && games.Within(0, rules.MostUnits, tally.Repulses[:]...) && games.Within(0, rules.MostUnits, orders.Cargo[:]...) &&
		games.Within(0, mostMoney, tally.Made[:]...) &&
		games.Within(1, mostShips, own.Ships) && games.Within(0, own.Ships, orders.Escort, orders.Raiders, perks.Ships) &&
		games.Within(1, mostMoons, len(own.Moons)) && games.Within(1, mostMoons, s.Numbers.MostMoons+perks.Moons) && len(own.Past) <= Remembered &&
		games.Within(-100, 1000, perks.Haul, perks.Loot, perks.ArkPay) && (onSale || orders.Bid == 0) &&
		games.Within(Nobody, last, own.Partner, orders.Offer) && games.Within(0, last, orders.Target) &&
		own.Partner != seat && orders.Offer != seat && (orders.Raiders == 0 || orders.Target != seat) &&
		(own.Partner == Nobody || s.Seats[own.Partner].Partner == seat)
	for _, moon := range own.Moons {
		ok = ok && moon.valid()
	}
	for _, deed := range own.Past {
		ok = ok && games.Within(0, last, deed.Target, deed.By) && games.Within(0, mostShips+1, deed.Escort, deed.Raiders, deed.Attackers) &&
			(deed.Attackers == 0 || deed.By != seat)
	}
	return ok
}

// Validate checks that the colony holds all that its sealed orders have set aside.
func (g Governor) Validate() error {
	ok := g.Home.Escrow.Cash >= g.Seat().Sealed.Bid
	held := g.Home.Escrow.Goods
	for _, need := range g.Sector.Needs {
		held[need.Good] -= g.Loaded(need)
		ok = ok && held[need.Good] >= 0
	}
	if !ok {
		return errors.New("the save holds a bid or a cargo that was never paid for")
	}
	return nil
}
