package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/render"
)

const (
	screenRows   = 24
	coverRows    = 14
	taglineWidth = 38
	randomGames  = 12
	tappedGames  = 2
	// closeLook is how many moves of a game are checked one by one; after that, every closeLook-th is.
	closeLook = 60
	// sharedMoves is how long a shared game is played, as it need not end.
	sharedMoves = 300
)

var junk = []string{
	"", "zzz", "-1", "0.5", "99999999999999999999", "9223372036854775807", "-9223372036854775808",
	"\x1b[2J", "\xff\xfe", "%s%d{danger:", "1,00", strings.Repeat("9", answer.MostLine), "buy -1", "sell 999999999999999999 all",
}

// Run is the suite that every game must pass: seeded random play ends, accepts all
// that its prompts, taps and links offer, is the same when saved and loaded at every prompt, is not
// changed by junk or by being looked at, and fits every screen.
func Run(t *testing.T, game games.Game) {
	t.Helper()
	t.Run("info", func(t *testing.T) { checkInfo(t, game) })
	t.Run("random play", func(t *testing.T) {
		for seed := range int64(randomGames) {
			Check(t, game, seed, Random(uint64(seed)))
		}
	})
	t.Run("play by tapping", func(t *testing.T) {
		for seed := range int64(tappedGames) {
			Check(t, game, seed, tapping(uint64(seed)))
		}
	})
}

func checkInfo(t *testing.T, game games.Game) {
	info := game.Info()
	if !regexp.MustCompile(`^[a-z][a-z0-9-]+$`).MatchString(info.ID) {
		t.Errorf("the id %q is not lower-case letters, digits and dashes", info.ID)
	}
	if info.Name == "" || info.Credits == "" || len(info.Cover) == 0 || len(info.Help) == 0 || len(info.Titles) == 0 ||
		info.Scoring.Label == "" || info.Format < 1 || info.Rules < 1 {
		t.Error("Info needs a name, credits, a cover, help, titles, a score label and both versions")
	}
	if info.Tagline == "" || len(info.Tagline) > taglineWidth {
		t.Errorf("the tagline has %d characters, want 1 to %d", len(info.Tagline), taglineWidth)
	}
	for i := 1; i < len(info.Titles); i++ {
		if games.TitleFor(info.Titles, info.Scoring, info.Titles[i].Score) != info.Titles[i].Name {
			t.Errorf("the titles are not best first: nobody can earn %q", info.Titles[i].Name)
		}
	}
	checkFit(t, "the cover", info.Cover, coverRows)
	checkFit(t, "the help", info.Help, 0)
	for _, data := range []string{"", "null", "{}", "[]", `{"no such field":1}`} {
		if _, err := game.Load(info.Format, []byte(data)); err == nil {
			t.Errorf("Load accepted %q", data)
		}
	}
	state, _ := deal(t, game, 0)
	if _, err := game.Load(info.Format+1, snapshot(t, state)); err == nil {
		t.Error("Load accepted a format from the future")
	}
}

// deal starts a game; a shared one comes with a world of its own.
func deal(t testing.TB, game games.Game, seed int64) (games.State, *games.World) {
	t.Helper()
	shared, ok := game.(games.SharedGame)
	if !ok {
		return game.New(games.Setup{Seed: games.SeedOf(seed), Newcomer: seed%2 == 1}), nil
	}
	world := NewWorld(time.Date(2030, time.March, 1, 9, 0, 0, 0, time.UTC), games.SeedOf(seed))
	outcome, err := shared.Join(nil, world)
	if err != nil {
		t.Fatalf("join: %v", err)
	}
	return outcome.Next, world
}

// Check holds one game to the standard of [Run], for a player who gets further than a
// random one. It plays two copies in step, one of them saved and loaded at every prompt.
func Check(t *testing.T, game games.Game, seed int64, player Player) {
	t.Helper()
	state, world := deal(t, game, seed)
	twin, twinWorld := deal(t, game, seed)
	checkTaps(t, games.Outcome{Next: state}, world)
	for move := 0; ; move++ {
		saved := snapshot(t, state)
		if other := snapshot(t, twin); !bytes.Equal(saved, other) {
			t.Fatalf("seed %d, move %d: the saved and loaded game differs:\n%s\n%s", seed, move, saved, other)
		}
		twin = load(t, game, saved)
		closely := move < closeLook || move%closeLook == 0 || state.Result().Over
		if closely {
			checkState(t, state, twin, world, games.SeedOf(seed))
		}
		if state.Result().Over || (world != nil && move == sharedMoves) {
			return
		}
		if move == mostMoves {
			t.Fatalf("seed %d: not over after %d moves", seed, move)
		}
		typed := player(state)
		if typed == Stop {
			return
		}
		outcome, err := AnswerIn(world, state, typed)
		twinOutcome, twinErr := AnswerIn(twinWorld, twin, typed)
		if _, refused := errors.AsType[*games.Refusal](err); refused && twinErr != nil && world != nil {
			err, twinErr = nil, nil // the world may have moved since the prompt was made
		}
		if err := errors.Join(err, twinErr); err != nil {
			t.Fatalf("seed %d, move %d: %q at the %s prompt: %v", seed, move, typed, state.Prompt().ID, err)
		}
		if after := snapshot(t, state); !bytes.Equal(saved, after) {
			t.Fatalf("seed %d, move %d: %q changed the state it was applied to:\n%s\n%s", seed, move, typed, saved, after)
		}
		if closely {
			checkFit(t, "the outcome of "+typed, outcome.Blocks, 0)
			checkSame(t, "outcome", Text(outcome.Blocks...), Text(twinOutcome.Blocks...))
			checkTaps(t, outcome, world)
		}
		checkResult(t, game.Info(), state.Result(), outcome.Next.Result())
		if state, twin = outcome.Next, twinOutcome.Next; world != nil {
			world.Now = world.Now.Add(time.Hour)
			twinWorld.Now = world.Now
		}
	}
}

