package call

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/play"
	"porthole/internal/presence"
)

// takeTurns plays until the game is over or the player leaves it.
func (c *call) takeTurns(session *play.Session) (err error) {
	// A game's code also runs while its screen is drawn.
	defer session.Contain(&err, "drawing")
	for c.showOpening(session); err == nil && !session.State.Result().Over; {
		var line string
		if line, err = c.ask(gameQuestion(session)); err == nil {
			err = c.playLine(session, line)
		}
	}
	if errors.Is(err, console.ErrLeave) {
		return nil
	}
	return err
}

// playLine answers a line. Quitting is [console.ErrLeave].
func (c *call) playLine(session *play.Session, line string) error {
	if c.asksForPrivacy(session, line) {
		return c.forbidWatching(session)
	}
	hadWatchers := len(session.Watchers) > 0
	reply, err := session.Answer(line)
	if hadWatchers && len(session.Watchers) == 0 {
		c.watched.Store(false)
	}
	if c.console.Show(reply.Blocks...); err != nil {
		return err
	}
	if reply.Redraw {
		c.console.Show(ansi.Gap{})
		c.console.Show(session.State.View()...)
	}
	if reply.Refusal != nil {
		c.console.Show(refusal(reply.Refusal))
	}
	if reply.Placing != nil {
		c.logScore(session.Game, reply.Placing)
		c.showPlacing(session.Game, reply.Placing)
		if session.Unkept() && reply.Placing.Title != "" {
			err = c.offerHandle(fmt.Sprintf("Only a handle can stand in the hall of fame as %s.", reply.Placing.Title))
		}
	}
	if err == nil && reply.Quit {
		return console.ErrLeave
	}
	return err
}

func (c *call) showOpening(session *play.Session) {
	greeting := append([]ansi.Block{ansi.Gap{}}, session.Greeting...)
	switch session.Greeting = nil; {
	case c.Practice != nil:
		greeting = append(greeting, ansi.Say("{dim:A practice game: it is not ranked or saved.}"))
	case c.presence.Doing == presence.DoingDaily:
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
	if c.presence.Doing == presence.DoingDaily {
		title = "Daily challenge"
	}
	c.console.Show(ansi.Panel{Title: title, Blocks: []ansi.Block{text}})
}
