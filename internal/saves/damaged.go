package saves

import (
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// Damaged is a record that could not be played, kept for the sysop.
type Damaged struct {
	Player accounts.PlayerID `json:"player"`
	Slot   string            `json:"slot"`
	Date   time.Time         `json:"date"`
	Cause  string            `json:"cause"`
	Record []byte            `json:"record"`
}

// KeepDamaged copies a slot for the sysop, in place of any earlier copy of it.
func KeepDamaged(tx *storage.Tx, player accounts.PlayerID, slot, cause string, now time.Time) {
	key := records.Key(player, slot)
	records.Put(tx, damagedBucket, key, Damaged{player, slot, now, cause, tx.Get(Bucket, key)})
}

// Text gives the record without its revision: lines of JSON, if it is whole.
func (d Damaged) Text() []byte { return d.Record[min(revisionSize, len(d.Record)):] }

// AllDamaged gives the saves that are kept for the sysop.
func AllDamaged(tx *storage.Tx) (all []Damaged) {
	for key, value := range tx.Scan(damagedBucket, nil) {
		if kept, err := records.Decode[Damaged](damagedBucket, key, value); err == nil {
			all = append(all, kept)
		}
	}
	return all
}
