package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"porthole/ansi"
	"porthole/door/internal/call"
	"porthole/door/internal/console"
)

// mostMessage is the most bytes that a browser may send at once. The longest true answer is an SSH key.
const mostMessage = 32 << 10

// hello is a browser's first message. Its secrets travel here, and so never in a URL.
type hello struct {
	// Token names a call to return to, of which the browser has the frames up to Seen.
	Token string `json:"token"`
	Seen  int64  `json:"seen"`
	// Ticket is for a new call, if that one is no more.
	Ticket string `json:"ticket"`
	// Game is where a link leads, whether the call is old or new.
	Game string `json:"game"`
	// Seat takes a guest's new call back to their table, and Page is the page's own address.
	Seat string `json:"seat"`
	Page string `json:"page"`
}

// reply is each later message. One that answers no prompt only asks for a sign of life.
type reply struct {
	Prompt int64  `json:"prompt"`
	Line   string `json:"line"`
	Leave  bool   `json:"leave"`
	Keys   string `json:"keys"` // for a program that has the page
}

// update is each message to the browser: what is new to read, and how the call stands.
type update struct {
	Token  string  `json:"token,omitempty"`
	Ticket string  `json:"ticket,omitempty"`
	Seat   string  `json:"seat,omitempty"`
	Frames []frame `json:"frames,omitempty"`
	Prompt *prompt `json:"prompt,omitempty"`
	View   *view   `json:"view,omitempty"` // if it has changed
	Grid   *grid   `json:"grid,omitempty"`
	End    ending  `json:"end,omitempty"`
}

// ending says why a socket is about to close.
type ending string

const (
	over    ending = "over"
	closing ending = "closing" // the server may be back soon
	moved   ending = "moved"   // another socket has the call
)

// frame is a piece of the screen.
type frame struct {
	Number int64     `json:"number"`
	Kind   frameKind `json:"kind"`
	HTML   string    `json:"html"`
	// Prompt is the question that it leads up to or answers. Its buttons are good for no other.
	Prompt int64 `json:"prompt"`
}

type frameKind string

const (
	turn   frameKind = "turn"   // all that leads up to a prompt
	echo   frameKind = "echo"   // a prompt with its answer
	notice frameKind = "notice" // what arrives while the caller thinks
)

// socket is one connection of a call.
type socket struct {
	conn  *websocket.Conn
	visit *visit
	// The console guards these.
	sent    int64 // the last frame that it has
	view    *view // the last that it was sent
	painted painted
	sending bool
	stale   bool // there is something to tell it
}

// close does not wait for the browser. It closes the connection beneath too, which ends any goodbye under way.
func (k *socket) close() {
	_ = k.visit.Close()
	_ = k.conn.CloseNow()
}

// send gives up, and closes the socket, if the browser leaves the message unread for too long; 0 means never.
func (k *socket) send(message update, patience time.Duration) error {
	if patience > 0 {
		defer time.AfterFunc(patience, k.close).Stop()
	}
	return wsjson.Write(context.Background(), k.conn, message)
}

// sendLast sends a message and closes the socket, in a moment at most.
func (k *socket) sendLast(message update) {
	defer time.AfterFunc(console.FarewellTime, k.close).Stop()
	defer k.close()
	if k.send(message, 0) == nil {
		_ = k.conn.Close(websocket.StatusNormalClosure, "")
	}
}

// takeSocket joins a browser to its call, old or new.
func (s *server) takeSocket(w http.ResponseWriter, r *http.Request) {
	caller := call.Caller{Way: way, Address: s.hosts.client(r), InTheClear: inTheClear(r)}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: s.hosts.origins()})
	if err != nil {
		s.LogRefusal(way, caller.Address, "socket refused", "cause", fmt.Sprintf("%.200s", err), "cure", socketCure(r))
		return
	}
	conn.SetReadLimit(mostMessage)
	k := &socket{conn: conn, visit: visitOf(r)}
	// The request's goroutine ends here, and with it all that was held for HTTP.
	go s.listenTo(k, caller)
}

func (s *server) listenTo(k *socket, caller call.Caller) {
	defer s.Recover(way)
	defer k.close()
	c := s.greet(k, caller)
	if c == nil {
		return
	}
	defer c.detach(k)
	// The door paces answers. This paces what is not one.
	pace := rate.NewLimiter(rate.Inf, 0)
	if perSecond := int(s.Settings().Limits.LinesPerSecond); perSecond > 0 {
		pace = rate.NewLimiter(rate.Limit(perSecond), min(perSecond, 1e6))
	}
	for {
		var message reply
		if wsjson.Read(context.Background(), k.conn, &message) != nil {
			return
		}
		if !c.hear(k, message) {
			time.Sleep(pace.Reserve().Delay())
		}
	}
}

// greet reads the browser's hello, and gives the call that the socket has joined, if any.
func (s *server) greet(k *socket, caller call.Caller) *pageConsole {
	var first hello
	limit := time.AfterFunc(askTime, k.close)
	if err := wsjson.Read(context.Background(), k.conn, &first); !limit.Stop() || err != nil {
		return nil
	}
	if c := s.calls.find(first.Token); c != nil && c.attach(k, first.Seen) {
		if first.Game != "" {
			c.divert(console.Detour{Game: first.Game})
		}
		return c
	}
	c, err := s.begin(k, caller, first)
	if err != nil {
		k.sendLast(update{Frames: []frame{{Kind: turn, HTML: browser.HTML(ansi.In(ansi.Danger, err.Error()))}}, End: s.ending()})
	}
	return c
}

func (s *server) ending() ending {
	if s.Closing() {
		return closing
	}
	return over
}
