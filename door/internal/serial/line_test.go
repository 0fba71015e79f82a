//go:build unix

package serial

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/games/taipan"
	"porthole/internal/calltest"
)

// answer runs a line with short waits, until the test ends.
func answer(t *testing.T, settings config.Line, adjust ...func(*line)) *doortest.Door {
	d := doortest.Open(t, nil, taipan.Classic())
	l := newLine(d.Server, settings)
	l.guard, l.retry, l.poll = 200*time.Millisecond, 20*time.Millisecond, 10*time.Millisecond
	for _, change := range adjust {
		change(l)
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		l.run(ctx)
	}()
	t.Cleanup(func() {
		stop()
		d.Close()
		<-done
	})
	return d
}

func answerModem(t *testing.T) *calltest.Modem {
	m := calltest.NewModem(t)
	answer(t, config.Line{Device: m.Device, Connection: config.Modem})
	return m
}

// expectStranger checks that a call begins at the login prompt, with nothing of the last caller's.
func expectStranger(t *testing.T, c *calltest.Client) {
	t.Helper()
	if shown := c.Expect("Handle:"); strings.Contains(shown, "ada") || strings.Contains(shown, calltest.Lobby) {
		t.Errorf("the next caller saw:\n%s", shown)
	}
}

func TestAModemIsInitialisedAnsweredAndHungUp(t *testing.T) {
	t.Parallel()
	m := answerModem(t)
	c := m.Call(true).LogIn("guest")
	c.Type("quit")
	if last := c.ExpectEnd(); !strings.Contains(last, "Goodbye") {
		t.Errorf("the goodbye was lost: %q", last)
	}
	m.AwaitReady()
	want := []string{"ATZ", "ATE0V1Q0&C1&D2S0=0", "ATA", "+++", "ATH0", "ATZ", "ATE0V1Q0&C1&D2S0=0"}
	if got := m.Commands(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheNextCallerNeverLandsInTheLastOnesAccount(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*calltest.Modem, *calltest.Client){
		"the carrier is lost":        func(m *calltest.Modem, _ *calltest.Client) { m.Drop(); m.Say("NO CARRIER") },
		"the modem was reset":        func(m *calltest.Modem, _ *calltest.Client) { m.Drop(); m.Say("RING") },
		"it reset and then answered": func(m *calltest.Modem, _ *calltest.Client) { m.Drop(); m.Say("CONNECT 300") },
		"the caller imitates the modem": func(_ *calltest.Modem, c *calltest.Client) {
			c.Send("\r\nNO CARRIER\r\n\r\nOK\r\n\r\nOK\r\n\r\nRING\r\n\r\nCONNECT\r\nada\r" + calltest.Password + "\r")
			if last := c.ExpectEnd(); strings.Contains(last, "AT") || strings.Contains(last, "Handle") {
				t.Errorf("the imitation was believed: %q", last)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := answerModem(t)
			end(m, m.Call(true).Register("ada"))
			c := m.Call(false)
			expectStranger(t, c)
			c.Type("guest")
			c.Expect(calltest.Lobby)
		})
	}
}

func TestATerminalOnAModemOrACableIsAskedWhatItIs(t *testing.T) {
	t.Parallel()
	far, device := calltest.Cable(t)
	answer(t, config.Line{Device: device, Connection: config.Cable})
	desk := calltest.NewClient(t, far)
	desk.Answer(invitation, "")
	for _, c := range []*calltest.Client{answerModem(t).Call(true), desk} {
		c.Expect("Handle:")
		c.Send(strings.Repeat("\x11\x91", 8) + "\x01\x03") // the tail of two modems' handshake
		c.Type("guest")
		if c.Expect("\xcd\xcd"); !strings.Contains(c.Raw(), "\x1b[0;") {
			t.Errorf("want CP437 in colour, got %q", c.Raw())
		}
	}
}

func TestAZimodemsBareNoCarrierPlaysNothingAndFreesTheLine(t *testing.T) {
	t.Parallel()
	m := answerModem(t)
	look := func(c *calltest.Client) string {
		c.Type("taipan")
		c.Answer("Sail or trade?", "look")
		return c.Expect("Sail or trade?")
	}
	c := m.Call(true).Register("ada")
	before := look(c)
	c.Send("rice 2 ")
	c.Expect("rice 2 ")
	m.Drop()
	m.SayBare("NO CARRIER 1")
	if after := look(m.Call(true).LogIn("ada")); after != before {
		t.Errorf("the game has changed from\n%s\nto\n%s", before, after)
	}
}

func TestARingThatComesToNothingLeavesTheLineReady(t *testing.T) {
	t.Parallel()
	m := answerModem(t)
	m.AwaitReady()
	m.Say("RING")
	calltest.Eventually(t, "it is answered", func() bool { return slices.Contains(m.Commands(), "ATA") })
	expectStranger(t, m.Call(true))
}

func TestThreePlusSignsAreNeverEchoedTogether(t *testing.T) {
	t.Parallel()
	m := answerModem(t)
	c := m.Call(true)
	c.Expect("Handle:")
	for range 7 {
		c.Send("+")
		c.Expect("+")
	}
	c.Type("ATH0")
	if c.Expect("Handle:"); slices.Contains(m.Commands(), "+++") {
		t.Errorf("the modem left its call: %q", m.Commands())
	}
}

// wiredDevice adds the wires that a pty lacks.
type wiredDevice struct {
	device
	modem    *calltest.Modem
	inverted bool
}

func (d wiredDevice) carrier() (bool, error) { return d.modem.Carrier() != d.inverted, nil }

func (d wiredDevice) SetDTR(raised bool) error {
	if !raised {
		d.modem.Drop()
	}
	return nil
}

func TestDCDEndsACallAndDTRHangsUp(t *testing.T) {
	t.Parallel()
	for _, inverted := range []bool{false, true} {
		m := calltest.NewModem(t)
		d := answer(t, config.Line{Device: m.Device, Connection: config.Modem}, func(l *line) {
			l.open = func(settings config.Line) (device, error) {
				opened, err := openDevice(settings)
				return wiredDevice{opened, m, inverted}, err
			}
		})
		calltest.Eventually(t, "the line is ready", func() bool { return strings.Contains(d.Logged.String(), "is ready") })
		m.Call(true).Register("ada")
		m.Drop()
		c := m.Call(true)
		expectStranger(t, c)
		c.Type("quit")
		if c.ExpectEnd(); slices.Contains(m.Commands(), "+++") {
			t.Errorf("inverted %t: DTR should have been enough: %q", inverted, m.Commands())
		}
	}
}

func TestACableServesOneCallerAfterAnother(t *testing.T) {
	t.Parallel()
	far, device := calltest.Cable(t)
	answer(t, config.Line{Device: device, Connection: config.Cable})
	c := calltest.NewClient(t, far)
	c.Answer(invitation, "")
	c.Register("ada").Type("quit")
	c.Answer(invitation, "")
	if expectStranger(t, c); strings.Contains(c.Raw(), "AT\r") || strings.Contains(c.Raw(), "\xff") {
		t.Errorf("a terminal was sent commands: %q", c.Raw())
	}
}

func TestAnUnpluggedAdapterIsTriedAgain(t *testing.T) {
	t.Parallel()
	name := filepath.Join(t.TempDir(), "ttyUSB0")
	d := answer(t, config.Line{Device: name, Connection: config.Cable})
	calltest.Eventually(t, "the log has the cure", func() bool { return strings.Contains(d.Logged.String(), "plug it in, or check its name") })
	for _, handle := range []string{"ada", "grace"} {
		far, device := calltest.Cable(t)
		if err := os.Symlink(device, name); err != nil {
			t.Fatal(err)
		}
		c := calltest.NewClient(t, far)
		c.Answer(invitation, "")
		c.Register(handle)
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
		c.HangUp()
		calltest.Eventually(t, "the call ends", func() bool { return strings.Contains(d.Logged.String(), "handle="+handle+" cause=") })
	}
}

func TestXOFFDoesNotOutlastItsCaller(t *testing.T) {
	t.Parallel()
	m := calltest.NewModem(t)
	answer(t, config.Line{Device: m.Device, Connection: config.Modem, Flow: config.SoftwareFlow})
	m.Call(true).LogIn("guest").Send("\x13help\r")
	time.Sleep(300 * time.Millisecond) // for the door to be held up in its reply
	m.Drop()
	m.Say("NO CARRIER")
	expectStranger(t, m.Call(true))
}

func TestFlowControlReachesTheDriver(t *testing.T) {
	t.Parallel()
	for _, flow := range []config.Flow{config.NoFlow, config.HardwareFlow, config.SoftwareFlow} {
		far, name := calltest.Cable(t)
		device, err := openDevice(config.Line{Device: name, Speed: 2400, Flow: flow})
		if err != nil {
			t.Fatal(err)
		}
		modes, err := unix.IoctlGetTermios(int(far.Fd()), getModes)
		if err != nil || (modes.Cflag&unix.CRTSCTS != 0) != (flow == config.HardwareFlow) || (modes.Iflag&unix.IXON != 0) != (flow == config.SoftwareFlow) {
			t.Errorf("%s: got %+v and %v", flow, modes, err)
		}
		_ = device.Close()
	}
}
