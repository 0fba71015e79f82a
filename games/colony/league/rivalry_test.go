package league

import (
	"slices"
	"strconv"
	"testing"

	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// plan is a way to play a Reach season, from what a player can see.
type plan struct {
	tier   int
	fleet  func(*visit)
	trades bool  // in moons, ships, pacts and the Ark's needs
	asleep int64 // the day from which it only ends months
	absent func(day int64) bool
	watch  func(*visit) // is called as each call begins
}

func reader() plan {
	return plan{tier: 3, trades: true, fleet: func(v *visit) { bot.Read(v.governor()) }}
}

func (p plan) with(change func(*plan)) plan {
	change(&p)
	return p
}

func (p plan) sailing(fleet func(*visit)) plan { return p.with(func(p *plan) { p.fleet = fleet }) }

func (p plan) play(v *visit) {
	if p.watch != nil {
		p.watch(v)
	}
	if p.asleep > 0 && v.Day >= p.asleep {
		for v.Colony.Ending == 0 && v.turnsLeft() > 0 {
			v.venture().Provide()
			for good, units := range v.venture().Spare() {
				_ = v.venture().Do(rules.Act(rules.Sell, rules.Good(good), units))
			}
			v.ignoreCaller()
			v.endMonth()
		}
		v.leave()
		return
	}
	// The last day's orders must be sealed before its months are over.
	if v.Day == v.Days {
		p.order(v)
	}
	atTier(p.tier)(v)
	if v.ignoreCaller(); v.Colony.Ending == 0 {
		p.order(v)
	}
	v.leave()
}

func (p plan) order(v *visit) {
	if p.trades {
		v.inSecret(func() { trade(v) })
	}
	if p.fleet != nil {
		p.fleet(v)
	}
}

func trade(v *visit) {
	g, z := v.governor(), v.zone
	for _, need := range z.Needs {
		bill, choosy := g.ArkBill(need, rules.MostUnits), g.LoadsLeft() <= z.Numbers.Turns-need.Turn
		if gain := z.ArkPay(g.Me, need, bill.Units) - g.Cost(bill); need.Turn <= z.Turn+1 && gain > 0 && (!choosy || gain > z.Numbers.ArkWant) {
			_ = g.Load(need, rules.MostUnits)
		}
	}
	if cost := g.Cost(g.ShipBill()); cost < (z.Numbers.Turns-z.Turn)*2500 && cost < g.Home.Worth()/6 {
		_ = g.BuildShip()
	}
	if lot, onSale := z.OnSale(); onSale {
		if z.Gain(g.Me, lot, lot.Rumour) > 12*g.Cost(g.ProbeBill()) {
			_ = g.Probe(lot)
		}
		yield, _ := g.Known(lot)
		keenness := 30 + v.Seed.Dice(v.Day, "keenness "+v.id).Roll(30)
		_ = g.Claim(min(z.Gain(g.Me, lot, yield)*keenness/100, z.Gain(g.Me, lot, lot.Rumour)*(keenness+15)/100, g.Funds()*2/3))
	}
	for seat, other := range z.Seats {
		willing := other.Habit == sector.Human || other.Habit != sector.Pirate && z.Trusts(seat, g.Me)
		if seat != g.Me && z.Free(g.Me) && z.Free(seat) && willing {
			if _ = g.Offer(seat); other.Sealed.Offer == g.Me || other.Habit != sector.Human {
				break
			}
		}
	}
}

// blind parts the fleet in sixths, whatever the others do.
func blind(escort, raiders int64, target func(*visit) int) func(*visit) {
	return func(v *visit) {
		g := v.governor()
		_ = g.Escort(g.Seat().Ships * escort / 6)
		if on := target(v); on != g.Seat().Partner && on >= 0 {
			_ = g.Raid(on, (g.Seat().Ships*raiders+5)/6)
		}
	}
}

func eachInTurn(v *visit) int {
	return (v.seat + 1 + int(v.Day)%(len(v.zone.Seats)-1)) % len(v.zone.Seats)
}

func eachPlayerInTurn(v *visit) int {
	return v.zone.seatOf(playerID((slices.Index(playerIDs, v.id) + 1 + int(v.Day)%(mostPlayers-1)) % mostPlayers))
}

func aimedAt(id string) func(*visit) int { return func(v *visit) int { return v.zone.seatOf(id) } }

func playerID(i int) string { return "p" + strconv.Itoa(i) }

var playerIDs = []string{"p0", "p1", "p2", "p3", "p4", "p5"}

// season gives each plan's final worth.
func season(t *testing.T, seed int, plans ...plan) (worths []float64) {
	var callers []*caller
	for i, p := range plans {
		callers = append(callers, &caller{id: playerID(i), hour: (9 + 7*i) % hoursADay, play: p.play, absent: p.absent})
	}
	r := playSeasonBy(t, settings{Reach: true}, seed, callers)
	for _, c := range callers {
		worths = append(worths, c.worth(r))
	}
	return worths
}

func field(size int, p plan) []plan { return slices.Repeat([]plan{p}, size) }

// mean is one plan's mean worth over some seeds, among others.
func mean(t *testing.T, seeds int, p plan, others ...plan) (sum float64) {
	for seed := range seeds {
		sum += season(t, seed, append([]plan{p}, others...)...)[0]
	}
	return sum / float64(seeds)
}

func gain(of, over float64) float64 { return 100*of/over - 100 }

// In a large league each way of playing is tried by one colony in 25, and compared with the same colonies as readers.
func TestTheReachIsWorthPlayingAtEverySize(t *testing.T) {
	t.Parallel()
	for _, league := range []struct{ size, seeds int }{{2, quickOrFull(2, 60)}, {6, quickOrFull(0, 40)}, {20, quickOrFull(0, 20)}, {500, quickOrFull(0, 4)}} {
		if league.seeds == 0 {
			continue
		}
		var mornings, met, raided, early, earlyMet, worst float64
		watched := reader().with(func(p *plan) {
			p.watch = func(v *visit) {
				n := v.zone.sailed(v.seat)
				if n == nil {
					return
				}
				var lost int64
				var raid, contest float64
				for _, fought := range v.zone.fought(n, v.seat) {
					if !isRival(v.zone.Tenants[fought.From+fought.On-v.seat].ID) {
						raid = 1
					}
					if (fought.On == v.seat) == (fought.Outcome == sector.Robbed) {
						lost += fought.Dollars
					}
				}
				for seat, account := range n.Accounts {
					if own := n.Accounts[v.seat]; seat != v.seat && !isRival(v.zone.Tenants[seat].ID) && min(own.Bid, account.Bid) > 0 && (own.Won || account.Won) {
						contest = 1
					}
				}
				if mornings, met, raided = mornings+1, met+max(raid, contest), raided+raid; n.Turn <= 3 {
					early, earlyMet = early+1, earlyMet+max(raid, contest)
				}
				account := n.Accounts[v.seat]
				before := v.member.Worth - account.Convoy - account.Raids
				if account.Won {
					before += account.Bid
				}
				if account.Ark.Units == 0 { // otherwise the worth that it had is not known
					worst = max(worst, 100*float64(lost)/float64(before))
				}
			}
		})
		ways := []plan{
			{tier: 3}, reader().with(func(p *plan) { p.asleep = 20 }),
			reader().with(func(p *plan) { p.absent = func(day int64) bool { return day == 13 || day == 14 } }),
			reader().with(func(p *plan) { p.absent = func(day int64) bool { return day <= 7 } }),
		}
		var whole float64
		var as, instead [4]float64
		for seed := range league.seeds {
			readers := season(t, seed, field(league.size, watched)...)
			whole += median(readers) / float64(league.seeds)
			galaxies := [][]int{{0}, {1}, {2}, {3}}
			if league.size > 100 {
				galaxies = [][]int{{0, 1, 2, 3}}
			}
			for _, tried := range galaxies {
				plans, wayOf := field(league.size, reader()), map[int]int{}
				for i := 0; i*(25/len(tried)) < league.size; i++ {
					seat, way := i*(25/len(tried)), tried[i%len(tried)]
					plans[seat], wayOf[seat] = ways[way], way
				}
				worths := season(t, seed, plans...)
				for seat, way := range wayOf {
					as[way], instead[way] = as[way]+readers[seat], instead[way]+worths[seat]
				}
			}
		}
		cost := func(way int) float64 { return -gain(instead[way], as[way]) }
		ignoring, asleep, away, late := cost(0), cost(1), cost(2), cost(3)
		say := func(holds bool, format string, args ...any) {
			t.Helper()
			row(t, holds, "%d colonies: "+format, append([]any{league.size}, args...)...)
		}
		say(ignoring >= float64(quickOrFull(10, 25)), "a reader ends with $%.0f; ignoring the Reach costs %.1f%%", whole, ignoring)
		say(asleep >= float64(quickOrFull(10, 25)), "autopilot for the last third costs %.1f%%", asleep)
		say(away < float64(quickOrFull(15, 5)), "missing two days costs %.1f%%", away)
		say(late < 25, "joining a week late costs %.1f%%", late)
		say(worst <= 8.01, "the worst night takes %.1f%% of worth", worst)
		say(league.size == 2 && met > 0 || 2*met > mornings && 2*earlyMet > early, "another player is in %.0f%% of mornings, by raids %.0f%%, and in %.0f%% of the first three",
			100*met/mornings, 100*raided/mornings, 100*earlyMet/early)
	}
}

func TestNoWayOfSailingBeatsAllOthers(t *testing.T) {
	t.Parallel()
	seeds := quickOrFull(1, 40)
	// The three play only one another, so the computers are shown out once all have arrived.
	pure := reader().with(func(p *plan) {
		p.watch = func(v *visit) {
			for v.Day > 1 && isRival(v.zone.Tenants[0].ID) {
				v.zone.remove(0)
				v.seat--
			}
		}
	})
	trader, raider, escorter := pure.sailing(nil), pure.sailing(blind(0, 4, eachPlayerInTurn)), pure.sailing(blind(6, 0, eachInTurn))
	for _, tt := range []struct {
		name       string
		one, among plan
	}{{"raider among traders", raider, trader}, {"escorter among raiders", escorter, raider}, {"trader among escorters", trader, escorter}}[:quickOrFull(1, 3)] {
		others := field(mostPlayers-1, tt.among)
		gained := gain(mean(t, seeds, tt.one, others...), mean(t, seeds, tt.among, others...))
		row(t, gained > 0, "one %s gains %.1f%%", tt.name, gained)
	}
}

func fullOnly(t *testing.T) {
	if t.Parallel(); !*full {
		t.Skip("it takes many seasons to tell; run with -full")
	}
}

func TestReadingTheNeighboursBeatsSailingBlind(t *testing.T) {
	fullOnly(t)
	const seeds = 40
	others, best, policies := field(2, reader()), 0.0, 0
	for _, split := range [][2]int64{{0, 0}, {2, 0}, {4, 0}, {6, 0}, {0, 2}, {0, 4}, {0, 6}, {2, 2}, {2, 4}, {4, 2}} {
		for _, target := range []func(*visit) int{eachInTurn, aimedAt("p1"), aimedAt(rivalMark + sector.Trader.Name())}[:1+min(split[1], 2)] {
			best, policies = max(best, mean(t, seeds, reader().sailing(blind(split[0], split[1], target)), others...)), policies+1
		}
	}
	gained := gain(mean(t, seeds, reader(), others...), best)
	row(t, gained > 0, "reading beats the best of %d blind policies by %.1f%%", policies, gained)
}

func TestTheHalfTimeLeaderCanBeCaught(t *testing.T) {
	fullOnly(t)
	const seeds = 100
	held := 0
	for seed := range seeds {
		var leader string
		p := reader().with(func(p *plan) {
			p.watch = func(v *visit) {
				if v.Day == v.Days/2+1 {
					leader = v.Leader
				}
			}
		})
		if worths := season(t, seed, field(mostPlayers, p)...); playerID(slices.Index(worths, slices.Max(worths))) == leader {
			held++
		}
	}
	row(t, 100*held <= 60*seeds, "the half-time leader wins %d of %d seasons among six equals", held, seeds)
}

func TestGangsAndSpareAccountsGainWithinBounds(t *testing.T) {
	fullOnly(t)
	const seeds = 24
	honest := field(mostPlayers-1, reader())
	gang, habit := field(mostPlayers-1, reader().sailing(blind(0, 6, aimedAt("p0")))), reader().sailing(blind(2, 0, eachInTurn))
	fair := mean(t, seeds, reader(), honest...)
	for name, victim := range map[string]plan{"a reader": reader(), "a creature of habit": habit} {
		change := gain(mean(t, seeds, victim, gang...), mean(t, seeds, victim, honest...))
		row(t, change > -35, "five gang up on %s: %+.1f%%", name, change)
	}
	// Spare accounts never bid or escort. One signs a pact with their master, and another raids it with one ship, to pay a ransom.
	serve := func(v *visit) {
		g, master := v.governor(), v.zone.seatOf("p0")
		if _, _ = g.Escort(0), g.Raid(0, 0); v.id == "p1" {
			_ = g.Offer(master)
		} else if v.id == "p2" {
			_ = g.Raid(master, 1)
		}
	}
	mining := plan{tier: 0, fleet: serve}
	played := plan{tier: 3, fleet: func(v *visit) {
		v.inSecret(func() { trade(v) })
		_, _ = v.governor().Claim(0), v.governor().Offer(sector.Nobody)
		serve(v)
	}}
	alone := mean(t, seeds, reader())
	for name, spare := range map[string]plan{"mining": mining, "fully played": played} {
		five := mean(t, seeds, reader(), field(mostPlayers-1, spare)...)
		two := mean(t, seeds, reader(), append(field(2, spare), honest[:3]...)...)
		row(t, gain(five, alone) < 25, "five spare accounts, %s, gain %+.1f%% over playing alone and %+.1f%% over facing five players; two among three players gain %+.1f%%",
			name, gain(five, alone), gain(five, fair), gain(two, fair))
	}
}
