package reach

import (
	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// plan is a way to play a whole game, from what a player can see.
type plan struct {
	home    bot.Style
	charter *charter.Charter // or nil for the first that is dealt
	fleet   func(sector.Governor)
	bid     int64 // per cent of a moon's likely gain
	probes  int64 // the least gain that is worth a probe, in probes' prices; 0 never probes
	ark     int64 // the least gain that is worth a load, per cent of a usual need; below 0 never loads
	pacts   bool
	ships   bool
	// asleep is the month from which it only ends months, having left standing orders.
	asleep int64
}

func reader() plan {
	return plan{home: bot.Best(), fleet: read, bid: 45, probes: 12, ark: 120, pacts: true, ships: true}
}

func (p plan) with(change func(*plan)) plan {
	change(&p)
	return p
}

func deal(seed int64) *state { return Game().New(games.Setup{Seed: games.SeedOf(seed)}).(*state) }

// until plays to the start of a month, or to the end.
func (p plan) until(s *state, month int64) *state {
	if s.Charter == "" && p.charter != nil {
		s.sign(p.charter)
	} else if s.Charter == "" {
		s.sign(s.dealt()[0])
	}
	for s.Colony.Ending == 0 && s.Colony.Month < month {
		p.month(s)
		s.endMonth()
	}
	return s
}

func (p plan) finish(s *state) int64 { return p.until(s, 99).Venture().Worth() }

func (p plan) month(s *state) {
	g, asleep := s.governor(), p.asleep > 0 && s.Colony.Month >= p.asleep
	if scene := s.People.Scene(); scene != nil {
		given := int(s.Seed.Dice(s.Colony.Month, "bot").Roll(int64(len(scene.Answers))))
		if asleep || s.People.Answer(g, given) != nil {
			_ = s.People.Answer(g, s.silence())
		}
		s.bend()
	}
	if asleep {
		g.Home.Provide()
		return
	}
	for _, need := range s.Sector.Needs {
		bill := g.ArkBill(need, rules.MostUnits)
		lastChance := need.Turn-s.Sector.Turn <= g.Home.Numbers.Goods[need.Good].Lead
		least := p.ark * s.Sector.ArkRoom(me, sector.Need{Units: s.Sector.Numbers.ArkWant}) / 100
		if g.LoadsLeft() > s.Sector.Numbers.Turns-need.Turn {
			least = 0
		}
		if p.ark >= 0 && lastChance && s.Sector.ArkPay(me, need, bill.Units)-g.Cost(bill) > least {
			_ = g.Load(need, rules.MostUnits)
		}
	}
	p.home.Play(g.Home, nil)
	if p.ships && g.Cost(g.ShipBill()) < (s.Sector.Numbers.Turns-s.Sector.Turn)*1200 {
		_ = g.BuildShip()
	}
	if lot, onSale := s.Sector.OnSale(); onSale && p.bid > 0 {
		if p.probes > 0 && s.Sector.Gain(me, lot, lot.Rumour) > p.probes*g.Cost(g.ProbeBill()) {
			_ = g.Probe(lot)
		}
		// Rivals bid on the rumour, so a moon that is known to be better needs only a little more.
		yield, _ := g.Known(lot)
		_ = g.Claim(min(s.Sector.Gain(me, lot, yield)*p.bid/100, s.Sector.Gain(me, lot, lot.Rumour)*(p.bid+15)/100, g.Funds()*2/3))
	}
	if p.pacts && s.Sector.Free(me) {
		for seat := range s.Sector.Seats {
			if s.Sector.Seats[seat].Habit > sector.Pirate && s.Sector.Free(seat) && s.Sector.Trusts(seat, me) {
				_ = g.Offer(seat)
			}
		}
	}
	if p.fleet != nil {
		p.fleet(g)
	}
}

// read gives the fleet orders that do best against the rivals' habits, allowing for their whims. It sees no sealed order.
func read(g sector.Governor) {
	s, own := g.Sector, g.Seat()
	likely := make([]sector.Seat, len(s.Seats))
	for seat := range s.Seats {
		if seat != me {
			likely[seat] = sector.Seat{Ships: s.Seats[seat].Ships, Sealed: s.Likely(seat)}
		}
	}
	// odds is the chance in a hundred that some ships beat a number which a whim may raise by one.
	odds := func(ships, number int64, capped bool) int64 {
		if ships <= number {
			return 0
		} else if ships == number+1 && !capped {
			return 100 - s.Numbers.RivalWhim
		}
		return 100
	}
	defence := func() (value int64) {
		convoy, strongest, by := s.Convoy(me), int64(0), 0
		for seat, other := range likely {
			if ships := other.Sealed.Raiders; ships > 0 && other.Sealed.Target == me {
				if s.Reprisal(seat, me) {
					ships++
				}
				if ships > strongest {
					strongest, by = ships, seat
				}
			}
		}
		if strongest == 0 {
			return convoy
		}
		prize, safe := s.Prize(by, me, convoy), odds(own.Escorts()+1, strongest, likely[by].Sealed.Raiders == likely[by].Ships)
		return convoy + (safe*s.Ransom(by, prize)-(100-safe)*prize)/100
	}
	attack := func(target int, ships int64) int64 {
		other, convoy := &likely[target], s.Seats[target].Yield()
		if ships == 0 {
			return 0
		}
		if need, due := s.Due(); due {
			convoy += s.LikelyCargo(target, need) * need.Price
		}
		if s.Reprisal(me, target) {
			ships++
		}
		for _, third := range likely {
			if third.Sealed.Target == target && third.Sealed.Raiders >= ships {
				return 0
			}
		}
		prize := s.Prize(me, target, convoy+convoy*other.Haulers()*s.Numbers.Haul/100)
		wins := odds(ships, other.Escorts(), other.Haulers() == 0)
		if target == own.Partner {
			return prize - min(s.Numbers.Turns-s.Turn, s.Numbers.BarredTurns+1)*s.Convoy(me)*s.Numbers.Pact/100
		}
		return (wins*prize - (100-wins)*s.Ransom(me, prize)) / 100
	}
	if g.Escort(0) != nil {
		return
	}
	best, bestValue := own.Sealed, int64(-1)
	for target := 1; target < len(s.Seats); target++ {
		for raiders := range own.Ships + 1 {
			for escort := range own.Ships - raiders + 1 {
				if g.Raid(target, raiders) != nil || g.Escort(escort) != nil {
					continue
				}
				if value := defence() + attack(target, raiders); value > bestValue {
					best, bestValue = own.Sealed, value
				}
			}
		}
	}
	own.Sealed = best
}

// blind gives fleet orders that take no notice of anyone: thirds of the fleet, and a fixed target, or with 0 each in turn.
func blind(escort, raiders int64, target int) func(sector.Governor) {
	return func(g sector.Governor) {
		on := target
		if on == 0 {
			on = 1 + int(g.Sector.Turn%3)
		}
		_ = g.Escort(g.Seat().Ships * escort / 6)
		if on != g.Seat().Partner {
			_ = g.Raid(on, (g.Seat().Ships*raiders+5)/6)
		}
	}
}

// blindPolicies are every way of parting the fleet in sixths, with raiders in twos, against each target.
func blindPolicies() (policies []func(sector.Governor)) {
	for escort := range int64(7) {
		policies = append(policies, blind(escort, 0, 0))
		for _, raiders := range []int64{2, 3, 4, 6} {
			for target := 0; target < 4 && escort+raiders <= 6; target++ {
				policies = append(policies, blind(escort, raiders, target))
			}
		}
	}
	return policies
}
