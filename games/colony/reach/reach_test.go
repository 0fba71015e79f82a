package reach

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// midGame is the reader's game at the start of a month, with its caller answered.
func midGame(t testing.TB, month int64) *state {
	t.Helper()
	s := reader().with(func(p *plan) { p.charter = charter.ByID("chandler") }).until(deal(5), month)
	if s.waiting() {
		return gametest.Play(t, s, "1").(*state)
	}
	return s
}

func saved(t testing.TB, s games.State) string {
	t.Helper()
	data, err := s.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func shownBy(s games.State, line string) string {
	outcome, err := gametest.Answer(s, line)
	if err != nil {
		return err.Error()
	}
	return strings.Join(strings.Fields(gametest.Text(outcome.Blocks...)), " ")
}

func rowsAt(width int, blocks ...ansi.Block) int {
	return strings.Count(string(render.Screen{Charset: render.UTF8, Width: width}.Bytes(blocks...)), "\n")
}

func TestAWholeGamePassesTheSuite(t *testing.T) {
	gametest.Check(t, Game(), 3, follower(true, new(int)))
}

func TestEndAloneFinishesTheGame(t *testing.T) {
	for seed := range int64(10) {
		if last := gametest.Finish(t, deal(seed), func(games.State) string { return "end" }); !last.Result().Scored {
			t.Errorf("seed %d ended unscored", seed)
		}
	}
}

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "reach-cover", cover()...)
	gametest.Golden(t, "reach-help", help()...)
}

func TestANewcomersFirstMonths(t *testing.T) {
	follow := follower(true, new(int))
	gametest.Transcript(t, "reach-opening", Game().New(games.Setup{Seed: games.SeedOf(3), Newcomer: true}), func(s games.State) string {
		if s.(*state).Colony.Month > 5 {
			return gametest.Stop
		}
		return follow(s)
	})
}

func TestEveryScreenOfTheReach(t *testing.T) {
	gametest.Transcript(t, "reach-screens", midGame(t, 18), gametest.Typing(
		"reach", "rivals", "rivals vega", "claim", "claim 6k", "ark", "ark fuel", "yes", "escort 2", "raid vega 3", "pact tench", "people", "charter", "commands", "end now"))
}

func TestEveryEnding(t *testing.T) {
	for name, ruin := range map[string]func(*rules.Colony){
		"completed": func(*rules.Colony) {},
		"bankrupt":  func(c *rules.Colony) { c.Debt = 9_000_000 },
	} {
		s := midGame(t, 24)
		ruin(&s.Colony)
		last := gametest.Play(t, s, "end now")
		if gametest.Golden(t, "reach-"+name, last.View()...); last.Result().Score != last.(*state).Venture().Worth() {
			t.Errorf("%s: got %+v", name, last.Result())
		}
	}
}

func TestAMonthsReportAndItsViewFitOneScreen(t *testing.T) {
	var months, over int
	for seed := range int64(4) {
		var s games.State = deal(seed)
		for player := follower(true, new(int)); !s.Result().Over; {
			outcome, err := gametest.Answer(s, player(s))
			if err != nil {
				t.Fatal(err)
			}
			if s = outcome.Next; outcome.Redraw && !s.Result().Over {
				if len(outcome.Blocks) > 0 && console.Rows(console.WideRoom, outcome.Blocks[0]) == 0 {
					outcome.Blocks = outcome.Blocks[1:] // a picture, seen before a pause
				}
				if months++; rowsAt(render.Wide, outcome.Blocks...)+1+rowsAt(render.Wide, s.View()...)+1 > 24 {
					over++
				}
			}
		}
	}
	if over > 0 {
		t.Errorf("%d of %d screens scroll at 80 columns", over, months)
	}
}

