package call

import (
	"context"
	"time"
)

// queueTime is how long work waits for its turn.
const queueTime = 5 * time.Second

// Turnstile lets one piece of work run at a time, and then rests for as long as that
// took, so that costly things which anyone can ask for take half a core at most.
type Turnstile chan struct{}

// NewTurnstile makes one that is free.
func NewTurnstile() Turnstile { return make(Turnstile, 1) }

// Pass runs work in its turn, or not at all if that does not come soon.
func (t Turnstile) Pass(ctx context.Context, work func()) {
	select {
	case t <- struct{}{}:
		defer func(began time.Time) { time.AfterFunc(time.Since(began), func() { <-t }) }(time.Now())
		work()
	case <-ctx.Done():
	case <-time.After(queueTime):
	}
}
