package call

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/door/internal/admission"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/logs"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/presence"
)

// call is a [feature.Call]. Only its own goroutine touches it, but for what is marked.
type call struct {
	console.Console // others may Notify and HangUp
	server          *Server
	caller          Caller

	account accounts.Account // the zero value for a guest
	program bool
	// diverted is set while the features return from what they were doing, for the sake of a link.
	diverted bool
	values   map[any]any

	// proof is what a kick is judged against, from any goroutine. It is set before a kick could find the call.
	proof atomic.Pointer[accounts.Proof]

	// overhears is given notices too, while a program has the screen.
	overhears atomic.Pointer[func(*console.Poster)]

	table string // the code that leads back to the table that it is at
	// hungUp is closed once the call has been hung up on.
	hungUp chan struct{}

	clocks   clocks
	pace     *admission.Allowance
	reprieve reprieve
	presence presence.Call          // guarded by the roster
	ended    atomic.Pointer[string] // why, once the call has been hung up on
}

func (d *Server) newCall(screen console.Console, caller Caller) *call {
	return &call{Console: screen, server: d, caller: caller, values: map[any]any{}, hungUp: make(chan struct{}), reprieve: reprieve{wake: make(chan struct{}, 1)}}
}

func (c *call) Caller() *Caller          { return &c.caller }
func (c *call) Player() accounts.Account { return c.account }
func (c *call) Values() map[any]any      { return c.values }

func (c *call) ShowView(view []ansi.Block) { console.ShowView(c.Console, view) }

func (c *call) Presence() presence.Call {
	c.server.roster.mu.Lock()
	defer c.server.roster.mu.Unlock()
	return c.presence
}

func (c *call) Describe(edit func(*presence.Call)) { c.server.roster.describe(c, edit) }

// Serve takes a caller from the title screen to goodbye, and closes the console.
// It reports whether they got as far as being someone.
func (d *Server) Serve(screen console.Console, caller Caller) (loggedIn bool) {
	c, ok := d.begin(screen, &caller)
	if !ok {
		return false
	}
	defer c.end()
	defer d.Recover(caller.Way)
	if d.features.Login.Arrive(c) != nil {
		return false
	}
	err := d.features.Visit(c)
	for c.diverted || (err != nil && c.lastChance()) {
		c.diverted = false
		err = d.features.Play(c)
	}
	if err == nil {
		c.sayGoodbye()
	}
	return true
}

// ShowReplay steps through a replay for someone at this machine, who is not listed as on, and closes the console.
// It gives why the replay failed, if it did.
func (d *Server) ShowReplay(screen console.Console, replay *play.Replay) error {
	defer screen.Close()
	if err := d.features.Hall.StepThrough(d.newCall(screen, Caller{}), replay); !errors.Is(err, feature.ErrGone) && !errors.Is(err, console.ErrLeave) {
		return err
	}
	return nil
}

func (c *call) sayGoodbye() {
	if poster := c.server.features.Own.Goodbye.Poster(c); poster != nil {
		c.Show(ansi.Gap{})
		c.ShowPoster(poster, false)
	}
	c.Show(ansi.Gap{}, ansi.Say("Fair winds, {strong:%s}. Goodbye!", c.Name()))
}

func (d *Server) begin(screen console.Console, caller *Caller) (*call, bool) {
	c := d.newCall(screen, *caller)
	c.presence = presence.Call{Way: caller.Way, Address: logs.Address(caller.Address), Since: time.Now()}
	if !d.roster.add(c) {
		screen.Show(ansi.In(ansi.Plain, admission.ErrClosing.Error()))
		screen.Close()
		return nil, false
	}
	c.pace = d.Lines(caller.Address)
	if detachable, ok := screen.(console.Detachable); ok {
		detachable.OnAway(func(away bool) { c.Describe(func(p *presence.Call) { p.Away = away }) })
	}
	c.startClocks()
	return c, true
}

func (c *call) end() {
	c.clocks.stop()
	c.pace.Return()
	c.ended.CompareAndSwap(nil, new("left"))
	cause := *c.ended.Load()
	if c.caller.Ending != nil {
		c.caller.Ending(cause == causeClosing)
	}
	c.Close()
	if c.presence.Name != "" {
		c.Log("call ended", "cause", cause, "lasted", time.Since(c.presence.Since).Round(time.Second))
	}
	c.server.roster.remove(c)
}

