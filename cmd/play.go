package cmd

import (
	"context"
	"errors"
	"math"
	"os/user"
	"strconv"
	"strings"
	"time"

	"porthole/door"
	"porthole/games"
)

type playCommand struct {
	Game string      `arg:"" optional:"" help:"A game's id. Without one, the lobby."`
	As   string      `placeholder:"HANDLE" help:"Who to play as (default: your login name)."`
	New  bool        `help:"Begin a new game, in place of the saved one."`
	Seed *seedNumber `placeholder:"N" help:"Deal this practice game, which is not ranked and leaves your save alone."`
	JSON bool        `name:"json" help:"Answer each line with one line of JSON, for programs."`

	Seats    *int          `placeholder:"N" help:"Open a table, which starts when N people are seated. With a solo game it is a race."`
	TurnTime time.Duration `placeholder:"60s" help:"That table's time for each turn, or for the whole race."`
	Table    string        `placeholder:"CODE" help:"Join a table, or return to it."`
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
	return "Examples:\n\n\tporthole play\n\tporthole play taipan --as ada --new\n\tporthole play mines --seed 7 --json\n\tporthole play seas --json --seats 2"
}

func (c *playCommand) Validate() error {
	switch {
	case c.Table != "" && (c.Seats != nil || c.TurnTime != 0 || c.New || c.Seed != nil):
		return errors.New("--table joins a table as it is, so it takes no --seats, --turn-time, --new or --seed")
	case c.Table == "" && c.Game == "" && (c.JSON || c.New || c.Seed != nil || c.Seats != nil):
		return errors.New("--json, --new, --seed and --seats need a game, as in: porthole play taipan --json")
	case c.Seats != nil && *c.Seats < 1:
		return errors.New("--seats counts the people at the table, so it is at least 1")
	case c.Seats == nil && c.TurnTime != 0:
		return errors.New("--turn-time is for a new table, as in: porthole play seas --seats 2 --turn-time 30s")
	}
	return nil
}

func (c *playCommand) Run(g *globals) error {
	local := door.LocalCall{Handle: strings.TrimSpace(c.As), Game: c.Game, New: c.New, JSON: c.JSON, TurnTime: c.TurnTime, Table: c.Table}
	if c.Seats != nil {
		local.Seats = *c.Seats
	}
	if login, err := user.Current(); local.Handle == "" && err == nil {
		local.Handle = login.Username[strings.LastIndexByte(login.Username, '\\')+1:] // Windows puts a domain first
	}
	if c.Seed != nil {
		local.Practice = new(games.SeedOf(int64(*c.Seed)))
	}
	return g.withLocalDoor(func(ctx context.Context, d *door.Door) error { return d.Play(ctx, local) })
}
