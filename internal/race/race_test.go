package race

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/gametest"
	"porthole/internal/answer"
	"porthole/internal/render"
)

var longNames = []string{
	"guest-00000000000001", "guest-00000000000002", strings.Repeat("Old Salt ", 6) + "Senior@" + strings.Repeat("t", 29),
	"Old Salt@tidewater", strings.Repeat("鄭", 20) + "@harbour", "you",
}

func marshal(t *testing.T, value interface{ Marshal() ([]byte, error) }) []byte {
	t.Helper()
	data, err := value.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func object(t *testing.T, facts any) (fields map[string]json.RawMessage) {
	t.Helper()
	data, err := json.Marshal(facts)
	if err := errors.Join(err, json.Unmarshal(data, &fields)); err != nil {
		t.Fatal(err)
	}
	return fields
}

func TestEverySoloGameCanBeRaced(t *testing.T) {
	for _, game := range catalogue.All() {
		raced, ok := New(game)
		if _, shared := game.(games.SharedGame); ok == shared {
			t.Errorf("%s: raced %t, shared %t", game.Info().ID, ok, shared)
		} else if ok {
			t.Run(game.Info().ID, func(t *testing.T) { checkRace(t, raced) })
		}
	}
}

// checkRace plays each seat beside a solo game of the same seed, saving and loading the table as it goes.
func checkRace(t *testing.T, game games.TableGame) {
	const (
		mostMoves = 400 // for each seat, before the deadline
		saveEvery = 10
	)
	seed := games.SeedOf(7)
	at := game.Deal(games.TableSetup{Seed: seed, Names: longNames})
	solos, players := make([]games.State, len(longNames)), make([]gametest.Player, len(longNames))
	for seat := range solos {
		solos[seat], players[seat] = game.New(games.Setup{Seed: seed}), gametest.Random(uint64(seat))
	}
	for move := 0; move < mostMoves && !at.Over(); move++ {
		for seat, solo := range solos {
			if result := solo.Result(); at.Awaits(seat) == (result.Over || result.Scored) {
				t.Fatalf("seat %d: awaited %t with the result %+v", seat, at.Awaits(seat), result)
			} else if !at.Awaits(seat) {
				continue
			}
			typed := players[seat](solo)
			want, err := gametest.Answer(solo, typed)
			parsed, _, parseErr := answer.Parse(at.Prompt(seat), typed)
			got, applyErr := at.Apply(seat, parsed)
			if err := errors.Join(err, parseErr, applyErr); err != nil {
				t.Fatalf("seat %d, %q: %v", seat, typed, err)
			}
			if want.Next.Result().Over {
				want.Blocks = append(want.Blocks, want.Next.View()...)
			}
			if gametest.Text(got.Blocks...) != gametest.Text(want.Blocks...) || (want.Redraw && !got.Redraw) {
				t.Fatalf("seat %d, %q: got\n%swant\n%s", seat, typed, gametest.Text(got.Blocks...), gametest.Text(want.Blocks...))
			}
			if solos[seat] = want.Next; got.Next != nil {
				at = got.Next
			}
		}
		if move%saveEvery == 0 {
			at = reload(t, game, at)
			checkSights(t, at, solos)
		}
	}
	at = reload(t, game, at.Deadline())
	if checkSights(t, at, solos); !at.Over() || at.Round() != 2 || at.Reveal(0) == nil {
		t.Errorf("after the deadline: over %t, round %d, reveal %v", at.Over(), at.Round(), at.Reveal(0))
	}
}

func reload(t *testing.T, game games.TableGame, at games.Table) games.Table {
	t.Helper()
	saved := marshal(t, at)
	loaded, err := game.LoadTable(game.Info().Format, saved, longNames)
	if err != nil || !bytes.Equal(saved, marshal(t, loaded)) || bytes.Contains(saved, []byte("Old Salt@")) {
		t.Fatalf("the snapshot holds a name, or does not load as it was: %v\n%s", err, saved)
	}
	return loaded
}

func checkSights(t *testing.T, at games.Table, solos []games.State) {
	t.Helper()
	for seat := games.Onlooker; seat < len(solos); seat++ {
		facts, want := object(t, at.Facts(seat)), map[string]json.RawMessage{}
		if seat != games.Onlooker {
			want = object(t, solos[seat].Facts())
		}
		if want["racers"] != nil || want["table"] != nil {
			t.Fatal("the game has a fact whose name a race needs")
		}
		if delete(facts, "racers"); !maps.EqualFunc(facts, want, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }) {
			t.Fatalf("seat %d has the facts %s, want %s", seat, facts, want)
		}
		view := gametest.Text(at.View(seat)...)
		if at.Awaits(seat) {
			if want := gametest.Text(solos[seat].View()...); view != want {
				t.Fatalf("seat %d sees\n%swant\n%s", seat, view, want)
			}
			continue
		}
		for _, width := range []int{render.Wide, render.Narrow} {
			screen := render.Screen{Charset: render.UTF8, Width: width}
			rows := screen.Layout(at.View(seat)...)
			if !strings.HasPrefix(view, "══ The race") || len(rows) > 21 || slices.ContainsFunc(rows, func(row render.Row) bool { return row.Width() > screen.Room() }) {
				t.Fatalf("seat %d should see standings that fit:\n%s", seat, screen.Text(at.View(seat)...))
			}
		}
	}
}

