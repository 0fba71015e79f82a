package web

import (
	"io"

	"porthole/door/internal/console"
	"porthole/internal/render"
)

// mostKeyMessages is how many may wait for a program. Later ones are dropped.
const mostKeyMessages = 256

// canvas is the page while a program has it. The console's lock guards frame and released.
type canvas struct {
	console  *pageConsole
	number   int64 // it takes a prompt's, so that keys meant for one program never reach another
	watching bool
	keys     chan string
	frame    *render.Frame
	released bool
}

// grid is what has changed of a program's screen. The page draws it cell for cell, and reads no escape code.
type grid struct {
	Number   int64 `json:"number"`
	Watching bool  `json:"watching"`
	// Over says that the program has ended, and its screen is now part of the past.
	Over   bool `json:"over"`
	Height int  `json:"height"`
	// Above are rows that have scrolled off, to follow those sent before, or if Whole, to replace them.
	Whole  bool               `json:"whole"`
	Above  []render.Row       `json:"above,omitempty"`
	Rows   map[int]render.Row `json:"rows"`
	Cursor *[2]int            `json:"cursor,omitempty"`
	Note   string             `json:"note"`
}

// painted is what a socket has been sent of a canvas.
type painted struct {
	canvas *canvas
	frame  *render.Frame
}

// TakeOver gives the page to a program.
func (c *pageConsole) TakeOver(watching bool) console.Canvas {
	drawn := c.drawPending(console.Question{})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompts++
	c.addFrame(turn, drawn.turn)
	c.prompt, c.view, c.topic = nil, view{}, ""
	c.canvas = &canvas{console: c, number: c.prompts, watching: watching, keys: make(chan string, mostKeyMessages), frame: &render.Frame{}}
	c.tell()
	return c.canvas
}

func (v *canvas) Paint(frame *render.Frame) {
	v.console.mu.Lock()
	defer v.console.mu.Unlock()
	if !v.released {
		v.frame = frame
		v.console.tell()
	}
}

func (v *canvas) Keys(stop <-chan struct{}) (string, error) {
	select {
	case keys := <-v.keys:
		return keys, nil
	case <-stop:
		return "", console.ErrWoken
	case detour := <-v.console.detours:
		return "", detour
	case <-v.console.gone:
		return "", io.EOF
	}
}

func (v *canvas) Release() {
	v.console.mu.Lock()
	defer v.console.mu.Unlock()
	v.released = true
}

// hear passes on the keys in a message, if they are this program's. The canvas may be nil.
func (v *canvas) hear(message reply) {
	if v != nil && !v.released && message.Prompt == v.number && message.Keys != "" {
		select {
		case v.keys <- message.Keys:
		default:
		}
	}
}

// update gives what a socket lacks of a canvas, if anything, and notes that it has been sent.
func (sent *painted) update(v *canvas) *grid {
	if v == nil || (v.released && sent.canvas != v) || (sent.canvas == v && sent.frame == v.frame && !v.released) {
		return nil
	}
	f, was := v.frame, &render.Frame{}
	g := &grid{Number: v.number, Watching: v.watching, Over: v.released, Height: len(f.Rows), Whole: sent.canvas != v, Rows: map[int]render.Row{}, Note: f.Note}
	if !g.Whole {
		was = sent.frame
	}
	g.Above, _ = f.Since(was.Scrolled)
	for y, row := range f.Rows {
		if y >= len(was.Rows) || !row.Same(was.Rows[y]) {
			g.Rows[y] = row
		}
	}
	if *sent = (painted{v, f}); v.released {
		*sent = painted{}
	} else if !f.NoCursor {
		g.Cursor = &[2]int{f.X, f.Y}
	}
	return g
}
