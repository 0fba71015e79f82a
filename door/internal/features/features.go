// Package features lists the door's features, and takes a call through them.
package features

import (
	"porthole/door/internal/feature"
	"porthole/door/internal/features/announcing"
	"porthole/door/internal/features/chat"
	"porthole/door/internal/features/daily"
	"porthole/door/internal/features/halloffame"
	"porthole/door/internal/features/hosted"

	"porthole/door/internal/features/letters"
	"porthole/door/internal/features/lobby"
	"porthole/door/internal/features/login"
	"porthole/door/internal/features/news"
	"porthole/door/internal/features/own"
	"porthole/door/internal/features/people"
	"porthole/door/internal/features/playing"
	"porthole/door/internal/features/settings"
	"porthole/door/internal/features/sysop"
	"porthole/door/internal/features/tableplay"
	"porthole/door/internal/features/watching"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
)

// All is every feature of one door.
type All struct {
	Login *login.Screens
	Games *playing.Games
	Hall  *halloffame.Screens
	Own   own.Screens

	door   *feature.Door
	hosted *hosted.Doors
	lobby  *lobby.Lobby
	tables *tableplay.Screens
}

// Install gives a door its features.
func Install(d *feature.Door) *All {
	watchers, screens := watching.New(d), own.New(d)
	a := &All{door: d, Own: screens, Login: login.New(d, screens.Title), Hall: halloffame.New(d)}
	a.Games = playing.New(d, a.Login, watchers)
	a.tables = tableplay.New(d, a.Games)
	a.Games.AtTable = a.tables.Choose
	a.hosted = hosted.New(d)
	watchers.Hosted = a.hosted
	a.lobby = lobby.New(d, a.Games)
	// This is the order of every menu.
	d.Features = []feature.Feature{
		a.hosted.Feature(),
		a.tables.Feature(),
		letters.New(d),
		daily.New(d, a.Games, a.Hall),
		a.Hall.Feature(),
		watchers.Feature(),
		chat.New(d),
		news.New(d),
		people.New(d),
		a.Games.Feature(),
		screens.Feature(),
		sysop.New(d),
		settings.New(d),
		a.Login.Feature(),
		a.lobby.Feature(),
		announcing.New(d),
	}
	return a
}

// Visit is a call from login on. It returns nil when the caller says goodbye.
func (a *All) Visit(c feature.Call) error {
	people.NoteCall(a.door, c)
	if c.Caller().Game == "" {
		a.Own.ShowNews(c)
	}
	return a.Play(c)
}

// Play is a visit from the game that the caller named, if any, to the goodbye.
func (a *All) Play(c feature.Call) error {
	caller := c.Caller()
	if caller.Game != "" {
		if err := menu.Report(c, a.playNamed(c)); err != nil {
			return err
		}
		caller.Practice, caller.Returning = nil, false
	}
	if caller.Game == "" || !caller.OnlyGame {
		if err := a.lobby.Run(c); err != nil {
			return err
		}
	}
	return a.Games.OfferToKeep(c)
}

func (a *All) playNamed(c feature.Call) error {
	if a.tables.AskedFor(c.Caller()) {
		return a.tables.PlayAsked(c)
	}
	if _, hosted := a.door.Settings().HostedDoor(c.Caller().Game); hosted && c.Caller().Returning {
		return nil // its program ended with the call
	} else if hosted {
		return a.hosted.Play(c, c.Caller().Game)
	}
	return a.Games.PlayNamed(c, c.Caller().Game)
}

// PlayJSON plays the caller's game with a program. Send gives it a line, and reports whether it is still there.
func (a *All) PlayJSON(c feature.Call, send func([]byte) bool) error {
	var account accounts.Account
	if c.Caller().Account != nil {
		account = *c.Caller().Account
	}
	if err := c.Become(account); err != nil {
		return err
	}
	if game, err := a.door.Host.Find(c.Caller().Game); a.tables.AskedFor(c.Caller()) || (err == nil && game.AtTable()) {
		return a.tables.PlayJSON(c, send)
	}
	if door, hosted := a.door.Settings().HostedDoor(c.Caller().Game); hosted {
		return games.Refuse("%s is someone else's program, and cannot be played as JSON.", door.Name)
	}
	return a.Games.PlayJSON(c, send)
}
