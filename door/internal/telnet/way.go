package telnet

import (
	"net"
	"net/netip"

	"porthole/door/internal/call"
)

// Way answers telnet calls.
type Way struct {
	Door *call.Server
}

// Name is how the log knows it.
func (Way) Name() string { return "telnet" }

// Take negotiates, and hands the caller to the door to log in.
func (w Way) Take(conn net.Conn, from netip.Addr) {
	if wire, err := Open(conn); err == nil {
		w.Door.Serve(w.Door.Terminal(wire), call.Caller{Way: w.Name(), Address: from, InTheClear: true})
	}
}

// Refuse says why a call is turned away.
func (Way) Refuse(conn net.Conn, reason string) { _, _ = conn.Write([]byte(reason + "\r\n")) }
