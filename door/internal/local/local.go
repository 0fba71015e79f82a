// Package local is the way in for someone at this machine: standard input and output as a wire.
package local

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/term"

	"porthole/door/internal/terminal"
	"porthole/internal/render"
)

// Wire is standard input and output. While it is open, a terminal among them is raw.
type Wire struct {
	input   *io.PipeReader
	out     *os.File
	traits  terminal.Traits
	restore func()

	closed, marksPastes atomic.Bool
}

// Open takes over a pair of files. Unless both are a terminal, there are no pauses, colour or echo.
func Open(in, out *os.File) (*Wire, error) {
	if !term.IsTerminal(int(in.Fd())) || !term.IsTerminal(int(out.Fd())) {
		return Pipe(in, out), nil
	}
	cooked, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, err
	}
	enableEscapes(out)
	w := Pipe(in, out)
	w.restore = sync.OnceFunc(func() {
		// A signal leaves the call no time to do this itself.
		if w.marksPastes.Load() {
			_, _ = out.WriteString(render.UnmarkPastes)
		}
		_ = term.Restore(int(in.Fd()), cooked)
	})
	w.traits = terminal.Traits{Type: os.Getenv("TERM"), Locale: cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))}
	if runtime.GOOS == "windows" {
		w.traits.Screen = new(terminal.ScreenOf(render.UTF8))
	}
	return w, nil
}

// Pipe leaves the files as they are, for a program at the other end.
func Pipe(in, out *os.File) *Wire {
	// A read of standard input cannot be interrupted, but one of a pipe in memory can.
	input, feed := io.Pipe()
	go func() {
		_, err := io.Copy(feed, struct{ io.Reader }{in})
		feed.CloseWithError(err)
	}()
	return &Wire{input: input, out: out, traits: terminal.Traits{Echo: terminal.EchoThere, Batch: true}, restore: func() {}}
}

func (w *Wire) Read(data []byte) (int, error) { return w.input.Read(data) }

func (w *Wire) Write(data []byte) (int, error) {
	if w.closed.Load() {
		return 0, os.ErrClosed
	}
	if bytes.Contains(data, []byte(render.MarkPastes)) {
		w.marksPastes.Store(true)
	}
	return w.out.Write(data)
}

// Traits gives the terminal as it is now.
func (w *Wire) Traits() terminal.Traits {
	traits := w.traits
	if !traits.Batch {
		traits.Columns, traits.Rows, _ = term.GetSize(int(w.out.Fd()))
	}
	return traits
}

// Close ends any read, and puts the terminal back as it was.
func (w *Wire) Close() error {
	w.closed.Store(true)
	w.restore()
	return w.input.Close()
}
