package play

import (
	"slices"
	"strings"

	"porthole/config"
	"porthole/games"
)

// Offered gives the games that the sysop lets callers play now, in the lobby's order. The rest keep their saves and scores.
func (h *Host) Offered() []*Game {
	ids := h.Settings().Games.Offer
	if ids == nil {
		return h.Games
	}
	offered := make([]*Game, 0, len(ids))
	for _, id := range ids {
		if at := slices.IndexFunc(h.Games, func(game *Game) bool { return config.GameID(game.ID) == id }); at >= 0 {
			offered = append(offered, h.Games[at])
		}
	}
	return offered
}

// CheckOffered refuses a game that may not be played now.
func (h *Host) CheckOffered(game *Game) error {
	if !slices.Contains(h.Offered(), game) {
		return games.Refuse("%s is not on offer here just now. Saved games and scores are kept.", game.FullName())
	}
	return nil
}

// Find gives a game by its id, in any letter case, whether or not it is on offer. The error lists the ids of those that are.
func (h *Host) Find(id string) (*Game, error) {
	for _, game := range h.Games {
		if strings.EqualFold(game.ID, strings.TrimSpace(id)) {
			return game, nil
		}
	}
	var ids []string
	for _, game := range h.Offered() {
		ids = append(ids, game.ID)
	}
	if len(ids) == 0 {
		return nil, games.Refuse("There is no game called %.30q.", id)
	}
	return nil, games.Refuse("There is no game called %.30q. The games are %s.", id, strings.Join(ids, ", "))
}
