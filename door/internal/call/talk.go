package call

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/talk"
	"porthole/storage"
)

const (
	shownLines = 10
	mostMuted  = 50
)

// venue is a place to talk, with its limits.
type venue struct {
	channel talk.Channel
	longest int // characters
	pace    careers.Pace
	// live has each line sent to those in the chat room.
	live bool
}

var (
	wallVenue = venue{channel: talk.Wall, longest: 70, pace: careers.Pace{Name: "wall", Burst: 3, Every: 10 * time.Minute}}
	chatVenue = venue{channel: talk.Chat, longest: 200, pace: careers.Pace{Name: "chat", Burst: 8, Every: 2 * time.Second}, live: true}
)

// say stores a line that has been tidied, within the venue's limits.
func (c *call) say(where venue, text, ticket string) error {
	if err := c.needHandle("Talking"); err != nil {
		return err
	}
	if length := utf8.RuneCountInString(text); length > where.longest {
		return games.Refuse("That has %d characters, and the most is %d. Up brings it back.", length, where.longest)
	}
	return c.Store.Update(func(tx *storage.Tx) error {
		if wait := c.spend(tx, where.pace); wait >= time.Minute {
			return games.Refuse("Let others have a turn: you can write again in %s.", spanText(wait+time.Minute-1))
		} else if wait > 0 {
			return games.Refuse("Not so fast: that was not sent. Wait %s.", ansi.Count(int64((wait+time.Second-1)/time.Second), "second", "seconds"))
		}
		talk.Add(tx, where.channel, talk.Line{Player: c.account.ID, Date: c.Host.Clock().UTC().Truncate(time.Second), Text: text})
		if where.live {
			c.postRemark(tx, remark{Text: text, Ticket: ticket})
		}
		return nil
	})
}

func (c *call) spend(tx *storage.Tx, pace careers.Pace) (wait time.Duration) {
	careers.Change(tx, c.account.ID, func(career *careers.Career) { wait = career.Spend(pace, c.Host.Clock()) })
	return wait
}

func (c *call) postRemark(tx *storage.Tx, said remark) {
	said.Name = c.name()
	data, err := json.Marshal(said)
	tx.Fail(err)
	tx.Post(storage.Event{Kind: talk.Remarked, Owner: uint64(c.account.ID), Data: data})
}

// spoken hangs a line's later rows in from the margin, so that no words can pass for another's line.
func spoken(name, text ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: ">", Role: ansi.Dim}, Text: ansi.Say("%s{dim::} %s", name, text)}
}

// latest draws the end of a channel, or says that it is empty.
func (c *call) latest(channel talk.Channel, empty string) []ansi.Block {
	lines, err := c.lines(channel, c.account.Muted, shownLines)
	if err != nil {
		return []ansi.Block{refusal(c.explain(err))}
	} else if len(lines) == 0 {
		return []ansi.Block{ansi.In(ansi.Plain, empty)}
	}
	var blocks []ansi.Block
	for _, line := range lines {
		blocks = append(blocks, spoken(c.playerName(line.Player, line.Name), ansi.Say("%s {dim:(%s)}", line.Text, c.ago(line.Date))))
	}
	return blocks
}

func (c *call) wall() error {
	write := func() error {
		if err := c.needHandle("Writing on the wall"); err != nil {
			return err
		}
		text, err := c.askText("Your line:", "One line of up to 70 characters, for every caller to read. Enter alone goes back.")
		if err != nil {
			return err
		}
		return c.say(wallVenue, text, "")
	}
	return c.runMenu("The wall:", "Anyone with a handle can leave a line here. Enter goes back.", func() ([]ansi.Block, []entry) {
		blocks := append([]ansi.Block{ansi.Heading{Title: "One-liner wall"}}, c.latest(talk.Wall, "The wall is bare. Be the first.")...)
		return blocks, []entry{{key: "w", label: "Write a line", do: write}, {key: "m", label: "Mute", do: c.chooseMuted}}
	})
}

func (c *call) chooseMuted() error {
	if err := c.needHandle("Muting"); err != nil {
		return err
	}
	names, err := storage.Read(c.Store, func(tx *storage.Tx) (names []string, _ error) {
		for _, player := range c.account.Muted {
			if account, err := accounts.Get(tx, player); err == nil {
				names = append(names, account.Name())
			}
		}
		return names, nil
	})
	if err != nil {
		return err
	}
	if len(names) > 0 {
		c.console.Show(ansi.Say("You have muted {strong:%s}. Type one of them to unmute.", strings.Join(names, ", ")))
	}
	name, err := c.askText("Mute whom?", "You will not see that player's lines on the wall or in the chat room, and they are not told. Enter alone goes back.")
	if err != nil {
		return err
	}
	return c.mute(name, func(was bool) bool { return !was })
}

// mute sets whether a player is muted, given whether they were.
func (c *call) mute(name string, wanted func(was bool) bool) error {
	if err := c.needHandle("Muting"); err != nil {
		return err
	}
	other, err := c.findPlayer(name)
	if err != nil {
		return err
	} else if other.ID == c.account.ID {
		return games.Refuse("That is you.")
	}
	done := "unmuted"
	err = c.changeAccount(func(account *accounts.Account) error {
		was := slices.Contains(account.Muted, other.ID)
		account.Muted = slices.DeleteFunc(account.Muted, func(player accounts.PlayerID) bool { return player == other.ID })
		if !wanted(was) {
			return nil
		}
		if done, account.Muted = "muted", append(account.Muted, other.ID); len(account.Muted) > mostMuted {
			return games.Refuse("You have muted %d players, which is the most. Unmute one first.", mostMuted)
		}
		return nil
	})
	if err == nil {
		c.console.Show(ansi.Say("{gain:%s is %s.}", other.Name(), done))
	}
	return err
}
