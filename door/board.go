package door

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/bbs"
	"porthole/door/internal/call"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/dropfile"
	"porthole/internal/presence"
)

// BoardCall is one caller whom a BBS hands over. Its fields are the flags of `porthole door`.
type BoardCall struct {
	// DropFile is the file that describes the caller, or the folder that holds it.
	DropFile string
	// DropFileCharset is how its text is written; the default is "cp437".
	DropFileCharset string
	// HandleLine, if set, is the line of a DOOR.SYS that holds the handle: 10 or 36.
	HandleLine int
	// Board is the BBS's name. Its callers are handle@Board.
	Board string
	// Game, if set, is the id of the only game to play.
	Game string
	// Log is the file to log to. Standard error goes there too, as a board would show it to the caller.
	Log string
	// Trouble, if set, is why the door cannot open. It is shown to the caller and logged.
	Trouble error

	// The rest overrule what the drop file says of the line and the screen.
	IO      string // "stdio" or "socket"
	Socket  *int64 // an inherited socket
	Connect string // a port or Unix socket to connect back to
	Telnet  bool   // strip telnet commands
	NoEcho  bool
	Charset string
	Width   int
}

// ServeBoard opens a door for one caller of a BBS, and closes it when they leave. The context's end is a hang-up.
func ServeBoard(ctx context.Context, settings *config.Settings, b BoardCall, offered ...games.Game) error {
	drop, dropErr := b.readDropFile()
	line, lineErr := b.open(drop)
	defer context.AfterFunc(ctx, line.HangUp)()
	defer line.Close()
	log := openDoorLog(b.Log, drop, line)
	traits, screenErr := b.traits(drop)
	err := cmp.Or(screenErr, dropErr, lineErr, b.Trouble, b.checkName())
	if err == nil {
		err = untilGone(line, func() error { return b.serve(drop, line.Wire(traits), settings, log, offered) })
	}
	if err != nil {
		log.failure(err)
		sayLast(line, traits, settings, trouble(err)...)
	} else {
		sayLast(line, traits, settings)
	}
	return err
}

// readDropFile reads the file even with a wrong flag, as it may say how to reach the caller and tell them.
func (b *BoardCall) readDropFile() (dropfile.Call, error) {
	options := dropfile.Options{Charset: b.DropFileCharset, HandleLine: b.HandleLine}
	drop, err := dropfile.Read(b.DropFile, options)
	if err := options.Check(); err != nil {
		return drop, UsageError{err}
	}
	return drop, err
}

func (b *BoardCall) checkName() error {
	if err := accounts.CheckBoardName(b.Board); err != nil {
		return UsageError{fmt.Errorf("--board %.40q: %w", b.Board, err)}
	}
	return nil
}

func (b *BoardCall) serve(drop dropfile.Call, wire terminal.Wire, settings *config.Settings, log *doorLog, offered []games.Game) error {
	caller := call.Caller{Way: presence.Door, Game: b.Game, OnlyGame: true}
	if drop.MinutesLeft != nil {
		caller.Deadline = time.Now().Add(drop.TimeLeft)
	}
	d, err := Open(settings, log.Logger, offered...)
	if err != nil {
		return err
	}
	defer d.Close()
	if err := d.checkGame(b.Game); err != nil {
		return err
	}
	account, err := d.server.Accounts.Admit(drop.Handle, b.Board, accounts.Alias{Text: drop.Alias})
	if err != nil {
		return err
	}
	caller.Account = &account
	log.callBegins()
	d.server.Serve(d.server.Terminal(wire), caller)
	return nil
}

// windingUp is how long a call has to end after a hang-up. Nothing is lost by leaving sooner: every move is on disk.
const windingUp = 600 * time.Millisecond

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
	line.SayLast(screen, time.Duration(settings.Door.Pause), blocks...)
}
