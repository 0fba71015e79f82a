package call

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/storage"
)

// errGone says that the call is over: the caller hung up, or was hung up on.
var errGone = errors.New("the call has ended")

// call is one person's connection. Only its own goroutine touches it, but for what is marked.
type call struct {
	*Server
	Caller
	console console.Console // others may Notify and HangUp

	account accounts.Account // the zero value for a guest
	// guestGames are a guest's games, which live as long as the call.
	guestGames map[string]*play.Session
	// guestBests are a guest's best scored games among those that a new one has replaced.
	guestBests map[string]*play.Session
	warned     bool // that a password travels in the clear
	// heardBefore is where the news of this call begins.
	heardBefore uint64
	watched     atomic.Bool // the player has been told of a watcher

	clocks   clocks
	pace     *rate.Limiter
	presence presence.Call          // guarded by the roster
	ended    atomic.Pointer[string] // why, once the call has been hung up on
}

// Serve takes a caller from the title screen to goodbye, and closes the console.
// It reports whether they got as far as being someone.
func (d *Server) Serve(screen console.Console, caller Caller) (loggedIn bool) {
	c, ok := d.begin(screen, &caller)
	if !ok {
		return false
	}
	defer c.end()
	defer d.Recover(caller.Way)
	if c.arrive() != nil {
		return false
	}
	if c.visit() == nil {
		c.sayGoodbye()
	}
	return true
}

func (c *call) sayGoodbye() {
	c.console.Show(ansi.Gap{}, ansi.Say("Fair winds, {strong:%s}. Goodbye!", c.name()))
}

func (d *Server) begin(screen console.Console, caller *Caller) (*call, bool) {
	c := &call{Server: d, Caller: *caller, console: screen}
	c.presence = presence.Call{Way: caller.Way, Address: addressText(caller.Address), Since: time.Now()}
	if perSecond := int(d.Settings.Limits.LinesPerSecond); perSecond > 0 {
		c.pace = rate.NewLimiter(rate.Limit(perSecond), 10*min(perSecond, 1e6))
	}
	if !d.roster.add(c) {
		screen.Show(ansi.In(ansi.Plain, errClosing.Error()))
		screen.Close()
		return nil, false
	}
	c.startClocks()
	return c, true
}

func (c *call) end() {
	c.clocks.stop()
	c.console.Close()
	if c.presence.Name != "" {
		cause := "left"
		if ended := c.ended.Load(); ended != nil {
			cause = *ended
		}
		c.log("call ended", "cause", cause, "lasted", time.Since(c.presence.Since).Round(time.Second))
	}
	c.roster.remove(c)
}

// log notes something that the caller did. Guests have the smaller ration.
func (c *call) log(message string, details ...any) {
	log := c.Log
	if c.account.ID == 0 {
		log = c.strangers
	}
	log.Info(message, append([]any{slog.String("address", c.presence.Address), "way", c.Way, "handle", c.name()}, details...)...)
}

// hangUp ends the call from any goroutine.
func (c *call) hangUp(cause string, farewell ansi.Text) {
	if c.ended.CompareAndSwap(nil, &cause) {
		c.console.HangUp(farewell)
	}
}

func (c *call) name() string {
	if c.account.ID == 0 {
		return accounts.Guest
	}
	return c.account.Name()
}

// become makes the call a player's, or with the zero account, a guest's.
func (c *call) become(account accounts.Account) error {
	c.account = account
	if oldest := c.roster.identify(c, account, c.Settings.Limits.CallsPerAccount); oldest != nil {
		oldest.hangUp("too many calls", ansi.Say("This handle has too many calls at once, so the oldest is closed. Every move is saved."))
	}
	if account.ID != 0 {
		// Read again now that a kick would find this call, so that a ban cannot fall between the two.
		current, err := storage.Read(c.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Get(tx, account.ID) })
		if current.Banned {
			err = accounts.ErrBanned
			c.LogRefusal(c.Way, c.Address, "banned caller refused", "handle", c.name())
		}
		if err != nil {
			return err
		}
		c.account = current
		if term := c.console.Display(); term != nil {
			term.SetLook(current.Look)
		}
	}
	c.startIdleClock()
	c.log("call began")
	return nil
}

// ask reads a line, and slows a flood. Ctrl-C and Ctrl-D come back as [console.ErrLeave].
func (c *call) ask(question console.Question) (string, error) {
	for {
		if line, err := c.askOnce(question); !errors.Is(err, console.ErrTooLong) {
			return line, err
		}
	}
}

func (c *call) askOnce(question console.Question) (string, error) {
	if c.Whereabouts != nil {
		c.Whereabouts(c.account, c.savedGame())
	}
	if c.ended.Load() != nil {
		return "", errGone
	}
	line, err := c.console.Ask(question)
	if console.HungUp(err) {
		c.ended.CompareAndSwap(nil, new("hung up"))
	}
	switch {
	case c.ended.Load() != nil:
		return "", errGone
	case console.Interrupted(err):
		return "", err
	case c.pace != nil:
		time.Sleep(c.pace.Reserve().Delay())
	}
	c.clocks.heard()
	return line, err
}

// explain words an error for the caller. What is the server's own trouble goes to the log in full.
func (c *call) explain(err error) ansi.Text {
	if refusal, ok := errors.AsType[accounts.Refusal](err); ok {
		return ansi.In(ansi.Plain, refusal.Error())
	}
	if _, refused := errors.AsType[*games.Refusal](err); !refused && !errors.Is(err, play.ErrFault) {
		c.strangers.Error("request failed", "way", c.Way, "handle", c.name(), "cause", err)
	}
	return play.Explain(err)
}

// report shows an error that the call can outlive, and passes on the end of the call.
func (c *call) report(err error) error {
	if errors.Is(err, errGone) {
		return err
	}
	if err != nil && !errors.Is(err, console.ErrLeave) {
		c.console.Show(refusal(c.explain(err)))
	}
	return nil
}

func refusal(reason ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: "!", Role: ansi.Danger}, Text: reason}
}
