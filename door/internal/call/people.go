package call

import (
	"errors"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/presence"
	"porthole/internal/records"
	"porthole/internal/talk"
	"porthole/storage"
)

// shownCalls is how many of those who are on are listed.
const shownCalls = 10

// people shows who is on, and leads to all that callers do with each other.
func (c *call) people() error {
	const help = "Watch a game as it is played, talk, or look someone up. Enter goes back."
	return c.runMenu("People:", help, func() ([]ansi.Block, []entry) {
		return c.whoIsOn(), append(c.peopleEntries(), entry{key: "r", label: "Refresh", do: func() error { return nil }})
	})
}

func (c *call) peopleEntries() []entry {
	entries := []entry{{key: "w", label: "Watch a game", aliases: []string{"watch"}, do: c.chooseShow}}
	if c.Settings.Talk {
		entries = append(entries,
			entry{key: "c", label: "Chat room", aliases: []string{"chat"}, do: c.chat},
			entry{key: "o", label: "One-liner wall", aliases: []string{"wall"}, do: c.wall},
			entry{key: "m", label: "Mute", aliases: []string{"mute"}, do: c.chooseMuted})
	}
	return append(entries,
		entry{key: "n", label: "News", aliases: []string{"news"}, do: c.showNews},
		entry{key: "l", label: "Last callers", aliases: []string{"callers"}, do: c.lastCallers},
		entry{key: "p", label: "Player's page", aliases: []string{"page"}, do: c.choosePage})
}

func (c *call) whoIsOn() []ansi.Block {
	everyone := c.roster.everyone()
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Who is on"}, {Head: "Where"}, {Head: "By", Optional: true}, {Head: "For", Right: true, Optional: true}}}
	for _, other := range everyone[:min(len(everyone), shownCalls)] {
		table.Rows = append(table.Rows, []ansi.Text{
			c.playerName(other.Player, other.Name), ansi.In(ansi.Plain, c.doing(other)), ansi.In(ansi.Dim, other.Way), ansi.In(ansi.Dim, spanText(time.Since(other.Since))),
		})
	}
	blocks := []ansi.Block{ansi.Heading{Title: "People", Aside: ansi.Say("{dim:%d on now}", len(everyone))}, table}
	if len(everyone) > shownCalls {
		blocks = append(blocks, ansi.Say("{dim:And %d more.}", len(everyone)-shownCalls))
	}
	return blocks
}

// doing says where a call is, in a word or three.
func (d *Server) doing(other presence.Call) string {
	switch game, err := d.Host.Find(other.Game); {
	case other.Doing == presence.DoingChat:
		return "Chat room"
	case other.Watching != 0:
		return "Watching"
	case err != nil:
		return "Lobby"
	case other.Doing != "":
		return game.FullName() + " (" + string(other.Doing) + ")"
	default:
		return game.FullName()
	}
}

func (c *call) playerName(player accounts.PlayerID, name string) ansi.Text {
	if player == c.account.ID && player != 0 {
		return ansi.In(ansi.Gain, name)
	}
	return ansi.In(ansi.Strong, name)
}

// spanText writes a length of time in its largest unit.
func spanText(span time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case span < time.Hour:
		return ansi.Number(int64(max(span, 0)/time.Minute)) + " min"
	case span < 2*day:
		return ansi.Count(int64(span/time.Hour), "hour", "hours")
	}
	return ansi.Count(int64(span/day), "day", "days")
}

func (c *call) ago(date time.Time) string {
	if span := c.Host.Clock().Sub(date); span >= time.Minute {
		return spanText(span) + " ago"
	}
	return "just now"
}

// pause holds a screen until Enter, so that the menu does not scroll it away.
func (c *call) pause(prompt string, blocks ...ansi.Block) error {
	return c.runMenu(prompt, "Enter goes back.", func() ([]ansi.Block, []entry) { return blocks, nil })
}

func (c *call) lines(channel talk.Channel, muted []accounts.PlayerID, most int) ([]talk.Line, error) {
	lines, err := storage.Read(c.Store, func(tx *storage.Tx) ([]talk.Line, error) { return talk.Lines(tx, channel, 0, muted), nil })
	return lines[max(0, len(lines)-most):], err
}

func (c *call) lastCallers() error {
	lines, err := c.lines(talk.Callers, nil, shownCalls)
	if err != nil {
		return err
	}
	heading := ansi.Heading{Title: "Last callers"}
	if len(lines) == 0 {
		return c.pause("Last callers:", heading, ansi.Say("Nobody with a handle has called yet."))
	}
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Player"}, {Head: "By", Optional: true}, {Head: "When", Right: true}}}
	for _, line := range slices.Backward(lines) {
		table.Rows = append(table.Rows, []ansi.Text{c.playerName(line.Player, line.Name), ansi.In(ansi.Dim, line.Text), ansi.In(ansi.Plain, c.ago(line.Date))})
	}
	return c.pause("Last callers:", heading, table)
}

func (c *call) findPlayer(name string) (accounts.Account, error) {
	account, err := storage.Read(c.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Named(tx, name) })
	if errors.Is(err, records.ErrNotFound) {
		err = games.Refuse("Nobody here has the handle %.40q.", name)
	}
	return account, err
}

// needHandle refuses a guest.
func (c *call) needHandle(what string) error {
	if c.account.ID != 0 {
		return nil
	}
	return games.Refuse("%s needs a handle. Take one under Settings.", what)
}
