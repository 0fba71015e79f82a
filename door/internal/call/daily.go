package call

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/fame"
	"porthole/internal/play"
)

// daily shows how today's challenges stand, and then any one of them.
func (c *call) daily() error {
	for {
		day, err := c.Host.Day(c.account.ID)
		if err != nil {
			return err
		}
		c.console.Show(ansi.Gap{}, ansi.Heading{Title: "Daily challenge", Aside: ansi.In(ansi.Dim, c.timeLeft())},
			ansi.Say("The same deal for everyone, and one attempt each, to finish by midnight."), c.dayTable(day))
		if day.Streak > 0 {
			c.console.Show(ansi.Say("Your streak is {gain:%s}.", ansi.Count(int64(day.Streak), "day", "days")))
		}
		choices := slices.DeleteFunc(c.gameChoices(), func(choice games.Choice) bool { return c.gameByKey(choice.Key).Shared() })
		game, err := c.pickGame(choices, "Which challenge?", "Type a game's number to see today's board and to play, or Enter to go back. Your saved games are not touched.")
		if err != nil {
			return err
		}
		if err := c.report(c.challenge(game)); err != nil {
			return err
		}
	}
}

func (c *call) timeLeft() string {
	now := c.Host.Now()
	return spanText(time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location()).Sub(now)) + " left"
}

func (c *call) dayTable(day play.Day) ansi.Block {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game"}, {Head: "You"}, {Head: "Leads today", Optional: true}, {Head: "Won yesterday", Optional: true}}}
	narrow := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game"}, {Head: "You", Right: true}}}
	holder := func(entry fame.Entry) ansi.Text {
		if entry.Rank == 0 {
			return ansi.In(ansi.Dim, "-")
		}
		return c.playerName(entry.Player, entry.Name)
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
		name := ansi.Say("{key:%d} %s", slices.Index(c.Host.Games, challenge.Game)+1, challenge.Game.FullName())
		table.Rows = append(table.Rows, []ansi.Text{name, own, holder(challenge.Leader), holder(challenge.Winner)})
		narrow.Rows = append(narrow.Rows, []ansi.Text{name, brief})
	}
	return ansi.Fit{Wide: []ansi.Block{table}, Narrow: []ansi.Block{narrow}}
}

// challenge shows one game's board of today, from which it is played.
func (c *call) challenge(game *play.Game) error {
	const help = "Play begins your one attempt; you can leave it and come back until midnight. Today's games can be replayed from tomorrow."
	return c.runMenu("Daily challenge:", help, func() ([]ansi.Block, []entry) {
		day, err := c.Host.Day(c.account.ID)
		if err != nil {
			return []ansi.Block{refusal(c.explain(err))}, nil
		}
		challenge := day.Challenges[slices.IndexFunc(day.Challenges, func(other play.Challenge) bool { return other.Game == game })]
		blocks, _ := c.board(game, period{name: "Today", board: game.DayBoard(day.Date)})
		if winner := challenge.Winner; winner.Rank > 0 {
			blocks = append(blocks, ansi.Say("Yesterday {strong:%s} won with {money:%s}.", winner.Name, game.ScoreWords(winner.Score.Score)))
		}
		if challenge.Own.Rank > 0 || challenge.Progress == play.Ended {
			blocks = append(blocks, ansi.Say("{dim:Your result, to paste to friends:}"), ansi.In(ansi.Strong, c.boast(day, challenge)))
		}
		var entries []entry
		begin := func() error { return c.play(game, play.Daily, false) }
		switch challenge.Progress {
		case play.NotBegun:
			entries = []entry{{key: "p", label: "Play", do: begin}}
		case play.Begun:
			entries = []entry{{key: "p", label: "Play on", aliases: []string{"continue"}, do: begin}}
		case play.Ended:
		}
		return blocks, append(entries, entry{key: "y", label: "Yesterday", do: func() error {
			return c.showBoards(game, "Yesterday:", period{name: "Yesterday", board: game.DayBoard(play.DaysAfter(day.Date, -1)), closed: true})
		}})
	})
}

// boast is a result that gives nothing of the deal away.
func (c *call) boast(day play.Day, challenge play.Challenge) string {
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
	return fmt.Sprintf("%s %s, %s: %s", c.Settings.Name, day.Date, challenge.Game.FullName(), result)
}