func TestEverySceneFitsAndCanBeAnswered(t *testing.T) {
	start, seen := midGame(t, 18), map[string]bool{}
	if len(people.Scenes()) < 60 {
		t.Errorf("there are only %d scenes", len(people.Scenes()))
	}
	for _, scene := range people.Scenes() {
		if seen[scene.ID] || scene.After != "" && !seen[scene.After] {
			t.Errorf("%s is repeated, or follows no scene", scene.ID)
		}
		seen[scene.ID] = true
		s := start.clone()
		s.People.Open = scene.ID
		if rows := rowsAt(render.Narrow, append(s.View(), answer.Question(s.Prompt()))...); rows > 24 {
			t.Errorf("%s takes %d rows at 40 columns", scene.ID, rows)
		}
		for _, choice := range s.choices() {
			if _, err := Game().Load(format, []byte(saved(t, gametest.Play(t, s, choice.Label)))); err != nil {
				t.Errorf("%s, %s: %v", scene.ID, choice.Label, err)
			}
		}
		s.Colony.Cash, s.Colony.Debt = 0, 9_000_000
		if err := s.People.Check(s.governor(), s.silence()); err != nil {
			t.Errorf("%s: a ruined colony cannot even be silent: %v", scene.ID, err)
		}
	}
}

func TestAnAnswerComesBack(t *testing.T) {
	var sequels int
	for seed := range int64(20) {
		s := midGame(t, 9)
		s.People = people.Memory{Met: []people.Meeting{{Scene: "shed", Given: 1}}}
		switch s.People.Call(s.governor(), games.SeedOf(seed).Dice(0, "people")); {
		case s.People.Open == "boxes":
			sequels++
		case s.People.Scene().After != "":
			t.Errorf("%s followed an answer that was never given", s.People.Open)
		}
	}
	if sequels < 4 {
		t.Errorf("the sequel came %d times in 20", sequels)
	}
}

func TestFriendsAndEnemiesChangeTheRules(t *testing.T) {
	for regard, want := range map[int64]string{-2: "6% a month", 1: "4% a month", 2: "2% a month"} {
		s := midGame(t, 9)
		s.People.Regard[people.Ledyard] = regard
		loaded, err := Game().Load(format, []byte(saved(t, s)))
		if err != nil || !strings.Contains(shownBy(loaded, "ledger"), want) {
			t.Errorf("at regard %d, want %s; %v", regard, want, err)
		}
	}
}

func TestEveryCharterFitsAndItsAimPaysOnce(t *testing.T) {
	for _, signed := range charter.All() {
		s, paid := deal(1), 0
		p := reader().with(func(p *plan) { p.charter = signed })
		for month := range int64(24) {
			if p.until(s, month+2); s.Colony.Closed[rules.Windfalls] >= signed.Goal.Pays {
				paid++
			}
			if rows := rowsAt(render.Narrow, s.View()...); rows > console.ViewRows {
				t.Errorf("%s, month %d: %d rows at 40 columns", signed.ID, month, rows)
			}
		}
		if s.GoalMet != (paid == 1) || paid > 1 {
			t.Errorf("%s: met is %v, and it paid %d times", signed.ID, s.GoalMet, paid)
		}
	}
}

