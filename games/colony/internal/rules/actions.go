package rules

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
)

// Verb is a sort of action.
type Verb int

// The verbs. Each takes the Good and Units of an [Action] where they make sense.
const (
	Buy Verb = iota + 1
	Sell
	Make
	MakeMonthly // replaces the good's monthly order; no units cancels it
	BuildMine
	SellMine
	BuildFabricator
	SellFabricator
	Upgrade
	Borrow
	Repay
	SetRations
	Prepare
	SetGoal // as MakeMonthly, and its parts are made or bought to suit
	SellSpare
)

// Action is one thing that a governor does.
type Action struct {
	Verb Verb `json:"verb"`
	Lot
}

// Act makes an action.
func Act(verb Verb, good Good, units int64) Action { return Action{verb, Lot{good, units}} }

// Do carries out an action, or changes nothing and gives a [games.Refusal] that says what would work.
func (v Venture) Do(action Action) error {
	if err := v.Check(action); err != nil {
		return err
	}
	good, units := action.Good, action.Units
	switch action.Verb {
	case Buy:
		v.buy(good, units)
	case Sell:
		v.sell(good, units)
	case Make:
		v.Queue = append(v.Queue, Order{Lot: action.Lot})
	case MakeMonthly:
		v.setMonthly(action.Lot)
	case BuildMine:
		v.Book(Building, -v.Price(action))
		v.Mines[good].New += units
	case SellMine:
		v.Book(Building, v.Price(action))
		v.Mines[good].Working -= units
	case BuildFabricator:
		v.Book(Building, -v.Price(action))
		v.Fabricators.New += units
	case SellFabricator:
		v.Book(Building, v.Price(action))
		v.Fabricators.Working -= units
	case Upgrade:
		v.Book(Building, -v.Price(action))
		v.Upgrades += units
	case Borrow:
		v.lend(units)
	case Repay:
		v.lend(-units)
	case SetRations:
		v.Rations = units
	case Prepare:
		v.Book(Precautions, -v.Price(action))
		v.Prepared = true
	case SetGoal:
		v.setGoal(action.Lot)
	case SellSpare:
		for good, units := range v.Spare() {
			if units > 0 {
				v.sell(Good(good), units)
			}
		}
	}
	if action.Verb != Buy && action.Verb != Sell {
		v.Replan()
	}
	return nil
}

// Price is what an allowed action costs, or for a sale what it fetches.
func (v Venture) Price(action Action) int64 {
	switch action.Verb {
	case Buy:
		return v.Market.Quote(action.Good, action.Units)
	case Sell:
		return v.Market.Quote(action.Good, -action.Units)
	case BuildMine:
		return action.Units * v.Market.MinePrice()
	case SellMine:
		return action.Units * v.MineResale()
	case BuildFabricator:
		return action.Units * v.Numbers.FabricatorPrice
	case SellFabricator:
		return action.Units * v.FabricatorResale()
	case Upgrade:
		return v.UpgradeCost(action.Units)
	case Prepare:
		return v.PrecautionCost()
	}
	return 0
}

func (v Venture) buy(good Good, units int64) {
	v.Book(Purchases, -v.Market.Deal(good, units))
	v.Inbound[v.Numbers.Goods[good].Lead-1][good] += units
}

func (v Venture) sell(good Good, units int64) {
	dollars := v.Market.Deal(good, -units)
	v.Book(Sales, dollars)
	v.Earned[good] += dollars
	v.Stock[good] -= units
}

func (v Venture) lend(dollars int64) {
	v.Book(Loans, dollars)
	v.Debt += dollars
}

// Fund borrows what cash lacks of a sum, without asking whether the bank would lend it.
func (v Venture) Fund(dollars int64) {
	if dollars > v.Cash {
		v.lend(dollars - v.Cash)
	}
}

// draw brings cash as near to a sum as open credit allows.
func (v Venture) draw(dollars int64) {
	if v.Numbers.OpenCredit && dollars > v.Cash {
		v.Fund(min(dollars, v.Cash+v.CreditLeft()))
	}
}

// MonthlyAt gives the place in the queue of a good's monthly order, or -1.
func (c *Colony) MonthlyAt(good Good) int {
	return slices.IndexFunc(c.Queue, func(order Order) bool { return order.Monthly && !order.Part && order.Good == good })
}

func (c *Colony) setMonthly(lot Lot) {
	switch at := c.MonthlyAt(lot.Good); {
	case at >= 0 && lot.Units == 0:
		c.Queue = slices.Delete(c.Queue, at, at+1)
	case at >= 0:
		c.Queue[at].Units = lot.Units
	case lot.Units > 0:
		c.Queue = append(c.Queue, Order{Lot: lot, Monthly: true})
	}
}

// Reorder moves an order to another place in the queue. Both count from 0.
func (c *Colony) Reorder(from, to int) {
	order := c.Queue[from]
	c.Queue = slices.Insert(slices.Delete(c.Queue, from, from+1), to, order)
}

// Stand adds a standing order, in place of any that deals the same way in the same good.
func (c *Colony) Stand(order Standing) error {
	at := slices.IndexFunc(c.Standing, func(old Standing) bool { return old.Buy == order.Buy && old.Good == order.Good })
	switch {
	case !games.Within(0, MostUnits, order.Units, order.Limit):
		return games.Refuse("A standing order takes amounts and prices up to %d.", MostUnits)
	case at >= 0:
		c.Standing[at] = order
	case len(c.Standing) == MostStanding:
		return games.Refuse("You have %s, the most there can be. {key:cancel} one first.", ansi.Count(MostStanding, "standing order", "standing orders"))
	default:
		c.Standing = append(c.Standing, order)
	}
	return nil
}
