package reach

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

var seeds = flag.Int64("seeds", 0, "measure every row of the balance on this many games, rather than make the quick check")

const firstTestSeed = 1_000_000

// sample is how many games a row is measured on.
func sample(quick int64) int64 {
	if *seeds > 0 {
		return *seeds
	}
	return quick
}

func onlyInFull(t *testing.T) {
	t.Helper()
	if *seeds == 0 {
		t.Skip("needs -seeds")
	}
}

func (p plan) mean(first, games int64) float64 {
	var total int64
	for seed := range games {
		total += p.finish(deal(first + seed))
	}
	return float64(total) / float64(games)
}

func row(t *testing.T, holds bool, format string, args ...any) {
	t.Helper()
	if t.Logf(format, args...); !holds {
		t.Error("that row does not hold")
	}
}

func TestBalanceOfTheReach(t *testing.T) {
	games := sample(40)
	best := reader().mean(firstTestSeed, games)
	t.Logf("the reader's mean is $%.0f", best)
	for _, tt := range []struct {
		name   string
		least  float64 // per cent that it must cost; the rest are only reported
		change func(*plan)
	}{
		{"ignoring the Reach", 25, func(p *plan) { *p = plan{home: p.home, ark: -1} }},
		{"autopilot for the last third", 25, func(p *plan) { p.asleep = 17 }},
		{"never raiding or escorting", 5, func(p *plan) { p.fleet = nil }},
		{"farming, as if no rival were wary", 0, func(p *plan) { p.fleet = heedless }},
		{"no bids", 0, func(p *plan) { p.bid = 0 }},
		{"no pacts", 0, func(p *plan) { p.pacts = false }},
		{"no new ships", 0, func(p *plan) { p.ships = false }},
		{"never loading the Ark", 0, func(p *plan) { p.ark = -1 }},
		{"loading for the first needs that gain", 0, func(p *plan) { p.ark = 0 }},
		{"bidding 35%", 0, func(p *plan) { p.bid = 35 }},
		{"bidding 70%", 0, func(p *plan) { p.bid = 70 }},
	} {
		if tt.least > 0 || *seeds > 0 {
			cost := 100 - 100*reader().with(tt.change).mean(firstTestSeed, games)/best
			row(t, tt.least == 0 || cost >= tt.least, "%s costs %.1f%%", tt.name, cost)
		}
	}
}

func TestBalanceOfReading(t *testing.T) {
	onlyInFull(t)
	var champion plan
	var most float64
	policies := blindPolicies()
	for _, policy := range policies {
		p := reader().with(func(p *plan) { p.fleet = policy })
		if mean := p.mean(0, *seeds/10); mean > most {
			champion, most = p, mean
		}
	}
	gain := 100*reader().mean(firstTestSeed, *seeds)/champion.mean(firstTestSeed, *seeds) - 100
	row(t, gain >= 10, "reading rivals beats the best of %d blind policies by %.1f%%", len(policies), gain)
}

func TestBalanceOfTitles(t *testing.T) {
	games := sample(200)
	var reached [3]int64
	var earners [rules.Goods]int64
	var survived, first int64
	var rivals [4]int64
	for seed := range games {
		s := reader().until(deal(firstTestSeed+seed), 99)
		for rank, title := range titles() {
			if s.Venture().Worth() >= title.Score {
				reached[rank]++
			}
		}
		if earners[slices.Index(s.Colony.Earned[:], slices.Max(s.Colony.Earned[:]))]++; s.Colony.Ending == rules.Completed {
			survived++
		}
		if s.Sector.Place(me) == 1 {
			first++
		}
		for seat := range rivals {
			rivals[seat] += s.Sector.Seats[seat].Worth / games
		}
	}
	share := func(count int64) float64 { return 100 * float64(count) / float64(games) }
	row(t, share(survived) >= 97, "the reader survives %.1f%%, and comes first in %.1f%%; mean worths by seat are %v", share(survived), share(first), rivals)
	row(t, share(reached[0]) > 12 && share(reached[0]) < 38, "it earns the titles in %.1f%%, %.1f%% and %.1f%%", share(reached[0]), share(reached[1]), share(reached[2]))
	top := slices.Max(earners[:])
	row(t, share(top) <= 40, "%s earn most in %.1f%%, and no good more often", rules.Good(slices.Index(earners[:], top)), share(top))
}

