package console

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Taps are the buttons: the desk's, with a game's own before the month's end, or the answers to the question that is open.
func (c Console) Taps(own ...games.Tap) []games.Tap {
	switch {
	case len(c.Quoted) > 0 || c.Held.Line != "":
		return nil
	case c.Warned:
		return c.cureTaps()
	case c.Asking != "":
		return append(c.finishingTaps(), games.Tap{Label: "Nothing", Line: "nothing"})
	}
	looks := []games.Tap{
		{Label: "Market", Line: "market"}, {Label: "Recipes", Line: "recipes"}, {Label: "Colony", Line: "colony"},
		{Label: "Ledger", Line: "ledger"}, {Label: "Adviser", Line: "adviser"},
	}
	taps := slices.Concat(
		[]games.Tap{{Label: "Buy", Line: "buy"}, {Label: "Sell", Line: "sell"}, {Label: "Goal", Line: "goal"}, {Label: "Build", Line: "build"}},
		Group("Orders", c.orderTaps()), Group("Govern", c.governingTaps()), Group("Reports", looks), own)
	if c.mayEnd() {
		taps = append(taps, games.Tap{Label: "End month", Line: "end"})
	}
	return taps
}

// Group gives a tap that opens others, unless there are none.
func Group(label string, taps []games.Tap) []games.Tap {
	if len(taps) == 0 {
		return nil
	}
	return []games.Tap{{Label: label, More: taps}}
}

func (c Console) mayEnd() bool { return c.MayEnd == nil || c.MayEnd() == nil }

// ifAllowed gives a tap for an action, unless that would be refused.
func (c Console) ifAllowed(action rules.Action, label, line string) []games.Tap {
	if c.Check(action) != nil {
		return nil
	}
	return []games.Tap{{Label: label, Line: line}}
}

func (c Console) cureTaps() []games.Tap {
	taps := []games.Tap{{Label: "Yes", Line: "yes"}, {Label: "No", Line: "no"}}
	for _, warning := range c.Warnings(c.Forecast()) {
		if len(warning.Cure) > 0 {
			cure := Phrase(warning.Cure[0])
			taps = append(taps, games.Tap{Label: "No, " + cure, Line: "no " + cure})
		}
	}
	return slices.CompactFunc(taps, func(a, b games.Tap) bool { return a.Line == b.Line })
}

func (c Console) orderTaps() []games.Tap {
	var cancels, moves []games.Tap
	names, _ := c.numbered()
	for i, name := range names {
		number := strconv.Itoa(i + 1)
		if cancels = append(cancels, games.Tap{Label: number + ". " + name, Line: "cancel " + number}); i > 0 && i < c.Ordered() {
			moves = append(moves, games.Tap{Label: number + ". " + name, Line: "move " + number + " to 1"})
		}
	}
	taps := []games.Tap{{Label: "Show", Line: "orders"}, {Label: "Make", Line: "make"}}
	if len(c.Standing) < rules.MostStanding {
		taps = append(taps, games.Tap{Label: "Buy needs monthly", Line: "buy needs every month"}, games.Tap{Label: "Sell spare monthly", Line: "sell spare every month"})
	}
	return slices.Concat(taps, Group("Put first", moves), Group("Cancel", cancels))
}

func (c Console) governingTaps() []games.Tap {
	var rations []games.Tap
	for _, name := range rationNames {
		rations = append(rations, games.Tap{Label: name, Line: "rations " + name})
	}
	return slices.Concat(
		c.ifAllowed(rules.Act(rules.Borrow, 0, 1), "Borrow", "borrow"), c.ifAllowed(rules.Act(rules.Repay, 0, 1), "Repay", "repay"),
		Group("Rations", rations), c.ifAllowed(rules.Act(rules.Prepare, 0, 1), "Prepare", "prepare"))
}

