// Package terminal makes a screen and a line editor of any wire: it learns what the
// caller's terminal is, shows blocks a page at a time, and reads lines.
//
// One goroutine at a time calls Show and Ask. Any may call Notify and HangUp, which never wait.
package terminal

import (
	"bytes"
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/accounts"
	"porthole/internal/render"
)

const (
	usualRows = 24
	// writeChunk keeps a slow line that is still reading from being taken for a stalled one.
	writeChunk = 8 << 10
	bufferSize = 16 << 10
)

// Terminal is one caller's screen and keyboard.
type Terminal struct {
	wire Wire
	in   input
	// stall hangs up on a caller who does not read.
	stall      *time.Timer
	stallAfter time.Duration

	// mu guards what follows, and is held while writing.
	mu sync.Mutex
	detection
	look    accounts.Look
	echo    Echo // as guessed or chosen; EchoUnknown leaves it to the wire
	pending []page
	out     []byte
	line    *editor // not nil at a prompt
	asked   bool    // there has been a prompt
	history history
	paste   paste
	// unfinished is what had been typed at a question that was interrupted.
	unfinished draft
	// nudgeUntil keeps an Enter that just missed a poster, or follows a hot key, from giving an unread prompt its default.
	nudgeUntil time.Time

	// canvas is not nil while a program has the screen.
	canvas *canvas

	notices  noticeQueue
	farewell atomic.Pointer[ansi.Text]
}

// New makes a terminal of a wire. A caller who leaves output unread for stallAfter is hung up on; 0 means never.
func New(wire Wire, stallAfter time.Duration) *Terminal {
	t := &Terminal{wire: wire, stallAfter: stallAfter, echo: EchoUnknown}
	t.in.source = wire
	traits := wire.Traits()
	if traits.Echo == EchoUnknown {
		t.in.firstRead = t.guessEcho
	}
	if t.detect(traits); (!t.known || traits.Assumed) && traits.Echo != EchoThere && !traits.Batch {
		t.probe()
	}
	return t
}

// guessEcho takes a whole line in one read to mean that the far end edited and showed it.
func (t *Terminal) guessEcho(first []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.wire.Traits().Echo != EchoUnknown {
		return // it has been negotiated after all
	}
	if t.echo = EchoHere; bytes.IndexByte(first, '\n') >= 0 {
		t.echo = EchoThere
	}
}

// Echoes reports whether what is typed is shown by this end, which can then also hide it.
func (t *Terminal) Echoes() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.echoes()
}

func (t *Terminal) echoes() bool {
	if t.echo == EchoUnknown {
		return t.wire.Traits().Echo == EchoHere
	}
	return t.echo == EchoHere
}

// SetEcho overrules what was guessed or negotiated.
func (t *Terminal) SetEcho(here bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.echo = EchoThere; here {
		t.echo = EchoHere
	}
}

// Display is the terminal itself.
func (t *Terminal) Display() console.Display { return t }

// Known reports whether the terminal has said what it is, or the sysop has.
func (t *Terminal) Known() bool { return t.known }

// Screen is what the terminal is taken to show now.
func (t *Terminal) Screen() render.Screen {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.screen()
}

// screen puts the caller's choices over what was detected. What was chosen at a
// laptop does not bind an 8-bit machine, which could not read the menu to undo it.
func (t *Terminal) screen() render.Screen {
	screen := t.detected
	if columns := cmp.Or(t.wire.Traits().Columns, t.heard.columns); columns >= render.Narrow/2 {
		screen.Width = columns
	}
	screen.Plain = screen.Plain || t.look.Plain
	if t.look.Colour != nil {
		screen.Colour = *t.look.Colour
	}
	if screen.Charset.Retro() {
		return screen
	}
	screen.Background = t.background
	if t.look.Charset != "" {
		screen.Charset, _ = render.ParseCharset(t.look.Charset) // one from a newer Porthole is taken as ASCII
	}
	if t.look.Width != 0 {
		screen.Width = t.look.Width
	}
	return screen
}

// SetLook applies a caller's choices.
func (t *Terminal) SetLook(look accounts.Look) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.look = look
	t.screenChanged()
}

// SetCharset says what the terminal is, for this call only.
func (t *Terminal) SetCharset(charset render.Charset) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.setCharset(charset)
}

func (t *Terminal) setCharset(charset render.Charset) {
	t.detected, t.known, t.chosen = ScreenOf(charset), true, true
	t.screenChanged()
}

func (t *Terminal) screenChanged() {
	screen := t.screen()
	if t.in.decoder.charset != screen.Charset {
		t.in.decoder.charset = screen.Charset
		t.out = append(t.out, screen.Start()...)
	}
}

func (t *Terminal) rows() int {
	const fewestBelieved = 10
	if rows := cmp.Or(t.wire.Traits().Rows, t.heard.rows); rows >= fewestBelieved {
		return rows
	}
	return usualRows
}

// outBuffers are for drawing a screen. A call that is idle, or waiting for the disk, holds none.
var outBuffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

func (t *Terminal) write(text string) { t.out = append(t.out, text...) }

// borrowBuffer makes room for a screen, until the next flush.
func (t *Terminal) borrowBuffer() {
	if cap(t.out) < bufferSize {
		t.out = append(outBuffers.Get().(*[bufferSize]byte)[:0], t.out...)
	}
}

// flush sends what has been written. A failure closes the wire, which the next read reports.
func (t *Terminal) flush() {
	for rest := t.out; len(rest) > 0; {
		switch {
		case t.stall != nil:
			t.stall.Reset(t.stallAfter)
		case t.stallAfter > 0:
			t.stall = time.AfterFunc(t.stallAfter, func() { _ = t.wire.Close() })
		}
		count, err := t.wire.Write(rest[:min(len(rest), writeChunk)])
		if rest = rest[count:]; t.stall != nil {
			t.stall.Stop()
		}
		if err != nil {
			_ = t.wire.Close()
			break
		}
	}
	if cap(t.out) == bufferSize {
		outBuffers.Put((*[bufferSize]byte)(t.out[:cap(t.out)]))
	}
	t.out = nil
}

// Close shows what is left to show, and ends the call.
func (t *Terminal) Close() {
	t.mu.Lock()
	t.draw(0, false)
	t.sayFarewell()
	t.restoreModes()
	t.flush()
	t.mu.Unlock()
	_ = t.wire.Close()
}
