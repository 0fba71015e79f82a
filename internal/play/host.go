// Package play runs games for players, whatever the way in: it opens a save, turns
// typed lines into moves, and puts each on disk before it is answered.
package play

import (
	"log/slog"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/games"
	"porthole/storage"
)

// Game is a game with its Info, which is asked for once.
type Game struct {
	games.Info
	rules games.Game
}

// FullName tells editions apart: "Taipan! Routes".
func (g *Game) FullName() string { return strings.TrimSpace(g.Name + " " + g.Edition) }

// Manual is the game's help under a heading.
func (g *Game) Manual() []ansi.Block {
	return append([]ansi.Block{ansi.Gap{}, ansi.Heading{Title: "How to play " + g.Name}}, g.Help...)
}

// Shared reports whether all players are in one world.
func (g *Game) Shared() bool {
	_, shared := g.rules.(games.SharedGame)
	return shared
}

// Host is what games are played on.
type Host struct {
	Games []*Game
	Store *storage.Store
	// Clock is the time, which tests may replace.
	Clock func() time.Time

	settings *config.Settings
	log      *slog.Logger
}

// NewHost offers games on a store.
func NewHost(store *storage.Store, settings *config.Settings, log *slog.Logger, offered []games.Game) *Host {
	host := &Host{Store: store, Clock: time.Now, settings: settings, log: log}
	for _, game := range offered {
		host.Games = append(host.Games, &Game{game.Info(), game})
	}
	return host
}

// Now is the time in the sysop's zone.
func (h *Host) Now() time.Time { return h.Local(h.Clock()) }

// Local puts a time in the sysop's zone.
func (h *Host) Local(t time.Time) time.Time { return t.In(h.settings.TimeZone.Location) }

// Find gives a game by its id, in any letter case. The error lists the ids that there are.
func (h *Host) Find(id string) (*Game, error) {
	ids := make([]string, len(h.Games))
	for i, game := range h.Games {
		if ids[i] = game.ID; strings.EqualFold(game.ID, strings.TrimSpace(id)) {
			return game, nil
		}
	}
	return nil, games.Refuse("There is no game called %.30q. The games are %s.", id, strings.Join(ids, ", "))
}
