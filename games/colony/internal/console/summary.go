package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

// Head is the planet's name, the date and the chief figures, with the picture between them.
func (c Console) Head(room int) []Section {
	figureRows := 1
	if room == NarrowRoom {
		figureRows = 2
	}
	return []Section{{c.heading(), 1, Vital}, {c.scene(), sceneRows, Ornament}, {c.figures(), figureRows, Vital}}
}

// Summary is a short dashboard, for a game that has more to show. That game's sections go between the colony and the advice.
func (c Console) Summary(room int, between []Section) []Section {
	forecast, sections := c.Forecast(), c.Head(room)
	line := func(item ansi.Item, rank int) { sections = append(sections, Line(item, room, rank)) }
	morale, store := c.gauges(forecast)
	if room == WideRoom {
		sections = append(sections, Section{ansi.Beside{Left: []ansi.Block{store}, Right: []ansi.Block{morale}}, 1, Pressing})
	} else {
		sections = append(sections, Section{ansi.Chart{morale, store}, 2, Useful})
	}
	line(Labelled("Makes", c.makes(forecast, max(room-len("Makes "), 2*lineOfItems))), Useful)
	if mines := Line(c.mineList(), room, Useful); mines.Rows == 1 || c.Month <= lessonMonths {
		sections = append(sections, mines)
	} else { // by now the ground is known
		line(Labelled("Mines", brief(lots(c.mineCounts()), room-len("Mines "), "none")), Useful)
	}
	sections = append(sections, between...)
	for _, rumour := range []rules.Event{c.Rumour, c.marketRumour()} {
		if rank := Useful; rumour.Kind != rules.NoEvent && c.MonthsLeft() > 0 {
			if rumour.Kind.Harmful() && !c.Prepared {
				rank = Vital
			}
			line(c.rumourLine(rumour), rank)
		}
	}
	tips := c.tips(forecast)
	for i, tip := range tips {
		line(tip.item(), []int{Vital, Useful, Surplus}[min(i, 2)])
	}
	if growth := c.growth(); growth.text != nil && c.hint().text == nil {
		line(growth.item(), Pressing+min(len(tips), 1))
	}
	blocks := make([]ansi.Block, len(sections))
	for i, s := range sections {
		blocks[i] = s.Block
	}
	for i, block := range c.linked(blocks) {
		sections[i].Block = block
	}
	return sections
}

// makes tells what is on order and which parts are low. It drops the amounts before it drops a product.
func (c Console) makes(forecast *rules.Forecast, length int) ansi.Text {
	var ordered rules.Amounts
	var names, low []ansi.Text
	var lacking [rules.Goods]bool
	for place, order := range c.Queue {
		if ordered[order.Good] += order.Units; forecast.Work[place].Stalled {
			lacking[forecast.Work[place].Lacking] = true
		}
	}
	for good := rules.Goods - 1; good >= 0; good-- {
		if ordered[good] > 0 {
			names = append(names, ansi.In(ansi.Plain, good.String()))
		}
		if lacking[good] {
			low = append(low, ansi.In(ansi.Loss, good.String()))
		}
	}
	var note ansi.Text
	if len(low) > 0 {
		note = ansi.Say(". {loss:Low on} %s", Series(low[:min(len(low), 2)], " and "))
	}
	items := lots(&ordered)
	slices.Reverse(items)
	if length -= len(note.String()); len(Series(items, ", ").String()) > length {
		items = names
	}
	return ansi.Say("%s%s", brief(items, length, "nothing"), note)
}

// growth is a plain next step, for a game whose player has other things to think of. It is sound, and not the best.
func (c Console) growth() tip {
	const payback = 5 // months
	if !c.Brisk {
		return tip{}
	}
	advise := func(action rules.Action, format string, args ...any) tip {
		if c.Check(action) != nil {
			return tip{}
		}
		return tip{ansi.Span{Text: "Next:", Role: ansi.Gain}, ansi.Say("%s Try: {key:%s}", ansi.Say(format, args...), Phrase(action)), Phrase(action)}
	}
	if c.MonthsLeft() < payback || !c.HasGoal() {
		return tip{}
	}
	// Past this the store would overflow with the very parts that are needed, and they would be bought back ever dearer.
	if flows := c.Flows(); flows.Gained.Total() > c.Capacity()*3/4 && c.UpgradeCost(1) > c.Worth()/20 && c.Month > rules.Standard().Months {
		return tip{}
	}
	surplus, hands := c.Surplus(), c.People-c.Jobs()
	action, crew, gain := c.nextBuilding()
	switch price := c.Price(action); {
	case gain*c.MonthsLeft() < price: // with its crew's keep and the loss on resale, it would not pay
	case hands >= crew && price+c.Float(&surplus)/2+c.Worth()/10 <= c.Cash+c.CreditLeft():
		return advise(action, "%d idle hands could earn $%d a month.", hands, gain/50*50)
	case hands < crew && c.Rations == rules.Normal:
		return advise(rules.Act(rules.SetRations, 0, rules.Feast), "To build more you need hands, and good food draws settlers.")
	}
	return tip{}
}

// nextBuilding is the mine or the fabricator that would earn most for its price, with its crew and that monthly gain.
// A fabricator that has yet to be given work puts off the next.
func (c Console) nextBuilding() (best rules.Action, crew, gain int64) {
	const worthPerNewLine = 50_000
	best, crew = rules.Act(rules.BuildFabricator, 0, 1), c.Numbers.FabricatorCrew
	if c.Fabricators.New <= c.Worth()/worthPerNewLine {
		_, gain = c.LineGain()
	}
	surplus := c.Surplus()
	for ore := range rules.Ores {
		mine := rules.Act(rules.BuildMine, ore, 1)
		if earns := c.Shift(ore, surplus[ore], c.Yield(ore)); earns*c.Price(best) > gain*c.Price(mine) {
			best, crew, gain = mine, c.Numbers.MineCrew, earns
		}
	}
	return best, crew, gain
}
