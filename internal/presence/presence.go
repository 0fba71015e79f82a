// Package presence tells every process on a data folder who is on.
package presence

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"porthole/internal/accounts"
	"porthole/internal/files"
)

const callsFolder = "calls"

// largestList is far more than the calls of one process come to.
const largestList = 16 << 20

// Call is one call that is on now.
type Call struct {
	Player  accounts.PlayerID `json:"player,omitempty"`
	Name    string            `json:"name"`
	Way     string            `json:"way"`
	Address string            `json:"address,omitempty"`
	Since   time.Time         `json:"since"`
	Game    string            `json:"game,omitempty"` // the id of what is being played
	// Doing is empty in the lobby and in an ordinary game.
	Doing Doing `json:"doing,omitempty"`
	// Away is set while a browser's call waits for its tab to come back.
	Away bool `json:"away,omitempty"`
	// Watching is the player whose game this call watches, and WatchedGame that game's id.
	Watching    accounts.PlayerID `json:"watching,omitempty"`
	WatchedGame string            `json:"watched_game,omitempty"`
}

// Doing is what a call is at.
type Doing string

// What others are told of.
const (
	DoingDaily    Doing = "daily"
	DoingPractice Doing = "practice"
	DoingJSON     Doing = "json"
	DoingTable    Doing = "table"
	DoingDoor     Doing = "door" // a hosted one, whose id is the Game
	DoingChat     Doing = "chat"
)

// List is one process's list of calls. It is a file beside a lock that the process
// holds, and not in the database: arrivals cost no fsync, and a killed process is not "on".
type List struct {
	base string
	lock *flock.Flock
}

// NewList names a list for this process. Nothing is written until there is a call.
func NewList(dataDir string) *List {
	base := filepath.Join(dataDir, callsFolder, rand.Text())
	return &List{base, flock.New(base + ".lock")}
}

// Publish replaces the list.
func (l *List) Publish(calls []Call) error {
	if !l.lock.Locked() {
		if err := errors.Join(files.MakeSubfolder(filepath.Dir(l.base)), files.Touch(l.lock.Path())); err != nil {
			return err
		}
		if err := l.lock.Lock(); err != nil {
			return err
		}
	}
	data, err := json.Marshal(calls)
	if err != nil {
		return err
	}
	draft, err := files.Draft(l.base+".json", bytes.NewReader(data), files.SharedMode, false)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return os.Rename(draft, l.base+".json")
}

// Close withdraws the list.
func (l *List) Close() {
	_ = os.Remove(l.base + ".json")
	_ = l.lock.Close()
	_ = os.Remove(l.lock.Path())
}

// All gives the calls of every living process but the one with this list, which
// may be nil. It clears away the lists of the dead.
func All(dataDir string, except *List) ([]Call, error) {
	entries, err := os.ReadDir(filepath.Join(dataDir, callsFolder))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	var calls []Call
	for _, file := range entries {
		base, isList := strings.CutSuffix(filepath.Join(dataDir, callsFolder, file.Name()), ".json")
		if !isList || (except != nil && base == except.base) {
			continue
		}
		other := &List{base, flock.New(base+".lock", flock.SetFlag(os.O_RDONLY|syscall.O_NONBLOCK))}
		if dead, err := other.lock.TryRLock(); dead || errors.Is(err, os.ErrNotExist) {
			other.Close()
			continue
		}
		var list []Call
		// A process may leave between the listing and the reading.
		if data, err := files.Read(base+".json", largestList); err == nil && json.Unmarshal(data, &list) == nil {
			calls = append(calls, list...)
		}
	}
	return calls, nil
}

// RemoveStrays clears away what processes that were killed have left for a day.
func RemoveStrays(dataDir string, now time.Time) {
	_, _ = All(dataDir, nil)
	files.RemoveOld(dataDir, now.AddDate(0, 0, -1), callsFolder+"/.*.json.*", callsFolder+"/*.lock")
}
