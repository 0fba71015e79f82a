package storage

import (
	"bytes"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"
)

const (
	// linger is how long an idle process keeps the file, so that the steps of one request share an opening.
	linger = 2 * time.Millisecond
	// crowd is how many changes at once show that many callers are busy.
	crowd = 8
	// crowdPace spaces out a crowd's commits. Each has a fixed cost, which more moves then share.
	crowdPace = 10 * time.Millisecond
	// crowdLinger is how long a crowd is taken to stay, so that a hiccup does not cost it the open file.
	crowdLinger = 250 * time.Millisecond
)

// borrower is the goroutine that owns the database.
//
// A process queues for the file's lock while holding the gate's. That lets the holder
// see that someone waits, and keeps it from taking the file straight back.
type borrower struct {
	store      *Store
	gate, file *flock.Flock
	locking    chan error // not nil while the locks are being waited for
	db         *bbolt.DB

	lastCrowd time.Time
	tray      tray
	scratch   bytes.Buffer
}

func newBorrower(s *Store) *borrower {
	return &borrower{store: s, gate: flock.New(s.path(gateLock)), file: flock.New(s.path(fileLock))}
}

func (b *borrower) run() {
	// A damaged file can send bbolt outside its memory map.
	debug.SetPanicOnFault(true)
	defer close(b.store.stopped)
	for {
		waiting, closing := b.store.backlog()
		switch {
		case b.locking != nil && (waiting || !closing):
			b.awaitLocks(waiting)
		case waiting && b.db == nil:
			b.lock()
		case waiting:
			b.serve()
		case closing:
			b.leave()
			return
		case b.db != nil:
			select {
			case <-b.store.queued:
			case <-time.After(linger):
				if !b.crowded() || b.someoneWaits() {
					b.giveBack()
				}
			}
		default:
			<-b.store.queued
		}
	}
}

// serve answers the looks at once, and the changes when they are on disk together.
// Then it gives the file back, if another process wants it.
func (b *borrower) serve() {
	began := time.Now()
	var looks, changes []*Job
	for _, job := range b.store.take(began) {
		if job.writes {
			changes = append(changes, job)
		} else {
			looks = append(looks, job)
		}
	}
	if len(changes) >= crowd {
		b.lastCrowd = began
	}
	err := b.transact(looks, false)
	if err == nil && len(changes) > 0 && b.db.IsReadOnly() {
		_ = b.db.Close()
		b.db, err = openFile(b.store.path(dataFile), true)
	}
	if err == nil {
		err = b.transact(changes, true)
	} else {
		finish(changes, err)
	}
	if err != nil {
		b.tray = tray{} // it may have noted entries that were never stored
	}
	if err != nil || b.someoneWaits() {
		b.giveBack()
	} else if len(changes) >= crowd {
		time.Sleep(crowdPace - time.Since(began))
	}
}

func (b *borrower) crowded() bool { return time.Since(b.lastCrowd) < crowdLinger }

func (b *borrower) lock() {
	locking := make(chan error, 1)
	b.locking = locking
	go func() {
		err := b.gate.Lock()
		if err == nil {
			err = b.file.Lock()
			_ = b.gate.Unlock()
		}
		locking <- err
	}()
}

// awaitLocks opens the file once it is ours. A blocking lock cannot be called off,
// so work that has waited too long is refused while the wait goes on.
func (b *borrower) awaitLocks(waiting bool) {
	var check <-chan time.Time
	if waiting {
		check = time.After(b.store.patience / 8)
	}
	select {
	case err := <-b.locking:
		if b.locking = nil; err == nil {
			b.db, err = openFile(b.store.path(dataFile), b.store.changeQueued())
		}
		if err != nil {
			b.giveBack()
			finish(b.store.take(time.Now()), err)
		}
	case <-check:
	case <-b.store.queued:
	}
	if b.locking != nil {
		finish(b.store.take(time.Now().Add(-b.store.patience)), ErrBusy)
	}
}

func (b *borrower) someoneWaits() bool {
	free, _ := b.gate.TryLock()
	_ = b.gate.Unlock()
	return !free
}

func (b *borrower) giveBack() {
	if b.db != nil {
		_ = b.db.Close()
		b.db, b.scratch = nil, bytes.Buffer{}
	}
	_ = b.file.Unlock()
}

func (b *borrower) leave() {
	if b.locking == nil {
		b.giveBack()
		return
	}
	go func() {
		if <-b.locking == nil {
			b.giveBack()
		}
	}()
}

func (b *borrower) transact(jobs []*Job, writes bool) (err error) {
	if len(jobs) == 0 {
		return nil
	}
	results := make([]error, len(jobs))
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(b.db.Path(), fault)
		}
		if diskFull(err) {
			err = fmt.Errorf("write %s: %w", b.db.Path(), ErrFull)
		}
		for i, job := range jobs {
			if err != nil {
				results[i] = err
			}
			job.finish(results[i])
		}
	}()
	bolt, err := b.db.Begin(writes)
	if err != nil {
		return err
	}
	defer func() { _ = bolt.Rollback() }()
	b.scratch.Reset()
	tx := &Tx{bolt: bolt, scratch: &b.scratch, tray: &b.tray, rush: b.crowded()}
	for i, job := range jobs {
		results[i] = tx.attempt(job)
	}
	if !tx.changed {
		return nil
	}
	if err := tx.fileTray(); err != nil {
		return err
	}
	if tx.posted {
		// Before the commit, so that a kill between the two cannot hide an event.
		b.store.markChanged()
		defer nudge(b.store.posted)
	}
	return bolt.Commit()
}

func finish(jobs []*Job, err error) {
	for _, job := range jobs {
		job.finish(err)
	}
}
