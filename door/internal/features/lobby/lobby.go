// Package lobby is the front page: what waits for the caller, the games, who is on, and the menu from which all else is reached.
package lobby

import (
	"errors"
	"slices"
	"time"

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
		feature.Entry{Key: "g", Aliases: []string{"games"}, Do: s.allGames},
		feature.Entry{Key: "h", Label: "Help", Do: s.help},
		feature.Entry{Key: "q", Label: "Quit", Aliases: []string{"exit", "bye"}})}
}

// Run returns nil when the caller says goodbye.
func (s *Lobby) Run(c feature.Call) error {
	for first := true; ; first = false {
		do, err := s.pick(c, s.draw(c, first))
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

// draw shows the front page, and gives what its keys do, but for the games' numbers.
func (s *Lobby) draw(c feature.Call, first bool) []feature.Entry {
	s.RenewOffer(c)
	saves, entries := s.games.Unfinished(c), s.Entries(c, feature.Lobby)
	p := page{
		heading: ansi.Heading{Title: s.Settings().Name, Aside: ansi.In(ansi.Gain, c.Name())},
		alerts:  s.gameAlerts(c, saves), shelves: s.shelves(c, saves, s.Entries(c, feature.Doors)), whoIsOn: s.whoIsOn(c),
	}
	p.menu, _ = menu.Of(entries)
	for _, f := range s.Features {
		if first && f.Headline != nil {
			p.headline = append(p.headline, f.Headline(c)...)
		}
		if f.Alerts != nil {
			p.alerts = append(p.alerts, f.Alerts(c)...)
		}
	}
	slices.SortStableFunc(p.alerts, func(a, b feature.Alert) int { return int(a.Urgency - b.Urgency) })
	for _, alert := range p.alerts {
		if alert.Do != nil && !slices.ContainsFunc(entries, func(e feature.Entry) bool { return e.Key == alert.Key }) {
			entries = append(entries, feature.Entry{Key: alert.Key, Aliases: alert.Aliases, Do: alert.Do})
		}
	}
	if display := c.Display(); display != nil {
		c.Show(append([]ansi.Block{ansi.Gap{}}, p.fitted(display.Screen())...)...)
	} else {
		c.Show(p.forBrowser()...)
	}
	return entries
}

// pick gives what the caller picked, or nil for leaving. It returns before that is done, so that a game does not hold the lobby in memory.
func (s *Lobby) pick(c feature.Call, entries []feature.Entry) (func(feature.Call) error, error) {
	_, choices := menu.Of(entries)
	// What is under People can be asked for here too, by its whole word, as a hosted door is.
	for _, e := range s.Entries(c, feature.People) {
		entries = append(entries, feature.Entry{Key: e.Aliases[0], Do: e.Do})
		choices = append(choices, games.Choice{Key: e.Aliases[0], InFull: true, Unlisted: true})
	}
	playable := menu.GameChoices(s.Offered(c))
	for _, e := range s.Entries(c, feature.Doors) {
		entries, playable = append(entries, e), append(playable, games.Choice{Key: e.Key, Label: e.Label})
	}
	for i := range playable {
		playable[i].Unlisted = c.Display() == nil // a browser has their buttons on the page, under each game's name
	}
	var typed func(feature.Call) error
	key, err := menu.ChooseUnless(c, games.Prompt{
		Kind: games.KindChoice, Text: "Your choice:", Choices: append(playable, choices...),
		Help: "Type a game's number or name to play it, or to continue it if it has a *. With a handle, every move is saved as you make it.",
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
	if game := menu.GameByKey(s.Offered(c), key); game != nil {
		return s.player(game), nil
	}
	for _, e := range entries {
		if e.Key == key {
			return e.Do, nil
		}
	}
	return nil, err
}

func (s *Lobby) player(game *play.Game) func(feature.Call) error {
	return func(c feature.Call) error { return s.games.Play(c, game, play.Ranked, false) }
}

// gameAlerts gives what the shared games have waiting, and the game to continue, or for a newcomer, to start with.
func (s *Lobby) gameAlerts(c feature.Call, saves map[string]time.Time) (alerts []feature.Alert) {
	var latest *play.Game
	for _, game := range s.Offered(c) {
		moved, saved := saves[game.ID]
		if !saved {
			continue
		}
		if latest == nil || moved.After(saves[latest.ID]) {
			latest = game
		}
		for _, reminder := range s.Host.Reminders(game, c.Player()) {
			alert := feature.Alert{Urgency: feature.Unhurried, Key: menu.GameKey(s.Offered(c), game), Text: reminder.Text}
			if reminder.Urgent {
				alert.Urgency = feature.DoneToYou
			}
			alerts = append(alerts, alert)
		}
	}
	switch {
	case latest != nil:
		text := ansi.Say("Continue {strong:%s} {dim:(played %s)}", latest.FullName(), s.Ago(saves[latest.ID]))
		return append(alerts, feature.Alert{Urgency: feature.Suggested, Key: "c", Aliases: []string{"continue"}, Text: text, Do: s.player(latest)})
	case c.Player().LastCall.IsZero() && len(s.Offered(c)) > 0:
		start := s.Offered(c)[max(0, slices.IndexFunc(s.Offered(c), func(game *play.Game) bool { return game.Recommended }))]
		return []feature.Alert{{Urgency: feature.Unhurried, Key: "b", Text: ansi.Say("{gain:New here?} Begin with {strong:%s}.", start.FullName()), Do: s.player(start)}}
	}
	return alerts
}

// whoIsOn names some of the others who are on.
func (s *Lobby) whoIsOn(c feature.Call) ansi.Text {
	const mostNamed = 3
	text, named, unnamed, own := ansi.Say("{dim:On now:}"), []string{}, 0, c.Presence()
	for _, other := range s.Roster.Everyone() {
		switch {
		case other.Player == own.Player && (own.Player != 0 || other.Since.Equal(own.Since)):
		case len(named) == mostNamed:
			unnamed++
		case !slices.Contains(named, other.Name):
			if len(named) > 0 {
				text = append(text, ansi.Span{Text: ","})
			}
			text, named = ansi.Say("%s {strong:%s} {dim:(%s)}", text, other.Name, s.Doing(other)), append(named, other.Name)
		}
	}
	switch {
	case len(named) == 0:
		return ansi.Say("{dim:Nobody else is on just now.}")
	case unnamed > 0:
		return ansi.Say("%s {dim:and %d more}", text, unnamed)
	}
	return text
}

// allGames lists every game and door with its tagline, however many there are.
func (s *Lobby) allGames(c feature.Call) error {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Games"}, {Optional: true}}}
	var entries []feature.Entry
	for _, game := range s.Offered(c) {
		entries = append(entries, feature.Entry{Key: menu.GameKey(s.Offered(c), game), Label: game.FullName(), Aliases: []string{game.ID}, Do: s.player(game)})
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("{key:%s} {strong:%s}", menu.GameKey(s.Offered(c), game), game.FullName()), ansi.In(ansi.Dim, game.Tagline)})
	}
	for _, door := range s.Entries(c, feature.Doors) {
		entries = append(entries, door)
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("{key:%s} {strong:%s}", door.Key, door.Label), nil})
	}
	for i := range entries {
		entries[i].Aliases, entries[i].Label = append(entries[i].Aliases, entries[i].Label), ""
	}
	return menu.Run(c, "Which game?", "Type a game's number or name. Enter goes back.", func() ([]ansi.Block, []feature.Entry) { return []ansi.Block{table}, entries })
}
