package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

// ErrNoData says that Porthole has never kept anything in a folder.
var ErrNoData = errors.New("there is no Porthole data")

// The files that go with the data file.
const (
	SettingsName   = "porthole.toml"
	hostKeyPattern = "*_host_*_key" // for SSH and for TLS
)

// OpenExisting is [Open] for work that makes no sense on a new folder, and so makes none.
func OpenExisting(folder string) (*Store, error) {
	if _, err := os.Stat(filepath.Join(folder, dataFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w in %s; name the data folder with --data", ErrNoData, folder)
	}
	return Open(folder)
}

// Copy is the data as it was at one moment, in a private temporary folder, where it
// can be gone through at leisure while callers play on.
type Copy struct {
	folder string
	// source is what was copied, as messages should name it.
	source string
}

func newCopy(source string) (*Copy, error) {
	folder, err := os.MkdirTemp("", "porthole-copy")
	return &Copy{folder, source}, temporaryTrouble(err)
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
	file, err := os.OpenFile(c.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, privateMode)
	if err != nil {
		return err
	}
	_, err = write(file)
	return errors.Join(err, file.Close(), os.Chmod(file.Name(), mode))
}

// Copy copies the data file, holding it for no longer than that takes.
func (s *Store) Copy() (*Copy, error) {
	c, err := newCopy(s.path(dataFile))
	if err != nil {
		return nil, err
	}
	if err = s.View(func(tx *Tx) error { return temporaryTrouble(c.add(dataFile, privateMode, tx.bolt.WriteTo)) }); err != nil {
		c.Discard()
		return nil, err
	}
	return c, nil
}

// view looks at the copy, once its structure has proved sound.
func (c *Copy) view(look func(*Tx)) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(c.source, fault)
		}
	}()
	file, err := os.Open(c.path(dataFile))
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	db, err := bbolt.Open(file.Name(), privateMode, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return damaged(c.source, err)
	}
	defer db.Close()
	return db.View(func(bolt *bbolt.Tx) error {
		if err := checkPageBounds(file, min(bolt.Size(), info.Size()), db.Info().PageSize, uint64(bolt.ID())); err != nil {
			return damaged(c.source, err)
		}
		if err := checkFormat(bolt, c.source, info.Size()); err != nil {
			return err
		}
		if err := checkStructure(bolt); err != nil {
			return damaged(c.source, err)
		}
		look(&Tx{bolt: bolt, tray: &tray{}})
		return nil
	})
}

func checkStructure(bolt *bbolt.Tx) (first error) {
	for err := range bolt.Check() {
		if first == nil {
			first = err
		}
	}
	for _, name := range bucketNames {
		if first == nil && bolt.Bucket([]byte(name)) == nil {
			first = fmt.Errorf("its %s are missing", name)
		}
	}
	return first
}

// filesIn lists a folder's files by patterns. The folder's own name is no part of a pattern.
func filesIn(folder string, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(os.DirFS(folder), pattern)
		names = append(names, found...)
	}
	return names
}
