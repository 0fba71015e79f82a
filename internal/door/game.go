package door

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/internal/door/terminal"
	"porthole/internal/play"
	"porthole/internal/storage"
)

// play is one visit to a game, which may run to several games of it.
func (c *call) play(game *play.Game, mode play.Mode, fresh bool) error {
	c.enterGame(game, mode)
	defer c.leaveGame(game)
	for first := true; ; first = false {
		session, err := c.open(game, mode, fresh)
		if err != nil {
			return err
		}
		c.meetAudience(session)
		if first && !session.Resumed {
			c.console.ShowPoster(c.covers[game.ID], true)
		}
		if err := c.takeTurns(session); err != nil || !session.State.Result().Over || game.Shared() || mode == play.Daily {
			return err
		}
		if again, err := c.confirm("Another game?", "Yes deals a new game of "+game.FullName()+". No leaves it.", "no"); !again {
			return err
		}
	}
}

func (c *call) enterGame(game *play.Game, mode play.Mode) {
	var doing storage.Doing
	switch {
	case mode == play.Daily:
		doing = storage.DoingDaily
	case mode == play.Bot:
		doing = storage.DoingJSON
	case c.Practice != nil:
		doing = storage.DoingPractice
	}
	c.roster.describe(c, func(p *storage.Presence) { p.Game, p.Doing = game.ID, doing })
}

func (c *call) leaveGame(game *play.Game) {
	c.roster.describe(c, func(p *storage.Presence) { p.Game, p.Doing = "", "" })
	if c.watched.Swap(false) {
		// If this fails, the watchers' processes find out by themselves.
		_ = c.dismiss(game)
	}
}

// dailySuffix follows a game's id to mean its daily challenge.
const dailySuffix = "/daily"

// savedGame names the game that the caller is in, as [Caller.Game] takes it.
func (c *call) savedGame() string {
	if c.presence.Doing == storage.DoingDaily {
		return c.presence.Game + dailySuffix
	}
	return c.presence.Game
}

func (c *call) seat(mode play.Mode) play.Seat {
	return play.Seat{Player: c.account.ID, Name: c.name(), Mode: mode, Practice: c.Practice}
}

func (c *call) open(game *play.Game, mode play.Mode, fresh bool) (*play.Session, error) {
	if kept := c.guestGames[game.ID]; kept != nil && mode == play.Ranked && !fresh && !kept.State.Result().Over {
		kept.Resumed = true
		return kept, nil
	}
	session, err := c.Host.Open(game, c.seat(mode), fresh)
	if err == nil && c.account.ID == 0 && c.Practice == nil {
		c.keepForGuest(session)
	}
	return session, err
}

func (c *call) keepForGuest(session *play.Session) {
	id := session.Game.ID
	if c.guestGames == nil {
		c.guestGames, c.guestBests = map[string]*play.Session{}, map[string]*play.Session{}
	}
	if last := c.guestGames[id]; last != nil && last.Beats(c.guestBests[id]) {
		c.guestBests[id] = last
	}
	c.guestGames[id] = session
}

// unkeptGames gives what a guest would keep by taking a handle, each game's latest last.
func (c *call) unkeptGames() (sessions []*play.Session) {
	for _, game := range c.Host.Games {
		for _, session := range []*play.Session{c.guestBests[game.ID], c.guestGames[game.ID]} {
			if session != nil {
				sessions = append(sessions, session)
			}
		}
	}
	return sessions
}

// takeTurns plays until the game is over or the player leaves it.
func (c *call) takeTurns(session *play.Session) (err error) {
	// A game's code also runs while its screen is drawn.
	defer func() {
		if fault := recover(); fault != nil {
			err = session.Fault(fault, "drawing")
		}
	}()
	c.showOpening(session)
	for !session.State.Result().Over {
		line, err := c.askOnce(gameQuestion(session))
		switch {
		case errors.Is(err, terminal.ErrTooLong):
			continue
		case errors.Is(err, terminal.ErrLeave):
			return nil
		case err != nil:
			return err
		}
		if quit, err := c.turn(session, line); quit || err != nil {
			return err
		}
	}
	return nil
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

// turn answers one line. It is a function of its own so that nothing of it is held while the caller thinks.
func (c *call) turn(session *play.Session, line string) (quit bool, err error) {
	if c.asksForPrivacy(session, line) {
		return false, c.forbidWatching(session)
	}
	hadWatchers := len(session.Watchers) > 0
	reply, err := session.Answer(line)
	if hadWatchers && len(session.Watchers) == 0 {
		c.watched.Store(false)
	}
	c.console.Show(reply.Blocks...)
	if err != nil {
		return true, err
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
	return reply.Quit, err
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
