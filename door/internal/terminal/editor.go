package terminal

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// editor is the line being typed.
type editor struct {
	prompt                   []render.Row
	hidden, live, findsRetro bool
	longest                  int
	typed                    []rune
	column                   int
	wrapped                  bool // what is typed has run onto another row
	tooLong                  bool
}

// Ask shows what is pending and a question, and edits a line until it is entered.
func (t *Terminal) Ask(question console.Question) (string, error) {
	t.in.interruptOn(question)
	for t.prompt(question); ; {
		if !t.in.ready() {
			t.mu.Lock()
			t.flush()
			t.mu.Unlock()
		}
		if line, done, err := t.press(t.in.next()); done {
			return line, err
		}
	}
}

func (t *Terminal) prompt(question console.Question) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pending = append(t.pending, t.notices.take()...)
	line := &editor{
		prompt: t.screen().Wrap(question.Text), longest: cmp.Or(question.Longest, answer.MostLine),
		hidden: question.Hidden, live: question.Live, findsRetro: question.FindsRetro,
	}
	if !line.hidden {
		line.typed = t.unfinished[:min(len(t.unfinished), line.longest)]
	}
	t.unfinished = nil
	t.draw(len(line.prompt), true)
	prompter, marks := t.wire.(Prompter)
	if marks {
		prompter.BeforePrompt(question.Hidden)
	}
	t.line = line
	t.drawLine()
	// One may have come during a pause.
	t.showNotices()
	if marks {
		t.flush()
		prompter.AfterPrompt()
	}
}

// drawLine writes the prompt and what has been typed, from the start of a row.
func (t *Terminal) drawLine() {
	const leastTypingRoom = 4
	line, screen := t.line, t.screen()
	for i, row := range line.prompt {
		if i > 0 {
			t.write(screen.Newline())
		}
		t.out, line.column = screen.Append(t.out, row), row.Width()+1
	}
	if line.wrapped = len(line.prompt) > 1; line.column+leastTypingRoom > screen.Room() {
		t.write(screen.Newline() + ">")
		line.column, line.wrapped = len("> "), true
	}
	t.write(" ")
	for _, glyph := range line.typed {
		t.show(glyph)
	}
}

func (t *Terminal) shown(glyph rune) render.Row {
	if t.line.hidden {
		glyph = '*'
	}
	return t.screen().Row(ansi.In(ansi.Plain, string(glyph)))
}

// show echoes a character. It breaks the row itself, as terminals differ at their last column.
func (t *Terminal) show(glyph rune) {
	if !t.echoes() {
		return
	}
	line, screen := t.line, t.screen()
	if glyph < utf8.RuneSelf && !line.hidden && !screen.Charset.Retro() && line.column < screen.Room() {
		t.out, line.column = append(t.out, byte(glyph)), line.column+1 // nearly every key, with nothing to work out
		return
	}
	row := t.shown(glyph)
	if line.column+row.Width() > screen.Room() {
		t.write(screen.Newline())
		line.column, line.wrapped = 0, true
	}
	t.out, line.column = screen.Append(t.out, row), line.column+row.Width()
}

// press acts on one key, or on the error that came instead.
func (t *Terminal) press(pressed key, hangUp error) (line string, done bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	typed := t.line.typed
	switch {
	case console.Interrupted(hangUp):
		if t.leaveRow(); !t.line.hidden {
			t.unfinished = typed
		}
		t.line = nil
		return "", true, hangUp
	case hangUp != nil && (len(typed) == 0 || !errors.Is(hangUp, io.EOF) || !t.wire.Traits().Batch):
		// Half a number must not become a move. Only a file may end without a line end.
		t.line = nil
		return "", true, hangUp
	case pressed == keyEnter && len(typed) == 0 && time.Now().Before(t.nudgeUntil):
		t.nudgeUntil = time.Time{}
	case pressed == keyEnter || hangUp != nil:
		t.nudgeUntil = time.Time{}
		return t.endLine(nil)
	case (pressed == keyInterrupt || pressed == keyEnd) && len(typed) == 0 && !t.line.tooLong:
		return t.endLine(console.ErrLeave)
	case t.line.findsRetro && !t.known && (pressed == keyCommodoreDelete || (pressed == '~' && len(typed) == 0)):
		t.setCharset(map[key]render.Charset{keyCommodoreDelete: render.PETSCII, '~': render.ATASCII}[pressed])
		t.echo = EchoHere
		return t.endLine(console.ErrRedraw)
	case pressed == keyInterrupt || pressed == keyEraseLine:
		t.line.tooLong = false
		t.keep(0)
	case t.line.tooLong:
	case pressed == keyErase:
		t.keep(max(len(typed)-1, 0))
	case pressed == keyEraseWord:
		t.keep(len([]rune(strings.TrimRightFunc(strings.TrimRight(string(typed), " "), func(r rune) bool { return r != ' ' }))))
	case pressed == keyUp && !t.line.hidden:
		t.keep(0)
		for _, glyph := range t.last {
			t.insert(glyph)
		}
	case pressed > 0:
		t.insert(rune(pressed))
	}
	return "", false, nil
}

func (t *Terminal) insert(glyph rune) {
	line := t.line
	if len(line.typed) < line.longest {
		line.typed = append(line.typed, glyph)
		t.show(glyph)
		return
	}
	screen := t.screen()
	t.write(screen.Newline())
	t.out = append(t.out, screen.Bytes(ansi.Say("%s Press Enter and try again.", answer.TooLong(line.longest)))...)
	line.typed, line.tooLong, line.column = nil, true, 0
}

// keep erases all but the start of the line. No terminal can be trusted to backspace onto the row above, so then it is drawn again.
func (t *Terminal) keep(count int) {
	line, columns := t.line, 0
	for _, glyph := range line.typed[count:] {
		columns += t.shown(glyph).Width()
	}
	switch line.typed = line.typed[:count]; {
	case !t.echoes():
	case columns > line.column:
		t.write(t.screen().Newline())
		t.drawLine()
	default:
		t.write(t.screen().Erase(columns))
		line.column -= columns
	}
}

func (t *Terminal) endLine(cause error) (text string, done bool, err error) {
	line := t.line
	// The far end has shown its own line end, unless it was hiding the line or is no terminal at all.
	if t.echoes() || line.hidden || t.wire.Traits().Batch {
		t.write(t.screen().Newline())
	}
	if t.line = nil; line.tooLong {
		cause = console.ErrTooLong
	}
	if cause != nil {
		return "", true, cause
	}
	if text = string(line.typed); text != "" && !line.hidden && len(text) <= answer.MostLine {
		t.last = text
	}
	return text, true, nil
}
