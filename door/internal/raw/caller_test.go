package raw_test

import (
	"bufio"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/internal/calltest"
)

// caller sits at an 8-bit machine.
type caller struct {
	machine
	t      *testing.T
	conn   net.Conn
	input  *bufio.Reader
	read   int // the rows that have been read, by the last key
	pauses int
}

func dial(t *testing.T, address string, charset config.Charset) *caller {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(calltest.Patience))
	return &caller{machine: machine{atari: charset == "atascii", rows: make([][]cell, 1)}, t: t, conn: conn, input: bufio.NewReader(conn)}
}

var notWords = regexp.MustCompile(`[^A-Za-z0-9]`)

// await reads until one of some prompts ends the screen, pressing Return at each pause. It gives the new rows.
func (c *caller) await(prompts ...string) string {
	c.t.Helper()
	ends := func(prompt string) bool {
		return strings.HasSuffix(notWords.ReplaceAllString(c.text(max(c.read, len(c.rows)-4)), ""), notWords.ReplaceAllString(prompt, ""))
	}
	for {
		code, err := c.input.ReadByte()
		if err == nil {
			err = c.show(code)
		}
		switch {
		case err != nil:
			c.t.Fatalf("waiting for %q: %v; the screen:\n%s", prompts, err, c.text(len(c.rows)-24))
		case c.input.Buffered() > 0:
		case c.text(len(c.rows)-1) == "-- more: press Enter --":
			c.pauses++
			_, _ = c.conn.Write(c.keys(""))
		case slices.ContainsFunc(prompts, ends):
			return c.text(c.read)
		}
	}
}

func (c *caller) answer(prompt, line string) string {
	c.t.Helper()
	shown := c.await(prompt)
	c.send(line)
	return shown
}

// send types a line, and reads as far as the end of its echo.
func (c *caller) send(line string) {
	c.t.Helper()
	_, _ = c.conn.Write(c.keys(line))
	for c.read = len(c.rows); len(c.rows) == c.read; {
		code, err := c.input.ReadByte()
		if err == nil {
			err = c.show(code)
		}
		if err != nil {
			c.t.Fatalf("typing %q: %v; the screen:\n%s", line, err, c.text(len(c.rows)-24))
		}
	}
}

func (c *caller) register(handle string) {
	c.t.Helper()
	c.answer("Handle:", handle)
	c.answer("Register it? (y/n) [yes]", "y")
	c.answer("New password:", calltest.Password)
	c.answer("Password again:", calltest.Password)
}
