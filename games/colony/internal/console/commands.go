package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

func (c Console) commands() []Command {
	return append([]Command{
		{"buy", []string{"b", "purchase"}, "buy 40 iron", "Also buy needs: what people and queue will lack", Console.buy},
		{"sell", []string{"s"}, "sell all steel", "Also sell spare, sell mine ice, sell fabricator", Console.sell},
		{"make", []string{"produce"}, "make 15 robots", "Queue an order for the fabricators", Console.make},
		{"goal", []string{"goals"}, "goal 5 starships", "So many a month, with parts made or bought to suit", Console.goal},
		{"build", []string{"upgrade"}, "build mine ice", "Also build fabricator, build storage", Console.build},
		{"borrow", []string{"loan"}, "borrow 2k", "Take a loan", Console.borrow},
		{"repay", []string{"pay"}, "repay max", "Pay it back", Console.repay},
		{"rations", []string{"feed"}, "rations feast", "Or normal, or short: Food for morale", Console.rations},
		{"prepare", nil, "prepare", "Head off a rumoured strike, fire or leak", Console.prepare},
		{"orders", []string{"queue", "q"}, "orders", "The queue, standing orders and shipments", look(Console.orders)},
		{"move", []string{"first"}, "move 3 to 1", "Reorder the queue", Console.move},
		{"cancel", []string{"stop"}, "cancel 2", "Drop an order, by number or by good", Console.cancel},
		{"market", []string{"m", "prices"}, "market", "Prices and trends; market iron for one good", Console.market},
		{"recipes", []string{"r", "tree"}, "recipes", "What makes what, and what pays today", look(Console.recipes)},
		{"colony", []string{"c", "status"}, "colony", "Ground, people, and the price of building", Console.colony},
		{"ledger", []string{"worth"}, "ledger", "Where the money went, and your net worth", look(Console.accounts)},
		{"adviser", []string{"advisor", "advice"}, "adviser", "All that is about to go wrong", look(Console.advice)},
		{"hints", []string{"hint"}, "hints off", "Or on: lessons in the first three months", Console.setHints},
		{"commands", []string{"help"}, "", "", Console.commandHelp},
		{"end", []string{"next", "done"}, "end", "End the month", Console.end},
	}, c.Extra...)
}

func (c Console) command(word string) (Command, error) {
	commands := slices.Concat(c.commands(), c.Later)
	names := make([]string, len(commands))
	for i, command := range commands {
		if names[i] = command.Name; slices.Contains(command.Aliases, word) {
			return command, nil
		}
	}
	if earlier := names[:len(names)-len(c.Later)]; len(startingWith(word, earlier)) == 1 {
		names = earlier
	}
	name, err := Complete(word, names, "{key:commands} lists what you can do.")
	if err != nil {
		if good, goodErr := Complete(word, goodWords(), ""); goodErr == nil && len(word) > 2 {
			return Command{}, games.Refuse("Start with what to do, as in {key:buy 10 %s} or {key:market %s}.", good, good)
		}
		return Command{}, err
	}
	return commands[slices.Index(names, name)], nil
}

// commandHelp tells of the command that is named, or else of all.
func (c Console) commandHelp(words []string) (Reply, error) {
	for _, command := range slices.Concat(c.Later, c.commands()) {
		if len(words) == 1 && words[0] == command.Name && command.Example != "" {
			return Reply{Blocks: []ansi.Block{ansi.Say("{key:%s}: %s. {key:help} has the rules, and {key:commands} the rest.", command.Example, command.Does)}}, nil
		}
	}
	return Reply{Blocks: c.commandList()}, nil
}

func (c Console) commandList() []ansi.Block {
	var rows [][]ansi.Text
	for _, command := range slices.Concat(c.Later, c.commands()) {
		if command.Example != "" {
			rows = append(rows, []ansi.Text{ansi.In(ansi.Key, command.Example), ansi.In(ansi.Plain, command.Does)})
		}
	}
	return []ansi.Block{
		ansi.Table{Columns: []ansi.Column{{Head: "Type"}, {Head: "To"}}, Rows: rows, Stretch: true},
		ansi.Say("Standing orders: add {key:every month} to buy, sell or make, or name a price, as in {key:sell steel above 90}. Add {key:now} to a deal to skip its quote."),
	}
}

func (c Console) colony(words []string) (Reply, error) {
	if len(words) == 0 {
		return Reply{Blocks: c.survey()}, nil
	}
	if c.Others == "" {
		return Reply{}, games.Refuse("Yours is the only colony here. Type {key:colony} alone to see it.")
	}
	return Reply{}, games.Refuse("Did you mean {key:%s}, for the other colonies? {key:colony} alone shows your own.", c.Others)
}

