package call

import (
	"errors"
	"io"
	"sync/atomic"
	"time"

	"porthole/ansi"
	"porthole/door/internal/admission"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/terminal"
)

// ServeJSON plays the caller's game with a program: the start and each line get one
// line of JSON. It returns nil when the game is over or the input ends, and otherwise
// an error that is fit to show. To end the call early it calls hangUp, with the reason.
func (d *Server) ServeJSON(conn io.ReadWriter, caller Caller, hangUp func(reason string)) error {
	program := &programConsole{Lines: terminal.NewLines(conn), hangUp: hangUp}
	c, ok := d.begin(program, &caller)
	if !ok {
		return admission.ErrClosing
	}
	defer c.end()
	c.program = true
	if err := d.features.PlayJSON(c, func(report []byte) bool { return c.send(conn, report) }); err != nil && !errors.Is(err, feature.ErrGone) {
		return errors.New(c.Explain(err).String())
	}
	if farewell := program.farewell.Load(); farewell != nil {
		return errors.New(*farewell)
	}
	return nil
}

func (c *call) send(out io.Writer, report []byte) bool {
	if limit := time.Duration(c.server.Settings().Limits.UnreadTime); limit > 0 && !c.caller.NeverIdle {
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
