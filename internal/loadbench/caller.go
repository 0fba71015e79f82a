//go:build linux

package main

import (
	"bytes"
	"io"
	"log"
	"net"
	"strconv"
	"sync"
	"time"
)

// patience bounds a call's whole life.
const patience = 10 * time.Minute

// caller is one person at an xterm.
type caller struct {
	conn   io.ReadWriter
	screen []byte // since the last line typed
	turns  int
}

func dial(address string) net.Conn {
	conn := must(net.DialTimeout("tcp", address, time.Minute))
	check(conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

// connect negotiates as a real telnet client does, a round trip at a time, and waits for the first prompt.
func connect(conn net.Conn) *caller {
	c := &caller{conn: conn, screen: make([]byte, 0, 4096)}
	c.read()
	// The screen is tall, so that nothing waits at "more".
	c.send("\xff\xfd\x01\xff\xfd\x03\xff\xfd\x00\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x64\xff\xf0\xff\xfb\x18")
	c.read()
	c.send("\xff\xfa\x18\x00xterm\xff\xf0")
	c.awaitPrompt()
	return c
}

// logIn calls as a numbered player, and opens their game of Taipan!
func logIn(server *process, player int) *caller {
	c := connect(dial(server.address["telnet"]))
	for _, line := range []string{handle(player), password, "taipan"} {
		c.answer(line)
	}
	return c
}

func (c *caller) send(keys string) {
	c.screen = c.screen[:0]
	must(io.WriteString(c.conn, keys))
}

func (c *caller) read() {
	if len(c.screen) == cap(c.screen) {
		c.screen = append(c.screen, 0)[:len(c.screen)]
	}
	count, err := c.conn.Read(c.screen[len(c.screen):cap(c.screen)])
	if c.screen = c.screen[:len(c.screen)+count]; err != nil {
		log.Panicf("%v after:\n%s", err, c.screen)
	}
}

func (c *caller) prompt() []byte { return c.screen[bytes.LastIndexByte(c.screen, '\n')+1:] }

func (c *caller) awaitPrompt() {
	for !bytes.HasSuffix(c.screen, []byte("\x1b[0m ")) || !bytes.ContainsAny(c.prompt(), "?:") {
		c.read()
	}
}

func (c *caller) answer(line string) {
	c.send(line + "\r")
	c.awaitPrompt()
}

var refusalMark = []byte("\x1b[0;91m! ")

// move makes one stored move: in each port it picks rice, trades it and sails on.
func (c *caller) move() {
	asks := func(words string) bool { return bytes.Contains(c.prompt(), []byte(words)) }
	switch {
	case asks("flee"):
		c.answer("flee")
	case asks("Another game"):
		c.answer("yes")
	case asks("Rice"):
		c.answer([]string{"max", "min"}[c.turns/2%2])
	case c.turns%2 == 0:
		c.turns++
		c.answer("6")
	default:
		c.turns++
		c.answer(c.nextPort())
	}
	if bytes.Contains(c.screen, refusalMark) {
		log.Panicf("a move was refused:\n%s", c.screen)
	}
}

// nextPort goes round the five ports. A new game starts in the first, so that one is left out.
func (c *caller) nextPort() string { return strconv.Itoa(2 + c.turns/2%4) }

// inParallel runs a step for each of count numbers, so many at a time.
func inParallel(count, atOnce int, step func(int)) {
	var running sync.WaitGroup
	for first := range atOnce {
		running.Go(func() {
			for i := first; i < count; i += atOnce {
				step(i)
			}
		})
	}
	running.Wait()
}
