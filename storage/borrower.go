package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"

	"porthole/internal/files"
)

// linger is how long an idle process keeps the file, so that the steps of one request share an opening.
const linger = 2 * time.Millisecond

// borrower is the goroutine that owns the database.
//
// A process waits for the file's lock while holding the queue's. That lets the holder
// see that someone waits, and keeps it from taking the file straight back.
type borrower struct {
	store       *Store
	queue, file *flock.Flock
	locking     chan error // not nil while the locks are being waited for
	db          *bbolt.DB
	stamp       stamp
}

func newBorrower(s *Store) *borrower {
	return &borrower{store: s, queue: flock.New(s.path(queueLock)), file: flock.New(s.path(fileLock)), stamp: stamp{file: s.stamp}}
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
				b.giveBack()
			}
		default:
			<-b.store.queued
		}
	}
}

// serve answers the looks at once, and the changes when they are on disk together.
// Then it gives the file back, if another process wants it.
func (b *borrower) serve() {
	var looks, changes []*job
	for _, work := range b.store.take(time.Now()) {
		if work.writes {
			changes = append(changes, work)
		} else {
			looks = append(looks, work)
		}
	}
	err := b.transact(looks, false)
	if err == nil && len(changes) > 0 && b.db.IsReadOnly() {
		err = b.open(true)
	}
	if err == nil {
		err = b.transact(changes, true)
	} else {
		finish(changes, err)
	}
	if err != nil || b.someoneWaits() {
		b.giveBack()
	}
}

// open opens the file, which is locked. Only a process's first opening may make it or upgrade it.
func (b *borrower) open(writes bool) (err error) {
	b.close()
	path, schema, first := b.store.path(dataFile), b.store.schema, b.stamp.opened == nil
	if err := context.Cause(b.store.lost); err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if !first {
			return b.replaced()
		}
		if err := errors.Join(b.stamp.renew(0), schema.create(path)); err != nil {
			return err
		}
	}
	var format int
	switch b.db, format, err = schema.openFile(path, writes); {
	case format > schema.Format():
		b.store.lose(err)
		return err
	case err != nil:
		return err
	case format < schema.Format() && !first:
		return b.replaced()
	case format < schema.Format() && !writes:
		return b.open(true)
	case format < schema.Format():
		return schema.upgrade(b.db, format)
	}
	return nil
}

func (b *borrower) replaced() error {
	b.store.lose(fmt.Errorf("%s %w: it has been moved, replaced or put back to an earlier state. Put the right file there, and start Porthole again", b.store.path(dataFile), ErrReplaced))
	return context.Cause(b.store.lost)
}

func (b *borrower) lock() {
	locking := make(chan error, 1)
	b.locking = locking
	go func() {
		err := b.queue.Lock()
		if err == nil {
			b.stamp.sign(queueHolder, os.Getpid())
			err = b.file.Lock()
			b.stamp.sign(fileHolder, os.Getpid())
			b.stamp.sign(queueHolder, 0)
			_ = b.queue.Unlock()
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
			err = b.open(b.store.changeQueued())
		}
		if err != nil {
			b.giveBack()
			finish(b.store.take(time.Now()), err)
		}
	case <-check:
	case <-b.store.queued:
	}
	if b.locking == nil {
		return
	}
	if late := b.store.take(time.Now().Add(-b.store.patience)); len(late) > 0 {
		finish(late, b.busy())
	}
}

// busy names the process that is in the way: the one with the file, or if there is none, the one that is next.
func (b *borrower) busy() error {
	holder, probe := fileHolder, flock.New(b.file.Path())
	defer probe.Close()
	if free, _ := probe.TryLock(); free {
		holder = queueHolder
	}
	if pid := b.stamp.read()[holder]; pid != 0 {
		return fmt.Errorf("%w, which is number %d", ErrBusy, pid)
	}
	return ErrBusy
}

func (b *borrower) someoneWaits() bool {
	free, _ := b.queue.TryLock()
	_ = b.queue.Unlock()
	return !free
}

func (b *borrower) close() {
	if b.db != nil {
		_ = b.db.Close()
		b.db = nil
	}
}

func (b *borrower) giveBack() {
	if b.close(); b.file.Locked() {
		b.stamp.sign(fileHolder, 0)
		_ = b.file.Unlock()
	}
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

func (b *borrower) transact(jobs []*job, writes bool) (err error) {
	if len(jobs) == 0 {
		return nil
	}
	results := make([]error, len(jobs))
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(b.db.Path(), fault)
		}
		if files.DiskFull(err) {
			err = fmt.Errorf("write %s: %w", b.db.Path(), ErrFull)
		}
		for i, work := range jobs {
			if err != nil {
				results[i] = err
			}
			work.finish(results[i])
		}
	}()
	bolt, err := b.db.Begin(writes)
	if err != nil {
		return err
	}
	defer func() { _ = bolt.Rollback() }()
	commit := uint64(bolt.ID())
	if writes {
		commit-- // its own number is the next
	}
	if same, err := b.stamp.verify(b.db.Path(), commit); err != nil {
		return err
	} else if !same {
		return b.replaced()
	}
	tx := newTx(bolt, &b.store.schema)
	for i, work := range jobs {
		results[i] = tx.attempt(work.run)
	}
	if len(tx.changed) == 0 {
		return nil
	}
	if tx.changed[eventsBucket] {
		// Before the commit, so that a kill between the two cannot hide an event.
		b.store.markChanged()
	}
	if err = b.stamp.around(commit, bolt.Commit); err == nil {
		b.store.tellChanged(tx.changed)
	}
	return err
}

func finish(jobs []*job, err error) {
	for _, work := range jobs {
		work.finish(err)
	}
}
