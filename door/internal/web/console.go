package web

import (
	"cmp"
	"io"
	"net/netip"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/answer"
	"porthole/internal/render"
)

var browser render.Page

// pageConsole is a [console.Console] in a browser. Nothing that the door does with it waits for the network, but Close.
type pageConsole struct {
	server *server
	token  string
	source netip.Prefix

	// Only the call itself touches these.
	pending []piece // what the next prompt will follow
	topic   string  // of the last question, if that was interrupted

	replies  chan reply
	detours  chan console.Detour
	gone     chan struct{} // closed when the call is to end
	hangUp   func()
	released chan struct{} // closed when its line is free again

	mu       sync.Mutex
	history  history
	notices  console.Notices
	farewell ansi.Text
	prompt   *prompt // nil unless an answer is awaited
	prompts  int64
	view     view
	canvas   *canvas // of the latest program to have the page
	// unanswered is the number of the last prompt that closed without its answer.
	unanswered int64
	ticket     string
	seat       string  // a guest's code for the table that they are at
	socket     *socket // nil while the browser is away
	away       time.Time
	expiry     *time.Timer
	tellAway   func(away bool)
}

func newPageConsole(s *server, token string, source netip.Prefix) *pageConsole {
	c := &pageConsole{server: s, token: token, source: source, replies: make(chan reply, 1), gone: make(chan struct{}), released: make(chan struct{})}
	c.detours = make(chan console.Detour, 1)
	c.hangUp = sync.OnceFunc(func() { close(c.gone) })
	c.history.room = cmp.Or(int(s.Settings().Limits.UnreadBytes), usualHistory)
	return c
}

// Show adds blocks to what the next prompt will follow.
func (c *pageConsole) Show(blocks ...ansi.Block) {
	c.pending = append(c.pending, piece{blocks: blocks})
}

// ShowPoster adds a title picture. The page lingers on any that is followed by more than fits.
func (c *pageConsole) ShowPoster(poster *console.Poster, _ bool) {
	c.pending = append(c.pending, piece{blocks: poster.Blocks, poster: true})
}

// ShowView adds a view, which is drawn only if the next question brings none of its own.
func (c *pageConsole) ShowView(view []ansi.Block) {
	c.pending = append(c.pending, piece{blocks: view, view: true})
}

// Ask shows what is pending and a question, and waits for the answer, on whichever socket that comes.
func (c *pageConsole) Ask(question console.Question) (line string, err error) {
	c.put(question)
	select {
	case <-c.gone:
		return "", io.EOF
	case message := <-c.replies:
		return c.take(question, message)
	case detour := <-c.detours:
		return "", detour
	case <-question.Wake:
		err = console.ErrWoken
	case <-question.Timeout():
		err = console.ErrTimeUp
	}
	c.topic = question.Topic
	return "", err
}

// put opens a question. One that goes on with an interrupted topic keeps its number, and so any answer that is on its way.
func (c *pageConsole) put(question console.Question) {
	drawn := c.drawPending(question)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.topic == "" || c.topic != question.Topic {
		if c.prompt != nil {
			c.unanswered = c.prompts
		}
		select {
		case <-c.replies:
			c.notices.Add(tooLate)
		default:
		}
		c.prompts++
	}
	c.addFrame(turn, drawn.turn)
	if c.view, c.topic = drawn.view, ""; len(c.replies) == 0 {
		drawn.prompt.Number, c.prompt = c.prompts, drawn.prompt
	}
	c.tell()
}

var tooLate = &console.Poster{Blocks: []ansi.Block{ansi.Say("{danger:That answer came too late,} and was not taken.")}}

// Display is nil: a browser lays the page out for itself.
func (*pageConsole) Display() console.Display { return nil }

// take makes a reply the line that a terminal would have given, and puts it on the screen.
func (c *pageConsole) take(question console.Question, message reply) (line string, err error) {
	longest := cmp.Or(question.Longest, answer.MostLine)
	switch {
	case message.Leave:
		err = console.ErrLeave
	case utf8.RuneCountInString(message.Line) > longest:
		err = console.ErrTooLong
		c.Show(answer.TooLong(longest))
	default:
		line = strings.Map(typeable, message.Line)
	}
	shown := line
	if question.Conceals(line) && line != "" {
		shown = "********"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.addFrame(echo, `<p><span class="asked">`+browser.Inline(question.Text)+"</span> "+browser.Inline(ansi.In(ansi.Key, shown))+"</p>")
	return line, err
}

// typeable leaves out what no terminal would pass on.
func typeable(glyph rune) rune {
	switch {
	case glyph == '\t':
		return ' '
	case !render.Printable(glyph):
		return -1
	}
	return glyph
}

// drawPending draws what is pending, as it leads up to a question. It runs a game's code, so the lock must not be held.
func (c *pageConsole) drawPending(question console.Question) drawing {
	pieces := c.pending
	c.pending = nil
	return draw(pieces, question)
}

func (c *pageConsole) addFrame(kind frameKind, html string) {
	if html != "" {
		c.history.add(frame{Kind: kind, HTML: html, Prompt: c.prompts})
	}
}

// Notify shows blocks above the prompt. They are drawn later, so that they cost the sender nothing.
func (c *pageConsole) Notify(notice *console.Poster) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.notices.Add(notice)
	if c.prompt != nil {
		c.tell()
	}
}

// HangUp ends the call with a last word.
func (c *pageConsole) HangUp(farewell ansi.Text) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.farewell = farewell
	c.hangUp()
}

// Close shows what is left to show, and ends the call.
func (c *pageConsole) Close() {
	drawn := c.drawPending(console.Question{})
	c.mu.Lock()
	c.hangUp()
	c.stopExpiry()
	if c.farewell != nil {
		drawn.turn += browser.HTML(c.farewell)
	}
	c.addFrame(turn, drawn.turn)
	k := c.socket
	c.socket, c.prompt = nil, nil
	if k == nil {
		c.mu.Unlock()
		return
	}
	last := update{Token: c.token, Ticket: c.ticket, Seat: c.seat, Frames: c.history.after(k.sent), Grid: k.painted.update(c.canvas), End: c.server.ending()}
	c.mu.Unlock()
	k.sendLast(last)
}

func (c *pageConsole) setTicket(ticket string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ticket = ticket
}
