package files

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// logPatience is how long a line waits for another process's. After that it is written all the same.
const logPatience = 100 * time.Millisecond

// Log is a file that any number of processes and users add lines to.
// When it is full its lines move to NAME.1, in place of those there.
type Log struct {
	*os.File
	most int64
}

// OpenLog opens a log of so many bytes at most. It needs no open data file, so that it can tell why there is none.
func OpenLog(path string, most int64) (*Log, error) {
	if err := errors.Join(MakeFolder(filepath.Dir(path)), Touch(path)); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	_ = Touch(path + ".lock") // the log can do without
	return &Log{file, most}, nil
}

// Write adds a line.
func (l *Log) Write(line []byte) (int, error) {
	ctx, cancel := context.WithTimeout(context.Background(), logPatience)
	defer cancel()
	lock := flock.New(l.Name() + ".lock")
	defer lock.Close()
	held, _ := lock.TryLockContext(ctx, time.Millisecond)
	// A process that was stopped while it held the lock must not let the log grow for ever.
	if info, err := l.Stat(); err == nil && info.Size()+int64(len(line)) > l.most && (held || info.Size() > 2*l.most) {
		// Emptied and not renamed, as the other processes have it open.
		if old, err := Open(l.Name(), os.O_RDONLY); err == nil {
			_ = WriteFrom(l.Name()+".1", old, SharedMode)
			_ = old.Close()
		}
		_ = os.Truncate(l.Name(), 0)
	}
	return l.File.Write(line)
}
