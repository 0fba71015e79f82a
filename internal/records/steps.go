package records

import (
	"errors"
	"slices"
	"time"

	"porthole/config"
	"porthole/storage"
)

// Step is how many records a long job may touch before it lets callers have their turn.
const Step = 200

// SomeKeys gives a [Step] of the keys under a prefix, and the first that it left, if any.
func SomeKeys(tx *storage.Tx, b storage.Bucket, prefix, first []byte) (keys [][]byte, next []byte) {
	for key := range tx.ScanFrom(b, prefix, first) {
		if len(keys) == Step {
			return keys, slices.Clone(key)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// ExpireEach makes a kind's Expire of a visit to one record. What cannot be read is left for a check to report.
func ExpireEach(b storage.Bucket, visit func(tx *storage.Tx, key []byte, today time.Time) error) func(*storage.Tx, []byte, time.Time) ([]byte, error) {
	return func(tx *storage.Tx, from []byte, today time.Time) ([]byte, error) {
		keys, next := SomeKeys(tx, b, nil, from)
		for _, key := range keys {
			if err := visit(tx, key, today); err != nil && !errors.Is(err, ErrUnreadable) {
				return nil, err
			}
		}
		return next, nil
	}
}

// ExpireDated is [ExpireEach] for JSON records that go so many days after a date of theirs.
func ExpireDated[T any](b storage.Bucket, days config.Count, dateOf func(T) time.Time) func(*storage.Tx, []byte, time.Time) ([]byte, error) {
	return ExpireEach(b, func(tx *storage.Tx, key []byte, today time.Time) error {
		record, err := Get[T](tx, b, key)
		if err == nil && Outlived(dateOf(record), days, today) {
			tx.Delete(b, key)
		}
		return err
	})
}

// Outlived reports whether something has been kept for its days. With 0 it is kept for ever.
func Outlived(since time.Time, days config.Count, today time.Time) bool {
	return days > 0 && today.Sub(since)/(24*time.Hour) >= time.Duration(days)
}
