package saves

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// mostDamaged is how many are kept for one slot. A game that cannot load may fail on each new
// save in turn, and those must not push out the one that was long in the making.
const mostDamaged = 3

// PanicCause begins the cause of a copy whose save was left in its slot.
const PanicCause = "panic on "

// Damaged is a record that could not be played, kept for the sysop.
type Damaged struct {
	Player accounts.PlayerID `json:"player"`
	Slot   string            `json:"slot"`
	Date   time.Time         `json:"date"`
	Cause  string            `json:"cause"`
	Record []byte            `json:"record"`
	// Journal holds the moves before the record's own, if it was taken from its slot.
	Journal []string `json:"journal,omitempty"`

	key []byte
}

// KeepDamaged copies a slot for the sysop. Beyond a few, the copy that is least worth having goes.
func KeepDamaged(tx *storage.Tx, player accounts.PlayerID, slot, cause string, now time.Time) {
	kept := Damaged{Player: player, Slot: slot, Date: now, Cause: cause, Record: tx.Get(Bucket, records.Key(player, slot))}
	save, err := kept.Save()
	if err == nil && !save.Scored && kept.Taken() {
		kept.Journal = Journal(tx, save.Run)
	}
	name := slot + "\x00"
	if kept.Taken() {
		name += strconv.FormatUint(uint64(save.Run), 10)
	}
	records.Put(tx, damagedBucket, records.Key(player, name), kept)
	others := slices.DeleteFunc(damagedUnder(tx, records.Key(player, slot)), func(other Damaged) bool { return other.Slot != slot })
	for _, spare := range others[min(len(others), mostDamaged):] {
		tx.Delete(damagedBucket, spare.key)
	}
}

// Taken reports whether the save was taken from its slot, and not just copied.
func (d Damaged) Taken() bool { return !strings.HasPrefix(d.Cause, PanicCause) }

// Save reads the record.
func (d Damaged) Save() (Save, error) { return decodeSave(records.Key(d.Player, d.Slot), d.Record) }

// Text gives the record without its revision: lines of JSON, if it is whole.
func (d Damaged) Text() []byte { return d.Record[min(revisionSize, len(d.Record)):] }

// AllDamaged gives the saves that are kept for the sysop, by player and slot, and in each the longest game first.
func AllDamaged(tx *storage.Tx) []Damaged { return damagedUnder(tx, nil) }

func damagedUnder(tx *storage.Tx, prefix []byte) (all []Damaged) {
	worth := map[string]int{}
	for key, value := range tx.Scan(damagedBucket, prefix) {
		if kept, err := records.Decode[Damaged](damagedBucket, key, value); err == nil {
			if save, _ := kept.Save(); kept.Taken() {
				worth[string(key)] = 1 + save.Moves
			}
			kept.key = slices.Clone(key)
			all = append(all, kept)
		}
	}
	slices.SortStableFunc(all, func(a, b Damaged) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Slot, b.Slot), cmp.Compare(worth[string(b.key)], worth[string(a.key)]))
	})
	return all
}

// PutBack returns a save that [AllDamaged] gave to its slot, in place of whatever is there. The slot's
// later copies go, as they are of games that were dealt only because this one could not be played.
func PutBack(tx *storage.Tx, kept Damaged) error {
	save, err := kept.Save()
	if err != nil {
		return err
	}
	if tx.Get(damagedBucket, kept.key) == nil {
		return ErrStale
	}
	present, _ := Get(tx, kept.Player, kept.Slot)
	if present.Run != 0 && !present.Scored {
		DeleteJournal(tx, present.Run)
	}
	save.Revision, save.Played = present.Revision, save.Played+present.Played
	if !save.Scored {
		// Format 1 kept no journal with the copy.
		save.NoJournal = save.NoJournal || len(kept.Journal) != save.Journalled
		save.Journalled, save.Recent = 0, slices.Concat(kept.Journal, save.Recent)
		DeleteJournal(tx, save.Run)
	}
	for _, other := range damagedUnder(tx, records.Key(kept.Player, kept.Slot)) {
		if other.Slot == kept.Slot && !other.Date.Before(kept.Date) {
			tx.Delete(damagedBucket, other.key)
		}
	}
	return Put(tx, kept.Player, kept.Slot, &save)
}
