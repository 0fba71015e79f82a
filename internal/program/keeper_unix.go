//go:build unix

package program

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

// keeperName leaves out "porthole", so that a pkill of the server spares those who clear up after it.
const keeperName = "door-keeper"

// The keeper's descriptors. The locks follow.
const terminalDescriptor, socketDescriptor = 3, 4

// order is what a keeper is sent. It replies with a start, and in the end an [Exit].
type order struct {
	Command
	Line Line
}

type start struct {
	Group int
	Errno syscall.Errno
}

// init makes any binary that can host its own keeper, whatever its main does.
func init() {
	if len(os.Args) == 1 && os.Args[0] == keeperName {
		keep()
		os.Exit(0)
	}
}

type keeper struct {
	group   int
	changes chan os.Signal
	// status is the first process's, once it has ended.
	status *syscall.WaitStatus
}

func keep() {
	// To catch a signal, and not ignore it, also gives the program its default.
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGPIPE)
	k := keeper{changes: make(chan os.Signal, 1)}
	signal.Notify(k.changes, syscall.SIGCHLD)
	var o order
	if json.NewDecoder(os.Stdin).Decode(&o) != nil {
		return
	}
	reports := json.NewEncoder(os.Stdout)
	if err := k.start(o); err != nil {
		errno := syscall.EINVAL
		errors.As(err, &errno)
		_ = reports.Encode(start{Errno: errno})
		return
	}
	_ = reports.Encode(start{Group: k.group})
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop <- syscall.SIGHUP
	}()
	_ = reports.Encode(k.watch(stop, o.Line))
}

func (k *keeper) start(o order) (err error) {
	// A board's own socket is among what this process may have inherited.
	open, _ := os.ReadDir("/dev/fd")
	highest := 64 // FreeBSD lists only three
	for _, entry := range open {
		number, _ := strconv.Atoi(entry.Name())
		highest = max(highest, number)
	}
	for descriptor := terminalDescriptor; descriptor <= highest; descriptor++ {
		syscall.CloseOnExec(descriptor)
	}
	files := []uintptr{terminalDescriptor, terminalDescriptor, terminalDescriptor}
	if o.Line == Socket {
		files = append(files, socketDescriptor)
		defer syscall.Close(socketDescriptor)
	}
	defer syscall.Close(terminalDescriptor)
	attributes := &syscall.SysProcAttr{Setsid: true, Setctty: true}
	adoptOrphans(attributes)
	k.group, err = syscall.ForkExec(o.Args[0], o.Args, &syscall.ProcAttr{Dir: o.Folder, Env: o.Env, Files: files, Sys: attributes})
	return err
}

// watch waits for the program to end or be hung up on, and then ends all that is left of it.
func (k *keeper) watch(stop <-chan os.Signal, line Line) (exit Exit) {
	for hungUp := false; k.status == nil && !hungUp; {
		select {
		case <-k.changes:
			k.reap()
		case <-stop:
			hungUp = true
		}
	}
	if k.status != nil {
		exit.Failure = failure(*k.status)
	} else if line != Pty {
		k.endsWithin(noticeTime, 0)
	}
	if exit.Forced = !k.endsWithin(saveTime, syscall.SIGHUP); exit.Forced && !k.endsWithin(exitTime, syscall.SIGTERM) {
		// Killing a parent brings its children to light.
		for tries := 0; tries < 100 && !k.endsWithin(pollTime, syscall.SIGKILL); tries++ {
			continue
		}
	}
	return exit
}

// failure passes over Ctrl-C, which is the player's own way out.
func failure(status syscall.WaitStatus) string {
	const interrupted = 128 + int(syscall.SIGINT) // as a shell or bubblewrap passes it on
	switch {
	case status.Signaled() && status.Signal() != syscall.SIGINT:
		return "signal: " + status.Signal().String()
	case status.ExitStatus() > 0 && status.ExitStatus() != interrupted:
		return fmt.Sprint("exit status ", status.ExitStatus())
	}
	return ""
}

// reap reports whether any child is left.
func (k *keeper) reap() bool {
	for {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, nil); {
		case errors.Is(err, syscall.EINTR):
		case pid == k.group:
			k.status = &status
		case pid <= 0:
			return err == nil
		}
	}
}

const pollTime = 50 * time.Millisecond

// endsWithin signals the program's group and any that has left it, and waits for them all.
func (k *keeper) endsWithin(limit time.Duration, signal syscall.Signal) bool {
	groups := map[int]bool{k.group: true}
	for _, child := range children() {
		if group, err := syscall.Getpgid(child); err == nil {
			groups[group] = true
		}
	}
	for group := range groups {
		_ = syscall.Kill(-group, signal)
		_ = syscall.Kill(-group, syscall.SIGCONT)
	}
	for deadline := time.Now().Add(limit); k.reap() || syscall.Kill(-k.group, 0) == nil; {
		if time.Now().After(deadline) {
			return false
		}
		select {
		case <-k.changes:
		case <-time.After(pollTime):
		}
	}
	return true
}
