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

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/raw"
	"porthole/door/internal/terminal"
	"porthole/internal/accounts"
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
	refuse := func(reason string, cause error, details ...any) {
		w.Door.LogRefusal(w.Name(), from, "board refused", append(details, "cause", cause)...)
		w.Refuse(conn, reason)
	}
	input := bufio.NewReaderSize(conn, 128)
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	h, err := readHandshake(input)
	if err != nil {
		refuse("This port takes RLogin calls from boards.", err)
		return
	}
	_ = conn.SetReadDeadline(time.Time{})
	board, handle, err := identify(w.Door.Settings.Boards, from, h)
	if err != nil {
		refuse("This Porthole does not know your board. Its sysop can find the cause in the log.", err)
		return
	}
	if err := accounts.CheckBoardHandle(handle); err != nil {
		refuse("Your board sent no handle that can be used. "+err.Error(), err, "board", board)
		return
	}
	account, err := w.Door.Accounts.Vouched(handle, board)
	if err != nil {
		refuse("Your games cannot be reached just now. Please call again later.", err, "board", board)
		return
	}
	caller := call.Caller{Way: w.Name(), Address: from, Account: &account}
	if game, err := w.Door.Host.Find(h.game()); err == nil {
		caller.Game, caller.OnlyGame = game.ID, true
	}
	if _, err := io.WriteString(conn, accepted); err == nil {
		w.Door.Serve(w.Door.Terminal(wire(conn, input, w.Door.Settings.Boards[board].Screen)), caller)
	}
}

// wire takes no notice of the terminal named in the handshake: a board expects CP437 of a door, whatever its caller has.
func wire(conn net.Conn, input io.Reader, screen config.Screen) terminal.Wire {
	screen.Charset = cmp.Or(screen.Charset, "cp437")
	return terminal.Fixed(struct {
		io.Reader
		io.WriteCloser
	}{&keys{source: input}, conn}, raw.Traits(screen))
}

// Refuse says why a call is turned away.
func (Way) Refuse(conn net.Conn, reason string) {
	_, _ = conn.Write(append([]byte(accepted), raw.Message(config.Screen{}, reason)...))
}
