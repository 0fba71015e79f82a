package catalogue

import (
	"testing"

	"porthole/games/gametest"
)

func TestEveryGamePassesTheSuite(t *testing.T) {
	seen := map[string]bool{}
	for _, game := range All() {
		id := game.Info().ID
		if seen[id] {
			t.Errorf("two games have the id %q", id)
		}
		seen[id] = true
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			gametest.Run(t, game)
		})
	}
}
