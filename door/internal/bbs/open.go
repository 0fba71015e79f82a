package bbs

import (
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"porthole/config"
)

// connectTime is well within the 20 seconds that WWIV waits.
const connectTime = 5 * time.Second

// Stdio takes over a pair of files. A pty is made raw until the line is closed: boards
// leave it cooked, where keys wait for Enter, show twice, and Ctrl-C kills.
func Stdio(in, out *os.File, speaksTelnet bool) *Line {
	pair := files{Reader: in, Writer: out, restore: func() error { return nil }}
	input := int(in.Fd())
	cooked, err := term.MakeRaw(input)
	if err != nil {
		return newLine(pipe, pair, speaksTelnet)
	}
	pair.restore = func() error { return term.Restore(input, cooked) }
	line := newLine("pty", pair, speaksTelnet)
	line.size = func() (columns, rows int) {
		columns, rows, _ = term.GetSize(input)
		return columns, rows
	}
	return line
}

type files struct {
	io.Reader
	io.Writer
	restore func() error
}

func (f files) Close() error { return f.restore() }

// Inherited takes a socket that the board has left open, blocking or not. It may be the caller's own, so it speaks telnet.
func Inherited(handle int64) (*Line, error) {
	if handle >= 0 && handle <= math.MaxInt32 {
		if s, err := adopt(int(handle)); err == nil {
			return newLine("socket", s, true), nil
		}
	}
	return nil, fmt.Errorf("%d is not a socket that the board has passed on", handle)
}

// socket is used through system calls. Package net would make it non-blocking, for the
// board too, and a door that is killed could not put that back.
type socket uintptr

func (s socket) Read(data []byte) (int, error) {
	for {
		count, err := s.receive(data)
		switch {
		case mustRetry(err):
		case err != nil:
			return 0, err
		case count == 0:
			return 0, io.EOF
		default:
			return count, nil
		}
	}
}

func (s socket) Write(data []byte) (sent int, err error) {
	for sent < len(data) {
		count, err := s.send(data[sent:])
		if err == nil {
			sent += count
		} else if !mustRetry(err) {
			return sent, err
		}
	}
	return sent, nil
}

// Close leaves this process's copy to be closed on exit, as a read may still be waiting on it.
func (socket) Close() error { return nil }

// Network takes a link that a board has opened to this server, and closes it with the line.
func Network(conn io.ReadWriteCloser) *Line { return newLine("network", conn, false) }

// Connect calls the board back: at a port on this machine, a host and port, or the path of a Unix socket.
func Connect(target string, speaksTelnet bool) (*Line, error) {
	network, address := "unix", target
	if port := config.Address(""); !strings.ContainsAny(target, `/\`) && port.UnmarshalText([]byte(target)) == nil && port != "" {
		network, address = "tcp", port.Resolve(false)
	}
	conn, err := net.DialTimeout(network, address, connectTime)
	if err != nil {
		return nil, fmt.Errorf("connect back to the board: %w; give --connect the port or path where the board waits", err)
	}
	return newLine(network, conn, speaksTelnet), nil
}
