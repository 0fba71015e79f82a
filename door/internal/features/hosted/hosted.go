// Package hosted runs other people's programs as doors: to play, and to watch.
package hosted

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/nodes"
	"porthole/internal/presence"
	"porthole/internal/program"
	"porthole/storage"
)

// The events of hosted doors. Their Owner is the player, and their Text the door's id.
const (
	// moved ends a visit, as the player wants the door on another call.
	moved = "door-moved"
	// watched is a new watcher.
	watched = "door-watched"
)

// Doors is this process's part in hosting.
type Doors struct {
	*feature.Door
	// running counts the programs that have yet to end.
	running sync.WaitGroup

	mu     sync.Mutex
	visits map[visitor]*visit
}

// visitor is one player at one door.
type visitor struct {
	player accounts.PlayerID
	id     string
}

// door is one of those in the settings, as it was when a caller chose it.
type door struct {
	config.HostedDoor
	id     string
	folder nodes.Door
}

// New makes the feature's state.
func New(d *feature.Door) *Doors {
	s := &Doors{Door: d, visits: map[visitor]*visit{}}
	if !program.Supported && len(d.Settings().Doors) > 0 {
		d.Log.Warn("the hosted doors are left out", "cause", program.ErrUnsupported, "cure", "on Windows, run Porthole under WSL")
	}
	return s
}

// Feature lists the doors in the lobby.
func (s *Doors) Feature() feature.Feature {
	return feature.Feature{Doors: s.entries, Events: map[string]func(storage.Event){moved: s.receive, watched: s.receive}, Close: s.running.Wait}
}

func (s *Doors) find(id string) (door, bool) {
	hosted, found := s.Settings().HostedDoor(id)
	return door{hosted, id, nodes.Of(s.Settings().DataDir, id)}, found
}

func (s *Doors) entries(feature.Call) (entries []feature.Entry) {
	for _, id := range slices.Sorted(maps.Keys(s.Settings().Doors)) {
		if d, found := s.find(id); found && program.Supported {
			entries = append(entries, feature.Entry{Key: id, Label: d.Name, Do: func(c feature.Call) error { return s.Play(c, id) }})
		}
	}
	return entries
}

// Play is one visit to a door.
func (s *Doors) Play(c feature.Call, id string) error {
	d, found := s.find(id)
	switch {
	case !found:
		return games.Refuse("That door is no longer here.")
	case !program.Supported:
		return games.Refuse("%s cannot run here: %v.", d.Name, program.ErrUnsupported)
	case c.Player().ID == 0 && !d.Guests:
		return feature.NeedHandle(c, d.Name)
	}
	node, err := s.takeNode(c, d)
	if node == nil {
		return err
	}
	return s.visit(c, d, node)
}

// takeNode gives no node and no error if the caller thinks better of it.
func (s *Doors) takeNode(c feature.Call, d door) (*nodes.Node, error) {
	// A program has some eight seconds to end.
	const patience, pause = 12 * time.Second, 100 * time.Millisecond
	var deadline time.Time
	for {
		node, err := d.folder.Take(c.Player().ID, int(*d.Nodes))
		switch {
		case err == nil:
			return node, nil
		case errors.Is(err, nodes.ErrFull):
			return nil, games.Refuse("%s is full: it has room for %s at a time. Try again in a while.", d.Name, ansi.Count(int64(*d.Nodes), "player", "players"))
		case !errors.Is(err, nodes.ErrPlaying):
			return nil, s.broken(d, err, "let this user write in "+string(d.folder))
		case deadline.IsZero():
			if goOn, err := s.claim(c, d); !goOn {
				return nil, err
			}
			deadline = time.Now().Add(patience)
		case time.Now().After(deadline):
			return nil, games.Refuse("Your last game of %s has not ended yet. Try again in a moment.", d.Name)
		}
		if err := c.Await(nil, time.Now().Add(pause)); err != nil {
			return nil, err
		}
	}
}

// claim ends the player's visit on another call, if they agree. That call may be dead, and must not lock them out.
func (s *Doors) claim(c feature.Call, d door) (goOn bool, err error) {
	who := visitor{c.Player().ID, d.id}
	if slices.ContainsFunc(s.Roster.Everyone(), who.is) {
		c.Show(ansi.Say("You are in {strong:%s} on another call.", d.Name))
		if yes, err := menu.Confirm(c, "End that, and play here?", "Yes hangs up on that copy. Some programs save then, and some do not.", "no"); !yes {
			return false, err
		}
	}
	err = c.Update(func(tx *storage.Tx) error { return post(tx, moved, who, news{Asked: time.Now()}) })
	return err == nil, err
}

func (v visitor) is(call presence.Call) bool {
	return call.Player == v.player && call.Game == v.id && call.Doing == presence.DoingDoor
}

// broken tells the sysop why a door cannot be played, and gives what to tell the caller.
func (s *Doors) broken(d door, cause error, cure string) error {
	s.Log.Error("door cannot start", "door", d.id, "cause", cause, "cure", cure)
	return games.Refuse("%s cannot be started just now. The sysop's log says why.", d.Name)
}

// admit lets events reach a visit, until dismiss is called. A guest's is never watched or moved.
func (s *Doors) admit(who visitor, v *visit) (dismiss func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if who.player != 0 {
		s.visits[who] = v
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.visits, who)
	}
}

func (s *Doors) receive(event storage.Event) {
	s.mu.Lock()
	v := s.visits[visitor{accounts.PlayerID(event.Owner), event.Text}]
	s.mu.Unlock()
	if v == nil {
		return
	}
	var said news
	if json.Unmarshal(event.Data, &said) != nil {
		return
	}
	switch {
	case event.Kind == watched:
		v.welcome(said.Watcher)
	// The visit that asked for the move may have begun before the event comes round.
	case v.began.Before(said.Asked):
		v.end("You have taken this door to another call.")
	}
}

// news is an event's data.
type news struct {
	Watcher string    `json:"watcher,omitempty"`
	Asked   time.Time `json:"asked,omitzero"`
}

// post tells a visit, in whichever process it is.
func post(tx *storage.Tx, kind string, who visitor, said news) error {
	data, err := json.Marshal(said)
	tx.Post(storage.Event{Kind: kind, Owner: uint64(who.player), Text: who.id, Data: data})
	return err
}
