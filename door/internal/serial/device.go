package serial

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	bugst "go.bug.st/serial"

	"porthole/config"
)

// device is an open serial port, at 8N1.
type device interface {
	io.ReadWriteCloser
	// SetDTR and carrier fail where there are no such wires, as on a pty.
	SetDTR(raised bool) error
	carrier() (bool, error)
	// Drain waits until all that was written has left.
	Drain() error
	// interrupt ends a write that flow control is holding up.
	interrupt()
	// discard forgets unsent output and any XOFF, and allows writing again.
	discard()
}

// port is the library's port, which turns flow control off and has no way to turn it on.
// Each system's file adds that.
type port struct{ bugst.Port }

func openPort(settings config.Line) (port, error) {
	opened, err := bugst.Open(settings.Device, &bugst.Mode{BaudRate: int(settings.Speed)})
	return port{opened}, err
}

func (p port) carrier() (bool, error) {
	bits, err := p.GetModemStatusBits()
	return err == nil && bits.DCD, err
}

// withCure adds what the sysop can do about a device that does not open.
func withCure(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; plug it in, or check its name", err)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("%w; add this user to the device's group, often dialout", err)
	}
	return fmt.Errorf("%w; check that it is a serial port that has this speed, and that no other program has it", err)
}
