package storage

import (
	"bytes"
	"slices"

	"go.etcd.io/bbolt"
)

const (
	// trayName is a bucket that is there only while it has entries. Each is a number: a save's key, 0, and
	// the save. One with no save says that the key's earlier entries no longer count.
	trayName = "tray"
	// mostInTray is more than there are callers, so that most entries are outdated before they have to be filed.
	mostInTray = 16_384
	// filedAtOnce is how fast the tray empties once the rush is over.
	filedAtOnce = 64
)

// tray is where saves are written in a rush. In their own bucket, each would dirty a page of its own,
// anywhere on the disk; in the tray they follow one another. A save's latest entry there overrules its record.
//
// Only a save that has a record goes in the tray, so the saves bucket always has the right keys.
type tray struct {
	// latest gives the number of each save's entry. It is read from the file once in a borrowing.
	latest map[string]uint64
}

func splitTrayEntry(entry []byte) (key, save []byte, whole bool) {
	const playerSize = 8
	slot, save, whole := bytes.Cut(entry[min(playerSize, len(entry)):], []byte{0})
	if !whole {
		return nil, nil, false
	}
	return entry[:playerSize+len(slot)], save, true
}

// trayBucket gives nil if the tray is empty.
func (tx *Tx) trayBucket() *bbolt.Bucket {
	if tx.trayEntries == nil {
		tx.trayEntries = tx.bolt.Bucket([]byte(trayName))
	}
	return tx.trayEntries
}

// inTray gives the number of a save's entry, or 0.
func (tx *Tx) inTray(key []byte) uint64 {
	if tx.tray.latest == nil {
		tx.tray.latest = readTray(tx.trayBucket())
	}
	return tx.tray.latest[string(key)]
}

func readTray(entries *bbolt.Bucket) map[string]uint64 {
	latest := map[string]uint64{}
	if entries == nil {
		return latest
	}
	cursor := entries.Cursor()
	for number, entry := cursor.First(); number != nil; number, entry = cursor.Next() {
		if key, save, _ := splitTrayEntry(entry); len(save) > 0 {
			latest[string(key)] = numberOf(number)
		} else {
			delete(latest, string(key))
		}
	}
	return latest
}

// fromTray gives a save, or nil if its record is the latest.
func (tx *Tx) fromTray(key []byte) []byte {
	number := tx.inTray(key)
	if number == 0 {
		return nil
	}
	_, save, _ := splitTrayEntry(tx.trayBucket().Get(numberKey(number, "")))
	return save
}

// writeSave stores a save, or with nil deletes it.
func (tx *Tx) writeSave(key, save []byte) error {
	inTray := tx.inTray(key) != 0
	if tx.rush && len(save) > 0 && (inTray || tx.bucket(savesBucket).Get(key) != nil) {
		return tx.addToTray(key, save)
	}
	if inTray {
		if err := tx.addToTray(key, nil); err != nil {
			return err
		}
	}
	return tx.writeRecord(savesBucket, key, save)
}

func (tx *Tx) addToTray(key, save []byte) (err error) {
	if tx.trayBucket() == nil {
		if tx.trayEntries, err = tx.bolt.CreateBucket([]byte(trayName)); err != nil {
			return err
		}
	}
	// Even if its job is undone, the transaction must now commit, or latest would be ahead of the file.
	tx.changed, tx.trayEntries.FillPercent = true, 1
	number, err := tx.trayEntries.NextSequence()
	if err != nil {
		return err
	}
	start := tx.scratch.Len()
	tx.scratch.Write(key)
	tx.scratch.WriteByte(0)
	tx.scratch.Write(save)
	if err := tx.trayEntries.Put(numberKey(number, ""), slices.Clip(tx.scratch.Bytes()[start:])); err != nil {
		return err
	}
	if save == nil {
		delete(tx.tray.latest, string(key))
	} else {
		tx.tray.latest[string(key)] = number
	}
	return nil
}

// fileTray takes the oldest entries out of the tray, and makes records of those that still count.
// In a rush it takes only those that are too many.
func (tx *Tx) fileTray(jobs int) error {
	entries := tx.trayBucket()
	if entries == nil {
		return nil
	}
	for filed := 0; ; filed++ {
		cursor := entries.Cursor()
		number, entry := cursor.First()
		switch {
		case number == nil:
			return tx.bolt.DeleteBucket([]byte(trayName))
		case entries.Sequence()-numberOf(number) < mostInTray && (tx.rush || filed >= filedAtOnce+jobs):
			return nil
		}
		if key, save, _ := splitTrayEntry(entry); tx.inTray(key) == numberOf(number) {
			if err := tx.writeRecord(savesBucket, key, save); err != nil {
				return err
			}
			delete(tx.tray.latest, string(key))
		}
		if err := cursor.Delete(); err != nil {
			return err
		}
	}
}
