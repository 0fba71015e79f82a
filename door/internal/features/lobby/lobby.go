// Package lobby is the list of games, and the menu from which everything else is reached.
package lobby

import (
	"errors"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/playing"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/play"
)

// Lobby is the door's front room.
type Lobby struct {
	*feature.Door
	games *playing.Games
}

// New makes the lobby.
func New(d *feature.Door, games *playing.Games) *Lobby { return &Lobby{d, games} }

// Feature is the end of the lobby's own menu.
func (s *Lobby) Feature() feature.Feature {
	return feature.Feature{Lobby: feature.Always(
		feature.Entry{Key: "h", Label: "Help", Do: s.help},
		feature.Entry{Key: "q", Label: "Quit", Aliases: []string{"exit", "bye"}})}
}

// Run returns nil when the caller says goodbye.
func (s *Lobby) Run(c feature.Call) error {
	for first := true; ; first = false {
		do, err := s.pickInLobby(c, first)
		if errors.Is(err, console.ErrLeave) || (err == nil && do == nil) {
			return nil
		}
		if err == nil {
			err = do(c)
		}
		if err := menu.Report(c, err); err != nil {
			return err
		}
	}
}

// pickInLobby draws the lobby and gives what the caller picked, or nil for leaving.
// It returns before that is done, so that a game does not hold the lobby in memory.
func (s *Lobby) pickInLobby(c feature.Call, first bool) (func(feature.Call) error, error) {
	entries := s.Entries(c, feature.Lobby)
	options, choices := menu.Of(entries)
	table, latest := s.gameTable(c)
	if latest != nil {
		entries = append(entries, feature.Entry{Key: "c", Label: "Continue", Do: func(feature.Call) error { return s.games.Play(c, latest, play.Ranked, false) }})
		options = append(ansi.Menu{{Key: "c", Label: "Continue"}}, options...)
		choices = append(choices, games.Choice{Key: "c", Label: "Continue"})
	}
	// What is under People can be asked for here too, by its whole word.
	for _, e := range s.Entries(c, feature.People) {
		entries = append(entries, feature.Entry{Key: e.Aliases[0], Do: e.Do})
		choices = append(choices, games.Choice{Key: e.Aliases[0], InFull: true, Unlisted: true})
	}
	doors := s.Entries(c, feature.Doors)
	doorOptions, doorChoices := menu.Of(doors)
	for _, choice := range doorChoices {
		choice.InFull = true
		choices = append(choices, choice)
	}
	entries = append(entries, doors...)
	c.Show(append(s.lobbyHead(c, first), table)...)
	if len(doors) > 0 {
		c.Show(ansi.In(ansi.Dim, "Doors"), doorOptions, ansi.Gap{})
	}
	c.Show(options)
	var typed func(feature.Call) error
	key, err := menu.ChooseUnless(c, games.Prompt{
		Kind: games.KindChoice, Text: "Your choice:", Choices: append(menu.GameChoices(s.Host), choices...),
		Help: "Type a game's number or name to play it, or to continue it if it is saved. With a handle, every move is saved as you make it.",
	}, func(line string) bool {
		for _, f := range s.Features {
			if typed == nil && f.Typed != nil {
				typed = f.Typed(line)
			}
		}
		return typed != nil
	})
	if typed != nil {
		return typed, nil
	}
	if game := menu.GameByKey(s.Host, key); game != nil {
		return func(feature.Call) error { return s.games.Play(c, game, play.Ranked, false) }, nil
	}
	for _, e := range entries {
		if e.Key == key {
			return e.Do, nil
		}
	}
	return nil, err
}

// lobbyHead is the lobby's heading, with what waits for the caller, and the first time, the news.
func (s *Lobby) lobbyHead(c feature.Call, first bool) []ansi.Block {
	heading := ansi.Heading{Title: s.Settings.Name, Aside: ansi.In(ansi.Gain, c.Name())}
	blocks := []ansi.Block{ansi.Gap{}, heading}
	for _, f := range s.Features {
		if f.Alerts != nil {
			for _, alert := range f.Alerts(c) {
				blocks = append(blocks, alert)
			}
		}
		if first && f.Headline != nil {
			if headline := f.Headline(c); headline != nil {
				blocks = append(blocks, headline)
			}
		}
	}
	return blocks
}

// gameTable lists the games, and gives the one to continue: the last to be played of those not over.
func (s *Lobby) gameTable(c feature.Call) (block ansi.Block, latest *play.Game) {
	saves := s.games.Unfinished(c)
	wide, narrow := ansi.Table{Stretch: true}, ansi.Table{Stretch: true}
	wide.Columns, narrow.Columns = []ansi.Column{{Head: "Games"}, {}}, []ansi.Column{{Head: "Games"}}
	for i, game := range s.Host.Games {
		name := ansi.Say("{key:%d} {strong:%s}", i+1, game.Name)
		if game.Edition != "" {
			name = ansi.Say("%s %s", name, game.Edition)
		}
		// A saved game's word takes its tagline's place, as the longest names leave no room for a third column.
		remark, marked := ansi.In(ansi.Dim, game.Tagline), name
		if game.Recommended {
			remark, marked = ansi.Say("{gain:Try this!} %s", remark), ansi.Say("%s {gain:Try this!}", name)
		}
		if moved, saved := saves[game.ID]; saved {
			remark, marked = ansi.Say("{gain:continue} {dim:(played %s)}", s.Ago(moved)), ansi.Say("%s {gain:*}", name)
			if narrow.Columns[0].Head = "Games (* continue)"; latest == nil || moved.After(saves[latest.ID]) {
				latest = game
			}
		}
		wide.Rows, narrow.Rows = append(wide.Rows, []ansi.Text{name, remark}), append(narrow.Rows, []ansi.Text{marked})
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: []ansi.Block{narrow}}, latest
}

func (s *Lobby) gameMenu() ansi.Menu {
	var options ansi.Menu
	for _, choice := range menu.GameChoices(s.Host) {
		options = append(options, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	return options
}
