package colony

import (
	"os"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

func deal(seed int64) *state { return Solo().New(games.Setup{Seed: games.SeedOf(seed)}).(*state) }

// typist plays each month on a copy as the best bot would, and then types what it did.
func typist() gametest.Player {
	var lines []string
	return func(current games.State) string {
		if current.Prompt().ID == "confirm" {
			return "yes"
		}
		if len(lines) == 0 {
			rehearsal := current.(*state).Solo
			rehearsal.Colony = rehearsal.Colony.Clone()
			bot.Best().Play(rehearsal.Venture(), func(action rules.Action) { lines = append(lines, console.Phrase(action)) })
			lines = append(lines, "end")
		}
		line := lines[0]
		lines = lines[1:]
		return line
	}
}

// botUntil gives the best bot's game at the start of a month.
func botUntil(seed, month int64) *state {
	s := deal(seed)
	for s.Colony.Month < month && s.Colony.Ending == 0 {
		bot.Best().Play(s.Venture(), nil)
		s.EndMonth()
	}
	return s
}

func TestABotsGamePassesTheSuite(t *testing.T) {
	for seed := range int64(2) {
		gametest.Check(t, Solo(), seed, typist())
	}
}

func TestTypingTheBotsActionsGivesItsScore(t *testing.T) {
	for seed := range int64(5) {
		got, want := gametest.Finish(t, deal(seed), typist()).Result(), botUntil(seed, 25).Result()
		if got != want {
			t.Errorf("seed %d: typed %+v, played straight %+v", seed, got, want)
		}
	}
}

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "colony-cover", Solo().Info().Cover...)
	gametest.Golden(t, "colony-help", Solo().Info().Help...)
}

func TestEveryScreenOfAGrownColony(t *testing.T) {
	gametest.Transcript(t, "colony-screens", botUntil(3, 17), gametest.Typing(
		"market", "market steel", "recipes", "orders", "colony", "ledger", "adviser", "commands", "sell spare", "", "buy needs", "no", "end now"))
}

func TestANewcomerFollowsTheHints(t *testing.T) {
	gametest.Transcript(t, "colony-hints", Solo().New(games.Setup{Seed: games.SeedOf(1), Newcomer: true}), func(current games.State) string {
		switch s := current.(*state); {
		case s.Colony.Month > 3:
			return gametest.Stop
		case current.Prompt().ID == "confirm":
			return "yes"
		default:
			return s.console().Suggestion()
		}
	})
}

func TestEveryEnding(t *testing.T) {
	for _, tt := range []struct {
		name  string
		month int64
		ruin  func(*rules.Colony)
		want  rules.Ending
	}{
		{"completed", 24, func(*rules.Colony) {}, rules.Completed},
		{"revolt", 6, func(c *rules.Colony) { c.Morale, c.Stock[rules.Food] = 20, 0 }, rules.Revolt},
		{"deserted", 1, func(c *rules.Colony) { c.People, c.Morale, c.Stock[rules.Food] = 20, 36, 0 }, rules.Deserted},
		{"bankrupt", 6, func(c *rules.Colony) { c.Debt = 90_000 }, rules.Bankrupt},
	} {
		s := botUntil(3, tt.month)
		tt.ruin(&s.Colony)
		last := gametest.Transcript(t, "colony-"+tt.name, s, gametest.Typing("end", "yes")).(*state)
		if result := last.Result(); last.Colony.Ending != tt.want || !result.Over || result.Score != last.Venture().Worth() {
			t.Errorf("%s: got ending %d and %+v", tt.name, last.Colony.Ending, result)
		}
	}
}

// crowded is a late month with every list as long as it can be.
func crowded() *state {
	s := botUntil(3, 23)
	c := &s.Colony
	c.Queue, c.Standing, c.Rumour, s.Market.Rumoured = nil, nil, rules.Event{Kind: rules.Leak}, rules.Event{Kind: rules.Shortage, Good: rules.Iridium}
	for good := range rules.Goods {
		c.Stock[good], c.Inbound[0][good], c.Inbound[1][good], c.Inbound[2][good] = 12, 10, 10, 10
		c.Standing = append(c.Standing, rules.Standing{Buy: true, Good: good, Units: 100, Limit: 5000})
	}
	for place := range rules.Good(rules.MostOrders) {
		c.Queue = append(c.Queue, rules.Order{Lot: rules.Lot{Good: rules.Starships - place%8, Units: 30}})
	}
	return s
}

// fixed is a game that always deals one state.
type fixed struct {
	games.Game
	state games.State
}

func (f fixed) New(games.Setup) games.State { return f.state }

func TestACrowdedColonyFitsEveryScreen(t *testing.T) {
	gametest.Check(t, fixed{Solo(), crowded()}, 0, gametest.Typing(
		"orders", "recipes", "market", "colony", "ledger", "buy", "", "borrow max", "end", "no", "cancel all", "sell spare", "yes", "end now", "end now"))
}

func TestASaveStaysUnder16KiB(t *testing.T) {
	if size := len(saved(t, crowded())); size >= 16<<10 {
		t.Errorf("a crowded save takes %d bytes", size)
	}
}

func TestAFormat1SaveStillLoads(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Solo().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	if colony := gametest.Play(t, s, "yes", "end now").(*state).Colony; colony.Month != 10 || len(colony.Standing) != 2 {
		t.Errorf("got month %d and %d standing orders, want 10 and 2", colony.Month, len(colony.Standing))
	}
	for _, damage := range [][2]string{{`"month":9`, `"month":25`}, {`"cash":`, `"cash":-`}, {`"level":`, `"level":9999`}, {`"verb":1`, `"verb":99`}} {
		if _, err := Solo().Load(1, []byte(strings.Replace(string(data), damage[0], damage[1], 1))); err == nil {
			t.Errorf("a save with %s was loaded", damage[1])
		}
	}
}

func FuzzSave(f *testing.F) { gametest.Fuzz(f, Solo()) }

// BenchmarkMove works in month 23, with standing orders. Marshalling the state is the baseline.
func BenchmarkMove(b *testing.B) {
	s := gametest.Play(b, botUntil(3, 23), "sell spare every month", "buy needs every month")
	for _, line := range []string{"borrow 100", "sell spare now", "end", "end now"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Apply(games.Move{Text: line}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("marshal month 24", func(b *testing.B) {
		last := gametest.Play(b, s, "end now")
		var data []byte
		for b.Loop() {
			data, _ = last.Marshal()
		}
		b.ReportMetric(float64(len(data)), "bytes/save")
	})
}
