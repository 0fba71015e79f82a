// Package call is the life of a call: its limits and clocks, who it is, and the list of who is on.
// What the caller sees is the features'.
//
// A way in takes a connection from the server's limiter or makes its own, says who the
// [Caller] is, and hands a console to [Server.Serve].
package call

import (
	"context"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/admission"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features"
	"porthole/door/internal/logs"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/reload"
	"porthole/storage"
)

// Caller is what a way in knows of a call.
type Caller = feature.Caller

// Server takes one process's calls.
type Server struct {
	*feature.Door
	*admission.Limiter
	// Reloads holds the latest requests to read the settings again, for a process that does.
	Reloads chan storage.Event

	features *features.All
	roster   *roster
	handlers map[string]func(storage.Event)

	stopListening context.CancelFunc
	listening     <-chan struct{}
	stopWatching  func() bool
	abandonOnce   func()
	closeOnce     sync.Once
}

// Open makes a server on a store, which stays the caller's to close, afterwards.
func Open(store *storage.Store, settings *config.Settings, log *slog.Logger, offered []games.Game) (d *Server, err error) {
	rationed := logs.New(log)
	host := play.NewHost(store, settings, rationed.Log, offered)
	d = &Server{Limiter: admission.New(host.Settings, rationed), roster: newRoster(settings.DataDir, rationed.Log)}
	d.Door = &feature.Door{
		Logs: rationed, Settings: host.Settings, Store: store, Roster: d.roster,
		Host: host, Accounts: accounts.NewRegistry(store, host.Settings),
	}
	d.Reloads = make(chan storage.Event, 8)
	d.features = features.Install(d.Door)
	d.handlers = map[string]func(storage.Event){accounts.Noticed: d.notice, accounts.Kicked: d.kick, reload.Asked: d.askReload}
	for _, f := range d.Features {
		maps.Copy(d.handlers, f.Events)
	}
	var ctx context.Context
	ctx, d.stopListening = context.WithCancel(context.Background())
	if d.listening, err = store.Listen(ctx, d.receive); err != nil {
		d.stopListening()
		return nil, err
	}
	d.abandonOnce = sync.OnceFunc(d.abandon)
	d.stopWatching = context.AfterFunc(store.Lost(), d.abandonOnce)
	return d, nil
}

// Terminal makes a console of a wire, within the sysop's limits.
func (d *Server) Terminal(wire terminal.Wire) *terminal.Terminal {
	return terminal.New(wire, time.Duration(d.Settings().Limits.UnreadTime))
}

// receive acts on an event from any process.
func (d *Server) receive(event storage.Event) {
	defer d.Recover("event")
	if handle := d.handlers[event.Kind]; handle != nil {
		handle(event)
	}
}

func (d *Server) askReload(event storage.Event) {
	select {
	case d.Reloads <- event:
	default:
	}
}

func (d *Server) notice(event storage.Event) {
	notice := console.Notice(ansi.Say("{danger:From the sysop:} {strong:%s}", event.Text))
	for _, c := range d.roster.calls(accounts.PlayerID(event.Owner)) {
		c.Notify(notice)
	}
}

func (d *Server) kick(event storage.Event) {
	for _, c := range d.roster.calls(accounts.PlayerID(event.Owner)) {
		if proof := c.proof.Load(); proof == nil || !proof.Outlives(event) {
			c.hangUp("kicked", ansi.In(ansi.Danger, strings.Replace(event.Text, accounts.AllSaved, c.assurance(), 1)))
		}
	}
}

// abandon ends every call, as the data is no longer this process's to use.
func (d *Server) abandon() {
	d.Log.Error("data lost to this process", "cause", context.Cause(d.Store.Lost()))
	for _, c := range d.roster.close() {
		c.hangUp("data lost", lostFarewell)
	}
}

var lostFarewell = ansi.Say("{danger:The server's data has been upgraded or replaced,} so this call must end. Please call again.")

// closingTime is how long Close waits for calls to end.
const closingTime = 2 * time.Second

// Close stops answering, says goodbye to every caller, and waits a moment for their calls to end.
func (d *Server) Close() {
	d.closeOnce.Do(func() {
		d.StopAnswering()
		if !d.stopWatching() {
			// Its farewell is the true one, so it must come first.
			d.abandonOnce()
		}
		d.endCalls()
		waitAWhile(d.roster.emptied())
		waitAWhile(d.DropAll())
		d.stopListening()
		<-d.listening
		for _, f := range d.Features {
			if f.Close != nil {
				f.Close()
			}
		}
		d.roster.withdraw()
	})
}

const (
	causeClosing = "server closing"
	// A guest who has games to lose holds the closing up: this long to begin taking a handle, and this long in all.
	closingGrace, closingPatience = 10 * time.Second, time.Minute
)

func (d *Server) endCalls() {
	closing := &parting{
		cause: causeClosing, grace: closingGrace,
		farewell: ansi.Say("{strong:%s is closing for now.}", d.Settings().Name),
		warning:  ansi.Say("%s is closing in %d seconds, and a guest's games end with the call. Say yes, and it will wait for you.", d.Settings().Name, closingGrace/time.Second),
	}
	guests := 0
	for _, c := range d.roster.close() {
		if c.part(closing) {
			guests++
		}
	}
	if guests == 0 {
		return
	}
	d.Log.Info("waiting for guests to keep their games", "guests", guests, "at_most", closingPatience)
	select {
	case <-d.roster.emptied():
	case <-time.After(closingPatience):
		for _, c := range d.roster.calls(0) {
			c.dismiss(closing)
		}
	}
}

func waitAWhile(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(closingTime):
	}
}
