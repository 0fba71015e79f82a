package storage

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"runtime/debug"
	"slices"

	"go.etcd.io/bbolt"
)

// Tx is the data as one look or change sees it. Keys and values that it gives are good until that
// ends, and must not be altered; nor must those that it is given.
//
// Many changes share a bbolt transaction, so each keeps a list of what it overwrote, by which it alone can be undone.
type Tx struct {
	bolt    *bbolt.Tx
	schema  *Schema
	buckets map[Bucket]*bbolt.Bucket

	undo    []overwritten
	failure error // the first write of this change that failed
	// changed holds the buckets that the changes which succeeded wrote to.
	changed map[Bucket]bool
}

type overwritten struct {
	bucket     Bucket
	key, value []byte
}

func newTx(bolt *bbolt.Tx, schema *Schema) *Tx {
	return &Tx{bolt: bolt, schema: schema, buckets: map[Bucket]*bbolt.Bucket{}, changed: map[Bucket]bool{}}
}

func (tx *Tx) attempt(work func(*Tx) error) (err error) {
	tx.undo, tx.failure = tx.undo[:0], nil
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
		err = cmp.Or(err, tx.failure)
		for _, old := range slices.Backward(tx.undo) {
			if err != nil {
				_ = tx.write(old.bucket, old.key, old.value)
			} else {
				tx.changed[old.bucket] = true
			}
		}
	}()
	return work(tx)
}

// bucket is nil if the file has none of that name.
func (tx *Tx) bucket(b Bucket) *bbolt.Bucket {
	if tx.buckets[b] == nil {
		tx.buckets[b] = tx.bolt.Bucket([]byte(b))
	}
	return tx.buckets[b]
}

// Get gives a record, or nil.
func (tx *Tx) Get(b Bucket, key []byte) []byte { return tx.bucket(b).Get(key) }

// Put stores a record, or with nil deletes it. A failure fails the change when it ends.
func (tx *Tx) Put(b Bucket, key, value []byte) {
	if old := tx.Get(b, key); (old == nil) != (value == nil) || !bytes.Equal(old, value) {
		tx.undo = append(tx.undo, overwritten{b, key, old})
		tx.Fail(tx.write(b, key, value))
	}
}

// Delete removes a record.
func (tx *Tx) Delete(b Bucket, key []byte) { tx.Put(b, key, nil) }

func (tx *Tx) write(b Bucket, key, value []byte) error {
	if value == nil {
		return tx.bucket(b).Delete(key)
	}
	return tx.bucket(b).Put(key, value)
}

// Fail makes the change fail when it ends, if err is not nil, for code that cannot return one.
func (tx *Tx) Fail(err error) { tx.failure = cmp.Or(tx.failure, err) }

// Next gives a number that the bucket has never given before.
func (tx *Tx) Next(b Bucket) uint64 {
	number, err := tx.bucket(b).NextSequence()
	tx.Fail(err)
	return number
}

// Last is the latest number that [Tx.Next] gave.
func (tx *Tx) Last(b Bucket) uint64 { return tx.bucket(b).Sequence() }

// Scan gives the records whose keys begin with a prefix, in order. The bucket must not change meanwhile.
// One that the file lacks has none.
func (tx *Tx) Scan(b Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return tx.ScanFrom(b, prefix, prefix)
}

// ScanFrom is [Tx.Scan] for the records from one key on.
func (tx *Tx) ScanFrom(b Bucket, prefix, first []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if tx.bucket(b) == nil {
			return
		}
		cursor := tx.bucket(b).Cursor()
		for key, value := cursor.Seek(first); key != nil && bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			if !yield(key, value) {
				return
			}
		}
	}
}
