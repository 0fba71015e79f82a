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

func (s Screen) table(table ansi.Table, room int) []Row {
	if len(table.Columns) == 0 {
		return nil
	}
	columns, lines := s.fitColumns(s.measure(table), room)
	if table.Stretch && !s.Plain {
		for spare := room - lines.width(columns); spare > 0; spare-- {
			columns[(spare-1)%len(columns)].width++
		}
	}
	rows := make([]Row, 0, len(table.Rows)+2)
	if s.Plain {
		if slices.ContainsFunc(columns, func(column tableColumn) bool { return column.Head != "" }) {
			rows = lines.appendBody(rows, columns, func(column *tableColumn) Row { return column.head })
		}
	} else {
		rows = append(rows, lines.edge(columns, [3]rune{'┌', '┬', '┐'}, true))
	}
	for y := range table.Rows {
		rows = lines.appendBody(rows, columns, func(column *tableColumn) Row { return column.cells[y] })
	}
	if s.Plain {
		return rows
	}
	return append(rows, lines.edge(columns, [3]rune{'└', '┴', '┘'}, false))
}

func (s Screen) measure(table ansi.Table) []tableColumn {
	columns := make([]tableColumn, len(table.Columns))
	for x, spec := range table.Columns {
		column := tableColumn{Column: spec, head: s.Row(ansi.In(ansi.Dim, spec.Head)), cells: make([]Row, len(table.Rows))}
		column.width = column.head.Width()
		for y, cells := range table.Rows {
			if x < len(cells) {
				column.cells[y] = s.Row(cells[x])
				column.width = max(column.width, column.cells[y].Width())
			}
		}
		columns[x] = column
	}
	return columns
}

func (s Screen) fitColumns(columns []tableColumn, room int) ([]tableColumn, ruling) {
	rulings := []ruling{roomyRuling, openRuling, snugRuling, tightRuling}
	if s.Plain {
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
func (r ruling) edge(columns []tableColumn, corners [3]rune, heads bool) Row {
	line := slices.Repeat([]rune{'─'}, r.width(columns))
	line[0], line[len(line)-1] = corners[0], corners[2]
	row := make(Row, 0, 2*len(columns)+1)
	drawn, left := 0, Width(r.body[0])
	for x, column := range columns {
		if x > 0 && r.joints {
			line[left-len("| ")] = corners[1]
		}
		if head := column.head; heads && column.Head != "" {
			if head.Width() > column.width {
				head = head.cut(0, column.width)
			}
			start := left
			if column.Right {
				start += column.width - head.Width()
			}
			end := start + head.Width()
			for _, beside := range [...]int{start - 1, end} {
				if line[beside] == '─' {
					line[beside] = ' '
				}
			}
			row, drawn = append(append(row, border(string(line[drawn:start]))), head...), end
		}
		left += column.width + Width(r.body[1])
	}
	return append(row, border(string(line[drawn:])))
}

// appendBody adds one row of the table, which takes several lines if a cell wraps.
func (r ruling) appendBody(rows []Row, columns []tableColumn, cellOf func(*tableColumn) Row) []Row {
	for line, height := 0, 1; line < height; line++ {
		row := make(Row, 0, 4*len(columns)+1)
		for x := range columns {
			column := &columns[x]
			cell := cellOf(column)
			if line > 0 || cell.Width() > column.width {
				wrapped := cell.wrap(column.width)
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
