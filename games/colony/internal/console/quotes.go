package console

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

var quotedVerbs = []rules.Verb{rules.Buy, rules.Sell, rules.BuildMine, rules.SellMine, rules.BuildFabricator, rules.SellFabricator, rules.Upgrade}

func selling(verb rules.Verb) bool {
	return verb == rules.Sell || verb == rules.SellMine || verb == rules.SellFabricator
}

// quote prices actions of one verb, and waits for a yes unless the sentence said now.
func (c Console) quote(s sentence, actions ...rules.Action) (Reply, error) {
	quoted := make([]Quoted, len(actions))
	for i, action := range actions {
		if len(actions) == 1 || selling(action.Verb) {
			if err := c.Check(action); err != nil {
				return Reply{}, err
			}
		}
		if err := c.checkLimit(s, action); err != nil {
			return Reply{}, err
		}
		quoted[i] = Quoted{action, c.Price(action)}
	}
	if price := total(quoted); price > c.Cash+c.loanFor(actions...) && !selling(actions[0].Verb) {
		return Reply{}, games.Refuse("That costs $%d and you have $%d; %s.", price, c.Cash, c.Shortfall(price))
	}
	if s.now {
		return c.carryOut(actions)
	}
	c.Quoted = quoted
	return moved(c.quoteDetails()...)
}

// checkLimit refuses a deal that was asked for at a better price than it would average today.
func (c Console) checkLimit(s sentence, action rules.Action) error {
	price := c.Price(action)
	switch {
	case s.limit == 0:
	case action.Verb != rules.Buy && action.Verb != rules.Sell:
		return games.Refuse("That has a fixed price. Try {key:%s}.", Phrase(action))
	case action.Verb == rules.Buy && (price-1)/action.Units >= s.limit:
		return games.Refuse("Today that costs $%d each. Type {key:%s} to pay it, or {key:%s below %d} for a standing order.", (price-1)/action.Units+1, Phrase(action), Phrase(action), s.limit)
	case action.Verb == rules.Sell && price/action.Units < s.limit:
		return games.Refuse("Today that fetches $%d each. Type {key:%s} to take it, or {key:%s above %d} for a standing order.", price/action.Units, Phrase(action), Phrase(action), s.limit)
	}
	return nil
}

func total(quoted []Quoted) (dollars int64) {
	for _, one := range quoted {
		dollars += one.Price
	}
	return dollars
}

// accept deals at the quoted price or better. If a shared market has moved the other way, it quotes again.
func (c Console) accept(quoted []Quoted) (Reply, error) {
	var price int64
	actions := make([]rules.Action, len(quoted))
	for i, one := range quoted {
		actions[i] = one.Action
		price += c.Price(one.Action)
	}
	if price == total(quoted) || (price > total(quoted)) == selling(actions[0].Verb) {
		return c.carryOut(actions)
	}
	reply, err := c.quote(sentence{}, actions...)
	if err != nil {
		reply.Blocks = []ansi.Block{ansi.In(ansi.Danger, err.Error())}
	}
	return moved(append([]ansi.Block{ansi.Say("{danger:The price has moved} since that quote, so nothing was done.")}, reply.Blocks...)...)
}

func (c Console) carryOut(actions []rules.Action) (Reply, error) {
	loan := c.loanFor(actions...)
	c.Fund(c.Cash + loan)
	before := c.Cash
	things := make([]ansi.Text, len(actions))
	for i, action := range actions {
		if err := c.Do(action); err != nil {
			return Reply{}, err
		}
		things[i] = ansi.In(ansi.Strong, thing(action))
	}
	done, action := Series(things, " and "), actions[0]
	switch {
	case selling(action.Verb):
		done = ansi.Say("Sold %s for {gain:$%d}", done, c.Cash-before)
	case action.Verb == rules.Prepare:
		done = ansi.Say("%s for $%d", precautions[c.Rumour.Kind], before-c.Cash)
	case action.Verb == rules.Upgrade:
		done = ansi.Say("The store now holds {strong:%d}", c.Capacity())
	case action.Verb != rules.Buy:
		done = ansi.Say("Built %s for $%d, to start next month", done, before-c.Cash)
	case len(actions) == 1:
		done = ansi.Say("Bought %s for $%d, due %s", done, before-c.Cash, c.due(c.Numbers.Goods[action.Good].Lead))
	default:
		done = ansi.Say("Bought %s for $%d", done, before-c.Cash)
	}
	if loan > 0 {
		return moved(ansi.Say("%s. You borrow {loss:$%d}.", done, loan))
	}
	return moved(ansi.Say("%s. Cash {money:$%d}.", done, c.Cash))
}

// loanFor is what the bank would lend unasked towards some actions.
func (c Console) loanFor(actions ...rules.Action) int64 {
	lack := -c.Cash
	for _, action := range actions {
		if !c.Numbers.OpenCredit || selling(action.Verb) || action.Units > rules.MostUnits || action.Verb == rules.Upgrade && action.Units > rules.MostUpgrades {
			return 0
		}
		lack += c.Price(action)
	}
	if lack > 0 && lack <= c.CreditLeft() {
		return lack
	}
	return 0
}

