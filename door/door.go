// Package door runs a Porthole: it opens a data folder with some games, and takes calls
// from the network and serial lines, from a BBS, or from this process's own terminal.
package door

import (
	"errors"
	"log/slog"
	"sync"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/games"
	"porthole/internal/bulletin"
	"porthole/internal/calendar"
	"porthole/internal/schema"
	"porthole/storage"
)

// Door is one process's Porthole. Any number of processes may have one on the same data folder.
type Door struct {
	server    *call.Server
	bulletins *bulletin.Writer
	close     func()
}

// UsageError is a request that could never work as it is worded, such as one for a game that there is not.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

// Unwrap gives the cause.
func (e UsageError) Unwrap() error { return e.Err }

// Open opens the data folder that the settings name, and makes it if there is none. The lobby lists the games in the order given.
func Open(settings *config.Settings, log *slog.Logger, offered ...games.Game) (*Door, error) {
	store, err := storage.Open(settings.DataDir, schema.New(settings, offered))
	if err != nil {
		return nil, err
	}
	server, err := call.Open(store, settings, log, offered)
	if err != nil {
		store.Close()
		return nil, err
	}
	if err := agreeOnZone(server, calendar.Visitor); err != nil {
		server.Close()
		store.Close()
		return nil, err
	}
	stopTidying := keepTidy(store, settings, log)
	bulletins := bulletin.New(server.Host, log)
	stopBulletins := bulletins.Keep()
	return &Door{server, bulletins, sync.OnceFunc(func() {
		server.Close()
		stopTidying()
		stopBulletins()
		store.Close()
	})}, nil
}

func agreeOnZone(server *call.Server, say calendar.Say) error {
	zone, err := calendar.Agree(server.Store, server.Settings(), say)
	server.Host.SetZone(zone)
	// A full disk must not keep callers out. A later process records the zone.
	if errors.Is(err, storage.ErrFull) {
		return nil
	}
	return err
}

// Close says goodbye to any caller who is still on, and gives the data folder up.
func (d *Door) Close() { d.close() }

// checkGame refuses an id that is not a game's. An empty one means the lobby.
func (d *Door) checkGame(id string) error {
	if _, err := d.server.FindID(id); err != nil && id != "" {
		return UsageError{err}
	}
	return nil
}
