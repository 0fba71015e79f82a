package play

import (
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/saves"
	"porthole/storage"
)

// Mode is a kind of play. Each has saves and leaderboards of its own.
type Mode string

// The modes.
const (
	Ranked Mode = ""
	Bot    Mode = "bots" // JSON play
	Daily  Mode = "daily"
)

// Participant is who plays, and how.
type Participant struct {
	Player accounts.PlayerID // 0 for a guest, whose game is kept only in memory
	Epoch  uint64            // of the account, when the player proved it theirs
	Name   string
	Mode   Mode
	// Returning says that the player asked for no game, but was cut off in this one. So none is dealt.
	Returning bool
	// Practice, if set, deals a game that is neither ranked nor kept.
	Practice *games.Seed
}

// update is the one way in which a game is written as its player.
func (s Participant) update(store *storage.Store, change func(*storage.Tx) error) error {
	return accounts.Proof{Player: s.Player, Epoch: s.Epoch}.Update(store, change)
}

func (s Participant) stored() bool { return s.Player != 0 && s.Practice == nil }

// Slot names a player's save of a game in a mode. A shared game has one, however it is played.
func (g *Game) Slot(mode Mode) string {
	if g.Shared() {
		return g.ID
	}
	return g.Leaderboard(mode)
}

// Leaderboard names a game's hall of fame of all time.
func (g *Game) Leaderboard(mode Mode) string {
	if mode == Ranked {
		return g.ID
	}
	return g.ID + "/" + string(mode)
}

// MonthLeaderboard names a game's hall of fame for the month that holds a date.
func (g *Game) MonthLeaderboard(date time.Time) string {
	return g.ID + "/month/" + date.Format("2006-01")
}

// Leaderboards names those on which a score of some date stands.
func (g *Game) Leaderboards(mode Mode, deal saves.Deal, date time.Time) []string {
	switch mode {
	case Ranked:
		return []string{g.Leaderboard(mode), g.MonthLeaderboard(date)}
	case Daily:
		return []string{g.DayLeaderboard(deal.Day)}
	case Bot:
	}
	return []string{g.Leaderboard(mode)}
}
