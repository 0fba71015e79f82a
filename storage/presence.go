package storage

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Presence is one call that is on now.
type Presence struct {
	Player  PlayerID  `json:"player,omitempty"`
	Name    string    `json:"name"`
	Way     string    `json:"way"`
	Address string    `json:"address,omitempty"`
	Since   time.Time `json:"since"`
	Game    string    `json:"game,omitempty"` // the id of what is being played
	// Doing is empty in the lobby and in an ordinary game.
	Doing Doing `json:"doing,omitempty"`
	// Watching is the player whose game this call watches, and WatchedGame that game's id.
	Watching    PlayerID `json:"watching,omitempty"`
	WatchedGame string   `json:"watched_game,omitempty"`
}

// Doing is what a call is at.
type Doing string

// What others are told of.
const (
	DoingDaily    Doing = "daily"
	DoingPractice Doing = "practice"
	DoingJSON     Doing = "json"
	DoingChat     Doing = "chat"
)

// Roll is one process's list of calls. It is a file beside a lock that the process
// holds, and not in the database: arrivals cost no fsync, and a killed process is not "on".
type Roll struct {
	base string
	lock *flock.Flock
}

// NewRoll names a list for this process. Nothing is written until there is a call.
func (s *Store) NewRoll() *Roll {
	base := filepath.Join(s.path(callsFolder), rand.Text())
	return &Roll{base, flock.New(base + ".lock")}
}

// Publish replaces the list.
func (r *Roll) Publish(calls []Presence) error {
	if !r.lock.Locked() {
		if err := touch(r.lock.Path()); err != nil {
			return err
		}
		if err := r.lock.Lock(); err != nil {
			return err
		}
	}
	data, err := json.Marshal(calls)
	if err != nil {
		return err
	}
	draft, err := writeDraft(r.base+".json", data, sharedMode, false)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return os.Rename(draft, r.base+".json")
}

// Close withdraws the list.
func (r *Roll) Close() {
	_ = os.Remove(r.base + ".json")
	_ = r.lock.Close()
	_ = os.Remove(r.lock.Path())
}

// Present gives the calls of every living process but the one with this roll, which
// may be nil. It clears away the lists of the dead.
func (s *Store) Present(except *Roll) ([]Presence, error) {
	files, err := os.ReadDir(s.path(callsFolder))
	if err != nil {
		return nil, err
	}
	var calls []Presence
	for _, file := range files {
		base, isList := strings.CutSuffix(filepath.Join(s.path(callsFolder), file.Name()), ".json")
		if !isList || (except != nil && base == except.base) {
			continue
		}
		roll := &Roll{base, flock.New(base+".lock", flock.SetFlag(os.O_RDONLY))}
		if dead, err := roll.lock.TryRLock(); dead || errors.Is(err, os.ErrNotExist) {
			roll.Close()
			continue
		}
		var list []Presence
		// A process may leave between the listing and the reading.
		if data, err := os.ReadFile(base + ".json"); err == nil && json.Unmarshal(data, &list) == nil {
			calls = append(calls, list...)
		}
	}
	return calls, nil
}
