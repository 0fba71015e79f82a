package storage

import (
	"bytes"
	"slices"

	"go.etcd.io/bbolt"
)

const (
	// trayName is a bucket that is there only while it has entries. Each is a number, from the saves' sequence:
	// a save's key, 0, and the save. One with no save says that the key's earlier entries no longer count.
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
//
// Numbers are never used twice, and entries only come at one end and go at the other. So what
// a process has read of the tray stays true while others have the file, and it has only to read on.
type tray struct {
	latest map[string]uint64 // the number of each save's entry, which another process may have filed since
	read   uint64            // the last number that latest takes account of
}

func splitTrayEntry(entry []byte) (key, save []byte, whole bool) {
	const playerSize = 8
	slot, save, whole := bytes.Cut(entry[min(playerSize, len(entry)):], []byte{0})
	if !whole {
		return nil, nil, false
	}
	return entry[:playerSize+len(slot)], save, true
}

// trayBucket gives nil if the tray is empty. The first time in a transaction, it reads what is new there.
func (tx *Tx) trayBucket() *bbolt.Bucket {
	if !tx.trayRead {
		tx.trayRead, tx.trayEntries = true, tx.bolt.Bucket([]byte(trayName))
		tx.tray.readOn(tx.trayEntries)
	}
	return tx.trayEntries
}

func (t *tray) readOn(entries *bbolt.Bucket) {
	if entries == nil {
		*t = tray{}
		return
	}
	cursor := entries.Cursor()
	for number, entry := cursor.Seek(numberKey(t.read+1, "")); number != nil; number, entry = cursor.Next() {
		t.note(numberOf(number), entry)
	}
}

func (t *tray) note(number uint64, entry []byte) {
	if t.latest == nil {
		t.latest = map[string]uint64{}
	}
	if key, save, _ := splitTrayEntry(entry); len(save) > 0 {
		t.latest[string(key)] = number
	} else {
		delete(t.latest, string(key))
	}
	t.read = number
}

// fromTray gives a save, or nil if its record is the latest.
func (tx *Tx) fromTray(key []byte) []byte {
	entries := tx.trayBucket()
	number, found := tx.tray.latest[string(key)]
	if !found {
		return nil
	}
	if whose, save, _ := splitTrayEntry(entries.Get(numberKey(number, ""))); bytes.Equal(whose, key) {
		return save
	}
	return nil
}

// writeSave stores a save, or with nil deletes it.
func (tx *Tx) writeSave(key, save []byte) error {
	inTray := tx.fromTray(key) != nil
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
	// Even if its job is undone, the transaction must now commit, or what is noted would be ahead of the file.
	tx.changed, tx.trayEntries.FillPercent = true, 1
	number, err := tx.bucket(savesBucket).NextSequence()
	if err != nil {
		return err
	}
	start := tx.scratch.Len()
	tx.scratch.Write(key)
	tx.scratch.WriteByte(0)
	tx.scratch.Write(save)
	entry := slices.Clip(tx.scratch.Bytes()[start:])
	if err := tx.trayEntries.Put(numberKey(number, ""), entry); err != nil {
		return err
	}
	tx.tray.note(number, entry)
	return nil
}

// fileTray takes the oldest entries out of the tray, and makes records of those that still count.
// In a rush it takes only those that are too many.
func (tx *Tx) fileTray() error {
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
		case tx.tray.read-numberOf(number) < mostInTray && (tx.rush || filed >= filedAtOnce):
			return nil
		}
		if key, save, _ := splitTrayEntry(entry); tx.tray.latest[string(key)] == numberOf(number) {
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
