package chat

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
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
	call  feature.Call
	muted []accounts.PlayerID
}

func (r *room) enter(ticket string, who chatter) {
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
	block := feature.Spoken(ansi.In(ansi.Strong, said.Name), ansi.In(ansi.Plain, said.Text))
	if said.Deed {
		block = ansi.Say("{dim:%s %s.}", said.Name, said.Text)
	}
	poster := &console.Poster{Blocks: []ansi.Block{block}}
	r.mu.Lock()
	defer r.mu.Unlock()
	for ticket, who := range r.present {
		if ticket != said.Ticket && !slices.Contains(who.muted, accounts.PlayerID(event.Owner)) {
			who.call.Notify(poster)
		}
	}
}

func (r *room) markGap(storage.Event) {
	poster := &console.Poster{Blocks: []ansi.Block{ansi.Say("{dim:(Some lines may have come too fast to show.)}")}}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, who := range r.present {
		who.call.Notify(poster)
	}
}

func (s screens) chatHelp(c feature.Call) ansi.Text {
	if c.Player().ID == 0 {
		return ansi.Say("{dim:Guests can listen, but not talk.} {key:/who}{dim:.} {key:Enter} {dim:alone leaves.}")
	}
	return ansi.Say("{dim:Type to talk.} {key:/who}{dim:,} {key:/mute NAME}{dim:,} {key:/unmute NAME}{dim:.} {key:Enter} {dim:alone leaves.}")
}

func (s screens) chat(c feature.Call) error {
	ticket := rand.Text()
	c.Describe(func(p *presence.Call) { p.Doing = presence.DoingChat })
	defer c.Describe(func(p *presence.Call) { p.Doing = "" })
	s.room.enter(ticket, chatter{c, c.Player().Muted})
	defer s.room.leave(ticket)
	s.announce(c, "comes in", ticket)
	defer s.announce(c, "leaves", ticket)
	c.Show(ansi.Gap{}, ansi.Heading{Title: "Chat room"})
	c.Show(s.latest(c, talk.Chat, "Nothing has been said yet.")...)
	c.Show(s.chatters(), s.chatHelp(c))
	for {
		line, err := c.Ask(console.Question{
			Text: ansi.Say("{strong:Say:}"), Live: true, Kind: games.KindText, Choices: []games.Choice{{Key: "/who"}, {Key: "/quit"}},
		})
		if line = answer.Tidy(line); err != nil || slices.Contains([]string{"", "q", "quit", "/q", "/quit"}, strings.ToLower(line)) {
			return err
		}
		if err := menu.Report(c, s.chatLine(c, line, ticket)); err != nil {
			return err
		}
	}
}

func (s screens) chatLine(c feature.Call, line, ticket string) error {
	word, name, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); {
	case word == "/who":
		c.Show(s.chatters())
	case (word == "/mute" || word == "/unmute") && name != "":
		err := s.mute(c, name, func(bool) bool { return word == "/mute" })
		s.room.enter(ticket, chatter{c, c.Player().Muted})
		return err
	case line == "?" || strings.EqualFold(line, "help") || strings.HasPrefix(line, "/"):
		c.Show(s.chatHelp(c))
	default:
		return s.say(c, chatVenue, line, ticket)
	}
	return nil
}

// announce tells the room of a coming or going. One that cannot be told is not missed.
func (s screens) announce(c feature.Call, deed, ticket string) {
	if c.Player().ID == 0 {
		return
	}
	_ = c.Update(func(tx *storage.Tx) error {
		if s.spend(c, tx, comings) == 0 {
			s.postRemark(c, tx, remark{Text: deed, Deed: true, Ticket: ticket})
		}
		return nil
	})
}

func (s screens) chatters() ansi.Text {
	var names []string
	for _, other := range s.Roster.Everyone() {
		if other.Doing == presence.DoingChat {
			names = append(names, other.Name)
		}
	}
	if len(names) > shownNames {
		names = append(names[:shownNames], "and "+ansi.Number(int64(len(names)-shownNames))+" more")
	}
	return ansi.Say("{dim:Here now:} %s", strings.Join(names, ", "))
}
