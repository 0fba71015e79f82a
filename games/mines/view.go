package mines

import (
	"slices"

	"porthole/ansi"
	"porthole/games/internal/outpost"
)

func (s state) View() []ansi.Block {
	if s.Ending != "" {
		return s.endView()
	}
	c := s.now()
	return []ansi.Block{
		c.heading("Astron"),
		ansi.Fit{Wide: []ansi.Block{c.picture(wideView)}, Narrow: []ansi.Block{c.picture(narrowView)}},
		ansi.Fields{
			{Label: "Cash", Value: ansi.Say("{money:$%d}", c.Money)},
			{Label: "People", Value: ansi.Say("{strong:%d}", c.People)},
			{Label: "Output", Value: ansi.Say("{strong:%s} a mine", tons(c.Output))},
			{Label: "Wealth", Value: ansi.Say("{money:$%d}", c.wealth())},
		},
		ansi.Fit{
			Wide: []ansi.Block{ansi.Beside{
				Left:  []ansi.Block{c.holdings()},
				Right: []ansi.Block{ansi.Panel{Title: "The people", Blocks: []ansi.Block{ansi.Chart{c.satisfactionBar(), c.crewBar()}}}},
			}},
			Narrow: []ansi.Block{c.briefHoldings(), c.satisfactionBar()},
		},
		s.briefing(),
	}
}

func (c colony) heading(title string) ansi.Heading {
	return ansi.Heading{Title: title, Aside: ansi.Say("Year {strong:%d} of %d", c.Year, term)}
}

func tons(n int64) string      { return ansi.Count(n, "ton", "tons") }
func mineCount(n int64) string { return ansi.Count(n, "mine", "mines") }

func tenths(n int64) string { return ansi.Number(n/10) + "." + ansi.Number(n%10) }

func (c colony) holdings() ansi.Table {
	row := func(name string, held, price int64, prices span) []ansi.Text {
		return []ansi.Text{ansi.In(ansi.Plain, name), ansi.Say("{strong:%d}", held), ansi.Say("{money:$%d}", price), prices.rate(price)}
	}
	return ansi.Table{
		Stretch: true,
		Columns: []ansi.Column{{}, {Head: "Have", Right: true}, {Head: "Price", Right: true}, {Head: "Market"}},
		Rows:    [][]ansi.Text{row("Ore, tons", c.Ore, c.OrePrice, orePrices), row("Mines", c.Mines, c.MinePrice, minePrices)},
	}
}

func (c colony) briefHoldings() ansi.Fields {
	return ansi.Fields{
		{Label: "Ore", Value: ansi.Say("{strong:%s} at {money:$%d} (%s)", tons(c.Ore), c.OrePrice, orePrices.rate(c.OrePrice))},
		{Label: "Mines", Value: ansi.Say("{strong:%d} at {money:$%d} (%s)", c.Mines, c.MinePrice, minePrices.rate(c.MinePrice))},
	}
}

// rate says in which third of its range a price lies.
func (s span) rate(price int64) ansi.Text {
	words := []string{"low", "fair", "high"}
	return ansi.In(ansi.Plain, words[(price-s.low)*int64(len(words))/(s.high-s.low+1)])
}

// furious people will revolt after one more hungry year.
func (c colony) furious() bool { return c.Satisfaction-hungerLoss < revoltBelow }

func (c colony) satisfactionBar() ansi.Bar {
	const full = 15
	word, role := "content", ansi.Strong
	switch {
	case c.furious():
		word, role = "furious", ansi.Danger
	case c.mood() < 0:
		word, role = "unhappy", ansi.Loss
	case c.mood() > 0:
		word, role = "happy", ansi.Gain
	}
	return ansi.Bar{
		Label: "Satisfaction", Max: full, Parts: []ansi.Part{{Amount: c.Satisfaction, Role: role}},
		Note: ansi.In(role, tenths(c.Satisfaction)+" "+word),
	}
}

func (c colony) crewBar() ansi.Bar {
	needed, role := c.Mines*crewPerMine, ansi.Strong
	if needed > c.People {
		role = ansi.Danger
	}
	return ansi.Bar{
		Label: "Crews needed", Max: max(c.People, needed), Parts: []ansi.Part{{Amount: needed, Role: role}},
		Note: ansi.In(role, ansi.Number(needed)+" of "+ansi.Number(c.People)),
	}
}

