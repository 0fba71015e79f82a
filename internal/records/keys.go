package records

import (
	"encoding/binary"
	"slices"

	"porthole/storage"
)

// Key makes a key that sorts by a number, as eight big-endian bytes, and then by a name.
func Key[N ~uint64](number N, rest string) []byte {
	return append(binary.BigEndian.AppendUint64(make([]byte, 0, 8+len(rest)), uint64(number)), rest...)
}

// Number gives the number that a [Key] begins with.
func Number(key []byte) uint64 { return binary.BigEndian.Uint64(key) }

// Split takes a [Key] apart.
func Split[N ~uint64](key []byte) (number N, rest string) { return N(Number(key)), string(key[8:]) }

// NameKey makes a key of a name, a zero byte and the rest.
func NameKey(name string, rest []byte) []byte { return slices.Concat([]byte(name), []byte{0}, rest) }

// Keys lists the keys under a prefix, for work that changes the bucket.
func Keys(tx *storage.Tx, b storage.Bucket, prefix []byte) (keys [][]byte) {
	for key := range tx.Scan(b, prefix) {
		keys = append(keys, key)
	}
	return keys
}

// DeleteAll removes the records under a prefix.
func DeleteAll(tx *storage.Tx, b storage.Bucket, prefix []byte) {
	for _, key := range Keys(tx, b, prefix) {
		tx.Delete(b, key)
	}
}

// ByOwner forgets an owner for a kind whose keys begin with the owner's number.
func ByOwner(b storage.Bucket) func(*storage.Tx, uint64) error {
	return func(tx *storage.Tx, owner uint64) error {
		DeleteAll(tx, b, Key(owner, ""))
		return nil
	}
}
