package admission

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"porthole/config"
	"porthole/door/internal/logs"
)

// sender gives so many bytes to each read, or with 0, all that are asked for.
type sender struct {
	net.Conn
	each   int
	closed bool
}

func (s *sender) Read(data []byte) (int, error) {
	if s.each == 0 {
		return len(data), nil
	}
	return min(s.each, len(data)), nil
}

func (s *sender) Close() error {
	s.closed = true
	return nil
}

// A documentation address, which is only counted: nothing connects to it.
var stranger = netip.MustParseAddr("192.0.2.1")

func usualLimiter(log io.Writer) *Limiter {
	return New(func() *config.Settings { return new(config.Default()) }, logs.New(slog.New(slog.NewTextHandler(log, nil))))
}

// The clock in these tests is synctest's, so its times are exact.
func TestAFloodIsSlowedAndThenDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		flood, began := &sender{}, time.Now()
		read, err := io.Copy(io.Discard, usualLimiter(&log).Meter(flood, "telnet", stranger))
		if took := time.Since(began); !errors.Is(err, ErrFlood) || !flood.closed || read > 2560<<10 || took < 15*time.Second || took > 20*time.Second {
			t.Errorf("read %d bytes in %v, and then: %v; closed: %t", read, took, err, flood.closed)
		}
		if want := `msg="call dropped" address=192.0.2.1 way=telnet`; !strings.Contains(log.String(), want) {
			t.Errorf("want %s in the log: %s", want, &log)
		}
	})
}

func TestRealCallersAreNeverDropped(t *testing.T) {
	for _, tt := range []struct {
		name   string
		each   int
		pause  time.Duration
		reads  int
		slowed bool
	}{
		{name: "a hundred of the longest lines a second", each: bytesALine, pause: 10 * time.Millisecond, reads: 60_000},
		{name: "a key pasted every second", each: 3000, pause: time.Second, reads: 600},
		{name: "a program that sends each letter alone", each: 1, reads: 600_000, slowed: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			conn, began := usualLimiter(io.Discard).Meter(&sender{each: tt.each}, "telnet", stranger), time.Now()
			buffer := make([]byte, 4096)
			for range tt.reads {
				time.Sleep(tt.pause)
				if _, err := conn.Read(buffer); err != nil {
					t.Fatalf("%s: %v", tt.name, err)
				}
			}
			if waited := time.Since(began) - time.Duration(tt.reads)*tt.pause; (waited > 0) != tt.slowed {
				t.Errorf("%s: waited %v", tt.name, waited)
			}
		})
	}
}

func TestHangingUpRefillsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := usualLimiter(io.Discard)
		burst := func(address netip.Addr) time.Duration {
			lines, began := l.Lines(address), time.Now()
			defer lines.Return()
			lines.Spend(1000)
			return time.Since(began)
		}
		for i, tt := range []struct {
			address netip.Addr
			want    time.Duration
		}{{stranger, 0}, {stranger, 10 * time.Second}, {stranger.Next(), 0}, {netip.IPv6Loopback(), 0}, {netip.IPv6Loopback(), 0}} {
			if waited := burst(tt.address); waited != tt.want {
				t.Errorf("call %d, from %s, waited %v; want %v", i+1, tt.address, waited, tt.want)
			}
		}
		time.Sleep(time.Minute)
		if l.lines.mu.Lock(); len(l.lines.used) > 0 {
			t.Errorf("%d addresses are remembered for good", len(l.lines.used))
		}
	})
}

func (*sender) Write(data []byte) (int, error) { return len(data), nil }

func TestRepliesCountOnlyAgainstABacklog(t *testing.T) {
	for each, slowed := range map[int]bool{0: true, 1: false} {
		synctest.Test(t, func(t *testing.T) {
			conn, began := usualLimiter(io.Discard).Meter(&sender{each: each}, "web", stranger), time.Now()
			for range 10 {
				for range 600 {
					_, _ = conn.Write(nil)
				}
				_, _ = conn.Read(make([]byte, 4096))
			}
			if waited := time.Since(began); (waited > 0) != slowed {
				t.Errorf("with a backlog %t: waited %v", slowed, waited)
			}
		})
	}
}
