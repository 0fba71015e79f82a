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

// open takes the caller's screen, until close.
func (d *display) open(c feature.Call, watching bool) (err error) {
	d.canvas, err = c.TakeOver(watching, func(notice *console.Poster) {
		d.flash(strings.Join(strings.Fields(render.Screen{Charset: render.UTF8, Width: render.Wide}.Text(notice.Blocks...)), " "))
	})
	if err == nil {
		go d.showNotes()
	}
	return err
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
	var fades <-chan time.Time
	for {
		var note string
		select {
		case note = <-d.notes:
			fades = time.After(flashTime)
		case <-fades:
		case <-d.closed:
			return
		}
		d.mu.Lock()
		d.note = note
		d.paint()
		d.mu.Unlock()
	}
}