// Log notes something that the caller did. Guests have the smaller ration.
func (c *call) Log(message string, details ...any) {
	log := c.server.Log
	if c.account.ID == 0 {
		log = c.server.Strangers
	}
	log.Info(message, append([]any{slog.String("address", c.presence.Address), "way", c.caller.Way, "handle", c.Name()}, details...)...)
}

// hangUp ends the call from any goroutine.
func (c *call) hangUp(cause string, farewell ansi.Text) {
	if c.ended.CompareAndSwap(nil, &cause) {
		close(c.hungUp)
		c.HangUp(farewell)
	}
}

// leave is hangUp for the call's own goroutine, which would close the console before a farewell sent that way got out.
func (c *call) leave(cause string, farewell ansi.Text) {
	if c.program {
		c.hangUp(cause, farewell)
	} else if c.ended.CompareAndSwap(nil, &cause) {
		c.Show(ansi.Gap{}, farewell)
	}
}

func (c *call) Name() string {
	if c.account.ID == 0 {
		return accounts.Guest
	}
	return c.account.Name()
}

// Ask reads a line, and slows a flood. Ctrl-C and Ctrl-D come back as [console.ErrLeave].
func (c *call) Ask(question console.Question) (string, error) {
	for {
		// A program has not been shown why, and needs a reply of its own.
		if line, err := c.askOnce(question); !errors.Is(err, errAskAgain) && (!errors.Is(err, console.ErrTooLong) || c.program) {
			return line, err
		}
	}
}

var errAskAgain = errors.New("the question is unanswered")

// divert follows a link. A login is finished first, and a caller who is in that game already stays as they are.
func (c *call) divert(detour console.Detour) {
	c.caller.Game = detour.Game
	c.diverted = c.Presence().Name != "" && c.savedGame() != detour.Game
}

func (c *call) askOnce(question console.Question) (string, error) {
	if c.caller.Whereabouts != nil {
		c.caller.Whereabouts(c.account, c.savedGame())
	}
	if c.ended.Load() != nil || c.diverted {
		return "", feature.ErrGone
	}
	if question.Waiting {
		defer c.clocks.pause()()
	}
	line, err := c.askUnlessParting(question)
	if detour, ok := errors.AsType[console.Detour](err); ok {
		c.divert(detour)
		return "", errAskAgain
	}
	if errors.Is(err, feature.ErrGone) {
		return "", err
	} else if console.HungUp(err) {
		c.ended.CompareAndSwap(nil, new("hung up"))
	}
	switch {
	case c.ended.Load() != nil:
		return "", feature.ErrGone
	case console.Interrupted(err):
		return "", err
	case question.Hidden:
		c.Pace(1 + int(c.server.Settings().Limits.LinesPerSecond)/2) // for the hashing
	default:
		c.Pace(1)
	}
	c.clocks.heard()
	return line, err
}

func (c *call) Pace(lines int) { c.pace.Spend(lines) }

func (c *call) Await(wake <-chan struct{}, deadline time.Time) error {
	defer c.clocks.pause()()
	select {
	case <-wake:
	case <-console.Question{Deadline: deadline}.Timeout():
	case <-c.hungUp:
	case <-c.caller.Gone:
		c.ended.CompareAndSwap(nil, new("hung up"))
	}
	if c.ended.Load() != nil {
		return feature.ErrGone
	}
	return nil
}

func (c *call) SetTable(code string) { c.table = code }

// Explain words an error for the caller. What is the server's own trouble goes to the log in full.
func (c *call) Explain(err error) ansi.Text {
	if refusal, ok := errors.AsType[accounts.Refusal](err); ok {
		return ansi.In(ansi.Plain, refusal.Advising(c.server.Settings().Guests))
	} else if accounts.IsRevoked(err) {
		return ansi.In(ansi.Plain, err.Error())
	}
	if _, refused := errors.AsType[*games.Refusal](err); !refused && !errors.Is(err, play.ErrFault) {
		c.server.Strangers.Error("request failed", "way", c.caller.Way, "handle", c.Name(), "cause", err)
	}
	return play.Explain(err)
}

// savedGame names the game that the caller is in, as [Caller.Game] takes it.
func (c *call) savedGame() string {
	if c.table != "" {
		return feature.JoinPrefix + c.table
	}
	if c.presence.Doing == presence.DoingDaily {
		return c.presence.Game + feature.DailySuffix
	}
	return c.presence.Game
}
