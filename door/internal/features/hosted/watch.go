package hosted

import (
	"errors"
	"os"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/nodes"
	"porthole/internal/presence"
	"porthole/internal/render"
	"porthole/storage"
)

const (
	// frameTime is how often a watched screen is published, and read.
	frameTime = 50 * time.Millisecond
	// checkTime is how often a watcher makes sure that there is still something that they may watch.
	checkTime = 2 * time.Second
)

// welcome tells a visit of a watcher. It never waits.
func (v *visit) welcome(name string) {
	select {
	case v.watchers <- name:
	default:
	}
}

// broadcast publishes a visit's screen whenever it has an audience. The player is told of the first to come, so nobody can pester them.
func (s *Doors) broadcast(v *visit, show nodes.Show) {
	var published *render.Frame
	var tick <-chan time.Time
	var told time.Time
	for {
		select {
		case <-v.stop:
			return
		case name := <-v.watchers:
			if tick == nil && time.Since(told) > time.Minute {
				told = time.Now()
				v.flash(name + " is watching. Settings can forbid it.")
			}
		case <-tick:
			if !show.Watched() {
				tick = nil
				continue
			}
		}
		if frame := v.latest.Load(); frame != published {
			if err := show.Publish(*frame); err != nil {
				s.Log.Warn("door cannot be watched", "door", v.door.id, "cause", err, "cure", "let this user write in "+string(v.door.folder))
			}
			published = frame
		}
		tick = time.After(frameTime)
	}
}

// CanWatch reports whether a call is a player's at a door that may be watched.
func (s *Doors) CanWatch(other presence.Call) bool {
	d, found := s.find(other.Game)
	return found && !d.Private && other.Player != 0 && other.Doing == presence.DoingDoor
}

// Watch shows another call's door, until it ends or the watcher presses a key.
func (s *Doors) Watch(c feature.Call, other presence.Call) error {
	d, _ := s.find(other.Game)
	who, show := visitor{other.Player, d.id}, d.folder.Show(other.Player)
	leave, err := show.Join()
	if err != nil {
		return err
	}
	defer leave() //nolint:errcheck // closing a file that was never written
	err = c.Update(func(tx *storage.Tx) error {
		if !allowsWatching(tx, who.player) {
			return games.Refuse("%s does not allow watching.", other.Name)
		}
		return post(tx, watched, who, news{Watcher: c.Name()})
	})
	if err != nil {
		return err
	}
	screen := newDisplay()
	if err := screen.open(c, true, "Watching "+other.Name+" in "+d.Name+". Any key stops."); err != nil {
		return err
	}
	defer screen.close()
	c.Describe(func(p *presence.Call) { p.Watching, p.WatchedGame = who.player, d.id })
	defer c.Describe(func(p *presence.Call) { p.Watching, p.WatchedGame = 0, "" })
	over := make(chan struct{})
	go func() {
		defer close(over)
		defer s.Recover("door")
		s.follow(who, show, screen)
	}()
	if _, err = screen.canvas.Keys(over); errors.Is(err, console.ErrWoken) {
		c.Show(ansi.Say("{strong:%s} has left the door, or closed it to watchers.", other.Name))
		return nil
	}
	return err
}

func allowsWatching(tx *storage.Tx, player accounts.PlayerID) bool {
	account, err := accounts.Get(tx, player)
	return err == nil && !account.Private
}

// follow shows each new screen, until there will be no more.
func (s *Doors) follow(who visitor, show nodes.Show, screen *display) {
	viewer := nodes.Viewer{Show: show}
	frames, checks := time.Tick(frameTime), time.Tick(checkTime)
	for {
		select {
		case <-screen.closed:
			return
		case <-checks:
			allowed, _ := storage.Read(s.Store, func(tx *storage.Tx) (bool, error) { return allowsWatching(tx, who.player), nil })
			if !allowed || !slices.ContainsFunc(s.Roster.Everyone(), func(call presence.Call) bool { return who.is(call) && s.CanWatch(call) }) {
				return
			}
		case <-frames:
			switch frame, err := viewer.Next(); {
			case frame != nil:
				screen.show(frame)
			case err != nil && (screen.latest.Load() != nil || !errors.Is(err, os.ErrNotExist)):
				return
			}
		}
	}
}
