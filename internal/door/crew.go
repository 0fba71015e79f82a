package door

import (
	"iter"
	"sync"
)

// mostIdleHands bounds what a crew keeps after a rush.
const mostIdleHands = 32

// crew lends goroutines to calls for the work of a turn, so that a call's own only waits.
//
// During a garbage collection, Go makes each goroutine that allocates first do a large lump of the
// collector's work, enough to cover many turns. Ten thousand calls would each pay that for one turn,
// all at once, and stall the server. A few hands pay it rarely, so none is kept waiting for the disk.
type crew struct {
	mu        sync.Mutex
	idle      []*hand // the last to have worked is the next, as its stack is grown and warm
	dismissed bool
}

// hand is a coroutine, so passing work to it does not go through the scheduler.
type hand struct {
	work   func()
	resume func() (struct{}, bool)
	stop   func()
}

func newHand() *hand {
	h := &hand{}
	h.resume, h.stop = iter.Pull(func(rest func(struct{}) bool) {
		for more := true; more; more = rest(struct{}{}) {
			h.work()
		}
	})
	return h
}

// do runs work on a hand, and returns when it is done. Work may wait for its caller, as there is always another hand.
func (c *crew) do(work func()) {
	h := c.hire()
	h.work = work
	h.resume()
	h.work = nil
	c.release(h)
}

func (c *crew) hire() (h *hand) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.idle) == 0 {
		return newHand()
	}
	h, c.idle = c.idle[len(c.idle)-1], c.idle[:len(c.idle)-1]
	return h
}

func (c *crew) release(h *hand) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.dismissed || len(c.idle) == mostIdleHands {
		h.stop()
	} else {
		c.idle = append(c.idle, h)
	}
}

// dismiss ends the idle hands now, and each of the others when its work is done.
func (c *crew) dismiss() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, h := range c.idle {
		h.stop()
	}
	c.idle, c.dismissed = nil, true
}
