// Package storage keeps accounts, saves, journals and the hall of fame in one bbolt
// file that any number of processes share.
//
// bbolt locks its file for one process, so each process borrows it: one goroutine
// takes the locks, commits all the work that is queued as one transaction, and gives
// the file back when it is idle or another process is waiting. When Update returns
// nil the change is on disk; when it returns an error, nothing of it ever will be.
package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Errors that callers are told of in their own words.
var (
	ErrBusy    = errors.New("another Porthole process has held the data file for too long; resume or end that process")
	ErrFull    = errors.New("the disk is full")
	ErrDamaged = errors.New("damaged")
	ErrClosed  = errors.New("the data folder has been closed")
)

// Store is one process's way into a data folder.
type Store struct {
	folder  string
	alive   *flock.Flock
	changes *os.File
	// patience is how long work waits for another process to give the file back.
	patience time.Duration

	mu      sync.Mutex
	queue   []*Job
	closing bool

	queued  chan struct{}
	posted  chan struct{}
	stopped chan struct{}

	onRankings atomic.Pointer[func()]
}

// Job is a look or a change that has been queued.
type Job struct {
	store    *Store
	run      func(*Tx) error
	writes   bool
	reranked bool
	queuedAt time.Time
	done     sync.WaitGroup
	err      error
}

// Open opens a data folder, and makes it if there is none.
func Open(folder string) (*Store, error) { return open(folder, 4*time.Second) }

func open(folder string, patience time.Duration) (*Store, error) {
	s := &Store{
		folder: folder, patience: patience,
		queued: make(chan struct{}, 1), posted: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	if err := s.prepareFolder(); err != nil {
		return nil, fmt.Errorf("use the data folder %s: %w; make that folder writable for this user, or choose another with --data", folder, err)
	}
	s.alive = flock.New(s.path(aliveLock))
	if held, err := s.alive.TryRLock(); err != nil || !held {
		_ = s.changes.Close()
		return nil, errors.Join(err, fmt.Errorf("the data in %s is being restored; try again in a moment", folder))
	}
	go newBorrower(s).run()
	if err := s.View(func(*Tx) error { return nil }); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close finishes the work that is queued and gives the folder up.
func (s *Store) Close() {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	nudge(s.queued)
	<-s.stopped
	_ = s.changes.Close()
	_ = s.alive.Close()
}

// Update runs a change once, and returns when it is on disk. If it returns an error
// or panics, its own writes are undone and nobody else's. It runs on the goroutine
// that all callers share, so it must never wait or touch the network.
func (s *Store) Update(change func(*Tx) error) error { return s.Submit(change).Wait() }

// Submit is [Store.Update] for a caller that waits later.
func (s *Store) Submit(change func(*Tx) error) *Job { return s.enqueue(change, true) }

// View runs a look at the data, as Update does a change.
func (s *Store) View(look func(*Tx) error) error { return s.enqueue(look, false).Wait() }

// Read is [Store.View] for a look that gives one value.
func Read[T any](s *Store, look func(*Tx) (T, error)) (value T, err error) {
	err = s.View(func(tx *Tx) error {
		value, err = look(tx)
		return err
	})
	return value, err
}

// OnRankings has a function called after each Update of this process that changes the hall of fame.
func (s *Store) OnRankings(changed func()) { s.onRankings.Store(&changed) }

// Commits counts the transactions that any process has put on disk.
func (s *Store) Commits() (int, error) {
	return Read(s, func(tx *Tx) (int, error) { return tx.bolt.ID(), nil })
}

func (s *Store) enqueue(run func(*Tx) error, writes bool) *Job {
	job := &Job{store: s, run: run, writes: writes, queuedAt: time.Now()}
	job.done.Add(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		job.finish(ErrClosed)
	} else {
		s.queue = append(s.queue, job)
		nudge(s.queued)
	}
	return job
}

// Wait returns when the job is done, with its error.
func (j *Job) Wait() error {
	j.done.Wait()
	if changed := j.store.onRankings.Load(); j.err == nil && j.reranked && changed != nil {
		(*changed)()
	}
	return j.err
}

func (j *Job) finish(err error) {
	j.err = err
	j.done.Done()
}

// take removes from the queue the jobs that were queued before a time.
func (s *Store) take(before time.Time) []*Job {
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
	return slices.ContainsFunc(s.queue, func(job *Job) bool { return job.writes })
}

func (s *Store) path(name string) string { return filepath.Join(s.folder, name) }

func nudge(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
