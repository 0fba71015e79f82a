package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
)

// Pictures are drawn as shapes, since no font can be trusted to join blocks and lines with no gap.
// A character's cell is measured in tenths of an em, and holds two square pixels.
const (
	cellWidth  = 6
	cellHeight = 2 * cellWidth
	baseline   = 9
)

// box is a rectangle: left, top, width and height.
type box [4]int

// blockShapes are the characters that fill part of their cell.
var blockShapes = map[rune]box{
	'█': {0, 0, 6, 12}, '▓': {0, 0, 6, 12}, '▒': {0, 0, 6, 12}, '░': {0, 0, 6, 12},
	'▀': {0, 0, 6, 6}, '▄': {0, 6, 6, 6}, '▌': {0, 0, 3, 12}, '▐': {3, 0, 3, 12}, '■': {1, 4, 4, 4},
}

var shadeClasses = map[rune]string{'▓': " heavy", '▒': " medium", '░': " light"}

// arms are the halves of a box line, each with the characters that have it. A double line is drawn single.
var arms = []struct {
	glyphs string
	shape  box
}{
	{"─┐┘┤┬┴┼═╗╝╣╦╩╬", box{0, 6, 4, 1}}, {"─┌└├┬┴┼═╔╚╠╦╩╬", box{3, 6, 3, 1}},
	{"│└┘├┤┴┼║╚╝╠╣╩╬", box{3, 0, 1, 7}}, {"│┌┐├┤┬┼║╔╗╠╣╦╬", box{3, 6, 1, 6}},
}

// shapes gathers rectangles into one path for each class.
type shapes struct {
	classes []string
	boxes   [][]box
}

func (s *shapes) add(class string, x, y int, shape box) {
	shape[0], shape[1] = shape[0]+x, shape[1]+y
	at := slices.Index(s.classes, class)
	if at < 0 {
		s.classes, s.boxes = append(s.classes, class), append(s.boxes, []box{shape})
	} else if last := &s.boxes[at][len(s.boxes[at])-1]; last[0]+last[2] == shape[0] && last[1] == shape[1] && last[3] == shape[3] {
		last[2] += shape[2]
	} else {
		s.boxes[at] = append(s.boxes[at], shape)
	}
}

// addGlyph reports whether a character is one that is drawn as shapes, and if so adds them.
func (s *shapes) addGlyph(class string, x, y int, glyph rune) bool {
	shape, drawn := blockShapes[glyph]
	if drawn {
		s.add(class+shadeClasses[glyph], x, y, shape)
	}
	for _, arm := range arms {
		if strings.ContainsRune(arm.glyphs, glyph) {
			s.add(class, x, y, arm.shape)
			drawn = true
		}
	}
	return drawn
}

func (s *shapes) String() string {
	var m markup
	for at, class := range s.classes {
		m.printf(`<path class="%s" d="`, class)
		for _, b := range s.boxes[at] {
			m.printf("M%d %dh%dv%dh-%dz", b[0], b[1], b[2], b[3], b[2])
		}
		m.WriteString(`"/>`)
	}
	return m.String()
}

// strips draws each line of a picture by itself, and gives the size of the whole.
func strips(picture ansi.Picture) (lines []string, width, height int) {
	for y, pixels := range picture.Pixels {
		var line shapes
		for x := range len(pixels) {
			if colour := colourOf(ansi.Paint(pixels[x])); colour != Default {
				line.add(colour.class(), x*cellWidth, y*cellWidth, box{0, 0, cellWidth, cellWidth})
			}
		}
		lines, width = append(lines, line.String()), max(width, len(pixels)*cellWidth)
	}
	if len(lines) > 0 {
		return lines, width, len(lines) * cellWidth
	}
	for y, text := range picture.Rows {
		row := Screen{Charset: UTF8}.Row(text)
		lines, width = append(lines, characterStrip(row, y*cellHeight)), max(width, row.Width()*cellWidth)
	}
	return lines, width, len(lines) * cellHeight
}

// characterStrip stretches each stretch of letters over its cells, so that any font keeps the columns.
func characterStrip(row Row, top int) string {
	var drawn shapes
	var written markup
	left := 0
	for _, run := range row {
		class, x := run.Ink.class(), left
		letters := strings.Map(func(glyph rune) rune {
			if drawing(glyph) && drawn.addGlyph(class, x, top, glyph) {
				glyph = ' '
			}
			x += Width(string(glyph)) * cellWidth
			return glyph
		}, run.Text)
		if words := strings.Trim(letters, " "); words != "" {
			written.printf(`<text class="%s" x="%d" y="%d" textLength="%d">%s</text>`,
				class, left+strings.Index(letters, words)*cellWidth, top+baseline, Width(words)*cellWidth, escaped(words))
		}
		left = x
	}
	return drawn.String() + written.String()
}

