package league

import (
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/sector"
)

// Tick passes each midnight with nobody on. After a season's last it lets the galaxy rest until somebody enters.
func (g game) Tick(world *games.World) (time.Time, error) {
	// Midnight may not exist, or may come twice, so the next date is looked for.
	next := world.Now.Truncate(time.Minute)
	for dateOf(next) <= dateOf(world.Now) {
		next = next.Add(time.Minute)
	}
	r := newRealm(g.numbers, world)
	if !r.load() || r.Resting {
		return next, r.err
	}
	season := r.Season
	r.catchUp()
	r.Resting = r.Season != season
	return next, r.close()
}

// Reminders tells first what people have done to the player, and then of the months that wait.
func (g game) Reminders(saved games.State, world *games.World) (list []games.Reminder) {
	const most = 2
	s, r := saved.(*state), newRealm(g.numbers, world)
	if !r.load() {
		return nil
	}
	add := func(urgent bool, format string, args ...any) {
		list = append(list, games.Reminder{Text: ansi.Say(format, args...), Urgent: urgent})
	}
	id, now := world.Player.ID, s.charter
	if s.Date.Season != r.Season {
		var past result
		switch {
		case !r.get(pastKeys+id, &past):
			add(false, "Season %v is over. A new galaxy is waiting.", s.Date.Season)
		case past.Champion == id:
			add(true, "Season %v is over, and you are {money:%s}.", past.Season, champion)
		default:
			add(true, "Season %v is over, and you came {strong:%s of %d}.", past.Season, ordinal(past.Place), past.Of)
		}
		return list
	}
	if now.Date != r.calendar {
		now.Date, now.Today = r.calendar, today{}
	}
	if deed := r.grievance(id, s.Date.Day); deed != nil {
		add(true, "%s", deed)
	}
	for _, o := range r.offersTo(id) {
		add(true, "{strong:%s} has made you an offer.", r.name(o.Owner))
		break
	}
	if left := now.turnsLeft(); left > 0 {
		add(now.behind() >= r.Turns+r.CatchUp || r.Day == r.Days, "Your colony has %s to play.", ansi.Count(left, "month", "months"))
	}
	return list[:min(len(list), most)]
}

// grievance is the chief thing between a player and a neighbour that they have not heard of since a day, or nil.
func (r *realm) grievance(id string, day int64) ansi.Text {
	var m member
	if !r.get(memberKeys+id, &m) {
		return nil
	}
	z, seat := r.seating(id, &m)
	if z == nil {
		return nil
	}
	if n := z.sailed(seat); n != nil && n.Turn >= day {
		when := "last night"
		if n.Turn < r.Day-1 {
			when = "on night " + ansi.Number(n.Turn)
		}
		for _, raid := range z.fought(n, seat) {
			other := ansi.In(ansi.Strong, r.plainName(z.Tenants[raid.From+raid.On-seat].ID))
			switch won := raid.Outcome == sector.Robbed; {
			case !won && raid.Outcome != sector.BeatenOff:
			case raid.On == seat && raid.Betrayal:
				return ansi.Say("%s betrayed you %s, and took {loss:$%d}.", other, when, raid.Dollars)
			case raid.On == seat && won:
				return ansi.Say("%s raided you %s, and took {loss:$%d}.", other, when, raid.Dollars)
			case raid.On == seat:
				return ansi.Say("You beat off %s %s.", other, when)
			case won:
				return ansi.Say("Your raiders are back from %s's convoy, with {gain:$%d}.", other, raid.Dollars)
			default:
				return ansi.Say("%s beat off your raid %s.", other, when)
			}
		}
	}
	for other, t := range z.Tenants {
		if !isRival(t.ID) && z.Seats[other].Sealed.Offer == seat && z.Free(seat) && z.Seats[seat].Sealed.Offer != other {
			return ansi.Say("{strong:%s} offers you a pact.", r.name(t.ID))
		}
	}
	return nil
}
