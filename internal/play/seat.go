package play

import (
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/saves"
)

// Mode is a kind of play. Each has saves and boards of its own.
type Mode string

// The modes.
const (
	Ranked Mode = ""
	Bot    Mode = "bots" // JSON play
	Daily  Mode = "daily"
)

// Seat is who plays, and how.
type Seat struct {
	Player accounts.PlayerID // 0 for a guest, whose game is kept only in memory
	Name   string
	Mode   Mode
	// Practice, if set, deals a game that is neither ranked nor kept.
	Practice *games.Seed
}

func (s Seat) stored() bool { return s.Player != 0 && s.Practice == nil }

// Slot names a player's save of a game in a mode. A shared game has one, however it is played.
func (g *Game) Slot(mode Mode) string {
	if g.Shared() {
		return g.ID
	}
	return g.Board(mode)
}

// Board names a game's hall of fame of all time.
func (g *Game) Board(mode Mode) string {
	if mode == Ranked {
		return g.ID
	}
	return g.ID + "/" + string(mode)
}

// MonthBoard names a game's hall of fame for the month that holds a date.
func (g *Game) MonthBoard(date time.Time) string { return g.ID + "/month/" + date.Format("2006-01") }

func (g *Game) boards(mode Mode, deal saves.Deal, date time.Time) []string {
	switch mode {
	case Ranked:
		return []string{g.Board(mode), g.MonthBoard(date)}
	case Daily:
		return []string{g.DayBoard(deal.Day)}
	case Bot:
	}
	return []string{g.Board(mode)}
}
