// Package play runs games for players, whatever the way in: it opens a save, turns
// typed lines into moves, and puts each on disk before it is answered.
package play

import (
	"cmp"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/games"
	"porthole/internal/race"
	"porthole/storage"
)

// Game is a game with its Info, which is asked for once.
type Game struct {
	games.Info
	rules  games.Game
	ticked ticked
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

// AtTable reports whether the game is played at a table. It then has no saves, and its hall of fame is of ratings.
func (g *Game) AtTable() bool {
	_, atTable := g.rules.(games.TableGame)
	return atTable
}

// Solo reports whether each player has a game of their own, which can be replayed and dealt as a daily challenge.
func (g *Game) Solo() bool { return !g.Shared() && !g.AtTable() }

// Table gives the game as a table plays it, which for a solo game is a race. It is nil for a shared world.
func (g *Game) Table() games.TableGame {
	if own, atTable := g.rules.(games.TableGame); atTable {
		return own
	}
	raced, _ := race.New(g.rules)
	return raced
}

// What a table game's leaderboards hold, in place of its own scores.
var (
	ratingScoring = games.Scoring{Label: "Rating", Unit: "rating point", Units: "rating points"}
	ratingTitles  = []games.Title{{Name: "Grand Master", Score: 1200}, {Name: "Master", Score: 1100}, {Name: "Old Hand", Score: 1050}}
)

// Host is what games are played on.
type Host struct {
	Games []*Game
	Store *storage.Store
	// Clock is the time, which tests may replace.
	Clock func() time.Time

	zone     atomic.Pointer[time.Location]
	settings atomic.Pointer[config.Settings]
	log      *slog.Logger
}

// NewHost offers games on a store.
func NewHost(store *storage.Store, settings *config.Settings, log *slog.Logger, offered []games.Game) *Host {
	host := &Host{Store: store, Clock: time.Now, log: log}
	host.settings.Store(settings)
	for _, rules := range offered {
		game := &Game{Info: rules.Info(), rules: rules}
		if game.AtTable() {
			game.Scoring, game.Titles = ratingScoring, ratingTitles
		}
		host.Games = append(host.Games, game)
	}
	return host
}

// Settings are those now in force. They are never changed, only replaced, so ask again for each use.
func (h *Host) Settings() *config.Settings { return h.settings.Load() }

// SetSettings puts other settings in force.
func (h *Host) SetSettings(settings *config.Settings) { h.settings.Store(settings) }

// SetZone puts the data folder's zone in place of the settings'.
func (h *Host) SetZone(zone *time.Location) { h.zone.Store(zone) }

// Now is the time in the sysop's zone.
func (h *Host) Now() time.Time { return h.Local(h.Clock()) }

// Local puts a time in the sysop's zone.
func (h *Host) Local(t time.Time) time.Time {
	return t.In(cmp.Or(h.zone.Load(), h.Settings().TimeZone.Location))
}
