// Package program runs someone else's program for a caller, and sees that it ends.
//
// Between the two stands a keeper: this same binary, started again. It holds one end of a pipe, and ends the
// program when the other closes. So hanging up and being killed are the same thing to it.
package program

import (
	"errors"
	"io"
	"os"
	"time"
)

// Line is how a program reaches its caller.
type Line int

// The kinds of line. With any, the program has a pty; with the last two, what it writes there is only kept for the log.
const (
	Pty    Line = iota
	Socket      // inherited as [Descriptor]
	Port        // on loopback, which the program calls
)

// Descriptor is the number of a program's inherited socket.
const Descriptor = 3

// The steps of a hang-up. A program on a socket or port first has noticeTime to see it close.
const (
	noticeTime = time.Second
	saveTime   = 5 * time.Second // after SIGHUP
	exitTime   = 2 * time.Second // after SIGTERM, and before SIGKILL
)

// ErrUnsupported is what Start gives on a system that cannot host.
var ErrUnsupported = errors.New("hosted doors need Linux, macOS or a BSD")

// ErrNoCall is what reading gives if a program with a port has not called it.
var ErrNoCall = errors.New("the program did not call its port")

// Command is what the keeper runs.
type Command struct {
	// Args begins with the program's path.
	Args, Env []string
	Folder    string
}

// Spec is how to start a program.
type Spec struct {
	// Command is given the port's number, if there is one.
	Command       func(port int) (Command, error)
	Line          Line
	Columns, Rows int
	// Locks are kept open until all of the program has ended, even if this process dies. The program does not get them.
	Locks []*os.File
}

// Program is one that has started. Reading gives its output, up to the end of it or of the line.
type Program interface {
	// Write drops what a program that is not reading has no room for.
	io.ReadWriter
	// HangUp asks the program to save and end, and later makes it. It does not wait.
	HangUp()
	// Wait returns when every process of the program has ended. It is called once, when reading is over.
	Wait() Exit
}

// Exit is how a program ended.
type Exit struct {
	// Failure is empty unless it failed or crashed, before any hang-up.
	Failure string
	// Forced says that SIGHUP was not enough.
	Forced bool
	// Said is the last that a program on a socket or port wrote to its own terminal.
	Said []byte `json:"-"`
}
