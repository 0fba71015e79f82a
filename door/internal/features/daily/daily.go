// Package daily is the screens of the daily challenge.
package daily

import (
	"fmt"
	"slices"
	"strconv"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/halloffame"
	"porthole/door/internal/features/playing"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/calendar"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/storage"
)

type screens struct {
	*feature.Door
	games *playing.Games
	hall  *halloffame.Screens
}

// New gives the feature.
func New(d *feature.Door, games *playing.Games, hall *halloffame.Screens) feature.Feature {
	s := screens{d, games, hall}
	return feature.Feature{
		Lobby:  feature.Always(feature.Entry{Key: "d", Label: "Daily challenge", Do: s.daily}),
		Alerts: s.alerts,
		Events: map[string]func(storage.Event){calendar.Changed: s.followZone},
	}
}

// alerts offers today's featured challenge to a player, or tells how it stands.
func (s screens) alerts(c feature.Call) []feature.Alert {
	if c.Player().ID == 0 {
		return nil
	}
	today, err := s.Host.Featured(c.Player().ID)
	if err != nil || today.Game == nil {
		return nil
	}
	rival := today.Leader
	text := ansi.Say("Set the score to beat.")
	switch {
	case today.Own.Rank == 1:
		text = ansi.Say("{gain:You lead.}")
	case rival.Rank > 0 && today.Progress == play.Ended:
		text = ansi.Say("%s leads.", rival.Name)
	case rival.Rank > 0:
		text = ansi.Say("Beat %s's {money:%s}.", rival.Name, today.Game.ScoreWords(rival.Score.Score))
	case today.Progress == play.Ended:
		return nil
	}
	return []feature.Alert{{
		Urgency: feature.Suggested, Key: "x", Aliases: []string{"today"}, Text: ansi.Say("Today: {strong:%s}. %s", today.Game.FullName(), text),
		Do: func(feature.Call) error { return s.challenge(c, today.Game) },
	}}
}

func (s screens) followZone(event storage.Event) {
	if zone, err := calendar.Load(event.Text); err == nil {
		s.Host.SetZone(zone)
	}
}

// daily shows how today's challenges stand, and then any one of them.
func (s screens) daily(c feature.Call) error {
	for {
		day, err := s.Host.Day(c.Player().ID)
		if err != nil {
			return err
		}
		c.Show(ansi.Gap{}, ansi.Heading{Title: "Daily challenge", Aside: ansi.In(ansi.Dim, s.DayLeft())},
			ansi.Say("The same deal for everyone, and one attempt each, to finish by midnight."), s.dayTable(c, day))
		if day.Streak > 0 {
			c.Show(ansi.Say("Your streak is {gain:%s}.", ansi.Count(int64(day.Streak), "day", "days")))
		}
		choices := slices.DeleteFunc(menu.GameChoices(s.Offered(c)), func(choice games.Choice) bool { return !menu.GameByKey(s.Offered(c), choice.Key).Solo() })
		game, err := menu.PickGame(c, s.Offered(c), choices, "Which challenge?", "Type a game's number to see today's board and to play, or Enter to go back. Your saved games are not touched.")
		if err != nil {
			return err
		}
		if err := menu.Report(c, s.challenge(c, game)); err != nil {
			return err
		}
	}
}

