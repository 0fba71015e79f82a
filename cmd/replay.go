package cmd

import (
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"porthole/ansi"
	"porthole/door"
	"porthole/internal/play"
)

// otherRules is the exit status for a game that was played under rules that this program does not have.
const otherRules = 3

type replayCommand struct {
	ID     string `arg:"" help:"The replay column of: porthole scores --format csv"`
	Verify bool   `help:"Only play it again, and say whether it earns its score."`
}

func (*replayCommand) Help() string {
	return "In a terminal it goes a turn at a time; otherwise it prints the whole game. " +
		"The exit status is 1 if the score differs, and 3 if the game was played under other rules.\n\n" +
		"Examples:\n\n\tporthole replay 12\n\tporthole replay 12 --verify"
}

func (c *replayCommand) Run(g *globals) (err error) {
	if !c.Verify && term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		err = g.withLocalDoor(func(ctx context.Context, d *door.Door) error { return d.Replay(ctx, c.ID) })
	} else {
		err = g.withHost(c.print)
	}
	if errors.Is(err, play.ErrOtherRules) {
		return exitError{err, otherRules}
	}
	return err
}

func (c *replayCommand) print(host *play.Host) error {
	replay, err := host.Replay(c.ID)
	if err != nil {
		return err
	}
	if !c.Verify {
		for step, err := range replay.Steps() {
			if err != nil {
				return err
			}
			var lead ansi.Block = replay.Heading()
			if step.Number > 0 {
				lead = step.Asked()
			}
			if err := printBlocks(append([]ansi.Block{lead}, step.Blocks...)...); err != nil {
				return err
			}
		}
	}
	if err := replay.Verify(); err != nil {
		return err
	}
	return printBlocks(replay.Verdict())
}
