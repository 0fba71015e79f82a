package render

import (
	"image/color"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"porthole/ansi"
)

// Cell is one character of an [Art], with ANSI colour numbers from 0 to 15. A wide character is followed by a cell with no glyph.
type Cell struct {
	Glyph      rune
	Ink, Paper uint8
}

// Blank reports whether a cell is all black.
func (c Cell) Blank() bool {
	return (c.Paper == 0 && (c.Glyph == ' ' || c.Ink == 0)) || (c.Glyph == '█' && c.Ink == 0)
}

func (c Cell) isLetter() bool {
	return !c.Blank() && (unicode.IsLetter(c.Glyph) || unicode.IsDigit(c.Glyph))
}

// VGA is the sixteen colours in which art is drawn.
var VGA = func() (palette color.Palette) {
	for number := range uint8(16) {
		level := func(bit uint8) uint8 { return number>>bit&1*0xaa + number>>3*0x55 }
		palette = append(palette, color.RGBA{level(0), level(1), level(2), 0xff})
	}
	palette[3] = color.RGBA{0xaa, 0x55, 0, 0xff}
	return palette
}()

// Art is a screen of the sysop's own. It is a block that only the door can show: games have [ansi.Picture].
type Art struct {
	ansi.Block
	Cells [][]Cell
	Width int
	// Prose is mostly words, and so is wrapped for a narrow screen, where a drawing is shrunk.
	Prose bool

	caption string
	markup  func() string
}

// NewArt trims the blank rows and line ends from some cells, and keeps them.
func NewArt(cells [][]Cell, caption string) *Art {
	a := &Art{caption: caption}
	var letters, marks int
	for y, row := range cells {
		for len(row) > 0 && row[len(row)-1].Blank() {
			row = row[:len(row)-1]
		}
		if cells[y] = row; len(row) > 0 {
			a.Cells, a.Width = cells[:y+1], max(a.Width, len(row))
		}
		for x, cell := range row {
			// A letter that is repeated is a texture.
			if cell.isLetter() && (x == 0 || row[x-1].Glyph != cell.Glyph) {
				letters++
			} else if cell.Glyph != ' ' && cell.Glyph != 0 && (x == 0 || row[x-1].Glyph != cell.Glyph || !strings.ContainsRune("-=_─═", cell.Glyph)) {
				marks++
			}
		}
	}
	for len(a.Cells) > 0 && len(a.Cells[0]) == 0 {
		a.Cells = a.Cells[1:]
	}
	a.Prose, a.markup = letters > 2*marks, sync.OnceValue(a.html)
	return a
}

func (a *Art) at(x, y int) Cell {
	if y < len(a.Cells) && x < len(a.Cells[y]) {
		return a.Cells[y][x]
	}
	return Cell{Glyph: ' '}
}

// words gives what can be read of the art, a row at a time, without what is drawn around it.
func (a *Art) words() (blocks []ansi.Block) {
	for _, row := range a.Cells {
		if text := a.wordsOf(row); len(text) > 0 {
			blocks = append(blocks, text)
		} else if a.Prose && len(row) == 0 {
			blocks = append(blocks, ansi.Gap{})
		}
	}
	return blocks
}

// ruledLine is a line ruled across a page of prose, which would wrap badly and say nothing.
var ruledLine = regexp.MustCompile(`^[-=_*~#+]{4,}$`)

func (a *Art) wordsOf(row []Cell) (text ansi.Text) {
	isGap := func(cell Cell) bool {
		return cell.Glyph == ' ' || cell.Blank() || drawing(cell.Glyph) || cell.Glyph == '■'
	}
	legible := a.Prose
	for len(row) > 0 {
		end := slices.IndexFunc(row, isGap)
		if end < 0 {
			end = len(row)
		}
		var word ansi.Text
		for _, cell := range row[:end] {
			if role := cell.legibleInk(); len(word) > 0 && word[len(word)-1].Role == role {
				word[len(word)-1].Text += cell.text()
			} else {
				word = append(word, ansi.Span{Text: cell.text(), Role: role})
			}
		}
		if letters, different := countLetters(word.String()); (a.Prose && end > 0 && !ruledLine.MatchString(word.String())) || (2*letters > end && (different > 1 || end < 3)) {
			if legible = legible || different > 2; len(text) > 0 {
				text = append(text, ansi.Span{Text: " "})
			}
			text = append(text, word...)
		}
		row = row[min(end+1, len(row)):]
	}
	if !legible {
		return nil
	}
	return text
}

func countLetters(word string) (letters, different int) {
	var seen []rune
	for _, glyph := range word {
		if unicode.IsLetter(glyph) || unicode.IsDigit(glyph) {
			if letters++; !slices.Contains(seen, glyph) {
				seen = append(seen, glyph)
			}
		}
	}
	return letters, len(seen)
}

func (c Cell) text() string {
	if c.Glyph == 0 {
		return ""
	}
	return string(c.Glyph)
}

const paintLetters = "krgybmcwKRGYBMCW"

// legibleInk is for a letter that has lost its paper.
func (c Cell) legibleInk() ansi.Role {
	if c.Ink == 0 || c.Ink == uint8(lightGrey-1) {
		return ansi.Plain
	}
	return ansi.Paint(paintLetters[c.Ink])
}

// html is the art at full size, and for a phone, its words too, or if it is prose, its words alone.
func (a *Art) html() string {
	var drawn markup
	drawn.openDrawing("art", strings.TrimSpace(a.caption+"\n"+Screen{Charset: UTF8, Width: Wide}.Text(a.words()...)), a.Width*cellWidth, len(a.Cells)*cellHeight, "")
	for y, cells := range a.Cells {
		var papers shapes
		var row Row
		for x, cell := range cells {
			if cell.Paper != 0 {
				papers.add(Colour(cell.Paper+1).class(), x*cellWidth, y*cellHeight, box{0, 0, cellWidth, cellHeight})
			}
			row = row.with(Run{Text: cell.text(), Ink: Colour(cell.Ink + 1)})
		}
		drawn.WriteString(papers.String() + characterStrip(row, y*cellHeight))
	}
	var m markup
	switch picture := drawn.String() + "</svg>"; {
	case a.Prose && a.Width > Wide:
		m.stack(a.words())
	case a.Prose && a.Width >= Narrow:
		m.printf(`<div class="wide">%s</div>`, picture)
		m.division("narrow", a.words())
	default:
		m.WriteString(picture)
	}
	return m.String()
}

// with adds a run to a row, joining it to the last if their colours are the same.
func (r Row) with(run Run) Row {
	if last := len(r) - 1; last >= 0 && r[last].Ink == run.Ink && r[last].Paper == run.Paper {
		r[last].Text += run.Text
		return r
	}
	return append(r, run)
}
