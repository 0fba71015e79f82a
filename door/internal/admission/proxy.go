package admission

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"

	"porthole/config"
)

// A proxy sends its header at once. Connections that wait for one are not yet counted as calls, so they are few.
const (
	headerTime  = 5 * time.Second
	mostAwaited = 16
)

// proxyListener gives a listed proxy's connections the address that their PROXY header names.
// Nobody else's header is ever read, and a listed proxy must send one.
type proxyListener struct {
	net.Listener
	limiter *Limiter
	way     string

	start    sync.Once
	accepted chan accepted
	closed   chan struct{}
}

type accepted struct {
	conn net.Conn
	err  error
}

// BehindProxies has a listener take the PROXY protocol, versions 1 and 2, from the proxies that the settings list at the time.
func (l *Limiter) BehindProxies(listener net.Listener, way string) net.Listener {
	return &proxyListener{Listener: listener, limiter: l, way: way, accepted: make(chan accepted), closed: make(chan struct{})}
}

func (p *proxyListener) Accept() (net.Conn, error) {
	p.start.Do(func() { go p.acceptAll() })
	select {
	case next := <-p.accepted:
		return next.conn, next.err
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *proxyListener) acceptAll() {
	defer close(p.closed)
	for {
		conn, err := p.Listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err == nil && p.isProxy(remoteAddress(conn)):
			p.limiter.awaited <- struct{}{}
			go p.takeHeader(conn)
		default:
			p.accepted <- accepted{conn, err}
		}
	}
}

func (p *proxyListener) isProxy(address netip.Addr) bool {
	listen := &p.limiter.settings().Listen
	way, _, _ := strings.Cut(p.way, ".")
	return listen.ProxyProtocol.Has(address) && (len(listen.ProxiedWays) == 0 || slices.Contains(listen.ProxiedWays, config.Way(way)))
}

func (p *proxyListener) takeHeader(conn net.Conn) {
	defer func() { <-p.limiter.awaited }()
	_ = conn.SetReadDeadline(time.Now().Add(headerTime))
	input := bufio.NewReader(conn)
	header, err := proxyproto.Read(input)
	if err != nil {
		// The address is the proxy's own, so this is not a refusal for fail2ban to count.
		p.limiter.log.Strangers.Warn("no PROXY header", "proxy", remoteAddress(conn), "way", p.way, "cause", err,
			"cure", "have the proxy send one (HAProxy: send-proxy), or change proxy_protocol or proxied_ways under [listen]")
		_ = conn.Close()
		return
	}
	caller, _, isTCP := header.TCPAddrs()
	if !isTCP || header.Command.IsLocal() {
		// It is the proxy's health check. Taken as a call, it would have the trust that loopback has.
		_ = conn.Close()
		return
	}
	_ = conn.SetReadDeadline(time.Time{})
	early, _ := input.Peek(input.Buffered())
	select {
	case p.accepted <- accepted{conn: &proxied{conn, io.MultiReader(bytes.NewReader(bytes.Clone(early)), conn), caller}}:
	case <-p.closed:
		_ = conn.Close()
	}
}

// proxied is a connection from which the header has been read.
type proxied struct {
	net.Conn
	rest   io.Reader
	caller net.Addr
}

func (p *proxied) Read(data []byte) (int, error) { return p.rest.Read(data) }
func (p *proxied) RemoteAddr() net.Addr          { return p.caller }

func remoteAddress(conn net.Conn) netip.Addr {
	remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
	return remote.Addr().Unmap()
}

// beneath gives the connection that the system knows.
func beneath(conn net.Conn) net.Conn {
	if p, ok := conn.(*proxied); ok {
		return p.Conn
	}
	return conn
}
