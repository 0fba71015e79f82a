// Package calltest lets a test call Porthole: a client that types and waits for words on the screen, a modem, and a toy game.
package calltest

import (
	"fmt"
	"io"
	"net"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"porthole/internal/render"
)

// Patience bounds every wait. It is long because tests share a few cores, and measures nothing.
const Patience = 30 * time.Second

const morePrompt = "-- more: press Enter --"

// codes matches what is no part of the text: questions to the terminal, ANSI escape sequences, CR and NUL.
var codes = regexp.MustCompile(regexp.QuoteMeta(render.AskGlyphWidth) + "|" + regexp.QuoteMeta(render.AskSize) + "|" + regexp.QuoteMeta(render.AskBackground) + "|\x1b\\[[0-9;?]*[A-Za-z]|[\r\x00]")

// Client is the far end of a call.
type Client struct {
	// Enter is what Type ends a line with.
	Enter string
	// StopsAtMore leaves "more" for the test to answer. Otherwise Expect presses Enter.
	StopsAtMore bool

	t    testing.TB
	conn io.ReadWriteCloser

	mu       sync.Mutex
	raw      []byte
	matched  int // how much of the text Expect has gone past
	mores    int
	ended    bool
	received chan struct{}
}

// Terminal is how a client answers when it is asked what it is: the column that a UTF-8 box line leaves its cursor in.
type Terminal int

// The kinds of terminal.
const (
	Silent Terminal = 0
	UTF8   Terminal = 2
	CP437  Terminal = 4
)

func (kind Terminal) answer(conn io.Writer, fresh string) {
	switch {
	case kind == Silent:
	case strings.Contains(fresh, render.AskGlyphWidth):
		go fmt.Fprintf(conn, "\x1b[1;%dR", kind)
	case strings.Contains(fresh, render.AskSize):
		go fmt.Fprint(conn, "\x1b[24;80R")
	}
}

// NewClient reads a connection until the test ends. If it is asked, it is a CP437 terminal of 80 by 24, so that no call waits for it.
func NewClient(t testing.TB, conn io.ReadWriteCloser) *Client { return NewClientAt(t, conn, CP437) }

// NewClientAt is [NewClient] for another kind of terminal.
func NewClientAt(t testing.TB, conn io.ReadWriteCloser, kind Terminal) *Client {
	c := &Client{Enter: "\r", t: t, conn: conn, received: make(chan struct{}, 1)}
	t.Cleanup(c.HangUp)
	go func() {
		for buffer, ended := make([]byte, 4096), false; !ended; {
			count, err := conn.Read(buffer)
			ended = err != nil
			kind.answer(conn, string(buffer[:count]))
			c.mu.Lock()
			c.raw, c.ended = append(c.raw, buffer[:count]...), ended
			c.mu.Unlock()
			select {
			case c.received <- struct{}{}:
			default:
			}
		}
	}()
	return c
}

// Dial connects to a loopback address, and says nothing unless it is asked.
func Dial(t testing.TB, address string) *Client {
	t.Helper()
	return DialAt(t, address, CP437)
}

// DialAt is [Dial] for another kind of terminal.
func DialAt(t testing.TB, address string, kind Terminal) *Client {
	t.Helper()
	conn, err := net.DialTimeout("tcp", address, Patience)
	if err != nil {
		t.Fatal(err)
	}
	return NewClientAt(t, conn, kind)
}

// Telnet connects as a client that takes the server's echo and reports an xterm of 80 by 24.
func Telnet(t testing.TB, address string) *Client {
	t.Helper()
	return TelnetAs(t, address, "xterm", 80, 24)
}

// TelnetAs is [Telnet] for another terminal.
func TelnetAs(t testing.TB, address, terminalType string, columns, rows byte) *Client {
	t.Helper()
	c := Dial(t, address)
	c.Send("\xff\xfd\x01\xff\xfd\x03\xff\xfd\x00\xff\xfb\x1f\xff\xfb\x18" +
		"\xff\xfa\x1f" + string([]byte{0, columns, 0, rows}) + "\xff\xf0\xff\xfa\x18\x00" + terminalType + "\xff\xf0")
	return c
}

