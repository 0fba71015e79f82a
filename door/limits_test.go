package door_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/admission"
	"porthole/door/internal/doortest"
	"porthole/internal/calltest"
)

func TestAHangUpAtAnyPromptFreesTheLine(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.Calls = 1 })
	steps := []string{"ada", "y", "high tide", "\r?", "guest", "s", "c", "q", "t", "quit", "q", "f", "1", "q", "q", "h", "1", "q", "toy", "500", "0", "n", "n", "quit"}
	for typed := range len(steps) + 1 {
		c := calltest.Telnet(t, d.Telnet)
		c.Answer("Handle:", strings.Join(steps[:typed], "\r"))
		c.HangUp()
		calltest.Eventually(t, "the line is free", func() bool {
			release, err := d.Admit(io.NopCloser(nil), "test", netip.Addr{})
			if err == nil {
				release()
			}
			return err == nil
		})
	}
}

func TestAFullServerSaysSo(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.Calls = 1 })
	on := calltest.Telnet(t, d.Telnet).LogIn("guest")
	calltest.Dial(t, d.Telnet).Expect("Every line is busy")
	if log := d.Logged.String(); !strings.Contains(log, `cure="raise calls under [limits]`) {
		t.Errorf("the log has no cure:\n%s", log)
	}
	on.Type("toy")
	on.Expect(calltest.ToyPrompt)
}

func TestEachAddressButLoopbackHasACap(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.CallsPerAddress = 1 })
	// Documentation addresses, which are only counted: nothing connects to them.
	for i, tt := range []struct {
		address  string
		admitted bool
	}{{"192.0.2.1", true}, {"192.0.2.1", false}, {"192.0.2.2", true}, {"127.0.0.1", true}, {"127.0.0.1", true}} {
		conn, _ := net.Pipe()
		release, err := d.Admit(conn, "test", netip.MustParseAddr(tt.address))
		if (err == nil) != tt.admitted {
			t.Errorf("call %d, from %s: %v", i+1, tt.address, err)
		}
		if err == nil {
			defer release()
		}
	}
}

func TestAnAccountsOldestCallMakesWayAndGuestsAreNotCounted(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.CallsPerAccount = 1 })
	guest := calltest.Telnet(t, d.Telnet).LogIn("guest")
	calltest.Telnet(t, d.Telnet).LogIn("guest")
	dead := calltest.Telnet(t, d.Telnet).Register("ada")
	calltest.Telnet(t, d.Telnet).LogIn("ada")
	dead.Expect("too many calls at once")
	guest.Type("toy")
	guest.Expect(calltest.ToyPrompt)
}

func TestSlowLoginsAndIdleCallsAreEndedPolitely(t *testing.T) {
	moment := config.Duration(100 * time.Millisecond)
	slow := calltest.Telnet(t, toyDoor(t, func(s *config.Settings) { s.Limits.LoginTime = moment }).Telnet)
	idle := calltest.Telnet(t, doortest.Open(t, func(s *config.Settings) { s.Limits.IdleTime = moment }).Telnet)
	idle.Type("guest")
	for c, want := range map[*calltest.Client]string{slow: "long time to log in", idle: "idle for a while"} {
		if shown := c.ExpectEnd(); !strings.Contains(shown, want) {
			t.Errorf("want %q in:\n%s", want, shown)
		}
	}
}

func TestAFloodOfMovesIsAllTaken(t *testing.T) {
	c := calltest.Telnet(t, toyDoor(t, func(s *config.Settings) { s.Limits.LinesPerSecond = 20 }).Telnet).LogIn("guest")
	c.Send("toy\r" + strings.Repeat("1\r", 210))
	c.Expect("The total is 210.")
}

func TestOthersPlayOnBesideSilentSlowAndDeafCallers(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) {
		s.Limits.UnreadTime, s.Limits.UnreadBytes, s.Limits.LinesPerSecond = config.Duration(time.Second), 4096, 0
	})
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", d.Telnet)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	for range 1000 {
		dial()
	}
	deaf := dial()
	_ = deaf.(*net.TCPConn).SetReadBuffer(4096)
	_ = deaf.SetDeadline(time.Now().Add(calltest.Patience))
	_, _ = io.WriteString(deaf, "guest\n"+strings.Repeat("h\nq\n", 2000))

	player, slow := calltest.Telnet(t, d.Telnet).Register("ada"), calltest.Telnet(t, d.Telnet).LogIn("guest")
	player.Type("toy")
	for _, key := range "toy" {
		slow.Send(string(key))
		player.Answer(calltest.ToyPrompt, "1")
		time.Sleep(time.Second)
	}
	player.Expect("The total is 3.")
	slow.Type("")
	slow.Expect(calltest.ToyPrompt)
	calltest.Eventually(t, "the deaf caller is dropped", func() bool { return strings.Contains(d.Logged.String(), `msg="call ended"`) })
	if _, err := io.Copy(io.Discard, deaf); err != nil && !errors.Is(err, net.ErrClosed) && !strings.Contains(err.Error(), "reset") {
		t.Errorf("the deaf caller's line is still open: %v", err)
	}
}

func TestAScannerCannotFillTheLog(t *testing.T) {
	d := toyDoor(t, nil)
	for range 10_000 {
		d.LogRefusal("test", netip.IPv6Loopback(), "login failed")
	}
	if lines := strings.Count(d.Logged.String(), "\n"); lines < 100 || lines > 300 {
		t.Errorf("%d lines were logged for strangers", lines)
	}
	for range 10_000 {
		d.Log.Info("score")
	}
	if lines := strings.Count(d.Logged.String(), "score"); lines < 5000 || lines > 6000 {
		t.Errorf("%d lines were logged for players", lines)
	}
}

func TestClosingSaysGoodbyeAtAnyPrompt(t *testing.T) {
	d := toyDoor(t, nil)
	arriving, playing := calltest.Telnet(t, d.Telnet), calltest.Telnet(t, d.Telnet).LogIn("guest")
	arriving.Expect("Handle:")
	d.Close()
	for _, c := range []*calltest.Client{arriving, playing} {
		c.Expect("Goodbye!")
		c.ExpectEnd()
	}
}

func TestCostlyWorkIsDoneOneAtATime(t *testing.T) {
	throttle := admission.NewThrottle()
	ctx, giveUp := context.WithCancel(t.Context())
	var done []string
	throttle.Pass(ctx, func() {
		giveUp()
		throttle.Pass(ctx, func() { done = append(done, "meanwhile") })
		done = append(done, "first")
	})
	throttle.Pass(t.Context(), func() { done = append(done, "later") })
	if got := strings.Join(done, " "); got != "first later" {
		t.Errorf("done: %s", got)
	}
}

func TestEachAnswerOnALineCountsAsALine(t *testing.T) {
	c := calltest.Telnet(t, toyDoor(t, func(s *config.Settings) { s.Limits.LinesPerSecond = 10 }).Telnet).LogIn("guest")
	began := time.Now()
	c.Type("toy", strings.Repeat("1 ", 54), strings.Repeat("1 ", 54))
	// A busy machine can only make it take longer.
	if c.Expect("The total is 108."); time.Since(began) < 500*time.Millisecond {
		t.Errorf("eight moves beyond the burst took %v", time.Since(began))
	}
}
