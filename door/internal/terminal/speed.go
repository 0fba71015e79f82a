package terminal

import (
	"cmp"

	"porthole/internal/render"
)

const (
	// turnSeconds is how long a turn may take to arrive, at bitsAByte on the wire.
	turnSeconds = 5
	bitsAByte   = 10
	// A line of fastSpeed or more is sent everything. One below leastSpeed is sent what that is, as no less would do.
	fastSpeed  = 19200
	leastSpeed = 2400
	// promptBytes is room for the prompt, and for a pause on the way.
	promptBytes = 100
)

// Speed is the line's, in baud, as the caller has set it or the way in knows it. It is 0 for one that is not slow.
func (t *Terminal) Speed() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.speed()
}

func (t *Terminal) speed() int {
	if speed := cmp.Or(t.look.Speed, t.wire.Traits().Speed); speed < fastSpeed {
		return speed
	}
	return 0
}

// affordable gives the richest version of the screen on which some pages arrive in time.
func (t *Terminal) affordable(pages []page) (screen render.Screen) {
	if t.speed() == 0 {
		return t.screen()
	}
	budget := max(t.speed(), leastSpeed)/bitsAByte*turnSeconds - promptBytes
	for screen = range t.screen().Thriftier() {
		size := 0
		for _, page := range pages {
			if size += len(screen.Bytes(page.blocks...)); page.poster != nil {
				size += len(page.poster.On(screen).Bytes)
			}
		}
		if size <= budget {
			break
		}
	}
	return screen
}
