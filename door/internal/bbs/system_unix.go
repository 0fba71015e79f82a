//go:build unix

package bbs

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// adopt fails unless a descriptor is a socket.
func adopt(handle int) (socket, error) {
	_, err := unix.GetsockoptInt(handle, unix.SOL_SOCKET, unix.SO_TYPE)
	return socket(handle), err
}

func (s socket) await(event int16) error {
	_, err := unix.Poll([]unix.PollFd{{Fd: int32(s), Events: event}}, -1)
	return err
}

func (s socket) receive(data []byte) (int, error) {
	if err := s.await(unix.POLLIN); err != nil {
		return 0, err
	}
	return unix.Read(int(s), data)
}

func (s socket) send(data []byte) (int, error) {
	if err := s.await(unix.POLLOUT); err != nil {
		return 0, err
	}
	return unix.Write(int(s), data)
}

func mustRetry(err error) bool { return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) }

// DivertStderr sends to a file whatever would go to standard error, a crash's report
// included. Most boards would show it to the caller.
func DivertStderr(to *os.File) error { return unix.Dup2(int(to.Fd()), unix.Stderr) }
