package emulator

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
	"golang.org/x/text/encoding/charmap"

	"porthole/internal/render"
)

// pictures are what a PC shows for the control codes. A space marks one that a BBS terminal obeys or ignores.
var pictures = []rune(" ☺☻♥♦ ♠    ♂    ►◄↕‼¶§▬↨↑↓  ∟↔▲▼")

func (t *Terminal) bbs() bool { return t.charset == render.CP437 }

func (t *Terminal) advance(code byte) {
	switch {
	case code < utf8.RuneSelf || t.charset == render.UTF8:
		t.parser.Advance(code)
	case !t.bbs():
		t.print('?')
	case code == 0xff:
		t.print(' ')
	default:
		t.print(charmap.CodePage437.DecodeByte(code))
	}
}

// pass hands the screen what has been gathered for it.
func (t *Terminal) pass() {
	_, _ = t.screen.Write(t.passing)
	t.passing = t.passing[:0]
}

func (t *Terminal) send(codes string) { t.passing = append(t.passing, codes...) }

func (t *Terminal) print(glyph rune) {
	// A BBS terminal wraps as soon as its last column is filled, and art counts on that.
	wraps := false
	if t.bbs() {
		t.pass()
		wraps = t.screen.CursorPosition().X == t.frame.Columns-1
	}
	if t.passing = utf8.AppendRune(t.passing, glyph); wraps {
		t.send("\r\n")
	}
}

func (t *Terminal) execute(code byte) {
	const formFeed, shiftOut, shiftIn = 0x0c, 0x0e, 0x0f
	switch {
	case code >= ' ':
	case !t.bbs():
		t.passing = append(t.passing, code)
	case pictures[code] != ' ':
		t.print(pictures[code])
	case code == formFeed:
		t.clearScreen()
	case code != shiftOut && code != shiftIn:
		t.passing = append(t.passing, code)
	}
}

// clearScreen keeps what is wiped out of the rows that have scrolled off. A BBS terminal also sends the cursor home.
func (t *Terminal) clearScreen() {
	t.pass()
	cursor := t.screen.CursorPosition()
	if t.send("\x1b[H\x1b[J"); !t.bbs() {
		t.send(ansi.CursorPosition(cursor.X+1, cursor.Y+1))
	}
	t.cleared()
}

func (t *Terminal) escape(command ansi.Cmd) {
	switch command {
	case 'c':
		t.cleared()
	case 'E':
		t.send("\r\n")
		return
	}
	t.send("\x1b")
	t.finish(command)
}

func (t *Terminal) finish(command ansi.Cmd) {
	if intermediate := command.Intermediate(); intermediate != 0 {
		t.passing = append(t.passing, intermediate)
	}
	t.passing = append(t.passing, command.Final())
}

// sequence answers what is asked, mends what the library lacks, and passes on the rest.
func (t *Terminal) sequence(command ansi.Cmd, params ansi.Params) {
	first, _, _ := params.Param(0, 0)
	switch {
	case command == 'n' && first == 6:
		t.pass()
		cursor := t.screen.CursorPosition()
		_, _ = fmt.Fprintf(t.replies, "\x1b[%d;%dR", cursor.Y+1, cursor.X+1)
	case command == 'n' && first == 5:
		_, _ = io.WriteString(t.replies, "\x1b[0n")
	case command == 'c' && first == 0:
		_, _ = io.WriteString(t.replies, "\x1b[?1;2c")
	case command == 'J' && first == 2:
		t.clearScreen()
	case command == 'J' && first > 2:
	case command == 's' || command == 'u':
		t.saveOrRestore(command == 's')
	default:
		t.passSequence(command, params)
	}
}

// saveOrRestore keeps the cursor's place. Unlike ESC 7 and ESC 8, it leaves the colours alone.
func (t *Terminal) saveOrRestore(save bool) {
	if save {
		t.pass()
		t.saved = t.screen.CursorPosition()
	} else {
		t.send(ansi.CursorPosition(t.saved.X+1, t.saved.Y+1))
	}
}

func (t *Terminal) passSequence(command ansi.Cmd, params ansi.Params) {
	// No count is worth more than a screen, and the library would run through any.
	most := 9999
	switch {
	case command == 'r':
		most = len(t.frame.Rows)
	case strings.IndexByte("hlm", command.Final()) < 0:
		most = t.frame.Columns
	}
	if t.send("\x1b["); command.Prefix() != 0 {
		t.passing = append(t.passing, command.Prefix())
	}
	for i, param := range params {
		// As a count, 0 means 1, which is what leaving it out does.
		if value := param.Param(parser.MissingParam); value != parser.MissingParam && (value != 0 || command == 'm') {
			t.passing = strconv.AppendInt(t.passing, int64(min(value, most)), 10)
		}
		if param.HasMore() {
			t.send(":")
		} else if i < len(params)-1 {
			t.send(";")
		}
	}
	t.finish(command)
}
