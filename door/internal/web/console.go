package web

import (
	"cmp"
	"io"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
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
	pending strings.Builder // what the next prompt will follow
	topic   string          // of the last question, if that was interrupted

	replies  chan reply
	gone     chan struct{} // closed when the call is to end
	hangUp   func()
	released chan struct{} // closed when its line is free again

	mu       sync.Mutex
	history  history
	notices  console.Notices
	farewell ansi.Text
	prompt   *prompt // nil unless an answer is awaited
	prompts  int64
	// unanswered is the number of the last prompt that closed without its answer.
	unanswered int64
	ticket     string
	socket     *socket // nil while the browser is away
	away       time.Time
	expiry     *time.Timer
}

func newPageConsole(s *server, token string, source netip.Prefix) *pageConsole {
	c := &pageConsole{server: s, token: token, source: source, replies: make(chan reply, 1), gone: make(chan struct{}), released: make(chan struct{})}
	c.hangUp = sync.OnceFunc(func() { close(c.gone) })
	c.history.room = cmp.Or(int(s.Settings.Limits.UnreadBytes), usualHistory)
	return c
}

// Show adds blocks to what the next prompt will follow.
func (c *pageConsole) Show(blocks ...ansi.Block) { c.pending.WriteString(browser.HTML(blocks...)) }

// ShowPoster adds a title picture. The page lingers on any that is followed by more than fits.
func (c *pageConsole) ShowPoster(poster *console.Poster, _ bool) {
	c.pending.WriteString(`<div class="poster">` + browser.HTML(poster.Blocks...) + "</div>")
}

// Ask shows what is pending and a question, and waits for the answer, on whichever socket that comes.
func (c *pageConsole) Ask(question console.Question) (line string, err error) {
	c.put(question)
	select {
	case <-c.gone:
		return "", io.EOF
	case message := <-c.replies:
		return c.take(question, message)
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
	asked := promptOf(question)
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
	c.endTurn()
	if c.topic = ""; len(c.replies) == 0 {
		asked.Number, c.prompt = c.prompts, asked
	}
	c.tell()
}

var tooLate = &console.Poster{Blocks: []ansi.Block{ansi.Say("{danger:That answer came too late,} and was not taken.")}}

// Display is nil: a browser lays the page out for itself.
func (*pageConsole) Display() console.Display { return nil }

func promptOf(question console.Question) *prompt {
	p := &prompt{
		HTML: browser.Inline(question.Text), Kind: question.Kind, Default: question.Default, Options: []option{},
		Hidden: question.Hidden, Autocomplete: "off",
	}
	for _, choice := range question.Choices {
		if !choice.Unlisted {
			p.Options = append(p.Options, option{choice.Key, choice.Label})
		}
		if choice.InFull {
			p.Final = append(p.Final, choice.Key)
		}
	}
	if question.Kind == games.KindNumber {
		for _, n := range slices.Compact([]int64{question.Min, min(max(0, question.Min), question.Max), question.Max}) {
			p.Options = append(p.Options, option{Key: ansi.Number(n)})
		}
	}
	switch login := question.Login; {
	case login == nil:
	case !question.Hidden:
		p.Autocomplete = "username"
	case login.New:
		p.Autocomplete, p.Handle = "new-password", login.Handle
	default:
		p.Autocomplete, p.Handle = "current-password", login.Handle
	}
	return p
}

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
	if question.Hidden && line != "" {
		shown = "********"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.history.add(echo, `<p><span class="asked">`+browser.Inline(question.Text)+"</span> "+browser.Inline(ansi.In(ansi.Key, shown))+"</p>")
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

// endTurn moves what is pending into the history.
func (c *pageConsole) endTurn() {
	if c.pending.Len() > 0 {
		c.history.add(turn, c.pending.String())
		c.pending.Reset()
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
	c.mu.Lock()
	c.hangUp()
	c.stopExpiry()
	if c.farewell != nil {
		c.Show(c.farewell)
	}
	c.endTurn()
	k := c.socket
	c.socket, c.prompt = nil, nil
	if k == nil {
		c.mu.Unlock()
		return
	}
	last := update{Token: c.token, Ticket: c.ticket, Frames: c.history.after(k.sent), End: c.server.ending()}
	c.mu.Unlock()
	k.sendLast(last)
}

func (c *pageConsole) setTicket(ticket string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ticket = ticket
}
