package storage

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"porthole/internal/files"
)

// secondFormat moves the notes to a new bucket, in capitals, and then does whatever else is given.
func secondFormat(after func() error) Schema {
	return Schema{
		Kinds: []Kind{{Bucket: "shouts", Since: 2}}, KeepOldDays: 30,
		Migrations: []func(*Tx) error{func(tx *Tx) error {
			tx.Put("shouts", []byte("a"), bytes.ToUpper(tx.Get(notes, []byte("a"))))
			tx.Delete(notes, []byte("a"))
			return after()
		}},
	}
}

func TestAnUpgradeRunsOnceKeepsACopyAndStopsOlderProcesses(t *testing.T) {
	folder := t.TempDir()
	older := openStore(t, folder)
	mustUpdate(t, older, func(tx *Tx) error { putNote(tx, "a", "ahoy"); return nil })
	var runs atomic.Int32
	var newer [4]*Store
	var opening sync.WaitGroup
	for i := range newer {
		opening.Go(func() {
			var err error
			if newer[i], err = Open(folder, secondFormat(func() error { runs.Add(1); return nil })); err != nil {
				t.Error(err)
				return
			}
			t.Cleanup(newer[i].Close)
		})
	}
	if opening.Wait(); runs.Load() != 1 || t.Failed() {
		t.Fatalf("the migration ran %d times", runs.Load())
	}
	mustUpdate(t, newer[0], func(tx *Tx) error {
		if got := tx.Get("shouts", []byte("a")); string(got) != "AHOY" || tx.bucket(notes) != nil {
			t.Errorf("got %q, or the emptied bucket is still there", got)
		}
		return nil
	})
	if err := older.View(func(*Tx) error { return nil }); !strings.Contains(fmt.Sprint(err), "from a newer Porthole") || older.Lost().Err() == nil {
		t.Errorf("the older process got %v", err)
	}

	kept, elsewhere := filepath.Join(folder, "porthole.db.format-1"), t.TempDir()
	if err := os.Link(kept, filepath.Join(elsewhere, dataFile)); err != nil || note(t, openStore(t, elsewhere), "a") != "ahoy" {
		t.Errorf("the copy does not hold the old data (%v)", err)
	}
}

func TestTheCopyFromBeforeAnUpgradeExpires(t *testing.T) {
	folder := t.TempDir()
	openStore(t, folder).Close()
	store, err := Open(folder, secondFormat(func() error { return nil }))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for _, days := range []int{0, 29, 31} {
		err := store.Tidy(t.Context(), "", time.Now().AddDate(0, 0, days))
		if kept := len(files.In(folder, oldFormatPrefix+"1")) > 0; err != nil || kept != (days < 30) {
			t.Errorf("after %d days it is kept: %t (%v)", days, kept, err)
		}
	}
}

func TestAFailedUpgradeLeavesTheOldData(t *testing.T) {
	folder := t.TempDir()
	older := openStore(t, folder)
	mustUpdate(t, older, func(tx *Tx) error { putNote(tx, "a", "ahoy"); return nil })
	if _, err := Open(folder, secondFormat(func() error { panic("fault") })); !strings.Contains(fmt.Sprint(err), "from format 1 to 2") {
		t.Errorf("got %v", err)
	}
	if got := note(t, older, "a"); got != "ahoy" {
		t.Errorf("the note is %q", got)
	}
}
