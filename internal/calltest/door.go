package calltest

import (
	"bytes"
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"porthole/games"
	"porthole/internal/config"
	"porthole/internal/door"
	"porthole/internal/door/telnet"
	"porthole/internal/storage"
)

// Door is a door in the test's own process, answering telnet on loopback.
type Door struct {
	*door.Door
	Telnet string
	Logged *Log
}

// OpenDoor opens a door until the test ends. Unless adjust, which may be nil, names a data folder, it gets a new one.
func OpenDoor(t testing.TB, adjust func(*config.Settings), offered ...games.Game) *Door {
	t.Helper()
	settings := config.Default()
	settings.DataDir, settings.TimeZone.Location = t.TempDir(), time.UTC
	if adjust != nil {
		adjust(&settings)
	}
	store, err := storage.Open(settings.DataDir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	d := &Door{Logged: &Log{}}
	if d.Door, err = door.Open(store, &settings, slog.New(slog.NewTextHandler(d.Logged, nil)), offered); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	d.Telnet = d.Listen(t, telnet.Way{Door: d.Door})
	return d
}

// Listen answers another way in on a free loopback port, and gives its address.
func (d *Door) Listen(t testing.TB, way door.Way) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go d.Answer(listener, way)
	return listener.Addr().String()
}

// Log collects what is written to it from any goroutine.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Eventually waits for something to become so.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
