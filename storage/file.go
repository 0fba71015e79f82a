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
)

// FormatVersion is the layout of the data file that this program reads and writes.
const FormatVersion = 1

const (
	formatKey = "format"
	secretKey = "secret"
)

// openFile opens the data file, making it if there is none, and checks that this
// version may use it. The caller holds the file's lock. If it is not to be written,
// bbolt does not read the list of free pages, which in a large file is most of the work.
func openFile(path string, writes bool) (db *bbolt.DB, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createFile(path); err == nil {
			info, err = os.Stat(path)
		}
	}
	if err != nil {
		return nil, err
	}
	if info.Size() == 0 {
		return nil, damaged(path, "it is empty")
	}
	var file *os.File
	defer func() {
		if fault := recover(); fault != nil {
			abandon(file)
			db, err = nil, damaged(path, fault)
		}
	}()
	db, err = bbolt.Open(path, sharedMode, &bbolt.Options{
		Timeout: time.Second, NoStatistics: true, ReadOnly: !writes,
		OpenFile: func(name string, _ int, mode os.FileMode) (*os.File, error) {
			// Always for writing, so that a user who may not write is told at the start.
			file, err = os.OpenFile(name, os.O_RDWR, mode)
			return file, err
		},
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("%s is open in a program other than Porthole; close it there", path)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%w; add this user to the group that owns the data folder", err)
	case err != nil && file == nil:
		return nil, err
	case err != nil:
		return nil, damaged(path, err)
	}
	if err = db.View(func(tx *bbolt.Tx) error { return checkFormat(tx, path, info.Size()) }); err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

func checkFormat(tx *bbolt.Tx, path string, size int64) error {
	if tx.Size() > size {
		return damaged(path, "its end is missing")
	}
	meta := tx.Bucket([]byte(bucketNames[metaBucket]))
	if meta == nil {
		return damaged(path, "it is not a Porthole data file")
	}
	switch version, err := strconv.Atoi(string(meta.Get([]byte(formatKey)))); {
	case err != nil || version < 1:
		return damaged(path, "it has no format version")
	case version > FormatVersion:
		return fmt.Errorf("%s is in format %d, from a newer Porthole, and this one reads format %d; upgrade Porthole", path, version, FormatVersion)
	}
	for _, name := range bucketNames {
		if tx.Bucket([]byte(name)) == nil {
			return damaged(path, "it has no "+name)
		}
	}
	return nil
}

// createFile builds the file under another name, so that a kill never leaves half of one.
func createFile(path string) error {
	draft := path + ".new"
	_ = os.Remove(draft)
	db, err := bbolt.Open(draft, sharedMode, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(bolt *bbolt.Tx) error {
		for _, name := range bucketNames {
			if _, err := bolt.CreateBucket([]byte(name)); err != nil {
				return err
			}
		}
		meta := bolt.Bucket([]byte(bucketNames[metaBucket]))
		return errors.Join(meta.Put([]byte(formatKey), []byte(strconv.Itoa(FormatVersion))), meta.Put([]byte(secretKey), []byte(rand.Text())))
	})
	if err := errors.Join(err, db.Close(), adopt(draft, sharedMode)); err != nil {
		return err
	}
	return renameDurably(draft, path)
}

func damaged(path string, cause any) error {
	return fmt.Errorf("%s is %w (%v) and has been left as it is; bring a backup back with `porthole restore FILE`", path, ErrDamaged, cause)
}

// Secret is a random key that never leaves this data file and its backups.
func (tx *Tx) Secret() []byte { return append([]byte{}, tx.get(metaBucket, []byte(secretKey))...) }
