package rules

import "slices"

// cure gives the first remedy that, tried on a copy, makes a warning go away.
func (v Venture) cure(w Warning, forecast *Forecast) []Action {
	for _, remedy := range v.remedies(w, forecast) {
		trial := v.Rehearse()
		refused := func(action Action) bool { return trial.Do(action) != nil }
		if !slices.ContainsFunc(remedy, refused) && !slices.ContainsFunc(trial.Troubles(trial.Forecast()), w.Same) {
			return remedy
		}
	}
	return nil
}

// Same reports whether two warnings are of one trouble, whatever its size.
func (w Warning) Same(other Warning) bool {
	short := func(t Trouble) bool { return t == Overdrawn || t == ShortOfPay }
	return short(w.Trouble) && short(other.Trouble) || w.Trouble == other.Trouble && w.Good == other.Good && w.Part == other.Part
}

// remedies lists what might help, the gentlest first. Each is a few actions in order.
func (v Venture) remedies(w Warning, forecast *Forecast) [][]Action {
	sellSpare := Act(SellSpare, 0, 1)
	// A loan must also meet its own interest.
	loan := func(dollars int64) Action {
		return Act(Borrow, 0, divideUp(percent(dollars, 101+2*v.Numbers.Interest), 100)*100)
	}
	paidFor := func(action Action) [][]Action {
		lack := v.Price(action) - v.Cash
		return [][]Action{{action}, {sellSpare, action}, {Act(Borrow, 0, lack), action}}
	}
	switch w.Trouble {
	case Unrest:
		return [][]Action{{Act(SetRations, 0, Feast)}, {Act(SetRations, 0, Normal)}}
	case Famine:
		ample, bare := Act(Buy, Food, w.Size+2*forecast.After.Appetite()), Act(Buy, Food, w.Size+forecast.Bought[Food]+1)
		return append([][]Action{{ample}}, paidFor(bare)...)
	case Overdrawn, ShortOfPay:
		remedies := [][]Action{{v.bestSale(forecast)}, {loan(w.Size)}, {sellSpare}, {sellSpare, loan(w.Size)}}
		// A few parts short slows a line for a month, which is better than shutting it.
		if retreat := v.retreat(); w.Trouble == Overdrawn || w.Size > v.Worth()/10 && retreat.Units > 0 {
			remedies = append(remedies, []Action{retreat})
		}
		return remedies
	case Overflows:
		remedies := [][]Action{{v.bestSale(forecast)}, {sellSpare}}
		if upgrades := divideUp(w.Size, v.Numbers.UpgradeSize); upgrades <= MostUpgrades && w.Loss*(v.MonthsLeft()+1) >= v.UpgradeCost(upgrades) {
			remedies = append(remedies, paidFor(Act(Upgrade, 0, upgrades))...)
		}
		return remedies
	case Stall:
		return [][]Action{{Act(Buy, w.Part, w.Size)}}
	case Idleness:
		if v.HasGoal() {
			return [][]Action{v.staff(w.Size), v.staff(w.Size + 1)}
		}
		return [][]Action{{v.bestOrder(w.Size)}}
	case Backlog:
		return [][]Action{{Act(BuildFabricator, 0, w.Size)}}
	}
	return nil
}

// retreat takes a fabricator off the finest goal, whose parts cost most.
func (v Venture) retreat() (action Action) {
	for _, order := range v.Queue {
		if order.Goal && order.Good.Tier() > 1 && order.Good > action.Good {
			action = Act(SetGoal, order.Good, max(order.Units-v.Numbers.Goods[order.Good].Batch, 0))
		}
	}
	return action
}

// bestSale sells the spare lot that fetches most, of those that no standing order is holding for a better price.
func (v Venture) bestSale(forecast *Forecast) (best Action) {
	for good, units := range v.Spare() {
		_, standing := v.standingFor(false, Good(good))
		if sale := Act(Sell, Good(good), units-forecast.Sold[good]); !standing && sale.Units > 0 && v.Price(sale) > v.Price(best) {
			best = sale
		}
	}
	return best
}

// bestOrder gives some fabricators the work that earns most from what is spare in the store.
func (v Venture) bestOrder(fabricators int64) (best Action) {
	spare, bestMargin := v.Spare(), int64(0)
	for good := Ores; good < Goods; good++ {
		batch := v.Numbers.Goods[good].Batch
		units := min(fabricators*batch, v.Makeable(good, &spare))
		if margin := v.Margin(good) * units / batch; margin > bestMargin && units > (fabricators-1)*batch {
			best, bestMargin = Act(Make, good, units), margin
		}
	}
	return best
}