func (s screens) dayTable(c feature.Call, day play.Day) ansi.Block {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game"}, {Head: "You"}, {Head: "Leads today", Optional: true}, {Head: "Won yesterday", Optional: true}}}
	narrow := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game"}, {Head: "You", Right: true}}}
	holder := func(entry fame.Entry) ansi.Text {
		if entry.Rank == 0 {
			return ansi.In(ansi.Dim, "-")
		}
		return feature.PlayerName(c, entry.Player, entry.Name)
	}
	for _, challenge := range day.Challenges {
		own, brief := ansi.In(ansi.Dim, "open"), ansi.In(ansi.Dim, "-")
		switch {
		case challenge.Own.Rank > 0:
			own, brief = ansi.Say("{money:#%d} of %d", challenge.Own.Rank, challenge.Entrants), ansi.Say("{money:#%d}", challenge.Own.Rank)
		case challenge.Progress == play.Begun:
			own, brief = ansi.In(ansi.Gain, "continue"), ansi.In(ansi.Gain, "*")
			narrow.Columns[0].Head = "Game (* continue)"
		case challenge.Progress == play.Ended:
			own, brief = ansi.In(ansi.Loss, "no score"), ansi.In(ansi.Loss, "out")
		}
		name := ansi.Say("{key:%s} %s", menu.GameKey(s.Offered(c), challenge.Game), challenge.Game.FullName())
		table.Rows = append(table.Rows, []ansi.Text{name, own, holder(challenge.Leader), holder(challenge.Winner)})
		narrow.Rows = append(narrow.Rows, []ansi.Text{name, brief})
	}
	return ansi.Fit{Wide: []ansi.Block{table}, Narrow: []ansi.Block{narrow}}
}

// challenge shows one game's leaderboard of today, from which it is played.
func (s screens) challenge(c feature.Call, game *play.Game) error {
	const help = "Play begins your one attempt; you can leave it and come back until midnight. Today's games can be replayed from tomorrow."
	return menu.Run(c, "Daily challenge:", help, func() ([]ansi.Block, []feature.Entry) {
		day, err := s.Host.Day(c.Player().ID)
		if err != nil {
			return []ansi.Block{menu.Refusal(c.Explain(err))}, nil
		}
		challenge := day.Challenges[slices.IndexFunc(day.Challenges, func(other play.Challenge) bool { return other.Game == game })]
		blocks, _ := s.hall.Leaderboard(c, game, halloffame.Period{Name: "Today", Leaderboard: game.DayLeaderboard(day.Date)})
		if winner := challenge.Winner; winner.Rank > 0 {
			blocks = append(blocks, ansi.Say("Yesterday {strong:%s} won with {money:%s}.", winner.Name, game.ScoreWords(winner.Score.Score)))
		}
		if challenge.Own.Rank > 0 || challenge.Progress == play.Ended {
			blocks = append(blocks, ansi.Say("{dim:Your result, to paste to friends:}"), ansi.In(ansi.Strong, s.boast(day, challenge)))
		}
		var entries []feature.Entry
		begin := func(feature.Call) error { return s.games.Play(c, game, play.Daily, false) }
		switch challenge.Progress {
		case play.NotBegun:
			entries = []feature.Entry{{Key: "p", Label: "Play", Do: begin}}
		case play.Begun:
			entries = []feature.Entry{{Key: "p", Label: "Play on", Aliases: []string{"continue"}, Do: begin}}
		case play.Ended:
		}
		return blocks, append(entries, feature.Entry{Key: "y", Label: "Yesterday", Do: func(feature.Call) error {
			return s.hall.ShowLeaderboards(c, game, "Yesterday:", halloffame.Period{Name: "Yesterday", Leaderboard: game.DayLeaderboard(play.DaysAfter(day.Date, -1)), Closed: true})
		}})
	})
}

// boast is a result that gives nothing of the deal away.
func (s screens) boast(day play.Day, challenge play.Challenge) string {
	result := "no score"
	if own := challenge.Own; own.Rank > 0 {
		if result = challenge.Game.ScoreWords(own.Score.Score); own.Title != "" {
			result += ", " + own.Title
		}
		result += fmt.Sprintf(", #%d of %d", own.Rank, challenge.Entrants)
	}
	if day.Streak > 1 {
		result += ", streak " + strconv.Itoa(day.Streak)
	}
	return fmt.Sprintf("%s %s, %s: %s", s.Settings().Name, day.Date, challenge.Game.FullName(), result)
}
