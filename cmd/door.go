package cmd

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"porthole/config"
	"porthole/door"
	"porthole/internal/dropfile"
)

type doorCommand struct {
	DropFile string `arg:"" optional:"" name:"dropfile" help:"DOOR32.SYS, DOOR.SYS, DORINFOn.DEF, CHAIN.TXT or BBSDEV.DRP, or the node's folder (default: the file that BBSDEV_DRP names)."`
	Game     string `placeholder:"GAME" help:"Go straight into this game, and back to the board from it."`
	Board    string `default:"bbs" placeholder:"NAME" help:"The board's name. Its callers are handle@NAME (default: bbs)."`
	Check    bool   `help:"Print what the drop file says, as JSON, and exit."`

	DropFileCharset string `name:"dropfile-charset" placeholder:"NAME" help:"How the drop file's text is written, such as utf-8 or cp866 (default: cp437)."`
	HandleLine      int    `placeholder:"N" help:"The line of a DOOR.SYS that holds the handle: 10 for Synchronet (default: 36, if the file has it)."`

	Log   string           `placeholder:"FILE" help:"The log (default: door.log in the data folder)."`
	Idle  *config.Duration `placeholder:"TIME" help:"End a call that is idle this long, as in 10m."`
	Pause *config.Duration `placeholder:"TIME" help:"How long the last screen waits for a key; 0 for not at all (default: 3s)."`
	doorLine
}

func (*doorCommand) Help() string {
	return "Examples:\n\n\tporthole door /bbs/node1/door32.sys --data /var/lib/porthole\n" +
		"\tporthole door /bbs/node1 --game taipan --board tidewater\n\tporthole door /bbs/node1/DOOR.SYS --check"
}

// doorLine is the flags by which a sysop overrules what a drop file says of the line and the screen.
type doorLine struct {
	IO      string `name:"io" default:"auto" enum:"auto,stdio,socket" help:"Use stdio, or the socket on line 2 of DOOR32.SYS, whatever line 1 says."`
	Socket  *int64 `placeholder:"HANDLE" xor:"line" help:"Use this inherited socket."`
	Connect string `placeholder:"PORT|PATH" xor:"line" help:"Connect back to this port or Unix socket."`
	Telnet  bool   `help:"Strip telnet commands, which is otherwise done only on an inherited socket."`
	NoEcho  bool   `help:"Leave echo to a board that does it itself."`
	Charset string `placeholder:"NAME" help:"One of cp437, utf-8, ascii, petscii and atascii (default: cp437, or ascii for a caller without ANSI)."`
	Width   int    `placeholder:"N" help:"The screen's width, from 40 to 80."`
}

func (c *doorCommand) Run(g *globals) error {
	if c.DropFile = cmp.Or(c.DropFile, os.Getenv("BBSDEV_DRP")); c.DropFile == "" {
		return door.UsageError{Err: errors.New("give the path of a drop file or of the node's folder, as in porthole door /bbs/node1/door32.sys")}
	}
	if c.Check {
		return c.printDropFile()
	}
	// The signals are never given back: a board may send a second while the door winds up.
	hungUp, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	signal.Ignore(syscall.SIGPIPE) // the write fails instead, and that is a hang-up too
	go func() {
		<-signals
		hangUp()
	}()
	settings, settingsErr := g.settings()
	c.applyFlags(settings)
	return door.ServeBoard(hungUp, settings, door.BoardCall{
		DropFile: c.DropFile, Game: c.Game, Board: c.Board, Log: c.logPath(g, settings), Trouble: settingsErr,
		DropFileCharset: c.DropFileCharset, HandleLine: c.HandleLine,
		IO: c.IO, Socket: c.Socket, Connect: c.Connect, Telnet: c.Telnet, NoEcho: c.NoEcho, Charset: c.Charset, Width: c.Width,
	}, g.games...)
}

func (c *doorCommand) printDropFile() error {
	options := dropfile.Options{Charset: c.DropFileCharset, HandleLine: c.HandleLine}
	if err := options.Check(); err != nil {
		return door.UsageError{Err: err}
	}
	drop, err := dropfile.Read(c.DropFile, options)
	if err != nil {
		return err
	}
	printer := json.NewEncoder(os.Stdout)
	printer.SetEscapeHTML(false)
	return printer.Encode(drop)
}

func (c *doorCommand) applyFlags(settings *config.Settings) {
	if idle := cmp.Or(c.Idle, settings.Door.IdleTime); idle != nil {
		settings.Limits.IdleTime = *idle
	}
	settings.Door.Pause = *cmp.Or(c.Pause, &settings.Door.Pause)
}

const doorLogName = "door.log"

// logPath is empty if unreadable settings leave the data folder unknown.
func (c *doorCommand) logPath(g *globals, settings *config.Settings) string {
	if folder := cmp.Or(g.Data, settings.DataDir); c.Log == "" && (g.Data != "" || filepath.IsAbs(folder)) {
		return filepath.Join(folder, doorLogName)
	}
	return c.Log
}