// toy ends as it is told to: "score 5 1" with a tie-break of 1, "lose", or "step" to go on. "peek" only looks.
type toy struct {
	Lower bool
	Ended games.Result
}

func (g toy) Info() games.Info {
	return games.Info{Format: 3, Scoring: games.Scoring{Label: "Days", LowerIsBetter: g.Lower, Unit: "day", Units: "days"}}
}
func (g toy) New(games.Setup) games.State { return g }
func (g toy) Load(format int, data []byte) (games.State, error) {
	err := games.Decode(format, 3, data, &g)
	return g, err
}
func (toy) Prompt() games.Prompt       { return games.Prompt{Kind: games.KindCommand} }
func (toy) View() []ansi.Block         { return []ansi.Block{ansi.Say("The deal.")} }
func (toy) Facts() any                 { return map[string]int64{"large": 1<<62 + 1} }
func (g toy) Result() games.Result     { return g.Ended }
func (g toy) Marshal() ([]byte, error) { return json.Marshal(g) }

func (g toy) Apply(move games.Move) (games.Outcome, error) {
	switch move.Text {
	case "peek":
		return games.Outcome{Blocks: g.View()}, nil
	case "lose":
		g.Ended = games.Result{Over: true, Score: 99}
	case "step":
	default:
		g.Ended = games.Result{Scored: true, Title: "Trader"}
		if _, err := fmt.Sscanf(move.Text, "score %d %d", &g.Ended.Score, &g.Ended.TieBreak); err != nil {
			return games.Outcome{}, games.Refuse("No.")
		}
	}
	return games.Outcome{Next: g}, nil
}

func run(t *testing.T, game toy, names []string, lines ...string) games.Table {
	t.Helper()
	raced, _ := New(game)
	at := raced.Deal(games.TableSetup{Names: names})
	for seat, line := range lines {
		before := marshal(t, at)
		outcome, err := at.Apply(seat, games.Move{Text: line})
		if err != nil || !bytes.Equal(before, marshal(t, at)) {
			t.Fatalf("%q failed, or changed the table in place: %v", line, err)
		}
		at = outcome.Next
	}
	return at
}

var friends = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo"}

func TestScoresLeadInTheGamesOwnOrder(t *testing.T) {
	for lower, want := range map[bool]string{
		true:  "1 Flo 1, 2 Ed 40, 3 Cy 40, 3 Di 40, 5 Ann 0, 5 Bob 0",
		false: "1 Ed 40, 2 Cy 40, 2 Di 40, 4 Flo 1, 5 Ann 0, 5 Bob 0",
	} {
		var got []string
		for _, s := range run(t, toy{Lower: lower}, friends, "lose", "step", "score 40 1", "score 40 1", "score 40 2", "score 1 0").Standings() {
			got = append(got, fmt.Sprint(s.Place, " ", s.Name, " ", s.Score))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("lower is better %t: got %q, want %q", lower, got, want)
		}
	}
}

