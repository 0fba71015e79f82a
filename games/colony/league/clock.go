package league

import (
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

const (
	hoursADay     = 24
	secondsAnHour = 3600
	// The longest schedule, which bounds every count of months.
	mostDays, mostTurns = 365, 24
)

// calendar is a season's schedule, fixed when it begins, and the day that it has reached.
type calendar struct {
	Season  int64 `json:"season"`
	Days    int64 `json:"days"`
	Turns   int64 `json:"turns"`
	CatchUp int64 `json:"catch_up"`
	Day     int64 `json:"day"`
	// Reach is set for a season with sectors and nights. Without it the league is peaceful.
	Reach bool `json:"reach,omitempty"`
}

func scheduled(world *games.World) calendar {
	schedule := world.Schedule
	chosen, _ := world.Settings.(*settings)
	return calendar{
		Reach: chosen == nil || chosen.Reach,
		Days:  min(max(int64(schedule.SeasonDays), 1), mostDays), Turns: min(max(int64(schedule.TurnsADay), 1), mostTurns),
		CatchUp: min(max(int64(schedule.CatchUpADay), 0), mostDays*mostTurns),
	}
}

func (c calendar) valid() bool {
	return c.Season >= 0 && games.Within(1, mostDays, c.Days) && games.Within(1, c.Days, c.Day) &&
		games.Within(1, mostTurns, c.Turns) && games.Within(0, mostDays*mostTurns, c.CatchUp)
}

// numbers is the solo game's table, with a charter as long as the season.
func (c calendar) numbers(standard *rules.Numbers) *rules.Numbers {
	numbers := *standard
	numbers.Months, numbers.OpenCredit = c.Days*c.Turns, c.Reach
	return &numbers
}

func (c calendar) pace() ansi.Text {
	return ansi.Say("%s of %s, and up to %d more a day to catch up", ansi.Count(c.Days, "day", "days"), months(c.Turns), c.CatchUp)
}

func (c calendar) kind() string {
	if c.Reach {
		return "in the Reach"
	}
	return "peaceful"
}

// dateOf counts calendar days, so a day of 23 or 25 hours is still one day.
func dateOf(t time.Time) int64 {
	year, month, day := t.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (hoursADay * secondsAnHour)
}

// begin deals a new galaxy, whose first day is today.
func (r *realm) begin() {
	r.clear(seasonKeys)
	date, now := scheduled(r.world), r.world.Now
	date.Season, date.Day = max(r.Season, 0)+1, 1
	r.galaxy = galaxy{
		calendar: date, Seed: r.world.Seed, First: dateOf(now),
		Hour:      now.Unix()/secondsAnHour - int64(now.Hour()) - 1, // so that the rivals have had their morning
		Base:      rules.NewMarket(date.numbers(r.standard), r.world.Seed.Dice(date.Season, "galaxy")),
		Pioneered: 1,
	}
	r.postContract()
}

// catchUp lives through the hours since the last move. The galaxy's time only goes forward,
// so a clock that was set back changes nothing until it has passed the old time again.
// However long the wait, at most one season ends: the next begins with the call that finds it over.
func (r *realm) catchUp() {
	// Rivals sleep through any hours before these, which bounds the work after a long season left alone.
	const watched = 28 * hoursADay
	now := r.world.Now
	for last := now.Unix() / secondsAnHour; r.err == nil; {
		at := now
		if r.Hour < last {
			at = time.Unix((r.Hour+1)*secondsAnHour, 0).In(now.Location())
		}
		switch {
		case dateOf(at) >= r.First+r.Day:
			r.turnDay()
		case r.Hour < last:
			r.Hour++
			r.lighten()
			if min(last, (r.First+r.Days)*hoursADay)-r.Hour <= watched+hoursADay {
				r.callRivals(at.Hour())
			}
		default:
			return
		}
	}
}

func (r *realm) endSeason() {
	if r.settleContracts(r.Days); r.Reach {
		r.resolveNight(true)
	}
	r.crown()
	r.begin()
}

func (r *realm) turnDay() {
	if r.Day == r.Days {
		r.endSeason()
		return
	}
	r.settleContracts(r.Day)
	if r.Reach {
		r.resolveNight(false)
		trust(r.Base.Numbers, r.Base.Rumour())
	}
	r.noteLeader()
	r.Day++
	r.Gossip = 0
	if news := r.Base.Advance(r.Seed.Dice(r.Day, "market")); news.Fate != 0 {
		r.report(story{Kind: marketNews, News: news})
	}
	prices := r.prices()
	for good := range rules.Goods {
		past := &r.Base.Listings[good].Past
		past[len(past)-1] = prices.Quote(good, -1)
	}
	r.lapseOffers()
	r.postContract()
}
