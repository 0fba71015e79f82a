//go:build linux

package main

import (
	"fmt"
	"time"
)

// loneCaller measures what one caller feels on a server with nothing else to do.
func (b *bench) loneCaller() {
	server := b.serve(b.makeData(2, 0))
	veteran, novice := logIn(server, 0), logIn(server, 1)

	move, commit := medians(300, afterRest(veteran.move), afterRest(b.bareCommit(2)))
	b.reportRatio("A lone move, stored and answered", move, "a bare bbolt commit", commit, 3)

	bare := &caller{conn: dial(b.serveBaseline("tcp").address["tcp"]), screen: make([]byte, 0, 64)}
	keystroke := func(c *caller) func() time.Duration {
		press := func(key string) { c.send(key); c.read() }
		return func() time.Duration {
			defer press("\x7f")
			return timed(func() { press("x") })()
		}
	}
	echo, roundTrip := medians(5000, keystroke(novice), keystroke(bare))
	b.reportRatio("Keystroke echo", echo, "a bare TCP echo", roundTrip, 2)

	first, roundTrip := medians(500, func() time.Duration {
		began, conn := time.Now(), dial(server.address["telnet"])
		defer conn.Close()
		connect(conn)
		return time.Since(began)
	}, keystroke(bare))
	b.reportRatio("Connect to first prompt, by telnet", first, "a bare TCP round trip", roundTrip, 20)

	b.longGame(b.serve(b.makeData(2, 0)))
}

// longGame stays in port, where a game cannot end.
func (b *bench) longGame(server *process) {
	veteran, novice := logIn(server, 0), logIn(server, 1)
	twoMoves := func(c *caller) func() { return func() { c.answer("6"); c.answer("0") } }
	const compared = 100
	for range *callers/2 - compared {
		twoMoves(veteran)()
	}
	last, first := medians(compared, timed(twoMoves(veteran)), timed(twoMoves(novice)))
	b.reportRatio(fmt.Sprintf("The last moves of a game of %d", *callers), last/2, "its first", first/2, 1.5)
}
