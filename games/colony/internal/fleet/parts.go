package fleet

import (
	"porthole/ansi"
	"porthole/games/colony/internal/sector"
)

// The parts of these screens, for a game that lays out its own.

// Board has a row for each seat.
func (d Desk) Board(room int) ansi.Block { return d.board(room) }

// Label is a seat's short name, in its colour.
func (d Desk) Label(seat int) ansi.Text { return d.label(seat) }

// Key is how a seat is typed.
func (d Desk) Key(seat int) string { return d.key(seat) }

// Neighbour reads another seat's name.
func (d Desk) Neighbour(name string) (int, error) { return d.neighbour(name) }

// RaidWords tells of a raid by the governor or on them.
func (d Desk) RaidWords(turn int64, raid sector.Raid) ansi.Text {
	if raid.From == d.Me {
		return d.raidingWords(turn, raid)
	}
	return d.raidedWords(turn, raid)
}
