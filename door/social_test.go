package door_test

import (
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/doortest"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/internal/calltest"
	"porthole/internal/presence"
)

// town is two doors on one data folder, as a server and a BBS door are, with a clock that the test moves.
type town struct {
	t           testing.TB
	here, there *doortest.Door
	ahead       atomic.Int64
}

func newTown(t testing.TB, adjust func(*config.Settings), offered ...games.Game) *town {
	t.Helper()
	w, folder, noon := &town{t: t}, t.TempDir(), time.Date(2031, 3, 9, 12, 0, 0, 0, time.UTC)
	open := func() *doortest.Door {
		d := doortest.Open(t, func(s *config.Settings) {
			if s.DataDir = folder; adjust != nil {
				adjust(s)
			}
		}, offered...)
		d.Host.Clock = func() time.Time { return noon.Add(time.Duration(w.ahead.Load())) }
		return d
	}
	w.here, w.there = open(), open()
	return w
}

func toyTown(t *testing.T) *town {
	t.Helper()
	t.Parallel()
	return newTown(t, nil, calltest.Toy{})
}

func (w *town) pass(span time.Duration) { w.ahead.Add(int64(span)) }

// serve takes a vouched-for call over a pipe, which holds nothing: a far end that does not read stalls it at once.
func (w *town) serve(d *doortest.Door, handle string, wire func(net.Conn) terminal.Wire) net.Conn {
	w.t.Helper()
	caller := call.Caller{Way: "pipe", Guest: handle == "guest"}
	if !caller.Guest {
		account, err := d.Accounts.Vouched(handle, "")
		if err != nil {
			w.t.Fatal(err)
		}
		caller.Account = &account
	}
	near, far := net.Pipe()
	w.t.Cleanup(func() { _ = far.Close() })
	go d.Serve(d.Terminal(wire(near)), caller)
	return far
}

// xterm is a terminal that is paused for only if it has a width.
func xterm(columns int) func(net.Conn) terminal.Wire {
	return func(conn net.Conn) terminal.Wire {
		return terminal.Fixed(conn, terminal.Traits{Type: "xterm", Columns: columns, Rows: 24, Batch: columns == 0})
	}
}

// call gives a call that has reached the lobby.
func (w *town) call(d *doortest.Door, handle string) *calltest.Client {
	w.t.Helper()
	c := calltest.NewClient(w.t, w.serve(d, handle, xterm(0)))
	c.Expect(calltest.Lobby)
	return c
}

// awaitPresence waits until both doors would find a call like this.
func (w *town) awaitPresence(matches func(presence.Call) bool) {
	w.t.Helper()
	calltest.Eventually(w.t, "the call is listed", func() bool {
		calls, _ := presence.All(w.here.Settings().DataDir, nil)
		return slices.ContainsFunc(calls, matches)
	})
}

func (w *town) awaitPlayer(handle string) {
	w.t.Helper()
	w.awaitPresence(func(p presence.Call) bool { return p.Name == handle && p.Game != "" })
}

// score plays a game of the toy from the lobby, and returns there.
func score(c *calltest.Client, total string) {
	c.Type("1", total+" 0", "n")
	c.Expect("Another game?")
	c.Expect(calltest.Lobby)
}

func lacks(t *testing.T, screen string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(screen, words) {
			t.Errorf("%q should not be in:\n%s", words, screen)
		}
	}
}

func holds(t *testing.T, screen string, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(screen), " "), words) {
			t.Errorf("%q should be in:\n%s", words, screen)
		}
	}
}
