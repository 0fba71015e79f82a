// Package announcing sends what is queued for the sysop's webhook, and wakes for the nights and deadlines that bring news while nobody is on.
package announcing

import (
	"context"
	"time"

	"porthole/door/internal/feature"
	"porthole/internal/announce"
	"porthole/internal/tables"
	"porthole/storage"
)

const (
	// firstWait keeps the work from a door's first prompt.
	firstWait = time.Second
	// longestSleep makes up for a clock that is changed, or a machine that is suspended.
	longestSleep = 10 * time.Minute
	// lastWords is how long a closing process gives a message that is on its way.
	lastWords = time.Second
)

type announcer struct {
	*feature.Door
	woken chan struct{}
}

// New gives the feature, which does nothing while no webhook is named.
func New(d *feature.Door) feature.Feature {
	a := announcer{d, make(chan struct{}, 1)}
	wake := func(storage.Event) {
		select {
		case a.woken <- struct{}{}:
		default:
		}
	}
	sending, abandon := context.WithCancel(context.Background())
	closing, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for wait := firstWait; ; wait = a.work(sending) {
			select {
			case <-closing:
				return
			case <-a.woken:
			case <-time.After(wait):
			}
		}
	}()
	return feature.Feature{
		Events: map[string]func(storage.Event){announce.Queued: wake, tables.Rescheduled: wake},
		Reloaded: func() []string {
			wake(storage.Event{})
			return nil
		},
		Close: func() {
			close(closing)
			defer time.AfterFunc(lastWords, abandon).Stop()
			<-done
			abandon()
		},
	}
}

// work does what is due, and gives how long it is until more will be.
func (a announcer) work(ctx context.Context) (wait time.Duration) {
	wait = longestSleep
	to := a.Settings().Announce
	if to.Webhook == "" {
		return wait
	}
	defer a.Recover("announce")
	until := func(now func() time.Time) func(time.Time, error) {
		return func(next time.Time, err error) {
			if err != nil {
				a.Log.Warn("announcements held up", "cause", err)
			} else if !next.IsZero() {
				wait = min(wait, next.Sub(now()))
			}
		}
	}
	until(a.Host.Clock)(a.Host.KeepTime())
	until(a.Host.Clock)(tables.Keeper{Host: a.Host}.ApplyDeadlines())
	until(time.Now)(announce.SendNext(ctx, a.Store, to, a.Log))
	return wait
}
