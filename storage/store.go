// Package storage is one file of records that any number of processes share: transactions, events,
// migrations, checks and backups. What the records mean is told to it by a [Schema].
//
// bbolt locks its file for one process, so each process borrows it: one goroutine
// takes the locks, commits all the work that is queued as one transaction, and gives
// the file back when it is idle or another process is waiting. When Update returns
// nil the change is on disk; when it returns an error, nothing of it ever will be.
package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Errors that callers are told of in their own words.
var (
	ErrBusy     = errors.New("another Porthole process has held the data file for too long; resume or end that process")
	ErrFull     = errors.New("the disk is full")
	ErrDamaged  = errors.New("damaged")
	ErrReplaced = errors.New("is no longer the data that this process opened")
	ErrNoData   = errors.New("there is no Porthole data")

	errClosed = errors.New("the data folder has been closed")
)

// Store is one process's way into a data folder.
type Store struct {
	folder         string
	schema         Schema
	alive          *flock.Flock
	changes, stamp *os.File
	// patience is how long work waits for another process to give the file back.
	patience time.Duration

	mu       sync.Mutex
	queue    []*job
	closing  bool
	onChange map[Bucket][]func()

	queued  chan struct{}
	posted  chan struct{}
	stopped chan struct{}

	// lost is cancelled, with the cause, once the data can never be used again.
	lost context.Context
	lose context.CancelCauseFunc
}

// job is a look or a change that has been queued.
type job struct {
	run      func(*Tx) error
	writes   bool
	queuedAt time.Time
	done     sync.WaitGroup
	err      error
}

// Open opens a data folder, and makes it if there is none. A file of an older format is upgraded.
func Open(folder string, schema Schema) (*Store, error) { return open(folder, schema, 4*time.Second) }

// OpenExisting is [Open] for work that makes no sense on a new folder, and so makes none.
func OpenExisting(folder string, schema Schema) (*Store, error) {
	if _, err := os.Stat(filepath.Join(folder, dataFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w in %s; name the data folder with --data", ErrNoData, folder)
	}
	return Open(folder, schema)
}

func open(folder string, schema Schema, patience time.Duration) (*Store, error) {
	s := &Store{
		folder: folder, schema: schema, patience: patience, onChange: map[Bucket][]func(){},
		queued: make(chan struct{}, 1), posted: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	s.lost, s.lose = context.WithCancelCause(context.Background())
	s.alive = flock.New(s.path(aliveLock))
	s.OnChange(eventsBucket, func() { nudge(s.posted) })
	if err := s.openFiles(); err != nil {
		s.closeFiles()
		return nil, fmt.Errorf("use the data folder %s: %w; make that folder writable for this user, or choose another with --data", folder, err)
	}
	if held, err := s.alive.TryRLock(); err != nil || !held {
		s.closeFiles()
		return nil, errors.Join(err, fmt.Errorf("the data in %s is being restored; try again in a moment", folder))
	}
	go newBorrower(s).run()
	if err := s.View(func(*Tx) error { return nil }); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) openFiles() (err error) {
	if err = prepareFolder(s.folder); err == nil {
		s.changes, err = os.OpenFile(s.path(changesFile), os.O_RDWR, 0)
	}
	if err == nil {
		s.stamp, err = os.OpenFile(s.path(stampFile), os.O_RDWR, 0)
	}
	return err
}

func (s *Store) closeFiles() { _, _, _ = s.changes.Close(), s.stamp.Close(), s.alive.Close() }

// Close finishes the work that is queued and gives the folder up.
func (s *Store) Close() {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	nudge(s.queued)
	<-s.stopped
	s.closeFiles()
}

// Update runs a change once, and returns when it is on disk. If it returns an error
// or panics, its own writes are undone and nobody else's. It runs on the goroutine
// that all callers share, so it must never wait or touch the network.
func (s *Store) Update(change func(*Tx) error) error { return s.do(change, true) }

// View runs a look at the data, as Update does a change.
func (s *Store) View(look func(*Tx) error) error { return s.do(look, false) }

// Read is [Store.View] for a look that gives one value.
func Read[T any](s *Store, look func(*Tx) (T, error)) (value T, err error) {
	err = s.View(func(tx *Tx) error {
		value, err = look(tx)
		return err
	})
	return value, err
}

// Commits counts the transactions that any process has put on disk.
func (s *Store) Commits() (int, error) {
	return Read(s, func(tx *Tx) (int, error) { return tx.bolt.ID(), nil })
}

// OnChange has a function called after each commit of this process that changes a bucket. It must not wait.
func (s *Store) OnChange(b Bucket, changed func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onChange[b] = append(s.onChange[b], changed)
}

func (s *Store) tellChanged(buckets map[Bucket]bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for b := range buckets {
		for _, changed := range s.onChange[b] {
			changed()
		}
	}
}

// Lost ends when the store finds that its file has been replaced, or upgraded by a newer program.
// All work fails from then on, with the error that [context.Cause] gives.
func (s *Store) Lost() context.Context { return s.lost }

func (s *Store) do(run func(*Tx) error, writes bool) error {
	work := &job{run: run, writes: writes, queuedAt: time.Now()}
	work.done.Add(1)
	s.mu.Lock()
	if s.closing {
		work.finish(errClosed)
	} else {
		s.queue = append(s.queue, work)
		nudge(s.queued)
	}
	s.mu.Unlock()
	work.done.Wait()
	return work.err
}

func (j *job) finish(err error) {
	j.err = err
	j.done.Done()
}

// take removes from the queue the jobs that were queued before a time.
func (s *Store) take(before time.Time) []*job {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := 0
	for count < len(s.queue) && !s.queue[count].queuedAt.After(before) {
		count++
	}
	taken := s.queue[:count:count]
	if s.queue = s.queue[count:]; len(s.queue) == 0 {
		s.queue = nil
	}
	return taken
}

func (s *Store) backlog() (waiting, closing bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queue) > 0, s.closing
}

func (s *Store) changeQueued() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.queue, func(j *job) bool { return j.writes })
}

func (s *Store) path(name string) string { return filepath.Join(s.folder, name) }

func nudge(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
