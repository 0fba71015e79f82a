package cmd

import (
	"context"
	"errors"
	"math"
	"os/user"
	"strconv"
	"strings"

	"porthole/door"
	"porthole/games"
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
	local := door.LocalCall{Handle: strings.TrimSpace(c.As), Game: c.Game, New: c.New, JSON: c.JSON}
	if login, err := user.Current(); local.Handle == "" && err == nil {
		local.Handle = login.Username[strings.LastIndexByte(login.Username, '\\')+1:] // Windows puts a domain first
	}
	if c.Seed != nil {
		local.Practice = new(games.SeedOf(int64(*c.Seed)))
	}
	return g.withLocalDoor(func(ctx context.Context, d *door.Door) error { return d.Play(ctx, local) })
}
