package call

import (
	"cmp"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
)

// clocks are a call's time limits. They are timers, so an idle call costs nothing.
type clocks struct {
	// silence runs until the caller logs in, and then from each line to the next.
	silence  *time.Timer
	idleTime time.Duration
	deadline []*time.Timer
}

func (c *call) startClocks() {
	if limit := time.Duration(c.server.Settings().Limits.LoginTime); limit > 0 {
		c.clocks.silence = time.AfterFunc(limit, func() {
			c.hangUp("slow login", ansi.Say("That was a long time to log in. Call again when you are ready."))
		})
	}
	if c.caller.Deadline.IsZero() {
		return
	}
	left := time.Until(c.caller.Deadline)
	for _, minutes := range []int64{5, 1} {
		if wait := left - time.Duration(minutes)*time.Minute; wait > -time.Minute/2 {
			c.clocks.deadline = append(c.clocks.deadline, time.AfterFunc(wait, func() {
				c.Notify(console.Notice(ansi.Say("{danger:You have %s left.}%s", ansi.Count(minutes, "minute", "minutes"), c.assurance())))
			}))
		}
	}
	c.clocks.deadline = append(c.clocks.deadline, time.AfterFunc(left, func() {
		c.hangUp("time up", ansi.Say("{strong:Your time is up.}%s Goodbye!", c.assurance()))
	}))
}

// idleGrace is how long an idle guest's last chance waits for them.
const idleGrace = 2 * time.Minute

func (c *call) startIdleClock() {
	if c.clocks.silence != nil {
		c.clocks.silence.Stop()
	}
	if limit := time.Duration(*cmp.Or(c.caller.IdleTime, &c.server.Settings().Limits.IdleTime)); limit > 0 && !c.caller.NeverIdle {
		c.clocks.idleTime, c.clocks.silence = limit, time.AfterFunc(limit, func() {
			c.part(&parting{
				cause: "idle", grace: min(limit, idleGrace),
				farewell: ansi.Say("You have been idle for a while, so the line is closing."),
				warning:  ansi.Say("Are you there? The line will close soon, and a guest's games end with the call."),
			})
		})
	}
}

func (k *clocks) heard() {
	if k.idleTime > 0 {
		k.silence.Reset(k.idleTime)
	}
}

// pause stops the idle clock, which starts afresh on resuming.
func (k *clocks) pause() (resume func()) {
	if k.idleTime > 0 {
		k.silence.Stop()
	}
	return k.heard
}

func (k *clocks) stop() {
	for _, timer := range append(k.deadline, k.silence) {
		if timer != nil {
			timer.Stop()
		}
	}
}
