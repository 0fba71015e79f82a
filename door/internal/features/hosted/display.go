package hosted

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/internal/render"
)

// flashTime is how long a note lies over a program's screen.
const flashTime = 6 * time.Second

// display shows a caller a program's frames, and Porthole's own notes over them.
type display struct {
	canvas console.Canvas // nil unless it has been opened
	latest atomic.Pointer[render.Frame]
	notes  chan string
	closed chan struct{}
	// usual is the note when there is no other.
	usual string

	mu   sync.Mutex // held while painting
	note string
}

func newDisplay() *display { return &display{notes: make(chan string, 4), closed: make(chan struct{})} }

// open takes the caller's screen until close, and begins with a note. It stays in a browser, where it hides nothing.
func (d *display) open(c feature.Call, watching bool, note string) (err error) {
	d.canvas, err = c.TakeOver(watching, func(notice *console.Poster) {
		d.flash(strings.Join(strings.Fields(render.Screen{Charset: render.UTF8, Width: render.Wide}.Text(notice.Blocks...)), " "))
	})
	if err != nil {
		return err
	}
	if c.Display() == nil {
		d.usual = note
	}
	d.setNote(note)
	go d.showNotes()
	return nil
}

func (d *display) close() {
	close(d.closed)
	d.canvas.Release()
}

func (d *display) show(frame *render.Frame) {
	d.latest.Store(frame)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.paint()
}

func (d *display) paint() {
	if latest := d.latest.Load(); latest != nil && d.canvas != nil {
		frame := *latest
		frame.Note = cmp.Or(d.note, d.usual)
		d.canvas.Paint(&frame)
	}
}

// flash shows a note for a moment. It never waits.
func (d *display) flash(note string) {
	select {
	case d.notes <- note:
	default:
	}
}

func (d *display) showNotes() {
	for fades := time.After(flashTime); ; {
		select {
		case note := <-d.notes:
			d.setNote(note)
			fades = time.After(flashTime)
		case <-fades:
			d.setNote("")
		case <-d.closed:
			return
		}
	}
}

func (d *display) setNote(note string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.note = note
	d.paint()
}