func TestOrdersAsPeopleTypeThem(t *testing.T) {
	s := midGame(t, 18)
	for same, lines := range map[string][]string{
		"raid vega 3":  {"Raid 3 Vega", "raid vega combine with 3 ships", "attack v 3", "rai combine 3"},
		"raid tench 2": {"raid old tench 2"},
		"claim 9000":   {"claim 9k", "bid $9,000", "cl 9k for the moon", "claim " + s.Sector.Lots[0].Name + " 9k"},
		"escort 2":     {"esc 2", "guard with 2 ships"},
		"end now":      {"e now"},
	} {
		for _, line := range lines {
			if saved(t, gametest.Play(t, s, line)) != saved(t, gametest.Play(t, s, same)) {
				t.Errorf("%q is not %q", line, same)
			}
		}
	}
	for line, want := range map[string]string{
		"ra": "Rations are", "raid": "Say whom", "raid vgea 2": "Did you mean vega", "raid vega 99": "Give a number from 0",
		"claim 1": "The least bid", "claim 9m": "you can bid", "claim 5 6": "two amounts", "ark iron": "has not asked for Iron",
		"claim " + s.Sector.Lots[1].Name + " 9k": "not sold until month 19",
	} {
		if got := shownBy(s, line); !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	if shownBy(s, "p") != shownBy(s, "prepare") {
		t.Error("p no longer means prepare")
	}
	if got := shownBy(deal(1), "raid vega 2"); !strings.Contains(got, "month 5") {
		t.Errorf("an early raid got %q", got)
	}
}

func TestABidCanBeWithdrawnAtNoCost(t *testing.T) {
	s := midGame(t, 18)
	s.Colony.Cash = 50_000
	if after := gametest.Play(t, s, "claim 9k", "claim 7k", "claim 0").(*state); after.Colony.Cash != 50_000 || after.Venture().Worth() != s.Venture().Worth() {
		t.Errorf("got $%d in cash", after.Colony.Cash)
	}
}

func TestNoScreenOrFactShowsASecret(t *testing.T) {
	s := midGame(t, 18)
	s.People.Regard[people.Finch] = 0
	other := s.clone()
	for i := range other.Sector.Lots {
		other.Sector.Lots[i].Yield++
	}
	for seat := 1; seat < len(other.Sector.Seats); seat++ {
		sealed := &other.Sector.Seats[seat].Sealed
		sealed.Escort, sealed.Target, sealed.Raiders, sealed.Bid, sealed.Cargo[0] = (sealed.Escort+1)%3, me, 1, sealed.Bid+5000, sealed.Cargo[0]+1
	}
	all := func(s *state) string {
		data, _ := json.Marshal([]any{s.Facts(), s.Taps()})
		text := string(data) + gametest.Text(s.View()...)
		for _, line := range []string{"reach", "rivals", "rivals tench", "claim", "claim 9k", "ark", "raid vega 2", "pact vega"} {
			text += shownBy(s, line)
		}
		return text
	}
	if all(s) != all(other) {
		t.Errorf("a secret shows:\n%s\n%s", all(s), all(other))
	}
}

func TestTheBankLendsAndCollectsUnasked(t *testing.T) {
	s := midGame(t, 18)
	s.Colony.Cash, s.Colony.Debt = 1000, 0
	if got := gametest.Play(t, s, "build fabricator", "yes").(*state).Colony; got.Debt != 4000 || got.Cash != 0 {
		t.Errorf("got $%d of debt and $%d, want $4,000 and none", got.Debt, got.Cash)
	}
	s.Colony.Cash, s.Colony.Debt = 90_000, 4000
	if got := gametest.Play(t, s, "end now").(*state).Colony; got.Debt != 0 || got.Closed[rules.Interest] != 0 {
		t.Errorf("got $%d of debt and $%d of interest, want none", got.Debt, got.Closed[rules.Interest])
	}
}

func TestASaveStaysUnder16KiB(t *testing.T) {
	if size := len(saved(t, midGame(t, 23))); size >= 16<<10 {
		t.Errorf("a late save takes %d bytes", size)
	}
}

func TestAFormat1SaveStillLoads(t *testing.T) {
	const file = "testdata/format-1.json"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Game().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	if month := gametest.Play(t, s, "end now").(*state).Colony.Month; month != 20 {
		t.Errorf("got month %d, want 20", month)
	}
	for _, damage := range [][2]string{{`"turn":19`, `"turn":18`}, {`"chandler"`, `"pirate"`}, {`"ships":`, `"ships":9`}, {`"scene":"`, `"scene":"x`}, {`"offer":`, `"bid":77,"offer":`}} {
		if _, err := Game().Load(1, []byte(strings.Replace(string(data), damage[0], damage[1], 1))); err == nil {
			t.Errorf("a save with %s was loaded", damage[1])
		}
	}
}

func FuzzSave(f *testing.F) {
	f.Add([]byte(saved(f, midGame(f, 18))), "raid vega 2")
	gametest.Fuzz(f, Game())
}

// BenchmarkMonth ends month 18, rivals, caller and report included. Marshalling the state is the baseline.
func BenchmarkMonth(b *testing.B) {
	s := gametest.Play(b, midGame(b, 18), "goal 15 robots", "claim 9k", "raid vega 2")
	b.Run("end", func(b *testing.B) {
		for b.Loop() {
			if outcome, err := s.Apply(games.Move{Text: "end now"}); err != nil || !outcome.Redraw {
				b.Fatal(err)
			}
		}
	})
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			s.View()
		}
	})
	b.Run("marshal month 23", func(b *testing.B) {
		late := midGame(b, 23)
		var data []byte
		for b.Loop() {
			data, _ = late.Marshal()
		}
		b.ReportMetric(float64(len(data)), "bytes/save")
	})
}
