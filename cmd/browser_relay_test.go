//go:build unix

package cmd

import (
	"net"
	"sync"
	"testing"
	"time"
)

// relay stands between a browser and the server, as a network that can be slow, or fail.
type relay struct {
	address string

	mu     sync.Mutex
	server string
	conns  []net.Conn
	// deaf loses what the server says.
	deaf      bool
	roundTrip time.Duration
}

func startRelay(t *testing.T, server string) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &relay{address: listener.Addr().String(), server: server}
	t.Cleanup(func() { _ = listener.Close(); r.cut("") })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go r.join(conn)
		}
	}()
	return r
}

func (r *relay) join(browser net.Conn) {
	defer browser.Close()
	r.mu.Lock()
	server, err := net.Dial("tcp", r.server)
	r.conns = append(r.conns, browser)
	r.mu.Unlock()
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		r.carry(server, browser, false)
	}()
	r.carry(browser, server, true)
}

// carry passes bytes one way, each half a round trip late.
func (r *relay) carry(to, from net.Conn, replies bool) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 256)
	go func() {
		defer close(packets)
		for {
			data := make([]byte, 16<<10)
			n, err := from.Read(data)
			r.mu.Lock()
			lost, delay := r.deaf && replies, r.roundTrip/2
			r.mu.Unlock()
			if err != nil || lost {
				return
			}
			packets <- packet{data[:n], time.Now().Add(delay)}
		}
	}()
	for p := range packets {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data)
	}
}

func (r *relay) setRoundTrip(roundTrip time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.roundTrip = roundTrip
}

// loseNextReply breaks the connection as the server next speaks, and every later one until the next cut.
func (r *relay) loseNextReply() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.deaf = true
}

// cut breaks every connection, and sends new ones to a server.
func (r *relay) cut(server string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
	r.server, r.conns, r.deaf = server, nil, false
}
