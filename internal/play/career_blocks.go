package play

import (
	"slices"

	"porthole/ansi"
)

// shownRivals keeps a page to a screen or two.
const shownRivals = 5

// Blocks draws a career, for a screen or a web page. More fields follow its own.
func (p Page) Blocks(more ...ansi.Field) []ansi.Block {
	played := 0
	for _, record := range p.Records {
		played += record.Played
	}
	rank, next := p.Rank()
	facts := ansi.Fields{{Label: "Rank", Value: ansi.In(ansi.Money, rank)}, {Label: "Points", Value: ansi.Say("{strong:%d}", p.Points())}}
	if next.Name != "" {
		facts = append(facts, ansi.Field{Label: "Next", Value: ansi.Say("%s {dim:at %d}", next.Name, next.Score)})
	}
	facts = append(facts, ansi.Field{Label: "Games played", Value: ansi.Say("{strong:%d}", played)})
	if p.LongestStreak > 0 {
		facts = append(facts, ansi.Field{Label: "Streak", Value: ansi.Say("{strong:%d} {dim:(best %d)}", p.Streak, p.LongestStreak)})
	}
	blocks := []ansi.Block{slices.Concat(facts, more), recordTable(p.Records)}
	if len(p.Trophies) > 0 {
		shelf := ansi.Panel{Title: "Trophies"}
		for _, trophy := range p.Trophies {
			shelf.Blocks = append(shelf.Blocks, ansi.Item{Mark: ansi.Span{Text: "*", Role: ansi.Money}, Text: ansi.Say("{money:%s.} %s", trophy.Name, trophy.Story)})
		}
		blocks = append(blocks, shelf)
	}
	if len(p.Rivals) > 0 {
		table := ansi.Table{Columns: []ansi.Column{{Head: "Head to head"}, {Head: "Won", Right: true}, {Head: "Lost", Right: true}}}
		for _, rival := range p.Rivals[:min(len(p.Rivals), shownRivals)] {
			table.Rows = append(table.Rows, []ansi.Text{ansi.In(ansi.Strong, rival.Name), ansi.Say("{gain:%d}", rival.Won), ansi.Say("{loss:%d}", rival.Lost)})
		}
		blocks = append(blocks, table)
	}
	return blocks
}

func recordTable(records []Record) ansi.Block {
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
		narrow = append(narrow, ansi.Item{Mark: ansi.Span{Text: "·", Role: ansi.Dim}, Text: summary})
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: narrow}
}
