package business

import (
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func TestTappedMaterialsCanAllBeMadeUp(t *testing.T) {
	for seed := range byte(20) {
		now := gametest.Play(t, Classic().New(games.Setup{Seed: games.Seed{seed}}), "buy")
		for _, material := range []string{"wood", "brass"} {
			now = gametest.Play(t, now, material)
			taps := now.(state).Taps()
			now = gametest.Play(t, now, taps[slices.IndexFunc(taps, func(tap games.Tap) bool { return strings.Contains(tap.Label, "chests") })].Line)
		}
		now = gametest.Play(t, now, "q", "make", "chests")
		stock := now.(state).Materials
		if most := now.Prompt().Max; most == 0 || most != stock[0].Stock || most != stock[1].Stock {
			t.Errorf("seed %d: %d chests can be made of %d wood and %d brass", seed, most, stock[0].Stock, stock[1].Stock)
		}
	}
}
