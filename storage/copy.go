package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"porthole/internal/files"
)

// Copy is the data as it was at one moment, in a private temporary folder, where it
// can be gone through at leisure while callers play on.
type Copy struct {
	folder string
	schema Schema
	// source is what was copied, as messages should name it.
	source string
}

func newCopy(source string, schema Schema) (*Copy, error) {
	removeAbandonedCopies()
	folder, err := os.MkdirTemp("", copyPrefix)
	return &Copy{folder, schema, source}, temporaryTrouble(err)
}

const copyPrefix = "porthole-copy"

// removeAbandonedCopies clears away what processes that were killed outright left a day or more ago.
func removeAbandonedCopies() {
	for _, name := range files.In(os.TempDir(), copyPrefix+"[0-9]*") {
		folder := filepath.Join(os.TempDir(), name)
		if info, err := os.Lstat(folder); err == nil && info.IsDir() && time.Since(info.ModTime()) > day {
			_ = os.RemoveAll(folder)
		}
	}
}

func temporaryTrouble(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("make a working copy of the data: %w; set TMPDIR to a folder with room for one", err)
}

// Discard removes the copy.
func (c *Copy) Discard() { _ = os.RemoveAll(c.folder) }

func (c *Copy) path(name string) string { return filepath.Join(c.folder, name) }

// add makes a file in the copy.
func (c *Copy) add(name string, mode fs.FileMode, write func(io.Writer) (int64, error)) error {
	file, err := os.OpenFile(c.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, files.PrivateMode)
	if err != nil {
		return err
	}
	_, err = write(file)
	return errors.Join(err, file.Close(), os.Chmod(file.Name(), mode))
}

// Copy copies the data file, holding it for no longer than that takes.
func (s *Store) Copy() (*Copy, error) {
	c, err := newCopy(s.path(dataFile), s.schema)
	if err != nil {
		return nil, err
	}
	if err = s.View(func(tx *Tx) error { return temporaryTrouble(c.add(dataFile, files.PrivateMode, tx.bolt.WriteTo)) }); err != nil {
		c.Discard()
		return nil, err
	}
	return c, nil
}
