// Package records is what every kind of record has in common: JSON values, keys that sort, and work in small steps.
package records

import (
	"encoding/json"
	"errors"
	"fmt"

	"porthole/storage"
)

// What reading one record can come to.
var (
	ErrNotFound   = errors.New("not found")
	ErrUnreadable = errors.New("unreadable")
)

// Get reads a JSON record.
func Get[T any](tx *storage.Tx, b storage.Bucket, key []byte) (T, error) {
	return Decode[T](b, key, tx.Get(b, key))
}

// Decode is [Get] for a record that is at hand.
func Decode[T any](b storage.Bucket, key, data []byte) (record T, err error) {
	if data == nil {
		return record, ErrNotFound
	}
	if err := json.Unmarshal(data, &record); err != nil {
		return record, fmt.Errorf("the record %x in %s is %w: %w", key, b, ErrUnreadable, err)
	}
	return record, nil
}

// Put stores a JSON record.
func Put(tx *storage.Tx, b storage.Bucket, key []byte, record any) {
	data, err := json.Marshal(record)
	if tx.Fail(err); err == nil {
		tx.Put(b, key, data)
	}
}

// Post sends an event with a value as its data.
func Post(tx *storage.Tx, event storage.Event, value any) {
	data, err := json.Marshal(value)
	tx.Fail(err)
	event.Data = data
	tx.Post(event)
}

// Readable is the check of a kind whose records need only be read.
func Readable[T any](b storage.Bucket) func(*storage.Tx, []byte, []byte) error {
	return func(_ *storage.Tx, key, value []byte) error {
		_, err := Decode[T](b, key, value)
		return err
	}
}
