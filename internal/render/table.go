package render

import (
	"slices"
	"strings"

	"porthole/ansi"
)

// tableColumn is a column with its cells measured.
type tableColumn struct {
	ansi.Column
	head  Row
	cells []Row
	width int
}

// ruling is how a table is boxed.
type ruling struct {
	body   [3]string // what stands left of a row, between its cells, and right of it
	joints bool      // there are lines between the columns
}

var (
	roomyRuling = ruling{body: [3]string{"│ ", " │ ", " │"}, joints: true}
	openRuling  = ruling{body: [3]string{"│ ", "  ", " │"}}
	snugRuling  = ruling{body: [3]string{"│ ", " ", " │"}}
	tightRuling = ruling{body: [3]string{"│", " ", "│"}}
	noRuling    = ruling{body: [3]string{"", " ", ""}}
)

func (r ruling) width(columns []tableColumn) int {
	total := Width(r.body[0]) + Width(r.body[1])*(len(columns)-1) + Width(r.body[2])
	for _, column := range columns {
		total += column.width
	}
	return total
}

func (s *Layouter) table(table ansi.Table, room int) []Row {
	if len(table.Columns) == 0 {
		return nil
	}
	columns, lines := s.fitColumns(s.measure(table), room)
	if table.Stretch && !s.screen.Plain {
		for spare := room - lines.width(columns); spare > 0; spare-- {
			columns[(spare-1)%len(columns)].width++
		}
	}
	rows := s.rows.take(len(table.Rows) + 2)
	if s.screen.Plain {
		if slices.ContainsFunc(columns, func(column tableColumn) bool { return column.Head != "" }) {
			rows = s.appendBody(rows, lines, columns, func(column *tableColumn) Row { return column.head })
		}
	} else {
		rows = append(rows, s.edge(lines, columns, [3]string{"┌", "┬", "┐"}, true))
	}
	for y := range table.Rows {
		rows = s.appendBody(rows, lines, columns, func(column *tableColumn) Row { return column.cells[y] })
	}
	if s.screen.Plain {
		return rows
	}
	return append(rows, s.edge(lines, columns, [3]string{"└", "┴", "┘"}, false))
}

func (s *Layouter) measure(table ansi.Table) []tableColumn {
	columns := s.columns.zeros(len(table.Columns))
	for x, spec := range table.Columns {
		column := tableColumn{Column: spec, head: s.text(ansi.In(ansi.Dim, spec.Head)), cells: s.rows.zeros(len(table.Rows))}
		column.width = column.head.Width()
		for y, cells := range table.Rows {
			if x < len(cells) {
				column.cells[y] = s.text(cells[x])
				column.width = max(column.width, column.cells[y].Width())
			}
		}
		columns[x] = column
	}
	return columns
}

func (s *Layouter) fitColumns(columns []tableColumn, room int) ([]tableColumn, ruling) {
	rulings := []ruling{roomyRuling, openRuling, snugRuling, tightRuling}
	if s.screen.Plain {
		rulings = []ruling{noRuling}
	}
	for {
		for _, lines := range rulings {
			if lines.width(columns) <= room {
				return columns, lines
			}
		}
		widest, optional := 0, -1
		for x, column := range columns {
			if column.Optional {
				optional = x
			}
			// Numbers are the last thing to break in two.
			if other := columns[widest]; column.slack() > other.slack() {
				widest = x
			}
		}
		if optional >= 0 && len(columns) > 1 {
			columns = slices.Delete(columns, optional, optional+1)
		} else if columns[widest].width--; columns[widest].width < 2 {
			return columns, rulings[len(rulings)-1]
		}
	}
}

// slack says how readily a column gives up width.
func (c tableColumn) slack() int {
	if c.Right {
		return c.width / 2
	}
	return c.width
}

// edge draws the top or bottom of the box. Heads stand in it, set off by spaces.
func (s *Layouter) edge(r ruling, columns []tableColumn, corners [3]string, heads bool) Row {
	row := append(s.row(8*len(columns)+3), border(corners[0]))
	drawn, left, right := 1, Width(r.body[0]), r.width(columns)-1
	put := func(at int, runs ...Run) {
		row = append(append(row, rule(at-drawn)), runs...)
		drawn = at + Row(runs).Width()
	}
	for x, column := range columns {
		if x > 0 && r.joints {
			put(left-len("| "), border(corners[1]))
		}
		if head := column.head; heads && column.Head != "" {
			if head.Width() > column.width {
				head = head.cut(0, column.width)
			}
			start := left
			if column.Right {
				start += column.width - head.Width()
			}
			if drawn < start {
				put(start-1, border(" "))
			}
			if put(start, head...); drawn < right {
				put(drawn, border(" "))
			}
		}
		left += column.width + Width(r.body[1])
	}
	put(right, border(corners[2]))
	return row
}

// appendBody adds one row of the table, which takes several lines if a cell wraps.
func (s *Layouter) appendBody(rows []Row, r ruling, columns []tableColumn, cellOf func(*tableColumn) Row) []Row {
	for line, height := 0, 1; line < height; line++ {
		row := s.row(4*len(columns) + 1)
		for x := range columns {
			column := &columns[x]
			cell := cellOf(column)
			if line > 0 || cell.Width() > column.width {
				wrapped := s.wrap(cell, column.width)
				if height, cell = max(height, len(wrapped)), nil; line < len(wrapped) {
					cell = wrapped[line]
				}
			}
			row = append(row, border(r.body[min(x, 1)])).padded(cell, column.width, column.Right)
		}
		if r.body[2] != "" {
			row = append(row, border(r.body[2]))
		}
		for r.body[2] == "" && len(row) > 0 && strings.TrimSpace(row[len(row)-1].Text) == "" {
			row = row[:len(row)-1]
		}
		rows = append(rows, row)
	}
	return rows
}
