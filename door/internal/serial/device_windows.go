package serial

import (
	"errors"
	"fmt"
	"reflect"

	"golang.org/x/sys/windows"

	"porthole/config"
)

type windowsDevice struct {
	port
	handle windows.Handle
}

func openDevice(settings config.Line) (device, error) {
	opened, err := openPort(settings)
	if err != nil {
		return nil, err
	}
	// Windows lets a port be opened only once, so flow control needs the library's own handle.
	handle := reflect.ValueOf(opened.Port).Elem().FieldByName("handle")
	if !handle.CanUint() {
		return nil, errors.Join(errors.New("the serial library hides its handle"), opened.Close())
	}
	d := windowsDevice{opened, windows.Handle(handle.Uint())}
	if err := d.setFlow(settings.Flow); err != nil {
		_ = d.Close()
		return nil, fmt.Errorf("set flow control: %w", err)
	}
	return d, nil
}

func (d windowsDevice) setFlow(flow config.Flow) error {
	// Bits of DCB.Flags.
	const outxCtsFlow, outX, inX = 1 << 2, 1 << 8, 1 << 9
	var state windows.DCB
	if err := windows.GetCommState(d.handle, &state); err != nil {
		return err
	}
	switch flow {
	case config.HardwareFlow:
		state.Flags = state.Flags&^windows.RTS_CONTROL_TOGGLE | windows.RTS_CONTROL_HANDSHAKE | outxCtsFlow
	case config.SoftwareFlow:
		state.Flags |= outX | inX
	}
	return windows.SetCommState(d.handle, &state)
}

func (d windowsDevice) interrupt() { _ = d.ResetOutputBuffer() }

func (d windowsDevice) discard() {
	_ = d.ResetOutputBuffer()
	_ = windows.EscapeCommFunction(d.handle, windows.SETXON)
}
