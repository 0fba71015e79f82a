package render

import "slices"

// Teletype is the [Painter] of a terminal that only prints. A program that also only prints looks as it should.
// Of any other, each row that changes is printed again, and the cursor's last.
type Teletype struct {
	Screen
	pen

	last *Frame
	// printed is what was last printed of each row in the frame.
	printed [][]cell
	// at is the row that the terminal's cursor is in, or less than 0, and open what has been printed there.
	at   int
	open []cell
	// typed counts the lines that the terminal has shown for itself, whose echoes are still to come.
	typed int
}

// Typed says that the terminal has itself shown a line and its end.
func (p *Teletype) Typed() { p.typed++ }

// Paint prints what is new in a frame.
func (p *Teletype) Paint(out []byte, f *Frame) []byte {
	if p.last == nil {
		p.last = &Frame{Scrolled: f.Scrolled - len(f.Above), Clears: f.Clears}
	}
	gone, lacking := f.Since(p.last.Scrolled)
	if lacking > 0 || f.Clears != p.last.Clears {
		out, p.printed = p.Leave(out), nil
	}
	if f.Note != "" && f.Note != p.last.Note {
		out = p.Leave(out)
		out = append(p.write(out, p.Screen, p.appendCells(nil, Row{{Text: "[" + f.Note + "]"}})...), p.Newline()...)
	}
	rows, cursor := slices.Concat(gone, f.Rows), len(gone)+f.Y
	p.printed = append(p.printed, make([][]cell, max(len(rows)-len(p.printed), 0))...)
	var current []cell
	for y, row := range rows {
		cells := p.appendCells(nil, row)
		switch {
		case y == cursor:
			current = cells
		case !slices.Equal(cells, p.printed[y]):
			out = p.print(out, y, cells)
		}
	}
	for len(current) < f.X {
		current = append(current, emptyCell)
	}
	if p.typed == 0 || cursor != p.at {
		out = p.print(out, cursor, current)
	}
	p.printed, p.at, p.last = p.printed[len(gone):], p.at-len(gone), f
	return out
}

// print makes a row the one that is open, and sends what it lacks.
func (p *Teletype) print(out []byte, y int, cells []cell) []byte {
	switch {
	case y == p.at && p.typed > 0:
		p.open = cells
	case y != p.at:
		// Blank rows between two that were printed in turn are the program's own.
		for ends := p.endsBefore(y); ends > 0; ends-- {
			out = p.endLine(out)
		}
	}
	kept := 0
	for kept < min(len(cells), len(p.open)) && cells[kept] == p.open[kept] {
		kept++
	}
	if kept < len(cells) && kept < len(trimBlanks(p.open)) {
		out, kept = p.endLine(out), 0
	}
	out = append(out, p.Erase(len(p.open)-kept)...)
	p.at, p.open, p.printed[y] = y, cells, trimBlanks(cells)
	return p.write(out, p.Screen, cells[kept:]...)
}

func (p *Teletype) endsBefore(y int) int {
	switch {
	case p.at < 0:
		return 0
	case y > p.at && !slices.ContainsFunc(p.printed[p.at+1:], func(cells []cell) bool { return len(cells) > 0 }):
		return y - p.at
	}
	return 1
}

func (p *Teletype) endLine(out []byte) []byte {
	if p.open = nil; p.typed > 0 {
		p.typed--
		return out
	}
	return append(p.take(out, p.Screen, Default, Default), p.Newline()...)
}

// Leave ends the row that is open.
func (p *Teletype) Leave(out []byte) []byte {
	if len(p.open) > 0 {
		out = p.endLine(out)
	}
	p.at, p.typed = -1, 0
	return p.take(out, p.Screen, Default, Default)
}
