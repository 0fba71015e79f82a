package terminal

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"porthole/door/internal/console"
	"porthole/internal/render"
)

// canvas is the terminal while a program has it. The terminal's lock guards its fields.
type canvas struct {
	*Terminal
	painter       render.Painter
	columns, rows int
	buffer        []byte
}

// TakeOver gives the screen to a program.
func (t *Terminal) TakeOver(bool) console.Canvas {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.draw(0, false)
	// A program is not told of pastes, so they must come unmarked.
	t.restoreModes()
	t.flush()
	t.canvas = &canvas{Terminal: t}
	return t.canvas
}

func (c *canvas) Paint(frame *render.Frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.canvas == c {
		c.paint(frame)
	}
}

func (c *canvas) paint(frame *render.Frame) {
	traits := c.wire.Traits()
	columns, rows := max(cmp.Or(traits.Columns, c.heard.columns, c.detected.Width), render.Narrow/2), c.Terminal.rows()
	_, prints := c.painter.(*render.Teletype)
	switch {
	case prints || (c.painter != nil && columns == c.columns && rows == c.rows):
	case c.movesCursor(traits):
		c.painter, c.columns, c.rows = c.screen().Repainter(columns, rows), columns, rows
	default:
		c.painter = &render.Teletype{Screen: c.screen()}
	}
	c.buffer = c.painter.Paint(c.buffer[:0], frame)
	c.out = append(c.out, c.buffer...)
	c.flush()
}

// movesCursor is true too of an ANSI terminal with its colour turned off, and of a VT100, which has none.
func (c *canvas) movesCursor(traits Traits) bool {
	screen := c.screen()
	screen.Colour = screen.Colour || c.detected.Colour || strings.HasPrefix(strings.ToLower(traits.Type), "vt1")
	return screen.Moves() && c.echoes() && !traits.Batch
}

func (c *canvas) Keys(stop <-chan struct{}) (string, error) {
	c.in.interruptOn(console.Question{Wake: stop})
	var keys []byte
	if c.in.ahead > 0 {
		keys = utf8.AppendRune(keys, rune(c.in.ahead))
	}
	for c.in.ahead = keyNone; len(keys) == 0 || len(c.in.unread) > 0; {
		if len(c.in.unread) > 0 {
			keys, c.in.unread = c.appendKey(keys), c.in.unread[1:]
		} else if err := c.in.fill(); err != nil {
			return "", err
		}
	}
	return string(keys), nil
}

// retroArrows are the bytes that an 8-bit machine's arrows are read as.
var retroArrows = map[byte]string{controlP: "\x1b[A", controlN: "\x1b[B", controlF: "\x1b[C", controlB: "\x1b[D"}

// appendKey translates the next byte. Escape sequences pass as they are.
func (c *canvas) appendKey(keys []byte) []byte {
	const erase = 0x7f
	d, code := &c.in.decoder, c.in.unread[0]
	afterCR := d.afterCR
	if d.afterCR = false; afterCR && (code == '\n' || code == 0) {
		return keys
	}
	if d.charset.Retro() {
		if d.charset == render.PETSCII {
			code = fromPETSCII(code)
		} else {
			code = fromATASCII(code)
		}
		if arrow := retroArrows[code]; arrow != "" || code == 0 {
			return append(keys, arrow...)
		}
	}
	switch {
	case code >= utf8.RuneSelf:
		if pressed := d.decodeHigh(c.in.unread, c.in.readAt); pressed > 0 {
			keys = utf8.AppendRune(keys, rune(pressed))
		}
		return keys
	case code == '\b' && d.charset != render.UTF8:
		return append(keys, erase)
	case code == '\r' || code == '\n':
		d.afterCR = code == '\r'
		return append(keys, c.enter(code))
	}
	return append(keys, code)
}

// enter takes a line feed for Enter, but from a terminal on which it can only be Ctrl-J.
func (c *canvas) enter(code byte) byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	if teletype, prints := c.painter.(*render.Teletype); prints && !c.echoes() {
		teletype.Typed()
	} else if !prints && c.likeXterm && c.wire.Traits().Type != "" {
		return code
	}
	return '\r'
}

func (c *canvas) Release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.canvas == c {
		c.endTakeover()
		if c.setModes {
			c.write(render.MarkPastes)
		}
		c.flush()
	}
}

// endTakeover leaves the cursor below whatever a program has drawn.
func (t *Terminal) endTakeover() {
	if t.canvas != nil && t.canvas.painter != nil {
		t.out = t.canvas.painter.Leave(t.out)
	}
	t.canvas = nil
}
