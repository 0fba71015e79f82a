package console

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

var planetNames = [rules.Planets]string{
	"Cinder", "Far Tarn", "Halcyon", "Ochre", "New Thule", "Perihelion", "Quarry's End", "Rime", "Sable", "Tinder Moon", "Umber", "Vesper",
}

// The room that a view has, less a row for the prompt.
const (
	ViewRows    = 23
	reportRows  = 6 // in a usual month
	WideRoom    = 79
	NarrowRoom  = 39
	lineOfItems = 28 // what a narrow row holds of a list, after its label and ragged edge
)

// View is the dashboard, or the question that is open, or at the end the reckoning.
func (c Console) View() []ansi.Block {
	switch {
	case c.Ending != 0:
		return c.reckoning()
	case len(c.Quoted) > 0:
		return append([]ansi.Block{c.heading(), c.figures()}, c.quoteDetails()...)
	}
	forecast := c.Forecast()
	return c.linked([]ansi.Block{ansi.Fit{Wide: c.dashboard(forecast, WideRoom), Narrow: c.dashboard(forecast, NarrowRoom)}})
}

func (c Console) dashboard(forecast *rules.Forecast, room int) []ansi.Block {
	sections := []Section{{c.heading(), 1, Vital}, {c.scene(), sceneRows, Ornament}}
	line := func(item ansi.Item, rank int) {
		sections = append(sections, Line(item, room, rank))
	}
	morale, store := c.gauges(forecast)
	if room == WideRoom {
		const tableRows, storeWidth = int(rules.Ores), 45
		queue := c.queueTable(forecast, tableRows)
		for queue.Stretch = true; len(queue.Rows) < tableRows; {
			queue.Rows = append(queue.Rows, nil)
		}
		sections = append(sections, Section{c.figures(), 1, Vital},
			Section{ansi.Beside{Left: []ansi.Block{store, c.storeTable()}, Right: []ansi.Block{morale, queue}, LeftWidth: storeWidth}, tableRows + 3, Vital})
	} else {
		sections = append(sections, Section{c.figures(), 2, Vital}, Section{ansi.Chart{morale, store}, 2, Vital})
		stock := lots(&c.Stock)
		slices.Reverse(stock) // so that any left out are the humblest
		line(Labelled("Have ", brief(stock, 4*lineOfItems, "nothing")), Pressing)
		line(Labelled("Queue", brief(c.queueList(forecast), 3*lineOfItems, "empty")), Pressing)
	}
	line(c.mineList(), Useful)
	if arrivals := c.arrivals(); len(arrivals) > 0 {
		line(Labelled("Due  ", brief(arrivals, WideRoom-len("Due   "), "")), Useful)
	}
	for _, notice := range c.Notices {
		sections = append(sections, Section{notice, wrappedRows(notice, room), Pressing})
	}
	for _, rumour := range []rules.Event{c.Rumour, c.marketRumour()} {
		if rumour.Kind != rules.NoEvent && c.MonthsLeft() > 0 {
			line(c.rumourLine(rumour), Pressing)
		}
	}
	for i, tip := range c.tips(forecast) {
		line(tip.item(), []int{Vital, Useful, Surplus}[min(i, 2)])
	}
	keys := "buy  sell  make  build  borrow  market  recipes  orders  colony  commands  end"
	if room == NarrowRoom {
		keys = "market  recipes  orders  commands  end"
	}
	if c.Warned || c.Asking != "" { // a longer question may take a second row
		return Fit(sections, ViewRows-1)
	}
	// Once the commands are known, their row is not worth pushing the month's report off the screen.
	if c.Month <= lessonMonths || height(sections) < ViewRows-reportRows {
		sections = append(sections, Section{ansi.In(ansi.Key, keys), 1, Pressing})
	}
	return Fit(sections, ViewRows)
}

// brief lists as many items as fit a length, and counts the rest.
func brief(items []ansi.Text, length int, ifNone string) ansi.Text {
	if len(items) == 0 {
		return ansi.In(ansi.Dim, ifNone)
	}
	text := Series(items, ", ")
	for shown := len(items) - 1; shown > 0 && len(text.String()) > length; shown-- {
		text = ansi.Say("%s {dim:+%d more}", Series(items[:shown], ", "), len(items)-shown)
	}
	return text
}

func (c Console) heading() ansi.Heading {
	return ansi.Heading{Title: planetNames[c.Planet], Aside: c.date()}
}

