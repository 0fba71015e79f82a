package rules

import "slices"

// setGoal makes a monthly order whose parts are seen to, or with no units drops it.
// Only the first leaves standing orders, so that one which the governor has cancelled stays so.
func (v Venture) setGoal(lot Lot) {
	first := !v.HasGoal()
	if v.setMonthly(lot); lot.Units == 0 {
		return
	}
	if v.Queue[v.MonthlyAt(lot.Good)].Goal = true; first {
		v.Provide()
	}
}

// Provide leaves the two standing orders that a goal relies on: to buy what is needed, and to sell what is spare.
func (c *Colony) Provide() {
	for _, buy := range []bool{true, false} {
		_ = c.Stand(Standing{Buy: buy, Good: Everything}) // a full list deals in most goods already
	}
}

// HasGoal reports whether any order is a goal.
func (c *Colony) HasGoal() bool {
	return slices.ContainsFunc(c.Queue, func(order Order) bool { return order.Goal })
}

// Ordered counts the governor's own orders, which stand in the queue before the parts for goals.
func (c *Colony) Ordered() int {
	if at := slices.IndexFunc(c.Queue, func(order Order) bool { return order.Part }); at >= 0 {
		return at
	}
	return len(c.Queue)
}

// Replan puts each fabricator that has no monthly order on a batch of the part that the goals
// would pay most to buy. It goes by the table's prices, so that lines do not flit with the market.
func (v Venture) Replan() {
	v.Queue = slices.DeleteFunc(v.Queue, func(order Order) bool { return order.Part })
	var lack, parts Amounts
	want := func(good Good, units int64) {
		for _, part := range v.Numbers.Goods[good].Recipe {
			lack[part.Good] += units * part.Units
		}
	}
	free := v.Fabricators.All()
	for _, order := range v.Queue {
		if order.Monthly {
			free -= divideUp(order.Units, v.Numbers.Goods[order.Good].Batch)
			lack[order.Good] -= order.Units
		}
		if order.Goal {
			want(order.Good, order.Units)
		}
	}
	for ; free > 0; free-- {
		best, bestSaving := Everything, int64(0)
		for good := Ores; good < Goods; good++ {
			spec := &v.Numbers.Goods[good]
			added := spec.Price
			for _, part := range spec.Recipe {
				added -= part.Units * v.Numbers.Goods[part.Good].Price
			}
			if saving := added * min(lack[good], spec.Batch); saving > bestSaving {
				best, bestSaving = good, saving
			}
		}
		if best == Everything {
			break
		}
		batch := v.Numbers.Goods[best].Batch
		parts[best] += batch
		lack[best] -= batch
		want(best, batch)
	}
	for good, units := range parts {
		if units > 0 && len(v.Queue) < MostOrders {
			v.Queue = append(v.Queue, Order{Lot: Lot{Good(good), units}, Monthly: true, Part: true})
		}
	}
}

// Surplus is what a steady month leaves over, or below zero lacks. An order that waits for a part which nothing will bring makes nothing.
func (v Venture) Surplus() (surplus Amounts) {
	flows := v.Flows()
	for good := range Goods {
		for _, part := range v.Numbers.Goods[good].Recipe {
			_, bought := v.standingFor(true, part.Good)
			if !bought && flows.Gained[part.Good]+v.Stock[part.Good]+v.Coming(part.Good) == 0 {
				flows.Gained[good] = 0
			}
		}
		surplus[good] = flows.Gained[good] - flows.Used[good]
	}
	return surplus
}

// Shift is what a month would gain if a good's surplus changed by some units. Steady dealing moves a price further than one deal does.
func (v Venture) Shift(good Good, surplus, units int64) int64 {
	const crowding = 2
	income := func(flow int64) int64 {
		if flow < 0 {
			return -v.Market.Quote(good, -flow*crowding) / crowding
		}
		return v.Market.Quote(good, -flow*crowding) / crowding
	}
	return income(surplus+units) - income(surplus)
}

// Float is the money that a steady month's purchases tie up, on their way and in the store.
func (v Venture) Float(surplus *Amounts) (dollars int64) {
	for good, units := range surplus {
		if units < 0 {
			dollars += v.Market.Quote(Good(good), -units) * (v.Numbers.Goods[good].Lead + 1)
		}
	}
	return dollars
}

// BestLine is the product on which one more fabricator would earn most, from what the colony has left over and at today's prices.
func (v Venture) BestLine() Good {
	best, _ := v.LineGain()
	return best
}

// LineGain gives [Venture.BestLine], and what it would earn in a month of the next year.
// It climbs one tier at a time, and only with money to spare, as dear parts would drain a small colony.
func (v Venture) LineGain() (best Good, bestGain int64) {
	horizon := min(v.MonthsLeft()+1, v.Month+3, 12) // a young colony cannot wait long for parts
	surplus, funds := v.Surplus(), v.Cash+v.CreditLeft()
	best = v.Speciality(v.Numbers)
	for good := Ores; good < Goods; good++ {
		spec, after := &v.Numbers.Goods[good], surplus
		gain, wait, footing := v.Shift(good, surplus[good], spec.Batch), int64(0), false
		for _, part := range spec.Recipe {
			used := spec.Batch * part.Units
			gain += v.Shift(part.Good, surplus[part.Good], -used)
			if after[part.Good] -= used; 2*surplus[part.Good] < used {
				wait = max(wait, v.Numbers.Goods[part.Good].Lead)
			} else if part.Good.Tier() == good.Tier()-1 {
				footing = true
			}
		}
		if gain = gain * max(horizon-wait, 0) / horizon; gain > bestGain && (good.Tier() == 1 || footing && v.Float(&after) <= funds) {
			best, bestGain = good, gain
		}
	}
	return best, bestGain
}

// staff gives the goals that put some more fabricators to work, each on the best line that the last one leaves.
func (v Venture) staff(fabricators int64) (goals []Action) {
	trial := v.Rehearse()
	for range min(fabricators, MostOrders) {
		goal := trial.Raise(trial.BestLine(), 1)
		if trial.Do(goal) != nil {
			break
		}
		goals = append(slices.DeleteFunc(goals, func(old Action) bool { return old.Good == goal.Good }), goal)
	}
	return goals
}

// Raise is the goal that puts more fabricators on a product.
func (v Venture) Raise(product Good, fabricators int64) Action {
	units := fabricators * v.Numbers.Goods[product].Batch
	for _, order := range v.Queue {
		if order.Monthly && order.Good == product {
			units += order.Units
		}
	}
	return Act(SetGoal, product, units)
}
