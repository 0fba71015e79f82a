package games

import "porthole/ansi"

// Onlooker stands for a seat where the reader has none.
const Onlooker = -1

// TableGame is a game for several seats, whose orders are secret until a round resolves.
// Its New and Load give one seat against computers, as an ordinary game: see [Solo].
type TableGame interface {
	Game
	// MostSeats is how many people may sit at one table.
	MostSeats() int
	// Deal starts a table.
	Deal(TableSetup) Table
	// LoadTable reads what Marshal wrote, as Load does. A snapshot never holds names,
	// since players are renamed and deleted, so they come with it: one for each seat dealt.
	LoadTable(format int, data []byte, names []string) (Table, error)
}

// TableSetup is all that a new table may depend on.
type TableSetup struct {
	Seed Seed
	// Names are the people, by seat from 0: at least one, and at most MostSeats.
	// The game adds any computer players after them. Names must not change the rules.
	Names []string
}

// Table is one moment of one table. It never changes: a move makes a new one.
//
// Nothing that it gives a seat or an [Onlooker] may depend on another seat's unresolved
// order, beyond whether there is one. The order in which seats answer does not matter.
type Table interface {
	// Round counts from 1, and goes up whenever a round resolves, the last included.
	// Each round has one deadline.
	Round() int
	Over() bool
	// Awaits reports whether a seat has yet to give its order. A computer is never awaited.
	Awaits(seat int) bool
	// Prompt is what a seat is asked. One that has ordered is still asked, as it may
	// change its order until the round resolves. It is not called once the table is over.
	Prompt(seat int) Prompt
	// Apply answers a seat's prompt. The last awaited order resolves the round.
	// An answer that the rules forbid gets an error made by [Refuse].
	Apply(seat int, move Move) (TableOutcome, error)
	// Deadline is the deadline as a move: stand-ins order for the awaited seats, and
	// the round resolves. A table that is over stays as it is.
	Deadline() Table
	// Reveal tells a seat or an [Onlooker] how the last round resolved, from the
	// snapshot alone. It is nil before the first.
	Reveal(seat int) []ansi.Block
	// View is the whole picture for a seat or an [Onlooker]. With the prompt it fits
	// 22 rows, at 80 columns and at 40, whatever the names.
	View(seat int) []ansi.Block
	// Facts is what a seat or an [Onlooker] can see, as a value that encodes to a JSON
	// object. Porthole adds "table" to it.
	Facts(seat int) any
	// Standings lists every player, computers too, best first.
	Standings() []Standing
	// Marshal gives a JSON snapshot from which LoadTable makes this very table.
	Marshal() ([]byte, error)
}

// TableOutcome is what came of one seat's move.
type TableOutcome struct {
	// Next is the table after the move. Nil means a mere look, and nothing is stored.
	Next Table
	// Blocks are for the moving seat alone. They do not include the reveal.
	Blocks []ansi.Block
	// Redraw asks for that seat's view to follow the blocks.
	Redraw bool
}

// Standing is how one player stands at a table.
type Standing struct {
	Seat     int
	Name     string
	Computer bool
	Score    int64
	Place    int // from 1; ties share a place, and the next is skipped
}
