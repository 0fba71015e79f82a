package render

import "slices"

// Frame is a program's whole screen at one moment. It is never changed, and whoever shows it may skip any number of them.
type Frame struct {
	Columns int   `json:"columns"`
	Rows    []Row `json:"rows"`
	// X and Y place the cursor, from 0.
	X        int  `json:"x"`
	Y        int  `json:"y"`
	NoCursor bool `json:"no_cursor,omitempty"`
	// Scrolled counts the rows that have left by the top, and Above holds the latest of them.
	Scrolled int   `json:"scrolled"`
	Above    []Row `json:"above,omitempty"`
	// Clears and Bells count how often the screen has been wiped, and the bell rung.
	Clears int `json:"clears"`
	Bells  int `json:"bells"`
	// Note is a line of Porthole's own, to be shown for as long as frames have it.
	Note string `json:"-"`
}

// Since gives the rows that have scrolled off after so many had, as far as the frame has them, and how many it lacks.
func (f *Frame) Since(scrolled int) (rows []Row, lacking int) {
	gone := max(f.Scrolled-scrolled, 0)
	kept := min(gone, len(f.Above))
	return f.Above[len(f.Above)-kept:], gone - kept
}

// A Painter brings one terminal from each frame to the next. It sends only text, colours and moves of its own making.
type Painter interface {
	Paint(out []byte, frame *Frame) []byte
	// Leave puts the cursor at the start of a row below all that was painted, in the terminal's own colours.
	Leave(out []byte) []byte
}

// cell is one column of a row. The second of a wide glyph's has no glyph.
type cell struct {
	glyph      rune
	ink, paper Colour
}

var emptyCell = cell{glyph: ' '}

// appendCells sets a row out in columns, as a screen can show it, less any blanks at its end.
func (s Screen) appendCells(cells []cell, row Row) []cell {
	for _, run := range row {
		c := cell{ink: min(run.Ink, white), paper: min(run.Paper, white)}
		if !s.coloured() {
			c = cell{}
		} else if s.Background == BackgroundLight {
			c.ink = s.Background.readable(Run{run.Text, c.ink, c.paper})
		}
		for _, glyph := range run.Text {
			width := 1
			if c.glyph = glyph; glyph < ' ' || glyph > '~' {
				if width = Width(string(glyph)); !Printable(glyph) || width < 1 || width > 2 {
					c.glyph, width = '?', 1
				}
			}
			switch {
			case c.glyph == ' ':
				cells = append(cells, cell{glyph: ' ', paper: c.paper})
			case width == 1:
				cells = append(cells, c)
			case s.Charset == UTF8:
				cells = append(cells, c, cell{0, c.ink, c.paper})
			default:
				cells = append(cells, cell{'?', c.ink, c.paper}, cell{glyph: ' ', paper: c.paper})
			}
		}
	}
	return trimBlanks(cells)
}

func trimBlanks(cells []cell) []cell {
	for len(cells) > 0 && cells[len(cells)-1] == emptyCell {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func cellAt(cells []cell, x int) cell {
	if x < len(cells) {
		return cells[x]
	}
	return emptyCell
}

// pen is the colours that a terminal is writing in.
type pen struct{ ink, paper Colour }

func (p *pen) take(out []byte, s Screen, ink, paper Colour) []byte {
	if *p == (pen{ink, paper}) {
		return out
	}
	*p = pen{ink, paper}
	return s.appendColours(out, ink, paper)
}

func (p *pen) write(out []byte, s Screen, cells ...cell) []byte {
	for _, c := range cells {
		if c.glyph != ' ' || c.paper != p.paper {
			out = p.take(out, s, c.ink, c.paper)
		}
		if c.glyph != 0 {
			out = s.Charset.appendText(out, string(c.glyph))
		}
	}
	return out
}

// Same reports whether two rows are alike, at once if they share their memory.
func (r Row) Same(other Row) bool {
	return len(r) == len(other) && (len(r) == 0 || &r[0] == &other[0] || slices.Equal(r, other))
}
