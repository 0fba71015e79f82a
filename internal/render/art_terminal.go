package render

import (
	"image/color"

	"porthole/ansi"
)

func (s *Layouter) art(a *Art, room int) []Row {
	spare, harm := a.Width, 0
	if a.Width == room+1 {
		spare, harm = a.spareColumn()
	}
	switch {
	case s.screen.Plain && !a.Prose && a.caption != "":
		return s.stack(append([]ansi.Block{ansi.In(ansi.Plain, a.caption)}, a.words()...), room)
	case s.screen.Plain, a.Prose && (a.Width > room+1 || harm >= letterHarm):
		return s.stack(a.words(), room)
	case a.Width > room+1:
		return append(s.picture(a.shrunk(room), room), s.stack(a.words(), room)...)
	}
	rows := make([]Row, len(a.Cells))
	for y := range rows {
		width := len(a.Cells[y])
		if s.screen.coloured() && s.screen.Background.mayBeLight() {
			width = a.Width
		}
		for x := range width {
			if x != spare {
				rows[y] = rows[y].with(s.screen.cellRun(a.at(x, y)))
			}
		}
		if rows[y].Width() > room { // half of a wide character was drawn over
			rows[y] = rows[y].cut(0, room)
		}
	}
	return rows
}

const letterHarm = 20

// spareColumn finds the column that would be missed least. Art is 80 wide, and a screen's last column must stay empty.
func (a *Art) spareColumn() (spare, least int) {
	for x := a.Width - 1; x > 0; x-- {
		harm := 0
		for y := range a.Cells {
			if cell, left := a.at(x, y), a.at(x-1, y); cell.isLetter() || (cell.Blank() && left.isLetter() && a.at(x+1, y).isLetter()) {
				harm += letterHarm
			} else if cell != left && (!cell.Blank() || !left.Blank()) {
				harm++
			}
		}
		if spare == 0 || harm < least {
			spare, least = x, harm
		}
	}
	return spare, least
}

// inverses are the glyphs that look the same as one another once ink and paper change places.
var inverses = pairs(" █", "█ ", "▀▄", "▄▀", "▌▐", "▐▌", "░▓", "▓░", "▒▒")

// cellRun draws a cell as nearly as the screen can.
func (s Screen) cellRun(cell Cell) Run {
	if cell.Blank() {
		cell = Cell{Glyph: ' '}
	}
	inverse, invertible := inverses[cell.Glyph]
	hasPaper := s.coloured() && s.Charset != PETSCII
	switch {
	case !invertible || cell.Paper == 0 || (hasPaper && s.Charset == UTF8):
	case hasPaper && s.Charset == CP437 && cell.Paper >= 8 && (cell.Ink < 8 || cell.Glyph == ' '):
		// A BBS terminal has bright ink, but no bright paper.
		cell = Cell{inverse, cell.Paper, cell.Ink % 8}
	case hasPaper:
	case cell.Ink == 0 || cell.Glyph == ' ':
		cell = Cell{Glyph: inverse, Ink: cell.Paper}
	default:
		cell = Cell{Glyph: '█', Ink: cell.Ink}
	}
	if !s.coloured() && cell.Glyph == '█' {
		cell.Glyph = shadeOf(VGA[cell.Ink])
	}
	if s.Charset != UTF8 && cell.Glyph != 0 && cell.Glyph != '?' && s.Charset.nearest(cell.Glyph) == '?' {
		cell.Glyph = '*'
	}
	run := Run{Text: s.printable(cell.text()), Ink: Colour(cell.Ink + 1), Paper: Colour(cell.Paper + 1)}
	if !hasPaper && run.Ink == black {
		run.Ink = lightGrey
	}
	if !hasPaper || (cell.Paper == 0 && !s.Background.mayBeLight()) {
		run.Paper = Default
	}
	return run
}

// shadeOf stands for a colour where there are none.
func shadeOf(colour color.Color) rune {
	switch level := color.GrayModel.Convert(colour).(color.Gray).Y; {
	case level < 10:
		return ' '
	case level < 70:
		return '░'
	case level < 130:
		return '▒'
	}
	return '█'
}

// inkShares is how many quarters of a cell's upper and lower halves are ink. Any other glyph has one of each.
var inkShares = map[rune][2]int{' ': {0, 0}, '█': {4, 4}, '▀': {4, 0}, '▄': {0, 4}, '▓': {3, 3}, '▒': {2, 2}, '▌': {2, 2}, '▐': {2, 2}}

// shrunk fits a drawing to a narrower screen, as pixels that each have the commonest colour of what they cover.
func (a *Art) shrunk(room int) ansi.Picture {
	scale := (a.Width + room) / (room + 1)
	width, height := min((a.Width+scale-1)/scale, room), (2*len(a.Cells)+scale-1)/scale
	picture := ansi.Picture{Pixels: make([]string, height)}
	shades := ansi.NewCanvas(width, (height+1)/2)
	for y := range height {
		pixels := make([]byte, width)
		for x := range pixels {
			pixels[x] = '.'
			if colour := a.commonest(x*scale, y*scale, scale); colour > 0 {
				pixels[x] = paintLetters[colour]
				shades.Put(x, y/2, string(shadeOf(VGA[colour])), ansi.Paint(pixels[x]))
			}
		}
		picture.Pixels[y] = string(pixels)
	}
	picture.Rows = shades.Rows()
	return picture
}

// commonest gives the colour of a square of half cells. Black gives way, or thin lines would vanish.
func (a *Art) commonest(left, top, size int) (colour int) {
	var votes [16]int
	for y := top; y < top+size; y++ {
		for x := left; x < left+size; x++ {
			cell := a.at(x, y/2)
			shares, known := inkShares[cell.Glyph]
			if !known {
				shares = [2]int{1, 1}
			}
			votes[cell.Ink] += shares[y%2]
			votes[cell.Paper] += 4 - shares[y%2]
		}
	}
	votes[0] /= 2
	for other, count := range votes {
		if count > votes[colour] {
			colour = other
		}
	}
	return colour
}
