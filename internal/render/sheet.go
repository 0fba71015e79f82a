package render

import (
	"sync"

	"porthole/ansi"
)

// Sheet lays blocks out in memory that is used again, as screens would otherwise be most of a move's garbage.
type Sheet struct {
	screen  Screen
	runs    stock[Run]
	rows    stock[Row]
	columns stock[tableColumn]
}

var sheets = sync.Pool{New: func() any { return new(Sheet) }}

// Sheet lends a sheet for this screen, until [Sheet.Return].
func (s Screen) Sheet() *Sheet {
	sheet := sheets.Get().(*Sheet)
	sheet.screen = s
	return sheet
}

// Return gives the sheet back. Its rows must not be used again.
func (s *Sheet) Return() {
	s.runs.reset()
	s.rows.reset()
	s.columns.reset()
	sheets.Put(s)
}

// Layout sets blocks out as rows that fit the screen.
func (s *Sheet) Layout(blocks ...ansi.Block) []Row { return s.stack(blocks, s.screen.Room()) }

// row gives an empty row with room for so many runs.
func (s *Sheet) row(runs int) Row { return s.runs.take(runs) }

// text sets a text on one line, however long.
func (s *Sheet) text(text ansi.Text) Row { return s.screen.appendRuns(s.row(len(text)), text) }

// join makes one row of several.
func (s *Sheet) join(parts ...[]Run) Row { return s.runs.concat(parts...) }

// list is []Row{rows...}.
func (s *Sheet) list(rows ...Row) []Row { return s.rows.concat(rows) }

// stock hands out slices that are cut from a few large ones.
type stock[T any] struct{ chunk []T }

// take gives an empty slice with room for count. Appending more is safe, and only costs an allocation.
func (s *stock[T]) take(count int) []T {
	if count > cap(s.chunk)-len(s.chunk) {
		s.chunk = make([]T, 0, max(count, 2*cap(s.chunk)))
	}
	at := len(s.chunk)
	s.chunk = s.chunk[:at+count]
	return s.chunk[at : at : at+count]
}

// zeros gives count zero values.
func (s *stock[T]) zeros(count int) []T {
	zeros := s.take(count)[:count]
	clear(zeros)
	return zeros
}

func (s *stock[T]) concat(parts ...[]T) []T {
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

func (s *stock[T]) reset() { s.chunk = s.chunk[:0] }
