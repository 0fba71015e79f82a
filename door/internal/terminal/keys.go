package terminal

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"porthole/internal/render"
)

// key is a printable character, or one of the constants below.
type key rune

const (
	keyNone key = -iota
	keyEnter
	keyErase
	keyEraseLine
	keyEraseWord
	keyInterrupt
	keyEnd
	keyUp
	keyCursorReport
	keyCommodoreDelete
)

const (
	escape = 0x1b
	// escapePatience is how long the rest of an escape sequence may take. After that, Esc was a key by itself.
	escapePatience = 250 * time.Millisecond
	longestEscape  = 256
)

type escapeState uint8

const (
	outside escapeState = iota
	afterEscape
	inSequence // ESC [ or ESC O, up to a final letter
	inShift    // ESC ( and its kin, up to a final letter
	inString   // ESC ] and its kin, up to BEL or the next ESC
)

// keyDecoder turns bytes into keys, however they are split across reads.
type keyDecoder struct {
	charset render.Charset
	afterCR bool
	partial []byte // the start of a UTF-8 character

	state     escapeState
	escapedAt time.Time
	sequence  []byte
	column    int // from the last cursor report
}

// decode takes one byte, and the time of the read that brought it.
func (d *keyDecoder) decode(code byte, at time.Time) key {
	if d.afterCR {
		if d.afterCR = false; code == '\n' || code == 0 {
			return keyNone
		}
	}
	if d.state != outside {
		if pressed, used := d.continueEscape(code, at); used {
			return pressed
		}
	}
	switch d.charset {
	case render.PETSCII:
		code = fromPETSCII(code)
	case render.ATASCII:
		code = fromATASCII(code)
	default:
		if code >= utf8.RuneSelf {
			return d.decodeHigh(code)
		}
	}
	d.partial = d.partial[:0]
	if d.afterCR = code == '\r'; code == escape {
		d.state, d.escapedAt, d.sequence = afterEscape, at, d.sequence[:0]
	}
	if code >= ' ' && code <= '~' {
		return key(code)
	}
	return controlKeys[code]
}

var controlKeys = map[byte]key{
	'\r': keyEnter, '\n': keyEnter, '\t': ' ', 0x08: keyErase, 0x7f: keyErase, 0x15: keyEraseLine, 0x17: keyEraseWord,
	0x03: keyInterrupt, 0x04: keyEnd, 0x10: keyUp, 0x14: keyCommodoreDelete,
}

func (d *keyDecoder) decodeHigh(code byte) key {
	glyph := charmap.CodePage437.DecodeByte(code)
	if d.charset != render.CP437 {
		if utf8.RuneStart(code) {
			d.partial = d.partial[:0]
		}
		if d.partial = append(d.partial, code); !utf8.FullRune(d.partial) {
			return keyNone
		}
		glyph, _ = utf8.DecodeRune(d.partial)
		d.partial = d.partial[:0]
	}
	if !render.Printable(glyph) {
		return keyNone
	}
	return key(glyph)
}

// continueEscape reports whether a byte belongs to the escape sequence under way.
func (d *keyDecoder) continueEscape(code byte, at time.Time) (pressed key, used bool) {
	state := d.state
	d.state = outside
	if at.Sub(d.escapedAt) > escapePatience || len(d.sequence) > longestEscape || code < ' ' {
		return keyNone, false
	}
	const firstFinal = 0x40
	switch {
	case state == afterEscape:
		return keyNone, d.beginEscape(code, at.Equal(d.escapedAt))
	case state == inShift:
		return keyNone, true
	case state == inString, code < firstFinal, code == '[' && len(d.sequence) == 0: // the Linux console's F1 is ESC [ [ A
		d.state, d.sequence = state, append(d.sequence, code)
		return keyNone, true
	case code == 'A' && len(d.sequence) == 0:
		return keyUp, true
	case code == '~' && string(d.sequence) == "3":
		return keyErase, true
	case code == 'R':
		_, column, _ := strings.Cut(string(d.sequence), ";")
		d.column, _ = strconv.Atoi(column)
		return keyCursorReport, true
	}
	return keyNone, true
}

// beginEscape looks at the byte after Esc. An ordinary one is kept, as it is likelier typed than sent by Alt.
func (d *keyDecoder) beginEscape(code byte, sameRead bool) bool {
	switch {
	case code == '[', code == 'O':
		d.state = inSequence
	case sameRead && strings.IndexByte("]P^_", code) >= 0:
		d.state = inString
	case sameRead && strings.IndexByte("()#%", code) >= 0:
		d.state = inShift
	}
	return d.state != outside || code == '\\'
}

// fromPETSCII and fromATASCII give the ASCII byte for a key, or 0 if there is none.
func fromPETSCII(code byte) byte {
	switch {
	case code >= 0x41 && code <= 0x5a:
		return code + 0x20
	case code >= 0x61 && code <= 0x7a:
		return code - 0x20
	case code >= 0xc1 && code <= 0xda:
		return code - 0x80
	case code == 0x14:
		return 0x08
	case code == 0x8d:
		return '\r'
	case code == 0x91:
		return 0x10
	case code == 0xa0:
		return ' '
	case code == 0xa4:
		return '_'
	case code == escape || code >= 0x80:
		return 0
	}
	return code
}

func fromATASCII(code byte) byte {
	switch {
	case code == 0x9b:
		return '\r'
	case code == 0x7e || code == 0xfe:
		return 0x08
	case code == 0x9c:
		return 0x15
	case code == 0x1c:
		return 0x10
	case code == escape || code == 0x7d || code >= 0x80:
		return 0
	}
	return code
}
