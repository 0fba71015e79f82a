package door

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/internal/door/terminal"
	"porthole/internal/play"
	"porthole/internal/storage"
)

// sitting is a call's place in one game, between one piece of the crew's work and the next.
type sitting struct {
	*call
	session     *play.Session
	opened      bool
	turn        *play.Turn // not nil while a line is being answered
	hadWatchers bool       // when that turn began
	stoppedBy   error
}

// takeTurns plays until the game is over or the player leaves it. The call's own goroutine only waits: see [crew].
func (c *call) takeTurns(session *play.Session) error {
	s := &sitting{call: c, session: session}
	for work := s.work; ; {
		switch c.crew.do(work); {
		case errors.Is(s.stoppedBy, terminal.ErrUnfinished):
			c.console.Await()
		case errors.Is(s.stoppedBy, play.ErrStoring):
			s.turn.Await()
		default:
			return s.stoppedBy
		}
	}
}

func (s *sitting) work() {
	// A game's code also runs while its screen is drawn.
	defer func() {
		if fault := recover(); fault != nil {
			s.stoppedBy = s.session.Fault(fault, "drawing")
		}
	}()
	if !s.opened {
		s.opened = true
		s.showOpening(s.session)
	}
	for s.stoppedBy = nil; s.stoppedBy == nil; {
		switch {
		case s.turn != nil:
			s.stoppedBy = s.playTurn()
		case s.session.State.Result().Over:
			return
		default:
			s.stoppedBy = s.beginTurn()
		}
	}
	if errors.Is(s.stoppedBy, terminal.ErrLeave) {
		s.stoppedBy = nil
	}
}

func (s *sitting) beginTurn() error {
	line, err := s.tryAsking(func() terminal.Question { return gameQuestion(s.session) })
	switch {
	case errors.Is(err, terminal.ErrTooLong):
		return nil
	case err != nil:
		return err
	case s.asksForPrivacy(s.session, line):
		return s.forbidWatching(s.session)
	}
	s.turn, s.hadWatchers = s.session.Begin(line), len(s.session.Watchers) > 0
	return nil
}

// playTurn shows the reply once there is one. Quitting is [terminal.ErrLeave].
func (s *sitting) playTurn() error {
	reply, err := s.turn.Play()
	if errors.Is(err, play.ErrStoring) {
		return err
	}
	if s.turn = nil; s.hadWatchers && len(s.session.Watchers) == 0 {
		s.watched.Store(false)
	}
	if s.console.Show(reply.Blocks...); err != nil {
		return err
	}
	if reply.Redraw {
		s.console.Show(ansi.Gap{})
		s.console.Show(s.session.State.View()...)
	}
	if reply.Refusal != nil {
		s.console.Show(refusal(reply.Refusal))
	}
	if reply.Placing != nil {
		s.logScore(s.session.Game, reply.Placing)
		s.showPlacing(s.session.Game, reply.Placing)
		if s.session.Unkept() && reply.Placing.Title != "" {
			err = s.offerHandle(fmt.Sprintf("Only a handle can stand in the hall of fame as %s.", reply.Placing.Title))
		}
	}
	if err == nil && reply.Quit {
		return terminal.ErrLeave
	}
	return err
}

func (c *call) showOpening(session *play.Session) {
	greeting := append([]ansi.Block{ansi.Gap{}}, session.Greeting...)
	switch session.Greeting = nil; {
	case c.Practice != nil:
		greeting = append(greeting, ansi.Say("{dim:A practice game: it is not ranked or saved.}"))
	case c.presence.Doing == storage.DoingDaily:
		greeting = append(greeting, ansi.Say("{dim:The daily challenge: %s.} {key:help}{dim:,} {key:quit}{dim:.}", c.timeLeft()))
	case !session.Resumed:
		greeting = append(greeting, ansi.Say("{dim:Type} {key:help} {dim:for the rules,} {key:quit} {dim:to leave.}"))
	}
	c.console.Show(greeting...)
	c.console.Show(session.State.View()...)
}

func (c *call) logScore(game *play.Game, placing *play.Placing) {
	c.log("score", "game", game.ID, "score", placing.Score, "title", placing.Title)
}

func (c *call) showPlacing(game *play.Game, placing *play.Placing) {
	if placing.Rank == 0 {
		return
	}
	text := ansi.Say("Your best game of %s still stands at number {money:%d} of %d.", game.FullName(), placing.Rank, placing.Of)
	if placing.Best {
		as := ansi.Text{}
		if placing.Title != "" {
			as = ansi.Say(" as {strong:%s}", placing.Title)
		}
		text = ansi.Say("{gain:%s} stands at number {money:%d} of %d%s.", c.name(), placing.Rank, placing.Of, as)
	}
	title := "Hall of fame"
	if c.presence.Doing == storage.DoingDaily {
		title = "Daily challenge"
	}
	c.console.Show(ansi.Panel{Title: title, Blocks: []ansi.Block{text}})
}
