package call

import (
	"net"
	"net/netip"

	"porthole/config"
)

// SetAside is for a way in whose connections are not all calls, and which so cannot use [Server.Answer].
// It keeps up to wanted descriptors from the calls, and says how many. The listener closes with the door.
func (d *Server) SetAside(listener net.Listener, wanted int) int {
	g := &d.gate
	g.keep(listener)
	g.mu.Lock()
	defer g.mu.Unlock()
	spare := spareDescriptors()
	granted := min(wanted, spare/4)
	g.most = min(g.most, config.Count(spare-granted))
	return granted
}

// HasRoom reports whether [Server.Admit] would take a connection now.
func (d *Server) HasRoom(address netip.Addr) bool {
	d.gate.mu.Lock()
	defer d.gate.mu.Unlock()
	return d.gate.refusal(address) == nil
}

// Closing reports whether the door has stopped taking calls.
func (d *Server) Closing() bool {
	d.gate.mu.Lock()
	defer d.gate.mu.Unlock()
	return d.gate.closed
}
