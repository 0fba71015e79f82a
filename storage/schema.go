package storage

import (
	"slices"
	"time"
)

// Bucket names a sorted set of records. The store keeps "meta" and "events" for itself.
type Bucket string

const (
	metaBucket   Bucket = "meta"
	eventsBucket Bucket = "events"
)

// Kind is one kind of record, and how it is looked after. Each of its functions may be nil.
type Kind struct {
	Bucket Bucket
	// Since is the format that brought the bucket in. An older file is given it when it is upgraded.
	Since int
	// Check says what is wrong with one record, if anything.
	Check func(tx *Tx, key, value []byte) error
	// Forget removes all that is kept of one owner.
	Forget func(tx *Tx, owner uint64) error
	// Expire lets go of a few of the records that have been kept long enough, beginning at a key.
	// It gives the key to go on from, or nil when it is done.
	Expire func(tx *Tx, from []byte, today time.Time) (next []byte, err error)
}

// Schema is all that a data file holds, and how older files are brought up to it.
type Schema struct {
	// Kinds has each kind after those that it refers to.
	Kinds []Kind
	// Migrations has a step for each format after the first: the first step takes format 1 to format 2.
	// Afterwards a bucket is dropped if it is empty and of no kind.
	Migrations []func(*Tx) error
	// KeepOldDays is how long the file from before an upgrade is kept. 0 is for ever.
	KeepOldDays int
}

// Format is the version of the files that the schema describes.
func (s Schema) Format() int { return len(s.Migrations) + 1 }

// kinds includes the store's own.
func (s Schema) kinds() []Kind {
	return append([]Kind{{Bucket: metaBucket}, {Bucket: eventsBucket, Check: checkEvent, Forget: forgetEvents}}, s.Kinds...)
}

// Forget removes all that any kind of record keeps of an owner.
func (tx *Tx) Forget(owner uint64) error {
	for _, kind := range slices.Backward(tx.schema.kinds()) {
		if kind.Forget != nil {
			if err := kind.Forget(tx, owner); err != nil {
				return err
			}
		}
	}
	return nil
}
