package web

import (
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
)

// attach gives the call to a socket, in place of any other, unless the call has ended.
func (c *pageConsole) attach(k *socket, seen int64) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.gone:
		return false
	default:
	}
	if old, leave := c.socket, k.visit.giveUpPlace(); old != nil {
		// The old connection takes over the new one's place in the count, so both stay counted.
		go func() {
			old.sendLast(update{End: moved})
			leave()
		}()
	} else {
		leave()
	}
	c.stopExpiry()
	c.socket, k.sent = k, seen
	c.setAway(time.Time{})
	if c.prompts > 0 {
		c.tell()
	}
	return true
}

// detach starts the wait for a browser to come back.
func (c *pageConsole) detach(k *socket) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.socket == k {
		c.socket = nil
		c.setAway(time.Now())
		c.expiry = time.AfterFunc(time.Duration(c.server.Settings().Web.ResumeTime), c.hangUp)
		if c.server.Closing() {
			c.hangUp() // nobody is answered any more
		}
	}
}

func (c *pageConsole) setAway(since time.Time) {
	if c.away = since; c.tellAway != nil {
		c.tellAway(!since.IsZero())
	}
}

// OnAway has a function told whether the browser is away, now and at each change.
func (c *pageConsole) OnAway(tell func(away bool)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tellAway = tell
	c.setAway(c.away)
}

// divert sends the call to a game, as soon as it asks anything.
func (c *pageConsole) divert(detour console.Detour) {
	select {
	case c.detours <- detour:
	default:
	}
}

func (c *pageConsole) stopExpiry() {
	if c.expiry != nil {
		c.expiry.Stop()
	}
}

func (c *pageConsole) awaySince() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.away
}

// hear reports whether a message answers the open prompt. Any other is told how things stand.
func (c *pageConsole) hear(k *socket, message reply) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.socket != k {
		return false
	}
	c.canvas.hear(message)
	if c.prompt == nil || c.prompt.Number != message.Prompt {
		if message.Prompt != 0 && message.Prompt == c.unanswered {
			c.notices.Add(tooLate)
			c.unanswered = 0
		}
		c.tell()
		return false
	}
	// Each prompt lets one reply through, so there is room for it.
	c.prompt = nil
	c.replies <- message
	return true
}

// tell has the browser brought up to date, by a goroutine that lasts only as long as that takes.
func (c *pageConsole) tell() {
	if k := c.socket; k != nil {
		if k.stale = true; !k.sending {
			k.sending = true
			go c.send(k)
		}
	}
}

func (c *pageConsole) send(k *socket) {
	defer c.server.Recover(way)
	for {
		message, ok := c.nextUpdate(k)
		if !ok {
			return
		}
		if k.send(message, time.Duration(c.server.Settings().Limits.UnreadTime)) != nil {
			k.close()
			return
		}
		c.mu.Lock()
		if len(message.Frames) > 0 {
			k.sent = message.Frames[len(message.Frames)-1].Number
		}
		c.mu.Unlock()
	}
}

func (c *pageConsole) nextUpdate(k *socket) (message update, ok bool) {
	c.mu.Lock()
	if k.sending = k.stale && c.socket == k; !k.sending {
		c.mu.Unlock()
		return message, false
	}
	var notices []ansi.Block
	for _, notice := range c.notices.Take() {
		notices = append(notices, notice.Blocks...)
	}
	k.stale = false
	c.mu.Unlock()

	drawn := browser.HTML(notices...)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.addFrame(notice, drawn)
	message = update{Token: c.token, Ticket: c.ticket, Seat: c.seat, Frames: c.history.after(k.sent), Prompt: c.prompt, Grid: k.painted.update(c.canvas)}
	if k.view == nil || *k.view != c.view {
		k.view = new(c.view)
		message.View = k.view
	}
	return message, true
}