func TestTheLineAndTheViewGiveProgress(t *testing.T) {
	at := run(t, toy{Lower: true}, longNames, "lose", "step", "score 40 0", "score 1 0")
	const want = "Old Salt@t 1 day, Old Salt O 40 days, guest-00#1 out, You move 2, 鄭鄭鄭鄭鄭 move 1, you#6 move 1"
	if got := Line(at, 1).String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if Line(nil, 0) != nil || Scored(nil, 0) || Scored(at, 0) || Scored(at, games.Onlooker) || !Scored(at, 2) {
		t.Error("only a seat of a race that earned a score has one")
	}
	gametest.Golden(t, "race", slices.Concat(at.View(games.Onlooker), at.Deadline().Reveal(1), at.Deadline().View(1))...)
	const wantFacts = `{"large":4611686018427387905,"racers":[{"name":"Ann","moves":1,"finished":true,"score":5,"title":"Trader"},` +
		`{"name":"Bob","moves":0,"finished":false,"score":null,"title":""}]}`
	if got, _ := json.Marshal(run(t, toy{}, friends[:2], "score 5 0").Facts(1)); string(got) != wantFacts {
		t.Errorf("got the facts %s, want %s", got, wantFacts)
	}
}

func TestTheRevealNamesTheWinners(t *testing.T) {
	for want, at := range map[string]games.Table{
		"You win the race, with 5 days.":                     run(t, toy{}, friends[:2], "score 5 0", "lose"),
		"Bob wins the race, with 6 days.":                    run(t, toy{}, friends[:2], "score 5 0", "score 6 0"),
		"You, Bob and Cy share the race, with 5 days.":       run(t, toy{}, friends[:3], "score 5 0", "score 5 0", "score 5 0"),
		"Time is up. Nobody earned a score, so nobody wins.": run(t, toy{}, friends[:2], "lose").Deadline(),
		"": run(t, toy{}, friends[:2], "score 5 0"),
	} {
		if got := strings.TrimSpace(gametest.Text(at.Reveal(0)...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLooksAndRefusalsAreNoMoves(t *testing.T) {
	at := run(t, toy{}, friends[:2], "score 5 0")
	if outcome, err := at.Apply(1, games.Move{Text: "peek"}); err != nil || outcome.Next != nil || len(outcome.Blocks) != 1 {
		t.Errorf("a look gave %+v, %v", outcome, err)
	}
	for _, tt := range []struct {
		at          games.Table
		seat        int
		typed, want string
	}{
		{at, 1, "zzz", "No."},
		{at, 0, "step", "You have finished"},
		{at.Deadline(), 1, "step", "The race is over"},
		{at, games.Onlooker, "step", "nobody has that seat"},
	} {
		if _, err := tt.at.Apply(tt.seat, games.Move{Text: tt.typed}); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("seat %d, %q: got %v, want %q", tt.seat, tt.typed, err, tt.want)
		}
	}
}

func TestADamagedSnapshotIsRefused(t *testing.T) {
	raced, _ := New(toy{})
	good := string(marshal(t, run(t, toy{}, friends[:1])))
	for _, tt := range []struct {
		name, data    string
		format, seats int
	}{
		{"nothing", "{}", 3, 0},
		{"a later version", strings.Replace(good, `"version":1`, `"version":2`, 1), 3, 1},
		{"a later format of the game", good, 4, 1},
		{"too many names", good, 3, 2},
		{"moves below zero", strings.Replace(good, `"moves":0`, `"moves":-1`, 1), 3, 1},
	} {
		if _, err := raced.LoadTable(tt.format, []byte(tt.data), friends[:tt.seats]); err == nil {
			t.Errorf("%s: it loaded", tt.name)
		}
	}
}
