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
	ark     int64 // the least gain that is worth a load, per cent of a usual need; below 0 never loads
	pacts   bool
	ships   bool
	// asleep is the month from which it only ends months, having left standing orders.
	asleep int64
}

func reader() plan {
	return plan{home: bot.Best(), fleet: bot.Read, bid: 45, ark: 120, pacts: true, ships: true}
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
	} else {
		p.govern(g)
	}
}

// govern plays a month from any seat.
func (p plan) govern(g sector.Governor) {
	for _, need := range g.Sector.Needs {
		bill := g.ArkBill(need, rules.MostUnits)
		lastChance := need.Turn == g.Sector.Turn
		least := p.ark * g.Sector.Numbers.ArkWant / 100
		if g.LoadsLeft() > g.Sector.Numbers.Turns-need.Turn {
			least = 0
		}
		if p.ark >= 0 && lastChance && g.Sector.ArkPay(g.Me, need, bill.Units)-g.Cost(bill) > least {
			_ = g.Load(need, rules.MostUnits)
		}
	}
	p.home.Play(g.Home, nil)
	if p.ships && g.Cost(g.ShipBill()) < (g.Sector.Numbers.Turns-g.Sector.Turn)*1200 {
		_ = g.BuildShip()
	}
	if lot, onSale := g.Sector.OnSale(); onSale && p.bid > 0 {
		// Rivals bid on the rumour, so a moon that is known to be better needs only a little more.
		yield, _ := g.Known(lot)
		_ = g.Claim(min(g.Sector.Gain(g.Me, lot, yield)*p.bid/100, g.Sector.Gain(g.Me, lot, lot.Rumour)*(p.bid+15)/100, g.Funds()*2/3))
	}
	if p.pacts && g.Sector.Free(g.Me) {
		for seat := range g.Sector.Seats {
			if g.Sector.Seats[seat].Habit > sector.Pirate && g.Sector.Free(seat) && g.Sector.Trusts(seat, g.Me) {
				_ = g.Offer(seat)
			}
		}
	}
	if p.fleet != nil {
		p.fleet(g)
	}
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

// heedless reads the rivals' habits, and takes no notice of their wariness.
func heedless(g sector.Governor) {
	numbers := g.Sector.Numbers
	unwary := *numbers
	unwary.RivalWary, g.Sector.Numbers = 0, &unwary
	bot.Read(g)
	g.Sector.Numbers = numbers
}
