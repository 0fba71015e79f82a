// Package telnet is the telnet protocol as a reader and writer of plain data. It
// negotiates echo, window size and terminal type, and serves a client that never answers.
package telnet

import (
	"bytes"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"porthole/door/internal/terminal"
)

const (
	// patience is how long a client has for each answer to the opening. What comes later is still used.
	patience = 300 * time.Millisecond
	// longestOpening bounds them all.
	longestOpening = 3 * patience
)

// Conn is a telnet connection, and a [terminal.Wire].
type Conn struct {
	conn   io.ReadWriteCloser
	parser parser
	early  []byte // data that came during the opening

	// mu guards what is negotiated, which is read from other goroutines.
	mu            sync.Mutex
	ours, theirs  side
	replies       []byte
	passive       bool
	sendsLines    bool // it began with a whole line, as a script does
	negotiates    bool
	columns, rows int

	typesAsked, typesHeard   int
	typeName, lastType, mtts string
	listsTypes               bool // it is worth asking for more names
	newType                  bool // one has come that the reader has not been told of
}

// Open speaks first, and returns when the client has said what it is, has typed something, or has fallen silent.
func Open(conn net.Conn) (*Conn, error) {
	c := &Conn{
		conn:   conn,
		ours:   side{allowed: ourOptions, accept: will, refuse: wont},
		theirs: side{allowed: theirOptions, accept: do, refuse: dont},
	}
	opening := slices.Concat(c.ours.ask(optionEcho, true), c.ours.ask(optionSGA, true), c.ours.ask(optionBinary, true),
		c.theirs.ask(optionSize, true), c.theirs.ask(optionType, true))
	if _, err := conn.Write(opening); err != nil {
		return nil, err
	}
	// A client that floods us with requests and reads no reply must not hold the call either.
	buffer, began := make([]byte, 128), time.Now()
	for !c.settled() && (len(c.early) == 0 || (c.negotiates && len(c.early) < len(buffer))) {
		_ = conn.SetDeadline(time.Now().Add(min(patience, longestOpening-time.Since(began))))
		count, err := c.readOnce(buffer)
		if c.early = append(c.early, buffer[:count]...); err != nil {
			break // silence is allowed, and the next read finds a hang-up again
		}
	}
	_ = conn.SetDeadline(time.Time{})
	c.sendsLines = !c.negotiates && bytes.IndexByte(c.early, '\n') >= 0
	return c, nil
}

// Passive strips commands from a connection whose options someone else has negotiated, and never answers them.
func Passive(conn io.ReadWriteCloser) *Conn { return &Conn{conn: conn, passive: true} }

// Read gives data, and acts on the commands among it. It returns with none if a terminal's name has come, so that this can be used at once.
func (c *Conn) Read(data []byte) (count int, err error) {
	if len(c.early) > 0 {
		count = copy(data, c.early)
		c.early = c.early[count:]
	}
	for c.newType = false; count == 0 && err == nil && len(data) > 0 && !c.newType; {
		count, err = c.readOnce(data)
	}
	return count, err
}

func (c *Conn) readOnce(data []byte) (int, error) {
	count, err := c.conn.Read(data)
	c.mu.Lock()
	count = c.parser.filter(data[:count], c)
	replies := c.replies
	c.replies = nil
	c.mu.Unlock()
	c.send(replies)
	return count, err
}

// send writes commands. A failure shows in the next read or write of data.
func (c *Conn) send(commands []byte) {
	if len(commands) > 0 {
		_, _ = c.conn.Write(commands)
	}
}

// Write sends data, doubling IAC. Unless the client took BINARY, a CR that ends no line is followed by NUL.
func (c *Conn) Write(data []byte) (int, error) {
	c.mu.Lock()
	padsCR := c.negotiates && !c.ours.is(optionBinary, yes)
	c.mu.Unlock()
	escaped := data
	if bytes.IndexByte(data, iac) >= 0 {
		escaped = bytes.ReplaceAll(escaped, []byte{iac}, []byte{iac, iac})
	}
	if padsCR && bytes.Count(data, []byte("\r")) > bytes.Count(data, []byte("\r\n")) {
		escaped = bytes.ReplaceAll(bytes.ReplaceAll(escaped, []byte("\r"), []byte("\r\x00")), []byte("\r\x00\n"), []byte("\r\n"))
	}
	if _, err := c.conn.Write(escaped); err != nil {
		return 0, err
	}
	return len(data), nil
}

// Close hangs up.
func (c *Conn) Close() error { return c.conn.Close() }

// Traits gives what the client has said of itself.
func (c *Conn) Traits() terminal.Traits {
	c.mu.Lock()
	defer c.mu.Unlock()
	traits := terminal.Traits{Type: c.typeName, MTTS: c.mtts, Columns: c.columns, Rows: c.rows, Echo: terminal.EchoThere}
	switch {
	case c.isMUDClient(), c.sendsLines:
	case c.ours.is(optionEcho, yes):
		traits.Echo = terminal.EchoHere
	case c.ours.is(optionEcho, wantYes):
		traits.Echo = terminal.EchoUnknown
	}
	return traits
}

// BeforePrompt has a MUD client hide a password, and show what follows it.
func (c *Conn) BeforePrompt(hidden bool) {
	var request []byte
	c.mu.Lock()
	if c.isMUDClient() {
		request = c.ours.ask(optionEcho, hidden)
	}
	c.mu.Unlock()
	c.send(request)
}

// AfterPrompt sends Go Ahead to a client that wants it.
func (c *Conn) AfterPrompt() {
	c.mu.Lock()
	wanted := c.negotiates && c.ours.is(optionSGA, no)
	c.mu.Unlock()
	if wanted {
		c.send([]byte{iac, ga})
	}
}
