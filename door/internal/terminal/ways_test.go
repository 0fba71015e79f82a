package terminal_test

import (
	"crypto/tls"
	"strings"
	"testing"

	"porthole/door/internal/doortest"
	"porthole/door/internal/raw"
	"porthole/door/internal/rlogin"
	"porthole/door/internal/telnets"
	"porthole/games/taipan"
	"porthole/internal/calltest"
)

// nameless is how SyncTERM opens telnet inside TLS: it agrees to everything, and gives an empty name.
const nameless = "\xff\xfd\x01\xff\xfd\x03\xff\xfd\x00\xff\xfb\x18\xff\xfa\x18\x00\xff\xf0"

func TestEveryWayInAsksATerminalThatHasNoName(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, nil, taipan.Classic())
	secure, err := telnets.New(d.Server)
	if err != nil {
		t.Fatal(err)
	}
	rawPort, boards, tlsPort := d.Listen(t, raw.Way{Door: d.Server}), d.Listen(t, rlogin.Way{Door: d.Server}), d.Listen(t, secure)
	for kind, line := range map[calltest.Terminal]string{calltest.UTF8: "══", calltest.CP437: "\xcd\xcd"} {
		conn, err := tls.Dial("tcp", tlsPort, &tls.Config{InsecureSkipVerify: true})
		if err != nil {
			t.Fatal(err)
		}
		callers := map[string]*calltest.Client{
			"raw": calltest.DialAt(t, rawPort, kind), "silent telnet": calltest.DialAt(t, d.Telnet, kind),
			"TLS": calltest.NewClientAt(t, conn, kind), "RLogin": calltest.DialAt(t, boards, kind),
		}
		callers["TLS"].Send(nameless)
		callers["RLogin"].Send("\x00\x00ada\x00ansi/38400\x00")
		for way, c := range callers {
			if way != "RLogin" {
				c.Answer("Handle:", "guest")
			}
			if c.Expect(line); !strings.Contains(c.Raw(), "\x1b[0;") {
				t.Errorf("%s has no colour: %q", way, c.Raw())
			}
			c.HangUp()
		}
	}
}

func TestATerminalTypeThatComesLateIsUsed(t *testing.T) {
	t.Parallel()
	c := calltest.DialAt(t, doortest.Open(t, nil, taipan.Classic()).Telnet, calltest.Silent)
	c.Expect("PRESS DELETE.")
	c.Expect("Handle:")
	c.Send("\xff\xfd\x01\xff\xfb\x18\xff\xfa\x18\x00xterm\xff\xf0")
	if again := c.Expect("Handle:"); !strings.Contains(again, "▀") || strings.Contains(again, "PRESS DELETE") {
		t.Errorf("the title should be drawn again in UTF-8:\n%s", again)
	}
}

func TestAScreenReaderThatSaysSoByMTTSGetsPlainMode(t *testing.T) {
	t.Parallel()
	c := calltest.DialAt(t, doortest.Open(t, nil, taipan.Classic()).Telnet, calltest.Silent)
	c.Send("\xff\xfb\x18\xff\xfa\x18\x00MUSHCLIENT\xff\xf0\xff\xfa\x18\x00ANSI\xff\xf0\xff\xfa\x18\x00MTTS 69\xff\xf0")
	c.Answer("Handle:", "guest")
	if lobby := c.Expect(calltest.Lobby); strings.ContainsAny(lobby, "═│|") {
		t.Errorf("the lobby has box lines:\n%s", lobby)
	}
}

func TestAPasteInChatPlaysNoGame(t *testing.T) {
	t.Parallel()
	const letter = "Dear all\r\rtaipan\rrice 1\r"
	d := doortest.Open(t, nil, taipan.Classic())
	for handle, paste := range map[string]string{"ada": letter, "bob": "\x1b[200~" + letter + "\x1b[201~"} {
		c := calltest.Telnet(t, d.Telnet).Register(handle)
		c.Type("chat")
		c.Expect("Say:")
		c.Send(paste)
		if said := c.Expect("Say: rice 1"); strings.Contains(said, calltest.Lobby) {
			t.Errorf("the paste left the room:\n%s", said)
		}
		c.HangUp()
	}
}

func TestHotKeysAreChosenUnderSettingsAndRemembered(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, nil, taipan.Classic())
	first := calltest.Telnet(t, d.Telnet).Register("ada")
	first.Type("s")
	first.Answer("Hot keys: off", "h")
	first.Expect("Hot keys: on")
	second := calltest.Telnet(t, d.Telnet).LogIn("ada")
	second.Send("sd")
	second.Expect("Hot keys: on")
	second.Expect("Hot keys: on")
}
