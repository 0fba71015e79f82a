package colony

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

var full = flag.Bool("balance", false, "tune a bot under each restriction and score it on 1,000 seeds, rather than make the quick check")

const (
	trainingSeeds = 100
	firstTestSeed = 1_000_000
)

// tally is how a player fared over many seeds.
type tally struct {
	scores   []int64 // sorted
	survived int
	earners  [rules.Goods]int // games in which each good sold for most
}

func play(numbers *rules.Numbers, firstSeed int64, seeds int, month func(*rules.Solo)) (t tally) {
	for seed := range int64(seeds) {
		game := rules.NewSolo(numbers, games.SeedOf(firstSeed+seed))
		for game.Colony.Ending == 0 {
			month(&game)
		}
		if t.scores = append(t.scores, game.Venture().Worth()); game.Colony.Ending == rules.Completed {
			t.survived++
		}
		t.earners[slices.Index(game.Colony.Earned[:], slices.Max(game.Colony.Earned[:]))]++
	}
	slices.Sort(t.scores)
	return t
}

func (t tally) median() float64 { return float64(t.scores[len(t.scores)/2]) }

func (t tally) share(count int) float64 { return 100 * float64(count) / float64(len(t.scores)) }

func (t tally) reaching(score int64) float64 {
	below, _ := slices.BinarySearch(t.scores, score)
	return t.share(len(t.scores) - below)
}

// merit is what the search climbs: the mean logarithm of the score, less a mark for each colony lost.
func (t tally) merit() (merit float64) {
	for _, score := range t.scores {
		merit += math.Log(float64(max(score, 1)))
	}
	return merit - float64(len(t.scores)-t.survived)
}

func as(style bot.Style) func(*rules.Solo) {
	return func(game *rules.Solo) {
		style.Play(game.Venture(), nil)
		game.EndMonth()
	}
}

// byHints types only what the screen suggests, and agrees to every question.
func byHints(game *rules.Solo) {
	const patience = 20
	c := console.Console{Venture: game.Venture(), Talk: &console.Talk{Hints: true}, EndMonth: game.EndMonth}
	for range patience {
		command := c.Suggestion()
		if command == "end" {
			break
		}
		if _, err := c.Apply(command); err != nil {
			panic(fmt.Sprintf("the screen suggests %q and refuses it: %v", command, err))
		}
		if len(c.Quoted) > 0 {
			_, _ = c.Apply("yes")
		}
	}
	game.EndMonth()
}

// search tunes one parameter at a time, in ever smaller steps, from the same start under every restriction.
func search(numbers *rules.Numbers, tier int) bot.Style {
	style := bot.Style{
		Tier: tier, Payback: 4, Hand: 200, Carrying: 4, Lag: 2, Crowding: 160, Borrowing: 110, Reserve: 1000,
		Workload: 108, FeastOver: 96, Floor: 90, Switching: 1200, Caution: 100,
	}
	knobs := []struct {
		value *int64
		step  int64
	}{
		{&style.Workload, 12}, {&style.FeastOver, 32}, {&style.Crowding, 32}, {&style.Switching, 400}, {&style.Floor, 24},
		{&style.Hand, 200}, {&style.Carrying, 4},
		{&style.Borrowing, 20}, {&style.Reserve, 1000}, {&style.Payback, 4}, {&style.Lag, 4}, {&style.Caution, 80},
	}
	merit := func() float64 { return play(numbers, 0, trainingSeeds, as(style)).merit() }
	best := merit()
	for _, fineness := range []int64{1, 2, 4} {
		for _, knob := range knobs {
			for _, step := range []int64{knob.step / fineness, -knob.step / fineness} {
				start := *knob.value
				for *knob.value+step >= 0 {
					*knob.value += step
					tried := merit()
					if tried <= best {
						*knob.value -= step
						break
					}
					best = tried
				}
				if *knob.value != start {
					break
				}
			}
		}
	}
	return style
}

