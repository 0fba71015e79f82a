//go:build unix

package cmd

import (
	"crypto/tls"
	"crypto/x509"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"porthole/internal/calltest"
)

func TestSerialLinesAreIndependentAndAModemIsHungUpOnClosing(t *testing.T) {
	t.Parallel()
	modem := calltest.NewModem(t)
	s := startServer(t, t.TempDir(), "--serial", filepath.Join(t.TempDir(), "unplugged"), "--serial", modem.Device, "--speed", "2400")
	c := modem.Call(true).LogIn("guest")
	calltest.Telnet(t, s.address["telnet"]).LogIn("guest")
	if status := s.stop(syscall.SIGTERM); status != 0 || !strings.Contains(c.ExpectEnd(), "closing for now") || !slices.Contains(modem.Commands(), "ATH0") {
		t.Errorf("status %d, commands %q, and the screen:\n%s", status, modem.Commands(), c.Text())
	}
}

func TestPicocomOnANullModemCable(t *testing.T) {
	t.Parallel()
	picocom, socat, folder := calltest.Program(t, "picocom"), calltest.Program(t, "socat"), t.TempDir()
	ours, theirs := filepath.Join(folder, "ours"), filepath.Join(folder, "theirs")
	calltest.InTerminal(t, exec.Command(socat, "-d", "-d", "pty,raw,echo=0,link="+ours, "pty,raw,echo=0,link="+theirs)).Expect("starting data transfer")
	c := calltest.InTerminal(t, exec.Command(picocom, "--baud", "9600", theirs))
	c.Expect("Terminal ready")
	s := startServer(t, t.TempDir(), "--serial", ours)
	c.Answer("PRESS RETURN", "")
	c.Register("ada").Type("taipan")
	c.Answer("Sail or trade?", "quit")
	c.Answer(calltest.Lobby, "quit")
	c.Answer("PRESS RETURN", "")
	c.LogIn("ada")
	s.stop(syscall.SIGTERM)
	c.Expect("closing for now")
}

func TestRLoginNeedsBoardsOnlyOnTheNetwork(t *testing.T) {
	t.Parallel()
	c := calltest.Dial(t, startServer(t, t.TempDir(), "--rlogin", "0").address["rlogin"])
	c.Send("\x00\x00ada\x00ansi/9600\x00")
	c.Expect("ada@rlogin")

	data := t.TempDir()
	for settings, want := range map[string]string{"": "[boards.NAME]", "[boards.'a@b']\naddresses = ['127.0.0.1']": "no @"} {
		writeSettings(t, data, settings)
		if got := porthole(t, data, "", "serve", "--ssh", "off", "--telnet", "off", "--rlogin", "0.0.0.0:0"); got.status != failed || !strings.Contains(got.errors, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestAFixedPortAndTelnetOverTLS(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[listen]\ntelnet_tls = 0\n[ports.c64]\naddress = 0\ncharset = 'PETSCII'")
	s := startServer(t, data)
	commodore := calltest.Dial(t, s.address["ports.c64"])
	if commodore.Expect("\xc8ANDLE:"); !strings.HasPrefix(commodore.Raw(), "\x0e") || strings.Contains(commodore.Raw(), "\xff") {
		t.Errorf("want mixed case first, and no telnet; got %q", commodore.Raw())
	}

	// The certificate that one server made for itself is named in another's settings.
	own := filepath.Join(data, "tls_host_ecdsa_key")
	text, err := os.ReadFile(own)
	trusted := x509.NewCertPool()
	if err != nil || !trusted.AppendCertsFromPEM(text) {
		t.Fatalf("no certificate was kept: %v", err)
	}
	other := t.TempDir()
	writeSettings(t, other, "[listen]\ntls_certificate = '"+own+"'\ntls_key = '"+own+"'")
	for _, server := range []*runningServer{s, startServer(t, other, "--telnet-tls", "0")} {
		conn, err := tls.Dial("tcp", server.address["telnet-tls"], &tls.Config{RootCAs: trusted, ServerName: "localhost"})
		if err != nil {
			t.Fatal(err)
		}
		if c := calltest.NewClient(t, conn).Register("ada"); strings.Contains(c.Text(), "in the clear") {
			t.Errorf("a password inside TLS was said to be in the clear:\n%s", c.Text())
		}
	}
}
