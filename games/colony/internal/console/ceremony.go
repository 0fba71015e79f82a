package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/internal/outpost"
)

var (
	eventPictures  = map[rules.EventKind]func() ansi.Picture{rules.Strike: outpost.Strike, rules.Fire: outpost.Fire, rules.Leak: outpost.Leak, rules.Seam: outpost.Seam}
	endingPictures = map[rules.Ending]func() ansi.Picture{rules.Revolt: outpost.Revolt, rules.Deserted: outpost.Deserted, rules.Bankrupt: outpost.Bankrupt}
)

// eventPicture shows what befell the colony. It goes above the month's report, to scroll away first.
func (c Console) eventPicture(news rules.News) []ansi.Block {
	draw := eventPictures[news.Kind]
	if draw == nil || news.Fate != rules.Happened || c.Portraits == nil || c.Ending != 0 {
		return nil
	}
	return []ansi.Block{draw()}
}

// Ceremony follows the last month's report, as the last screen has no room for it. It is nil until then.
func (c Console) Ceremony() []ansi.Block {
	if c.Ending == 0 {
		return nil
	}
	draw, name := outpost.Farewell, "Farewell"
	if fall := endingPictures[c.Ending]; fall != nil {
		draw, name = fall, "The colony falls"
	} else if rank := slices.IndexFunc(c.Titles, func(title games.Title) bool { return c.Worth() >= title.Score }); rank >= 0 {
		draw, name = c.Portraits[rank], c.Titles[rank].Name
	}
	return []ansi.Block{ansi.Gap{}, ansi.Heading{Title: name}, draw()}
}
