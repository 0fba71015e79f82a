package tableplay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/tables"
)

// waitingRoom is the view of a table that has not started.
func (at *stay) waitingRoom() []ansi.Block {
	t := at.table
	blocks := []ansi.Block{
		ansi.Heading{Title: t.Title(), Aside: ansi.Say("{dim:%d of %d seats}", len(t.Seats), len(t.Seats)+t.Room())},
		ansi.Say("Seated: {strong:%s}.", listed(t.Names)), at.terms(), ansi.Gap{},
		ansi.Say("Friends type {money:join %s}", t.Code),
	}
	if link := at.link(); link != "" {
		blocks = append(blocks, ansi.Say("or open {money:%s}", link))
	}
	blocks = append(blocks, ansi.Gap{})
	if at.who.Key != "" {
		blocks = append(blocks, at.wayBack())
	}
	switch {
	case t.Wanted > 0:
		blocks = append(blocks, ansi.Say("It starts when %d are seated.", t.Wanted))
	case at.seat() != 0:
		blocks = append(blocks, ansi.Say("{strong:%s} will start the game.", t.Names[0]))
	case !t.Race():
		blocks = append(blocks, ansi.Say("Start when your friends are in. Computers make up a small table."))
	}
	if at.Settings().Talk {
		blocks = append(blocks, ansi.Say("{dim:To talk, type} {key:say} {dim:and your words.}"))
	}
	return append(blocks, menuOf(at.prompt()))
}

// terms says how the table is set.
func (at *stay) terms() ansi.Text {
	t := at.table
	limit, each := cmp.Or(t.TurnTime, tables.LiveTime), "a turn"
	if t.Race() {
		limit, each = cmp.Or(t.TurnTime, tables.RaceTime), "in all"
	}
	pace, door := "Live", "by invitation"
	if t.Slow() {
		pace = "Slow"
	}
	if t.Public {
		door = "open to anyone here"
	}
	return ansi.Say("%s: {strong:%s} %s, %s.", pace, length(limit), each, door)
}

// length writes a time in the largest unit that it is a whole number of.
func length(span time.Duration) string {
	for _, unit := range []struct {
		size time.Duration
		name string
	}{{tables.SlowTime, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}} {
		if span%unit.size == 0 {
			return ansi.Count(int64(span/unit.size), unit.name, unit.name+"s")
		}
	}
	return span.String()
}

func (at *stay) waitingPrompt() games.Prompt {
	guest, host := at.who.Player == 0, at.seat() == 0
	listing := "Open to all"
	if at.table.Public {
		listing = "Only by invitation"
	}
	return games.Prompt{
		Kind: games.KindChoice, Text: "At the table:", Help: "The host starts the game. Waiting here does not count as idling.",
		Choices: []games.Choice{
			{Key: "s", Label: "Start", Aliases: []string{"go", "begin"}, Unlisted: !host},
			{Key: "i", Label: "Invite a handle", Aliases: []string{"invite"}, Unlisted: guest},
			{Key: "c", Label: "QR code", Aliases: []string{"qr"}, Unlisted: !at.showsQR()},
			{Key: "o", Label: listing, Aliases: []string{"open", "public", "private"}, Unlisted: !host},
			{Key: "t", Label: "Time, or slow", Aliases: []string{"time"}, Unlisted: !host},
			{Key: "slow", Unlisted: true, InFull: true},
			{Key: "h", Label: "How to play"},
			{Key: "l", Label: "Give up seat"},
			{Key: "q", Label: "Step away"},
		},
	}
}

