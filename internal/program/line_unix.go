//go:build unix

package program

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// callTime is how long a program has to call its port.
	callTime = 30 * time.Second
	// lastWordsTime is how long a read may wait once the program has ended.
	lastWordsTime = 500 * time.Millisecond
	// keysTime is how long keys wait for a program that is not reading.
	keysTime = time.Second
)

type conn interface {
	io.ReadWriteCloser
	SetReadDeadline(time.Time) error
	SetWriteDeadline(time.Time) error
}

// line is this end of what joins a program to its caller.
type line struct {
	kind   Line
	theirs *os.File // a socket's other end

	listener *net.TCPListener
	port     int

	// ready is closed once conn is set, or never will be.
	ready    chan struct{}
	conn     conn
	telnet   telnetFilter
	finished atomic.Bool

	writing sync.Mutex
	stuck   bool // the last write was not all taken
}

func openLine(kind Line, terminal *os.File) (l *line, err error) {
	l = &line{kind: kind, ready: make(chan struct{})}
	switch kind {
	case Port:
		if l.listener, err = net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}); err != nil {
			return nil, err
		}
		l.port = l.listener.Addr().(*net.TCPAddr).Port
		_ = l.listener.SetDeadline(time.Now().Add(callTime))
		go l.answer()
		return l, nil
	case Socket:
		if l.conn, l.theirs, err = socketPair(); err != nil {
			return nil, err
		}
	default:
		l.conn = terminal
	}
	close(l.ready)
	return l, nil
}

func socketPair() (ours, theirs *os.File, err error) {
	// Not every system can make them closed-on-exec in one step, and another door may be starting.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	syscall.CloseOnExec(pair[0])
	syscall.CloseOnExec(pair[1])
	_ = syscall.SetNonblock(pair[0], true)
	return os.NewFile(uintptr(pair[0]), "socket"), os.NewFile(uintptr(pair[1]), "socket"), nil
}

// answer takes one call, and listens no more.
func (l *line) answer() {
	defer close(l.ready)
	defer l.listener.Close()
	if conn, err := l.listener.Accept(); err == nil {
		l.conn = conn
	}
}

func (l *line) Read(buffer []byte) (int, error) {
	if <-l.ready; l.conn == nil {
		return 0, ErrNoCall
	}
	if l.finished.Load() {
		_ = l.conn.SetReadDeadline(time.Now().Add(lastWordsTime))
	}
	count, err := l.conn.Read(buffer)
	if l.kind == Socket {
		count = len(l.telnet.strip(buffer[:count]))
	}
	if err != nil {
		err = io.EOF // a pty's end is EIO
	}
	return count, err
}

func (l *line) Write(keys []byte) (int, error) {
	select {
	case <-l.ready:
	default:
		return len(keys), nil
	}
	if l.conn == nil {
		return 0, ErrNoCall
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	patience := keysTime
	if l.stuck {
		patience = time.Millisecond
	}
	_ = l.conn.SetWriteDeadline(time.Now().Add(patience))
	count, err := l.conn.Write(keys)
	if l.stuck = errors.Is(err, os.ErrDeadlineExceeded); l.stuck {
		return len(keys), nil
	}
	return count, err
}

// stopListening waits until a port has been called, or never will be, and reports whether there is a line.
func (l *line) stopListening() bool {
	if l.listener != nil {
		_ = l.listener.Close()
	}
	<-l.ready
	return l.conn != nil
}

// finish lets what is left be read, and no read wait for long.
func (l *line) finish() {
	if l.finished.Store(true); l.stopListening() {
		_ = l.conn.SetReadDeadline(time.Now().Add(lastWordsTime))
	}
}

// drop closes a socket. A pty stays open, so that a program can write as it saves.
func (l *line) drop() {
	if l.stopListening() && l.kind != Pty {
		_ = l.conn.Close()
	}
}
