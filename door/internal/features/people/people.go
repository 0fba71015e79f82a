// Package people shows who is on, who has called, and any player's page.
package people

import (
	"slices"
	"time"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/accounts"
	"porthole/internal/talk"
	"porthole/storage"
)

type screens struct{ *feature.Door }

// New gives the feature.
func New(d *feature.Door) feature.Feature {
	s := screens{d}
	return feature.Feature{
		Lobby: feature.Always(feature.Entry{Key: "p", Label: "People", Aliases: []string{"who"}, Do: s.people}),
		Typed: s.typed,
		People: feature.Always(
			feature.Entry{Key: "l", Label: "Last callers", Aliases: []string{"callers"}, Do: s.lastCallers},
			feature.Entry{Key: "p", Label: "Player's page", Aliases: []string{"page"}, Do: s.choosePage}),
	}
}

// shownCalls is how many of those who are on are listed.
const shownCalls = 10

// people shows who is on, and leads to all that callers do with each other.
func (s screens) people(c feature.Call) error {
	const help = "Watch a game as it is played, talk, or look someone up. Enter goes back."
	return menu.Run(c, "People:", help, func() ([]ansi.Block, []feature.Entry) {
		return s.whoIsOn(c), append(s.Entries(c, feature.People), feature.Entry{Key: "r", Label: "Refresh", Do: func(feature.Call) error { return nil }})
	})
}

func (s screens) whoIsOn(c feature.Call) []ansi.Block {
	everyone := s.Roster.Everyone()
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Who is on"}, {Head: "Where"}, {Head: "By", Optional: true}, {Head: "For", Right: true, Optional: true}}}
	for _, other := range everyone[:min(len(everyone), shownCalls)] {
		table.Rows = append(table.Rows, []ansi.Text{
			feature.PlayerName(c, other.Player, other.Name), ansi.In(ansi.Plain, s.Doing(other)), ansi.In(ansi.Dim, other.Way), ansi.In(ansi.Dim, feature.Span(time.Since(other.Since))),
		})
	}
	blocks := []ansi.Block{ansi.Heading{Title: "People", Aside: ansi.Say("{dim:%d on now}", len(everyone))}, table}
	if len(everyone) > shownCalls {
		blocks = append(blocks, ansi.Say("{dim:And %d more.}", len(everyone)-shownCalls))
	}
	return blocks
}

func (s screens) lastCallers(c feature.Call) error {
	lines, err := talk.Latest(s.Store, talk.Callers, nil, shownCalls)
	if err != nil {
		return err
	}
	heading := ansi.Heading{Title: "Last callers"}
	if len(lines) == 0 {
		return menu.Pause(c, "Last callers:", heading, ansi.Say("Nobody with a handle has called yet."))
	}
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Player"}, {Head: "By", Optional: true}, {Head: "When", Right: true}}}
	for _, line := range slices.Backward(lines) {
		table.Rows = append(table.Rows, []ansi.Text{feature.PlayerName(c, line.Player, line.Name), ansi.In(ansi.Dim, line.Text), ansi.In(ansi.Plain, s.Ago(line.Date))})
	}
	return menu.Pause(c, "Last callers:", heading, table)
}

// NoteCall records when the player was last on. It is not worth troubling them if it fails.
func NoteCall(s *feature.Door, c feature.Call) {
	if c.Player().ID == 0 {
		return
	}
	now := s.Host.Clock().Truncate(time.Second)
	_ = c.Update(func(tx *storage.Tx) error {
		talk.Add(tx, talk.Callers, talk.Line{Player: c.Player().ID, Date: now, Text: c.Caller().Way})
		_, err := accounts.Change(tx, c.Player().ID, func(account *accounts.Account) error {
			account.LastCall = now
			return nil
		})
		return err
	})
}