func (at *stay) beforeGame(prompt games.Prompt, line string) error {
	if line == "" {
		at.redraw = true
		return nil
	}
	move, rest, err := answer.Parse(prompt, line)
	if err == nil && rest != "" && move.Text != "i" && move.Text != "t" {
		err = games.Refuse("%.30q is not a choice here.", line)
	}
	if err != nil {
		return at.hintAtTalk(line, err)
	}
	switch move.Text {
	case "s":
		return at.change((*tables.Change).Start)
	case "i":
		return menu.Report(at.call, at.invite(rest))
	case "c":
		return at.showQR()
	case "o":
		public := strings.EqualFold(line, "public") || (!at.table.Public && !strings.EqualFold(line, "private"))
		return at.change(func(c *tables.Change) error { return c.SetPublic(public) })
	case "t":
		return menu.Report(at.call, at.setTime(rest))
	case "slow":
		return at.setTime("slow")
	case "h":
		return at.take(prompt, "help")
	case "l":
		return at.leave()
	}
	return at.stepAway()
}

func (at *stay) invite(names string) (err error) {
	if names == "" {
		prompt := games.Prompt{Kind: games.KindText, Text: "Invite whom?", Help: "Type a handle, or several with commas between. They are told now if they are on, or else when they call."}
		if prompt.Choices = at.friendsOn(); len(prompt.Choices) > 0 {
			at.call.Show(ansi.Say("{dim:On now:}"), menuOf(prompt))
		}
		if names, err = menu.Choose(at.call, prompt); err != nil || names == "" {
			return err
		}
	}
	for name := range strings.SplitSeq(names, ",") {
		other, err := at.FindPlayer(strings.TrimSpace(name))
		if err == nil {
			err = at.change(func(c *tables.Change) error { return c.Invite(other) })
		}
		if err != nil {
			return err
		}
		at.call.Show(ansi.Say("{gain:%s is invited.}", other.Name()))
	}
	return nil
}

// friendsOn offers some of the players who are on and not at the table.
func (at *stay) friendsOn() (choices []games.Choice) {
	for _, other := range at.Roster.Everyone() {
		choice := games.Choice{Key: other.Name}
		seated := at.table.SeatOf(tables.Person{Player: other.Player}) != games.Onlooker
		if other.Player != 0 && !seated && len(choices) < mostListed && !slices.ContainsFunc(choices, func(c games.Choice) bool { return c.Key == choice.Key }) {
			choices = append(choices, choice)
		}
	}
	return choices
}

func (at *stay) setTime(typed string) (err error) {
	if typed == "" {
		prompt := games.Prompt{
			Kind: games.KindText, Text: "How long?", Help: "Type a time, such as 90s, 5m or 12h. Enter alone goes back.",
			Choices: []games.Choice{{Key: "30s", Label: "Brisk"}, {Key: "1m", Label: "Usual"}, {Key: "3m", Label: "Easy"}, {Key: "1d", Label: "Slow: call once a day"}},
		}
		if at.table.Race() {
			prompt.Choices = []games.Choice{{Key: "5m", Label: "Sprint"}, {Key: "15m", Label: "Usual"}, {Key: "45m", Label: "Easy"}, {Key: "1d", Label: "Slow: play when you like"}}
		}
		at.call.Show(menuOf(prompt))
		if typed, err = menu.Choose(at.call, prompt); err != nil || typed == "" {
			return err
		}
	}
	turn, err := parseTime(typed)
	if err != nil {
		return err
	}
	return at.change(func(c *tables.Change) error { return c.SetTime(turn) })
}

// parseTime reads "90s", "5 minutes", "1 day" or "slow".
func parseTime(typed string) (time.Duration, error) {
	const shortest = 10 * time.Second
	typed = strings.ToLower(typed)
	if typed == "slow" {
		return tables.SlowTime, nil
	}
	unit := strings.TrimLeft(typed, "0123456789")
	count, err := strconv.ParseInt(strings.TrimSuffix(typed, unit), 10, 16)
	unit = strings.TrimSpace(unit)
	for name, size := range map[string]time.Duration{"seconds": time.Second, "secs": time.Second, "minutes": time.Minute, "mins": time.Minute, "hours": time.Hour, "days": tables.SlowTime} {
		if err == nil && unit != "" && strings.HasPrefix(name, unit) && time.Duration(count)*size >= shortest {
			return time.Duration(count) * size, nil
		}
	}
	return 0, games.Refuse("Type a time of 10 seconds or more, with its unit: {key:90s}, {key:5m} or {key:1d}.")
}
