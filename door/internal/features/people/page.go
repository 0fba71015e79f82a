package people

import (
	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/play"
)

func (s screens) choosePage(c feature.Call) error {
	name, err := menu.Choose(c, games.Prompt{Kind: games.KindText, Text: "Whose page?", Default: c.Player().Name(), Help: "Type any player's handle."})
	if err != nil {
		return err
	} else if name == "" {
		return console.ErrLeave
	}
	account, err := s.FindPlayer(name)
	if err != nil {
		return err
	}
	page, err := s.Host.Page(account.ID)
	if err != nil {
		return err
	}
	played := 0
	for _, record := range page.Records {
		played += record.Played
	}
	facts := ansi.Fields{{Label: "Games played", Value: ansi.Say("{strong:%d}", played)}}
	if page.LongestStreak > 0 {
		facts = append(facts, ansi.Field{Label: "Streak", Value: ansi.Say("{strong:%d} {dim:(best %d)}", page.Streak, page.LongestStreak)})
	}
	if !account.LastCall.IsZero() {
		facts = append(facts, ansi.Field{Label: "Last call", Value: ansi.In(ansi.Strong, s.Ago(account.LastCall))})
	}
	heading := ansi.Heading{Title: account.Name(), Aside: ansi.In(ansi.Dim, "since "+s.Host.Local(account.Created).Format("Jan 2006"))}
	return menu.Pause(c, "Player's page:", heading, facts, recordTable(page.Records))
}

func recordTable(records []play.Record) ansi.Block {
	if len(records) == 0 {
		return ansi.Say("No game finished yet.")
	}
	wide := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Game"}, {Head: "Title"}, {Head: "Best", Right: true}, {Head: "Place", Right: true}, {Head: "Played", Right: true},
	}}
	var narrow []ansi.Block
	for _, record := range records {
		name, played := ansi.In(ansi.Plain, record.Game.FullName()), ansi.Say("%d", record.Played)
		title, best, place := ansi.In(ansi.Strong, record.Best.Title), ansi.In(ansi.Dim, "-"), ansi.Text{}
		summary := ansi.Say("%s{dim:, %s played}", name, played)
		if record.Best.Rank > 0 {
			best, place = ansi.In(ansi.Money, record.Game.ScoreWords(record.Best.Score.Score)), ansi.Say("#%d", record.Best.Rank)
			summary = ansi.Say("%s{dim::} %s %s %s", summary, place, best, title)
		}
		wide.Rows = append(wide.Rows, []ansi.Text{name, title, best, place, played})
		narrow = append(narrow, menu.Bullet(summary))
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: narrow}
}
