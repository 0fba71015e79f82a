// Package bot plays Space Colony straight through the rules, from what a player can see.
// It keeps no memory: its plan is the monthly orders in the colony's own queue.
package bot

import "porthole/games/colony/internal/rules"

// Style is what a bot may do, and how it judges. Rates are percentages.
type Style struct {
	Tier int // the highest that it makes; 0 sells ore, and Idle only feeds its people
	// Settled, if set, is the month from which it keeps to that tier: it adds nothing below it but what it lacks as a part.
	Settled int64 `json:",omitempty"`

	Payback   int64 // the least that a building must return each month, of its price
	Hand      int64 // dollars that a scarce colonist is thought to add to a price
	Carrying  int64 // a month, on the money that a line ties up in parts
	Lag       int64 // months that a building is thought to take before it pays
	Crowding  int64 // how hard it expects steady dealing to move a price
	Borrowing int64 // of the credit on offer
	Reserve   int64 // dollars kept in hand
	Workload  int64 // the most that it will build up to
	FeastOver int64 // the workload above which it serves a feast
	Floor     int64 // of the price that it expects, below which it holds goods back
	Switching int64 // dollars a month that changing a fabricator's product must gain
	Caution   int64 // of the harm that it expects from a rumour
}

// Idle is the tier of a bot that builds and makes nothing.
const Idle = -1

// Best is the strongest all-round style. One tuned for a galaxy of its own is bolder, and overbuilds in a shared market.
func Best() Style {
	return Style{
		Tier: 3, Payback: 5, Hand: 150, Carrying: 3, Lag: 2, Crowding: 164, Borrowing: 110, Reserve: 500,
		Workload: 107, FeastOver: 96, Floor: 92, Switching: 1100, Caution: 80,
	}
}

// Play takes a month's actions, short of ending it. If watch is not nil it is told of each.
func (s Style) Play(venture rules.Venture, watch func(rules.Action)) {
	t := turn{Venture: venture, style: s, watch: watch}
	t.survey()
	t.setRations()
	if s.Tier != Idle {
		t.sell()
		t.takePrecautions()
		t.replan()
		t.expand()
	}
	t.buy()
	if s.Tier != Idle {
		t.makeRoom()
		t.settle()
	}
}

// turn is a bot's working for one month.
type turn struct {
	rules.Venture
	style Style
	watch func(rules.Action)
	plan  plan
}

func (t *turn) do(verb rules.Verb, good rules.Good, units int64) bool {
	action := rules.Act(verb, good, units)
	if t.Do(action) != nil {
		return false
	}
	if t.watch != nil {
		t.watch(action)
	}
	return true
}

// funds is what may be spent, borrowing included.
func (t *turn) funds() int64 {
	return t.Cash + max(t.Worth()*t.Numbers.Credit/100*t.style.Borrowing/100-t.Debt, 0)
}

// raise borrows as much as it can of what cash lacks of a sum.
func (t *turn) raise(dollars int64) {
	if dollars > t.Cash {
		if loan := min(dollars-t.Cash, t.CreditLeft()); loan > 0 {
			t.do(rules.Borrow, 0, loan)
		}
	}
}

func (t *turn) pay(verb rules.Verb, good rules.Good, units int64) bool {
	price := t.Price(rules.Act(verb, good, units))
	t.raise(price)
	return price <= t.Cash && t.do(verb, good, units)
}

func (t *turn) setRations() {
	rations := int64(rules.Normal)
	if t.style.Tier != Idle && 100*t.Jobs() > t.style.FeastOver*t.People && t.MonthsLeft() > 0 &&
		2*t.Numbers.FedByOne*t.Stock[rules.Food] >= 3*t.People {
		rations = rules.Feast
	}
	if rations != t.Rations {
		t.do(rules.SetRations, 0, rations)
	}
}

// sell parts with what is spare, but holds back from a poor price or before a rumoured rise.
func (t *turn) sell() {
	rumour := t.Market.Rumour()
	for good, units := range t.Spare() {
		good := rules.Good(good)
		if units == 0 {
			continue
		}
		floor := int64(t.plan.marginal(good)) * t.style.Floor / 100
		switch {
		case t.MonthsLeft() == 0:
			floor = 0
		case rumour.Good != good || rumour.Kind == rules.NoEvent:
		case rumour.Kind == rules.Shortage || rumour.Kind == rules.Boom:
			floor = floor * 3 / 2
		default:
			floor /= 2
		}
		if units = -rules.Within(t.Market, good, -units, floor); units > 0 {
			t.do(rules.Sell, good, units)
		}
	}
}

func (t *turn) takePrecautions() {
	if !t.Rumour.Kind.Harmful() || t.Prepared || t.MonthsLeft() == 0 {
		return
	}
	if harm := int64(t.plan.profit()) / 2; harm*t.style.Caution/100 > t.PrecautionCost() {
		t.pay(rules.Prepare, 0, 1)
	}
}

func (t *turn) buy() {
	needs := t.Needs()
	for _, good := range rules.ShoppingOrder() {
		if needs[good] > 0 {
			t.raise(t.Market.Quote(good, needs[good]))
			if units := rules.Affordable(t.Market, good, needs[good], t.Cash); units > 0 {
				t.do(rules.Buy, good, units)
			}
		}
	}
}

// makeRoom sells what it was holding back if the store would overflow, and upgrades it if that is not enough.
func (t *turn) makeRoom() {
	excess := t.Forecast().Dumped.Total()
	if excess == 0 {
		return
	}
	for good, units := range t.Spare() {
		if units = min(units, excess); units > 0 {
			t.do(rules.Sell, rules.Good(good), units)
			excess -= units
		}
	}
	lossPerUnit := t.Market.Usual(rules.Iron)
	for ; excess > 0 && t.Upgrades < rules.MostUpgrades; excess -= t.Numbers.UpgradeSize {
		if min(excess, t.Numbers.UpgradeSize)*lossPerUnit*(t.MonthsLeft()+1) < t.UpgradeCost(1) || !t.pay(rules.Upgrade, 0, 1) {
			return
		}
	}
}

// settle keeps enough for the month's bills, and repays with the rest.
func (t *turn) settle() {
	n := t.Numbers
	bills := t.People*n.Wage + t.Stock.Total()*n.StoreFee + t.InterestDue() + 50
	if t.raise(bills); t.Debt > 0 && t.Cash > bills {
		t.do(rules.Repay, 0, min(t.Debt, t.Cash-bills))
	}
}