// briefing gives the figures that the next answer turns on.
func (s state) briefing() ansi.Text {
	c := s.now()
	switch s.Step {
	case sellOre:
		text := ansi.Say("The mines dug {strong:%s}. Fair rations will cost {money:$%d}", tons(c.dug()), c.fairFood())
		if short := c.fairFood() - c.Money; short > 0 {
			return ansi.Say("%s: you are %s short.", text, tons((short+c.OrePrice-1)/c.OrePrice))
		}
		return ansi.Say("%s.", text)
	case sellMines, buyMines:
		text := ansi.Say("Your %d people can work {strong:%s}, and you have %d.", c.People, mineCount(c.workable()), c.Mines)
		if extra := c.Mines - c.workable(); extra > 0 {
			return ansi.Say("%s {danger:That is %d too many!}", text, extra)
		}
		return text
	case buyFood:
		text := ansi.Say("Food for {key:$%d} is fair, and {key:$%d} pleases the people.", c.fairFood(), c.richFood())
		if c.furious() {
			return ansi.Say("%s {danger:Go short again and they will revolt!}", text)
		}
		return text
	default:
		return ansi.Say("{danger:%d people cannot work %s.} They will throw you out.", c.People, mineCount(c.Mines+s.Plan.Buy))
	}
}

func sale(goods string, before, after colony) ansi.Text {
	if after.Money == before.Money {
		return ansi.Say("You sell none, and have {money:$%d}.", after.Money)
	}
	return ansi.Say("You sell {strong:%s} for {gain:$%d}, and have {money:$%d}.", goods, after.Money-before.Money, after.Money)
}

func meal(before, after colony) ansi.Text {
	effect := ansi.Say("The people eat their fill.")
	switch satisfaction := tenths(after.Satisfaction); {
	case after.Satisfaction > before.Satisfaction:
		effect = ansi.Say("The people feast: satisfaction {gain:rises to %s}.", satisfaction)
	case after.Satisfaction < before.Satisfaction:
		effect = ansi.Say("The people go hungry: satisfaction {loss:falls to %s}.", satisfaction)
	}
	return ansi.Say("%s You have {money:$%d} left.", effect, after.Money)
}

// report words the end of a year, given the colony after it. A disaster's picture comes first, so that it is the first to scroll away.
func report(c colony, bought int64, happened events) []ansi.Block {
	var blocks []ansi.Block
	if happened.leak {
		blocks = append(blocks, outpost.Leak())
	} else if happened.glut {
		blocks = append(blocks, outpost.Glut())
	}
	tell := func(when bool, format string, args ...any) {
		if when {
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "·", Role: ansi.Dim}, Text: ansi.Say(format, args...)})
		}
	}
	tell(bought > 0, "You buy {strong:%s} for {loss:$%d}.", mineCount(bought), bought*c.MinePrice)
	tell(happened.output > 0, "Happy crews dig {gain:%s more} a mine.", tons(happened.output))
	tell(happened.output < 0, "Sullen crews dig {loss:%s less} a mine.", tons(-happened.output))
	tell(happened.people > 0, "The supply ship brings {gain:%s}.", ansi.Count(happened.people, "settler", "settlers"))
	tell(happened.people < 0, "The supply ship leaves with {loss:%s}.", ansi.Count(-happened.people, "deserter", "deserters"))
	tell(happened.leakDeaths > 0, "{danger:Radioactive leak!} It kills {loss:%s}.", ansi.Count(happened.leakDeaths, "person", "people"))
	tell(happened.leak && happened.leakDeaths == 0, "{danger:Radioactive leak!} Everyone reaches the shelter in time.")
	tell(happened.glut, "{danger:Market glut!} Output is cut by half, to {loss:%s} a mine.", tons(c.Output))
	tell(happened == events{}, "The year passes quietly.")
	return blocks
}

func (s state) endView() []ansi.Block {
	c := s.Colony
	title, story := "Term served", ansi.Say("{gain:You have served your term!} Wealth times satisfaction scores {strong:%d}.", c.score())
	switch s.Ending {
	case revolt:
		title, story = "Revolt", ansi.Say("The hungry people storm your dome and put you on the next ore freighter.")
	case overworked:
		title, story = "Overworked", ansi.Say("%d people cannot work %s. They down tools, and you are out of office.", c.People, mineCount(c.Mines))
	case deserted:
		title, story = "Deserted", ansi.Say("Only %d people are left, too few to keep the air running. The colony closes.", c.People)
	default:
	}
	return []ansi.Block{
		c.heading(title),
		ansi.Fields{
			{Label: "Wealth", Value: ansi.Say("{money:$%d}", c.wealth())},
			{Label: "Satisfaction", Value: ansi.In(ansi.Strong, tenths(c.Satisfaction))},
		},
		s.lastPicture(), ansi.Centred(story), ansi.Centred(s.verdict()),
	}
}

func (s state) verdict() ansi.Text {
	result := s.Result()
	if !result.Scored {
		return ansi.Say("Only a full term earns a score.")
	}
	text := ansi.Say("Astron thanks you.")
	if result.Title != "" {
		text = ansi.Say("Astron names you {title:%s}.", result.Title)
	}
	for _, next := range slices.Backward(titles) {
		if result.Score < next.Score {
			return ansi.Say("%s %s takes %d.", text, next.Name, next.Score)
		}
	}
	return text
}
