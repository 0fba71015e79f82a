package render

import (
	"slices"
	"strings"

	"porthole/ansi"
)

func (s Screen) picture(picture ansi.Picture, room int) []Row {
	if s.Plain {
		if picture.Alt == "" {
			return nil
		}
		return s.Row(ansi.In(ansi.Plain, picture.Alt)).wrap(room)
	}
	var rows []Row
	if len(picture.Pixels) > 0 && s.coloured() && s.Charset != ASCII {
		rows = s.halfBlocks(picture.Pixels)
	} else {
		for _, text := range picture.Rows {
			rows = append(rows, s.Row(text))
		}
	}
	width := 0
	for _, row := range rows {
		width = max(width, row.Width())
	}
	for i, row := range rows {
		switch {
		case width > room:
			rows[i] = row.cut((width-room)/2, (width-room)/2+room)
		case picture.Centre:
			rows[i] = append(Row{blank((room - width) / 2)}, row...)
		}
	}
	return rows
}

// halfBlocks draws two lines of pixels in each row.
func (s Screen) halfBlocks(pixels []string) []Row {
	pixel := func(x, y int) Colour {
		if y < len(pixels) && x < len(pixels[y]) {
			return colourOf(ansi.Paint(pixels[y][x]))
		}
		return Default
	}
	width := 0
	for _, line := range pixels {
		width = max(width, len(line))
	}
	if s.Charset == PETSCII && s.wide() {
		return mosaic(func(x, y int) Colour { return pixel(x/2, y) }, 2*width, len(pixels))
	} else if s.Charset == PETSCII {
		return mosaic(pixel, width, len(pixels))
	}
	rows := make([]Row, (len(pixels)+1)/2)
	var glyphs strings.Builder // every run is a stretch of it
	glyphs.Grow(len(rows) * width * len("▀"))
	row := make(Row, 0, width)
	for y := range rows {
		start := 0
		for x := range width {
			cell := halfBlock(pixel(x, 2*y), pixel(x, 2*y+1))
			if last := len(row) - 1; last < 0 || row[last].Ink != cell.Ink || row[last].Paper != cell.Paper {
				row, start = append(row, cell), glyphs.Len()
			}
			glyphs.WriteString(cell.Text)
			row[len(row)-1].Text = glyphs.String()[start:]
		}
		rows[y], row = slices.Clone(row), row[:0]
	}
	return rows
}

// halfBlock puts a bright pixel in the ink where it can, since BBS terminals have no bright paper.
func halfBlock(top, bottom Colour) Run {
	switch {
	case top == bottom && !top.bright():
		return Run{Text: " ", Paper: top}
	case top == bottom:
		return Run{Text: "█", Ink: top}
	case top == Default || (bottom.bright() && !top.bright()):
		return Run{Text: "▄", Ink: bottom, Paper: top}
	}
	return Run{Text: "▀", Ink: top, Paper: bottom}
}