func (c Console) borrow(words []string) (Reply, error) {
	return c.loan("borrow", rules.Borrow, c.CreditLeft(), words)
}

func (c Console) repay(words []string) (Reply, error) {
	if c.Debt == 0 {
		return Reply{}, games.Refuse("You owe nothing.")
	}
	return c.loan("repay", rules.Repay, min(c.Debt, c.Cash), words)
}

func (c Console) loan(name string, verb rules.Verb, most int64, words []string) (Reply, error) {
	s, err := parse(name, words)
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun != "" || s.good.Valid() || s.monthly || s.side != "":
		return Reply{}, games.Refuse("Give only the dollars, as in {key:%s 2k}.", name)
	case s.question().text != "":
		return c.ask(s, ansi.Say("You can %s up to {money:$%d}. Interest is %d%% a month.", name, most, c.Numbers.Interest))
	}
	if err := c.Do(rules.Act(verb, 0, s.amountOr(max(most, 1)))); err != nil {
		return Reply{}, err
	}
	text := ansi.Say("You have {money:$%d} and owe {loss:$%d}, at $%d a month.", c.Cash, c.Debt, c.InterestDue())
	if c.Numbers.OpenCredit {
		text = ansi.Say("%s {strong:You need not ask}: bids and purchases borrow what they lack, and spare cash repays it at the month's end.", text)
	}
	return moved(text)
}

var rationNames = []string{"short", "normal", "feast"}

func (c Console) rations(words []string) (Reply, error) {
	const advice = "Type {key:rations short}, {key:rations normal} or {key:rations feast}."
	if words, _ = cutNow(words); len(words) != 1 {
		return Reply{Blocks: []ansi.Block{
			ansi.Say("Rations are {strong:%s}: %d Food a month. A feast takes half as much again as normal and lifts morale by %d; short rations take half and lower it as far.",
				rationNames[c.Rations-rules.Short], c.Appetite(), c.Numbers.RationMorale),
			ansi.Say(advice),
		}}, nil
	}
	name, err := Complete(words[0], rationNames, advice)
	if err == nil {
		err = c.Do(rules.Act(rules.SetRations, 0, int64(slices.Index(rationNames, name))+rules.Short))
	}
	if err != nil {
		return Reply{}, err
	}
	text := ansi.Say("Rations are now {strong:%s}: %d Food a month.", name, c.Appetite())
	if c.Served() != c.Rations {
		text = ansi.Say("%s The feast must wait until the store has that much.", text)
	}
	return moved(text)
}

func (c Console) prepare([]string) (Reply, error) {
	return c.carryOut([]rules.Action{rules.Act(rules.Prepare, 0, 1)})
}

func (c Console) setHints(words []string) (Reply, error) {
	if len(words) > 1 || len(words) == 1 && words[0] != "on" && words[0] != "off" {
		return Reply{}, games.Refuse("Type {key:hints on} or {key:hints off}.")
	}
	if c.Hints = !slices.Contains(words, "off"); !c.Hints {
		return moved(ansi.Say("Hints are off."))
	}
	return moved(ansi.Say("Hints are on for the first three months. The {key:adviser} serves after that."))
}

func (c Console) end(words []string) (Reply, error) {
	words, now := cutNow(words)
	if len(words) > 1 || len(words) == 1 && words[0] != "month" && words[0] != "turn" {
		return Reply{}, games.Refuse("Type {key:end} alone to end the month, or {key:end now} to skip the adviser.")
	}
	if c.MayEnd != nil {
		if err := c.MayEnd(); err != nil {
			return Reply{}, err
		}
	}
	var blocks []ansi.Block
	if c.Closing != nil {
		blocks = c.Closing()
	}
	if !now {
		if forecast := c.Forecast(); c.Final != nil || slices.ContainsFunc(c.Troubles(forecast), c.stopsTheMonth) {
			c.Warned, blocks = true, append(blocks, c.warningList(c.Warnings(forecast))...)
			if c.Final != nil {
				blocks = append(blocks, Labelled("!", c.Final))
			}
			return moved(blocks...)
		}
	}
	month := c.Month
	report, news := c.EndMonth()
	blocks = slices.Concat(c.eventPicture(report.News), blocks, c.report(month, &report, news))
	c.Opened = c.Worth()
	return Reply{Blocks: blocks, Moved: true, Redraw: true}, nil
}