func checkState(t *testing.T, state, loaded games.State, world *games.World, seed games.Seed) {
	t.Helper()
	screen := state.View()
	checkSame(t, "view", Text(screen...), Text(loaded.View()...))
	checkSame(t, "result", state.Result(), loaded.Result())
	secret, _ := seed.MarshalText()
	facts, err := json.Marshal(state.Facts())
	if err != nil || facts[0] != '{' || bytes.Contains(facts, []byte(`"seed"`)) || bytes.Contains(facts, secret) {
		t.Fatalf("the facts are not a JSON object without the seed: %s, %v", facts, err)
	}
	loadedFacts, _ := json.Marshal(loaded.Facts())
	checkSame(t, "set of facts", string(facts), string(loadedFacts))
	if !state.Result().Over {
		prompt := state.Prompt()
		checkSame(t, "prompt", fmt.Sprintf("%+v", prompt), fmt.Sprintf("%+v", loaded.Prompt()))
		screen = append(screen, answer.Question(prompt))
		checkPrompt(t, state, prompt, world)
	}
	checkFit(t, "the view", screen, screenRows)
}

func checkSame[T comparable](t *testing.T, what string, played, loaded T) {
	t.Helper()
	if played != loaded {
		t.Fatalf("the %s differs after loading:\n%+v\n%+v", what, played, loaded)
	}
}

func checkPrompt(t *testing.T, state games.State, prompt games.Prompt, world *games.World) {
	t.Helper()
	if prompt.ID == "" || prompt.Text == "" || prompt.Help == "" || prompt.Min > prompt.Max {
		t.Fatalf("a prompt needs an id, a text, help and bounds in order: %+v", prompt)
	}
	if world != nil {
		return // an accepted answer would change the world
	}
	for _, typed := range offeredBy(prompt) {
		if _, err := Answer(state, typed); err != nil {
			t.Fatalf("the %s prompt offers %q but refuses it: %v", prompt.ID, typed, err)
		}
	}
	for _, typed := range junk {
		_, err := Answer(state, typed)
		if _, refused := errors.AsType[*games.Refusal](err); err != nil && !refused {
			t.Fatalf("%q at the %s prompt gave an error that is no refusal: %v", typed, prompt.ID, err)
		}
	}
}

// offeredBy gives answers that a prompt promises to accept.
func offeredBy(prompt games.Prompt) []string {
	offered := listed(prompt)
	if prompt.Kind == games.KindNumber {
		offered = []string{"min", "max"}
	}
	if prompt.Default != "" {
		offered = append(offered, "")
	}
	return offered
}

func checkResult(t *testing.T, info games.Info, before, after games.Result) {
	t.Helper()
	if before.Over = after.Over; before.Scored && before != after {
		t.Fatalf("a score changed after it was earned: %+v, then %+v", before, after)
	}
	if want := games.TitleFor(info.Titles, info.Scoring, after.Score); after.Scored && after.Title != want {
		t.Fatalf("a score of %d has the title %q, want %q", after.Score, after.Title, want)
	}
}

// checkFit looks at blocks on each screen. A height of 0 allows any.
func checkFit(t *testing.T, what string, blocks []ansi.Block, height int) {
	t.Helper()
	for _, screen := range []render.Screen{
		{Charset: render.UTF8, Colour: true, Width: render.Wide},
		{Charset: render.CP437, Colour: true, Width: render.Narrow},
		{Charset: render.ASCII, Width: render.Wide},
		{Charset: render.PETSCII, Colour: true, Width: render.Narrow},
	} {
		rows := screen.Layout(blocks...)
		if height > 0 && len(rows) > height {
			t.Fatalf("%s takes %d rows at %d columns, and %d fit:\n%s", what, len(rows), screen.Width, height, screen.Text(blocks...))
		}
		for _, row := range rows {
			if row.Width() > screen.Room() || strings.Contains(row.String(), "%!") {
				t.Fatalf("%s has a row that is garbled or too wide for %d columns: %q", what, screen.Width, row.String())
			}
		}
	}
}

func snapshot(t testing.TB, state games.State) []byte {
	t.Helper()
	data, err := state.Marshal()
	if err != nil || !json.Valid(data) {
		t.Fatalf("Marshal gave %q, %v", data, err)
	}
	return data
}

func load(t testing.TB, game games.Game, data []byte) games.State {
	t.Helper()
	state, err := game.Load(game.Info().Format, data)
	if err != nil {
		t.Fatalf("Load refuses what Marshal wrote: %v\n%s", err, data)
	}
	return state
}
