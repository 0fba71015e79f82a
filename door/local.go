package door

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"porthole/door/internal/call"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/local"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/internal/accounts"
)

// LocalCall is a call by someone at this machine, whose name needs no proof.
type LocalCall struct {
	// Handle is who plays: a handle, handle@board or "guest". Its account is made if there is none.
	Handle string
	// Game is the id of one to begin with. It is needed for all that follows.
	Game string
	// New deals a game in place of the saved one.
	New bool
	// Practice, if set, deals that game, which is neither ranked nor saved.
	Practice *games.Seed
	// JSON answers each line with one line of JSON.
	JSON bool
	// Seats, if set, opens a table of the game, which starts when so many people are seated. TurnTime, if set, is its time for a round.
	Seats    int
	TurnTime time.Duration
	// Table is the code of a table to join or return to. It needs no Game.
	Table string
}

// Play takes one call on standard input and output, until it or the context ends.
func (d *Door) Play(ctx context.Context, c LocalCall) error {
	caller, err := d.localCaller(c)
	if err != nil {
		return err
	}
	if c.JSON {
		wire := local.Pipe(os.Stdin, os.Stdout)
		return serveLocally(ctx, wire, func() error { return d.server.ServeJSON(wire, caller, func(string) { _ = wire.Close() }) })
	}
	return inTerminal(ctx, func(screen console.Console) error {
		if !d.server.Serve(screen, caller) {
			return errors.New("that handle cannot play here")
		}
		return nil
	})
}

// Replay steps through a game from the hall of fame on standard input and output.
func (d *Door) Replay(ctx context.Context, id string) error {
	replay, err := d.server.Host.Replay(id)
	if err != nil {
		return err
	}
	return inTerminal(ctx, func(screen console.Console) error { return d.server.ShowReplay(screen, replay) })
}

func (d *Door) localCaller(c LocalCall) (call.Caller, error) {
	caller := call.Caller{Way: "local", Game: c.Game, Fresh: c.New, Practice: c.Practice, NeverIdle: true, Guest: accounts.IsGuest(c.Handle)}
	if caller.Seats, caller.TurnTime = c.Seats, c.TurnTime; c.Table != "" {
		caller.Game = feature.JoinPrefix + c.Table
	}
	if caller.Guest && !d.server.Settings().Guests {
		return caller, UsageError{errors.New("the settings say guests = false; choose a handle with --as")}
	}
	if err := d.checkGame(c.Game); err != nil || caller.Guest {
		return caller, err
	}
	name, board, err := accounts.ParseName(c.Handle)
	if err != nil {
		return caller, UsageError{fmt.Errorf("%q cannot be a handle; choose one with --as. %w", c.Handle, err)}
	}
	account, err := d.server.Accounts.Vouched(name, board)
	caller.Account = &account
	return caller, err
}

func inTerminal(ctx context.Context, serve func(console.Console) error) error {
	wire, err := local.Open(os.Stdin, os.Stdout)
	if err != nil {
		return err
	}
	return serveLocally(ctx, wire, func() error { return serve(terminal.New(wire, 0)) })
}

// serveLocally runs a call until it ends, is ended from elsewhere, or the context ends.
func serveLocally(ctx context.Context, wire *local.Wire, serve func() error) error {
	defer wire.Close()
	done := make(chan error, 1)
	go func() { done <- serve() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return nil
	}
}
