package call

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
)

// Why a connection is turned away.
const (
	errFull        = accounts.Refusal("Every line is busy. Please call again in a few minutes.")
	errAddressFull = accounts.Refusal("There are too many calls from your address. Close one and call again.")
	errClosing     = accounts.Refusal("The server is closing for now. Please call again later.")
)

// gate counts connections from the moment that they are accepted, logged in or not.
type gate struct {
	most, mostEach config.Count
	open           sync.WaitGroup

	mu        sync.Mutex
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

func (g *gate) init(limits config.Limits) {
	g.most, g.mostEach = config.Count(spareDescriptors()), limits.CallsPerAddress
	if limits.Calls > 0 {
		g.most = min(g.most, limits.Calls)
	}
	g.conns, g.from = map[io.Closer]struct{}{}, map[netip.Prefix]int{}
}

// Admit counts a connection against the limits until release is called, and closes it
// if the door closes first. The error is fit to show the caller. With no address, only the total applies.
func (d *Server) Admit(conn io.Closer, way string, address netip.Addr) (release func(), err error) {
	g, source := &d.gate, accounts.Neighbourhood(address)
	g.mu.Lock()
	if err = g.refusal(address); err == nil {
		g.conns[conn] = struct{}{}
		g.from[source]++
		g.open.Add(1)
	}
	g.mu.Unlock()
	if err != nil {
		d.LogRefusal(way, address, "call refused", "cause", err)
		return nil, err
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		delete(g.conns, conn)
		if g.from[source]--; g.from[source] == 0 {
			delete(g.from, source)
		}
		g.open.Done()
	}, nil
}

// refusal says why one more connection from an address would be turned away. The gate must be locked.
func (g *gate) refusal(address netip.Addr) error {
	switch {
	case g.closed:
		return errClosing
	case g.most.Exceeded(len(g.conns) + 1):
		return errFull
	case address.IsValid() && !address.IsLoopback() && g.mostEach.Exceeded(g.from[accounts.Neighbourhood(address)]+1):
		return errAddressFull
	}
	return nil
}

// Way is a way in that answers on a listener.
type Way interface {
	// Name is how the log knows it.
	Name() string
	// Take serves a connection, which is closed when it returns.
	Take(conn net.Conn, from netip.Addr)
	// Refuse tells a connection why it is turned away, in words that its client will show.
	Refuse(conn net.Conn, reason string)
}

// Answer takes calls on a listener until the door closes.
func (d *Server) Answer(listener net.Listener, way Way) {
	if !d.gate.keep(listener) {
		return
	}
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			d.strangers.Error("cannot answer", "way", way.Name(), "cause", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
		from := remote.Addr().Unmap()
		release, err := d.Admit(conn, way.Name(), from)
		if err != nil {
			// A new connection's buffer is empty, so this does not wait. Doing it here holds one descriptor, however many are refused.
			_ = conn.SetDeadline(time.Now().Add(10 * time.Millisecond))
			way.Refuse(conn, err.Error())
			_ = conn.Close()
			continue
		}
		go d.take(way, conn, from, release)
	}
}

func (d *Server) take(way Way, conn net.Conn, from netip.Addr, release func()) {
	defer release()
	defer conn.Close()
	defer d.Recover(way.Name())
	if tcp, ok := conn.(*net.TCPConn); ok && d.Settings.Limits.UnreadBytes > 0 {
		_ = tcp.SetWriteBuffer(int(d.Settings.Limits.UnreadBytes))
	}
	way.Take(conn, from)
}

// Recover is deferred to keep a panic in one call from ending the others.
func (d *Server) Recover(way string) {
	if fault := recover(); fault != nil {
		d.strangers.Error("call panicked", "way", way, "cause", fault, "stack", string(debug.Stack()))
	}
}

func (g *gate) keep(listener net.Listener) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.listeners = append(g.listeners, listener); g.closed {
		_ = listener.Close()
	}
	return !g.closed
}

func (g *gate) stopAnswering() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed = true
	for _, listener := range g.listeners {
		_ = listener.Close()
	}
}

func (g *gate) dropAll() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for conn := range g.conns {
		go conn.Close()
	}
}
