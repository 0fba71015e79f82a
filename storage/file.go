package storage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"porthole/internal/files"
)

const (
	formatKey = "format"
	secretKey = "secret"
)

// openFile opens the data file and gives its format, which is not a newer one unless there is an error.
// The caller holds the file's lock. If it is not to be written, bbolt does not
// read the list of free pages, which in a large file is most of the work.
func (s Schema) openFile(path string, writes bool) (db *bbolt.DB, format int, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if info.Size() == 0 {
		return nil, 0, damaged(path, "it is empty")
	}
	var file *os.File
	defer func() {
		if fault := recover(); fault != nil {
			abandon(file)
			db, err = nil, damaged(path, fault)
		}
	}()
	db, err = bbolt.Open(path, files.SharedMode, &bbolt.Options{
		Timeout: time.Second, NoStatistics: true, ReadOnly: !writes,
		OpenFile: func(name string, _ int, mode os.FileMode) (*os.File, error) {
			// Always for writing, so that a user who may not write is told at the start.
			file, err = os.OpenFile(name, os.O_RDWR, mode)
			return file, err
		},
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, 0, fmt.Errorf("%s is open in a program other than Porthole; close it there", path)
	case errors.Is(err, fs.ErrPermission):
		return nil, 0, fmt.Errorf("%w; add this user to the group that owns the data folder", err)
	case err != nil && file == nil:
		return nil, 0, err
	case err != nil:
		return nil, 0, damaged(path, err)
	}
	err = db.View(func(bolt *bbolt.Tx) (err error) {
		format, err = s.formatOf(bolt, path, info.Size())
		return err
	})
	if err != nil {
		_ = db.Close()
		return nil, format, err
	}
	return db, format, nil
}

func (s Schema) formatOf(bolt *bbolt.Tx, path string, size int64) (int, error) {
	if bolt.Size() > size {
		return 0, damaged(path, "its end is missing")
	}
	meta := bolt.Bucket([]byte(metaBucket))
	if meta == nil {
		return 0, damaged(path, "it is not a Porthole data file")
	}
	format, err := strconv.Atoi(string(meta.Get([]byte(formatKey))))
	switch {
	case err != nil || format < 1:
		return 0, damaged(path, "it has no format version")
	case format > s.Format():
		return format, fmt.Errorf("%s is in format %d, from a newer Porthole, and this one reads format %d; upgrade Porthole", path, format, s.Format())
	}
	for _, kind := range s.kinds() {
		if kind.Since <= format && bolt.Bucket([]byte(kind.Bucket)) == nil {
			return 0, damaged(path, "it has no "+kind.Bucket)
		}
	}
	return format, nil
}

// create builds the file under another name, so that a kill never leaves half of one.
func (s Schema) create(path string) error {
	draft := path + ".new"
	_ = os.Remove(draft)
	db, err := bbolt.Open(draft, files.SharedMode, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(bolt *bbolt.Tx) error {
		if err := s.lay(bolt); err != nil {
			return err
		}
		return bolt.Bucket([]byte(metaBucket)).Put([]byte(secretKey), []byte(rand.Text()))
	})
	if err := errors.Join(err, db.Close(), files.Adopt(draft, files.SharedMode)); err != nil {
		return err
	}
	return files.Rename(draft, path)
}

func damaged(path string, cause any) error {
	return fmt.Errorf("%s is %w (%v) and has been left as it is; bring a backup back with `porthole restore FILE`", path, ErrDamaged, cause)
}

// Secret is a random key that never leaves this data file and its backups.
func (tx *Tx) Secret() []byte { return append([]byte{}, tx.Get(metaBucket, []byte(secretKey))...) }