// finishingTaps answer the question that an unfinished command has raised. Each is a whole command, which takes that one's place.
func (c Console) finishingTaps() (taps []games.Tap) {
	verb, rest, _ := strings.Cut(c.Asking, " ")
	s, _ := parse(verb, strings.Fields(rest))
	switch {
	case verb == "borrow":
		return c.amountTaps(rules.Borrow, 0, 500, 1000, 2000, 5000, 10_000, c.CreditLeft())
	case verb == "repay":
		return c.amountTaps(rules.Repay, 0, 500, 1000, 2000, 5000, 10_000, min(c.Debt, c.Cash))
	case s.noun == mine && verb == "sell":
		return c.mineTaps(rules.SellMine)
	case s.noun == mine:
		return c.mineTaps(rules.BuildMine)
	case verb == "build":
		return slices.Concat(c.mineTaps(rules.BuildMine),
			c.ifAllowed(rules.Act(rules.BuildFabricator, 0, 1), "Fabricator", "build fabricator"), c.ifAllowed(rules.Act(rules.Upgrade, 0, 1), "Storage", "build storage"))
	case verb == "make":
		return c.productTaps(rules.MakeMonthly)
	case verb == "goal":
		return c.productTaps(rules.SetGoal)
	case !s.good.Valid():
		return c.goodTaps(verb)
	}
	batch := c.Numbers.Goods[s.good].Batch
	if verb == "buy" {
		return c.amountTaps(rules.Buy, s.good, 1, batch/3, batch, 2*batch, c.Needs()[s.good], c.affordable(s.good))
	}
	held := c.Stock[s.good]
	return c.amountTaps(rules.Sell, s.good, 1, held/4, held/2, c.Spare()[s.good], held)
}

func (c Console) amountTaps(verb rules.Verb, good rules.Good, amounts ...int64) (taps []games.Tap) {
	slices.Sort(amounts)
	for _, units := range slices.Compact(amounts) {
		action, label := rules.Act(verb, good, units), ansi.Number(units)
		switch {
		case verb == rules.Borrow || verb == rules.Repay:
			label = ansi.Dollars(units)
		case verb == rules.Sell && units == c.Stock[good]:
			label = "All " + label
		case verb == rules.Sell && units == c.Spare()[good]:
			label += " spare"
		case verb == rules.Buy && units == c.Needs()[good]:
			label += " needed"
		}
		taps = append(taps, c.ifAllowed(action, label, Phrase(action))...)
	}
	return taps
}

func (c Console) mineTaps(verb rules.Verb) (taps []games.Tap) {
	for ore := range rules.Ores {
		action := rules.Act(verb, ore, 1)
		taps = append(taps, c.ifAllowed(action, ore.String()+" mine", Phrase(action))...)
	}
	return taps
}

func (c Console) productTaps(monthly rules.Verb) (taps []games.Tap) {
	for good := rules.Ores; good < rules.Goods; good++ {
		var orders []games.Tap
		for batches := range int64(3) {
			action := rules.Act(monthly, good, (batches+1)*c.Numbers.Goods[good].Batch)
			orders = append(orders, c.ifAllowed(action, ansi.Number(action.Units)+" every month", Phrase(action))...)
		}
		once := rules.Act(rules.Make, good, c.Numbers.Goods[good].Batch)
		taps = append(taps, Group(good.String(), append(orders, c.ifAllowed(once, ansi.Number(once.Units)+" once", Phrase(once))...))...)
	}
	return taps
}

// goodTaps answer "Buy what?" and "Sell what?".
func (c Console) goodTaps(verb string) (taps []games.Tap) {
	if verb == "buy" {
		needed, price := c.Needs(), int64(0)
		for good := range rules.Goods {
			price += c.Market.Quote(good, needed[good])
			taps = append(taps, games.Tap{Label: good.String(), Line: "buy " + lower(good)})
		}
		if needed.Total() > 0 && price <= c.Cash {
			taps = append(taps, games.Tap{Label: "All needs", Line: "buy needs"})
		}
		return taps
	}
	for good := range rules.Goods {
		taps = append(taps, c.ifAllowed(rules.Act(rules.Sell, good, 1), good.String(), "sell "+lower(good))...)
	}
	if spare := c.Spare(); spare.Total() > 0 {
		taps = append(taps, games.Tap{Label: "All spare", Line: "sell spare"})
	}
	return append(taps, Group("Plant", append(c.mineTaps(rules.SellMine), c.ifAllowed(rules.Act(rules.SellFabricator, 0, 1), "Fabricator", "sell fabricator")...))...)
}
