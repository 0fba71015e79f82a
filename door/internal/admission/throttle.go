package admission

import (
	"context"
	"time"
)

// queueTime is how long work waits for its turn.
const queueTime = 5 * time.Second

// Throttle lets one piece of work run at a time, and then rests for four times as long as that
// took, so that costly things which anyone can ask for take a fifth of a core at most.
type Throttle chan struct{}

// NewThrottle makes one that is free.
func NewThrottle() Throttle { return make(Throttle, 1) }

// Pass runs work in its turn, or not at all if that does not come soon.
func (t Throttle) Pass(ctx context.Context, work func()) {
	select {
	case t <- struct{}{}:
		defer func(began time.Time) { time.AfterFunc(4*time.Since(began), func() { <-t }) }(time.Now())
		work()
	case <-ctx.Done():
	case <-time.After(queueTime):
	}
}
