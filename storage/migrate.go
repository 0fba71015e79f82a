package storage

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"go.etcd.io/bbolt"

	"porthole/internal/files"
)

// upgrade brings an open file of an older format up to date, having first copied it.
func (s Schema) upgrade(db *bbolt.DB, format int) error {
	err := db.View(func(bolt *bbolt.Tx) error {
		return files.WriteFrom(filepath.Join(filepath.Dir(db.Path()), oldFormatPrefix+strconv.Itoa(format)), bolt, files.SharedMode)
	})
	if err == nil {
		err = s.migrate(db, format)
	}
	if files.DiskFull(err) {
		err = fmt.Errorf("%w, and an upgrade needs room for a copy of the file", ErrFull)
	}
	if err != nil {
		return fmt.Errorf("upgrade %s from format %d to %d: %w; it has been left as it is", db.Path(), format, s.Format(), err)
	}
	return nil
}

// migrate runs every step after a format in one transaction, so that a kill leaves the old data or the new.
func (s Schema) migrate(db *bbolt.DB, format int) error {
	return db.Update(func(bolt *bbolt.Tx) error {
		if err := s.lay(bolt); err != nil {
			return err
		}
		tx := newTx(bolt, &s)
		for _, step := range s.Migrations[format-1:] {
			if err := tx.attempt(step); err != nil {
				return err
			}
		}
		return s.dropUnused(bolt)
	})
}

// lay makes the buckets that a file lacks, and marks it as of this format.
func (s Schema) lay(bolt *bbolt.Tx) error {
	for _, kind := range s.kinds() {
		if _, err := bolt.CreateBucketIfNotExists([]byte(kind.Bucket)); err != nil {
			return err
		}
	}
	return bolt.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte(strconv.Itoa(s.Format())))
}

func (s Schema) dropUnused(bolt *bbolt.Tx) error {
	var unused []Bucket
	err := bolt.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		known := slices.ContainsFunc(s.kinds(), func(kind Kind) bool { return kind.Bucket == Bucket(name) })
		if first, _ := bucket.Cursor().First(); first == nil && !known {
			unused = append(unused, Bucket(name))
		}
		return nil
	})
	for _, name := range unused {
		err = errors.Join(err, bolt.DeleteBucket([]byte(name)))
	}
	return err
}
