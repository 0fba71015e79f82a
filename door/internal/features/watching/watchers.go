package watching

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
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
	call   feature.Call
	ticket string
	// whom is the player's name.
	whom string
	// live is set by the frame that begins the watch, so that earlier moves are not shown after it.
	live bool
}

func (s *Watchers) addSpectator(shown show, watcher *spectator) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spectators[shown] = append(s.spectators[shown], watcher)
	s.sweepSoon()
}

func (s *Watchers) notePlayed(shown show) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played[shown] = true
	s.sweepSoon()
}

// remove takes away the spectators that match, and gives them.
func (s *Watchers) remove(shown show, matches func(*spectator) bool) (removed []*spectator) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spectators[shown] = slices.DeleteFunc(s.spectators[shown], func(watcher *spectator) bool {
		if matches(watcher) {
			removed = append(removed, watcher)
			return true
		}
		return false
	})
	if len(s.spectators[shown]) == 0 {
		delete(s.spectators, shown)
	}
	return removed
}

func (s *Watchers) end(shown show) {
	for _, watcher := range s.remove(shown, func(watcher *spectator) bool { return watcher.live }) {
		watcher.call.Notify(console.Notice(ansi.Say("{strong:%s} has left the game, or closed it to watchers. Press {key:Enter}.", watcher.whom)))
	}
}

// receive acts on an event of watching.
func (s *Watchers) receive(event storage.Event) {
	game, err := s.Host.Find(event.Text)
	if err != nil {
		return
	}
	shown := show{accounts.PlayerID(event.Owner), game}
	if event.Kind == watch.Dismissed {
		s.end(shown)
		return
	}
	var players []feature.Call
	if event.Kind == watch.Joined {
		players = slices.DeleteFunc(s.Roster.Calls(shown.player), func(c feature.Call) bool { return !shown.playedBy(c.Presence()) })
	}
	s.mu.Lock()
	watchedHere := len(s.spectators[shown]) > 0
	s.mu.Unlock()
	var frame play.Frame
	if (!watchedHere && len(players) == 0) || json.Unmarshal(event.Data, &frame) != nil {
		return
	}
	for _, player := range players {
		s.tellOfWatcher(player, shown, frame.Watcher.Name)
	}
	if watchedHere {
		s.draw(shown, frame)
	}
}

// draw works a frame out once, and hands it to each console. Terminals of one kind share the laying out too.
func (s *Watchers) draw(shown show, frame play.Frame) {
	blocks, err := shown.game.Draw(frame)
	if err != nil {
		blocks = []ansi.Block{ansi.Say("{dim:That move cannot be drawn here.}")}
	}
	poster := &console.Poster{Blocks: blocks}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, watcher := range s.spectators[shown] {
		begins := watcher.ticket == frame.Watcher.Ticket
		if watcher.live = watcher.live || begins; begins || (watcher.live && frame.Watcher.Ticket == "") {
			watcher.call.Notify(poster)
		}
	}
}

// sweepSoon needs the lock held.
func (s *Watchers) sweepSoon() {
	if s.sweep == nil && !s.closed && len(s.spectators)+len(s.played) > 0 {
		s.sweep = time.AfterFunc(sweepTime, s.sweepKilled)
	}
}

// sweepKilled makes good what killed processes could not say: that a player, or a watcher, has gone.
func (s *Watchers) sweepKilled() {
	s.mu.Lock()
	watched, played := slices.Collect(maps.Keys(s.spectators)), s.played
	s.played = map[show]bool{}
	s.mu.Unlock()
	everyone := s.Roster.Everyone()
	for _, shown := range watched {
		if !slices.ContainsFunc(everyone, shown.playedBy) {
			s.end(shown)
		}
	}
	for shown := range played {
		if left, err := s.recount(shown, everyone); err != nil || len(left) > 0 {
			s.notePlayed(shown)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sweep = nil
	s.sweepSoon()
}

func (s *Watchers) recount(shown show, everyone []presence.Call) ([]string, error) {
	var found []string
	for _, other := range everyone {
		if other.Watching == shown.player && other.WatchedGame == shown.game.ID {
			found = append(found, other.Name)
		}
	}
	return s.Host.Recount(shown.player, shown.game, found)
}

func (shown show) playedBy(call presence.Call) bool {
	return call.Player == shown.player && call.Game == shown.game.ID && call.Doing == ""
}

func (s *Watchers) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed = true; s.sweep != nil {
		s.sweep.Stop()
	}
}
