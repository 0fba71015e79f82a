package taipan1982

import (
	"porthole/ansi"
	"porthole/games/internal/chinasea"
)

// poorScore is where the teasing starts.
const poorScore = 100

// ending is how the last screen tells the firm's fate.
type ending struct {
	title   string
	picture func() ansi.Picture
	story   string
}

var (
	failures = map[phase]ending{
		sunk:      {"Sunk", chinasea.Wreck, "Your ship goes down under their guns."},
		foundered: {"Lost at sea", chinasea.Wreck, "Her battered hull opens, and the sea takes her."},
		ruined:    {"Ruined", chinasea.Shutters, "Wu bows. By nightfall your signboard is firewood."},
		outOfTime: {"Out of time", chinasea.Shutters, "Twenty years are gone, and the million never came."},
	}
	retirements = map[string]ending{
		ranks[0].Name: {"Retired", chinasea.Goddess, "Sailors burn incense to you before they put to sea."},
		ranks[1].Name: {"Retired", chinasea.Regatta, "Every ship in the harbour turns out to see you home."},
		ranks[2].Name: {"Retired", chinasea.Mansion, "You hand over the keys, and watch the ships from the Peak."},
		ranks[3].Name: {"Retired", chinasea.CountingHouse, "A greater house is glad to have you count its silver."},
		ranks[4].Name: {"Retired", chinasea.Galley, "It took so long that the sea is all you know."},
	}
)

func (s *state) ending() ending {
	if s.Phase == retired {
		return retirements[s.rank()]
	}
	return failures[s.Phase]
}

func (s *state) endView() []ansi.Block {
	end := s.ending()
	traded := ansi.Count(s.Month%12, "month", "months")
	if years := ansi.Count(s.Month/12, "year", "years"); s.Month%12 == 0 {
		traded = years
	} else if s.Month > 12 {
		traded = years + ", " + traded
	}
	var books []ansi.Block
	for _, field := range []ansi.Field{
		{Label: "Firm", Value: ansi.In(ansi.Strong, s.Firm)},
		{Label: "Net worth", Value: chinasea.Money(s.netWorth())},
		{Label: "Ship", Value: ansi.Say("capacity %d, %s", s.Capacity, ansi.Count(s.Guns, "gun", "guns"))},
		{Label: "Traded for", Value: ansi.In(ansi.Plain, traded)},
		{Label: "Score", Value: ansi.Say("{strong:%d}", s.score())},
		{Label: "Rank", Value: ansi.In(ansi.Title, s.rank())},
	} {
		books = append(books, ansi.Fields{field})
	}
	view := []ansi.Block{
		s.heading(end.title),
		ansi.Fit{Wide: []ansi.Block{end.picture()}},
		ansi.Centred(ansi.In(ansi.Plain, end.story)),
		ansi.Beside{Left: books, Right: []ansi.Block{rankTable(s.rank())}, LeftWidth: ledgerWidth},
	}
	switch {
	case s.score() < 0:
		view = append(view, ansi.Say("Wu will remember you fondly. Nobody else made a cent."))
	case s.score() < poorScore:
		view = append(view, ansi.Say("The ship's cat thinks that it could have done as well."))
	}
	if s.Phase != retired && s.score() >= poorScore {
		view = append(view, ansi.In(ansi.Dim, "Only those who retire enter the hall of fame."))
	}
	return view
}

// rankTable lists the ranks, and points at the one earned.
func rankTable(earned string) ansi.Table {
	table := ansi.Table{Columns: []ansi.Column{{Head: "Rank"}, {Head: "Score", Right: true}}}
	for _, rank := range ranks {
		name, score := ansi.In(ansi.Plain, rank.Name), ansi.Say("%d", rank.Score)
		if rank.Name == earned {
			name = ansi.Say("{title:%s <}", rank.Name)
		}
		if rank.Score == 0 {
			score = ansi.Say("less")
		}
		table.Rows = append(table.Rows, []ansi.Text{name, score})
	}
	return table
}
