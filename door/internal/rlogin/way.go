// Package rlogin answers the boards that share a Porthole, by RLogin (RFC 1282). The
// protocol proves nothing, so a board is known by its address, its tag and its secret.
package rlogin

import (
	"bufio"
	"cmp"
	"io"
	"net"
	"net/netip"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/bbs"
	"porthole/door/internal/call"
	"porthole/door/internal/raw"
	"porthole/door/internal/terminal"
	"porthole/internal/accounts"
	"porthole/internal/render"
)

// patience is how long the handshake may take. A program sends it, not a person.
const patience = 10 * time.Second

// accepted must be the first byte sent, or a board hangs up before its caller can read why.
const accepted = "\x00"

// Way answers RLogin calls.
type Way struct {
	Door *call.Server
}

// Name is how the log knows it.
func (Way) Name() string { return "rlogin" }

// Take reads the handshake, and hands the door the caller that the board vouches for.
func (w Way) Take(conn net.Conn, from netip.Addr) {
	input := bufio.NewReaderSize(conn, 128)
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	h, err := readHandshake(input)
	if err != nil {
		w.logRefusal(from, &refusal{err.Error(), "have the board call by RLogin, and not by telnet or SSH"})
		w.Refuse(conn, "This port takes RLogin calls from boards.")
		return
	}
	_ = conn.SetReadDeadline(time.Time{})
	if _, err := io.WriteString(conn, accepted); err != nil {
		return
	}
	line := bbs.Network(struct {
		io.Reader
		io.WriteCloser
	}{&keys{source: input}, conn})
	defer line.Close()
	// A board clears the screen as soon as the link closes, so a refusal waits as a goodbye does.
	pause := time.Duration(w.Door.Settings().Door.Pause)
	caller, board, reason := w.admit(from, h)
	if reason != "" {
		line.SayLast(terminal.ScreenOf(render.ASCII), pause, ansi.Gap{}, ansi.In(ansi.Plain, reason))
		return
	}
	screen := w.Door.Terminal(line.Wire(traits(board.Screen)))
	w.Door.Serve(screen, caller)
	line.SayLast(screen.Screen(), pause)
}

// admit says who is calling and from which board, or else gives the reason to show them.
func (w Way) admit(from netip.Addr, h handshake) (caller call.Caller, board config.Board, reason string) {
	name, handle, refused := identify(w.Door.Settings().Boards, from, h)
	if isTagAlone(h.player) && (refused != nil || !w.isPlayer(handle, name)) {
		refused = errTagAlone
	}
	if refused != nil {
		w.logRefusal(from, refused)
		return caller, board, "This Porthole does not know your board. Its sysop can find the cause in the log."
	}
	if err := accounts.CheckBoardHandle(handle); err != nil {
		w.logRefusal(from, &refusal{name + ": " + err.Error(), "send the caller's alias in the second field"})
		return caller, board, "Your board sent no handle that can be used. " + err.Error()
	}
	account, err := w.Door.Accounts.Admit(handle, name, aliasOf(w.Door.Settings().Boards, h, handle))
	if err != nil {
		w.logRefusal(from, &refusal{name + ": " + err.Error(), "run porthole check"})
		return caller, board, "Your games cannot be reached just now. Please call again later."
	}
	board = w.Door.Settings().Boards[name]
	caller = call.Caller{Way: w.Name(), Address: from, Account: &account, IdleTime: board.IdleTime, Replaces: true}
	if id, err := w.Door.FindID(h.game()); err == nil {
		caller.Game, caller.OnlyGame = id, true
	}
	return caller, board, ""
}

// isPlayer lets in someone whose whole alias is in brackets, if they have an account already or the sysop has made them one.
func (w Way) isPlayer(handle, board string) bool {
	_, err := w.Door.FindPlayer(accounts.TidyName(handle) + "@" + board)
	return err == nil
}

func (w Way) logRefusal(from netip.Addr, r *refusal) {
	w.Door.LogRefusal(w.Name(), from, "board refused", "cause", r.cause, "cure", r.cure)
}

// traits takes no notice of the terminal named in the handshake: it is the board's, not the caller's. Unless
// the sysop has named a character set the caller's terminal is asked, and if it is silent, gets the CP437 that boards expect.
func traits(screen config.Screen) terminal.Traits {
	assumed := screen.Charset == "" && !screen.Plain
	screen.Charset = cmp.Or(screen.Charset, "cp437")
	traits := raw.Traits(screen)
	traits.Assumed = assumed
	return traits
}

// Refuse says why a call is turned away.
func (Way) Refuse(conn net.Conn, reason string) {
	_, _ = conn.Write(append([]byte(accepted), raw.Message(config.Screen{}, reason)...))
}
