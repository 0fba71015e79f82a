package bbs

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// From winsock2.h.
const (
	winsockVersion   = 0x0202
	fromProtocolInfo = -1
	pollWriteNorm    = 0x0010
	pollReadNorm     = 0x0100
)

var wsaPoll = windows.NewLazySystemDLL("ws2_32.dll").NewProc("WSAPoll")

// adopt gives this process a descriptor of its own for a socket, which is how Winsock shares one.
func adopt(handle int) (socket, error) {
	var info windows.WSAProtocolInfo
	err := windows.WSAStartup(winsockVersion, new(windows.WSAData))
	if err == nil {
		err = windows.WSADuplicateSocket(windows.Handle(handle), windows.GetCurrentProcessId(), &info)
	}
	if err != nil {
		return 0, err
	}
	own, err := windows.WSASocket(fromProtocolInfo, fromProtocolInfo, fromProtocolInfo, &info, 0, windows.WSA_FLAG_OVERLAPPED)
	return socket(own), err
}

// await comes before each read and write: a non-blocking socket needs it, and on one
// that is not overlapped, a read that waited would hold up every write.
func (s socket) await(event int16) error {
	const forEver = ^uintptr(0)
	request := struct {
		socket           socket
		events, happened int16
	}{socket: s, events: event}
	if ready, _, err := wsaPoll.Call(uintptr(unsafe.Pointer(&request)), 1, forEver); int32(ready) < 0 {
		return err
	}
	return nil
}

func (s socket) receive(data []byte) (int, error) {
	var count, flags uint32
	err := s.await(pollReadNorm)
	if err == nil {
		err = windows.WSARecv(windows.Handle(s), bufferOf(data), 1, &count, &flags, nil, nil)
	}
	return int(count), err
}

func (s socket) send(data []byte) (int, error) {
	var count uint32
	err := s.await(pollWriteNorm)
	if err == nil {
		err = windows.WSASend(windows.Handle(s), bufferOf(data), 1, &count, 0, nil, nil)
	}
	return int(count), err
}

func bufferOf(data []byte) *windows.WSABuf {
	return &windows.WSABuf{Len: uint32(len(data)), Buf: unsafe.SliceData(data)}
}

func mustRetry(err error) bool { return errors.Is(err, windows.WSAEWOULDBLOCK) }

// DivertStderr sends to a file whatever would go to standard error, a crash's report
// included. Most boards would show it to the caller.
func DivertStderr(to *os.File) error {
	os.Stderr = to
	return windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(to.Fd()))
}
