package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"porthole/ansi"
	"porthole/internal/accounts"
	"porthole/internal/config"
	"porthole/internal/door"
	"porthole/internal/door/bbs"
	"porthole/internal/door/dropfile"
	"porthole/internal/door/terminal"
)

// windingUp is how long a call has to end after a hang-up. Nothing is lost by leaving sooner: every move is on disk.
const windingUp = 600 * time.Millisecond

type doorCommand struct {
	DropFile string `arg:"" name:"dropfile" help:"DOOR32.SYS, DOOR.SYS, DORINFOn.DEF or CHAIN.TXT, or the node's folder."`
	Game     string `placeholder:"GAME" help:"Go straight into this game, and back to the board from it."`
	Board    string `default:"bbs" placeholder:"NAME" help:"The board's name. Its callers are handle@NAME (default: bbs)."`
	Check    bool   `help:"Print what the drop file says, as JSON, and exit."`

	Log   string           `placeholder:"FILE" help:"The log (default: door.log in the data folder)."`
	Idle  *config.Duration `placeholder:"TIME" help:"End a call that is idle this long, as in 10m."`
	Pause *config.Duration `placeholder:"TIME" help:"How long the last screen waits for a key; 0 for not at all (default: 3s)."`
	doorLine
}

func (*doorCommand) Help() string {
	return "Examples:\n\n\tporthole door /bbs/node1/door32.sys --data /var/lib/porthole\n" +
		"\tporthole door /bbs/node1 --game taipan --board tidewater\n\tporthole door /bbs/node1/DOOR.SYS --check"
}

func (c *doorCommand) Run(g *globals) error {
	call, dropErr := dropfile.Read(c.DropFile)
	if c.Check {
		if dropErr != nil {
			return dropErr
		}
		printer := json.NewEncoder(os.Stdout)
		printer.SetEscapeHTML(false)
		return printer.Encode(call)
	}
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	signal.Ignore(syscall.SIGPIPE) // the write fails instead, and that is a hang-up too

	settings, settingsErr := g.settings()
	c.applyFlags(settings)
	line, lineErr := c.open(call)
	go func() {
		<-hangUps
		line.HangUp()
	}()
	defer line.Close()
	log := openDoorLog(c.logPath(g, settings), call, line)
	traits, screenErr := c.traits(call)
	err := cmp.Or(screenErr, dropErr, lineErr, settingsErr, c.checkBoard())
	if err == nil {
		err = untilGone(line, func() error { return c.serve(call, line.Wire(traits), settings, log) })
	}
	if err != nil {
		log.failure(err)
		sayLast(line, traits, settings, trouble(err)...)
	} else {
		sayLast(line, traits, settings)
	}
	return err
}

func (c *doorCommand) applyFlags(settings *config.Settings) {
	if idle := cmp.Or(c.Idle, settings.Door.IdleTime); idle != nil {
		settings.Limits.IdleTime = *idle
	}
	settings.Door.Pause = *cmp.Or(c.Pause, &settings.Door.Pause)
}

func (c *doorCommand) checkBoard() error {
	if err := accounts.CheckBoardName(c.Board); err != nil {
		return exitError{fmt.Errorf("--board %.40q: %w", c.Board, err), wrongUsage}
	}
	return nil
}

func (c *doorCommand) serve(call dropfile.Call, wire terminal.Wire, settings *config.Settings, log *doorLog) error {
	caller := door.Caller{Way: "door", Game: c.Game, OnlyGame: true, Deadline: time.Now().Add(call.TimeLeft)}
	return withDoor(settings, log.Logger, func(d *door.Door) error {
		if c.Game != "" {
			if _, err := findGame(d.Host, c.Game); err != nil {
				return err
			}
		}
		account, err := d.Accounts.Vouched(call.Handle, c.Board)
		if err != nil {
			return err
		}
		caller.Account = &account
		log.callBegins()
		d.Serve(d.Terminal(wire), caller)
		return nil
	})
}

// untilGone runs a call, and does not wait long for it once the caller has gone.
func untilGone(line *bbs.Line, serve func() error) error {
	done := make(chan error, 1)
	go func() { done <- serve() }()
	select {
	case err := <-done:
		return err
	case <-line.Gone():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(windingUp):
		return nil
	}
}

func trouble(err error) []ansi.Block {
	return []ansi.Block{
		ansi.Gap{}, ansi.Say("{danger:This door cannot open.} Please tell the sysop:"), ansi.Gap{},
		ansi.In(ansi.Strong, strings.ReplaceAll(err.Error(), "\n", "; ")),
	}
}

// sayLast shows the last screen for as long as the sysop allows.
func sayLast(line *bbs.Line, traits terminal.Traits, settings *config.Settings, blocks ...ansi.Block) {
	screen := *traits.Screen
	screen.Width = cmp.Or(line.Wire(traits).Traits().Columns, screen.Width)
	if settings.Door.Pause > 0 {
		blocks = append(blocks, ansi.Gap{}, ansi.Say("{dim:Press} {key:Enter} {dim:to go back to the board.}"))
	}
	line.LastWord(screen.Bytes(blocks...), time.Duration(settings.Door.Pause))
}
