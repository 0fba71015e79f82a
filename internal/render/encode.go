package render

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Append adds the bytes of a row, without a line end. It leaves the terminal in its own colours.
func (s Screen) Append(out []byte, row Row) []byte {
	var ink, paper Colour
	for _, run := range row {
		run.Ink = s.thrift.spare(run.Ink)
		if run.Ink = s.Background.readable(run); s.coloured() && run.Text != "" && (run.Paper != paper || (run.Ink != ink && strings.TrimLeft(run.Text, " ") != "")) {
			ink, paper = run.Ink, run.Paper
			out = s.appendColours(out, ink, paper)
		}
		out = s.Charset.appendText(out, run.Text)
	}
	if ink != Default || paper != Default {
		out = s.appendColours(out, Default, Default)
	}
	return out
}

func (s Screen) appendColours(out []byte, ink, paper Colour) []byte {
	if s.Charset == PETSCII {
		return append(out, petsciiColours[ink])
	}
	out = append(out, "\x1b[0"...)
	switch {
	case ink == Default:
	case ink > white:
		out = append(out, inkCodes[ink]...)
	case !ink.bright():
		out = append(out, ';', '3', '0'+byte(ink-1))
	case s.Charset == UTF8:
		// Modern terminals may take bold to mean only heavy, which would make dark grey black.
		out = append(out, ';', '9', '0'+byte(ink-darkGrey))
	default:
		out = append(out, ';', '1', ';', '3', '0'+byte(ink-darkGrey))
	}
	switch {
	case paper == Default:
	case paper.bright() && s.Charset == UTF8:
		out = append(out, ';', '1', '0', '0'+byte(paper-darkGrey))
	default:
		out = append(out, ';', '4', '0'+byte(paper.dimmed()-1))
	}
	return append(out, 'm')
}

func (c Charset) appendText(out []byte, text string) []byte {
	if c == UTF8 {
		return append(out, text...)
	}
	for _, glyph := range text {
		switch glyph = c.nearest(glyph); {
		case c == PETSCII:
			out = appendPETSCII(out, glyph)
		case c == ATASCII:
			out = append(out, atasciiCodes[glyph]...)
		case glyph < utf8.RuneSelf:
			out = append(out, byte(glyph))
		default:
			code, _ := charmap.CodePage437.EncodeRune(glyph)
			out = append(out, code)
		}
	}
	return out
}

// Start gives the bytes that make a terminal ready: a Commodore must be put in mixed case.
func (s Screen) Start() string {
	if s.Charset == PETSCII {
		return "\x0e" + string(petsciiColours[:1])
	}
	return ""
}

// Newline gives the terminal's line end.
func (s Screen) Newline() string {
	switch s.Charset {
	case PETSCII:
		return "\r"
	case ATASCII:
		return "\x9b"
	default:
		return "\r\n"
	}
}

// Erase gives the bytes that rub out the last columns written.
func (s Screen) Erase(columns int) string {
	switch s.Charset {
	case PETSCII:
		return strings.Repeat("\x14", columns)
	case ATASCII:
		return strings.Repeat("\x7e", columns)
	default:
		return strings.Repeat("\b \b", columns)
	}
}

// Left gives the bytes that move back along the row, and erase nothing.
func (s Screen) Left(columns int) string {
	switch s.Charset {
	case PETSCII:
		return strings.Repeat("\x9d", columns)
	case ATASCII:
		return strings.Repeat("\x1e", columns)
	default:
		return strings.Repeat("\b", columns)
	}
}

// Clear gives the bytes that clear an 8-bit machine's screen.
func (s Screen) Clear() string {
	return map[Charset]string{PETSCII: "\x93", ATASCII: "\x7d"}[s.Charset]
}

// Right gives the bytes that move along the row, on a screen that [Screen.Moves].
func (s Screen) Right(columns int) string {
	if columns == 0 {
		return "" // a terminal would take 0 for 1
	}
	return "\x1b[" + strconv.Itoa(columns) + "C"
}

// Up gives the bytes that go to the start of an earlier row, on a screen that [Screen.Moves].
func (s Screen) Up(rows int) string { return "\r\x1b[" + strconv.Itoa(rows) + "A" }

// ClearRight gives the bytes that blank the rest of the row, on a screen that [Screen.Moves].
func (s Screen) ClearRight() string { return "\x1b[K" }
