package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

func (c Console) goal(words []string) (Reply, error) {
	s, err := parse("goal", monthless(words))
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun != "" || s.side != "" || s.amount == all:
		return Reply{}, games.Refuse("A goal is so many of a product each month, as in {key:goal 5 starships}.")
	case s.question().text != "":
		return c.ask(s, c.recipeTable(), ansi.Say("A goal is made every month, and its parts are made or bought to suit. Best now: {key:%s}", Phrase(c.Raise(c.BestLine(), 1))))
	}
	action := rules.Act(rules.SetGoal, s.good, s.amount)
	if s.amount == unsaid && s.good >= rules.Ores {
		action = c.Raise(s.good, 1)
	} else if s.amount == unsaid {
		action.Units = 1
	}
	if err := c.Do(action); err != nil {
		return Reply{}, err
	}
	if action.Units == 0 {
		return moved(ansi.Say("There is now no goal for %s.", s.good))
	}
	return moved(ansi.Say("Goal: {strong:%s a month}. %s", Lot(s.good, action.Units), c.supplyWords()), c.outlook(c.MonthlyAt(s.good)))
}

// monthless drops the "a month" of "5 starships a month", whose "a" is no amount.
func monthless(words []string) []string {
	if last := len(words) - 1; last > 0 && words[last] == "month" && (words[last-1] == "a" || words[last-1] == "per") {
		return words[:last-1]
	}
	return words
}

// supplyWords tells where the goals' parts will come from.
func (c Console) supplyWords() (text ansi.Text) {
	var made, bought rules.Amounts
	for _, order := range c.Queue[c.Ordered():] {
		made[order.Good] = order.Units
	}
	for good, units := range c.Surplus() {
		bought[good] = -units
	}
	if items := lots(&made); len(items) > 0 {
		text = ansi.Say("Free fabricators will make %s. ", Series(items, " and "))
	}
	if !c.buysNeeds() || !c.standsForEverything(false) {
		return ansi.Say("%sYour standing {key:orders} stay as they are.", text)
	}
	if items := lots(&bought); len(items) > 0 {
		return ansi.Say("%sEach month you will buy %s, and sell what is spare.", text, Series(items, " and "))
	}
	return ansi.Say("%sWhat is spare will be sold.", text)
}

// orders has a row for each good that is made, dealt in or on its way.
func (c Console) orders() []ansi.Block {
	forecast, surplus := c.Forecast(), c.Surplus()
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Good"}, {Head: "Orders"}, {Head: "A month", Right: true, Optional: true}, {Head: "On its way", Optional: true},
	}}
	var general []ansi.Text
	var byGood [rules.Goods][]ansi.Text
	for place, order := range c.Queue {
		text := ansi.Say("{dim:%d.} make %d", place+1, order.Units)
		switch {
		case order.Part:
			text = ansi.Say("%d as parts", order.Units)
		case order.Goal:
			text = ansi.Say("{dim:%d.} goal %d", place+1, order.Units)
		case order.Monthly:
			text = ansi.Say("%s/mo", text)
		}
		if work := forecast.Work[place]; work.Made < order.Units {
			text = ansi.Say("%s (%s)", text, progress(order, work))
		}
		byGood[order.Good] = append(byGood[order.Good], text)
	}
	for i, order := range c.Standing {
		if number := c.Ordered() + i + 1; order.Good == rules.Everything {
			general = append(general, ansi.Say("{dim:%d.} %s", number, standingWords(order)))
		} else {
			byGood[order.Good] = append(byGood[order.Good], ansi.Say("{dim:%d.} %s", number, shortStanding(order)))
		}
	}
	for good := range rules.Goods {
		var due ansi.Text
		if wait := slices.IndexFunc(c.Inbound[:], func(a rules.Amounts) bool { return a[good] > 0 }); wait >= 0 {
			due = ansi.Say("%d, {dim:first %s}", c.Coming(good), c.due(int64(wait+1)))
		}
		if len(byGood[good]) > 0 || due != nil || surplus[good] != 0 {
			table.Rows = append(table.Rows, []ansi.Text{tint(good), Series(byGood[good], ", "), ansi.Change(surplus[good], ansi.Number), due})
		}
	}
	blocks := []ansi.Block{ansi.Heading{Title: "Orders", Aside: ansi.Say("%s, %d idle", ansi.Count(c.Fabricators.All(), "fabricator", "fabricators"), forecast.Idle)}, table}
	if len(general) > 0 {
		blocks = append(blocks, ansi.Say("Every month: %s.", Series(general, ", ")))
	}
	return append(blocks, ansi.Say("{dim:Change them with} {key:goal 15 robots}{dim:,} {key:cancel 2} {dim:or} {key:move 2 to 1}{dim:.}"))
}

// shortStanding words a standing order in its good's row.
func shortStanding(order rules.Standing) string {
	words, what, side := "sell ", "spare", " over "
	if order.Buy {
		words, what, side = "buy ", "needs", " under "
	}
	if order.Units > 0 {
		what = ansi.Number(order.Units)
	}
	if words += what; order.Limit > 0 {
		words += side + ansi.Dollars(order.Limit)
	}
	return words
}
