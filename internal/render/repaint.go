package render

import (
	"slices"
	"strconv"
)

// repainter is the [Painter] of a terminal that can move its cursor. Its moves are all relative, and it scrolls
// as the program did, so the terminal's height need not be known exactly, and what leaves the top can be scrolled back to.
type repainter struct {
	Screen
	pen
	columns, rows int // the terminal's

	last *Frame
	// left and top are the frame's first column and row in view, on a terminal that is too small.
	left, top int
	shown     []shownRow
	x, y      int
	noCursor  bool
	scratch   []cell
}

type shownRow struct {
	source Row
	cells  []cell
}

// Repainter gives the [Painter] for a terminal of a size that takes ANSI's moves. A smaller one than the frame follows the cursor.
func (s Screen) Repainter(columns, rows int) Painter {
	return &repainter{Screen: s, columns: columns, rows: rows}
}

func (p *repainter) Paint(out []byte, f *Frame) []byte {
	height := min(len(f.Rows), p.rows)
	left, top := follow(p.left, f.X, p.columns, f.Columns), follow(p.top, f.Y, height, len(f.Rows))
	if p.last == nil || f.Clears != p.last.Clears || left != p.left || len(f.Rows) != len(p.last.Rows) {
		// A spare row is for the note.
		out = p.clear(out, min(height+1, p.rows))
	}
	p.left, p.top = left, top
	if p.last == nil {
		p.last = &Frame{Scrolled: f.Scrolled - len(f.Above), Bells: f.Bells}
	}
	if f.Clears == p.last.Clears || p.last.Rows == nil {
		out = p.scroll(out, f)
	}
	noteAt := len(p.shown) - 1
	if noteAt == f.Y-top {
		noteAt = 0
	}
	for y := range p.shown {
		switch {
		case y == noteAt && f.Note != "":
			out = p.paintRow(out, y, Row{{Text: " " + f.Note + " ", Ink: black, Paper: cyan}}, 0)
		case y < height:
			out = p.paintRow(out, y, f.Rows[top+y], left)
		default:
			out = p.paintRow(out, y, nil, 0)
		}
	}
	out = p.showCursor(p.move(out, f.X-left, f.Y-top), !f.NoCursor)
	if f.Bells != p.last.Bells {
		out = append(out, '\a')
	}
	p.last = f
	return out
}

// follow gives where a view of a room begins, so that it holds a place.
func follow(begins, place, room, whole int) int {
	if place < begins || place >= begins+room {
		begins = place - room/2
	}
	return max(min(begins, whole-room), 0)
}

func (p *repainter) clear(out []byte, rows int) []byte {
	p.shown, p.x, p.y, p.pen = make([]shownRow, rows), 0, 0, pen{}
	return append(out, "\x1b[0m\x1b[H\x1b[2J"...)
}

// scroll paints each row that has left the frame, and sends it off the top.
func (p *repainter) scroll(out []byte, f *Frame) []byte {
	gone, _ := f.Since(p.last.Scrolled)
	// A screenful at a time saves going up and down for each.
	for rows := range slices.Chunk(gone, len(p.shown)) {
		for y, row := range rows {
			out = p.paintRow(out, y, row, p.left)
		}
		out = p.take(p.move(out, 0, len(p.shown)-1), p.Screen, Default, Default)
		for range rows {
			out, p.shown = append(out, '\r', '\n'), append(p.shown[1:], shownRow{})
		}
	}
	return out
}

func (p *repainter) paintRow(out []byte, y int, row Row, left int) []byte {
	was := &p.shown[y]
	if was.source.Same(row) {
		return out
	}
	room := p.columns
	if y == p.rows-1 && p.Charset != UTF8 {
		room-- // the very last cell would scroll a BBS terminal
	}
	p.scratch = p.appendCells(p.scratch[:0], row)
	cells := crop(p.scratch, left, room)
	for x := range cells {
		if cells[x] == cellAt(was.cells, x) || cells[x].glyph == 0 {
			continue
		}
		const worthAMove = 4
		if p.y == y && p.x < x && x-p.x < worthAMove && cells[p.x].glyph != 0 {
			out, p.x = p.write(out, p.Screen, cells[p.x:x]...), x
		}
		out = p.put(p.move(out, x, y), cells[x], cellAt(cells, x+1).glyph == 0)
	}
	if len(cells) < len(was.cells) {
		out = append(p.take(p.move(out, len(cells), y), p.Screen, Default, Default), p.ClearRight()...)
	}
	was.source, was.cells = row, append(was.cells[:0], cells...)
	return out
}

// crop gives the cells in view. Half a wide glyph is a blank.
func crop(cells []cell, left, room int) []cell {
	cells = cells[min(left, len(cells)):]
	if len(cells) > 0 && cells[0].glyph == 0 {
		cells[0] = emptyCell
	}
	if len(cells) > room && cells[room].glyph == 0 {
		room--
	}
	return trimBlanks(cells[:min(room, len(cells))])
}

func (p *repainter) put(out []byte, c cell, wide bool) []byte {
	end := p.x + 1
	if wide {
		end++
	}
	if end < p.columns {
		p.x = end
		return p.write(out, p.Screen, c)
	}
	// Terminals differ on where the last column leaves the cursor, so it is put back.
	out = append(p.take(out, p.Screen, c.ink, c.paper), "\x1b[s"...)
	return append(p.write(out, p.Screen, c), "\x1b[u"...)
}

func (p *repainter) move(out []byte, x, y int) []byte {
	step := func(count int, forth, back byte) {
		if count < 0 {
			count, forth = -count, back
		}
		if count > 0 {
			out = append(strconv.AppendInt(append(out, "\x1b["...), int64(count), 10), forth)
		}
	}
	if x == 0 && p.x != 0 {
		out, p.x = append(out, '\r'), 0
	}
	if x == 0 && y == p.y+1 {
		out, p.y = append(out, '\n'), y
	}
	step(y-p.y, 'B', 'A')
	step(x-p.x, 'C', 'D')
	p.x, p.y = x, y
	return out
}

// showCursor leaves a BBS terminal's alone, as some would print the code.
func (p *repainter) showCursor(out []byte, show bool) []byte {
	if p.noCursor != show || p.Charset != UTF8 {
		return out
	}
	if p.noCursor = !show; show {
		return append(out, "\x1b[?25h"...)
	}
	return append(out, "\x1b[?25l"...)
}

func (p *repainter) Leave(out []byte) []byte {
	if p.last == nil {
		return out
	}
	final := *p.last
	final.Note, final.NoCursor = "", false
	out = p.Paint(out, &final)
	lowest := 0
	for y, row := range p.shown {
		if len(row.cells) > 0 {
			lowest = y
		}
	}
	p.last = nil
	return append(p.take(p.move(out, 0, lowest), p.Screen, Default, Default), '\r', '\n')
}
