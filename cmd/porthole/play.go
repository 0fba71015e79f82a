package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"os/signal"
	"os/user"
	"strconv"
	"strings"
	"syscall"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/door"
	"porthole/internal/door/local"
	"porthole/internal/door/terminal"
)

type playCommand struct {
	Game string      `arg:"" optional:"" help:"A game's id. Without one, the lobby."`
	As   string      `placeholder:"HANDLE" help:"Who to play as (default: your login name)."`
	New  bool        `help:"Begin a new game, in place of the saved one."`
	Seed *seedNumber `placeholder:"N" help:"Deal this practice game, which is not ranked and leaves your save alone."`
	JSON bool        `name:"json" help:"Answer each line with one line of JSON, for programs."`
}

// seedNumber is read as a person means it: 010 is ten, and 1,000 a thousand.
type seedNumber int64

func (n *seedNumber) UnmarshalText(text []byte) error {
	number, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil {
		number, err = games.ParseAmount(string(text), math.MaxInt64)
	}
	*n = seedNumber(number)
	return err
}

func (*playCommand) Help() string {
	return "Examples:\n\n\tporthole play\n\tporthole play taipan --as ada --new\n\tporthole play mines --seed 7 --json"
}

func (c *playCommand) Validate() error {
	if c.Game == "" && (c.JSON || c.New || c.Seed != nil) {
		return errors.New("--json, --new and --seed need a game, as in: porthole play taipan --json")
	}
	return nil
}

func (c *playCommand) Run(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	// Whoever is at this machine can be a flood of their own.
	settings.Limits.LinesPerSecond = 0
	return withDoor(settings, logTo(os.Stderr, slog.LevelError), func(d *door.Door) error {
		caller, err := c.caller(d)
		if err != nil {
			return err
		}
		if c.JSON {
			wire := local.Pipe(os.Stdin, os.Stdout)
			return serveLocally(wire, func() error { return d.ServeJSON(wire, caller, func(string) { _ = wire.Close() }) })
		}
		wire, err := local.Open(os.Stdin, os.Stdout)
		if err != nil {
			return err
		}
		return serveLocally(wire, func() error {
			if !d.Serve(terminal.New(wire, 0), caller) {
				return errors.New("that handle cannot play here")
			}
			return nil
		})
	})
}

// serveLocally runs a call until it ends, is ended from elsewhere, or the process is told to stop.
func serveLocally(wire *local.Wire, serve func() error) error {
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer wire.Close()
	done := make(chan error, 1)
	go func() { done <- serve() }()
	select {
	case err := <-done:
		return err
	case <-stopping.Done():
		return nil
	}
}

func (c *playCommand) caller(d *door.Door) (door.Caller, error) {
	caller := door.Caller{Way: "local", Game: c.Game, Fresh: c.New, NeverIdle: true}
	if c.Game != "" {
		if _, err := findGame(d.Host, c.Game); err != nil {
			return caller, err
		}
	}
	if c.Seed != nil {
		caller.Practice = new(games.SeedOf(int64(*c.Seed)))
	}
	handle := strings.TrimSpace(c.As)
	if login, err := user.Current(); handle == "" && err == nil {
		handle = login.Username[strings.LastIndexByte(login.Username, '\\')+1:] // Windows puts a domain first
	}
	if caller.Guest = accounts.IsGuest(handle); caller.Guest {
		return caller, nil
	}
	name, board, err := accounts.ParseName(handle)
	if err != nil {
		return caller, exitError{fmt.Errorf("%q cannot be a handle; choose one with --as. %w", handle, err), wrongUsage}
	}
	account, err := d.Accounts.Vouched(name, board)
	caller.Account = &account
	return caller, err
}
