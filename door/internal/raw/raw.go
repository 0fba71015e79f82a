// Package raw answers on a TCP port with no negotiation, for the WiFi modems and
// 8-bit machines that would show telnet's opening as junk.
package raw

import (
	"cmp"
	"net"
	"net/netip"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/telnet"
	"porthole/door/internal/terminal"
	"porthole/internal/render"
)

// Way answers one port.
type Way struct {
	Door   *call.Server
	Screen config.Screen
}

// Name is how the log knows it.
func (Way) Name() string { return "raw" }

// Take hands the caller to the door to log in.
func (w Way) Take(conn net.Conn, from netip.Addr) {
	traits := Traits(w.Screen)
	if traits.Screen == nil || !traits.Screen.Charset.Retro() {
		traits.Echo = terminal.EchoUnknown // it may be nc, which shows its own lines
	}
	// Some telnet clients speak first on any port. What they ask is dropped.
	wire := terminal.Fixed(telnet.Passive(conn), traits)
	w.Door.Serve(w.Door.Terminal(wire), call.Caller{Way: w.Name(), Address: from, InTheClear: true})
}

// Refuse says why a call is turned away.
func (w Way) Refuse(conn net.Conn, reason string) { _, _ = conn.Write(Message(w.Screen, reason)) }

// Traits describes a terminal by what the sysop has said of it. Unless that is its character set or plain mode, it will be asked.
func Traits(fixed config.Screen) terminal.Traits {
	if fixed == (config.Screen{}) {
		return terminal.Traits{}
	}
	return terminal.Traits{Screen: new(screenOf(fixed)), Columns: int(fixed.Width), Assumed: fixed.Charset == "" && !fixed.Plain}
}

// Message gives the bytes of a line for such a terminal, outside any call.
func Message(fixed config.Screen, text string) []byte {
	screen := screenOf(fixed)
	return append([]byte(screen.Start()), screen.Bytes(ansi.Gap{}, ansi.In(ansi.Plain, text))...)
}

func screenOf(fixed config.Screen) render.Screen {
	charset, _ := render.ParseCharset(string(fixed.Charset)) // ASCII, if none is named
	screen := terminal.ScreenOf(charset)
	screen.Width, screen.Plain = cmp.Or(int(fixed.Width), screen.Width), fixed.Plain
	return screen
}
