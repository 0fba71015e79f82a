package nodes

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"

	"github.com/gofrs/flock"

	"porthole/internal/accounts"
	"porthole/internal/files"
	"porthole/internal/render"
)

// Show is one player's screen at a door, as watchers in any process see it: a file that is written only while
// someone shares the lock beside it. So a slow watcher never holds a player up, and a killed one is not counted.
type Show struct{ screen, audience string }

// Show gives a player's.
func (d Door) Show(player accounts.PlayerID) Show {
	base := d.path("run", "player"+number(player))
	return Show{base + ".screen", base + ".audience"}
}

// Join counts a watcher, until leave is called.
func (s Show) Join() (leave func() error, err error) {
	if err := files.Touch(s.audience); err != nil {
		return nil, err
	}
	lock := flock.New(s.audience, flock.SetFlag(os.O_RDONLY))
	return lock.Close, lock.RLock()
}

// Watched reports whether anyone has joined and not left.
func (s Show) Watched() bool {
	lock := flock.New(s.audience, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryLock()
	return !free && err == nil
}

// Publish replaces the screen.
func (s Show) Publish(frame render.Frame) error {
	frame.Above = frame.Above[max(len(frame.Above)-len(frame.Rows), 0):]
	data, err := json.Marshal(frame)
	if err != nil {
		return err
	}
	draft, err := files.Draft(s.screen, bytes.NewReader(data), files.SharedMode, false)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return os.Rename(draft, s.screen)
}

// Withdraw removes the screen.
func (s Show) Withdraw() { _ = os.Remove(s.screen) }

// Viewer reads a show.
type Viewer struct {
	Show
	seen []byte
}

// Next gives the screen, or nil if it has not changed. With none, the error is [os.ErrNotExist].
func (v *Viewer) Next() (*render.Frame, error) {
	const most = 1 << 20
	data, err := files.Read(v.screen, most)
	if err != nil || bytes.Equal(data, v.seen) {
		return nil, err
	}
	v.seen = data
	var f render.Frame
	if json.Unmarshal(data, &f) != nil || f.X < 0 || f.X >= f.Columns || f.Columns > render.Wide || f.Y < 0 || f.Y >= len(f.Rows) {
		return nil, errors.New(v.screen + " is not a screen")
	}
	return &f, nil
}
