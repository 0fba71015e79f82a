package terminal

import (
	"slices"
	"sync"
	"time"

	"porthole/ansi"
)

const (
	// mostNotices is how many may wait for a caller. Beyond it the oldest are dropped, so nobody waits on a slow reader.
	mostNotices = 32
	// farewellTime is how long a last word has to get out.
	farewellTime = 500 * time.Millisecond
)

type noticeQueue struct {
	mu         sync.Mutex
	waiting    [][]ansi.Block
	delivering bool
}

func (q *noticeQueue) take() []ansi.Block {
	q.mu.Lock()
	defer q.mu.Unlock()
	blocks := slices.Concat(q.waiting...)
	q.waiting = nil
	return blocks
}

// Notify shows blocks above the line being typed, or if there is none, before the next prompt.
func (t *Terminal) Notify(blocks ...ansi.Block) {
	q := &t.notices
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting = append(q.waiting, blocks); len(q.waiting) > mostNotices {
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
	if t.line != nil && (t.echoes() || t.line.Live) {
		t.showNotices()
		t.flush()
	}
}

func (t *Terminal) showNotices() {
	if blocks := t.notices.take(); len(blocks) > 0 {
		t.interrupt(blocks)
		t.drawLine()
	}
}

// interrupt writes blocks where the prompt was.
func (t *Terminal) interrupt(blocks []ansi.Block) {
	screen := t.screen()
	if t.line != nil && t.echoes() && !t.line.wrapped {
		t.rubOut(t.line.column)
	} else {
		t.write(screen.Newline())
	}
	t.out = append(t.out, screen.Bytes(blocks...)...)
}

// HangUp says a last word, if the caller is reading, and ends the call.
func (t *Terminal) HangUp(farewell ansi.Text) {
	cutOff := time.AfterFunc(farewellTime, func() { _ = t.wire.Close() })
	go func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.interrupt([]ansi.Block{farewell})
		t.flush()
		cutOff.Stop()
		_ = t.wire.Close()
	}()
}
