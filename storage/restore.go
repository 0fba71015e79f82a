package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"porthole/internal/files"
)

// Restore puts an unpacked backup, which [Copy.Check] has passed, in a data folder.
// It never opens the data file that is there, so that may be damaged or missing.
// What it replaces goes to the folder that it returns, if there was anything.
func (c *Copy) Restore(folder string, now time.Time) (kept string, err error) {
	s := &Store{folder: folder}
	if err := prepareFolder(folder); err != nil {
		return "", fmt.Errorf("use the data folder %s: %w; restore as root or as that folder's owner", folder, err)
	}
	alive := flock.New(s.path(aliveLock))
	defer alive.Close()
	if alone, err := alive.TryLock(); err != nil {
		return "", err
	} else if !alone {
		return "", fmt.Errorf("%s is in use; stop the server and any doors (`porthole who` lists their callers), then restore", folder)
	}
	// The data file is last, and all are written before any is replaced, so a full disk changes nothing.
	names := files.In(c.folder, backupPatterns...)
	drafts := make([]string, len(names))
	for i, name := range names {
		if drafts[i], err = c.draftIn(folder, name); files.DiskFull(err) {
			return "", fmt.Errorf("restore to %s: %w; nothing has changed, so make room and try again", folder, ErrFull)
		} else if err != nil {
			return "", err
		}
		defer os.Remove(drafts[i])
	}
	if kept, err = s.keepReplaced(files.In(folder, names...), now); err != nil {
		return "", err
	}
	for i, name := range names {
		if err := files.Rename(drafts[i], s.path(name)); err != nil {
			return kept, err
		}
	}
	return kept, nil
}

func (c *Copy) draftIn(folder, name string) (string, error) {
	file, err := os.Open(c.path(name))
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	mode := info.Mode().Perm()
	if name == dataFile {
		mode = files.SharedMode
	}
	return files.Draft(filepath.Join(folder, name), file, mode, true)
}

func (s *Store) keepReplaced(names []string, now time.Time) (kept string, err error) {
	if len(names) == 0 {
		return "", nil
	}
	if kept, err = os.MkdirTemp(s.folder, now.Format("replaced-2006-01-02-150405-")); err != nil {
		return "", err
	}
	if err := files.Adopt(kept, files.FolderMode); err != nil {
		return "", err
	}
	for _, name := range names {
		// A link leaves no moment without a data file, but not every file system has them.
		if os.Link(s.path(name), filepath.Join(kept, name)) != nil {
			if err := os.Rename(s.path(name), filepath.Join(kept, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
		}
	}
	return kept, nil
}
