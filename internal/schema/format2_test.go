package schema

import (
	"testing"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

func TestEachSavesLastWordInTheTrayCounts(t *testing.T) {
	folder, one := t.TempDir(), Default()
	one.Migrations, one.Kinds = nil, append(one.Kinds, storage.Kind{Bucket: "tray"})
	old, err := storage.Open(folder, one)
	if err != nil {
		t.Fatal(err)
	}
	defer old.Close()
	key := func(slot string) []byte { return records.Key(uint64(1), slot) }
	mustUpdate(t, old, func(tx *storage.Tx) error {
		for _, slot := range []string{"twice", "outdated", "untouched"} {
			tx.Put("saves", key(slot), []byte("record"))
		}
		for i, entry := range []string{"twice\x00first", "outdated\x00first", "deleted\x00first", "twice\x00second", "outdated\x00", "deleted\x00", "broken"} {
			tx.Put("tray", records.Key(uint64(i+1), ""), key(entry))
		}
		tx.Put("meta", []byte("invite/K3XQ7M2PZD"), []byte(`"2030-06-15T12:00:00Z"`))
		return nil
	})
	openUpkeep(t, folder, config.Keep{}).with(func(tx *storage.Tx) {
		for slot, want := range map[string]string{"twice": "second", "outdated": "record", "untouched": "record", "deleted": "", "broken": ""} {
			if got := string(tx.Get("saves", key(slot))); got != want {
				t.Errorf("%s holds %q, want %q", slot, got, want)
			}
		}
		if records.Keys(tx, "tray", nil) != nil || !accounts.UseInvite(tx, "k3xq7-m2pzd") {
			t.Error("the tray is not empty, or the invite code is lost")
		}
	})
}
