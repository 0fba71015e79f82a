//go:build unix

package calltest

import (
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// Cable makes a pty pair. It gives the far end, and the name of the device for Porthole to open.
func Cable(t testing.TB) (far *os.File, device string) {
	t.Helper()
	blocking, near, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer blocking.Close()
	// Only a descriptor that does not block can be closed during a read, as unplugging needs.
	descriptor, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	_, rawErr := term.MakeRaw(int(near.Fd()))
	if err := errors.Join(err, rawErr, unix.SetNonblock(descriptor, true)); err != nil {
		t.Fatal(err)
	}
	far = os.NewFile(uintptr(descriptor), blocking.Name())
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return far, near.Name()
}

// Modem is a scripted Hayes modem on a pty. It takes any +++ for its escape, as the most careless do.
type Modem struct {
	Device string

	t    testing.TB
	port *os.File

	mu       sync.Mutex
	typed    string // the command line, or when online, the plus signs that end the data
	commands []string
	caller   net.Conn
	online   bool // passing data, rather than taking commands
}

// NewModem switches a modem on until the test ends.
func NewModem(t testing.TB) *Modem {
	m := &Modem{t: t}
	m.port, m.Device = Cable(t)
	go func() { _, _ = io.Copy(modemInput{m}, m.port) }()
	return m
}

type modemInput struct{ *Modem }

func (m modemInput) Write(data []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var passed []byte
	caller := m.caller
	for _, code := range data {
		switch m.typed += string(rune(code)); {
		case m.online && m.typed == "+++":
			m.online, m.typed, m.commands = false, "", append(m.commands, "+++")
			m.Say("OK")
		case m.online:
			if passed = append(passed, code); code != '+' {
				m.typed = ""
			}
		case code == '\r':
			if at := strings.Index(m.typed, "AT"); at >= 0 {
				m.obey(strings.TrimSpace(m.typed[at:]))
			}
			m.typed = ""
		}
	}
	if len(passed) > 0 {
		_, _ = caller.Write(passed)
	}
	return len(data), nil
}

func (m *Modem) obey(command string) {
	switch m.commands = append(m.commands, command); {
	case command == "ATA" && m.caller != nil:
		m.online = true
		m.Say("CONNECT 14400/ARQ")
	case command == "ATA":
		m.Say("NO CARRIER")
	case command == "ATH0":
		m.dropCaller()
		m.Say("OK")
	case strings.Contains(command, "&"):
		m.Say("ERROR") // as WiFi modems do
	default:
		_, _ = m.port.WriteString(command + "\r")
		m.Say("OK")
	}
}

// Say sends a result.
func (m *Modem) Say(result string) { m.SayBare("\r\n" + result) }

// SayBare sends one with no line end before it, as a Zimodem may.
func (m *Modem) SayBare(result string) { _, _ = m.port.WriteString(result + "\r\n") }

// Commands is every command so far, with +++ for each escape.
func (m *Modem) Commands() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.commands)
}

// AwaitReady waits until the modem is on the hook, and the default init commands are the last that it has had.
func (m *Modem) AwaitReady() {
	m.t.Helper()
	Eventually(m.t, "the modem is ready", func() bool {
		m.mu.Lock()
		defer m.mu.Unlock()
		return m.caller == nil && strings.HasSuffix(strings.Join(m.commands, " "), "S0=0")
	})
}

// Call rings once the modem is ready, and gives the caller's end. Without a ring, the modem answers by itself.
func (m *Modem) Call(rings bool) *Client {
	m.t.Helper()
	m.AwaitReady()
	m.mu.Lock()
	defer m.mu.Unlock()
	near, far := net.Pipe()
	m.caller = near
	go func() { _, _ = io.Copy(m.port, near) }()
	if rings {
		m.Say("RING\r\n\r\nNMBR = 5550100")
	} else {
		m.obey("ATA")
	}
	return NewClient(m.t, far)
}

// Carrier is what DCD would say.
func (m *Modem) Carrier() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.caller != nil
}

// Drop ends the call, and says nothing.
func (m *Modem) Drop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.dropCaller()
}

func (m *Modem) dropCaller() {
	if m.caller != nil {
		_ = m.caller.Close()
	}
	m.caller, m.online, m.typed = nil, false, ""
}
