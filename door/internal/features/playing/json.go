package playing

import (
	"errors"

	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/internal/answer"
	"porthole/internal/play"
)

// PlayJSON plays the caller's game with a program. Send gives it a line, and reports whether it is still there.
func (s *Games) PlayJSON(c feature.Call, send func([]byte) bool) error {
	game, err := s.Host.Find(c.Caller().Game)
	if err == nil {
		err = s.Host.CheckOffered(game)
	}
	if err != nil {
		return err
	}
	s.enterGame(c, game, play.Bot)
	session, err := s.Host.Open(game, s.participant(c, play.Bot), c.Caller().Fresh)
	if err != nil {
		return err
	}
	for reply := (play.Reply{Blocks: session.Greeting, Redraw: true}); ; {
		if reply.Placing != nil {
			s.logScore(c, game, reply.Placing)
		}
		report, err := session.JSON(reply)
		if err != nil {
			return err
		}
		if !send(report) || reply.Quit || session.State.Result().Over {
			return nil
		}
		line, err := c.Ask(console.Question{})
		if errors.Is(err, console.ErrTooLong) {
			reply = play.Reply{Refusal: answer.TooLong(answer.MostLine)}
		} else if err != nil {
			return err
		} else if reply, err = session.Answer(line); err != nil {
			return err
		}
		c.Pace(reply.Extra)
	}
}
