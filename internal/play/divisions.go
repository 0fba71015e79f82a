package play

import (
	"slices"

	"porthole/games"
	"porthole/internal/fame"
	"porthole/storage"
)

// Division is a leaderboard of all time that a game has beside its first.
type Division struct {
	games.Division
	Leaderboard string
}

// Divisions lists the game's, the newest last.
func (g *Game) Divisions() (list []Division) {
	if divided, ok := g.rules.(games.Divided); ok {
		for _, division := range divided.Divisions() {
			list = append(list, Division{division, g.Leaderboard(Mode(division.ID))})
		}
	}
	return list
}

// Foremost names the leaderboard that stands for the game where there is room for one: the newest that has a score.
func (g *Game) Foremost(tx *storage.Tx) string {
	for _, division := range slices.Backward(g.Divisions()) {
		if fame.Size(tx, division.Leaderboard) > 0 {
			return division.Leaderboard
		}
	}
	return g.Leaderboard(Ranked)
}
