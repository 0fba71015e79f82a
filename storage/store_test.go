package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"
)

// openStore opens a folder until the test ends. Two stores on one folder exclude each other as two processes do.
func openStore(t testing.TB, folder string) *Store {
	t.Helper()
	store, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return store
}

func mustUpdate(t testing.TB, store *Store, change func(*Tx) error) {
	t.Helper()
	if err := store.Update(change); err != nil {
		t.Fatal(err)
	}
}

func newPlayer(t testing.TB, store *Store, handle string) PlayerID {
	t.Helper()
	account := Account{Handle: handle}
	mustUpdate(t, store, func(tx *Tx) error { return tx.AddAccount(&account) })
	return account.ID
}

func worldRecord(t *testing.T, store *Store, key string) string {
	t.Helper()
	value, err := Read(store, func(tx *Tx) (string, error) { return string(tx.World("w").Get(key)), nil })
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// holdFile takes the file's lock as a process that has been stopped would.
func holdFile(t *testing.T, folder string) *flock.Flock {
	t.Helper()
	lock := flock.New(filepath.Join(folder, fileLock))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	return lock
}

func TestOneFailingJobIsUndoneAlone(t *testing.T) {
	folder := t.TempDir()
	store := openStore(t, folder)
	mustUpdate(t, store, func(tx *Tx) error { tx.World("w").Put("kept", []byte("old")); return nil })
	refused := errors.New("refused")
	jobs := []func(World) error{
		func(w World) error { w.Put("first", []byte("1")); return nil },
		func(w World) error { w.Put("kept", []byte("new")); w.Put("added", []byte("x")); return refused },
		func(w World) error { w.Delete("kept"); panic("fault") },
		func(w World) error { w.Put("last", []byte("2")); return nil },
	}
	before, _ := store.Commits()
	lock := holdFile(t, folder)
	results := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { results[i] = store.Update(func(tx *Tx) error { return job(tx.World("w")) }) })
	}
	for queued := 0; queued < len(jobs); time.Sleep(time.Millisecond) {
		store.mu.Lock()
		queued = len(store.queue)
		store.mu.Unlock()
	}
	_ = lock.Unlock()
	running.Wait()
	if _, panicked := errors.AsType[*Panic](results[2]); results[0] != nil || !errors.Is(results[1], refused) || !panicked || results[3] != nil {
		t.Errorf("the jobs gave %v", results)
	}
	if after, _ := store.Commits(); after != before+1 {
		t.Errorf("%d commits, want the jobs to share one", after-before)
	}
	for key, want := range map[string]string{"first": "1", "kept": "old", "added": "", "last": "2"} {
		if got := worldRecord(t, store, key); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
}

func TestBusyProcessesTakeTurnsAndLoseNothing(t *testing.T) {
	const processes, writers, each = 4, 3, 25
	folder := t.TempDir()
	var running sync.WaitGroup
	for range processes {
		store := openStore(t, folder)
		for range writers {
			running.Go(func() {
				for range each {
					if err := store.Update(func(tx *Tx) error {
						tx.World("w").Put("tally", append(bytes.Clone(tx.World("w").Get("tally")), 'x'))
						return nil
					}); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
	running.Wait()
	if got := len(worldRecord(t, openStore(t, folder), "tally")); got != processes*writers*each {
		t.Errorf("%d changes are there, want %d", got, processes*writers*each)
	}
}

func TestAChangeRefusedAsBusyNeverCommits(t *testing.T) {
	folder := t.TempDir()
	store, err := open(folder, 100*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	lock := holdFile(t, folder)
	if err := store.Update(func(tx *Tx) error { tx.World("w").Put("late", []byte("x")); return nil }); !errors.Is(err, ErrBusy) {
		t.Fatalf("got %v, want ErrBusy", err)
	}
	_ = lock.Unlock()
	if got := worldRecord(t, store, "late"); got != "" {
		t.Errorf("the refused change was made after all: %q", got)
	}
}

func TestAFileThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	edited := func(edit func(*bbolt.Tx) error) func(string) error {
		return func(path string) error {
			db, err := bbolt.Open(path, 0o600, nil)
			if err != nil {
				return err
			}
			defer db.Close()
			return db.Update(edit)
		}
	}
	for name, tt := range map[string]struct {
		spoil func(path string) error
		want  string
	}{
		"empty":          {func(path string) error { return os.Truncate(path, 0) }, "is damaged"},
		"cut short":      {func(path string) error { return os.Truncate(path, int64(2*os.Getpagesize())) }, "is damaged"},
		"text":           {func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("text "), 9000), 0o600) }, "is damaged"},
		"a bucket short": {edited(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("saves")) }), "is damaged (it has no saves)"},
		"newer":          {edited(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("99")) }), "is in format 99, from a newer Porthole"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			openStore(t, folder).Close()
			path := filepath.Join(folder, dataFile)
			if err := tt.spoil(path); err != nil {
				t.Fatal(err)
			}
			before, _ := os.ReadFile(path)
			for range 2 { // the first refusal must leave no lock behind
				if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), path+" "+tt.want) {
					t.Errorf("got %v, want %q", err, tt.want)
				}
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestEventsReachAnotherProcessInOrder(t *testing.T) {
	folder := t.TempDir()
	sender, listener := openStore(t, folder), openStore(t, folder)
	mustUpdate(t, sender, func(tx *Tx) error { tx.Post(Event{Kind: Notice, Text: "before listening"}); return nil })
	ctx, stop := context.WithCancel(t.Context())
	heard := make(chan string, 10)
	done, err := listener.Listen(ctx, func(event Event) { heard <- event.Text })
	if err != nil {
		t.Fatal(err)
	}
	defer func() { stop(); <-done }()
	_ = sender.Update(func(tx *Tx) error { tx.Post(Event{Text: "undone"}); return ErrStale })
	for i := range 3 {
		mustUpdate(t, sender, func(tx *Tx) error { tx.Post(Event{Kind: Notice, Text: fmt.Sprint(i)}); return nil })
	}
	for i := range 3 {
		select {
		case got := <-heard:
			if got != fmt.Sprint(i) {
				t.Fatalf("heard %q, want %d", got, i)
			}
		case <-time.After(30 * time.Second):
			t.Fatal("heard nothing")
		}
	}
}

func TestOnlyTheLatestEventsAreKept(t *testing.T) {
	store := openStore(t, t.TempDir())
	mustUpdate(t, store, func(tx *Tx) error {
		for range keptEvents + 50 {
			tx.Post(Event{Kind: Notice})
		}
		return nil
	})
	if events, _, err := store.eventsAfter(0); err != nil || len(events) != keptEvents {
		t.Errorf("%d events are kept (%v), want %d", len(events), err, keptEvents)
	}
}

func TestAKilledProcessIsNotOn(t *testing.T) {
	store := openStore(t, t.TempDir())
	living, killed := store.NewRoll(), store.NewRoll()
	defer living.Close()
	if err := errors.Join(living.Publish([]Presence{{Name: "ada"}}), killed.Publish([]Presence{{Name: "bob"}})); err != nil {
		t.Fatal(err)
	}
	_ = killed.lock.Close() // all that a kill does
	if on, err := store.Present(nil); err != nil || len(on) != 1 || on[0].Name != "ada" {
		t.Errorf("on: %v, %v; want ada alone", on, err)
	}
	if _, err := os.Stat(killed.base + ".json"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the dead process's list is still there: %v", err)
	}
}
