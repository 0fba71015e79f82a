package terminal

import (
	"cmp"
	"io"
	"time"

	"porthole/door/internal/console"
)

// input reads keys. Waiting for one is a single blocked read, with no goroutine or
// timer; only a wait that something else can end hands the read to a goroutine.
type input struct {
	source  io.Reader
	decoder keyDecoder

	buffer [128]byte
	unread []byte
	// readAt runs only while a read waits, so that the gaps in it are the caller's silences and never our own work.
	readAt  time.Time
	filled  bool // the last read left no room, so more may be on its way
	err     error
	reading chan readResult // not nil while a goroutine has the buffer

	ahead key // decoded, and not yet used
	// wake and timeout can end the present question. Once one has, interrupted says which.
	wake        <-chan struct{}
	timeout     <-chan time.Time
	interrupted error
	// firstRead is told what the first read brought.
	firstRead func([]byte)
}

type readResult struct {
	count  int
	waited time.Duration
	err    error
}

func (in *input) read() readResult {
	began := time.Now()
	count, err := in.source.Read(in.buffer[:])
	return readResult{count, time.Since(began), err}
}

func (in *input) received(result readResult) {
	in.unread, in.err, in.readAt, in.reading = in.buffer[:result.count], result.err, in.readAt.Add(result.waited), nil
	in.filled = result.count == len(in.buffer)
	if in.firstRead != nil && result.count > 0 {
		in.firstRead(in.unread)
		in.firstRead = nil
	}
}

// ready reports whether a key can be had without reading.
func (in *input) ready() bool {
	for in.ahead == keyNone && len(in.unread) > 0 {
		in.ahead = in.decoder.decode(in.unread, in.readAt)
		in.unread = in.unread[1:]
	}
	return in.ahead != keyNone
}

func (in *input) interruptOn(question console.Question) {
	in.wake, in.timeout, in.interrupted = question.Wake, question.Timeout(), nil
}

// await blocks until there is a key, and leaves it unused.
func (in *input) await() (key, error) {
	for !in.ready() {
		if err := in.fill(); err != nil {
			return keyNone, err
		}
	}
	return in.ahead, nil
}

// fill waits for one read, which may hold no key. It gives why there will be no more, if there will not.
func (in *input) fill() error {
	if err := cmp.Or(in.err, in.interrupted); err != nil {
		return err
	}
	if in.reading == nil && in.wake == nil && in.timeout == nil {
		in.received(in.read())
		return nil
	}
	select {
	case result := <-in.readInBackground():
		in.received(result)
	case <-in.wake:
		in.interrupted = console.ErrWoken
	case <-in.timeout:
		in.interrupted = console.ErrTimeUp
	}
	return nil
}

func (in *input) readInBackground() <-chan readResult {
	if in.reading == nil {
		reading := make(chan readResult, 1)
		in.reading = reading
		go func() { reading <- in.read() }()
	}
	return in.reading
}

func (in *input) next() (key, error) {
	pressed, err := in.await()
	in.ahead = keyNone
	return pressed, err
}

// within reports whether a key or a hang-up comes in time, and leaves the key unused.
func (in *input) within(limit time.Duration) bool {
	return in.until(limit, in.ready) || in.err != nil
}

// until reads until a condition holds or the time is up. The condition uses up the bytes at hand.
func (in *input) until(limit time.Duration, holds func() bool) bool {
	timeout := time.After(limit)
	for !holds() {
		if in.err != nil || len(in.unread) > 0 {
			return false
		}
		select {
		case result := <-in.readInBackground():
			in.received(result)
		case <-timeout:
			return false
		}
	}
	return true
}
