package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/storage"
)

// Reply is what came of a line.
type Reply struct {
	Blocks []ansi.Block
	// Redraw says that the view should follow the blocks.
	Redraw bool
	// Refusal says why the line, or the rest of it, was not taken.
	Refusal ansi.Text
	Placing *Placing
	// Quit says that the player asked to leave the game, or that its day is over.
	Quit bool
}

// ErrStoring says that a move of a [Turn] is on its way to the disk.
var ErrStoring = errors.New("the move is being stored")

// Answer takes a line as a player typed it, which may hold several answers. Every
// move in the reply is on disk. After an error the session can go no further.
func (s *Session) Answer(line string) (Reply, error) {
	for turn := s.Begin(line); ; turn.Await() {
		if reply, err := turn.Play(); !errors.Is(err, ErrStoring) {
			return reply, err
		}
	}
}

// Turn is [Session.Answer] in steps, so that one goroutine can do the work and another the waiting.
type Turn struct {
	session    *Session
	line, rest string
	begun      bool
	reply      Reply

	// The move that is being stored, if job is not nil.
	outcome games.Outcome
	draft   *draft
	job     *storage.Job
	jobErr  error
}

// Begin starts a turn. The session must be left alone until it has been played out.
func (s *Session) Begin(line string) *Turn {
	line = answer.Tidy(line)
	return &Turn{session: s, line: line, rest: line}
}

// Await waits for the disk. It must be called once after each [ErrStoring].
func (t *Turn) Await() { t.jobErr = t.job.Wait() }

// Play gives the reply, or [ErrStoring] if it has gone as far as it can without waiting.
func (t *Turn) Play() (reply Reply, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			reply, err = t.reply, t.session.Fault(fault, fmt.Sprintf("%q", t.line))
		}
	}()
	if err = t.answerAll(); errors.Is(err, ErrStoring) {
		return Reply{}, err
	} else if err != nil {
		err = t.session.refuse(err, &t.reply)
	}
	return t.reply, err
}

func (t *Turn) answerAll() (err error) {
	s := t.session
	if t.job != nil {
		if t.job = nil; t.jobErr != nil {
			return t.jobErr
		}
		t.accept()
	}
	for (!t.begun || t.rest != "") && !s.State.Result().Over {
		prompt := s.State.Prompt()
		if s.answerOurselves(prompt, t.rest, &t.reply) {
			break
		}
		if prompt.Confirm && t.begun {
			t.reply.Refusal = ansi.Say("The rest of the line was dropped, as this needs an answer of its own.")
			break
		}
		t.begun = true
		var move games.Move
		if move, t.rest, err = answer.Parse(prompt, t.rest); err != nil {
			return err
		}
		if err := t.move(move, answer.Typed(prompt, move)); err != nil {
			return err
		}
	}
	return nil
}

func (t *Turn) move(move games.Move, typed string) (err error) {
	s := t.session
	if t.draft = nil; s.Game.Shared() {
		t.outcome, err = s.moveInWorld(move)
	} else if t.outcome, err = s.State.Apply(move); err == nil && t.outcome.Next != nil {
		t.draft, err = s.draft(t.outcome.Next, moved(s.save, typed), &typed)
	}
	switch {
	case err != nil:
		return err
	case t.draft != nil && s.seat.stored():
		t.job = s.submit(s.seat, t.draft)
		return ErrStoring
	}
	t.accept()
	return nil
}

// accept makes a move count, and tells of it. If it is to be on disk, it is by now.
func (t *Turn) accept() {
	if d := t.draft; d != nil {
		t.session.hold(d.state, d.save)
		t.reply.Placing = cmp.Or(d.placing, t.reply.Placing)
	}
	t.reply.Blocks = append(t.reply.Blocks, t.outcome.Blocks...)
	t.reply.Redraw = t.reply.Redraw || t.outcome.Redraw || t.session.State.Result().Over
}

// answerOurselves handles the words that work at every prompt of every game.
func (s *Session) answerOurselves(prompt games.Prompt, line string, reply *Reply) bool {
	switch strings.ToLower(line) {
	case "quit":
		reply.Quit = true
	case "look":
		reply.Redraw = true
	case "help":
		reply.Blocks = append(reply.Blocks, s.Game.Manual()...)
	case "?":
		reply.Blocks = append(append(reply.Blocks, answer.Explain(prompt)...),
			ansi.Say("At any prompt: {key:help} for the rules, {key:look} to redraw, {key:quit} to leave."))
	default:
		return false
	}
	return true
}

// refuse words an error that the player can carry on from, and returns any other.
func (s *Session) refuse(err error, reply *Reply) error {
	if errors.Is(err, storage.ErrStale) {
		if err := s.load(); err != nil {
			return err
		}
		if s.State == nil {
			return games.Refuse("This game is no longer kept.")
		}
		reply.Refusal, reply.Redraw = ansi.Say("This game has moved on in another call, so that answer was not taken. Here it is as it stands."), true
		return nil
	}
	if _, refused := errors.AsType[*games.Refusal](err); !refused {
		s.host.log.Error("move not stored", "game", s.Game.ID, "player", s.seat.Name, "cause", err)
	}
	reply.Refusal, reply.Quit = Explain(err), errors.Is(err, errMidnight)
	return nil
}

// Explain words an error for a player, who needs to know what was lost and what to do, not where.
func Explain(err error) ansi.Text {
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return refusal.Reason
	}
	switch {
	case errors.Is(err, storage.ErrFull):
		return ansi.Say("The server's disk is full, so that could not be saved and has not happened. Nothing is lost: try again when there is room.")
	case errors.Is(err, storage.ErrBusy):
		return ansi.Say("Another program is holding the server's data, so that has not happened. Nothing is lost: try again in a moment.")
	case errors.Is(err, ErrFault):
		return ansi.Say("This game has hit a fault. Your save is as it was, and the sysop has a record.")
	}
	return ansi.Say("The server could not do that, and nothing has changed. The sysop's log says why.")
}
