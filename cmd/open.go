package cmd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"porthole/config"
	"porthole/door"
	"porthole/games"
	"porthole/internal/bulletin"
	"porthole/internal/calendar"
	"porthole/internal/play"
	"porthole/internal/schema"
	"porthole/storage"
)

// globals are the flags that every command takes.
type globals struct {
	Data       string `placeholder:"DIR" help:"The data folder (default: porthole in your own data folder)."`
	ConfigFile string `placeholder:"FILE" name:"config" help:"The settings file (default: porthole.toml in the data folder, if it is there)."`

	games []games.Game
}

func (g *globals) settings() (*config.Settings, error) {
	settings, err := config.Load(g.ConfigFile, g.Data, g.games...)
	return &settings, err
}

// logTo makes a log of the lines at a level or above.
func logTo(file *os.File, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(file, &slog.HandlerOptions{Level: level}))
}

// withHost runs a command that needs the data and the games, but takes no calls.
func (g *globals) withHost(command func(*play.Host) error) error {
	open := func(folder string, holding storage.Schema) (*storage.Store, error) {
		if _, err := os.Stat(folder); errors.Is(err, os.ErrNotExist) {
			fmt.Fprintf(os.Stderr, "Note: %s is a new data folder; name another with --data.\n", folder)
		}
		return storage.Open(folder, holding)
	}
	return g.withStore(open, func(store *storage.Store, settings *config.Settings) error {
		return g.withBulletins(store, settings, command)
	})
}

// withBulletins runs a command that may change what the bulletins say.
func (g *globals) withBulletins(store *storage.Store, settings *config.Settings, command func(*play.Host) error) error {
	log := logTo(os.Stderr, slog.LevelError)
	host := play.NewHost(store, settings, log, g.games)
	defer bulletin.New(host, log).Rewrite()
	return command(host)
}

func (g *globals) withStore(open func(string, storage.Schema) (*storage.Store, error), command func(*storage.Store, *config.Settings) error) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	store, err := open(settings.DataDir, schema.New(settings, g.games))
	if err != nil {
		return err
	}
	defer store.Close()
	if settings.TimeZone.Location, err = calendar.Agree(store, settings, calendar.Follower); err != nil {
		return err
	}
	return command(store, settings)
}

// withLocalDoor runs a command for someone at this machine, until the process is told to stop.
func (g *globals) withLocalDoor(command func(context.Context, *door.Door) error) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	// Whoever is at this machine can be a flood of their own.
	settings.Limits.LinesPerSecond = 0
	d, err := door.Open(settings, logTo(os.Stderr, slog.LevelError), g.games...)
	if err != nil {
		return err
	}
	defer d.Close()
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return command(stopping, d)
}

// findGame makes an unknown game a matter of usage.
func findGame(host *play.Host, id string) (*play.Game, error) {
	game, err := host.Find(id)
	if err != nil {
		return nil, exitError{err, wrongUsage}
	}
	return game, nil
}
