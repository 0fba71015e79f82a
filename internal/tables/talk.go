package tables

import (
	"slices"
	"time"
	"unicode/utf8"

	"porthole/games"
	"porthole/internal/accounts"
)

// The limits on talk at a table.
const (
	keptRemarks   = 30
	longestRemark = 200 // characters
	remarkBurst   = 5
	remarkWindow  = 10 * time.Second
)

// Remark is something said at a table.
type Remark struct {
	// Number grows from each to the next.
	Number   int               `json:"number"`
	Player   accounts.PlayerID `json:"player,omitempty"`
	Nickname string            `json:"nickname,omitempty"`
	Date     time.Time         `json:"date"`
	Text     string            `json:"text"`

	// Name is the speaker's now. Hidden says that they are banned.
	Name   string `json:"-"`
	Hidden bool   `json:"-"`
}

// LastRemark is the number of the latest, or 0.
func (r *record) LastRemark() int {
	if len(r.Talk) == 0 {
		return 0
	}
	return r.Talk[len(r.Talk)-1].Number
}

// Heard gives what a reader should see of the talk since a remark.
func (r *record) Heard(after int, muted []accounts.PlayerID) []Remark {
	return slices.DeleteFunc(slices.Clone(r.Talk), func(remark Remark) bool {
		return remark.Number <= after || remark.Hidden || slices.Contains(muted, remark.Player)
	})
}

// Say adds a tidied line to the talk, from anyone with a seat or a handle.
func (c *Change) Say(text string) error {
	remark := Remark{Number: c.LastRemark() + 1, Player: c.who.Player, Date: c.now, Text: text}
	if remark.Player == 0 {
		seat := c.SeatOf(c.who)
		if seat == games.Onlooker {
			return games.Refuse("Talking needs a seat or a handle.")
		}
		remark.Nickname = c.Seats[seat].Nickname
	}
	if length := utf8.RuneCountInString(text); length > longestRemark {
		return games.Refuse("That has %d characters, and the most is %d. Up brings it back.", length, longestRemark)
	}
	lately := 0
	for _, earlier := range c.Talk {
		if earlier.Player == remark.Player && earlier.Nickname == remark.Nickname && c.now.Sub(earlier.Date).Abs() < remarkWindow {
			lately++
		}
	}
	if lately >= remarkBurst {
		return games.Refuse("Not so fast: that was not sent. Wait a few seconds.")
	}
	c.Talk, c.news = append(c.Talk[max(0, len(c.Talk)+1-keptRemarks):], remark), true
	c.name(c.tx)
	return nil
}
