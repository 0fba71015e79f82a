package schema

import (
	"bytes"

	"porthole/internal/records"
	"porthole/storage"
)

// toFormat2 empties format 1's tray, and gives invite codes a bucket of their own.
// A migration spells its buckets out: the names that the code has now may not be those of its day.
func toFormat2(tx *storage.Tx) error {
	emptyTray(tx)
	const invitePrefix = "invite/"
	for _, key := range records.Keys(tx, "meta", []byte(invitePrefix)) {
		tx.Put("invites", key[len(invitePrefix):], tx.Get("meta", key))
		tx.Delete("meta", key)
	}
	// Events were for the processes of format 1, which stop now.
	records.DeleteAll(tx, "events", nil)
	return nil
}

// emptyTray files the saves that a busy format-1 server appended to a bucket, in place of rewriting their records.
// Each entry is a save's key, a zero byte, and the save. A key's last entry overrules its record, unless it holds no save.
func emptyTray(tx *storage.Tx) {
	const playerSize = 8
	latest := map[string][]byte{}
	for _, number := range records.Keys(tx, "tray", nil) {
		entry := tx.Get("tray", number)
		// Format 1 passed over an entry that was not whole.
		if slot, save, whole := bytes.Cut(entry[min(playerSize, len(entry)):], []byte{0}); whole {
			latest[string(entry[:playerSize+len(slot)])] = save
		}
		tx.Delete("tray", number)
	}
	for key, save := range latest {
		if len(save) > 0 {
			tx.Put("saves", []byte(key), save)
		}
	}
}