func (c Console) figures() ansi.Fields {
	debt, people := ansi.Dim, ansi.Strong
	if c.Debt > 0 {
		debt = ansi.Loss
	}
	if c.Jobs() > c.People {
		people = ansi.Loss
	}
	return ansi.Fields{
		{Label: "Cash", Value: money(c.Cash)},
		{Label: "Debt", Value: ansi.In(debt, ansi.Dollars(c.Debt))},
		{Label: "Worth", Value: money(c.Worth())},
		{Label: "People", Value: ansi.Say("%s{dim:/%d jobs}", ansi.In(people, ansi.Number(c.People)), c.Jobs())},
	}
}

func (c Console) gauges(forecast *rules.Forecast) (morale, store ansi.Bar) {
	mood, note := ansi.Gain, ansi.Say("{strong:%d}", c.Morale)
	if c.Morale < c.Numbers.RestlessBelow {
		mood = ansi.Danger
	} else if c.Morale < (c.Numbers.Content+c.Numbers.LeaveBelow)/2 {
		mood = ansi.Money
	}
	switch {
	case c.Mood == rules.Strike:
		note = ansi.Say("%s {danger:on strike}", note)
	case forecast.MoraleChange > 0:
		note = ansi.Say("%s {gain:rising}", note)
	case forecast.MoraleChange < 0:
		note = ansi.Say("%s {loss:falling}", note)
	}
	if c.Served() != rules.Normal && c.Mood != rules.Strike {
		note = ansi.Say("%s{dim:, %s}", note, rationNames[c.Rations-rules.Short])
	}
	var parts []ansi.Part
	for good := range rules.Goods {
		if role := []ansi.Role{ansi.Dim, ansi.Strong, ansi.Trend, ansi.Money}[good.Tier()]; len(parts) == 0 || parts[len(parts)-1].Role != role {
			parts = append(parts, ansi.Part{Role: role})
		}
		parts[len(parts)-1].Amount += c.Stock[good]
	}
	return ansi.Bar{Label: "Morale", Parts: []ansi.Part{{Amount: c.Morale, Role: mood}}, Max: 100, Note: note},
		ansi.Bar{Label: "Store", Parts: parts, Max: c.Capacity(), Note: ansi.Say("{strong:%d}/%d", c.Stock.Total(), c.Capacity())}
}

// storeTable has a column for the ores, one for tier 1, and one for the rest.
func (c Console) storeTable() ansi.Table {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Ores"}, {Head: "Tier 1"}, {Head: "Tiers 2-3"}}, Rows: make([][]ansi.Text, rules.Ores)}
	widths := []int{len("Iridium 999"), len("Circuits 999"), len("Starships 99")}
	for good := range rules.Goods {
		units := count(c.Stock[good])
		gap := max(widths[good/rules.Ores]-len(good.String())-len(units.String()), 1)
		table.Rows[good%rules.Ores] = append(table.Rows[good%rules.Ores], ansi.Say("%s%s%s", tint(good), strings.Repeat(" ", gap), units))
	}
	return table
}

func (c Console) mineCounts() *rules.Amounts {
	var mines rules.Amounts
	for ore := range rules.Ores {
		mines[ore] = c.Mines[ore].All()
	}
	return &mines
}

func (c Console) mineList() ansi.Item {
	var ground [rules.Rich + 1][]ansi.Text
	for ore := range rules.Ores {
		ground[c.Geology[ore]] = append(ground[c.Geology[ore]], ansi.In(ansi.Plain, ore.String()))
	}
	if len(ground[rules.Absent]) == int(rules.Ores) {
		return Labelled("Mines", ansi.Say("none: every ore must be bought."))
	}
	return Labelled("Mines", ansi.Say("%s. {dim:Rich:} %s. {dim:Absent:} %s.",
		brief(lots(c.mineCounts()), WideRoom, "none"), Series(ground[rules.Rich], ", "), Series(ground[rules.Absent], ", ")))
}

// queueList names the orders that are held up before those that are going well.
func (c Console) queueList(forecast *rules.Forecast) []ansi.Text {
	var held, fine []ansi.Text
	for place, order := range c.Queue {
		if work := forecast.Work[place]; work.Made < order.Units {
			held = append(held, ansi.Say("%s (%s)", shortOrder(order), progress(order, work)))
		} else {
			fine = append(fine, ansi.In(ansi.Plain, shortOrder(order)))
		}
	}
	return append(held, fine...)
}

func (c Console) arrivals() (items []ansi.Text) {
	for wait := range c.Inbound {
		due := lots(&c.Inbound[wait])
		if last := len(due) - 1; last >= 0 {
			due[last] = ansi.Say("%s {dim:%s}", due[last], c.due(int64(wait+1)))
		}
		items = append(items, due...)
	}
	return items
}
