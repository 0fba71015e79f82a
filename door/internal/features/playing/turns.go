package playing

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/watching"
	"porthole/door/internal/menu"
	"porthole/internal/play"
	"porthole/internal/presence"
)

// takeTurns plays until the game is over or the player leaves it.
func (s *Games) takeTurns(c feature.Call, session *play.Session) (err error) {
	// A game's code also runs while its screen is drawn.
	defer session.Contain(&err, "drawing")
	for s.showOpening(c, session); err == nil && !session.State.Result().Over; {
		var line string
		if line, err = c.Ask(watching.Question(session)); err == nil {
			err = s.playLine(c, session, line)
		}
	}
	if errors.Is(err, console.ErrLeave) {
		return nil
	}
	return err
}

// playLine answers a line. Quitting is [console.ErrLeave].
func (s *Games) playLine(c feature.Call, session *play.Session, line string) error {
	if do := s.Aside(session.State.Prompt(), line); do != nil {
		return menu.Report(c, do(c))
	}
	reply, err := s.watchers.Answer(c, session, line)
	c.Pace(reply.Extra)
	c.Show(reply.Blocks...)
	if err != nil {
		return err
	}
	if reply.Redraw {
		c.Show(ansi.Gap{})
		c.ShowView(session.State.View())
	}
	if reply.Refusal != nil {
		c.Show(menu.Refusal(reply.Refusal))
	}
	if reply.Placing != nil {
		s.logScore(c, session.Game, reply.Placing)
		c.Show(session.PlacingBlocks(reply.Placing)...)
		if session.Unkept() {
			err = s.offerPlace(c, session, reply.Placing.Title)
		}
	}
	if err == nil && reply.Quit {
		return console.ErrLeave
	}
	return err
}

// offerPlace offers a guest's score a home.
func (s *Games) offerPlace(c feature.Call, session *play.Session, title string) error {
	reason := "Only a handle can keep this score in the hall of fame."
	if title != "" {
		reason = fmt.Sprintf("Only a handle can stand in the hall of fame as %s.", title)
	}
	err := s.login.OfferHandle(c, reason)
	if err == nil && c.Player().ID != 0 && session.Unkept() && !session.State.Result().Over {
		return console.ErrLeave // they have chosen the account's saved game over this one
	}
	return err
}

func (s *Games) showOpening(c feature.Call, session *play.Session) {
	greeting := append([]ansi.Block{ansi.Gap{}}, session.Greeting...)
	switch session.Greeting = nil; {
	case c.Caller().Practice != nil:
		greeting = append(greeting, ansi.Say("{dim:A practice game: it is not ranked or saved.}"))
	case c.Presence().Doing == presence.DoingDaily:
		greeting = append(greeting, ansi.Say("{dim:The daily challenge: %s.} {key:help}{dim:,} {key:quit}{dim:.}", s.DayLeft()))
	case !session.Resumed:
		greeting = append(greeting, play.LinkWords(ansi.Say("{dim:Type} {key:help} {dim:for the rules,} {key:quit} {dim:to leave.}")))
	}
	c.Show(greeting...)
	c.ShowView(session.State.View())
}

func (s *Games) logScore(c feature.Call, game *play.Game, placing *play.Placing) {
	c.Log("score", "game", game.ID, "score", placing.Score, "title", placing.Title)
}