func TestBalanceOfCharters(t *testing.T) {
	onlyInFull(t)
	t.Run("fixed fleets", func(t *testing.T) {
		compareCharters(t, map[string]func(sector.Governor){"haul": nil, "guard": blind(6, 0, 0), "raid": blind(0, 6, 0)})
	})
	t.Run("reading rivals", func(t *testing.T) { compareCharters(t, map[string]func(sector.Governor){"read": bot.Read}) })
}

func compareCharters(t *testing.T, fleets map[string]func(sector.Governor)) {
	plans := map[string]plan{}
	for tier, home := range []string{"ore", "tier 1", "tier 2", "Starships"} {
		for name, fleet := range fleets {
			plans[home+", "+name] = reader().with(func(p *plan) { p.home.Tier, p.home.Settled, p.fleet = tier, 6, fleet })
		}
	}
	names, behind, winners := slices.Sorted(maps.Keys(plans)), map[string]float64{}, map[string]bool{}
	t.Logf("each row ends with the thousands of: %q", names)
	for _, signed := range charter.All() {
		means, best, met := map[string]float64{}, names[0], 0
		for _, name := range names {
			p := plans[name].with(func(p *plan) { p.charter = signed })
			if means[name] = p.mean(firstTestSeed, *seeds/10); means[name] > means[best] {
				best = name
			}
		}
		for _, name := range names {
			behind[name] += (100 - 100*means[name]/means[best]) / float64(len(charter.All()))
		}
		winners[best] = true
		var progress int64
		var thousands []int
		for _, name := range names {
			thousands = append(thousands, int(means[name]/1000))
		}
		for seed := range *seeds / 10 {
			s := plans[best].with(func(p *plan) { p.charter = signed }).until(deal(firstTestSeed+seed), 99)
			if progress += signed.Goal.Progress(s.governor()); s.GoalMet {
				met++
			}
		}
		t.Logf("%-18s best as %-15s $%.0f, its aim met in %d%% (mean %d of %d) %v", signed.Name, best, means[best], int64(met)*1000 / *seeds, progress*10 / *seeds, signed.Goal.Target, thousands)
	}
	single := slices.MinFunc(names, func(a, b string) int { return int(1000 * (behind[a] - behind[b])) })
	row(t, len(winners) >= 4, "%d plans are each best somewhere; the best single plan (%s) is on average %.1f%% behind the best for each charter", len(winners), single, behind[single])
}

// TestBalanceOfDilemmas plays each answer of each scene that is met to the game's end, and counts which did best.
func TestBalanceOfDilemmas(t *testing.T) {
	onlyInFull(t)
	wins := map[string]*[3]int64{}
	for _, scene := range people.Scenes() {
		wins[scene.ID] = &[3]int64{}
	}
	for seed := range *seeds {
		s := deal(firstTestSeed + seed)
		for _, month := range callingMonths {
			scene := reader().until(s, month).People.Scene()
			if scene == nil || s.Colony.Ending != 0 {
				continue
			}
			var worths []int64
			for i := range scene.Answers {
				trial := s.clone()
				if worths = append(worths, -1<<62); trial.People.Answer(trial.governor(), i+1) == nil {
					trial.bend()
					worths[i] = reader().finish(trial)
				}
			}
			wins[scene.ID][slices.Index(worths, slices.Max(worths))]++
		}
	}
	var lopsided []string
	var worst, fewest int64 = 0, 1 << 62
	for _, scene := range people.Scenes() {
		counts := wins[scene.ID]
		met := counts[0] + counts[1] + counts[2]
		share := 100 * slices.Max(counts[:]) / max(met, 1)
		if worst, fewest = max(worst, share), min(fewest, met); share > 80 || met == 0 {
			lopsided = append(lopsided, fmt.Sprint(scene.ID, *counts))
		}
	}
	row(t, len(lopsided) == 0, "of %d scenes, each met %d times or more, no answer is best in over %d%%; over 80%%: %v", len(wins), fewest, worst, lopsided)
}
