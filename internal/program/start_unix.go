//go:build unix

package program

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// Supported says whether this system can host.
const Supported = true

type running struct {
	*line
	terminal *os.File // the pty's master
	keeper   *exec.Cmd
	orders   io.WriteCloser
	hangUp   func()

	ended   chan struct{} // closed once exit is set
	exit    Exit
	drained chan []byte // gets the last of what a program with another line wrote to its terminal
}

// Start runs a program. An error is the system's reason why it could not be.
func Start(spec Spec) (_ Program, err error) {
	terminal, theirs, err := openPty(spec.Columns, spec.Rows)
	if err != nil {
		return nil, fmt.Errorf("open a pty: %w", err)
	}
	defer theirs.Close()
	r := &running{terminal: terminal, ended: make(chan struct{}), drained: make(chan []byte, 1)}
	defer func() {
		if err != nil {
			r.close()
		}
	}()
	if r.line, err = openLine(spec.Line, terminal); err != nil {
		return nil, err
	}
	defer r.theirs.Close()
	command, err := spec.Command(r.port)
	if err != nil {
		return nil, err
	}
	// The keeper's descriptors are fixed, and a nil one is closed.
	if err := r.startKeeper(order{command, spec.Line}, append([]*os.File{theirs, r.theirs}, spec.Locks...)); err != nil {
		return nil, err
	}
	r.hangUp = sync.OnceFunc(func() {
		r.drop()
		_ = r.orders.Close()
	})
	if spec.Line != Pty {
		go r.drain()
	}
	return r, nil
}

// openPty gives a master whose reads and writes can have deadlines.
func openPty(columns, rows int) (master, slave *os.File, err error) {
	blocking, slave, err := pty.Open()
	if err != nil {
		return nil, nil, err
	}
	defer blocking.Close()
	descriptor, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, nil, errors.Join(err, slave.Close())
	}
	_ = unix.SetNonblock(descriptor, true)
	_ = pty.Setsize(slave, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)})
	return os.NewFile(uintptr(descriptor), "pty"), slave, nil
}

func (r *running) startKeeper(o order, files []*os.File) error {
	self, err := executable()
	if err != nil {
		return err
	}
	// Its own session keeps it from the signals of this process's terminal.
	r.keeper = &exec.Cmd{Path: self, Args: []string{keeperName}, Env: []string{"GOMAXPROCS=1"}, Dir: "/", ExtraFiles: files, SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	if r.orders, err = r.keeper.StdinPipe(); err != nil {
		return err
	}
	output, err := r.keeper.StdoutPipe()
	if err == nil {
		err = r.keeper.Start()
	}
	if err != nil {
		return fmt.Errorf("start the keeper: %w", err)
	}
	reports := json.NewDecoder(output)
	var began start
	if err = errors.Join(json.NewEncoder(r.orders).Encode(o), reports.Decode(&began)); err == nil && began.Errno != 0 {
		err = &os.PathError{Op: "run", Path: o.Args[0], Err: began.Errno}
	}
	if err != nil {
		_ = r.orders.Close()
		_ = r.keeper.Wait()
		return err
	}
	go r.await(reports, began.Group)
	return nil
}

func (r *running) await(reports *json.Decoder, group int) {
	if reports.Decode(&r.exit) != nil {
		_ = unix.Kill(-group, unix.SIGKILL)
		r.exit.Failure = "its keeper was killed"
	}
	_ = r.keeper.Wait()
	// Some stray process could hold the line open, so reading is given an end.
	r.finish()
	_ = r.terminal.SetReadDeadline(time.Now().Add(lastWordsTime))
	close(r.ended)
}

// drain reads the terminal to its end, so that the program never waits to write there.
func (r *running) drain() {
	const kept = 4096
	var last []byte
	for buffer := make([]byte, kept); ; {
		count, err := r.terminal.Read(buffer)
		last = append(last, buffer[:count]...)
		if last = last[max(len(last)-kept, 0):]; err != nil {
			r.drained <- last
			return
		}
	}
}

func (r *running) HangUp() { r.hangUp() }

func (r *running) Wait() Exit {
	if r.kind == Pty {
		go r.drain()
	}
	// A program that has let go of its line is most likely about to exit, and how it does is worth knowing.
	select {
	case <-r.ended:
	case <-time.After(noticeTime):
	}
	r.HangUp()
	<-r.ended
	r.exit.Said = <-r.drained
	r.close()
	return r.exit
}

func (r *running) close() {
	if r.line != nil {
		r.drop()
	}
	_ = r.terminal.Close()
}
