// Package admission answers listeners, and bounds the connections and the costly work that strangers can ask for.
package admission

import (
	"io"
	"net"
	"net/netip"
	"sync"

	"porthole/config"
	"porthole/door/internal/logs"
	"porthole/internal/accounts"
)

// Why a connection is turned away.
const (
	errFull        = accounts.Refusal("Every line is busy. Please call again in a few minutes.")
	errAddressFull = accounts.Refusal("There are too many calls from your address. Close one and call again.")
	ErrBlocked     = accounts.Refusal("This server takes no calls from your address.")
	ErrClosing     = accounts.Refusal("The server is closing for now. Please call again later.")
)

var cures = map[error]string{
	errFull:        "raise calls under [limits], or the limit on open files",
	errAddressFull: "raise calls_per_address under [limits], or if that address is a web proxy, add it to proxies under [web]",
	ErrBlocked:     "if that is a mistake, take the address out of blocked under [listen]",
	ErrClosing:     "none is needed",
}

// Limiter counts connections from the moment that they are accepted, logged in or not.
type Limiter struct {
	settings func() *config.Settings
	log      *logs.Logs
	open     sync.WaitGroup

	lines, bytes *allowances
	// awaited has a place for each connection whose PROXY header has yet to come.
	awaited chan struct{}

	mu        sync.Mutex
	most      config.Count
	conns     map[io.Closer]struct{}
	from      map[netip.Prefix]int
	listeners []net.Listener
	closed    bool
}

// spareDescriptors leaves the store those that it needs for every move, whatever callers do.
func spareDescriptors() int {
	const reserved, least = 48, 4
	return max(descriptorLimit()-reserved, least)
}

// New makes a limiter.
func New(settings func() *config.Settings, log *logs.Logs) *Limiter {
	limits := settings().Limits
	l := &Limiter{settings: settings, log: log, most: config.Count(spareDescriptors()), conns: map[io.Closer]struct{}{}, from: map[netip.Prefix]int{}}
	l.awaited = make(chan struct{}, mostAwaited)
	perSecond := min(int(limits.LinesPerSecond), 1e6)
	l.lines, l.bytes = &allowances{perSecond: perSecond, burst: 10 * perSecond}, byteAllowances(limits)
	return l
}

// Admit counts a connection against the limits until release is called, and closes it
// if the door closes first. The error is fit to show the caller. With no address, only the total applies.
func (l *Limiter) Admit(conn io.Closer, way string, address netip.Addr) (release func(), err error) {
	source := accounts.Neighbourhood(address)
	l.mu.Lock()
	if err = l.refusal(address); err == nil {
		l.conns[conn] = struct{}{}
		l.from[source]++
		l.open.Add(1)
	}
	l.mu.Unlock()
	if err != nil {
		l.LogTurnedAway(way, address, err)
		return nil, err
	}
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.conns, conn)
		if l.from[source]--; l.from[source] == 0 {
			delete(l.from, source)
		}
		l.open.Done()
	}, nil
}

// LogTurnedAway logs one of this package's refusals, with its cure.
func (l *Limiter) LogTurnedAway(way string, address netip.Addr, why error) {
	l.log.LogRefusal(way, address, "call refused", "cause", why, "cure", cures[why])
}

// refusal says why one more connection from an address would be turned away. The limiter must be locked.
func (l *Limiter) refusal(address netip.Addr) error {
	limits := &l.settings().Limits
	switch {
	case l.closed:
		return ErrClosing
	case l.settings().Listen.Blocked.Has(address):
		return ErrBlocked
	case l.most.Exceeded(len(l.conns) + 1), limits.Calls.Exceeded(len(l.conns) + 1):
		return errFull
	case counted(address) && limits.CallsPerAddress.Exceeded(l.from[accounts.Neighbourhood(address)]+1):
		return errAddressFull
	}
	return nil
}

func (l *Limiter) keep(listener net.Listener) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.listeners = append(l.listeners, listener); l.closed {
		_ = listener.Close()
	}
	return !l.closed
}

// StopAnswering closes every listener, and admits nothing more.
func (l *Limiter) StopAnswering() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	for _, listener := range l.listeners {
		_ = listener.Close()
	}
}

// DropAll closes every connection, and gives a channel that is closed when all have been released.
func (l *Limiter) DropAll() <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	for conn := range l.conns {
		go conn.Close()
	}
	released := make(chan struct{})
	go func() {
		l.open.Wait()
		close(released)
	}()
	return released
}

// Reserve is for a way in whose connections are not all calls, and which so cannot use [Limiter.Answer].
// It keeps up to wanted descriptors from the calls, and says how many. The listener closes with the door.
func (l *Limiter) Reserve(listener net.Listener, wanted int) int {
	l.keep(listener)
	l.mu.Lock()
	defer l.mu.Unlock()
	granted := min(wanted, int(l.most)/4)
	l.most -= config.Count(granted)
	return granted
}

// HasRoom reports whether [Limiter.Admit] would take a connection now.
func (l *Limiter) HasRoom(address netip.Addr) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.refusal(address) == nil
}

// Closing reports whether the door has stopped taking calls.
func (l *Limiter) Closing() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.closed
}
