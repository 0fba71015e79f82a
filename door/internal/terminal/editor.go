package terminal

import (
	"cmp"
	"errors"
	"io"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// editor is a question, and the line being typed at it.
type editor struct {
	console.Question
	draft
	echoed

	// opening is the call's first screen, and drawnFor what the terminal was then taken to be.
	opening  []page
	drawnFor render.Screen
}

// Ask shows what is pending and a question, and edits a line until it is entered.
func (t *Terminal) Ask(question console.Question) (string, error) {
	t.in.interruptOn(question)
	t.settlePaste(question)
	for t.prompt(question); ; {
		var pressed key
		var err error
		if t.in.ready() {
			pressed, _ = t.in.next()
			pressed = t.pasted(question, pressed)
		} else if err = t.catchUp(); err == nil && !t.in.ready() {
			err = t.in.fill()
		}
		if pressed == keyNone && err == nil {
			continue
		}
		if line, done, err := t.press(pressed, err); done {
			return line, err
		}
	}
}

func (t *Terminal) prompt(question console.Question) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.learn()
	t.pending = append(t.pending, t.notices.take()...)
	question.Longest = cmp.Or(question.Longest, answer.MostLine)
	line := &editor{Question: question}
	if !line.Hidden && len(t.unfinished.typed) <= line.Longest {
		line.draft = t.unfinished
	}
	if t.unfinished = (draft{}); line.Login != nil {
		t.history = nil // whoever answers may be someone else
	}
	if !t.asked && !t.chosen {
		line.opening = append(line.opening, t.pending...)
	}
	t.asked = true
	t.present(line)
}

// present draws what is pending, and the prompt.
func (t *Terminal) present(line *editor) {
	t.askMore()
	t.line, line.drawnFor = nil, t.screen()
	t.draw(len(line.drawnFor.Wrap(line.Text)), true)
	prompter, marks := t.wire.(Prompter)
	if marks {
		prompter.BeforePrompt(line.Hidden)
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

// catchUp brings the screen up to date when no key is waiting. A late word of what the terminal is has the first screen drawn again.
func (t *Terminal) catchUp() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	line := t.line
	if t.learn(); looksDifferent(line.drawnFor, t.screen()) && (line.FindsRetro || line.opening != nil) {
		if line.FindsRetro {
			return console.ErrRedraw
		}
		t.write(t.screen().Newline())
		t.pending = append(t.pending, line.opening...)
		t.present(line)
	}
	t.showTyping(line.cursor)
	t.flush()
	return nil
}

// press acts on one key, or on the error that came instead.
func (t *Terminal) press(pressed key, cause error) (text string, done bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	line := t.line
	empty := len(line.typed) == 0 && !line.tooLong
	switch {
	case console.Interrupted(cause) || errors.Is(cause, console.ErrRedraw):
		if console.Interrupted(cause) {
			t.leaveRow()
		} else {
			t.write(t.screen().Newline())
		}
		if t.line = nil; !line.Hidden {
			t.unfinished = line.draft
		}
		return "", true, cause
	case cause != nil && (len(line.typed) == 0 || !errors.Is(cause, io.EOF) || !t.wire.Traits().Batch):
		// Half a number must not become a move. Only a file may end without a line end.
		t.line = nil
		return "", true, cause
	case pressed == keyEnter && empty && time.Now().Before(t.nudgeUntil):
		t.nudgeUntil = time.Time{}
	case pressed == keyEnter || cause != nil:
		t.nudgeUntil = time.Time{}
		return t.endLine(nil)
	case (pressed == keyInterrupt || pressed == keyEnd) && empty:
		return t.endLine(console.ErrLeave)
	case line.FindsRetro && !t.known && (pressed == keyCommodoreDelete || (pressed == '~' && empty)):
		t.setCharset(map[key]render.Charset{keyCommodoreDelete: render.PETSCII, '~': render.ATASCII}[pressed])
		t.write(t.detected.Clear())
		t.echo, t.line = EchoHere, nil
		return "", true, console.ErrRedraw
	case empty && t.look.HotKeys && !t.paste.marked && t.echoes() && isHot(line.Question, pressed):
		t.insert(rune(pressed))
		t.nudgeUntil = time.Now().Add(lateNudge)
		return t.endLine(nil)
	default:
		t.edit(pressed)
	}
	return "", false, nil
}

func (t *Terminal) edit(pressed key) {
	switch line := t.line; {
	case pressed == keyInterrupt || pressed == keyEraseLine:
		if line.tooLong {
			t.leaveRow()
			t.drawPrompt()
		}
		line.draft = draft{}
	case line.tooLong:
	case pressed > 0:
		t.insert(rune(pressed))
	case pressed == keyTab:
		t.complete()
	case pressed == keyUp && !line.Hidden:
		line.recall(t.history, 1, line.Longest)
	case pressed == keyDown && !line.Hidden:
		line.recall(t.history, -1, line.Longest)
	default:
		line.edit(pressed)
	}
}

func (t *Terminal) insert(glyphs ...rune) {
	line := t.line
	if len(line.typed)+len(glyphs) <= line.Longest {
		line.replace(line.cursor, line.cursor, glyphs...)
		return
	}
	screen := t.screen()
	t.showTyping(len(line.typed))
	t.write(screen.Newline())
	t.out = append(t.out, screen.Bytes(ansi.Say("%s Press Enter and try again.", answer.TooLong(line.Longest)))...)
	line.draft, line.echoed = draft{tooLong: true}, nothingEchoed(screen)
}

func (t *Terminal) endLine(cause error) (text string, done bool, err error) {
	line := t.line
	t.showTyping(len(line.typed))
	// The far end has shown its own line end, unless it was hiding the line or is no terminal at all.
	if t.echoes() || line.Hidden || t.wire.Traits().Batch {
		t.write(t.screen().Newline())
	}
	t.giveUpOnBackground()
	if t.line = nil; line.tooLong {
		cause = console.ErrTooLong
	}
	if cause != nil {
		return "", true, cause
	}
	// A password is easily typed at the Handle prompt.
	if text = string(line.typed); !line.Conceals(text) && line.Login == nil {
		t.history.add(text)
	}
	return text, true, nil
}
