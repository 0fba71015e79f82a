package kingdom

import (
	"bytes"
	"math"
	"os"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func FuzzSave(f *testing.F)           { gametest.Fuzz(f, Classic()) }
func FuzzRemasteredSave(f *testing.F) { gametest.Fuzz(f, Remastered()) }

func TestFormatOneLoadsForEver(t *testing.T) {
	for game, want := range map[games.Game]facts{
		Classic():    {Year: 5, Season: 3, People: 480, Food: 4200, Crop: 861, Villages: 3, Dyke: 5},
		Remastered(): {Year: 5, Season: 2, People: 480, Food: 4200, Villages: 4, Dyke: 160, Fields: 200},
	} {
		data, err := os.ReadFile("testdata/" + game.Info().ID + "-format-1.json")
		if err != nil {
			t.Fatal(err)
		}
		state, err := game.Load(1, data)
		if err != nil {
			t.Fatal(err)
		}
		if got := state.Facts(); got != want || !gametest.Finish(t, state, bot).Result().Scored {
			t.Errorf("got %+v, want %+v and a game that ends with a score", got, want)
		}
		if again, _ := state.Marshal(); !bytes.Equal(again, bytes.TrimSpace(data)) {
			t.Errorf("saved again as %s, want %s", again, data)
		}
	}
}

func TestLoadRefusesWhatNoGameCouldReach(t *testing.T) {
	for name, spoil := range map[string]func(*reign){
		"nobody left, yet no end":       func(r *reign) { r.People = 0 },
		"an empty store, yet no end":    func(r *reign) { r.Rice = 0 },
		"an end without its cause":      func(r *reign) { r.End = noFood },
		"resigning without a ritual":    func(r *reign) { r.End = resigned },
		"a ritual out of its time":      func(r *reign) { r.Phase, r.Honoured = askRitual, r.People },
		"planting in Winter":            func(r *reign) { r.Phase = askPlant },
		"a crop in Winter":              func(r *reign) { r.Crop = 5 },
		"a vast crop":                   func(r *reign) { r.Turn, r.Crop = 3, 1e300 },
		"more workers than people":      func(r *reign) { r.Turn, r.Phase, r.Orders = 2, askPlant, orders{Dyke: r.People, Fields: 1} },
		"a fourth village in a classic": func(r *reign) { r.Villages = 4 },
		"rice that would overflow":      func(r *reign) { r.Rice, r.MostRice = math.MaxInt64, math.MaxInt64 },
		"an unknown prompt":             func(r *reign) { r.Phase = "tea" },
	} {
		r := newReign(Classic(), 1)
		spoil(&r)
		data, err := r.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Classic().Load(saveFormat, data); err == nil {
			t.Errorf("%s: loaded %s", name, data)
		}
	}
}
