package tableplay

import (
	"slices"
	"time"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/race"
	"porthole/internal/tables"
)

// catchUp shows what has happened since the caller last saw the table.
func (at *stay) catchUp() {
	now, before := at.table, at.told
	var story []ansi.Block
	switch {
	case before == nil:
		at.redraw, story = true, at.greeting()
		if now.Round > 1 {
			story = append(story, now.State.Reveal(at.seat())...)
		}
	case now.Round != before.Round:
		at.redraw, story = true, at.turnedOver()
	default:
		story = at.comingsAndGoings()
	}
	if len(story) > 0 {
		at.call.Show(story...)
	}
	if at.redraw {
		view := at.view()
		at.call.Show(ansi.Gap{})
		at.call.ShowView(view)
		at.reading = !now.Alone() && at.overflows(slices.Concat(story, view))
	}
	if heard := at.heard(); len(heard) > 0 {
		at.call.Show(heard...)
	}
	at.told, at.redraw = now, false
}

// overflows reports whether a terminal of the usual height must pause within some blocks.
func (at *stay) overflows(blocks []ansi.Block) bool {
	const rowsAbovePrompt = 22
	display := at.call.Display()
	return display != nil && len(display.Screen().Layout(blocks...)) > rowsAbovePrompt
}

// view is the whole picture of the table, at any stage.
func (at *stay) view() []ansi.Block {
	t, seat := at.table, at.seat()
	switch {
	case !t.Started():
		return at.waitingRoom()
	case t.Over:
		return slices.Concat(t.State.View(seat), at.ratings(), []ansi.Block{menuOf(at.prompt())})
	case t.Race() && t.Awaits(seat) && !t.Alone():
		return append(t.State.View(seat), at.raceLine())
	}
	return t.State.View(seat)
}

func (at *stay) raceLine() ansi.Text {
	return ansi.Say("{dim:Race, %s left:} %s", clock(at.table.Deadline.Sub(at.Host.Clock())), race.Line(at.table.State, at.seat()))
}

func (at *stay) greeting() (blocks []ansi.Block) {
	if t := at.table; at.who.Key != "" && t.Started() && !t.Over && !t.Alone() {
		blocks = append(blocks, at.wayBack())
	}
	if at.table.Round == 1 {
		blocks = append(blocks, at.firstWords())
	}
	return blocks
}

func (at *stay) wayBack() ansi.Text {
	return ansi.Say("{dim:If your line drops, come back with} {strong:join %s}{dim:. Keep that to yourself.}", at.code.With(at.who.Key))
}

func (at *stay) firstWords() ansi.Text {
	if at.table.Alone() || !at.Settings().Talk {
		return ansi.Say("{dim:Type} {key:help} {dim:for the rules,} {key:quit} {dim:to leave.}")
	}
	return ansi.Say("{dim:To talk,} {key:say} {dim:WORDS.} {key:help}{dim:,} {key:who}{dim:,} {key:quit}{dim:.}")
}

// turnedOver tells of the start, or of a round that has resolved.
func (at *stay) turnedOver() []ansi.Block {
	t, seat := at.table, at.seat()
	if !at.told.Started() {
		return []ansi.Block{ansi.Gap{}, at.firstWords()}
	}
	blocks := t.State.Reveal(seat)
	if seat == games.Onlooker || t.Seats[seat].Missed == 0 || t.Over {
		return blocks
	}
	if at.missed = time.Now(); t.Seats[seat].Away {
		return append(blocks, ansi.Say("{danger:Time ran out again,} so the others no longer wait for you. Press {key:Enter} when you are back."))
	}
	return append(blocks, ansi.Say("{danger:Time ran out,} and that turn was played for you."))
}

// comingsAndGoings tells what has changed within a round, or while the table fills.
func (at *stay) comingsAndGoings() (blocks []ansi.Block) {
	now, before := at.table, at.told
	tell := func(format string, args ...any) { blocks = append(blocks, ansi.Say(format, args...)) }
	if !now.Started() {
		for _, name := range now.Names {
			if !slices.Contains(before.Names, name) {
				tell("{gain:%s sits down.} {dim:That makes %d.}", name, len(now.Names))
			}
		}
		for _, name := range before.Names {
			if !slices.Contains(now.Names, name) {
				tell("%s has left.", name)
			}
		}
		if now.Public != before.Public || now.TurnTime != before.TurnTime {
			blocks = append(blocks, at.terms())
		}
		if at.seat() == 0 && before.SeatOf(at.who) != 0 {
			tell("You are the host now: {key:s} starts.")
		}
		return blocks
	}
	for seat, s := range now.Seats {
		switch was, name := before.Seats[seat], now.Names[seat]; {
		case seat == at.seat():
		case s.Left && !was.Left:
			tell("{dim:%s has left for good.}", name)
		case s.Away && !was.Away:
			tell("{dim:%s has stepped away.}", name)
		case was.Away && !s.Away:
			tell("{dim:%s is back.}", name)
		case now.Race() && was.Due && !s.Due:
			tell("{gain:%s has finished.} %s", name, at.raceLine())
		}
	}
	if now.Rematch != before.Rematch && at.seat() != games.Onlooker {
		tell("{gain:A rematch has been called.} {key:r} takes your seat.")
	}
	return blocks
}

// ratings tells how a finished game has moved them.
func (at *stay) ratings() []ansi.Block {
	var text ansi.Text
	for _, standing := range at.table.State.Standings() {
		if standing.Computer || at.table.Seats[standing.Seat].Rating == 0 {
			continue
		}
		s := at.table.Seats[standing.Seat]
		if text = append(text, ansi.Span{Text: ", "}); len(text) == 1 {
			text = ansi.In(ansi.Dim, "Ratings: ")
		}
		text = ansi.Say("%s%s %d (%s)", text, feature.PlayerName(at.call, s.Player, standing.Name), s.Rating, ansi.Change(s.Change, ansi.Number))
	}
	if text == nil {
		return nil
	}
	if slices.ContainsFunc(at.table.Seats, func(s tables.Seat) bool { return s.Player == 0 }) {
		text = ansi.Say("%s{dim:. Guests have none.}", text)
	}
	return []ansi.Block{text}
}

// seating is the reply to "who".
func (at *stay) seating() []ansi.Block {
	list := ansi.Table{Columns: []ansi.Column{{Head: "Table " + string(at.code)}, {}}}
	for seat, s := range at.table.Seats {
		state := ansi.In(ansi.Gain, "ready")
		switch {
		case s.Left:
			state = ansi.In(ansi.Dim, "has left")
		case at.table.Over:
			state = nil
		case s.Away && s.Due:
			state = ansi.In(ansi.Dim, "away")
		case s.Due:
			state = ansi.In(ansi.Plain, "playing")
		}
		list.Rows = append(list.Rows, []ansi.Text{feature.PlayerName(at.call, s.Player, at.table.Names[seat]), state})
	}
	blocks := []ansi.Block{list}
	if at.table.Race() && !at.table.Deadline.IsZero() {
		blocks = append(blocks, at.raceLine())
	}
	if at.who.Key != "" {
		blocks = append(blocks, at.wayBack())
	}
	return blocks
}
