// Package bbs is the line that a board hands to a door: standard I/O, an inherited
// socket, or a socket to connect back to. The line is only borrowed, so it is left
// as it was found and never shut down.
package bbs

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/admission"
	"porthole/door/internal/telnet"
	"porthole/door/internal/terminal"
	"porthole/internal/render"
)

// lastKeysTime is how long keys that came just before a hang-up have to be acted on.
const lastKeysTime = 200 * time.Millisecond

const pipe = "pipe"

// Line is the way to one caller. Its reads and writes may block for ever, so each is
// done by a goroutine that nobody need wait for.
type Line struct {
	// Way says which kind of line it is, for the log.
	Way string

	conn    io.ReadWriteCloser
	size    func() (columns, rows int)
	keys    chan []byte // closed when the input ends
	gone    chan struct{}
	setGone func()
}

// newLine starts reading. With telnet, the board has negotiated, and commands are only stripped.
func newLine(way string, conn io.ReadWriteCloser, speaksTelnet bool) *Line {
	conn = struct {
		io.Reader
		io.WriteCloser
	}{admission.MeterLine(conn, func() {}), conn}
	if speaksTelnet {
		conn = telnet.Passive(conn)
	}
	l := &Line{Way: way, conn: conn, size: func() (int, int) { return 0, 0 }, keys: make(chan []byte), gone: make(chan struct{})}
	l.setGone = sync.OnceFunc(func() { close(l.gone) })
	go l.read()
	return l
}

func (l *Line) read() {
	defer close(l.keys)
	for buffer := make([]byte, 128); ; {
		count, err := l.conn.Read(buffer)
		if count > 0 {
			select {
			case l.keys <- bytes.Clone(buffer[:count]):
			case <-l.gone:
				return
			}
		}
		if err != nil {
			// The call may be too busy to read of this. Only on a pipe may a script still want its answers.
			if l.Way != pipe {
				time.AfterFunc(lastKeysTime, l.HangUp)
			}
			return
		}
	}
}

// HangUp says that the caller has gone, which ends every read and write.
func (l *Line) HangUp() { l.setGone() }

// Gone is closed once the caller is known to have gone.
func (l *Line) Gone() <-chan struct{} { return l.gone }

// Close gives the line back to the board.
func (l *Line) Close() {
	l.HangUp()
	_ = l.conn.Close()
}

// Wire gives the line as a terminal needs it. Closing the wire leaves the line open for a last word.
func (l *Line) Wire(traits terminal.Traits) terminal.Wire {
	w := &wire{line: l, traits: traits, closed: make(chan struct{})}
	w.setClosed = sync.OnceFunc(func() { close(w.closed) })
	return w
}

// SayLast shows the last screen, and then waits a while for a key: a board may clear
// the screen when the door exits, or drop what it has not yet read.
func (l *Line) SayLast(screen render.Screen, wait time.Duration, blocks ...ansi.Block) {
	const leastWritingTime = 500 * time.Millisecond
	if wait > 0 {
		blocks = append(blocks, ansi.Gap{}, ansi.Say("{dim:Press} {key:Enter} {dim:to go back to the board.}"))
	}
	w := l.Wire(terminal.Traits{})
	limit := time.AfterFunc(max(wait, leastWritingTime), func() { _ = w.Close() })
	defer limit.Stop()
	_, err := w.Write(screen.Bytes(blocks...))
	for key := make([]byte, 1); err == nil && wait > 0; {
		// LF or NUL may be the tail of the Enter that ended the call.
		if _, err = w.Read(key); key[0] != '\n' && key[0] != 0 {
			return
		}
	}
}

type wire struct {
	line      *Line
	traits    terminal.Traits
	unread    []byte
	closed    chan struct{}
	setClosed func()
}

func (w *wire) ended() bool {
	select {
	case <-w.closed:
	case <-w.line.gone:
	default:
		return false
	}
	return true
}

func (w *wire) Read(data []byte) (int, error) {
	if len(w.unread) == 0 && !w.ended() {
		select {
		case w.unread = <-w.line.keys:
		case <-w.closed:
		case <-w.line.gone:
		}
	}
	if len(w.unread) == 0 {
		return 0, io.EOF
	}
	count := copy(data, w.unread)
	w.unread = w.unread[count:]
	return count, nil
}

func (w *wire) Write(data []byte) (int, error) {
	if w.ended() {
		return 0, os.ErrClosed
	}
	written, own := make(chan struct{}), bytes.Clone(data)
	go func() {
		if _, err := w.line.conn.Write(own); err != nil {
			w.line.HangUp()
			return
		}
		close(written)
	}()
	select {
	case <-written:
		return len(data), nil
	case <-w.closed:
	case <-w.line.gone:
	}
	return 0, os.ErrClosed
}

func (w *wire) Close() error {
	w.setClosed()
	return nil
}

// Traits takes from a pty the size that the board has not otherwise given.
func (w *wire) Traits() terminal.Traits {
	traits := w.traits
	columns, rows := w.line.size()
	traits.Columns, traits.Rows = cmp.Or(traits.Columns, columns), cmp.Or(traits.Rows, rows)
	return traits
}
