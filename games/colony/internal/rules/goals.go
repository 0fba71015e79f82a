package rules

import "slices"

// setGoal makes a monthly order whose parts are seen to, or with no units drops it.
func (v Venture) setGoal(lot Lot) {
	if v.setMonthly(lot); lot.Units > 0 {
		v.Queue[v.MonthlyAt(lot.Good)].Goal = true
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

// BestLine is the product on which one more fabricator would earn most over the next year, from what the colony has
// left over and at today's prices. It climbs one tier at a time, as dear parts would drain a small colony.
func (v Venture) BestLine() Good {
	horizon := min(v.MonthsLeft()+1, v.Month+3, 12) // a young colony cannot wait long for parts
	surplus := v.Surplus()
	best, bestGain := v.Speciality(v.Numbers), int64(0)
	for good := Ores; good < Goods; good++ {
		spec := &v.Numbers.Goods[good]
		gain, wait, footing := v.Market.Quote(good, -spec.Batch), int64(0), good.Tier() == 1
		for _, part := range spec.Recipe {
			used := spec.Batch * part.Units
			own := min(max(surplus[part.Good], 0), used)
			gain -= v.Market.Quote(part.Good, -own) + v.Market.Quote(part.Good, used-own)
			if 2*own < used {
				wait = max(wait, v.Numbers.Goods[part.Good].Lead)
			} else if part.Good.Tier() == good.Tier()-1 {
				footing = true
			}
		}
		if gain *= max(horizon-wait, 0); footing && gain > bestGain {
			best, bestGain = good, gain
		}
	}
	return best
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
