package saves

import (
	"errors"
	"fmt"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// Kinds are the records of saves. Load says why a save's game could not play it, if it could not.
func Kinds(keep config.Keep, load func(Save) error) []storage.Kind {
	check := func(tx *storage.Tx, key, value []byte) error { return checkSave(tx, key, value, load) }
	expire := func(tx *storage.Tx, key []byte, today time.Time) error {
		player, slot := records.Split[accounts.PlayerID](key)
		save, err := Get(tx, player, slot)
		if err != nil || save.Scored || save.Journalled == 0 || !records.Outlived(save.Moved, keep.Journals, today) {
			return err
		}
		save.NoJournal = true
		return Put(tx, player, slot, &save)
	}
	forget := func(tx *storage.Tx, owner uint64) error {
		DeleteAll(tx, accounts.PlayerID(owner))
		return nil
	}
	return []storage.Kind{
		{Bucket: Bucket, Check: check, Forget: forget, Expire: records.ExpireEach(Bucket, expire)},
		{Bucket: journalsBucket}, // each is checked, and goes, with its save or its score
		{
			Bucket: damagedBucket, Check: records.Readable[Damaged](damagedBucket),
			Expire: records.ExpireDated(damagedBucket, keep.DamagedSaves, func(kept Damaged) time.Time { return kept.Date }),
		},
	}
}

// DeleteAll empties a player's slots, and removes their damaged saves.
func DeleteAll(tx *storage.Tx, player accounts.PlayerID) {
	prefix := records.Key(player, "")
	for _, key := range records.Keys(tx, Bucket, prefix) {
		Delete(tx, player, string(key[len(prefix):]))
	}
	records.DeleteAll(tx, damagedBucket, prefix)
}

func checkSave(tx *storage.Tx, key, value []byte, load func(Save) error) error {
	player, slot := records.Split[accounts.PlayerID](key)
	name, err := accounts.Owner(tx, player)
	save, decodeErr := decodeSave(key, value)
	switch {
	case err != nil:
	case decodeErr != nil:
		err = errors.New("cannot be read")
	case !save.Scored:
		err = CheckRun(tx, save.Run, save.Journalled)
	}
	if err == nil {
		if err = load(save); err != nil {
			err = fmt.Errorf("does not load: %w", err)
		}
	}
	if err != nil {
		return fmt.Errorf("%s's save of %s %w", name, slot, err)
	}
	return nil
}

// CheckRun says what is wrong with a run that should have so many moves in its journal.
func CheckRun(tx *storage.Tx, run RunID, moves int) error {
	if uint64(run) > tx.Last(runCounter) {
		return errors.New("has a number that has yet to be given out")
	}
	if found := len(Journal(tx, run)); moves > 0 && found != moves {
		return fmt.Errorf("has %d moves in its journal, and should have %d", found, moves)
	}
	return nil
}

// LooseJournals counts those of no save or score. A save that could not be read leaves one.
func LooseJournals(tx *storage.Tx, scored func(RunID) bool) (count int) {
	seen := map[RunID]bool{}
	for key, value := range tx.Scan(Bucket, nil) {
		if save, err := decodeSave(key, value); err == nil && !save.Scored {
			seen[save.Run] = true
		}
	}
	for key := range tx.Scan(journalsBucket, nil) {
		if run := RunID(records.Number(key)); !seen[run] && !scored(run) {
			seen[run] = true
			count++
		}
	}
	return count
}
