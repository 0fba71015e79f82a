package web

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"porthole/door/internal/admission"
	"porthole/door/internal/call"
	"porthole/internal/accounts"
)

// The most HTTP connections that are not calls: in all, and from one address. A browser opens up to six.
const (
	mostVisits     = 512
	mostVisitsEach = 48
)

const busyResponse = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\nRetry-After: 5\r\n\r\n" +
	"The server has too many connections. Please try again in a moment.\n"

// connLimiter is a listener that bounds HTTP connections apart from calls, so that loading a page never takes a player's line.
type connLimiter struct {
	net.Listener
	door  *call.Server
	hosts hosts
	most  int

	mu   sync.Mutex
	all  int
	from map[netip.Prefix]int
}

func newConnLimiter(d *call.Server, listener net.Listener, hosts hosts) *connLimiter {
	return &connLimiter{Listener: listener, door: d, hosts: hosts, most: d.Reserve(listener, mostVisits), from: map[netip.Prefix]int{}}
}

// visit is a connection that the limiter counts until it closes, or a call counts it instead.
type visit struct {
	*admission.Conn
	leave atomic.Pointer[func()]
}

// giveUpPlace parts the connection from its place in the count, which stays taken until leave is called.
func (v *visit) giveUpPlace() (leave func()) {
	if held := v.leave.Swap(nil); held != nil {
		return *held
	}
	return func() {}
}

func (v *visit) Close() error {
	leave := v.giveUpPlace()
	defer leave()
	return v.Conn.Close()
}

func (p *connLimiter) Accept() (net.Conn, error) {
	for {
		conn, err := p.Listener.Accept()
		if err != nil {
			return nil, err
		}
		address := addressOf(conn.RemoteAddr().String())
		if leave, ok := p.enter(address); ok {
			v := &visit{Conn: p.door.Meter(conn, way, address)}
			v.leave.Store(&leave)
			return v, nil
		}
		p.door.LogRefusal(way, address, "call refused", "cause", "too many HTTP connections")
		_ = conn.SetDeadline(time.Now().Add(10 * time.Millisecond))
		_, _ = io.WriteString(conn, busyResponse)
		_ = conn.Close()
	}
}

func (p *connLimiter) enter(address netip.Addr) (leave func(), ok bool) {
	source := accounts.Neighbourhood(address)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.all >= p.most || (p.from[source] >= mostVisitsEach && !address.IsLoopback() && !p.hosts.isProxy(address)) {
		return nil, false
	}
	p.all++
	p.from[source]++
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.all--
		if p.from[source]--; p.from[source] == 0 {
			delete(p.from, source)
		}
	}, true
}

type visitKey struct{}

func withVisit(ctx context.Context, conn net.Conn) context.Context {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	return context.WithValue(ctx, visitKey{}, conn)
}

func visitOf(r *http.Request) *visit { return r.Context().Value(visitKey{}).(*visit) }
