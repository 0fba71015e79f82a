package terminal

import (
	"cmp"
	"io"
	"slices"
	"time"

	"porthole/door/internal/console"
)

// mostAhead bounds what is read ahead while looking for a reply or a key.
const mostAhead = 4096

// input reads keys. Waiting for one is a single blocked read, with no goroutine or
// timer; only a wait that something else can end hands the read to a goroutine.
type input struct {
	source  io.Reader
	decoder keyDecoder

	buffer  [128]byte
	unread  []byte
	readAt  time.Time
	err     error
	reading chan readResult // not nil while a goroutine has the buffer

	ahead []key // decoded, and not yet used
	// wake and timeout can end the present question. Once one has, interrupted says which.
	wake        <-chan struct{}
	timeout     <-chan time.Time
	interrupted error
	// firstRead is told what the first read brought.
	firstRead func([]byte)
}

type readResult struct {
	count int
	err   error
}

func (in *input) read() readResult {
	count, err := in.source.Read(in.buffer[:])
	return readResult{count, err}
}

func (in *input) received(result readResult) {
	in.unread, in.err, in.readAt, in.reading = in.buffer[:result.count], result.err, time.Now(), nil
	if in.firstRead != nil && result.count > 0 {
		in.firstRead(in.unread)
		in.firstRead = nil
	}
}

// decodeOne adds the next key to those ahead, if the bytes at hand hold one.
func (in *input) decodeOne() bool {
	for len(in.unread) > 0 {
		pressed := in.decoder.decode(in.unread[0], in.readAt)
		if in.unread = in.unread[1:]; pressed != keyNone {
			in.ahead = append(in.ahead, pressed)
			return true
		}
	}
	return false
}

// ready reports whether a key can be had without reading.
func (in *input) ready() bool { return len(in.ahead) > 0 || in.decodeOne() }

func (in *input) interruptOn(question console.Question) {
	in.wake, in.timeout, in.interrupted = question.Wake, question.Timeout(), nil
}

// await blocks until there is a key, and leaves it unused.
func (in *input) await() (key, error) {
	for !in.ready() {
		if err := cmp.Or(in.err, in.interrupted); err != nil {
			return keyNone, err
		}
		if in.reading == nil && in.wake == nil && in.timeout == nil {
			in.received(in.read())
			continue
		}
		select {
		case result := <-in.readInBackground():
			in.received(result)
		case <-in.wake:
			in.interrupted = console.ErrWoken
		case <-in.timeout:
			in.interrupted = console.ErrTimeUp
		}
	}
	return in.ahead[0], nil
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
	if err == nil {
		in.ahead = slices.Delete(in.ahead, 0, 1)
	}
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

// cursorColumn waits for a cursor report, and keeps what is typed meanwhile.
func (in *input) cursorColumn(limit time.Duration) (column int, reported bool) {
	reported = in.until(limit, func() bool {
		for len(in.ahead) < mostAhead && in.decodeOne() {
			if last := len(in.ahead) - 1; in.ahead[last] == keyCursorReport {
				in.ahead = in.ahead[:last]
				return true
			}
		}
		return false
	})
	return in.decoder.column, reported
}
