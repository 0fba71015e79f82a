package terminal

import (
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
	keyTab
	keyErase
	keyDelete
	keyEraseLine
	keyEraseWord
	keyEraseRest
	keyInterrupt
	keyEnd // of the input: Ctrl-D
	keyUp
	keyDown
	keyLeft
	keyRight
	keyWordLeft
	keyWordRight
	keyLineStart
	keyLineEnd
	keyPasteStart
	keyPasteEnd
	keyCommodoreDelete
)

const (
	controlA = 0x01
	controlB = 0x02
	controlF = 0x06
	controlN = 0x0e
	controlP = 0x10
	escape   = 0x1b
)

var controlKeys = [utf8.RuneSelf]key{
	'\r': keyEnter, '\n': keyEnter, '\t': keyTab, 0x08: keyErase, 0x7f: keyErase, 0x15: keyEraseLine, 0x17: keyEraseWord, 0x0b: keyEraseRest,
	0x03: keyInterrupt, 0x04: keyEnd, controlP: keyUp, controlN: keyDown, controlB: keyLeft, controlF: keyRight,
	controlA: keyLineStart, 0x05: keyLineEnd, 0x14: keyCommodoreDelete,
}

// noiseTime is how long after a byte that no key sends the line is still taken to be noisy.
const noiseTime = 250 * time.Millisecond

// keyDecoder turns bytes into keys, however they are split across reads.
type keyDecoder struct {
	charset render.Charset
	afterCR bool
	partial []byte // the start of a UTF-8 character
	// sendsUTF8 is set once a terminal that is shown CP437 has typed UTF-8, as it does behind a board that translates only output.
	sendsUTF8 bool
	// noisyUntil keeps line noise, or the end of two modems' handshake, from hanging up or being typed.
	noisyUntil time.Time

	escapes
}

// decode takes the first of the bytes at hand, and the time of the read that brought them.
func (d *keyDecoder) decode(atHand []byte, at time.Time) key {
	code := atHand[0]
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
			return d.decodeHigh(atHand, at)
		}
	}
	d.partial, d.afterCR = d.partial[:0], code == '\r'
	switch pressed := controlKeys[code]; {
	case code >= ' ' && code <= '~':
		d.noisyUntil = time.Time{}
		return key(code)
	case code == escape:
		d.startEscape(at)
	case pressed == keyNone, at.Before(d.noisyUntil) && (pressed == keyInterrupt || pressed == keyEnd):
		d.noisyUntil = at.Add(noiseTime)
	case pressed == keyEnter:
		d.noisyUntil = time.Time{}
		return pressed
	default:
		return pressed
	}
	return keyNone
}

func (d *keyDecoder) decodeHigh(atHand []byte, at time.Time) key {
	code := atHand[0]
	if utf8.RuneStart(code) {
		d.partial = d.partial[:0]
	}
	glyph := utf8.RuneError
	if d.charset != render.CP437 || len(d.partial) > 0 || d.beginsUTF8(atHand) {
		if d.partial = append(d.partial, code); !utf8.FullRune(d.partial) {
			return keyNone
		}
		glyph, _ = utf8.DecodeRune(d.partial)
		d.partial, d.sendsUTF8 = d.partial[:0], glyph != utf8.RuneError
	} else if !at.Before(d.noisyUntil) {
		glyph = charmap.CodePage437.DecodeByte(code)
	}
	if !render.Printable(glyph) {
		d.noisyUntil = at.Add(noiseTime)
		return keyNone
	}
	return key(glyph)
}

// beginsUTF8 tells UTF-8 from CP437. The first of two bytes would be a box line, which no key sends; the first of more could be ß.
func (d *keyDecoder) beginsUTF8(atHand []byte) bool {
	const firstOfTwo, firstOfThree = 0xc2, 0xe0
	_, size := utf8.DecodeRune(atHand)
	return size > 1 || (atHand[0] >= firstOfTwo && (atHand[0] < firstOfThree || d.sendsUTF8))
}
