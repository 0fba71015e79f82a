package artfile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"porthole/internal/render"
)

// painter follows a file as DOS's ANSI.SYS would, on a screen that grows downwards.
type painter struct {
	cells [][]render.Cell
	pen   pen
	// columns is where lines wrap, or 0 for nowhere. With wrapsLate, a full line may still be ended by a line end.
	columns    int
	wrapsLate  bool
	boardCodes bool

	x, y           int
	savedX, savedY int
}

func newPainter(record sauce) *painter {
	// An art editor writes no pipe codes, so in its files a bar is a bar.
	return &painter{columns: cmp.Or(record.columns, render.Wide), boardCodes: !record.found, pen: pen{ink: grey, iCE: record.iCE}}
}

var (
	// escapes matches a control sequence, a string for the terminal up to its end or the line's, or any other escape.
	escapes    = regexp.MustCompile(`^\x1b(?:\[([0-?]*)[ -/]*([@-~])?|[]PX^_][^\a\x1b\n]*(?:\a|\x1b\\)?|[ -/]*[0-~]?)`)
	ansiMusic  = regexp.MustCompile(`^\x1b\[[MN][^\x0e\x1b\n]*\x0e`)
	rowChanges = regexp.MustCompile(`\n|\x1b\[[\d;]*[ABEFHf]`)
	// boardCodes are the pipe codes of Renegade and Mystic, and PCBoard's colours.
	boardCodes = regexp.MustCompile(`^(?:\|(?:[0-2]\d|3[01]|CL|CR|PA)|@X[0-9A-F]{2}|@CLS@)`)
)

// dosGlyphs are what a PC shows for the codes below a space.
var dosGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

func (p *painter) paint(text string) error {
	// A file whose lines end in a return alone would otherwise be drawn all on one row.
	if !rowChanges.MatchString(text) {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	for text != "" {
		if length := p.command(text); length > 0 {
			text = text[length:]
			continue
		}
		glyph, length := utf8.DecodeRuneInString(text)
		if text = text[length:]; !p.control(glyph) {
			if err := p.put(glyph); err != nil {
				return err
			}
		}
	}
	return nil
}

// command acts on an escape sequence or a pipe code at the start of a text, and gives its length.
func (p *painter) command(text string) int {
	switch {
	case text[0] == '\x1b':
		if music := ansiMusic.FindString(text); music != "" {
			return len(music)
		}
		match := escapes.FindStringSubmatch(text)
		p.sequence(match[1], cmp.Or(match[2], map[string]string{"\x1b7": "s", "\x1b8": "u"}[match[0]]))
		return len(match[0])
	case (text[0] == '|' || text[0] == '@') && p.boardCodes:
		code := boardCodes.FindString(text)
		p.boardCode(code)
		return len(code)
	}
	return 0
}

func (p *painter) boardCode(code string) {
	if number, err := strconv.ParseUint(strings.TrimPrefix(code, "|"), 10, 8); err == nil {
		p.pen.pipeCode(uint8(number))
	} else if both, err := strconv.ParseUint(strings.TrimPrefix(code, "@X"), 16, 8); err == nil {
		p.pen = pen{ink: fromDOS(uint8(both % 16)), paper: fromDOS(uint8(both / 16 % bright))}
	} else if code == "|CL" || code == "@CLS@" {
		p.clear()
	} else if code == "|CR" {
		p.control('\n')
	}
}

func (p *painter) control(code rune) (obeyed bool) {
	const tab = 8
	switch code {
	case '\r':
		p.x = 0
	case '\n':
		p.moveTo(0, p.y+1)
	case '\t':
		p.moveTo(p.x+tab-p.x%tab, p.y)
	case '\b':
		p.moveTo(p.x-1, p.y)
	case '\a', '\f':
	default:
		return false
	}
	return true
}

// moveTo stops just past a limit, which is an error only if something is drawn there.
func (p *painter) moveTo(x, y int) {
	p.x, p.y = min(max(x, 0), cmp.Or(p.columns, longestParagraph)), min(max(y, 0), mostRows)
}

func (p *painter) clear() { p.cells, p.x, p.y = nil, 0, 0 }

func (p *painter) put(glyph rune) error {
	switch {
	case glyph < ' ':
		glyph = dosGlyphs[glyph]
	case glyph == 0x7f:
		glyph = '⌂'
	case unicode.IsSpace(glyph):
		glyph = ' '
	case !render.Printable(glyph), render.Width(string(glyph)) == 0:
		return nil
	}
	width := render.Width(string(glyph))
	if p.columns > 0 && p.x+width > p.columns {
		p.moveTo(0, p.y+1)
	}
	switch cell := p.pen.cell(glyph); {
	case p.y >= mostRows && !cell.Blank():
		return errTooTall
	case p.x >= longestParagraph:
		return errTooLong
	case p.y < mostRows:
		p.set(p.x, cell)
		for cell.Glyph = 0; width > 1; width-- {
			p.x++
			p.set(p.x, cell)
		}
	}
	if p.x++; p.x == p.columns && !p.wrapsLate {
		p.moveTo(0, p.y+1)
	}
	return nil
}

func (p *painter) set(x int, cell render.Cell) {
	for len(p.cells) <= p.y {
		p.cells = append(p.cells, nil)
	}
	for len(p.cells[p.y]) <= x {
		p.cells[p.y] = append(p.cells[p.y], render.Cell{Glyph: ' '})
	}
	p.cells[p.y][x] = cell
}

// sequence obeys those that draw, and passes over the rest.
func (p *painter) sequence(parameters, final string) {
	var numbers []int
	for field := range strings.SplitSeq(strings.ReplaceAll(parameters, ":", ";"), ";") {
		number, _ := strconv.ParseUint(field, 10, 16)
		numbers = append(numbers, int(number))
	}
	if parameters == "?33" && (final == "h" || final == "l") {
		p.pen.iCE = final == "h"
	}
	if strings.ContainsAny(parameters, "<=>?") {
		return
	}
	switch final {
	case "m":
		p.pen.graphics(numbers)
	case "t":
		p.pen.trueColour(numbers)
	case "J":
		p.eraseScreen(numbers[0])
	case "K":
		p.eraseLine(numbers[0])
	case "s":
		p.savedX, p.savedY = p.x, p.y
	default:
		p.move(final, max(numbers[0], 1), max(append(numbers, 0)[1], 1))
	}
}

func (p *painter) move(final string, count, column int) {
	switch final {
	case "A":
		p.moveTo(p.x, p.y-count)
	case "B":
		p.moveTo(p.x, p.y+count)
	case "C":
		p.moveTo(p.x+count, p.y)
	case "D":
		p.moveTo(p.x-count, p.y)
	case "E":
		p.moveTo(0, p.y+count)
	case "F":
		p.moveTo(0, p.y-count)
	case "G":
		p.moveTo(count-1, p.y)
	case "H", "f":
		p.moveTo(column-1, count-1)
	case "u":
		p.moveTo(p.savedX, p.savedY)
	}
}

func (p *painter) eraseScreen(part int) {
	const below, all = 0, 2
	switch part {
	case all:
		p.clear()
	case below:
		p.cells = p.cells[:min(p.y+1, len(p.cells))]
		p.eraseLine(below)
	}
}

// eraseLine leaves the pen's paper, as BBS terminals do.
func (p *painter) eraseLine(part int) {
	from, to := p.x, p.columns
	if part > 0 {
		from = 0
	}
	if part == 1 {
		to = min(p.x+1, to)
	}
	for x := from; x < to && p.y < mostRows; x++ {
		p.set(x, p.pen.cell(' '))
	}
}
