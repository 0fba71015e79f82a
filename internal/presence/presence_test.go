package presence

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"porthole/internal/files"
)

func TestAKilledProcessIsNotOn(t *testing.T) {
	folder := t.TempDir()
	living, killed := NewList(folder), NewList(folder)
	defer living.Close()
	if err := errors.Join(living.Publish([]Call{{Name: "ada"}}), killed.Publish([]Call{{Name: "bob"}})); err != nil {
		t.Fatal(err)
	}
	_ = killed.lock.Close() // all that a kill does
	if on, err := All(folder, nil); err != nil || len(on) != 1 || on[0].Name != "ada" {
		t.Errorf("on: %v, %v; want ada alone", on, err)
	}
	if _, err := os.Stat(killed.base + ".json"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the dead process's list is still there: %v", err)
	}
}

func TestOnlyOldStraysThatNobodyHoldsAreRemoved(t *testing.T) {
	folder := t.TempDir()
	list := NewList(folder)
	defer list.Close()
	err := list.Publish([]Call{{Name: "ada"}})
	living := files.In(folder, "*/*")
	if err := errors.Join(err, files.Touch(filepath.Join(folder, "calls/DEAD.lock")), files.Touch(filepath.Join(folder, "calls/.DEAD.json.5"))); err != nil {
		t.Fatal(err)
	}
	if RemoveStrays(folder, time.Now()); len(files.In(folder, "*/*")) != len(living)+2 {
		t.Error("new files were removed")
	}
	if RemoveStrays(folder, time.Now().AddDate(0, 0, 2)); !slices.Equal(files.In(folder, "*/*"), living) {
		t.Errorf("got %q, want %q", files.In(folder, "*/*"), living)
	}
}
