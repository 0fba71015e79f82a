package artfile

import (
	"image/color"

	"porthole/internal/render"
)

// Colours go by their ANSI numbers, and the upper eight are bright.
const grey, bright = 7, 8

// pen is the colours in which characters are being drawn.
type pen struct {
	ink, paper                   uint8
	bold, blink, reverse, hidden bool
	// iCE makes blinking a bright paper. Without it, what would blink stands still.
	iCE bool
}

func (p *pen) cell(glyph rune) render.Cell {
	ink, paper := p.ink, p.paper
	if p.reverse {
		ink, paper = paper, ink
	}
	if p.bold {
		ink |= bright
	}
	if p.blink && p.iCE {
		paper |= bright
	}
	if p.hidden {
		glyph = ' '
	}
	return render.Cell{Glyph: glyph, Ink: ink, Paper: paper}
}

// fromDOS gives the ANSI number of a DOS colour, which has red and blue the other way round.
func fromDOS(colour uint8) uint8 { return colour&0b1010 | colour&1<<2 | colour>>2&1 }

// pipeCode sets the ink by 0 to 15, and the paper by 16 to 31.
func (p *pen) pipeCode(number uint8) {
	if number < 16 {
		p.ink, p.bold = fromDOS(number), false
	} else {
		p.paper, p.blink = fromDOS(number-16), false
	}
}

func (p *pen) graphics(numbers []int) {
	for len(numbers) > 0 {
		number := numbers[0]
		switch numbers = numbers[1:]; {
		case number == 38:
			p.ink, numbers = extended(p.ink, numbers)
		case number == 48:
			p.paper, numbers = extended(p.paper, numbers)
		case number >= 30 && number <= 37:
			p.ink = uint8(number - 30)
		case number >= 40 && number <= 47:
			p.paper = uint8(number - 40)
		case number >= 90 && number <= 97:
			p.ink = uint8(number-90) | bright
		case number >= 100 && number <= 107:
			p.paper = uint8(number-100) | bright
		default:
			p.attribute(number)
		}
	}
}

func (p *pen) attribute(number int) {
	switch number {
	case 0:
		*p = pen{ink: grey, iCE: p.iCE}
	case 1, 22:
		p.bold = number == 1
	case 5, 6, 25:
		p.blink = number != 25
	case 7, 27:
		p.reverse = number == 7
	case 8, 28:
		p.hidden = number == 8
	case 39:
		p.ink = grey
	case 49:
		p.paper = 0
	}
}

// extended reads one of 256 colours, or a red, a green and a blue, as the nearest of the sixteen.
func extended(was uint8, numbers []int) (colour uint8, rest []int) {
	const byIndex, byValue, firstCube, firstGrey = 5, 2, 16, 232
	if len(numbers) >= 4 && numbers[0] == byValue {
		return nearest(numbers[1], numbers[2], numbers[3]), numbers[4:]
	} else if len(numbers) < 2 || numbers[0] != byIndex {
		return was, nil
	}
	switch index := numbers[1]; {
	case index < firstCube:
		colour = uint8(index)
	case index < firstGrey:
		levels, cube := [...]int{0, 95, 135, 175, 215, 255}, index-firstCube
		colour = nearest(levels[cube/36], levels[cube/6%6], levels[cube%6])
	default:
		level := 8 + 10*(index-firstGrey)
		colour = nearest(level, level, level)
	}
	return colour, numbers[2:]
}

// trueColour reads PabloDraw's way of giving a red, a green and a blue.
func (p *pen) trueColour(numbers []int) {
	if len(numbers) == 4 && numbers[0] == 0 {
		p.paper, p.blink = nearest(numbers[1], numbers[2], numbers[3]), false
	} else if len(numbers) == 4 && numbers[0] == 1 {
		p.ink, p.bold = nearest(numbers[1], numbers[2], numbers[3]), false
	}
}

func nearest(red, green, blue int) uint8 {
	return uint8(render.VGA.Index(color.RGBA{uint8(min(red, 255)), uint8(min(green, 255)), uint8(min(blue, 255)), 255}))
}
