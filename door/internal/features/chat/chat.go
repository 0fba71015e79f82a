// Package chat is the chat room and the wall, and muting those who talk there.
package chat

import (
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/careers"
	"porthole/internal/records"
	"porthole/internal/talk"
	"porthole/storage"
)

type screens struct {
	*feature.Door
	room *room
}

// New gives the feature, which offers nothing while the sysop has talk turned off.
func New(d *feature.Door) feature.Feature {
	s := screens{d, &room{present: map[string]chatter{}}}
	return feature.Feature{
		People: func(feature.Call) []feature.Entry {
			if !d.Settings().Talk {
				return nil
			}
			return []feature.Entry{
				{Key: "c", Label: "Chat room", Aliases: []string{"chat"}, Do: s.chat},
				{Key: "o", Label: "One-liner wall", Aliases: []string{"wall"}, Do: s.wall},
				{Key: "m", Label: "Mute", Aliases: []string{"mute"}, Do: s.chooseMuted},
			}
		},
		Events: map[string]func(storage.Event){talk.Remarked: s.room.receive, storage.EventsMissed: s.room.markGap},
	}
}

const (
	shownLines = 10
	shownNames = 10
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
func (s screens) say(c feature.Call, where venue, text, ticket string) error {
	if !s.Settings().Talk {
		return games.Refuse("The sysop has just turned talk off, so that was not sent.")
	}
	if err := feature.NeedHandle(c, "Talking"); err != nil {
		return err
	}
	if length := utf8.RuneCountInString(text); length > where.longest {
		return games.Refuse("That has %d characters, and the most is %d. Up brings it back.", length, where.longest)
	}
	return c.Update(func(tx *storage.Tx) error {
		if wait := s.spend(c, tx, where.pace); wait >= time.Minute {
			return games.Refuse("Let others have a turn: you can write again in %s.", feature.Span(wait+time.Minute-1))
		} else if wait > 0 {
			return games.Refuse("Not so fast: that was not sent. Wait %s.", ansi.Count(int64((wait+time.Second-1)/time.Second), "second", "seconds"))
		}
		talk.Add(tx, where.channel, talk.Line{Player: c.Player().ID, Date: s.Host.Clock().UTC().Truncate(time.Second), Text: text})
		if where.live {
			s.postRemark(c, tx, remark{Text: text, Ticket: ticket})
		}
		return nil
	})
}

func (s screens) spend(c feature.Call, tx *storage.Tx, pace careers.Pace) (wait time.Duration) {
	careers.Change(tx, c.Player().ID, func(career *careers.Career) { wait = career.Spend(pace, s.Host.Clock()) })
	return wait
}

func (s screens) postRemark(c feature.Call, tx *storage.Tx, said remark) {
	said.Name = c.Name()
	records.Post(tx, storage.Event{Kind: talk.Remarked, Owner: uint64(c.Player().ID)}, said)
}

// latest draws the end of a channel, or says that it is empty.
func (s screens) latest(c feature.Call, channel talk.Channel, empty string) []ansi.Block {
	lines, err := talk.Latest(s.Store, channel, c.Player().Muted, shownLines)
	if err != nil {
		return []ansi.Block{menu.Refusal(c.Explain(err))}
	} else if len(lines) == 0 {
		return []ansi.Block{ansi.In(ansi.Plain, empty)}
	}
	var blocks []ansi.Block
	for _, line := range lines {
		blocks = append(blocks, feature.Spoken(feature.PlayerName(c, line.Player, line.Name), ansi.Say("%s {dim:(%s)}", line.Text, s.Ago(line.Date))))
	}
	return blocks
}

func (s screens) wall(c feature.Call) error {
	write := func(feature.Call) error {
		if err := feature.NeedHandle(c, "Writing on the wall"); err != nil {
			return err
		}
		text, err := menu.AskText(c, "Your line:", "One line of up to 70 characters, for every caller to read. Enter alone goes back.")
		if err != nil {
			return err
		}
		return s.say(c, wallVenue, text, "")
	}
	return menu.Run(c, "The wall:", "Anyone with a handle can leave a line here. Enter goes back.", func() ([]ansi.Block, []feature.Entry) {
		blocks := append([]ansi.Block{ansi.Heading{Title: "One-liner wall"}}, s.latest(c, talk.Wall, "The wall is bare. Be the first.")...)
		return blocks, []feature.Entry{{Key: "w", Label: "Write a line", Do: write}, {Key: "m", Label: "Mute", Do: s.chooseMuted}}
	})
}
