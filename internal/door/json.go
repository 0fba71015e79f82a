package door

import (
	"errors"
	"io"

	"porthole/ansi"
	"porthole/internal/answer"
	"porthole/internal/door/terminal"
	"porthole/internal/play"
	"porthole/internal/storage"
)

// ServeJSON plays the caller's game with a program: the start and each line get one
// line of JSON. It returns nil when the game is over or the input ends, and otherwise
// an error that is fit to show. It closes the connection only to end the call early.
func (d *Door) ServeJSON(conn io.ReadWriteCloser, caller Caller) error {
	c, ok := d.begin(programConsole{terminal.NewLines(conn), conn}, &caller)
	if !ok {
		return errClosing
	}
	defer c.end()
	if err := c.playJSON(conn); err != nil && !errors.Is(err, errGone) {
		return errors.New(c.explain(err).String())
	}
	return nil
}

func (c *call) playJSON(out io.Writer) error {
	game, err := c.Host.Find(c.Game)
	if err != nil {
		return err
	}
	var account storage.Account
	if c.Account != nil {
		account = *c.Account
	}
	if err := c.become(account); err != nil {
		return err
	}
	session, err := c.Host.Open(game, c.seat(play.Bot), c.Fresh)
	if err != nil {
		return err
	}
	for reply := (play.Reply{Blocks: session.Greeting, Redraw: true}); ; {
		report, err := session.JSON(reply)
		if err != nil {
			return err
		}
		if _, err := out.Write(report); err != nil || reply.Quit || session.State.Result().Over {
			return nil
		}
		line, err := c.askOnce(terminal.Question{})
		if errors.Is(err, terminal.ErrTooLong) {
			reply = play.Reply{Refusal: ansi.Say("That line is too long: the most is %d characters.", answer.MostLine)}
		} else if err != nil {
			return err
		} else if reply, err = session.Answer(line); err != nil {
			return err
		}
	}
}

// programConsole reads lines and shows nothing, as a program must get JSON alone.
type programConsole struct {
	lines *terminal.Lines
	conn  io.Closer
}

func (p programConsole) Ask(terminal.Question) (string, error) { return p.lines.Next(answer.MostLine) }
func (p programConsole) HangUp(ansi.Text)                      { go p.conn.Close() }
func (programConsole) Show(...ansi.Block)                      {}
func (programConsole) ShowPoster(*terminal.Poster, bool)       {}
func (programConsole) Notify(...ansi.Block)                    {}
func (programConsole) Close()                                  {}
