package call

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/internal/watch"
	"porthole/storage"
)

// sweepTime is how often the killed are looked for, while anyone here watches or is watched.
const sweepTime = 3 * time.Second

// show is one player's game, as something to watch.
type show struct {
	player accounts.PlayerID
	game   *play.Game
}

// spectator is a call that watches.
type spectator struct {
	console console.Console
	ticket  string
	// whom is the player's name.
	whom string
	// live is set by the frame that begins the watch, so that earlier moves are not shown after it.
	live bool
}

// gallery is this process's part in watching. It costs nothing while nobody watches.
type gallery struct {
	mu         sync.Mutex
	spectators map[show][]*spectator
	// staged holds the games played here that have, or lately had, an audience.
	staged map[show]bool
	sweep  *time.Timer // not nil while one is due
}

func (d *Server) seatSpectator(s show, watcher *spectator) {
	d.gallery.mu.Lock()
	defer d.gallery.mu.Unlock()
	d.gallery.spectators[s] = append(d.gallery.spectators[s], watcher)
	d.sweepSoon()
}

func (d *Server) stage(s show) {
	d.gallery.mu.Lock()
	defer d.gallery.mu.Unlock()
	d.gallery.staged[s] = true
	d.sweepSoon()
}

// remove takes away the spectators that match, and gives them.
func (g *gallery) remove(s show, matches func(*spectator) bool) (removed []*spectator) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.spectators[s] = slices.DeleteFunc(g.spectators[s], func(watcher *spectator) bool {
		if matches(watcher) {
			removed = append(removed, watcher)
			return true
		}
		return false
	})
	if len(g.spectators[s]) == 0 {
		delete(g.spectators, s)
	}
	return removed
}

func (g *gallery) end(s show) {
	for _, watcher := range g.remove(s, func(watcher *spectator) bool { return watcher.live }) {
		watcher.console.Notify(console.Notice(ansi.Say("{strong:%s} has left the game, or closed it to watchers. Press {key:Enter}.", watcher.whom)))
	}
}

// receiveShow acts on an event of watching.
func (d *Server) receiveShow(event storage.Event) {
	game, err := d.Host.Find(event.Text)
	if err != nil {
		return
	}
	s := show{accounts.PlayerID(event.Owner), game}
	if event.Kind == watch.Dismissed {
		d.gallery.end(s)
		return
	}
	var players []*call
	if event.Kind == watch.Joined {
		players = d.roster.playing(s)
	}
	d.gallery.mu.Lock()
	watchedHere := len(d.gallery.spectators[s]) > 0
	d.gallery.mu.Unlock()
	var frame play.Frame
	if (!watchedHere && len(players) == 0) || json.Unmarshal(event.Data, &frame) != nil {
		return
	}
	for _, player := range players {
		player.tellOfWatcher(s, frame.Watcher.Name)
	}
	if watchedHere {
		d.gallery.draw(s, frame)
	}
}

// draw works a frame out once, and hands it to each console. Terminals of one kind share the laying out too.
func (g *gallery) draw(s show, frame play.Frame) {
	blocks, err := s.game.Draw(frame)
	if err != nil {
		blocks = []ansi.Block{ansi.Say("{dim:That move cannot be drawn here.}")}
	}
	poster := &console.Poster{Blocks: blocks}
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, watcher := range g.spectators[s] {
		begins := watcher.ticket == frame.Watcher.Ticket
		if watcher.live = watcher.live || begins; begins || (watcher.live && frame.Watcher.Ticket == "") {
			watcher.console.Notify(poster)
		}
	}
}

// sweepSoon needs the gallery locked.
func (d *Server) sweepSoon() {
	if g := &d.gallery; g.sweep == nil && len(g.spectators)+len(g.staged) > 0 {
		g.sweep = time.AfterFunc(sweepTime, d.sweepGallery)
	}
}

// sweepGallery makes good what killed processes could not say: that a player, or a watcher, has gone.
func (d *Server) sweepGallery() {
	if d.Closing() {
		return
	}
	g := &d.gallery
	g.mu.Lock()
	watched, staged := slices.Collect(maps.Keys(g.spectators)), g.staged
	g.staged = map[show]bool{}
	g.mu.Unlock()
	everyone := d.roster.everyone()
	for _, s := range watched {
		if !slices.ContainsFunc(everyone, s.playedBy) {
			g.end(s)
		}
	}
	for s := range staged {
		if left, err := d.recount(s, everyone); err != nil || len(left) > 0 {
			d.stage(s)
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep = nil
	d.sweepSoon()
}

func (d *Server) recount(s show, everyone []presence.Call) ([]string, error) {
	var found []string
	for _, other := range everyone {
		if other.Watching == s.player && other.WatchedGame == s.game.ID {
			found = append(found, other.Name)
		}
	}
	return d.Host.Recount(s.player, s.game, found)
}

func (s show) playedBy(call presence.Call) bool {
	return call.Player == s.player && call.Game == s.game.ID && call.Doing == ""
}
