package render

import (
	"sync"

	"porthole/ansi"
)

// Layouter lays blocks out in memory that is used again, as screens would otherwise be most of a move's garbage.
type Layouter struct {
	screen  Screen
	runs    arena[Run]
	rows    arena[Row]
	columns arena[tableColumn]
}

var layouters = sync.Pool{New: func() any { return new(Layouter) }}

// Layouter lends a layouter for this screen, until [Layouter.Return].
func (s Screen) Layouter() *Layouter {
	layouter := layouters.Get().(*Layouter)
	layouter.screen = s
	return layouter
}

// Return gives the layouter back. Its rows must not be used again.
func (s *Layouter) Return() {
	s.runs.reset()
	s.rows.reset()
	s.columns.reset()
	layouters.Put(s)
}

// Layout sets blocks out as rows that fit the screen.
func (s *Layouter) Layout(blocks ...ansi.Block) []Row { return s.stack(blocks, s.screen.Room()) }

// row gives an empty row with room for so many runs.
func (s *Layouter) row(runs int) Row { return s.runs.take(runs) }

// text sets a text on one line, however long.
func (s *Layouter) text(text ansi.Text) Row { return s.screen.appendRuns(s.row(len(text)), text) }

// join makes one row of several.
func (s *Layouter) join(parts ...[]Run) Row { return s.runs.concat(parts...) }

// list is []Row{rows...}.
func (s *Layouter) list(rows ...Row) []Row { return s.rows.concat(rows) }

// arena hands out slices that are cut from a few large ones.
type arena[T any] struct{ chunk []T }

// take gives an empty slice with room for count. Appending more is safe, and only costs an allocation.
func (s *arena[T]) take(count int) []T {
	if count > cap(s.chunk)-len(s.chunk) {
		s.chunk = make([]T, 0, max(count, 2*cap(s.chunk)))
	}
	at := len(s.chunk)
	s.chunk = s.chunk[:at+count]
	return s.chunk[at : at : at+count]
}

// zeros gives count zero values.
func (s *arena[T]) zeros(count int) []T {
	zeros := s.take(count)[:count]
	clear(zeros)
	return zeros
}

func (s *arena[T]) concat(parts ...[]T) []T {
	count := 0
	for _, part := range parts {
		count += len(part)
	}
	whole := s.take(count)
	for _, part := range parts {
		whole = append(whole, part...)
	}
	return whole
}

func (s *arena[T]) reset() { s.chunk = s.chunk[:0] }
