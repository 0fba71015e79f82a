package main

import (
	"errors"
	"log/slog"
	"os"

	"golang.org/x/term"

	"porthole/ansi"
	"porthole/internal/door"
	"porthole/internal/door/local"
	"porthole/internal/door/terminal"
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
		err = c.stepThrough(g)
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

func (c *replayCommand) stepThrough(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	return withDoor(settings, logTo(os.Stderr, slog.LevelError), func(d *door.Door) error {
		replay, err := d.Host.Replay(c.ID)
		if err != nil {
			return err
		}
		wire, err := local.Open(os.Stdin, os.Stdout)
		if err != nil {
			return err
		}
		return serveLocally(wire, func() error { return d.ShowReplay(terminal.New(wire, 0), replay) })
	})
}
