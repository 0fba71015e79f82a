package play

// GuestGames are a guest's games, which live as long as the call. The zero value holds none.
type GuestGames struct {
	latest map[*Game]*Session
	// bests are the best scored games among those that a new one has replaced.
	bests map[*Game]*Session
}

// Unfinished gives the game that can be continued, or nil.
func (g *GuestGames) Unfinished(game *Game) *Session {
	if session := g.latest[game]; session != nil && !session.State.Result().Over {
		return session
	}
	return nil
}

// Keep makes a session its game's latest.
func (g *GuestGames) Keep(session *Session) {
	game := session.Game
	if g.latest == nil {
		g.latest, g.bests = map[*Game]*Session{}, map[*Game]*Session{}
	}
	if last := g.latest[game]; last != nil && last.Beats(g.bests[game]) {
		g.bests[game] = last
	}
	g.latest[game] = session
}

// All gives what a guest would keep of some games by taking a handle, each game's latest last.
func (g *GuestGames) All(games []*Game) (sessions []*Session) {
	for _, game := range games {
		for _, session := range []*Session{g.bests[game], g.latest[game]} {
			if session != nil {
				sessions = append(sessions, session)
			}
		}
	}
	return sessions
}
