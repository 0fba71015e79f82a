package ansi

import (
	"strings"
	"time"
)

// Picture is a drawing. One wider than the screen loses equal parts of both sides,
// so a scene of 79 columns should keep its subject in the middle 39.
type Picture struct {
	// Rows is the drawing in characters. It must make sense without colour.
	Rows []Text
	// Pixels, if set, is shown instead where the terminal has colour and half blocks.
	// Each [Paint] letter is a square pixel, so two lines make a row; a dot is left
	// blank. Of two different bright pixels in one cell, CP437 dims the lower.
	Pixels []string
	// Alt is read by those who have pictures off. Leave it empty for a mere ornament.
	Alt    string
	Centre bool
}

// Animation is a picture that moves. Its frames are equally tall, and the last is
// the finished picture: the only one made for a terminal that cannot move its cursor. Within another
// block it is still, unless it is all of one version of a [Fit].
type Animation struct {
	Frames int
	Frame  func(number int) Picture // counts from 0
	Pace   time.Duration            // between frames
}

// Lines splits a raw string literal into lines, without the empty first and last.
func Lines(art string) []string {
	return strings.Split(strings.TrimSuffix(strings.TrimPrefix(art, "\n"), "\n"), "\n")
}

// Draw colours a drawing through a mask of the same shape that holds [Paint] letters.
// A letter holds for the rest of its line, or until the next.
func Draw(art, mask string) []Text {
	lines, paints := Lines(art), Lines(mask)
	rows := make([]Text, len(lines))
	for y, line := range lines {
		canvas := NewCanvas(len([]rune(line)), 1)
		role := Plain
		for x, glyph := range []rune(line) {
			if y < len(paints) && x < len(paints[y]) && paints[y][x] != ' ' {
				role = Paint(paints[y][x])
			}
			canvas.Put(x, 0, string(glyph), role)
		}
		rows[y] = canvas.Rows()[0]
	}
	return rows
}

// Canvas is a grid of characters on which to build a picture that changes.
type Canvas struct {
	width, height int
	glyphs        []rune
	roles         []Role
}

// NewCanvas makes a blank canvas.
func NewCanvas(width, height int) *Canvas {
	canvas := &Canvas{width, height, make([]rune, width*height), make([]Role, width*height)}
	for i := range canvas.glyphs {
		canvas.glyphs[i] = ' '
	}
	return canvas
}

// Put writes text from column x of row y. Whatever falls outside is dropped.
func (c *Canvas) Put(x, y int, text string, role Role) {
	for _, glyph := range text {
		if x >= 0 && x < c.width && y >= 0 && y < c.height {
			c.glyphs[y*c.width+x], c.roles[y*c.width+x] = glyph, role
		}
		x++
	}
}

// Rows gives what has been drawn, for a [Picture].
func (c *Canvas) Rows() []Text {
	rows := make([]Text, c.height)
	for y := range rows {
		start, end := y*c.width, (y+1)*c.width
		for at := start + 1; start < end; at++ {
			if at == end || (c.roles[at] != c.roles[start] && c.glyphs[at] != ' ') {
				rows[y] = append(rows[y], Span{string(c.glyphs[start:at]), c.roles[start]})
				start = at
			}
		}
	}
	return rows
}
