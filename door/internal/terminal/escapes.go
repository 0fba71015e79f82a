package terminal

import (
	"strconv"
	"strings"
	"time"

	"porthole/internal/render"
)

const (
	// escapePatience is how soon a letter must follow Esc to be part of a sequence. After that, Esc was a key by itself.
	escapePatience = 250 * time.Millisecond
	// sequencePatience is the longest gap within what nobody would type by hand.
	sequencePatience = 3 * time.Second
	longestEscape    = 256
)

type escapeState uint8

const (
	outside escapeState = iota
	afterEscape
	inSequence // ESC [, up to a final letter
	inKeypad   // ESC O, up to a final letter
	inShift    // ESC ( and its kin, up to a final letter
	inString   // ESC ] and its kin, up to BEL or the next ESC
)

// awaitedReport says what the next report of the cursor's place means. Unasked, it is Shift and F3.
type awaitedReport uint8

const (
	noReport awaitedReport = iota
	glyphReport
	sizeReport
)

// reports is what a terminal has answered. Zero values mean that it has not.
type reports struct {
	glyphColumn   int
	columns, rows int
	background    render.Background
	hasBackground bool
}

// escapes reads escape sequences: those of keys, and the terminal's answers, which are never keys.
type escapes struct {
	state    escapeState
	lastAt   time.Time
	sequence []byte

	awaits awaitedReport
	heard  reports
}

// sequenceKeys is by final letter, or for a tilde by the number before it. SyncTERM's End is K.
var sequenceKeys = map[string]key{
	"A": keyUp, "B": keyDown, "C": keyRight, "D": keyLeft, "H": keyLineStart, "F": keyLineEnd, "K": keyLineEnd,
	"1": keyLineStart, "7": keyLineStart, "4": keyLineEnd, "8": keyLineEnd, "3": keyDelete, "200": keyPasteStart, "201": keyPasteEnd,
}

func (e *escapes) startEscape(at time.Time) {
	e.state, e.lastAt, e.sequence = afterEscape, at, e.sequence[:0]
}

// continueEscape reports whether a byte belongs to the escape sequence under way.
func (e *escapes) continueEscape(code byte, at time.Time) (pressed key, used bool) {
	const bell, firstFinal = 0x07, 0x40
	state, gap := e.state, at.Sub(e.lastAt)
	e.state, e.lastAt = outside, at
	switch {
	case gap > sequencePatience || len(e.sequence) > longestEscape:
		return keyNone, false
	case state == inString && (code == bell || code == escape):
		if background, ok := render.ParseBackground(string(e.sequence)); ok {
			e.heard.background, e.heard.hasBackground = background, true
		}
		return keyNone, code == bell
	case code < ' ':
		return keyNone, false
	case state == afterEscape:
		return keyNone, e.beginSequence(code, gap)
	case state == inShift:
		return keyNone, true
	case state == inString, code < firstFinal, code == '[' && len(e.sequence) == 0: // the Linux console's F1 is ESC [ [ A
		e.state, e.sequence = state, append(e.sequence, code)
		return keyNone, true
	case state == inKeypad && keypadKey(code) != keyNone:
		return keypadKey(code), true
	}
	return e.endSequence(code), true
}

// beginSequence looks at the byte after Esc. An ordinary one is kept, as it is likelier typed than sent by Alt.
func (e *escapes) beginSequence(code byte, gap time.Duration) bool {
	switch {
	case code == '[':
		e.state = inSequence
	case code == ']', gap == 0 && strings.IndexByte("P^_", code) >= 0:
		e.state = inString
	case code == 'O' && gap <= escapePatience:
		e.state = inKeypad
	case gap == 0 && strings.IndexByte("()#%", code) >= 0:
		e.state = inShift
	}
	return e.state != outside || code == '\\'
}

func (e *escapes) endSequence(final byte) key {
	first, second, _ := strings.Cut(string(e.sequence), ";")
	switch pressed := sequenceKeys[string(final)]; {
	case first == "[":
	case final == '~':
		return sequenceKeys[first]
	case final == 'R' && second != "":
		e.cursorReported(first, second)
	case pressed == keyLeft && second != "":
		return keyWordLeft
	case pressed == keyRight && second != "":
		return keyWordRight
	case final >= 'A':
		return pressed
	}
	return keyNone
}

func (e *escapes) cursorReported(rowText, columnText string) {
	// A PC's 25th row is often a status line.
	const statusRow = 25
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	switch e.awaits {
	case glyphReport:
		e.heard.glyphColumn = max(column, 1)
	case sizeReport:
		if e.heard.columns, e.heard.rows = column, row; row == statusRow {
			e.heard.rows--
		}
	case noReport:
	}
	e.awaits = noReport
}

// keypadKey reads the letter after ESC O from a keypad in application mode: j to y stand for * + , - . / and the digits.
func keypadKey(code byte) key {
	switch {
	case code >= 'j' && code <= 'y':
		return key(code - 'j' + '*')
	case code == 'M':
		return keyEnter
	case code == 'X':
		return '='
	}
	return keyNone
}
