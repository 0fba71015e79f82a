package chinasea

import (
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

func TestPictures(t *testing.T) {
	gametest.Golden(t, "taipan-ports", HongKong(), Shanghai(), Nagasaki(), Saigon(), Manila(), Singapore(), Batavia())
}

func TestFaces(t *testing.T) { gametest.Golden(t, "taipan-faces", Wu(), LiYuen(), McHenry()) }

func TestABroadside(t *testing.T) {
	fleet := Fleet{Firing: true, Damage: 30, Ships: [Places]Ship{Afloat, Burning, Sinking, Relieved, Burning, Afloat, Afloat, Sinking, Afloat, Afloat}}
	broadside := fleet.Block().(ansi.Fit).Wide[0].(ansi.Animation)
	var frames []ansi.Block
	for number := range broadside.Frames {
		frames = append(frames, broadside.Frame(number))
	}
	fleet.LiYuen, fleet.Damage = true, 70
	few := Fleet{Day: 4, Ships: [Places]Ship{Afloat, Afloat, Afloat}}
	gametest.Golden(t, "taipan-sinking", append(frames, fleet.Block(), few.Block())...)
}

func TestDisasters(t *testing.T) {
	gametest.Golden(t, "taipan-disasters", Storm(), Theft(), Seizure(), Mugging(), Wreck(), Shutters())
}

func TestCeremonies(t *testing.T) {
	gametest.Golden(t, "taipan-ceremonies", Goddess(), Regatta(), Mansion(), CountingHouse(), Galley(), Veranda())
}

func TestTheChart(t *testing.T) {
	ports := []string{"Hong Kong", "Shanghai", "Nagasaki", "Saigon", "Manila", "Singapore", "Batavia"}
	gametest.Golden(t, "taipan-chart", append(Chart(ports, 0), Chart(ports, 5)...)...)
}
