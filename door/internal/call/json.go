package call

import (
	"errors"
	"io"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/terminal"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/play"
)

// ServeJSON plays the caller's game with a program: the start and each line get one
// line of JSON. It returns nil when the game is over or the input ends, and otherwise
// an error that is fit to show. To end the call early it calls hangUp, with the reason.
func (d *Server) ServeJSON(conn io.ReadWriter, caller Caller, hangUp func(reason string)) error {
	program := &programConsole{Lines: terminal.NewLines(conn), hangUp: hangUp}
	c, ok := d.begin(program, &caller)
	if !ok {
		return errClosing
	}
	defer c.end()
	if err := c.playJSON(conn); err != nil && !errors.Is(err, errGone) {
		return errors.New(c.explain(err).String())
	}
	if farewell := program.farewell.Load(); farewell != nil {
		return errors.New(*farewell)
	}
	return nil
}

func (c *call) playJSON(out io.Writer) error {
	game, err := c.Host.Find(c.Game)
	if err != nil {
		return err
	}
	var account accounts.Account
	if c.Account != nil {
		account = *c.Account
	}
	if err := c.become(account); err != nil {
		return err
	}
	c.enterGame(game, play.Bot)
	session, err := c.Host.Open(game, c.seat(play.Bot), c.Fresh)
	if err != nil {
		return err
	}
	for reply := (play.Reply{Blocks: session.Greeting, Redraw: true}); ; {
		if reply.Placing != nil {
			c.logScore(game, reply.Placing)
		}
		report, err := session.JSON(reply)
		if err != nil {
			return err
		}
		if !c.send(out, report) || reply.Quit || session.State.Result().Over {
			return nil
		}
		line, err := c.askOnce(console.Question{})
		if errors.Is(err, console.ErrTooLong) {
			reply = play.Reply{Refusal: answer.TooLong(answer.MostLine)}
		} else if err != nil {
			return err
		} else if reply, err = session.Answer(line); err != nil {
			return err
		}
	}
}

func (c *call) send(out io.Writer, report []byte) bool {
	if limit := time.Duration(c.Settings.Limits.UnreadTime); limit > 0 && !c.NeverIdle {
		defer time.AfterFunc(limit, func() { c.hangUp("not reading", ansi.Say("The replies were not being read.")) }).Stop()
	}
	_, err := out.Write(report)
	return err == nil
}

// programConsole reads lines and shows nothing, as a program must get JSON alone.
type programConsole struct {
	*terminal.Lines
	hangUp   func(reason string)
	farewell atomic.Pointer[string]
}

func (p *programConsole) HangUp(farewell ansi.Text) {
	p.farewell.Store(new(farewell.String()))
	go p.hangUp(farewell.String())
}

func (*programConsole) Show(...ansi.Block)               {}
func (*programConsole) ShowPoster(*console.Poster, bool) {}
func (*programConsole) Notify(*console.Poster)           {}
func (*programConsole) Display() console.Display         { return nil }
func (*programConsole) Close()                           {}