// openDrawing begins an image. One too wide for the page loses both sides, as on a terminal.
func (m *markup) openDrawing(class, alt string, width, height int, attributes string) {
	if alt == "" {
		attributes += ` aria-hidden="true"`
	} else {
		attributes += ` role="img" aria-label="` + escaped(alt) + `"`
	}
	m.printf(`<svg class="%s" width="%gem" height="%gem" viewBox="0 0 %d %d"%s>`, class, float64(width)/10, float64(height)/10, width, height, attributes)
}

func (m *markup) animation(animation ansi.Animation) {
	first := 0
	if m.Still {
		first = animation.Frames - 1
	}
	var frames []ansi.Picture
	for number := first; number < animation.Frames; number++ {
		frames = append(frames, animation.Frame(number))
	}
	m.pictures(frames, animation.Pace)
}

// pictures draws frames as one image that shows the last. A line is sent once for as long as it
// stays the same, in a group that says from which frame it is seen, and until which.
func (m *markup) pictures(frames []ansi.Picture, pace time.Duration) {
	lines := make([][]string, len(frames))
	width, height, most := 0, 0, 0
	for number, frame := range frames {
		var w, h int
		lines[number], w, h = strips(frame)
		width, height, most = max(width, w), max(height, h), max(most, len(lines[number]))
	}
	if width == 0 {
		return
	}
	last, class, attributes := frames[len(frames)-1], "picture", ` preserveAspectRatio="xMidYMid slice"`
	if last.Centre {
		class += " centred"
	}
	if len(frames) > 1 {
		attributes += fmt.Sprintf(` data-frames="%d" data-pace="%d"`, len(frames), pace.Milliseconds())
	}
	for number := range lines {
		lines[number] = append(lines[number], make([]string, most-len(lines[number]))...)
	}
	m.openDrawing(class, last.Alt, width, height, attributes)
	for y := range most {
		for from, until := 0, 1; from < len(frames); until++ {
			switch {
			case until < len(frames) && lines[until][y] == lines[from][y]:
				continue
			case until < len(frames):
				m.printf(`<g data-from="%d" data-until="%d" class="unseen">%s</g>`, from, until, lines[from][y])
			case from > 0:
				m.printf(`<g data-from="%d" data-until="%d">%s</g>`, from, until, lines[from][y])
			default:
				m.WriteString(lines[from][y])
			}
			from = until
		}
	}
	m.WriteString("</svg>")
}

func (m *markup) banner(banner ansi.Banner) {
	const wide, tall = 2 * cellWidth, cellWidth + 2
	lines := lettering(strings.ToUpper(banner.Text))
	if lines[0] == "" {
		m.block(ansi.Centred(ansi.In(ansi.Title, strings.ToUpper(banner.Text))))
		return
	}
	ink := cmp.Or(colourOf(banner.Role), white)
	var letters shapes
	for y, colour := range [fontHeight]Colour{white, ink, ink, ink.dimmed(), ink.dimmed()} {
		for x, pixel := range lines[y] {
			if pixel == '#' {
				letters.add(colour.class(), x*wide, y*tall, box{0, 0, wide, tall})
			}
		}
	}
	m.openDrawing("banner", banner.Text, len(lines[0])*wide, fontHeight*tall, "")
	m.WriteString(letters.String() + "</svg>")
}

func (m *markup) sparkline(levels string) {
	var bars shapes
	x := 0
	for _, level := range levels {
		eighths := int(level-'▁') + 1
		bars.add("trend", x, 8-eighths, box{0, 0, cellWidth - 1, eighths})
		x += cellWidth
	}
	m.openDrawing("spark", trendInWords(levels), x, 8, "")
	m.WriteString(bars.String() + "</svg>")
}

// gauge is hidden from screen readers, as a bar's note gives its figures.
func (m *markup) gauge(bar ansi.Bar) {
	const length = 100
	m.printf(`<svg class="gauge" viewBox="0 0 %d 1" preserveAspectRatio="none" aria-hidden="true">`, length)
	var parts shapes
	x, runs := 0, appendGauge(nil, bar, length)
	for _, run := range runs[:len(runs)-1] {
		parts.add(run.Ink.class(), x, 0, box{0, 0, Width(run.Text), 1})
		x += Width(run.Text)
	}
	m.WriteString(parts.String() + "</svg>")
}
