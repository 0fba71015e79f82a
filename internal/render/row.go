package render

import (
	"strings"

	"porthole/ansi"
)

// Colour is an ANSI colour number plus one, so that the zero value is the terminal's own.
type Colour uint8

// The colours that roles use.
const (
	Default       Colour = 0
	black         Colour = 1
	cyan          Colour = 7
	lightGrey     Colour = 8
	darkGrey      Colour = 9
	brightRed     Colour = 10
	brightGreen   Colour = 11
	yellow        Colour = 12
	brightBlue    Colour = 13
	brightMagenta Colour = 14
	brightCyan    Colour = 15
	white         Colour = 16

	frame = brightBlue
)

func (c Colour) bright() bool { return c >= darkGrey }

func (c Colour) dimmed() Colour {
	if c.bright() {
		return c - 8
	}
	return c
}

var roleColours = [...]Colour{
	ansi.Title: white, ansi.Strong: white, ansi.Dim: cyan, ansi.Money: yellow, ansi.Gain: brightGreen,
	ansi.Loss: brightRed, ansi.Danger: brightRed, ansi.Key: brightMagenta, ansi.Trend: brightCyan,
}

func colourOf(role ansi.Role) Colour {
	if number, painted := role.Colour(); painted {
		return Colour(number + 1)
	}
	if int(role) < len(roleColours) {
		return roleColours[role]
	}
	return Default
}

// Run is printable text in one colour.
type Run struct {
	Text       string
	Ink, Paper Colour
}

// Row is one line of a screen.
type Row []Run

func (r Row) String() string {
	var text strings.Builder
	for _, run := range r {
		text.WriteString(run.Text)
	}
	return text.String()
}

// Width is the number of columns that the row takes.
func (r Row) Width() int {
	total := 0
	for _, run := range r {
		total += Width(run.Text)
	}
	return total
}

// Row sets a text on one line, however long.
func (s Screen) Row(text ansi.Text) Row { return s.appendRuns(make(Row, 0, len(text)), text) }

func (s Screen) appendRuns(row Row, text ansi.Text) Row {
	for _, span := range text {
		if s.Plain && isSparkline(span) {
			span.Text = trendInWords(span.Text)
		}
		row = append(row, Run{Text: s.printable(span.Text), Ink: colourOf(span.Role)})
	}
	return row
}

// isSparkline tells one from words that only borrow its colour.
func isSparkline(span ansi.Span) bool {
	return span.Role == ansi.Trend && !strings.ContainsFunc(span.Text, func(level rune) bool { return level < '▁' || level > '█' })
}

func trendInWords(sparkline string) string {
	levels := []rune(sparkline)
	switch {
	case len(levels) == 0 || levels[0] == levels[len(levels)-1]:
		return "flat"
	case levels[0] < levels[len(levels)-1]:
		return "up"
	}
	return "down"
}

// stretch is one glyph many times over. A run of that glyph is a piece of it.
type stretch string

const longestStretch = 100

func stretchOf(glyph string) stretch { return stretch(strings.Repeat(glyph, longestStretch)) }

func (s stretch) times(count int) string {
	return string(s[:min(max(count, 0), longestStretch)*(len(s)/longestStretch)])
}

var (
	spaces, dashes, doubleDashes = stretchOf(" "), stretchOf("─"), stretchOf("═")
	fullBlocks, shadedBlocks     = stretchOf("█"), stretchOf("░")
)

func blank(width int) Run { return Run{Text: spaces.times(width)} }

func rule(width int) Run { return border(dashes.times(width)) }

func doubleRule(width int) Run { return border(doubleDashes.times(width)) }

func border(glyphs string) Run { return Run{Text: glyphs, Ink: frame} }

// padded appends a cell, filled out with spaces to a width.
func (r Row) padded(cell Row, width int, right bool) Row {
	fill := blank(width - cell.Width())
	if fill.Text == "" {
		return append(r, cell...)
	} else if right {
		return append(append(r, fill), cell...)
	}
	return append(append(r, cell...), fill)
}

// cut keeps the columns of a row from one up to another.
func (r Row) cut(from, to int) Row {
	var kept Row
	column := 0
	for _, run := range r {
		var text strings.Builder
		for _, glyph := range run.Text {
			width := Width(string(glyph))
			if column >= from && column+width <= to {
				text.WriteRune(glyph)
			}
			column += width
		}
		if run.Text = text.String(); run.Text != "" {
			kept = append(kept, run)
		}
	}
	return kept
}

// wrap breaks a row at spaces into rows no wider than room.
func (s *Layouter) wrap(r Row, room int) []Row { return appendWrapped(s.rows.take(1), r, room) }

func appendWrapped(rows []Row, r Row, room int) []Row {
	room = max(room, 2)
	for r.Width() > room {
		end, next := r.breakPoint(room)
		rows = append(rows, r.cut(0, end))
		r = r.cut(next, r.Width())
	}
	if len(r) == 0 && len(rows) > 0 {
		return rows
	}
	return append(rows, r)
}

// wrapEvenly takes as many rows as wrap does, but leaves no lone word on the last.
func (s *Layouter) wrapEvenly(r Row, room int) []Row {
	rows := s.wrap(r, room)
	if len(rows) == 1 {
		return rows
	}
	least := r.Width() / len(rows)
	for word := range strings.FieldsSeq(r.String()) {
		least = max(least, Width(word))
	}
	for width := least; width < room; width++ {
		if even := s.wrap(r, width); len(even) == len(rows) {
			return even
		}
	}
	return rows
}

// breakPoint finds where the first line ends and the next begins. A word longer than the line is split.
func (r Row) breakPoint(room int) (end, next int) {
	column, fitted, wordEnd := 0, 0, 0
	for _, run := range r {
		whole := run.shortCommand(room)
		for _, glyph := range run.Text {
			width := Width(string(glyph))
			switch {
			case glyph == ' ' && !whole:
				end, next = wordEnd, column+1
			case column+width > room && end == 0:
				return fitted, fitted
			case column+width > room:
				return end, next
			default:
				wordEnd = column + width
			}
			if column += width; column <= room {
				fitted = column
			}
		}
	}
	return end, next
}

// shortCommand reports whether a run is something to type that can move whole to the next row, and leave no great hole.
func (r Run) shortCommand(room int) bool {
	const longest = 26
	return r.Ink == colourOf(ansi.Key) && Width(r.Text) <= min(longest, room*2/3)
}

func (s *Layouter) centre(rows []Row, room int) []Row {
	for i, row := range rows {
		rows[i] = s.join(Row{blank((room - row.Width()) / 2)}, row)
	}
	return rows
}
