package tableplay

import (
	"errors"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/internal/tables"
	"porthole/storage"
)

// visit is one call's stay at one table.
type visit struct {
	*Screens
	call  feature.Call
	code  tables.Code
	who   tables.Person
	woken chan struct{}
	// announced is the table's latest announcement, and seen the latest that has been read. Screens guards them.
	announced, seen int

	// table is as it was last read, and told is as the caller last saw it.
	table, told *tables.Table
	// said is the caller's own latest remark, which is on their screen already.
	said int
}

// begin starts a visit. End must be called.
func (s *Screens) begin(c feature.Call, code tables.Code) (v *visit, end func(), err error) {
	v = &visit{Screens: s, call: c, code: code, who: person(c, code), woken: make(chan struct{}, 1)}
	// Listening comes first, so that no change falls between the two.
	leave := s.attend(v)
	if err := v.refresh(); err != nil {
		leave()
		return nil, nil, err
	}
	c.SetTable(code.With(v.who.Key))
	c.Describe(func(p *presence.Call) { p.Game, p.Doing = v.table.Game.ID, presence.DoingTable })
	return v, func() {
		leave()
		c.SetTable("")
		c.Describe(func(p *presence.Call) { p.Game, p.Doing = "", "" })
	}, nil
}

func (v *visit) seat() int { return v.table.SeatOf(v.who) }

func (v *visit) refresh() error {
	t, err := v.keeper.Look(v.code)
	if errors.Is(err, tables.ErrNoTable) && v.table != nil {
		return games.Refuse("The table has closed.")
	} else if err == nil {
		v.hold(t)
	}
	return err
}

// change does something at the table, as the caller.
func (v *visit) change(edit func(*tables.Change) error) error {
	var changed *tables.Table
	err := v.call.Update(func(tx *storage.Tx) (err error) {
		changed, err = v.keeper.Change(tx, v.code, v.who, edit)
		return err
	})
	if err == nil {
		v.hold(changed)
	}
	return err
}

// answer plays a line, which may hold several answers, in the round that the caller was last shown.
func (v *visit) answer(line string) (reply play.Reply, err error) {
	for first := true; first || (line != "" && v.table.Round == v.told.Round && v.table.Awaits(v.seat())); first = false {
		if !first && v.table.State.Prompt(v.seat()).Confirm {
			return reply, games.Refuse("The rest of the line was dropped, as this needs an answer of its own.")
		}
		if !first {
			v.call.Pace(1)
		}
		var outcome games.TableOutcome
		err := v.change(func(c *tables.Change) (err error) {
			outcome, line, err = c.Answer(v.told.Round, line)
			return err
		})
		if err != nil {
			return reply, err
		}
		reply.Blocks, reply.Redraw = append(reply.Blocks, outcome.Blocks...), reply.Redraw || outcome.Redraw
	}
	return reply, nil
}

// talk gives what a line says to the table, if it is talk.
func talk(line string) (text string, isTalk bool) {
	word, rest, _ := strings.Cut(line, " ")
	if strings.EqualFold(word, "say") {
		return rest, true
	}
	text = strings.TrimLeft(line, `"'“‘`)
	return strings.TrimSpace(strings.TrimRight(text, `"”`)), text != line
}

func (v *visit) say(text string) error {
	switch {
	case !v.Settings().Talk:
		return games.Refuse("The sysop has turned talk off.")
	case text == "":
		return games.Refuse("Put the words after it: {key:say} hello.")
	}
	err := v.change(func(c *tables.Change) error { return c.Say(text) })
	if err == nil {
		v.said = v.table.LastRemark()
	}
	return err
}

// heard draws the talk that the caller has not seen, or on arriving, the last of it.
func (v *visit) heard() (blocks []ansi.Block) {
	const onArriving = 3
	if !v.Settings().Talk {
		return nil
	}
	remarks := v.table.Heard(0, v.call.Player().Muted)
	if v.told == nil {
		remarks = remarks[max(0, len(remarks)-onArriving):]
	} else {
		remarks = slices.DeleteFunc(remarks, func(r tables.Remark) bool { return r.Number <= v.told.LastRemark() || r.Number == v.said })
	}
	for _, remark := range remarks {
		blocks = append(blocks, feature.Spoken(feature.PlayerName(v.call, remark.Player, remark.Name), ansi.In(ansi.Plain, remark.Text)))
	}
	return blocks
}

// explain is the reply to "?".
func (v *visit) explain(prompt games.Prompt) []ansi.Block {
	words := "At a table: {key:say} WORDS talks, {key:who} shows who is here, {key:help} gives the rules and {key:look} redraws. " +
		"{key:quit} steps away and keeps your seat, and {key:leave} gives it up."
	if !v.table.Race() {
		words += " {key:replay} goes over the turns so far."
	}
	return append(answer.Explain(prompt), ansi.Say(words))
}

// deadline is when to look at the table again though nothing is heard of it, by this machine's clock.
func (v *visit) deadline() time.Time {
	next := v.table.Expires()
	if due := v.table.Deadline; !due.IsZero() && due.Before(next) {
		next = due
	}
	return time.Now().Add(next.Sub(v.Host.Clock()))
}
