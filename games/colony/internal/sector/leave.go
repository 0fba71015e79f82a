package sector

import "slices"

// moved is a seat's number once another has gone, which for that one is Nobody.
func moved(seat, gone int) int {
	switch {
	case seat == gone:
		return Nobody
	case seat > gone:
		return seat - 1
	}
	return seat
}

// Remove takes a seat away, with its moons and all that the others had to do with it. Later seats move up.
func (s *Sector) Remove(gone int) {
	s.Seats = slices.Delete(s.Seats, gone, gone+1)
	closeUp := func(bySeat *[MostSeats]int64) { copy(bySeat[gone:], append(slices.Clone(bySeat[gone+1:]), 0)) }
	for seat := range s.Seats {
		own := &s.Seats[seat]
		own.Partner, own.Sealed.Offer = moved(own.Partner, gone), moved(own.Sealed.Offer, gone)
		if own.Sealed.Target = moved(own.Sealed.Target, gone); own.Sealed.Target == Nobody {
			own.Sealed.Target, own.Sealed.Raiders = 0, 0
		}
		closeUp(&own.Reprisals)
		closeUp(&own.Tally.Robberies)
		for i := range own.Past {
			deed := &own.Past[i]
			if deed.Target = moved(deed.Target, gone); deed.Target == Nobody {
				deed.Target, deed.Raiders, deed.Beaten = 0, 0, false
			}
			if deed.By = moved(deed.By, gone); deed.By == Nobody {
				deed.By, deed.Attackers, deed.Robbed = 0, 0, false
			}
		}
	}
}

// Remove keeps a past report in step with [Sector.Remove].
func (r *Report) Remove(gone int) {
	if gone < len(r.Accounts) {
		r.Accounts = slices.Delete(r.Accounts, gone, gone+1)
	}
	for i := range r.Accounts {
		r.Accounts[i].Offer = moved(r.Accounts[i].Offer, gone)
	}
	r.Raids = slices.DeleteFunc(r.Raids, func(raid Raid) bool { return raid.From == gone || raid.On == gone })
	for i := range r.Raids {
		r.Raids[i].From, r.Raids[i].On = moved(r.Raids[i].From, gone), moved(r.Raids[i].On, gone)
	}
	r.Pacts = slices.DeleteFunc(r.Pacts, func(pair [2]int) bool { return slices.Contains(pair[:], gone) })
	for i, pair := range r.Pacts {
		r.Pacts[i] = [2]int{moved(pair[0], gone), moved(pair[1], gone)}
	}
	r.Sale.Winner = moved(r.Sale.Winner, gone)
}

// SeenBy is a copy that holds nothing which one seat may not know.
func (s *Sector) SeenBy(me int) Sector {
	seen := s.Clone()
	for i := range seen.Lots {
		seen.Lots[i].Yield, _ = Governor{Sector: s, Me: me}.Known(s.Lots[i])
	}
	for seat := range seen.Seats {
		if other := &seen.Seats[seat]; seat != me {
			if other.Sealed = (Orders{Offer: Nobody}); s.Seats[seat].Sealed.Offer == me && other.Partner != me {
				other.Sealed.Offer = me
			}
			other.Cash, other.Away, other.InPort, other.Tally.Probes, other.Tally.ArkLoads = 0, false, 0, 0, 0
		}
	}
	return seen
}
