package tableplay

import (
	"errors"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/tables"
)

// reflex is too soon after a missed round for a line to be meant for the next.
const reflex = 700 * time.Millisecond

// stay is a person's visit: what a screen needs beyond what a program does.
type stay struct {
	*visit
	// redraw asks for the view before the next prompt.
	redraw bool
	// reading holds news back while more than a screenful is read.
	reading bool
	// missed is when the caller was shown that a round had gone without them.
	missed time.Time
	// next is the table to go on to, once this one is left.
	next tables.Code
}

// stay keeps a person at a table, and then at each rematch.
func (s *Screens) stay(c feature.Call, code tables.Code) error {
	for code != "" {
		v, end, err := s.begin(c, code)
		if err != nil {
			return err
		}
		at := &stay{visit: v}
		err = at.run()
		if end(); !errors.Is(err, console.ErrLeave) {
			return err
		}
		code = at.next
	}
	return nil
}

func (at *stay) run() error {
	for {
		at.catchUp()
		prompt := at.prompt()
		line, err := at.call.Ask(at.question(prompt))
		switch at.reading = false; {
		case errors.Is(err, console.ErrLeave):
			return at.stepAway()
		case err == nil:
			err = at.take(prompt, answer.Tidy(line))
			if errors.Is(err, console.ErrLeave) || menu.Report(at.call, err) != nil {
				return err
			}
		case !console.Interrupted(err):
			return err
		}
		if err := at.refresh(); err != nil {
			return err
		}
	}
}

// take acts on a line. Going from the table is [console.ErrLeave].
func (at *stay) take(prompt games.Prompt, line string) error {
	if text, isTalk := talk(line); isTalk {
		return at.say(text)
	}
	if do := at.Aside(prompt, line); do != nil {
		return menu.Report(at.call, do(at.call))
	}
	switch strings.ToLower(line) {
	case "quit":
		return at.stepAway()
	case "leave":
		return at.leave()
	case "look":
		at.redraw = true
	case "who":
		at.call.Show(at.seating()...)
	case "help":
		at.call.Show(at.table.Game.Manual()...)
		at.reading = at.overflows(at.table.Game.Manual())
	case "?":
		at.call.Show(at.explain(prompt)...)
	case "replay":
		return at.replay()
	default:
		return at.act(prompt, line)
	}
	return nil
}

func (at *stay) act(prompt games.Prompt, line string) error {
	seat := at.seat()
	switch {
	case at.table.Over:
		return at.afterGame(prompt, line)
	case seat == games.Onlooker && (line == "" || strings.EqualFold(line, "q")):
		return console.ErrLeave
	case seat == games.Onlooker:
		return games.Refuse("You are watching. {key:say} WORDS talks, and Enter alone leaves.")
	case !at.table.Started():
		return at.beforeGame(prompt, line)
	case line == "" && prompt.Default == "" && prompt.Kind == games.KindCommand && !at.table.Race():
		return at.change((*tables.Change).Sit)
	case time.Since(at.missed) < reflex:
		return errors.Join(tables.ErrLate, at.change((*tables.Change).Sit))
	}
	reply, err := at.answer(line)
	at.call.Show(reply.Blocks...)
	at.redraw = reply.Redraw
	return at.hintAtTalk(line, err)
}

// hintAtTalk adds to the refusal of a line that reads like a sentence.
func (at *stay) hintAtTalk(line string, err error) error {
	const sentence = 3
	refusal, refused := errors.AsType[*games.Refusal](err)
	if !refused || !at.Settings().Talk || at.table.Alone() || len(strings.Fields(line)) < sentence || errors.Is(err, tables.ErrLate) {
		return err
	}
	return games.Refuse("%s To talk, begin with {key:say}.", refusal.Reason)
}

// stepAway goes, and keeps the seat.
func (at *stay) stepAway() error {
	if at.seat() == games.Onlooker || at.table.Over {
		return console.ErrLeave
	}
	if err := menu.Report(at.call, at.change((*tables.Change).StepAway)); err != nil {
		return err
	}
	words := "Your seat is kept."
	if at.table.Seats[at.seat()].Away {
		words = "Your seat is kept, and a stand-in plays it until you are back."
	}
	at.call.Show(ansi.In(ansi.Plain, words))
	return console.ErrLeave
}

// leave gives the seat up.
func (at *stay) leave() error {
	if at.table.Started() && !at.table.Over && at.seat() != games.Onlooker {
		yes, err := menu.Confirm(at.call, "Give up your seat for good?", "The game goes on without you, and still counts. To go and come back, type quit instead.", "no")
		if !yes {
			return err
		}
	}
	if err := at.change((*tables.Change).Leave); err != nil {
		return err
	}
	return console.ErrLeave
}

func (at *stay) afterGame(prompt games.Prompt, line string) error {
	move, _, err := answer.Parse(prompt, line)
	switch {
	case err != nil:
		return at.hintAtTalk(line, err)
	case move.Text == "v":
		return at.replay()
	case move.Text == "q":
		return console.ErrLeave
	}
	if err := at.mayOpen(at.call); err != nil {
		return err
	}
	var next *tables.Table
	key := newcomer(at.call).Key
	if kept := person(at.call, at.table.Rematch).Key; kept != "" {
		key = kept
	}
	if err := at.change(func(c *tables.Change) (err error) {
		next, err = c.Again(key)
		return err
	}); err != nil {
		return err
	}
	keepKey(at.call, next.Code, key)
	at.next = next.Code
	return console.ErrLeave
}
