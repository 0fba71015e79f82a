package call

import (
	"porthole/internal/play"
	"porthole/internal/presence"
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
	var doing presence.Doing
	switch {
	case mode == play.Daily:
		doing = presence.DoingDaily
	case mode == play.Bot:
		doing = presence.DoingJSON
	case c.Practice != nil:
		doing = presence.DoingPractice
	}
	c.roster.describe(c, func(p *presence.Call) { p.Game, p.Doing = game.ID, doing })
}

func (c *call) leaveGame(game *play.Game) {
	c.roster.describe(c, func(p *presence.Call) { p.Game, p.Doing = "", "" })
	if c.watched.Swap(false) {
		// If this fails, the watchers' processes find out by themselves.
		_ = c.dismiss(game)
	}
}

// dailySuffix follows a game's id to mean its daily challenge.
const dailySuffix = "/daily"

// savedGame names the game that the caller is in, as [Caller.Game] takes it.
func (c *call) savedGame() string {
	if c.presence.Doing == presence.DoingDaily {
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
