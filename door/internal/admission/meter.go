package admission

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"porthole/config"
)

// A connection may send what its lines a second could need, each of the longest and with a protocol's framing.
// The burst takes in a whole file that was pasted by mistake.
const (
	bytesALine                 = 320
	leastBytesASecond          = 64 << 10
	mostBytesASecond           = 1 << 20
	burstSeconds, floodSeconds = 18, 25
	// peakFactor spreads a burst out, so that several at once do not hold a core.
	peakFactor = 3
)

// What work counts as, in bytes, where it is out of all proportion to those that ask for it.
const (
	leastRead      = 64
	replyCost      = 64
	connectionCost = 64 << 10
	RequestCost    = 4 << 10
	HandshakeCost  = 32 << 10
)

// ErrFlood is what reads give once a connection has sent too much for too long.
var ErrFlood = errors.New("it sent a flood of input")

func bytesASecond(limits config.Limits) int {
	if limits.LinesPerSecond == 0 {
		return mostBytesASecond
	}
	return max(min(int(limits.LinesPerSecond), mostBytesASecond/bytesALine)*bytesALine, leastBytesASecond)
}

func byteAllowances(limits config.Limits) *allowances {
	return &allowances{perSecond: bytesASecond(limits), burst: burstSeconds * bytesASecond(limits)}
}

// Meter slows the reading of a connection, and fails it if that goes on. It lies below
// every protocol, so that negotiation, requests and empty frames count as typing does.
type Meter struct {
	source    io.Reader
	allowance *Allowance
	peak      *Allowance
	// excess is how much has been found waiting since the allowance ran low, and most how far that may go.
	excess, most int
	dropped      func()
	// writes counts those since the last read.
	writes atomic.Int64
}

func newMeter(source io.Reader, allowance *Allowance, dropped func()) *Meter {
	perSecond := allowance.from.perSecond
	peak := &allowances{perSecond: peakFactor * perSecond, burst: perSecond}
	return &Meter{source: source, allowance: allowance, peak: peak.take(netip.Addr{}), most: floodSeconds * perSecond, dropped: sync.OnceFunc(dropped)}
}

// MeterLine meters a line that came by no listener, within the default limits. It calls dropped if it gives up on a flood.
func MeterLine(source io.Reader, dropped func()) *Meter {
	return newMeter(source, byteAllowances(config.Default().Limits).take(netip.Addr{}), dropped)
}

// Tolerate lets a flood run on by so many bytes, for a protocol that reads that far ahead of the call.
// It must come before any read.
func (m *Meter) Tolerate(bytes int) { m.most += bytes }

// Charge counts work as so many bytes, and waits until they are allowed.
func (m *Meter) Charge(bytes int) { m.allowance.Spend(bytes) }

func (m *Meter) Read(data []byte) (int, error) {
	if m.excess > m.most {
		m.dropped()
		return 0, ErrFlood
	}
	count, err := m.source.Read(data)
	// Whoever waits for replies leaves no backlog, and is only slowed.
	cost, writes, backlog := max(count, leastRead), m.writes.Swap(0), count == len(data)
	if backlog {
		// A few bytes, such as a ping's, can each ask for a reply.
		cost += int(min(writes, int64(count))) * replyCost
	}
	m.peak.Spend(cost)
	if low := m.allowance.Spend(cost); !low {
		m.excess = 0
	} else if backlog {
		m.excess += count
	}
	return count, err
}

// Conn is a connection that is read through a meter. Every [Way] is given one.
type Conn struct {
	net.Conn
	Meter *Meter
	close sync.Once
}

// Meter puts the limits on input and on unread output on a connection that has just been accepted.
func (l *Limiter) Meter(conn net.Conn, way string, from netip.Addr) *Conn {
	if tcp, ok := beneath(conn).(*net.TCPConn); ok && l.settings().Limits.UnreadBytes > 0 {
		_ = tcp.SetWriteBuffer(int(l.settings().Limits.UnreadBytes))
	}
	return &Conn{Conn: conn, Meter: newMeter(conn, l.bytes.take(from), func() {
		l.log.LogRefusal(way, from, "call dropped", "cause", ErrFlood)
		_ = conn.Close()
	})}
}

func (c *Conn) Read(data []byte) (int, error) { return c.Meter.Read(data) }

func (c *Conn) Write(data []byte) (int, error) {
	c.Meter.writes.Add(1)
	return c.Conn.Write(data)
}

// Close hangs up.
func (c *Conn) Close() error {
	c.close.Do(c.Meter.allowance.Return)
	return c.Conn.Close()
}
