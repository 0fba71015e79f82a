package play

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/saves"
	"porthole/storage"
)

// Reply is what came of a line.
type Reply struct {
	Blocks []ansi.Block
	// Redraw says that the view should follow the blocks.
	Redraw bool
	// Refusal says why the line, or the rest of it, was not taken.
	Refusal ansi.Text
	Placing *Placing
	// Extra counts the answers that the line held beyond its first.
	Extra int
	// Quit says that the player asked to leave the game, or that its day is over.
	Quit bool
}

// Answer takes a line as a player typed it, which may hold several answers. Every
// move in the reply is on disk. After an error the session can go no further.
func (s *Session) Answer(line string) (reply Reply, err error) {
	line = answer.Tidy(line)
	defer s.Contain(&err, strconv.Quote(line))
	if err := s.answerAll(line, &reply); err != nil {
		err = s.refuse(err, &reply)
		return reply, err
	}
	return reply, nil
}

func (s *Session) answerAll(line string, reply *Reply) error {
	s.assistant.Program = s.who.Mode == Bot
	for first := true; !s.State.Result().Over && (first || line != "" || s.assistant.Skips(s.State)); first = false {
		prompt := s.State.Prompt()
		if s.Game.Shared() && strings.EqualFold(line, "look") {
			return s.lookAtWorld(reply)
		}
		if s.answerOurselves(prompt, line, reply) {
			break
		}
		reading, err := s.assistant.Read(s.State, prompt, line, first)
		if err != nil {
			return err
		}
		if !first {
			reply.Extra++
		}
		line, reply.Blocks = reading.Rest, append(reply.Blocks, reading.Told...)
		outcome, placing, err := s.move(prompt, reading.Move)
		if err != nil {
			return err
		}
		reply.Blocks, reply.Placing = append(reply.Blocks, outcome.Blocks...), cmp.Or(placing, reply.Placing)
		reply.Redraw = reply.Redraw || outcome.Redraw || s.State.Result().Over
	}
	return nil
}

// move makes one move, and stores it.
func (s *Session) move(prompt games.Prompt, move games.Move) (outcome games.Outcome, placing *Placing, err error) {
	if s.Game.Shared() {
		outcome, err = s.moveInWorld(move)
	} else if outcome, err = s.State.Apply(move); err == nil && outcome.Next != nil {
		typed := shortest(s.State, outcome.Next, prompt, move)
		placing, err = s.advance(outcome.Next, moved(s.save, typed), &typed)
	}
	return outcome, placing, err
}

// LinkWords lets the words that work at every prompt be tapped, where a block names them.
func LinkWords(block ansi.Block) ansi.Block {
	return ansi.Linked{Block: block, Lines: map[string]string{"help": "help", "look": "look", "quit": "quit"}}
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
			LinkWords(ansi.Say("At any prompt: {key:help} for the rules, {key:look} to redraw, {key:quit} to leave.")))
	default:
		return false
	}
	return true
}

// refuse words an error that the player can carry on from, and returns any other.
func (s *Session) refuse(err error, reply *Reply) error {
	if accounts.IsRevoked(err) {
		return err
	}
	if errors.Is(err, saves.ErrStale) {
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
		s.host.log.Error("move not stored", "game", s.Game.ID, "player", s.who.Name, "cause", err)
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
	case errors.Is(err, storage.ErrReplaced):
		return ansi.Say("The server's data has been replaced, so that has not happened. Please call again.")
	case errors.Is(err, storage.ErrBusy):
		return ansi.Say("Another program is holding the server's data, so that has not happened. Nothing is lost: try again in a moment.")
	case errors.Is(err, ErrFault):
		return ansi.Say("This game has hit a fault. Your save is as it was, and the sysop has a record.")
	}
	return ansi.Say("The server could not do that, and nothing has changed. The sysop's log says why.")
}
