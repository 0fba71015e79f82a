package games_test

import (
	"testing"

	"porthole/games"
)

func TestAScoreEarnsTheBestTitleThatItReaches(t *testing.T) {
	for _, tt := range []struct {
		lowerIsBetter bool
		gold, silver  int64
		want          map[int64]string
	}{
		{false, 100, 50, map[int64]string{101: "Gold", 100: "Gold", 99: "Silver", 50: "Silver", 49: "", -1: ""}},
		{true, 50, 100, map[int64]string{49: "Gold", 50: "Gold", 51: "Silver", 100: "Silver", 101: ""}},
	} {
		titles := []games.Title{{Name: "Gold", Score: tt.gold}, {Name: "Silver", Score: tt.silver}}
		for score, want := range tt.want {
			if got := games.TitleFor(titles, games.Scoring{LowerIsBetter: tt.lowerIsBetter}, score); got != want {
				t.Errorf("%d among %v: got %q, want %q", score, titles, got, want)
			}
		}
	}
}

func TestDecodeLosesNothing(t *testing.T) {
	var saved struct{ Cash int64 }
	if err := games.Decode(1, 1, []byte(`{"cash":9007199254740993}`+"\n"), &saved); err != nil || saved.Cash != 1<<53+1 {
		t.Errorf("got %d, %v; want every digit", saved.Cash, err)
	}
	if games.Decode(2, 1, []byte(`{}`), &saved) == nil {
		t.Error("another format was read")
	}
	for _, data := range []string{``, `{"cash":1`, `{"debt":1}`, `{"cash":1.5}`, `{"cash":1}{"cash":2}`, `{"cash":1}}`} {
		if games.Decode(1, 1, []byte(data), &saved) == nil {
			t.Errorf("%q was read", data)
		}
	}
}

func TestWithinIncludesBothBounds(t *testing.T) {
	if !games.Within(1, 3, 1, 2, 3) || games.Within(1, 3, 2, 0) || games.Within(1, 3, 2, 4) {
		t.Error("1 to 3 should hold 1, 2 and 3, and neither 0 nor 4")
	}
}
