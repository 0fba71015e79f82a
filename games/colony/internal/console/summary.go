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
	line(Labelled("Makes", brief(c.queueList(forecast), max(room-len("Makes "), 2*lineOfItems), "nothing")), Useful)
	line(c.mineList(), Useful)
	sections = append(sections, between...)
	for _, rumour := range []rules.Event{c.Rumour, c.Market.Rumour()} {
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

// growth is a plain next step, for a game whose player has other things to think of. It is sound, and not the best.
func (c Console) growth() tip {
	const payback = 5 // months
	if !c.Lends {
		return tip{}
	}
	advise := func(action rules.Action, format string, args ...any) tip {
		if c.Check(action) != nil {
			return tip{}
		}
		return tip{ansi.Span{Text: "Next", Role: ansi.Gain}, ansi.Say("%s Try: {key:%s}", ansi.Say(format, args...), Phrase(action)), Phrase(action)}
	}
	n, hands, bills := c.Numbers, c.People-c.Jobs(), c.People*c.Numbers.Wage+c.Stock.Total()*c.Numbers.StoreFee+c.InterestDue()
	action, crew, why := c.nextBuilding()
	switch building := c.MonthsLeft() >= payback && c.HasGoal(); {
	case building && hands >= crew && c.Price(action) <= c.Cash+c.CreditLeft()-c.Worth()*n.Credit/300:
		return advise(action, "%d people want work, and %s.", hands, why)
	case c.Debt > 0 && c.Cash > 4*bills && c.Cash > c.Debt/4:
		return advise(rules.Act(rules.Repay, 0, min(c.Debt, (c.Cash-bills)/100*100)), "Your debt costs $%d a month.", c.InterestDue())
	case building && hands < crew && c.Rations == rules.Normal:
		return advise(rules.Act(rules.SetRations, 0, rules.Feast), "Hands are short, and good food draws settlers.")
	}
	return tip{}
}

// nextBuilding is a mine for the ore that the colony most lacks, or else a fabricator.
func (c Console) nextBuilding() (action rules.Action, crew int64, why string) {
	surplus := c.Surplus()
	for ore := range rules.Ores {
		if c.Geology[ore] == rules.Absent {
			surplus[ore] = 0
		}
	}
	lack := slices.Min(surplus[:rules.Ores])
	if ore := rules.Good(slices.Index(surplus[:], lack)); -2*lack >= max(c.Yield(ore), 1) {
		return rules.Act(rules.BuildMine, ore, 1), c.Numbers.MineCrew, "you buy " + ore.String()
	}
	return rules.Act(rules.BuildFabricator, 0, 1), c.Numbers.FabricatorCrew, "goods beat ore"
}
