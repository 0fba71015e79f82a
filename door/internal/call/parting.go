package call

import (
	"errors"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
)

// parting is why a call is about to be ended through no fault of its caller's.
type parting struct {
	cause string // for the log
	// farewell is said at the end, and warning to a guest before it.
	farewell, warning ansi.Text
	// grace is how long a guest has to show that they are there.
	grace time.Duration
}

// reprieve is a guest's last chance to keep their games. It ends whatever they are being asked with
// [feature.ErrGone], which takes them out of every screen, and then offers a handle.
type reprieve struct {
	atStake atomic.Bool
	lines   atomic.Int64
	why     atomic.Pointer[parting]
	wake    chan struct{}
	// table is the code that leads back to the caller's seat, if they are at one.
	table atomic.Value

	// Only the call itself touches these.
	offering, owesWake bool
}

// part ends a call from any goroutine, unless it is a guest's who has games to lose. It reports whether they have a last chance.
func (c *call) part(why *parting) (reprieved bool) {
	if !c.reprieve.atStake.Load() || c.Presence().Away {
		c.dismiss(why)
		return false
	}
	lines := c.reprieve.lines.Load()
	time.AfterFunc(why.grace, func() {
		if c.reprieve.lines.Load() == lines {
			c.dismiss(why)
		}
	})
	if c.reprieve.why.Swap(why) == nil {
		select {
		case c.reprieve.wake <- struct{}{}:
		default:
		}
	}
	return true
}

func (c *call) dismiss(why *parting) { c.hangUp(why.cause, c.farewell(why)) }

// farewell adds the truth about the caller's games.
func (c *call) farewell(why *parting) ansi.Text {
	farewell := why.farewell
	if proof := c.proof.Load(); c.overhears.Load() != nil {
		return ansi.Say("%s Goodbye!", farewell) // what a hosted door has saved is its own affair
	} else if proof != nil && proof.Player != 0 {
		farewell = ansi.Say("%s Every move is saved.", farewell)
	} else if code, _ := c.reprieve.table.Load().(string); code != "" {
		farewell = ansi.Say("%s To return to your seat, call again and type {key:join %s}.", farewell, code)
	} else if proof != nil {
		farewell = ansi.Say("%s A guest's games end with the call.", farewell)
	}
	return ansi.Say("%s Goodbye!", farewell)
}

// askUnlessParting asks the console, and gives way to a guest's last chance.
func (c *call) askUnlessParting(question console.Question) (line string, err error) {
	r := &c.reprieve
	r.table.Store(c.table)
	r.atStake.Store(!c.program && c.server.features.Games.CouldKeep(c))
	switch {
	case r.offering || (!r.atStake.Load() && r.why.Load() == nil):
		line, err = c.Console.Ask(question)
	case r.why.Load() != nil:
		return "", feature.ErrGone
	default:
		line, err = r.ask(c.Console, question)
		if errors.Is(err, console.ErrWoken) && r.why.Load() != nil {
			return "", feature.ErrGone
		}
	}
	if !console.Interrupted(err) {
		r.lines.Add(1)
	}
	return line, err
}

// ask lets the reprieve wake a question, as well as whatever else may.
func (r *reprieve) ask(screen console.Console, question console.Question) (string, error) {
	own := question.Wake
	if own == nil {
		question.Wake = r.wake
		return screen.Ask(question)
	}
	either, answered, taken := make(chan struct{}), make(chan struct{}), make(chan bool)
	go func(woken bool) {
		if !woken {
			select {
			case <-own:
				woken = true
			case <-r.wake:
			case <-answered:
			}
		}
		close(either)
		taken <- woken
	}(r.owesWake)
	question.Wake = either
	line, err := screen.Ask(question)
	close(answered)
	r.owesWake = <-taken && !errors.Is(err, console.ErrWoken)
	return line, err
}

// lastChance makes the offer, if one is due, and reports whether the call goes on.
func (c *call) lastChance() (goesOn bool) {
	r := &c.reprieve
	if r.why.Load() == nil || c.ended.Load() != nil {
		return false
	}
	r.offering = true
	err := c.server.features.Login.OfferHandle(c, r.why.Load().warning.String())
	select {
	case <-r.wake:
	default:
	}
	r.offering = false
	if why := r.why.Swap(nil); c.server.Closing() {
		c.leave(why.cause, c.farewell(why))
		return false
	}
	c.caller.Game = ""
	return err == nil
}
