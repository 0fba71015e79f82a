package terminal

import (
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
)

type noticeQueue struct {
	mu         sync.Mutex
	waiting    console.Notices
	delivering bool
}

func (q *noticeQueue) take() (pages []page) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, notice := range q.waiting.Take() {
		pages = append(pages, page{poster: notice})
	}
	return pages
}

// Notify shows a notice above the line being typed, or if there is none, before the next prompt.
func (t *Terminal) Notify(notice *console.Poster) {
	q := &t.notices
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting.Add(notice)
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
	if t.line != nil && (t.echoes() || t.line.Live) {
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
	t.leaveRow()
	for _, page := range pages {
		t.out = append(t.out, page.poster.On(screen).Bytes...)
	}
}

// HangUp says a last word, if the caller is reading, and ends the call.
func (t *Terminal) HangUp(farewell ansi.Text) {
	t.farewell.Store(&farewell)
	cutOff := time.AfterFunc(console.FarewellTime, func() { _ = t.wire.Close() })
	go func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.endTakeover()
		t.sayFarewell()
		t.restoreModes()
		t.flush()
		cutOff.Stop()
		_ = t.wire.Close()
	}()
}

// sayFarewell shows a hang-up's last word once, whether the hang-up or the call's own Close gets there first.
func (t *Terminal) sayFarewell() {
	if farewell := t.farewell.Swap(nil); farewell != nil {
		t.interrupt(page{poster: console.Notice(*farewell)})
	}
}