// Check is the rules' own, but that it counts on any loan that comes with the action.
func (c Console) Check(action rules.Action) error {
	loan := c.loanFor(action)
	if loan == 0 {
		return c.Venture.Check(action)
	}
	funded := c.Rehearse()
	funded.Fund(c.Cash + loan)
	return funded.Check(action)
}

// thing names what an action deals in.
func thing(action rules.Action) string {
	switch action.Verb {
	case rules.BuildMine, rules.SellMine:
		return ansi.Count(action.Units, action.Good.String()+" mine", action.Good.String()+" mines")
	case rules.BuildFabricator, rules.SellFabricator:
		return ansi.Count(action.Units, "fabricator", "fabricators")
	case rules.Upgrade:
		return ansi.Count(action.Units, "upgrade", "upgrades")
	}
	return Lot(action.Good, action.Units)
}

func (c Console) due(lead int64) string {
	switch {
	case lead > c.MonthsLeft():
		return "after the charter ends"
	case lead == 1:
		return "next month"
	}
	return "in " + months(lead)
}

func (c Console) quoteQuestion() string {
	if len(c.Quoted) == 0 {
		return c.Held.Question
	}
	first := c.Quoted[0].Action
	verb, what := "Build ", thing(first)
	if selling(first.Verb) {
		verb = "Sell "
	} else if first.Verb == rules.Buy {
		verb = "Buy "
	}
	if len(c.Quoted) > 1 {
		what = "these"
	}
	if loan := total(c.Quoted) - c.Cash; loan > 0 && c.Numbers.OpenCredit && !selling(first.Verb) {
		return verb + what + " for " + ansi.Dollars(total(c.Quoted)) + ", borrowing " + ansi.Dollars(loan) + "?"
	}
	return verb + what + " for " + ansi.Dollars(total(c.Quoted)) + "?"
}

// quoteDetails tells what the question leaves out.
func (c Console) quoteDetails() []ansi.Block {
	if len(c.Quoted) > 1 {
		return []ansi.Block{c.quoteTable()}
	}
	one, n := c.Quoted[0], c.Numbers
	var text ansi.Text
	switch one.Verb {
	case rules.Buy:
		text = ansi.Say("%s Due {strong:%s}.", c.curve(one, 1), c.due(n.Goods[one.Good].Lead))
	case rules.Sell:
		if text = c.curve(one, -1); one.Units > c.Spare()[one.Good] {
			text = ansi.Say("%s {danger:You will need %d of these.}", text, one.Units-c.Spare()[one.Good])
		}
	case rules.BuildMine:
		ore := min(one.Good, rules.Ores-1)
		text = ansi.Say("A mine digs %s a month, now worth {money:$%d}. %s",
			Lot(ore, c.Yield(ore)), c.Market.Quote(ore, -c.Yield(ore)), c.crewNote(one.Units*n.MineCrew))
	case rules.BuildFabricator:
		text = ansi.Say("A fabricator makes one batch a month. %s", c.crewNote(one.Units*n.FabricatorCrew))
	case rules.Upgrade:
		text = ansi.Say("The store would hold %d, up from %d.", c.Capacity()+one.Units*n.UpgradeSize, c.Capacity())
	default:
		return nil
	}
	return []ansi.Block{text}
}

func (c Console) crewNote(crew int64) ansi.Text {
	if jobs := c.Jobs() + crew; jobs > c.People {
		return ansi.Say("That makes {loss:%d jobs for %d people}: overwork, until settlers come.", jobs, c.People)
	}
	return ansi.Say("That makes %d jobs for %d people.", c.Jobs()+crew, c.People)
}

// curve tells how the price moves along a deal, bought (1) or sold (-1).
func (c Console) curve(deal Quoted, way int64) ansi.Text {
	first, last := c.Market.Quote(deal.Good, way), c.Market.Quote(deal.Good, way*deal.Units)-c.Market.Quote(deal.Good, way*(deal.Units-1))
	if (last-first)*way <= 0 {
		return ansi.Say("{money:$%d} each; usually $%d.", first, c.Market.Usual(deal.Good))
	}
	return ansi.Say("{money:$%d} for the first, {money:$%d} for the last; usually $%d.", first, last, c.Market.Usual(deal.Good))
}

func (c Console) quoteTable() ansi.Table {
	table := ansi.Table{Columns: []ansi.Column{{Head: "Goods"}, {Head: "Each", Right: true}, {Head: "Usual", Right: true, Optional: true}, {Head: "In all", Right: true}}}
	buying := c.Quoted[0].Verb == rules.Buy
	if buying {
		table.Columns = append(table.Columns, ansi.Column{Head: "Ships"})
	}
	for _, one := range c.Quoted {
		row := []ansi.Text{ansi.In(ansi.Strong, thing(one.Action)), dollars(one.Price / one.Units), dollars(c.Market.Usual(one.Good)), money(one.Price)}
		if buying {
			row = append(row, ansi.Say("%d mo", c.Numbers.Goods[one.Good].Lead))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func money(amount int64) ansi.Text { return ansi.In(ansi.Money, ansi.Dollars(amount)) }

func dollars(amount int64) ansi.Text { return ansi.In(ansi.Plain, ansi.Dollars(amount)) }
