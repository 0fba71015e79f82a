package storage

import (
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// strayPatterns are what a process that was killed can leave in the folder.
var strayPatterns = []string{
	"." + dataFile + ".*", "." + SettingsName + ".*", "." + hostKeyPattern + ".*",
	callsFolder + "/.*.json.*", callsFolder + "/*.lock",
}

// removeStrayFiles removes those that are a day old and that nobody holds.
func (s *Store) removeStrayFiles(now time.Time) {
	_, _ = s.Present(nil)
	for _, name := range filesIn(s.folder, strayPatterns...) {
		path := s.path(filepath.FromSlash(name))
		if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || now.Sub(info.ModTime()) < day {
			continue
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryRLock(); free {
			_ = lock.Close()
			_ = os.Remove(path)
		}
	}
}
