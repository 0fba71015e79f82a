package league

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

var full = flag.Bool("full", false, "play the seasons behind the figures in the docs, rather than make the quick checks")

func quickOrFull(quick, whole int) int {
	if *full {
		return whole
	}
	return quick
}

var opening = time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)

// caller is a bot that calls once a day. It plays straight through the rules, with no screen and no save.
type caller struct {
	id     string
	hour   int
	play   func(*visit)
	absent func(day int64) bool
	charter
}

func (c *caller) worth(r *realm) float64 {
	var past result
	r.get(pastKeys+c.id, &past)
	return float64(past.Worth)
}

func atTier(tier int) func(*visit) {
	style := bot.Best()
	style.Tier = tier
	return func(v *visit) { v.playDay(style) }
}

// crowd makes callers who play their best, at hours spread over the day.
func crowd(count int) (callers []*caller) {
	for i := range count {
		callers = append(callers, &caller{id: "crowd" + strconv.Itoa(i), hour: (9 + 7*i) % hoursADay, play: atTier(3)})
	}
	return callers
}

// playSeason gives the galaxy just after the season has ended.
func playSeason(t testing.TB, seed int, callers []*caller) *realm {
	t.Helper()
	return playSeasonBy(t, settings{}, seed, callers)
}

func playSeasonBy(t testing.TB, chosen settings, seed int, callers []*caller) *realm {
	t.Helper()
	world := gametest.NewWorld(opening, games.SeedOf(int64(seed)))
	world.Settings = &chosen
	r, err := open(standard(), world)
	for ; err == nil && r.Season == 1; err = r.err {
		for _, c := range callers {
			if c.hour == r.world.Now.Hour() && (c.absent == nil || !c.absent(r.Day)) {
				c.play(r.visit(c.id, &c.charter))
			}
		}
		r.world.Now = r.world.Now.Add(time.Hour)
		r.catchUp()
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func row(t *testing.T, holds bool, format string, args ...any) {
	t.Helper()
	if t.Logf(format, args...); !holds {
		t.Error("that row does not hold")
	}
}

// Each rung is tried among colonies that climb the tiers: one in 25 of a large league, and one at a time beside a single friend.
func TestTheMarketIsWorthPlayingAtEverySize(t *testing.T) {
	t.Parallel()
	rungs := []struct {
		name string
		tier int
	}{{"making tier 1", 1}, {"selling ore", 0}, {"doing nothing", bot.Idle}}
	for _, league := range []struct{ size, seeds int }{{2, quickOrFull(6, 100)}, {20, quickOrFull(3, 60)}, {500, quickOrFull(0, 20)}} {
		if league.seeds == 0 {
			continue
		}
		scores := map[int][]float64{}
		var earners [rules.Goods]int
		for seed := range league.seeds {
			galaxies := [][]int{slices.Repeat([]int{1, 0, bot.Idle}, max(league.size/25, 1))}
			if league.size == 2 {
				galaxies = [][]int{{1}, {0}, {bot.Idle}}
			}
			for _, tiers := range galaxies {
				callers := crowd(league.size)
				for i, tier := range tiers {
					callers[i].play = atTier(tier)
				}
				r := playSeason(t, seed, callers)
				for i, c := range callers {
					tier := 3
					if i < len(tiers) {
						tier = tiers[i]
					} else {
						earners[slices.Index(c.Colony.Earned[:], slices.Max(c.Colony.Earned[:]))]++
					}
					scores[tier] = append(scores[tier], c.worth(r))
				}
			}
		}
		above := median(scores[3])
		for _, rung := range rungs {
			below := median(scores[rung.tier])
			row(t, above >= 1.3*below, "%d colonies: median $%.0f is %.2f times the $%.0f of %s", league.size, above, above/below, below, rung.name)
			above = below
		}
		for good, count := range earners {
			// A few galaxies are too few to judge by, unless one product takes all.
			if share := 100 * float64(count) / float64(len(scores[3])); count > 0 {
				row(t, share <= float64(quickOrFull(90, 40)), "%d colonies: %s earn most in %.1f%%", league.size, rules.Good(good), share)
			}
		}
	}
}

// The same colony in the same galaxy calls before everyone else each day, and then after.
func TestCallingEarlyIsNoAdvantage(t *testing.T) {
	t.Parallel()
	for _, size := range []int{2, 12} {
		scores := map[int][]float64{}
		var ratios []float64
		for seed := range quickOrFull(5, 100) {
			for _, hour := range []int{0, 23} {
				callers := crowd(size)
				for _, c := range callers {
					c.hour = 20 // the evening rush
				}
				callers[0].hour = hour
				scores[hour] = append(scores[hour], callers[0].worth(playSeason(t, seed, callers)))
			}
			ratios = append(ratios, scores[0][seed]/scores[23][seed])
		}
		early, late := median(scores[0]), median(scores[23])
		gap, paired := 100*early/late-100, 100*median(ratios)-100
		row(t, math.Abs(paired) <= float64(quickOrFull(10, 5)) && (!*full || math.Abs(gap) <= 5),
			"%d colonies: early $%.0f, late $%.0f: %+.1f%%, and %+.1f%% galaxy by galaxy", size, early, late, gap, paired)
	}
}

// cheat is a player with five more accounts, which call just before the main one and care only for its score.
type cheat struct {
	main *caller
	// bottomless gives the accomplices all the money and goods that they can use, which no real ones have.
	bottomless bool
}

// accomplice posts the kindest bids allowed, buys what its master sells and sells what it does not.
// It lives by digging ore, so as to keep out of its master's way.
func (c cheat) accomplice(v *visit) {
	if v.fallen() {
		v.found()
	}
	venture := v.venture()
	raise := func(dollars int64) {
		if c.bottomless {
			venture.Cash += dollars
		}
		_ = venture.Do(rules.Act(rules.Borrow, 0, min(dollars-venture.Cash, venture.CreditLeft())))
	}
	for _, number := range slices.Clone(v.Posted) {
		_, _ = v.withdraw(number)
	}
	if c.main.Played > 0 {
		master := c.main.venture()
		for _, o := range bestFeeds(v, master.Spare()) {
			raise(o.total())
			_ = v.post(&o)
		}
		flows := master.Flows()
		for good := rules.Goods - 1; good >= 0; good-- {
			enough := mostPush*v.standard.Goods[good].Depth*v.Turns/pull + 1
			switch sold := flows.Gained[good] > flows.Used[good]; {
			case sold && c.bottomless:
				v.Market.Deal(good, enough)
			case sold:
				_ = venture.Do(rules.Act(rules.Buy, good, rules.Affordable(&v.Market, good, enough, venture.Cash/4)))
			case c.bottomless:
				v.Market.Deal(good, -enough)
			}
		}
	}
	if c.bottomless {
		v.leave()
		return
	}
	style := bot.Best()
	style.Tier = 0
	for v.Colony.Ending == 0 && v.turnsLeft() > 0 {
		style.Play(venture, nil)
		v.endMonth()
	}
	v.leave()
}

// bestFeeds bids the top price for what the master has to spare, in lots that it can pick among.
func bestFeeds(v *visit, spare rules.Amounts) (bids []offer) {
	for good := rules.Goods - 1; good >= 0 && len(bids) < mostPosted; good-- {
		_, price := v.band(good, offerBand)
		if units := min(spare[good], freightAMonth*v.Turns/2/price); units > 0 {
			bids = append(bids, offer{Buying: true, Lot: rules.Lot{Good: good, Units: units}, Price: price})
		}
	}
	return bids
}

// takeTheBest spends the day's freight on the offers that gain most for it, and then plays.
func takeTheBest(v *visit) {
	offers := slices.Collect(v.openOffers())
	slices.SortStableFunc(offers, func(a, b offer) int { return int(1000*v.gain(&b)/b.total() - 1000*v.gain(&a)/a.total()) })
	for _, o := range offers {
		if o.Buying && v.gain(&o) > 0 && v.venture().Spare()[o.Good] >= o.Units {
			_, _ = v.take(o.Number)
		}
	}
	atTier(3)(v)
}

func TestFiveMoreAccountsGainLittle(t *testing.T) {
	t.Parallel()
	const accomplices = 5
	for _, others := range []int{0, 7, 19}[:quickOrFull(1, 3)] {
		gains := map[bool][]float64{}
		for seed := range quickOrFull(7, 60) {
			score := func(plot cheat, accounts int) float64 {
				plot.main = &caller{id: "cheat", hour: 21, play: takeTheBest}
				callers := crowd(others)
				for i := range accounts {
					callers = append(callers, &caller{id: fmt.Sprint("accomplice", i), hour: 21, play: plot.accomplice})
				}
				return plot.main.worth(playSeason(t, seed, append(callers, plot.main)))
			}
			alone := score(cheat{}, 0)
			for _, bottomless := range []bool{false, true} {
				gains[bottomless] = append(gains[bottomless], 100*score(cheat{bottomless: bottomless}, accomplices)/alone-100)
			}
		}
		played, bound := median(gains[false]), median(gains[true])
		row(t, played < float64(quickOrFull(15, 10)) && bound < 25, "among %d other players: %+.1f%%, or %+.1f%% if the five had bottomless purses", others, played, bound)
	}
}