// Send sends bytes as they are.
func (c *Client) Send(bytes string) {
	c.t.Helper()
	if _, err := io.WriteString(c.conn, bytes); err != nil {
		c.t.Fatalf("send %.40q: %v; the screen:\n%s", bytes, err, c.Text())
	}
}

// Type sends lines.
func (c *Client) Type(lines ...string) {
	c.t.Helper()
	c.Send(strings.Join(lines, c.Enter) + c.Enter)
}

// Answer waits for a prompt and types a line at it. It returns what came before the prompt.
func (c *Client) Answer(prompt, line string) string {
	c.t.Helper()
	shown := c.Expect(prompt)
	c.Type(line)
	return shown
}

// Register takes a handle at the Handle prompt, with the password [Password], and waits for the lobby.
func (c *Client) Register(handle string) *Client {
	c.t.Helper()
	c.Answer("Handle:", handle)
	c.Answer("Register it?", "y")
	c.Answer("New password:", Password)
	c.Answer("Password again:", Password)
	c.Expect(Lobby)
	return c
}

// LogIn gives a handle and [Password], and waits for the lobby.
func (c *Client) LogIn(handle string) *Client {
	c.t.Helper()
	if c.Answer("Handle:", handle); handle != "guest" {
		c.Answer("Password:", Password)
	}
	c.Expect(Lobby)
	return c
}

// Words that many tests need.
const (
	Password = "high tide"
	Lobby    = "Your choice:"
)

// Expect waits for words beyond those last expected, and returns all up to and including them.
func (c *Client) Expect(words string) string {
	c.t.Helper()
	shown, _ := c.ExpectAny(words)
	return shown
}

// ExpectAny is [Client.Expect] for whichever words come first, which it also returns.
func (c *Client) ExpectAny(choices ...string) (shown, found string) {
	c.t.Helper()
	c.await(strings.Join(choices, `" or "`), func(text string, _ bool) bool {
		end := len(text) + 1
		for _, words := range choices {
			if at := strings.Index(text[c.matched:], words); at >= 0 && c.matched+at+len(words) < end {
				end, found = c.matched+at+len(words), words
			}
		}
		if found != "" {
			shown, c.matched = text[c.matched:end], end
		}
		return found != ""
	})
	return shown, found
}

// ExpectEnd waits for the far end to hang up, and returns what had not been expected.
func (c *Client) ExpectEnd() string {
	c.t.Helper()
	c.await("a hang-up", func(_ string, ended bool) bool { return ended })
	return c.Text()[c.matched:]
}

func (c *Client) await(what string, satisfied func(text string, ended bool) bool) {
	c.t.Helper()
	for timeout := time.After(Patience); ; {
		c.mu.Lock()
		ended := c.ended
		c.mu.Unlock()
		text := c.Text()
		if satisfied(text, ended) {
			return
		}
		if mores := strings.Count(text, morePrompt); mores > c.mores && strings.HasSuffix(text, morePrompt) && !c.StopsAtMore {
			c.mores = mores
			c.Send(c.Enter)
		}
		if !ended {
			select {
			case <-c.received:
				continue
			case <-timeout:
			}
		}
		c.t.Fatalf("waited for \"%s\" (hung up: %t); since the last words expected:\n%s", what, ended, text[min(c.matched, len(text)):])
	}
}

// Raw is every byte received.
func (c *Client) Raw() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.raw)
}

// Text is all that was received, less escape codes and carriage returns.
func (c *Client) Text() string { return codes.ReplaceAllString(c.Raw(), "") }

// HangUp drops the line.
func (c *Client) HangUp() { _ = c.conn.Close() }
