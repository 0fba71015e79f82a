package rules

import (
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// Check gives the refusal that [Venture.Do] would, without doing anything.
func (v Venture) Check(action Action) error {
	good, units := action.Good, action.Units
	switch {
	case action.Verb == SetRations && games.Within(Short, Feast, units):
		return nil
	case action.Verb == Prepare:
		return v.checkPrepare(action)
	case units < 0 || units == 0 && action.Verb != MakeMonthly && action.Verb != SetGoal:
		return games.Refuse("The amount must be 1 or more.")
	case action.Verb == Borrow || action.Verb == Repay:
		return v.checkLoan(action)
	case action.Verb == Sell && units > v.Stock[good]:
		return v.refuseSale(good)
	case units > MostUnits:
		return games.Refuse("The most at one time is %d.", MostUnits)
	}
	switch action.Verb {
	case Buy:
		return v.checkCash(action)
	case Sell:
		return nil
	case SellSpare:
		if spare := v.Spare(); spare.Total() == 0 {
			return games.Refuse("Nothing is spare.")
		}
		return nil
	case Make, MakeMonthly, SetGoal:
		return v.checkOrder(action)
	case BuildMine:
		return v.checkMine(action)
	case BuildFabricator:
		return v.checkRoom(action, MostFabricators-v.Fabricators.All())
	case Upgrade:
		return v.checkRoom(action, MostUpgrades-v.Upgrades)
	case SellMine:
		if good >= Ores {
			return games.Refuse("%s is not mined.", good)
		}
		return checkPlant(v.Mines[good], units, good.String()+" mine")
	case SellFabricator:
		return checkPlant(v.Fabricators, units, "fabricator")
	}
	return games.Refuse("That cannot be done.")
}

func (v Venture) refuseSale(good Good) error {
	switch {
	case v.Stock[good] > 0:
		return games.Refuse("You have only %d %s. Try {key:sell all %s}.", v.Stock[good], good, strings.ToLower(good.String()))
	case v.Coming(good) > 0:
		return games.Refuse("Your %s cannot be sold while still on the way.", good)
	}
	return games.Refuse("You have no %s in store. What is dug or made this month can be sold next month.", good)
}

func (v Venture) checkOrder(action Action) error {
	switch {
	case action.Good < Ores:
		return games.Refuse("%s is dug, not made. Try {key:build mine %s}.", action.Good, strings.ToLower(action.Good.String()))
	case v.Ordered() == MostOrders && (action.Verb == Make || v.MonthlyAt(action.Good) < 0):
		return games.Refuse("The queue is full at %d orders. {key:cancel} one first.", MostOrders)
	}
	return nil
}

func (v Venture) checkMine(action Action) error {
	switch name := strings.ToLower(action.Good.String()); {
	case action.Good >= Ores:
		return games.Refuse("%s cannot be dug. Try {key:make %s}.", action.Good, name)
	case v.Geology[action.Good] == Absent:
		return games.Refuse("This planet has no %s. You can only {key:buy %s}.", action.Good, name)
	}
	return v.checkRoom(action, MostMines-v.Mines[action.Good].All())
}

func (v Venture) checkRoom(action Action, room int64) error {
	if action.Units > room {
		return games.Refuse("There is ground for only %d more.", room)
	}
	return v.checkCash(action)
}

func checkPlant(plant Plant, units int64, name string) error {
	switch {
	case units <= plant.Working:
		return nil
	case units <= plant.All():
		return games.Refuse("What was built this month cannot be sold until next.")
	}
	return games.Refuse("You have %s to sell.", ansi.Count(plant.Working, name, name+"s"))
}

func (v Venture) checkCash(action Action) error {
	price := v.Price(action)
	if price <= v.Cash {
		return nil
	}
	affordable := most(action.Units, func(units int64) bool { return v.Price(Act(action.Verb, action.Good, units)) <= v.Cash })
	reason := ansi.Say("That costs $%d and you have $%d", price, v.Cash)
	if affordable > 0 {
		reason = ansi.Say("%s. You can afford %d", reason, affordable)
	}
	return games.Refuse("%s; %s.", reason, v.Shortfall(price))
}

// Shortfall says how to find a price that is more than the cash in hand.
func (v Venture) Shortfall(price int64) ansi.Text {
	switch credit := v.CreditLeft(); {
	case credit == 0:
		return ansi.Say("the bank will lend no more")
	case price-v.Cash > credit:
		return ansi.Say("the bank will lend only $%d more", credit)
	}
	return ansi.Say("{key:borrow %d} to pay for it", price-v.Cash)
}

func (v Venture) checkLoan(action Action) error {
	switch {
	case action.Verb == Borrow:
		if credit := v.CreditLeft(); action.Units > credit {
			return games.Refuse("The bank lends up to %d%% of your net worth: $%d more.", v.Numbers.Credit, credit)
		}
	case action.Units > v.Debt:
		return games.Refuse("You owe only $%d.", v.Debt)
	case v.Cash == 0:
		return games.Refuse("You have no cash to pay with. {key:sell} something first.")
	case action.Units > v.Cash:
		return games.Refuse("You have only $%d. {key:repay max} pays what you can.", v.Cash)
	}
	return nil
}

func (v Venture) checkPrepare(action Action) error {
	switch {
	case !v.Rumour.Kind.Harmful():
		return games.Refuse("No strike, fire or leak is rumoured, so there is nothing to prepare for.")
	case v.Prepared:
		return games.Refuse("You are already prepared.")
	}
	return v.checkCash(action)
}
