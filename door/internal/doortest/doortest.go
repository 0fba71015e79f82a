// Package doortest opens a door in a test's own process.
package doortest

import (
	"log/slog"
	"net"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/admission"
	"porthole/door/internal/call"
	"porthole/door/internal/telnet"
	"porthole/games"
	"porthole/internal/calltest"
	"porthole/internal/schema"
	"porthole/storage"
)

// Door is a door in the test's own process, answering telnet on loopback.
type Door struct {
	*call.Server
	Telnet string
	Logged *calltest.Log
}

// Open opens a door until the test ends. Unless adjust, which may be nil, names a data folder, it gets a new one.
func Open(t testing.TB, adjust func(*config.Settings), offered ...games.Game) *Door {
	t.Helper()
	settings := config.Default()
	settings.DataDir, settings.TimeZone.Location = t.TempDir(), time.UTC
	if adjust != nil {
		adjust(&settings)
	}
	store, err := storage.Open(settings.DataDir, schema.New(&settings, offered))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	d := &Door{Logged: &calltest.Log{}}
	if d.Server, err = call.Open(store, &settings, slog.New(slog.NewTextHandler(d.Logged, nil)), offered); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	d.Telnet = d.Listen(t, telnet.Way{Door: d.Server})
	return d
}

// Listen answers another way in on a free loopback port, and gives its address.
func (d *Door) Listen(t testing.TB, way admission.Way) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go d.Answer(listener, way)
	return listener.Addr().String()
}

// Reload puts a changed copy of the settings in force.
func (d *Door) Reload(adjust func(*config.Settings)) {
	settings := *d.Settings()
	adjust(&settings)
	d.Host.SetSettings(&settings)
}
