//go:build unix

package serial

import (
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"porthole/config"
)

// unixDevice reads and writes through a descriptor of its own. The library's cannot be
// interrupted while writing, and its select(2) fails on a server with over 1,024 files open.
type unixDevice struct {
	port
	file *os.File
	flow config.Flow
}

func openDevice(settings config.Line) (device, error) {
	// This one is opened first, because the library then shuts out all others.
	file, err := os.OpenFile(settings.Device, os.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	d := &unixDevice{file: file, flow: settings.Flow}
	if d.port, err = openPort(settings); err != nil {
		_ = file.Close()
		return nil, err
	}
	if err := d.setFlow(d.flow); err != nil {
		_ = d.Close()
		return nil, fmt.Errorf("set flow control: %w", err)
	}
	return d, nil
}

func (d *unixDevice) setFlow(flow config.Flow) error {
	conn, err := d.file.SyscallConn()
	if err != nil {
		return err
	}
	controlErr := conn.Control(func(descriptor uintptr) {
		var modes *unix.Termios
		if modes, err = unix.IoctlGetTermios(int(descriptor), getModes); err != nil {
			return
		}
		modes.Cflag &^= unix.CRTSCTS
		modes.Iflag &^= unix.IXON | unix.IXOFF
		switch flow {
		case config.HardwareFlow:
			modes.Cflag |= unix.CRTSCTS
		case config.SoftwareFlow:
			modes.Iflag |= unix.IXON | unix.IXOFF
			modes.Cc[unix.VSTART], modes.Cc[unix.VSTOP] = 0x11, 0x13
		}
		modes.Cflag |= unix.HUPCL // so that a server that dies drops DTR, and with it the call
		err = unix.IoctlSetTermios(int(descriptor), setModes, modes)
	})
	return errors.Join(controlErr, err)
}

func (d *unixDevice) Read(data []byte) (int, error)  { return d.file.Read(data) }
func (d *unixDevice) Write(data []byte) (int, error) { return d.file.Write(data) }
func (d *unixDevice) Close() error                   { return errors.Join(d.port.Close(), d.file.Close()) }
func (d *unixDevice) interrupt()                     { _ = d.file.SetWriteDeadline(time.Now()) }

func (d *unixDevice) discard() {
	_ = d.ResetOutputBuffer()
	if d.flow == config.SoftwareFlow {
		_, _ = d.setFlow(config.NoFlow), d.setFlow(d.flow)
	}
	_ = d.file.SetWriteDeadline(time.Time{})
}
