package admission

import (
	"errors"
	"net"
	"net/netip"
	"time"
)

// Way is a way in that answers on a listener.
type Way interface {
	// Name is how the log knows it.
	Name() string
	// Take serves a connection, a [*Conn], which is closed when it returns.
	Take(conn net.Conn, from netip.Addr)
	// Refuse tells a connection why it is turned away, in words that its client will show.
	Refuse(conn net.Conn, reason string)
}

// Answer takes calls on a listener until the door closes.
func (l *Limiter) Answer(listener net.Listener, way Way) {
	if !l.keep(listener) {
		return
	}
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			l.log.Strangers.Error("cannot answer", "way", way.Name(), "cause", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		from := remoteAddress(conn)
		release, err := l.Admit(conn, way.Name(), from)
		if err != nil {
			// A new connection's buffer is empty, so this does not wait. Doing it here holds one descriptor, however many are refused.
			_ = conn.SetDeadline(time.Now().Add(10 * time.Millisecond))
			way.Refuse(conn, err.Error())
			_ = conn.Close()
			continue
		}
		go l.take(way, conn, from, release)
	}
}

func (l *Limiter) take(way Way, conn net.Conn, from netip.Addr, release func()) {
	defer release()
	metered := l.Meter(conn, way.Name(), from)
	defer metered.Close()
	defer l.log.Recover(way.Name())
	metered.Meter.Charge(connectionCost)
	way.Take(metered, from)
}
