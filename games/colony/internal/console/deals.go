package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

func (c Console) buy(words []string) (Reply, error) {
	s, err := parse("buy", words)
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun == mine || s.noun == fabricator || s.noun == storage:
		return c.construct(s)
	case s.noun == spare || s.side == "above":
		return Reply{}, games.Refuse("Try {key:buy needs}, {key:buy 40 iron} or {key:buy 40 iron below 25}.")
	case s.question().text != "" && s.good.Valid():
		return c.ask(s, ansi.Say("{strong:%s}: from {money:$%d} each, and %s to ship. You can afford %d.", s.good,
			c.Market.Quote(s.good, 1), months(c.Numbers.Goods[s.good].Lead), c.affordable(s.good)))
	case s.question().text != "":
		return c.ask(s, c.priceList(1), ansi.Say("Or {key:needs}: all that your people and the queue will lack."))
	case s.standing():
		return c.stand(s)
	case s.noun == needs:
		return c.dealInEach(s, rules.Buy, c.Needs(), "Nothing will be lacking that you could buy in time.")
	}
	return c.quote(s, rules.Act(rules.Buy, s.good, s.amountOr(max(c.affordable(s.good), 1))))
}

func (c Console) affordable(good rules.Good) int64 {
	return rules.Affordable(c.Market, good, rules.MostUnits, c.Cash)
}

func (c Console) sell(words []string) (Reply, error) {
	s, err := parse("sell", words)
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun == storage:
		return Reply{}, games.Refuse("The store is dug into the rock, and cannot be sold.")
	case s.noun == needs || s.side == "below" || s.standing() && s.noun != "" && s.noun != spare:
		return Reply{}, games.Refuse("Try {key:sell spare}, {key:sell 20 steel} or {key:sell steel above 90}.")
	case s.question().text != "" && s.noun == mine:
		return c.ask(s, c.mineList())
	case s.question().text != "" && s.good.Valid():
		if err := c.Check(rules.Act(rules.Sell, s.good, 1)); err != nil {
			return Reply{}, err
		}
		return c.ask(s, ansi.Say("You have %s, %d to spare. The first fetches {money:$%d}. Type a number, {key:all} or {key:spare}.",
			Lot(s.good, c.Stock[s.good]), c.Spare()[s.good], c.Market.Quote(s.good, -1)))
	case s.question().text != "":
		return c.ask(s, c.priceList(-1), ansi.Say("Or {key:spare}: all that your people and the queue can do without."))
	case s.noun == fabricator:
		return c.quote(s, rules.Act(rules.SellFabricator, 0, s.amountOr(max(c.Fabricators.Working, 1))))
	case s.noun == mine:
		return c.quote(s, rules.Act(rules.SellMine, s.good, s.amountOr(max(c.Mines[min(s.good, rules.Ores-1)].Working, 1))))
	case s.standing():
		return c.stand(s)
	case s.noun == spare || !s.good.Valid():
		return c.dealInEach(s, rules.Sell, c.Spare(), "Nothing is spare: your people and the queue need it. Name a good and an amount to sell it anyway.")
	}
	return c.quote(s, rules.Act(rules.Sell, s.good, s.amountOr(max(c.Stock[s.good], 1))))
}

// dealInEach quotes for every good with an amount, or only for the one that was named.
func (c Console) dealInEach(s sentence, verb rules.Verb, amounts rules.Amounts, ifNone string) (Reply, error) {
	if s.amount >= 0 {
		return Reply{}, games.Refuse("Give an amount or say {key:%s}, but not both.", s.noun)
	}
	var actions []rules.Action
	for good := range rules.Goods {
		if amounts[good] > 0 && (s.good == good || !s.good.Valid()) {
			actions = append(actions, rules.Act(verb, good, amounts[good]))
		}
	}
	if len(actions) == 0 {
		return Reply{}, games.Refuse("%s", ifNone)
	}
	return c.quote(s, actions...)
}

// priceList gives the price of buying one of each good, or of selling one of each that is in store.
func (c Console) priceList(units int64) ansi.Block {
	var list ansi.Fields
	lines, verb := map[string]string{}, "buy "
	for good := range rules.Goods {
		label := good.String()
		if units < 0 {
			label, verb = Lot(good, c.Stock[good])+" at", "sell "
		}
		if units > 0 || c.Stock[good] > 0 {
			list = append(list, ansi.Field{Label: label, Value: money(c.Market.Quote(good, units))})
			lines[label] = verb + lower(good)
		}
	}
	return ansi.Linked{Block: list, Lines: lines}
}

func (c Console) build(words []string) (Reply, error) {
	if at := slices.IndexFunc(c.Later, func(command Command) bool { return command.Name == "ship" }); at >= 0 {
		if slices.Contains(words, "ship") || slices.Contains(words, "ships") {
			return c.Later[at].Run(c, nil)
		}
	}
	s, err := parse("build", words)
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun == "" && s.good >= rules.Ores:
		return c.make(words)
	}
	return c.construct(s)
}

func (c Console) construct(s sentence) (Reply, error) {
	action := rules.Act(rules.BuildMine, s.good, 1)
	switch {
	case s.noun == needs || s.noun == spare || s.standing() || s.amount == all:
		return Reply{}, games.Refuse("Try {key:build mine %s}, {key:build 2 fabricators} or {key:build storage}.", lower(c.richestOre()))
	case s.question().text != "" && s.noun == mine:
		return c.ask(s, c.mineSites(), c.balance())
	case s.question().text != "":
		return c.ask(s, c.buildings(), c.balance())
	case s.noun == fabricator:
		action = rules.Act(rules.BuildFabricator, 0, 1)
	case s.noun == storage:
		action = rules.Act(rules.Upgrade, 0, 1)
	}
	action.Units = s.amountOr(1)
	return c.quote(s, action)
}

// richestOre is the rich ore with the fewest mines.
func (c Console) richestOre() rules.Good {
	best := rules.Ice
	for ore := range rules.Ores {
		if c.Geology[ore] > c.Geology[best] || c.Geology[ore] == c.Geology[best] && c.Mines[ore].All() < c.Mines[best].All() {
			best = ore
		}
	}
	return best
}
