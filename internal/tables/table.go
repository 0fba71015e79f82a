// Package tables keeps games that several people play at once.
//
// A table is one record, and whatever is done at it is one transaction. No process owns it: whichever
// first sees that a deadline has passed applies it, so a table needs none running.
package tables

import (
	"encoding/json"
	"slices"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
)

// Times for a round, or for a whole race.
const (
	LiveTime = time.Minute
	RaceTime = 15 * time.Minute
	SlowTime = 24 * time.Hour

	shortestTime = 100 * time.Millisecond
	longestTime  = 3 * SlowTime
)

// Options are what the one who opens a table chooses.
type Options struct {
	// Wanted, if set, starts the table as soon as so many people are seated.
	Wanted int `json:"wanted,omitempty"`
	// TurnTime is 0 for the usual: see [Table.RoundTime].
	TurnTime time.Duration `json:"turn_time,omitempty"`
	// Public lists the table for anyone to sit at or watch.
	Public bool `json:"public,omitempty"`
	// Practice, if set, is the deal, and nobody is rated.
	Practice *games.Seed `json:"practice,omitempty"`
}

// record is what is stored of a table.
type record struct {
	GameID string `json:"game"`
	Options
	// Seats begin with the host's.
	Seats   []Seat              `json:"seats"`
	Invited []accounts.PlayerID `json:"invited,omitempty"`
	// Moved is when a person last did anything but talk, and Announced when other calls were last told to look.
	Moved     time.Time `json:"moved"`
	Announced time.Time `json:"announced,omitzero"`
	// Announcements counts those times.
	Announcements int `json:"announcements"`

	// Snapshot is nil until the table starts.
	Format   int             `json:"format,omitempty"`
	Snapshot json.RawMessage `json:"snapshot,omitempty"`
	Deadline time.Time       `json:"deadline,omitzero"`
	// Round and Over, like each seat's Due, repeat what the snapshot says, so that a list of tables need load none.
	Round int  `json:"round,omitempty"`
	Over  bool `json:"over,omitempty"`

	// Advertised says that the webhook has been told that it is open.
	Advertised bool     `json:"advertised,omitempty"`
	Talk       []Remark `json:"talk,omitempty"`
	Rematch    Code     `json:"rematch,omitempty"`
}

// Seat is one person's place.
type Seat struct {
	// A guest has no Player, but a Nickname and a Key.
	Player   accounts.PlayerID `json:"player,omitempty"`
	Nickname string            `json:"nickname,omitempty"`
	Key      string            `json:"key,omitempty"`
	Program  bool              `json:"program,omitempty"`

	// Due says that the seat has a move to make.
	Due bool `json:"due,omitempty"`
	// Missed counts the rounds in a row that a stand-in has played.
	Missed int `json:"missed,omitempty"`
	// Nobody waits for a seat that is Away, or has Left for good.
	Away bool `json:"away,omitempty"`
	Left bool `json:"left,omitempty"`

	// Rating is set at the end of a rated game, with how much that game moved it.
	Rating int64 `json:"rating,omitempty"`
	Change int64 `json:"change,omitempty"`
}

// Table is a table as one transaction found or left it.
type Table struct {
	record
	Code Code
	Game *play.Game
	// State is nil until the table starts, and in a list.
	State games.Table
	// Names are the seats' as they are now.
	Names []string
}

// Person is who acts at a table: a player, or a guest with the key to a seat.
type Person struct {
	Player accounts.PlayerID
	Key    string
	// Nickname and Program matter only when a seat is taken.
	Nickname string
	Program  bool
}

// SeatOf gives a person's seat, or [games.Onlooker].
func (r *record) SeatOf(who Person) int {
	return slices.IndexFunc(r.Seats, func(s Seat) bool {
		return !s.Left && ((s.Player != 0 && s.Player == who.Player) || (s.Key != "" && s.Key == who.Key))
	})
}

// Started reports whether the game has been dealt.
func (r *record) Started() bool { return r.Snapshot != nil }

// Slow reports whether people are expected to come and go between rounds.
func (r *record) Slow() bool { return r.TurnTime >= time.Hour }

// Alone reports whether one person plays, against computers.
func (r *record) Alone() bool { return r.Started() && len(r.Seats) == 1 }

// Race reports whether each seat plays a solo game, from one deal.
func (t *Table) Race() bool { return !t.Game.AtTable() }

// Title names what is played: "China Seas", "Race: Space Mines".
func (t *Table) Title() string {
	if t.Race() {
		return "Race: " + t.Game.FullName()
	}
	return t.Game.FullName()
}

// RoundTime is how long a round may take, or 0 if nobody is kept waiting.
func (t *Table) RoundTime() time.Duration {
	switch {
	case t.TurnTime > 0:
		return t.TurnTime
	case t.Alone():
		return 0
	case t.Race():
		return RaceTime
	case t.Round == 1:
		return 2 * LiveTime // there are rules to read
	}
	return LiveTime
}

// Awaits reports whether a seat has a move to make.
func (t *Table) Awaits(seat int) bool {
	return seat != games.Onlooker && t.Seats[seat].Due
}

// Awaited gives the seats that the table is waiting for.
func (t *Table) Awaited() (seats []int) {
	for seat, s := range t.Seats {
		if t.Awaits(seat) && !s.Away && !s.Left {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Room counts the seats that can still be taken.
func (t *Table) Room() int {
	if t.Started() {
		return 0
	}
	return t.Game.Table().MostSeats() - len(t.Seats)
}

// Expires is when a table is let go, unless someone moves.
func (r *record) Expires() time.Time {
	const day = 24 * time.Hour
	hasPlayer := slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Player != 0 })
	switch {
	case hasPlayer && (r.Over || r.Alone()):
		return r.Moved.Add(30 * day)
	case r.Slow():
		return r.Moved.Add(14 * day)
	}
	return r.Moved.Add(time.Hour + 2*r.TurnTime)
}