// neutrals switch off each of the ideas that has a number, in turn.
var neutrals = []struct {
	idea string
	set  func(*rules.Numbers)
}{
	{"every good ships in one month", func(n *rules.Numbers) {
		for good := range n.Goods {
			n.Goods[good].Lead = 1
		}
	}},
	{"buying does not raise a price", func(n *rules.Numbers) { n.BuySlope = 0 }},
	{"selling does not lower a price", func(n *rules.Numbers) { n.SellSlope = 0 }},
	{"no storage fee", func(n *rules.Numbers) { n.StoreFee = 0 }},
	{"no limit to the store", func(n *rules.Numbers) { n.StoreSize = 1_000_000 }},
	{"fabricators cost nothing", func(n *rules.Numbers) { n.FabricatorPrice = 0 }},
	{"no interest", func(n *rules.Numbers) { n.Interest = 0 }},
	{"no loans", func(n *rules.Numbers) { n.Credit = 0 }},
	{"no events", func(n *rules.Numbers) { n.MarketEvents, n.ColonyEvents = 0, 0 }},
}

const stylesFile = "testdata/styles.json"

func saveStyles(t *testing.T, styles map[string]bot.Style) {
	data, err := json.Marshal(styles)
	data = bytes.ReplaceAll(data, []byte("},"), []byte("},\n"))
	if err := errors.Join(err, os.WriteFile(stylesFile, append(data, '\n'), 0o644)); err != nil {
		t.Error(err)
	}
}

func loadStyles(t *testing.T, styles map[string]bot.Style) {
	data, err := os.ReadFile(stylesFile)
	if err := errors.Join(err, json.Unmarshal(data, &styles)); err != nil {
		t.Fatal(err)
	}
}

// TestBalance holds the game to its tests of a good game. With -balance it searches
// afresh and makes the table in the docs; the quick form scores the styles that search found, on fewer seeds.
func TestBalance(t *testing.T) {
	seeds, styles := 300, map[string]bot.Style{}
	if *full {
		seeds = 1000
		defer saveStyles(t, styles)
	} else {
		loadStyles(t, styles)
	}
	score := func(name string, numbers *rules.Numbers, tier int) tally {
		if *full {
			styles[name] = search(numbers, tier)
		}
		return play(numbers, firstTestSeed, seeds, as(styles[name]))
	}
	row := func(holds bool, format string, args ...any) {
		t.Helper()
		if t.Logf(format, args...); !holds {
			t.Error("that row does not hold")
		}
	}

	best := score("climbing the tiers", rules.Standard(), 3)
	above := best
	for _, rung := range []struct {
		name string
		tier int
	}{{"making tier 1", 1}, {"selling ore", 0}, {"doing nothing", bot.Idle}} {
		below := score(rung.name, rules.Standard(), rung.tier)
		ratio := above.median() / below.median()
		row(ratio >= 1.3, "depth pays: median $%.0f is %.2f times the $%.0f of %s", above.median(), ratio, below.median(), rung.name)
		above = below
	}
	for good, count := range best.earners {
		if count > 0 {
			row(best.share(count) <= 40, "no single recipe: %s earn most in %.1f%%", rules.Good(good), best.share(count))
		}
	}
	for _, neutral := range neutrals {
		numbers := rules.Standard()
		neutral.set(numbers)
		without := score(neutral.idea, numbers, 3)
		change := 100*without.median()/best.median() - 100
		row(math.Abs(change) >= 3, "every idea matters: %+.1f%% with %s", change, neutral.idea)
	}
	row(best.share(best.survived) >= 97, "fair: the best bot survives %.1f%%", best.share(best.survived))
	novice := play(rules.Standard(), firstTestSeed, seeds, byHints)
	row(novice.share(novice.survived) >= 90, "fair: following the hints survives %.1f%%, with a median of $%.0f", novice.share(novice.survived), novice.median())
	for rank, title := range console.Titles() {
		share := best.reaching(title.Score)
		row(rank > 0 || math.Abs(share-25) <= 7, "titles: the best bot reaches %s in %.1f%%", title.Name, share)
	}
}
