package play

import (
	"slices"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/storage"
)

// Division is one of a game's leaderboards of all time. The first has no ID.
type Division struct {
	games.Division
	Leaderboard string
}

// divisions lists the game's, the newest first.
func (g *Game) divisions() []Division {
	list := []Division{{games.Division{Name: "All time"}, g.Leaderboard(Ranked)}}
	if divided, ok := g.rules.(games.Divided); ok {
		for _, division := range divided.Divisions() {
			list = slices.Insert(list, 0, Division{division, g.Leaderboard(Mode(division.ID))})
		}
	}
	return list
}

// Scored lists the divisions that have a score, the newest first, or else the game's first alone.
func (g *Game) Scored(tx *storage.Tx) []Division {
	list := g.divisions()
	first := list[len(list)-1]
	if list = slices.DeleteFunc(list, func(d Division) bool { return fame.Size(tx, d.Leaderboard) == 0 }); len(list) == 0 {
		return []Division{first}
	}
	return list
}

// Foremost names the leaderboard that stands for the game where there is room for only one.
func (g *Game) Foremost(tx *storage.Tx) string { return g.Scored(tx)[0].Leaderboard }

// Divisions is [Game.Scored], in a transaction of its own. What cannot be read is left for the standings to explain.
func (h *Host) Divisions(game *Game) []Division {
	list := game.divisions()
	if len(list) > 1 {
		_ = h.Store.View(func(tx *storage.Tx) error { list = game.Scored(tx); return nil })
	}
	return list
}

// bestOf is a player's entry in the newest division that has one.
func (g *Game) bestOf(tx *storage.Tx, player accounts.PlayerID) (best fame.Entry, err error) {
	for _, division := range g.divisions() {
		if best, err = bestIfAny(tx, division.Leaderboard, player); err != nil || best.Rank > 0 {
			break
		}
	}
	return best, err
}

// divisionOf gives the ID of the division that holds an entry.
func (h *Host) divisionOf(entry fame.Entry) string {
	if game, err := h.Find(entry.Game); err == nil {
		for _, division := range game.divisions() {
			if slices.Contains(entry.Leaderboards, division.Leaderboard) {
				return division.ID
			}
		}
	}
	return ""
}
