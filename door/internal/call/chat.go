package call

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/careers"
	"porthole/internal/presence"
	"porthole/internal/talk"
	"porthole/storage"
)

// comings bounds how often one player's entrances and exits are announced.
var comings = careers.Pace{Name: "comings", Burst: 4, Every: 30 * time.Second}

// remark is something said or done in the chat room.
type remark struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Deed is set if the text tells what the player did.
	Deed bool `json:"deed,omitempty"`
	// Ticket is the call that it came from, which has it on its screen already.
	Ticket string `json:"ticket"`
}

// room is this process's calls in the chat room, by ticket.
type room struct {
	mu      sync.Mutex
	present map[string]chatter
}

type chatter struct {
	console console.Console
	muted   []accounts.PlayerID
}

func (r *room) seat(ticket string, who chatter) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.present[ticket] = who
}

func (r *room) leave(ticket string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.present, ticket)
}

func (r *room) receive(event storage.Event) {
	var said remark
	if json.Unmarshal(event.Data, &said) != nil {
		return
	}
	block := spoken(ansi.In(ansi.Strong, said.Name), ansi.In(ansi.Plain, said.Text))
	if said.Deed {
		block = ansi.Say("{dim:%s %s.}", said.Name, said.Text)
	}
	poster := &console.Poster{Blocks: []ansi.Block{block}}
	r.mu.Lock()
	defer r.mu.Unlock()
	for ticket, who := range r.present {
		if ticket != said.Ticket && !slices.Contains(who.muted, accounts.PlayerID(event.Owner)) {
			who.console.Notify(poster)
		}
	}
}

func (c *call) chatHelp() ansi.Text {
	if c.account.ID == 0 {
		return ansi.Say("{dim:Guests can listen, but not talk.} {key:/who}{dim:.} {key:Enter} {dim:alone leaves.}")
	}
	return ansi.Say("{dim:Type to talk.} {key:/who}{dim:,} {key:/mute NAME}{dim:,} {key:/unmute NAME}{dim:.} {key:Enter} {dim:alone leaves.}")
}

func (c *call) chat() error {
	ticket := rand.Text()
	c.roster.describe(c, func(p *presence.Call) { p.Doing = presence.DoingChat })
	defer c.roster.describe(c, func(p *presence.Call) { p.Doing = "" })
	c.room.seat(ticket, chatter{c.console, c.account.Muted})
	defer c.room.leave(ticket)
	c.announce("comes in", ticket)
	defer c.announce("leaves", ticket)
	c.console.Show(ansi.Gap{}, ansi.Heading{Title: "Chat room"})
	c.console.Show(c.latest(talk.Chat, "Nothing has been said yet.")...)
	c.console.Show(c.chatters(), c.chatHelp())
	for {
		line, err := c.ask(console.Question{
			Text: ansi.Say("{strong:Say:}"), Live: true, Kind: games.KindText, Choices: []games.Choice{{Key: "/who"}, {Key: "/quit"}},
		})
		if line = answer.Tidy(line); err != nil || slices.Contains([]string{"", "q", "quit", "/q", "/quit"}, strings.ToLower(line)) {
			return err
		}
		if err := c.report(c.chatLine(line, ticket)); err != nil {
			return err
		}
	}
}

func (c *call) chatLine(line, ticket string) error {
	word, name, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); {
	case word == "/who":
		c.console.Show(c.chatters())
	case (word == "/mute" || word == "/unmute") && name != "":
		err := c.mute(name, func(bool) bool { return word == "/mute" })
		c.room.seat(ticket, chatter{c.console, c.account.Muted})
		return err
	case line == "?" || strings.EqualFold(line, "help") || strings.HasPrefix(line, "/"):
		c.console.Show(c.chatHelp())
	default:
		return c.say(chatVenue, line, ticket)
	}
	return nil
}

// announce tells the room of a coming or going. One that cannot be told is not missed.
func (c *call) announce(deed, ticket string) {
	if c.account.ID == 0 {
		return
	}
	_ = c.Store.Update(func(tx *storage.Tx) error {
		if c.spend(tx, comings) == 0 {
			c.postRemark(tx, remark{Text: deed, Deed: true, Ticket: ticket})
		}
		return nil
	})
}

func (c *call) chatters() ansi.Text {
	var names []string
	for _, other := range c.roster.everyone() {
		if other.Doing == presence.DoingChat {
			names = append(names, other.Name)
		}
	}
	if len(names) > shownCalls {
		names = append(names[:shownCalls], "and "+ansi.Number(int64(len(names)-shownCalls))+" more")
	}
	return ansi.Say("{dim:Here now:} %s", strings.Join(names, ", "))
}
