package bot

import "porthole/games/colony/internal/sector"

// Read gives the fleet orders that do best against the computers' habits, allowing for their whims and traps,
// and against people who do as they last did. It sees no sealed order.
func Read(g sector.Governor) {
	s, own, me := g.Sector, g.Seat(), g.Me
	usual := appraiser(g, func(seat int) sector.Orders { return expected(s, seat) })
	trapped := appraiser(g, func(seat int) sector.Orders {
		if trap, wary := s.Trap(seat); wary {
			return trap
		}
		return expected(s, seat)
	})
	if g.Escort(0) != nil {
		return
	}
	best, bestValue := own.Sealed, int64(-1)
	for target := range s.Seats {
		for raiders := range own.Ships + 1 {
			for escort := range own.Ships - raiders + 1 {
				if target == me || g.Raid(target, raiders) != nil || g.Escort(escort) != nil {
					continue
				}
				if value := (100-s.Numbers.RivalWary)*usual(target, raiders) + s.Numbers.RivalWary*trapped(target, raiders); value > bestValue {
					best, bestValue = own.Sealed, value
				}
			}
		}
	}
	own.Sealed = best
}

// appraiser values the governor's sealed orders, if the others should give the ones that are guessed.
func appraiser(g sector.Governor, guess func(seat int) sector.Orders) func(target int, raiders int64) int64 {
	s, own, me := g.Sector, g.Seat(), g.Me
	likely := make([]sector.Seat, len(s.Seats))
	for seat := range s.Seats {
		if seat != me {
			likely[seat] = sector.Seat{Ships: s.Seats[seat].Ships, Sealed: guess(seat)}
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
	return func(target int, raiders int64) int64 { return defence() + attack(target, raiders) }
}

func expected(s *sector.Sector, seat int) sector.Orders {
	if s.Seats[seat].Habit != sector.Human {
		return s.Likely(seat)
	}
	last := s.Seats[seat].Ago(1)
	return sector.Orders{Escort: last.Escort, Target: last.Target, Raiders: last.Raiders}
}
