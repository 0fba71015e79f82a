package chinasea

import (
	"slices"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games/gametest"
)

func TestNotebookKeepsLowHighAndLast(t *testing.T) {
	notebook := make(Notebook, 3)
	for _, price := range []int64{20, 1500, 10, 30} {
		notebook[0].Record([Goods]int64{price, 1, 1, 1})
	}
	notebook[2].Record([Goods]int64{5, 1, 1, 1})
	if got := notebook.Facts(); got[0][0] != (Entry{Low: 10, High: 1500, Last: 30}) || len(got[1]) != 0 {
		t.Errorf("the facts are %v", got)
	}
	if got := notebook.Range(0).String(); got != "5-1,500" {
		t.Errorf("the range is %q, want 5-1,500", got)
	}
	shown := gametest.Text(notebook.Blocks([]string{"First", "Unseen", "Third"}, [Goods]string{"A", "B", "C", "D"})...)
	if strings.Contains(shown, "Unseen") || strings.Count(shown, "Third") != Goods {
		t.Errorf("want only the ports visited, once for each good:\n%s", shown)
	}
}

func TestShipsGoDownAndAreRelieved(t *testing.T) {
	sinking := Fleet{Sails: 'R', Ships: [Places]Ship{Afloat, Burning, Sinking, Relieved}}.Block().(ansi.Fit).Wide[0].(ansi.Animation)
	var frames []ansi.Block
	for number := range sinking.Frames {
		frames = append(frames, sinking.Frame(number))
	}
	gametest.Golden(t, "taipan-sinking", frames...)
	after := Fleet{Sails: 'R', Ships: [Places]Ship{Afloat, Burning, Empty, Afloat}}.Block().(ansi.Fit).Wide[0].(ansi.Animation)
	if got, want := sinking.Frame(sinking.Frames-1).Pixels, after.Frame(0).Pixels; after.Frames != 1 || !slices.Equal(got, want) {
		t.Errorf("the last frame is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestPictures(t *testing.T) {
	gametest.Golden(t, "taipan-pictures", append(slices.Concat(HongKong, Shanghai, Nagasaki, Saigon, Manila, Singapore, Batavia), Wreck, Veranda, Shutters)...)
}
