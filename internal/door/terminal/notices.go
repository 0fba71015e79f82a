package terminal

import (
	"slices"
	"sync"
	"time"

	"porthole/ansi"
)

const (
	// MostNotices is how many may wait for a caller. Beyond it the oldest are dropped, so nobody waits on a slow reader.
	MostNotices = 32
	// FarewellTime is how long a last word has to get out.
	FarewellTime = 500 * time.Millisecond
)

type noticeQueue struct {
	mu         sync.Mutex
	waiting    []page
	delivering bool
}

func (q *noticeQueue) take() []page {
	q.mu.Lock()
	defer q.mu.Unlock()
	pages := q.waiting
	q.waiting = nil
	return pages
}

// Notify shows blocks above the line being typed, or if there is none, before the next prompt.
func (t *Terminal) Notify(blocks ...ansi.Block) { t.notify(page{blocks: blocks}) }

// NotifyPoster is [Terminal.Notify] for what many callers are shown at once.
func (t *Terminal) NotifyPoster(poster *Poster) { t.notify(page{poster: poster}) }

func (t *Terminal) notify(notice page) {
	q := &t.notices
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting = append(q.waiting, notice); len(q.waiting) > MostNotices {
		q.waiting = slices.Delete(q.waiting, 0, 1)
	}
	if !q.delivering {
		q.delivering = true
		go t.deliver()
	}
}

func (t *Terminal) deliver() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.notices.mu.Lock()
	t.notices.delivering = false
	t.notices.mu.Unlock()
	if t.line != nil && (t.echoes() || t.line.live) {
		t.showNotices()
		t.flush()
	}
}

func (t *Terminal) showNotices() {
	if pages := t.notices.take(); len(pages) > 0 {
		t.interrupt(pages...)
		t.drawLine()
	}
}

// interrupt writes pages where the prompt was.
func (t *Terminal) interrupt(pages ...page) {
	screen := t.screen()
	if t.line != nil && t.echoes() && !t.line.wrapped {
		t.rubOut(t.line.column)
	} else {
		t.write(screen.Newline())
	}
	for _, page := range pages {
		if page.poster != nil {
			t.out = append(t.out, page.poster.on(screen).bytes...)
		} else {
			t.out = append(t.out, screen.Bytes(page.blocks...)...)
		}
	}
}

// HangUp says a last word, if the caller is reading, and ends the call.
func (t *Terminal) HangUp(farewell ansi.Text) {
	cutOff := time.AfterFunc(FarewellTime, func() { _ = t.wire.Close() })
	go func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.interrupt(page{blocks: []ansi.Block{farewell}})
		t.flush()
		cutOff.Stop()
		_ = t.wire.Close()
	}()
}
