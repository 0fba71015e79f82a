package serial

import (
	"cmp"
	"io"
	"net/netip"
	"sync"
	"time"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/raw"
	"porthole/door/internal/telnet"
	"porthole/door/internal/terminal"
)

const (
	// mostTypedAhead bounds unread keys. More are dropped, since the line must always be read for NO CARRIER.
	mostTypedAhead = 4096
	// driverBuffer is about as much output as a system holds for a port.
	driverBuffer = 4096
)

// session is one caller's use of the device. Once it is closed, it can neither read nor write the next caller's bytes.
type session struct {
	device device
	keys   chan byte
	closed chan struct{}
	close  sync.Once
	// interrupted is set by Close, if it had to cut a write short.
	interrupted bool

	writing sync.Mutex
	guarded bool // a modem may be listening for +++
	pluses  int  // how many end what has been written
}

func (c *session) Read(data []byte) (int, error) {
	select {
	case <-c.closed:
	case data[0] = <-c.keys:
		if !c.isClosed() {
			return 1, nil
		}
	}
	return 0, io.EOF
}

// Write puts a NUL before any third plus sign in a row. Echoed whole, a caller's +++ would put our own modem into command mode.
func (c *session) Write(data []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.isClosed() {
		return 0, io.ErrClosedPipe
	}
	out := make([]byte, 0, len(data))
	for _, code := range data {
		if c.pluses++; code != '+' {
			c.pluses = 0
		} else if c.pluses == len("+++") && c.guarded {
			out, c.pluses = append(out, 0), 1
		}
		out = append(out, code)
	}
	if _, err := c.device.Write(out); err != nil {
		return 0, err
	}
	return len(data), nil
}

func (c *session) Close() error {
	c.close.Do(func() {
		close(c.closed)
		if !c.writing.TryLock() {
			c.interrupted = true
			c.device.interrupt()
			c.writing.Lock()
		}
		c.writing.Unlock()
	})
	return nil
}

func (c *session) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

func (c *session) typed(keys []byte) {
	for _, code := range keys[:min(len(keys), cap(c.keys)-len(c.keys))] {
		c.keys <- code
	}
}

// serve gives the line to a new caller, and returns when they have left the door and its last words have been sent.
func (l *line) serve(watch *watcher, wired bool) {
	c := &session{device: l.device, keys: make(chan byte, mostTypedAhead), closed: make(chan struct{}), guarded: l.Connection != config.Cable}
	release, err := l.door.Admit(c, wayName, netip.Addr{})
	if err != nil {
		l.send(string(raw.Message(l.Screen, err.Error())))
		return
	}
	left, traits := make(chan struct{}), raw.Traits(l.Screen)
	traits.Speed = min(int(l.Speed), cmp.Or(l.carrierSpeed, int(l.Speed)))
	go func() {
		defer close(left)
		defer release()
		defer l.door.Recover(wayName)
		// WiFi modems may pass on a telnet client's requests. And no time limit on writing would suit 300 baud: the idle limit ends a stalled call.
		console := terminal.New(terminal.Fixed(telnet.Passive(c), traits), 0)
		l.door.Serve(console, call.Caller{Way: wayName, InTheClear: l.hasModem})
	}()
	lost := l.relay(c, watch, wired, left)
	_ = c.Close()
	// What was meant for a caller who has gone must reach neither the modem's command line nor the next caller.
	if lost || c.interrupted || !l.drained() {
		l.device.discard()
	}
	<-left
}

// relay passes keys to a call until the caller has left the door, or the line is lost.
func (l *line) relay(c *session, watch *watcher, wired bool, left <-chan struct{}) (lost bool) {
	var poll <-chan time.Time
	if wired {
		poll = time.Tick(l.poll)
	}
	pause := time.NewTimer(l.burst)
	c.typed(watch.pass(l.unread))
	for l.unread = nil; !watch.ended; {
		select {
		case data, plugged := <-l.input:
			if !plugged {
				return true
			}
			c.typed(watch.pass(data))
			pause.Reset(l.burst)
		case <-pause.C:
			c.typed(watch.release())
		case <-poll:
			if l.carrier() == l.idleCarrier {
				return true
			}
		case <-left:
			return false
		}
	}
	return true
}

// drained waits for output to leave, for as long as a full buffer should take.
func (l *line) drained() bool {
	done := make(chan error, 1)
	go func(device device) { done <- device.Drain() }(l.device)
	select {
	case err := <-done:
		return err == nil
	case <-time.After(l.guard + timeToSend(driverBuffer, l.Speed)):
		return false
	}
}
