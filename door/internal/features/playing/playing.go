// Package playing plays a game with a caller, on a screen or as JSON.
package playing

import (
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/login"
	"porthole/door/internal/features/watching"
	"porthole/door/internal/menu"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/internal/saves"
	"porthole/storage"
)

// Games plays the games on offer.
type Games struct {
	*feature.Door
	login    *login.Screens
	watchers *watching.Watchers
	covers   map[string]*console.Poster
	// AtTable takes a caller to the tables of a game that is played at one.
	AtTable func(feature.Call, *play.Game) error
}

// Cover is a game's title picture.
func (s *Games) Cover(game *play.Game) *console.Poster { return s.covers[game.ID] }

// New makes the games ready.
func New(d *feature.Door, login *login.Screens, watchers *watching.Watchers) *Games {
	s := &Games{Door: d, login: login, watchers: watchers, covers: map[string]*console.Poster{}}
	for _, game := range d.Host.Games {
		blocks := append([]ansi.Block{ansi.Gap{}}, game.Cover...)
		s.covers[game.ID] = &console.Poster{Blocks: append(blocks, ansi.Centred(ansi.In(ansi.Strong, game.Tagline)), ansi.Centred(ansi.In(ansi.Dim, game.Credits)))}
	}
	return s
}

// Feature offers a new game in the lobby.
func (s *Games) Feature() feature.Feature {
	return feature.Feature{Lobby: feature.Always(feature.Entry{Key: "n", Label: "New game", Do: s.startAfresh})}
}

// Play is one visit to a game, which may run to several games of it.
func (s *Games) Play(c feature.Call, game *play.Game, mode play.Mode, fresh bool) error {
	if game.AtTable() && mode != play.Daily {
		return s.AtTable(c, game)
	}
	s.enterGame(c, game, mode)
	defer s.leaveGame(c, game)
	for first := true; ; first = false {
		session, err := s.open(c, game, mode, fresh)
		c.Caller().Returning = false
		if err != nil {
			return err
		}
		s.watchers.Opened(c, session)
		if first && !session.Resumed {
			c.ShowPoster(s.covers[game.ID], true)
		}
		if err := s.takeTurns(c, session); err != nil || !session.State.Result().Over || mode == play.Daily {
			return err
		}
		if game.Shared() {
			return holdLastScreen(c)
		}
		if again, err := menu.Confirm(c, "Another game?", "Yes deals a new game of "+game.FullName()+". No leaves it.", "no"); !again {
			return err
		}
	}
}

// holdLastScreen keeps the lobby from scrolling away an ending after which nothing is asked.
func holdLastScreen(c feature.Call) error {
	if caller := c.Caller(); caller.Game != "" && caller.OnlyGame {
		return nil
	}
	return menu.Pause(c, "Game over:")
}

func (s *Games) enterGame(c feature.Call, game *play.Game, mode play.Mode) {
	var doing presence.Doing
	switch {
	case mode == play.Daily:
		doing = presence.DoingDaily
	case mode == play.Bot:
		doing = presence.DoingJSON
	case c.Caller().Practice != nil:
		doing = presence.DoingPractice
	}
	c.Describe(func(p *presence.Call) { p.Game, p.Doing = game.ID, doing })
}

func (s *Games) leaveGame(c feature.Call, game *play.Game) {
	c.Describe(func(p *presence.Call) { p.Game, p.Doing = "", "" })
	s.watchers.Left(c, game)
}

func (s *Games) participant(c feature.Call, mode play.Mode) play.Participant {
	return play.Participant{Player: c.Player().ID, Epoch: c.Player().Epoch, Name: c.Name(), Mode: mode, Practice: c.Caller().Practice, Returning: c.Caller().Returning}
}

func (s *Games) open(c feature.Call, game *play.Game, mode play.Mode, fresh bool) (*play.Session, error) {
	if err := s.Host.CheckOffered(game); err != nil {
		return nil, err
	}
	guest := feature.Own[play.GuestGames](c)
	if kept := guest.Unfinished(game); kept != nil && mode == play.Ranked && !fresh {
		kept.Resumed = true
		return kept, nil
	}
	session, err := s.Host.Open(game, s.participant(c, mode), fresh)
	if err == nil && c.Player().ID == 0 && c.Caller().Practice == nil {
		guest.Keep(session)
	}
	return session, err
}

// CouldKeep reports whether a caller is a guest who has something to lose, and could keep it.
func (s *Games) CouldKeep(c feature.Call) bool {
	return s.login.CanOffer(c) && slices.ContainsFunc(feature.Own[play.GuestGames](c).All(s.Host.Games), (*play.Session).Unkept)
}

// OfferToKeep offers a handle to a guest who has something to lose.
func (s *Games) OfferToKeep(c feature.Call) error {
	if s.CouldKeep(c) {
		return s.login.OfferHandle(c, "A guest's game is not kept when the call ends.")
	}
	return nil
}

// PlayNamed plays the game that [feature.Caller] names.
func (s *Games) PlayNamed(c feature.Call, name string) error {
	mode := play.Ranked
	if id, daily := strings.CutSuffix(name, feature.DailySuffix); daily {
		name, mode = id, play.Daily
	}
	game, err := s.Host.Find(name)
	if err != nil {
		return err
	}
	return s.Play(c, game, mode, c.Caller().Fresh)
}

// Unfinished gives the time of the last move of each game that can be continued.
func (s *Games) Unfinished(c feature.Call) map[string]time.Time {
	moved := map[string]time.Time{}
	for _, game := range s.Host.Games {
		if session := feature.Own[play.GuestGames](c).Unfinished(game); session != nil {
			moved[game.ID] = session.Moved()
		}
	}
	if c.Player().ID != 0 {
		// If the saves cannot be read now, opening a game will say why.
		saves, _ := storage.Read(s.Store, func(tx *storage.Tx) (map[string]saves.Save, error) { return saves.Of(tx, c.Player().ID), nil })
		for slot, save := range saves {
			if !save.Over {
				moved[slot] = save.Moved
			}
		}
	}
	return moved
}

func (s *Games) startAfresh(c feature.Call) error {
	game, err := menu.PickGame(c, s.Offered(c), menu.GameChoices(s.Offered(c)), "Begin which game anew?", "Type a game's number. Its saved game, if you have one, is given up.")
	if err != nil {
		return err
	}
	if _, saved := s.Unfinished(c)[game.ID]; saved && !game.Shared() {
		c.Show(ansi.Say("You have a saved game of {strong:%s}.", game.FullName()))
		if yes, err := menu.Confirm(c, "Give it up?", "Yes deals a new game in its place. A score that it has earned stays.", "no"); !yes {
			return err
		}
	}
	return s.Play(c, game, play.Ranked, true)
}
