package taipan

import (
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
	"porthole/games/internal/chinasea"
	"porthole/internal/answer"
	"porthole/internal/render"
)

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "taipan-cover", Classic().Info().Cover...)
	gametest.Golden(t, "taipan-help", Classic().Info().Help...)
	gametest.Golden(t, "taipan-routes-help", Routes().Info().Help...)
}

func TestFirstDays(t *testing.T) {
	first := Classic().New(games.Setup{Seed: games.SeedOf(3), Newcomer: true})
	gametest.Transcript(t, "taipan-first-days", first, gametest.Typing("rice", "max", "1", "shanghai", "6", "-all", "n", "c", "retire"))
}

func TestMillion(t *testing.T) {
	gametest.Transcript(t, "taipan-million", nearMillion(38), gametest.Typing("opium", "-100", "retire"))
}

func TestSunk(t *testing.T) {
	s := deal(2)
	s.Day, s.BoundFor, s.Pirates, s.Damage = 30, 4, 14, 88
	if end := gametest.Transcript(t, "taipan-sunk", s, func(games.State) string { return "fire" }); !end.(*state).sunk() {
		t.Error("the ship is still afloat")
	}
}

func TestHintComesOnlyWithinReachOfTheMillion(t *testing.T) {
	for short, want := range []bool{true, false} {
		s := nearMillion(30)
		s.Cash -= int64(short)
		if got := strings.Contains(gametest.Text(s.View()...), "you have your million"); got != want {
			t.Errorf("$%d short: hint %v, want %v", short, got, want)
		}
	}
}

// At 300 baud, 450 bytes take 15 seconds.
func TestPlainPortScreenIsShort(t *testing.T) {
	const limit = 450
	s := deal(1)
	s.Day, s.Cash, s.Damage, s.Cargo, s.Prices = 100, million-1, 99, [4]int64{25, 25, 25, 25}, [4]int64{60, 325, 1750, 9375}
	s.Notes[0] = chinasea.Page{{10, 60, 60}, {50, 325, 325}, {250, 1750, 1750}, {1250, 9375, 9375}}
	for _, s := range []games.State{s, Classic().New(games.Setup{Newcomer: true})} {
		for _, width := range []int{render.Wide, render.Narrow} {
			shown := render.Screen{Plain: true, Width: width}.Bytes(append(s.View(), answer.Question(s.Prompt()))...)
			if t.Logf("%d bytes at %d columns", len(shown), width); len(shown) >= limit {
				t.Errorf("want under %d bytes:\n%s", limit, shown)
			}
		}
	}
}
