package raw_test

import (
	"fmt"
	"strings"
)

const columns = 40

// cell is one place on an 8-bit screen.
type cell struct {
	glyph    rune
	colour   byte // a PETSCII colour code
	reversed bool
}

// machine is a Commodore 64's or an Atari's screen, with paper that never runs out.
// It is written from the machines' own tables, and shares nothing with the renderer.
type machine struct {
	atari     bool
	rows      [][]cell
	pen       cell
	mixedCase bool
}

const commodoreColours = "\x05\x1c\x1e\x1f\x81\x90\x95\x96\x97\x98\x99\x9a\x9b\x9c\x9e\x9f"

var (
	commodoreGraphics = map[byte]rune{
		0x5c: '£', 0x5e: '↑', 0x5f: '←', 0xc0: '─', 0xdd: '│', 0xb0: '┌', 0xae: '┐', 0xad: '└', 0xbd: '┘',
		0xab: '├', 0xb3: '┤', 0xb2: '┬', 0xb1: '┴', 0xdb: '┼', 0xa6: '▒', 0xa1: '▌', 0xdf: '╲',
		0xa4: '▁', 0xaf: '▂', 0xb9: '▃', 0xa2: '▄', 0xa3: '▔', 0xb7: '🮂', 0xb8: '🮃',
		0xac: '▗', 0xbb: '▖', 0xbc: '▝', 0xbe: '▘', 0xbf: '▚',
	}
	atariGraphics = map[byte]rune{
		0x12: '─', 0x7c: '│', 0x11: '┌', 0x05: '┐', 0x1a: '└', 0x03: '┘', 0x01: '├', 0x04: '┤', 0x17: '┬', 0x18: '┴', 0x13: '┼',
		0x15: '▄', 0x19: '▌', 0x0e: '▂', 0x0d: '🮂', 0x14: '•',
	}
)

// show takes one byte. Any that would clear the screen once it is in use, move the cursor, ring, change a mode or fill the last column is an error.
func (m *machine) show(code byte) error {
	row := &m.rows[len(m.rows)-1]
	switch {
	case m.atari && code == 0x9b, !m.atari && code == 0x0d:
		m.rows, m.pen.reversed = append(m.rows, nil), false
	case len(m.rows) == 1 && (m.atari && code == 0x7d || !m.atari && code == 0x93):
		*row = nil
	case m.atari && code == 0x7e, !m.atari && code == 0x14:
		if len(*row) == 0 {
			return fmt.Errorf("%02X erases from the row above", code)
		}
		*row = (*row)[:len(*row)-1]
	case !m.atari && code == 0x0e:
		m.mixedCase = true
	case !m.atari && (code == 0x12 || code == 0x92):
		m.pen.reversed = code == 0x12
	case !m.atari && strings.IndexByte(commodoreColours, code) >= 0:
		m.pen.colour = code
	case len(*row) == columns-1:
		return fmt.Errorf("%02X is in the last column", code)
	default:
		if m.atari {
			m.pen.glyph, m.pen.reversed = atariGlyph(code&0x7f), code >= 0x80
		} else if m.pen.glyph = commodoreGlyph(code); !m.mixedCase {
			return fmt.Errorf("%02X came before mixed case was chosen", code)
		}
		if m.pen.glyph == 0 {
			return fmt.Errorf("%02X is a control code, or no character that was meant", code)
		}
		*row = append(*row, m.pen)
	}
	return nil
}

func commodoreGlyph(code byte) rune {
	switch {
	case code == '"':
		return 0 // it turns on quote mode, in which colour codes are printed and not obeyed
	case code >= 0x41 && code <= 0x5a:
		return rune(code) + 0x20
	case code >= 0xc1 && code <= 0xda:
		return rune(code) - 0x80
	case code >= ' ' && code <= '@', code == '[', code == ']':
		return rune(code)
	}
	return commodoreGraphics[code]
}

func atariGlyph(code byte) rune {
	if code >= ' ' && code <= 'z' && code != '`' {
		return rune(code)
	}
	return atariGraphics[code]
}

// keys gives the bytes of a line as the machine's keyboard sends them, with \b for its delete key.
func (m *machine) keys(line string) []byte {
	var sent []byte
	for _, code := range []byte(line + "\n") {
		switch {
		case m.atari && code == '\n':
			code = 0x9b
		case m.atari && code == '\b':
			code = 0x7e
		case m.atari:
		case code == '\n':
			code = 0x0d
		case code == '\b':
			code = 0x14
		case code >= 'a' && code <= 'z':
			code -= 0x20
		case code >= 'A' && code <= 'Z':
			code += 0x80
		}
		sent = append(sent, code)
	}
	return sent
}

// text gives the rows from one onwards.
func (m *machine) text(from int) string {
	var lines []string
	for _, row := range m.rows[max(from, 0):] {
		var line strings.Builder
		for _, cell := range row {
			line.WriteRune(cell.glyph)
		}
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}
