// Package call is what a caller meets, whichever way they came in: login, the lobby,
// the play loop and the hall of fame. It knows games only by their contract.
//
// A way in takes a connection from [Server.Answer] or makes its own, says who the
// [Caller] is, and hands a [Console] to [Server.Serve].
package call

import (
	"context"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/art"
	"porthole/door/internal/console"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/talk"
	"porthole/internal/watch"
	"porthole/storage"
)

// Caller is what a way in knows of a call.
type Caller struct {
	Way     string     // "ssh", "telnet": for the log and the list of who is on
	Address netip.Addr // unset for a call that came by no network
	// InTheClear says that others on the network could read a password.
	InTheClear bool

	// Account is who the caller has proved to be. If it is nil, and Guest is not set, they log in on the screen.
	Account *accounts.Account
	Guest   bool
	// Handle is taken as the first answer to the Handle prompt.
	Handle string
	// Key is an SSH key that the caller has proved to hold. A new handle is registered to it.
	Key string

	// Game is played at once; "/daily" after its id asks for today's challenge. With OnlyGame, leaving it ends the call.
	Game     string
	OnlyGame bool
	Fresh    bool        // deal a new game, even if one is saved
	Practice *games.Seed // deal this game, unranked

	// Deadline, if set, is when the caller's time runs out.
	Deadline time.Time
	// NeverIdle lifts the idle limit, for someone at the machine itself.
	NeverIdle bool

	// Whereabouts, if set, is told before each prompt who the caller is by then, and which saved game they are in, if any.
	Whereabouts func(account accounts.Account, game string)
}

// Server is one process's Porthole.
type Server struct {
	Settings *config.Settings
	Store    *storage.Store
	Host     *play.Host
	Accounts *accounts.Registry
	Log      *slog.Logger

	cover   *console.Poster
	welcome *console.Poster
	covers  map[string]*console.Poster
	gate    gate
	replays Turnstile
	roster  roster
	gallery gallery
	room    room
	// Whatever anyone on the network can cause is logged within a ration.
	// Refusals have their own, so that other noise cannot hide them from fail2ban.
	strangers, refusals *slog.Logger

	stopListening context.CancelFunc
	listening     <-chan struct{}
	closeOnce     sync.Once
}

// Open makes a door on a store, which stays the caller's to close, afterwards.
func Open(store *storage.Store, settings *config.Settings, log *slog.Logger, offered []games.Game) (d *Server, err error) {
	unrationed := log.Handler()
	log = rationed(unrationed, playersRation)
	d = &Server{
		replays:  NewTurnstile(),
		Settings: settings, Store: store, Log: log,
		Host:      play.NewHost(store, settings, log, offered),
		Accounts:  accounts.NewRegistry(store, settings),
		cover:     &console.Poster{Blocks: art.Cover()},
		welcome:   welcomePoster(settings.Welcome),
		covers:    map[string]*console.Poster{},
		strangers: rationed(unrationed, strangersRation),
		refusals:  rationed(unrationed, strangersRation),
	}
	for _, game := range d.Host.Games {
		blocks := append([]ansi.Block{ansi.Gap{}}, game.Cover...)
		d.covers[game.ID] = &console.Poster{Blocks: append(blocks, ansi.Centred(ansi.In(ansi.Strong, game.Tagline)), ansi.Centred(ansi.In(ansi.Dim, game.Credits)))}
	}
	d.gate.init(settings.Limits)
	d.roster.init(settings.DataDir, log)
	d.gallery.spectators, d.gallery.staged, d.room.present = map[show][]*spectator{}, map[show]bool{}, map[string]chatter{}
	var ctx context.Context
	ctx, d.stopListening = context.WithCancel(context.Background())
	if d.listening, err = store.Listen(ctx, d.receive); err != nil {
		d.stopListening()
		return nil, err
	}
	return d, nil
}

// Terminal makes a console of a wire, within the sysop's limits.
func (d *Server) Terminal(wire terminal.Wire) *terminal.Terminal {
	return terminal.New(wire, time.Duration(d.Settings.Limits.UnreadTime))
}

// receive acts on an event from any process.
func (d *Server) receive(event storage.Event) {
	switch event.Kind {
	case accounts.Noticed:
		for _, c := range d.roster.calls(accounts.PlayerID(event.Owner)) {
			c.console.Notify(console.Notice(ansi.Say("{danger:From the sysop:} {strong:%s}", event.Text)))
		}
	case accounts.Kicked:
		for _, c := range d.roster.calls(accounts.PlayerID(event.Owner)) {
			c.hangUp("kicked", ansi.In(ansi.Danger, event.Text))
		}
	case talk.Remarked:
		d.room.receive(event)
	case watch.Joined, watch.Moved, watch.Dismissed:
		d.receiveShow(event)
	}
}

// closingTime is how long Close waits for calls to end.
const closingTime = 2 * time.Second

// Close stops answering, says goodbye to every caller, and waits a moment for their calls to end.
func (d *Server) Close() {
	d.closeOnce.Do(func() {
		d.gate.stopAnswering()
		for _, c := range d.roster.close() {
			c.hangUp("server closing", ansi.Say("{strong:%s is closing for now.} Every move is saved. Goodbye!", d.Settings.Name))
		}
		waitAWhile(&d.roster.open)
		d.gate.dropAll()
		waitAWhile(&d.gate.open)
		d.stopListening()
		<-d.listening
		d.roster.withdraw()
	})
}

func waitAWhile(group *sync.WaitGroup) {
	done := make(chan struct{})
	go func() {
		group.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(closingTime):
	}
}
