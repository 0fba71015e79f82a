package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// Stop is what a [Player] types to leave a game unfinished.
const Stop = "quit"

// Text gives blocks as a person reads them at 80 columns, without colour.
func Text(blocks ...ansi.Block) string {
	return render.Screen{Charset: render.UTF8, Width: render.Wide}.Text(blocks...)
}

// Transcript plays from a state until the game is over or the player types [Stop],
// compares all that was shown with testdata/NAME.txt, and returns the last state.
// With PORTHOLE_UPDATE=1 it writes that file instead.
func Transcript(t *testing.T, name string, state games.State, player Player) games.State {
	t.Helper()
	shown := state.View()
	for move := 0; !state.Result().Over; move++ {
		typed := player(state)
		if typed == Stop || move == mostMoves {
			break
		}
		shown = append(shown, ansi.Say("%s %s", answer.Question(state.Prompt()), typed))
		outcome, err := Answer(state, typed)
		if err != nil {
			shown = append(shown, ansi.In(ansi.Danger, err.Error()))
		}
		shown, state = append(shown, outcome.Blocks...), outcome.Next
		if outcome.Redraw || state.Result().Over {
			shown = append(append(shown, ansi.Gap{}), state.View()...)
		}
	}
	Golden(t, name, shown...)
	return state
}

// Golden compares blocks with testdata/NAME.txt, as [Transcript] does. With
// PORTHOLE_SCREENS set to a folder it also writes them there as ANSI art, at 80 and
// 40 columns, in colour and in plain ASCII, to be looked at.
func Golden(t *testing.T, name string, blocks ...ansi.Block) {
	t.Helper()
	if folder := os.Getenv("PORTHOLE_SCREENS"); folder != "" {
		for _, width := range []int{render.Wide, render.Narrow} {
			for _, screen := range []render.Screen{{Charset: render.CP437, Colour: true, Width: width}, {Width: width}} {
				write(t, filepath.Join(folder, fmt.Sprintf("%s-%s-%d.ans", name, screen.Charset, width)), screen.Bytes(blocks...))
			}
		}
	}
	path, got := filepath.Join("testdata", name+".txt"), Text(blocks...)
	if os.Getenv("PORTHOLE_UPDATE") != "" {
		write(t, path, []byte(got))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run the test with PORTHOLE_UPDATE=1 to write it", err)
	}
	gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(string(want)+"(the end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d differs; if that is meant, run the test with PORTHOLE_UPDATE=1\n got: %s\nwant: %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}
