package render

import "porthole/ansi"

func (s *Layouter) picture(picture ansi.Picture, room int) []Row {
	if s.screen.Plain || s.screen.thrift >= noPictures {
		if picture.Alt == "" {
			return nil
		}
		return s.wrap(s.text(ansi.In(ansi.Plain, picture.Alt)), room)
	}
	var rows []Row
	if len(picture.Pixels) > 0 && s.screen.coloured() && s.screen.Charset != ASCII && (s.screen.thrift < lineArt || len(picture.Rows) == 0) {
		rows = s.halfBlocks(picture.Pixels)
	} else {
		rows = s.rows.take(len(picture.Rows))
		for _, text := range picture.Rows {
			rows = append(rows, s.text(text))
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
			rows[i] = s.join(Row{blank((room - width) / 2)}, row)
		}
	}
	return rows
}

// paints is the colour of each letter of a picture's pixels.
var paints = func() (colours [256]Colour) {
	for letter := range colours {
		colours[letter] = colourOf(ansi.Paint(byte(letter)))
	}
	return colours
}()

// halfBlocks draws two lines of pixels in each row.
func (s *Layouter) halfBlocks(pixels []string) []Row {
	unpainted := Default
	if s.screen.Background.mayBeLight() {
		unpainted = black
	}
	pixel := func(x, y int) Colour {
		if y < len(pixels) && x < len(pixels[y]) && paints[pixels[y][x]] != Default {
			return paints[pixels[y][x]]
		}
		return unpainted
	}
	width := 0
	for _, line := range pixels {
		width = max(width, len(line))
	}
	if s.screen.Charset == PETSCII && s.screen.wide() {
		return mosaic(func(x, y int) Colour { return pixel(x/2, y) }, 2*width, len(pixels))
	} else if s.screen.Charset == PETSCII {
		return mosaic(pixel, width, len(pixels))
	}
	rows := s.rows.zeros((len(pixels) + 1) / 2)
	row := s.row(width)
	for y := range rows {
		for x, end := 0, 0; x < width; x = end {
			top, bottom := pixel(x, 2*y), pixel(x, 2*y+1)
			for end < width && end-x < longestStretch && pixel(end, 2*y) == top && pixel(end, 2*y+1) == bottom {
				end++
			}
			row = append(row, halfBlockRun(top, bottom, end-x))
		}
		rows[y], row = s.join(row), row[:0]
	}
	return rows
}

var upperHalves, lowerHalves = stretchOf("▀"), stretchOf("▄")

// halfBlockRun puts a bright pixel in the ink where it can, since BBS terminals have no bright paper.
func halfBlockRun(top, bottom Colour, width int) Run {
	switch {
	case top == bottom && !top.bright():
		return Run{Text: spaces.times(width), Paper: top}
	case top == bottom:
		return Run{Text: fullBlocks.times(width), Ink: top}
	case top == Default || (bottom.bright() && !top.bright()):
		return Run{Text: lowerHalves.times(width), Ink: bottom, Paper: top}
	}
	return Run{Text: upperHalves.times(width), Ink: top, Paper: bottom}
}
