package tableplay

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/play"
	"porthole/internal/race"
	"porthole/internal/tables"
)

// waitPrompt is a program's while the table fills.
var waitPrompt = games.Prompt{
	ID: "waiting", Kind: games.KindCommand, Text: "Waiting for the others.", Choices: []games.Choice{{Key: "wait"}},
	Help: "The answer wait is replied to when play begins.",
}

// PlayJSON plays at a table with a program. Send gives it a line, and reports whether it is still there.
func (s *Screens) PlayJSON(c feature.Call, send func([]byte) bool) error {
	feature.Own[guestSeats](c).program = true
	code, err := s.seatProgram(c)
	if err != nil {
		return err
	}
	v, end, err := s.begin(c, code)
	if err != nil {
		return err
	}
	defer end()
	for reply := (play.Reply{Redraw: true}); ; {
		report, err := v.report(reply)
		if err != nil {
			return err
		}
		if !send(report) || reply.Quit || v.table.Over {
			return nil
		}
		line, err := c.Ask(console.Question{Waiting: !v.table.Slow() && !v.table.Awaits(v.seat())})
		if errors.Is(err, console.ErrTooLong) {
			reply = play.Reply{Refusal: answer.TooLong(answer.MostLine)}
		} else if err != nil {
			return err
		} else if reply, err = v.takeFromProgram(answer.Tidy(line)); err != nil {
			return err
		}
	}
}

// seatProgram joins the table that was named, or opens one. With no word of either, a game against computers is resumed like a save.
func (s *Screens) seatProgram(c feature.Call) (tables.Code, error) {
	caller := c.Caller()
	if typed, joins := strings.CutPrefix(caller.Game, feature.JoinPrefix); joins {
		t, err := s.find(c, typed)
		if err != nil {
			return "", err
		}
		return t.Code, s.sit(c, t)
	}
	game, err := s.Host.Find(caller.Game)
	if err != nil {
		return "", err
	}
	if caller.Seats == 0 && !caller.Fresh && caller.Practice == nil {
		for _, t := range s.own(c) {
			if t.Game == game && t.Alone() && !t.Over && t.Seats[0].Program && t.Practice == nil {
				return t.Code, s.sit(c, t)
			}
		}
	}
	t, err := s.open(c, game, askedOptions(caller))
	if err != nil {
		return "", err
	}
	return t.Code, nil
}

// takeFromProgram acts on a line, and after an order or "wait", waits until the program has a move to make.
func (v *visit) takeFromProgram(line string) (reply play.Reply, err error) {
	waits := false
	text, isTalk := talk(line)
	switch word := strings.ToLower(line); {
	case isTalk:
		err = v.say(text)
	case word == "quit":
		reply.Quit, err = true, v.change((*tables.Change).StepAway)
	case word == "leave":
		err = v.change((*tables.Change).Leave)
		return play.Reply{Quit: true}, err
	case word == "look":
		reply.Redraw = true
	case word == "help":
		reply.Blocks = v.table.Game.Manual()
	case word == "?":
		reply.Blocks = answer.Explain(*v.programPrompt())
	case word == "wait" && (!v.told.Race() || !v.told.Awaits(v.seat())):
		waits = true
	case !v.told.Started():
		err = games.Refuse("Answer {key:wait}, which is replied to when play begins.")
	default:
		reply, err = v.answer(line)
		if waits = err == nil; errors.Is(err, tables.ErrLate) {
			_ = v.change((*tables.Change).Sit) // it is here, so it is waited for again
		}
	}
	if errors.Is(err, feature.ErrGone) {
		return reply, err
	} else if err != nil {
		reply.Refusal = v.call.Explain(err)
	}
	for err = v.refresh(); err == nil && waits && v.table.Round == v.told.Round && !v.table.Awaits(v.seat()); {
		if err = v.call.Await(v.woken, v.deadline()); err == nil {
			err = v.refresh()
		}
	}
	return reply, err
}

func (v *visit) programPrompt() *games.Prompt {
	switch {
	case v.table.Over || v.seat() == games.Onlooker:
		return nil
	case !v.table.Started():
		return &waitPrompt
	}
	return new(v.table.State.Prompt(v.seat()))
}

// report is the reply, with all that the program has not yet been told.
func (v *visit) report(reply play.Reply) ([]byte, error) {
	t, seat := v.table, v.seat()
	r := play.Report{Game: t.Game.ID, Turn: max(t.Round-1, 0), Reply: reply, Prompt: v.programPrompt()}
	r.View = func() []ansi.Block {
		if !t.Started() {
			return []ansi.Block{ansi.Say("Table %s: %s, with %s.", t.Code, t.Title(), listed(t.Names))}
		}
		return t.State.View(seat)
	}
	if t.Started() && (v.told == nil || v.told.Round != t.Round) {
		r.Blocks, r.Redraw = slices.Concat(r.Blocks, t.State.Reveal(seat)), true
	}
	r.Blocks = append(r.Blocks, v.heard()...)
	if t.Over && seat != games.Onlooker {
		r.Result = result(t, seat)
	}
	var err error
	if r.Facts, err = v.facts(); err != nil {
		return nil, err
	}
	v.told = t
	return r.JSON()
}

func result(t *tables.Table, seat int) games.Result {
	info, standings := t.Game.Table().Info(), t.State.Standings()
	own := standings[slices.IndexFunc(standings, func(s games.Standing) bool { return s.Seat == seat })]
	return games.Result{Scored: !t.Race() || race.Scored(t.State, seat), Score: own.Score, Title: games.TitleFor(info.Titles, info.Scoring, own.Score)}
}

// facts are the game's, with the table's added.
func (v *visit) facts() (map[string]any, error) {
	t, facts := v.table, map[string]any{}
	if t.Started() {
		// Raw values keep their large numbers whole.
		var own map[string]json.RawMessage
		data, err := json.Marshal(t.State.Facts(v.seat()))
		if err != nil {
			return nil, err
		} else if err := json.Unmarshal(data, &own); err != nil {
			return nil, err
		}
		for name, value := range own {
			facts[name] = value
		}
	}
	awaited := []string{}
	for _, seat := range t.Awaited() {
		awaited = append(awaited, t.Names[seat])
	}
	facts["table"], facts["seated"], facts["awaited"], facts["deadline"] = t.Code, t.Names, awaited, nil
	if !t.Deadline.IsZero() {
		facts["deadline"] = t.Deadline.Format(time.RFC3339Nano)
	}
	if v.who.Key != "" {
		facts["seat_code"] = t.Code.With(v.who.Key)
	}
	return facts, nil
}
