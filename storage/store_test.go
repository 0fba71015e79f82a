package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"

	"porthole/internal/files"
)

const notes Bucket = "notes"

var firstFormat = Schema{Kinds: []Kind{{Bucket: notes}}}

func putNote(tx *Tx, key, value string) { tx.Put(notes, []byte(key), []byte(value)) }

// openStore opens a folder until the test ends. Two stores on one folder exclude each other as two processes do.
func openStore(t testing.TB, folder string) *Store {
	t.Helper()
	store, err := Open(folder, firstFormat)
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

func note(t *testing.T, store *Store, key string) string {
	t.Helper()
	value, err := Read(store, func(tx *Tx) (string, error) { return string(tx.Get(notes, []byte(key))), nil })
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
	mustUpdate(t, store, func(tx *Tx) error { putNote(tx, "kept", "old"); return nil })
	refused := errors.New("refused")
	jobs := []func(*Tx) error{
		func(tx *Tx) error { putNote(tx, "first", "1"); return nil },
		func(tx *Tx) error { putNote(tx, "kept", "new"); putNote(tx, "added", "x"); return refused },
		func(tx *Tx) error { tx.Delete(notes, []byte("kept")); panic("fault") },
		func(tx *Tx) error { putNote(tx, "last", "2"); return nil },
	}
	before, _ := store.Commits()
	lock := holdFile(t, folder)
	results := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { results[i] = store.Update(job) })
	}
	for queued := 0; queued < len(jobs); time.Sleep(time.Millisecond) {
		store.mu.Lock()
		queued = len(store.queue)
		store.mu.Unlock()
	}
	_ = lock.Unlock()
	running.Wait()
	if panicked := strings.Contains(fmt.Sprint(results[2]), "panic: fault"); results[0] != nil || !errors.Is(results[1], refused) || !panicked || results[3] != nil {
		t.Errorf("the jobs gave %v", results)
	}
	if after, _ := store.Commits(); after != before+1 {
		t.Errorf("%d commits, want the jobs to share one", after-before)
	}
	for key, want := range map[string]string{"first": "1", "kept": "old", "added": "", "last": "2"} {
		if got := note(t, store, key); got != want {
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
						putNote(tx, "tally", string(tx.Get(notes, []byte("tally")))+"x")
						return nil
					}); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
	running.Wait()
	if got := len(note(t, openStore(t, folder), "tally")); got != processes*writers*each {
		t.Errorf("%d changes are there, want %d", got, processes*writers*each)
	}
}

func TestAChangeRefusedAsBusyNeverCommits(t *testing.T) {
	folder := t.TempDir()
	store, err := open(folder, firstFormat, 100*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	lock := holdFile(t, folder)
	if err := store.Update(func(tx *Tx) error { putNote(tx, "late", "x"); return nil }); !errors.Is(err, ErrBusy) {
		t.Fatalf("got %v, want ErrBusy", err)
	}
	_ = lock.Unlock()
	if got := note(t, store, "late"); got != "" {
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
		"a bucket short": {edited(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("notes")) }), "is damaged (it has no notes)"},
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
				if _, err := Open(folder, firstFormat); err == nil || !strings.Contains(err.Error(), path+" "+tt.want) {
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
	mustUpdate(t, sender, func(tx *Tx) error { tx.Post(Event{Kind: "notice", Text: "before listening"}); return nil })
	ctx, stop := context.WithCancel(t.Context())
	heard := make(chan string, 10)
	done, err := listener.Listen(ctx, func(event Event) { heard <- event.Text })
	if err != nil {
		t.Fatal(err)
	}
	defer func() { stop(); <-done }()
	_ = sender.Update(func(tx *Tx) error { tx.Post(Event{Text: "undone"}); return ErrFull })
	for i := range 3 {
		mustUpdate(t, sender, func(tx *Tx) error { tx.Post(Event{Kind: "notice", Text: fmt.Sprint(i)}); return nil })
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
			tx.Post(Event{Kind: "notice"})
		}
		return nil
	})
	if events, _, err := store.eventsAfter(50); err != nil || len(events) != keptEvents || events[0].Kind != "notice" {
		t.Errorf("%d events are kept (%v), want %d and no gap", len(events), err, keptEvents)
	}
	if events, _, err := store.eventsAfter(49); err != nil || len(events) != keptEvents+1 || events[0].Kind != EventsMissed {
		t.Errorf("one that fell behind is given %d events (%v), want a gap and %d", len(events), err, keptEvents)
	}
}

func TestABusyFileNamesTheProcessThatHoldsIt(t *testing.T) {
	folder := t.TempDir()
	waiter, err := open(folder, firstFormat, 100*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	defer waiter.Close()
	mustUpdate(t, openStore(t, folder), func(*Tx) error {
		// Whatever the waiter still had from opening the file, it has given back by now.
		if err := waiter.View(func(*Tx) error { return nil }); !errors.Is(err, ErrBusy) || !strings.HasSuffix(err.Error(), fmt.Sprint("number ", os.Getpid())) {
			t.Errorf("got %v, want this process's number", err)
		}
		return nil
	})
}

func TestAProcessStopsWhenItsDataIsNoLongerWhatItOpened(t *testing.T) {
	write := func(t *testing.T, store *Store, times int) {
		for i := range times {
			mustUpdate(t, store, func(tx *Tx) error { putNote(tx, "count", fmt.Sprint(i)); return nil })
		}
	}
	for name, replace := range map[string]func(t *testing.T, path string, earlier []byte) error{
		"moved away": func(_ *testing.T, path string, _ []byte) error { return os.Rename(path, path+".moved") },
		"made afresh by another process": func(t *testing.T, path string, _ []byte) error {
			err := os.Remove(path)
			write(t, openStore(t, filepath.Dir(path)), 3)
			return err
		},
		"swapped for a copy of itself": func(_ *testing.T, path string, _ []byte) error {
			same, err := os.ReadFile(path)
			return errors.Join(err, files.Write(path, same, files.SharedMode))
		},
		"overwritten with an earlier state": func(_ *testing.T, path string, earlier []byte) error { return os.WriteFile(path, earlier, 0) },
		"overwritten, and then written to for longer by another process": func(t *testing.T, path string, earlier []byte) error {
			err := os.WriteFile(path, earlier, 0)
			write(t, openStore(t, filepath.Dir(path)), 10)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			store := openStore(t, t.TempDir())
			earlier, err := os.ReadFile(store.path(dataFile))
			write(t, store, 3)
			lock := holdFile(t, store.folder) // so that the store has closed the file
			if err := errors.Join(err, lock.Unlock(), replace(t, store.path(dataFile), earlier)); err != nil {
				t.Fatal(err)
			}
			before := files.In(store.folder, dataFile)
			for range 2 {
				if err := store.Update(func(*Tx) error { t.Error("a change was run"); return nil }); !errors.Is(err, ErrReplaced) {
					t.Errorf("got %v, want ErrReplaced", err)
				}
			}
			if store.Lost().Err() == nil || !slices.Equal(files.In(store.folder, dataFile), before) {
				t.Error("the store is not lost, or it made a blank file")
			}
		})
	}
}
