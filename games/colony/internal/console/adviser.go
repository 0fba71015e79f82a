package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

// tip is a hint or a warning, with the command that it suggests, if any.
type tip struct {
	mark    ansi.Span
	text    ansi.Text
	command string
}

func (t tip) item() ansi.Item { return ansi.Item{Mark: t.mark, Text: t.text} }

// Suggestion is the command that the screen recommends: the adviser's if a grave
// trouble is near, then the hint's, then the adviser's again, then a step to grow by, and at last to end the month.
func (c Console) Suggestion() string {
	for _, tip := range append(c.tips(c.Forecast()), c.growth()) {
		if tip.command != "" {
			return tip.command
		}
	}
	return "end"
}

// tips are in order of urgency. While a hint has something to teach, small warnings wait.
func (c Console) tips(forecast *rules.Forecast) (tips []tip) {
	hint := c.hint()
	for _, warning := range c.Warnings(forecast) {
		if warning.Trouble.Grave() || hint.command == "" {
			tips = append(tips, c.warningTip(warning))
		}
	}
	if hint.text != nil {
		tips = append(tips, hint)
	}
	return tips
}

// stopsTheMonth is false for what a governor may well have chosen, or can do nothing about.
func (c Console) stopsTheMonth(warning rules.Warning) bool {
	const trifle = 500 // a loss of under one part in so many of net worth
	if c.Brisk && warning.Trouble == rules.Overflows && warning.Loss*trifle < c.Worth() {
		return false
	}
	return warning.Trouble != rules.Overwork && warning.Trouble != rules.Backlog && warning.Trouble != rules.Hunger
}

func (c Console) warningTip(w rules.Warning) tip {
	t := tip{mark: ansi.Span{Text: "!", Role: ansi.Danger}}
	switch w.Trouble {
	case rules.Ruin:
		t.text = ansi.Say("{danger:Bankruptcy this month}: you will owe $%d more than you own.", w.Size)
	case rules.Unrest:
		t.text = ansi.Say("{danger:Morale will fall to %d}; below %d comes revolt. They need Food, and no more jobs than people.", w.Size, c.Numbers.RevoltBelow)
	case rules.Famine:
		t.text = ansi.Say("{danger:Hunger next month}: %d Food short.", w.Size)
	case rules.Hunger:
		t.text = ansi.Say("{danger:Your people go hungry} this month, %d Food short.", w.Size)
	case rules.Overdrawn:
		t.text = ansi.Say("The bills will overdraw you by $%d, at a %d%% fee.", w.Size, c.Numbers.OverdraftFee)
	case rules.Overflows:
		t.text = ansi.Say("The store will overflow by %d, losing $%d.", w.Size, w.Loss)
	case rules.ShortOfPay:
		t.text = ansi.Say("Standing orders and bills will be $%d short.", w.Size)
		if len(w.Cure) == 0 {
			t.text = ansi.Say("%s Fewer parts will be bought.", t.text)
		}
	case rules.Stall:
		t.text = ansi.Say("The order for %s is short of %s.", w.Good, w.Part)
	case rules.Idleness:
		t.text = ansi.Say("%s no order.", ansi.Count(w.Size, "fabricator has", "fabricators have"))
		if len(w.Cure) == 0 {
			t.text = ansi.Say("%s See {key:recipes}.", t.text)
		}
	case rules.Backlog:
		t.text = ansi.Say("Your monthly orders need %s.", ansi.Count(w.Size, "more fabricator", "more fabricators"))
	case rules.Overwork:
		t.text = ansi.Say("Overwork is sapping morale: %d jobs for %d people.", c.Jobs(), c.People)
	}
	for i, action := range w.Cure {
		if i == 0 {
			t.command = Phrase(action)
			t.text = ansi.Say("%s Try: {key:%s}", t.text, t.command)
		} else {
			t.text = ansi.Say("%s, then {key:%s}", t.text, Phrase(action))
		}
	}
	return t
}

func (c Console) warningList(warnings []rules.Warning) (blocks []ansi.Block) {
	for _, warning := range warnings {
		blocks = append(blocks, c.warningTip(warning).item())
	}
	return blocks
}

func (c Console) advice() []ansi.Block {
	if blocks := c.warningList(c.Warnings(c.Forecast())); len(blocks) > 0 {
		return blocks
	}
	return []ansi.Block{ansi.Say("\"Nothing troubles me this month, Governor.\"")}
}

// lessonMonths is how long the hints last.
const lessonMonths = 3

// hint is the first lesson that the player has not yet acted on.
func (c Console) hint() tip {
	if !c.Hints || c.Month > lessonMonths {
		return tip{}
	}
	teach := func(command, format string, args ...any) tip {
		text := ansi.Say(format, args...)
		if command != "" {
			text = ansi.Say("%s Type: {key:%s}", text, command)
		}
		return tip{ansi.Span{Text: "Hint", Role: ansi.Gain}, text, command}
	}
	buildMine := rules.Act(rules.BuildMine, c.richestOre(), 1)
	surplus := c.Surplus()
	for ore := range rules.Ores {
		if c.Yield(ore) > 0 && surplus[ore] < min(surplus[buildMine.Good], 0) {
			buildMine.Good = ore
		}
	}
	sells := slices.ContainsFunc(c.Standing, func(order rules.Standing) bool { return !order.Buy })
	switch {
	case len(c.Queue) == 0 && c.Fabricators.All() > 0:
		product := c.BestLine()
		parts := c.Numbers.Goods[product].Recipe
		return teach(Phrase(c.Raise(product, 1)), "%s and %s are worth more as %s. A goal makes it every month, buys what is lacking and sells the rest.", parts[0].Good, parts[1].Good, product)
	case !c.buysNeeds() && len(c.Standing) < rules.MostStanding:
		return teach("buy needs every month", "People eat Food and orders use parts, and both take months to ship. A standing order sees to it.")
	case c.Month == 1 && c.MineCount() < 3 && c.Check(buildMine) == nil:
		return teach(Phrase(buildMine), "Idle cash earns nothing, and you can use more %s.", buildMine.Good)
	case c.Brisk && c.Month > 1: // the game has its own next steps to give
		return tip{}
	case c.Month == 1:
		return teach("", "Nothing dug, made or bought can be used until next month. Type {key:end} to get there.")
	case !sells && len(c.Standing) < rules.MostStanding:
		return teach("sell spare every month", "Goods in store cost a fee, so sell what you will not use.")
	case c.Month == lessonMonths && c.MineCount() < 4 && c.Check(buildMine) == nil:
		return teach(Phrase(buildMine), "A mine pays for itself in months, even with a loan.")
	case c.Month == 2:
		return teach("", "Selling lowers a price for months, so many products beat one. See the {key:market}, then {key:end}.")
	}
	return teach("", "Now {key:build} each month, with no more jobs than people: rich mines first, then fabricators, with a {key:goal} higher up the {key:recipes}.")
}
