package sshd

import (
	"io"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"porthole/door/internal/call"
	"porthole/door/internal/terminal"
)

// closingTime is how long a client has to hang up by itself when its session is over.
const closingTime = 500 * time.Millisecond

// session is the one channel of a connection, and a [terminal.Wire].
type session struct {
	gossh.Channel
	conn *connection

	mu        sync.Mutex
	traits    terminal.Traits
	localeFor int // the precedence of the variable that gave the locale
	closeOnce sync.Once
}

// openSession takes one session on each connection, so that the limits on calls count sessions too.
func (w *Way) openSession(_ *ssh.Server, server *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	defer w.door.Recover(w.Name())
	conn := ctx.Value(connectionKey{}).(*connection)
	if conn.hasSession.Swap(true) {
		_ = offer.Reject(gossh.ResourceShortage, "one session to a connection: call again without sharing it")
		return
	}
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	s := &session{Channel: channel, conn: conn, traits: terminal.Traits{Echo: terminal.EchoThere, Batch: true}}
	started := false
	for request := range requests {
		var command struct{ Line string }
		starts := !started && (request.Type == "shell" || (request.Type == "exec" && gossh.Unmarshal(request.Payload, &command) == nil))
		_ = request.Reply(starts || s.describe(request), nil)
		if starts {
			started = true
			_ = conn.Conn.SetDeadline(time.Time{})
			caller := server.Permissions.ExtraData[callerKey{}].(call.Caller)
			caller.Gone = ctx.Done()
			go w.run(s, caller, command.Line)
		}
	}
}

// localeVariables are in rising order of precedence.
var localeVariables = map[string]int{"LANG": 1, "LC_CTYPE": 2, "LC_ALL": 3}

// describe takes a request that tells of the terminal (RFC 4254, section 6), and refuses any other.
func (s *session) describe(request *gossh.Request) bool {
	const longestName, largestSize = 64, 1000
	s.mu.Lock()
	defer s.mu.Unlock()
	var size struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	var named struct {
		Name string
		Rest []byte `ssh:"rest"`
	}
	var variable struct{ Name, Value string }
	switch {
	case request.Type == "pty-req" && gossh.Unmarshal(request.Payload, &named) == nil && gossh.Unmarshal(named.Rest, &size) == nil:
		s.traits.Type, s.traits.Echo, s.traits.Batch = named.Name[:min(len(named.Name), longestName)], terminal.EchoHere, false
	case request.Type == "window-change" && gossh.Unmarshal(request.Payload, &size) == nil:
	case request.Type == "env" && gossh.Unmarshal(request.Payload, &variable) == nil:
		if rank := localeVariables[variable.Name]; rank > s.localeFor && variable.Value != "" && len(variable.Value) <= longestName {
			s.traits.Locale, s.localeFor = variable.Value, rank
		}
		return true
	default:
		return false
	}
	s.traits.Columns, s.traits.Rows = int(min(size.Columns, largestSize)), int(min(size.Rows, largestSize))
	return true
}

// Read tells a dropped line from the end of a file, which the channel does not: only the second ends a last line.
func (s *session) Read(data []byte) (int, error) {
	count, err := s.Channel.Read(data)
	if err != nil && s.conn.dead.Load() {
		err = io.ErrUnexpectedEOF
	}
	return count, err
}

func (s *session) Traits() terminal.Traits {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.traits
}

// fail ends the session with an exit status, and says why on standard error.
func (s *session) fail(status uint32, reason string) { s.end(status, reason+"\r\n") }

// Close ends the session well.
func (s *session) Close() error {
	s.end(0, "")
	return nil
}

// end gives a client a moment to read its last words, and then has its connection closed.
func (s *session) end(status uint32, words string) {
	s.closeOnce.Do(func() {
		_ = s.conn.Conn.SetDeadline(time.Now().Add(closingTime))
		_, _ = io.WriteString(s.Stderr(), words)
		_, _ = s.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
		_ = s.Channel.Close()
	})
}
