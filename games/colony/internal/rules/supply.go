package rules

// Flows is what the colony expects to use and to gain.
type Flows struct {
	Used, Gained         Amounts // in a steady month, with every monthly order filled
	UsedNow, GainedNow   Amounts // in this one, with its stalls and its buildings not yet open
	UsedOnce, GainedOnce Amounts // by orders that do not repeat
}

// Flows adds up the mines, the larder and as much of the queue as there are fabricators for.
func (v Venture) Flows() (flows Flows) {
	for ore := range Ores {
		flows.Gained[ore] = v.Mines[ore].All() * v.Yield(ore)
	}
	flows.GainedNow = v.dig()
	flows.Used[Food] = v.Appetite()
	flows.UsedNow[Food] = min(v.meal(v.Served()), v.Stock[Food])
	stock, free := v.Stock, v.Fabricators.All()
	stock[Food] -= flows.UsedNow[Food]
	works, _ := v.allot(&stock)
	for place, order := range v.Queue {
		spec := &v.Numbers.Goods[order.Good]
		add := func(used, gained *Amounts, units int64) {
			gained[order.Good] += units
			for _, part := range spec.Recipe {
				used[part.Good] += units * part.Units
			}
		}
		if !order.Monthly {
			add(&flows.UsedOnce, &flows.GainedOnce, order.Units)
			if order.Good == Food { // nobody can eat what is still in the queue
				flows.GainedOnce[Food] -= order.Units - works[place].Made
			}
			continue
		}
		units := min(order.Units, free*spec.Batch)
		free -= divideUp(units, spec.Batch)
		add(&flows.Used, &flows.Gained, units)
		add(&flows.UsedNow, &flows.GainedNow, works[place].Made)
	}
	return flows
}

// Needs is what must be bought now so that nothing is lacking in the month that it would arrive.
func (v Venture) Needs() (needs Amounts) {
	flows := v.Flows()
	for good := range Goods {
		lead := v.Numbers.Goods[good].Lead
		if lead > v.MonthsLeft() {
			continue
		}
		stock := v.Stock[good] + flows.GainedOnce[good] - flows.UsedOnce[good] + flows.GainedNow[good] - flows.UsedNow[good] + v.Inbound[0][good]
		for month := int64(1); month < lead; month++ {
			stock = max(stock-flows.Used[good], min(stock, 0)) + flows.Gained[good] + v.Inbound[month][good]
		}
		if good == Food {
			stock -= v.Appetite()/4 + 1 // for settlers
		}
		needs[good] = min(max(flows.Used[good]-stock, 0), MostUnits)
	}
	return needs
}

// Spare is what can be sold without starving the colonists or the queue, or having soon to buy it back.
func (v Venture) Spare() (spare Amounts) {
	const soon = 2 // months
	flows := v.Flows()
	for good := range Goods {
		keep := max(flows.Used[good], flows.UsedNow[good]) + flows.UsedOnce[good]
		if good == Food {
			keep += v.Appetite()
		}
		wanted := keep + flows.Gained[good] - flows.GainedNow[good]
		for month := range min(v.Numbers.Goods[good].Lead+soon, v.MonthsLeft()) {
			if wanted += flows.Used[good] - flows.Gained[good]; month < LongestLead {
				wanted -= v.Inbound[month][good]
			}
			keep = max(keep, wanted)
		}
		spare[good] = min(max(v.Stock[good]-keep, 0), MostUnits)
	}
	return spare
}

// followStanding makes the standing deals: sales first, so that they can pay for the purchases.
// An order for one good takes that good out of an order for everything.
func (v Venture) followStanding(report *Report) {
	if len(v.Standing) == 0 {
		return
	}
	spare := v.Spare()
	for good := range Goods {
		if order, ok := v.standingFor(false, good); ok {
			units := spare[good]
			if order.Units > 0 {
				units = min(units, order.Units)
			}
			if report.Sold[good] = -Within(v.Market, good, -units, order.Limit); report.Sold[good] > 0 {
				v.sell(good, report.Sold[good])
			}
		}
	}
	needs := v.Needs()
	for _, good := range ShoppingOrder() {
		if order, ok := v.standingFor(true, good); ok && v.Numbers.Goods[good].Lead <= v.MonthsLeft() {
			units := needs[good]
			if order.Units > 0 {
				units = order.Units
			}
			if order.Limit > 0 {
				units = Within(v.Market, good, units, order.Limit)
			}
			if price := v.Market.Quote(good, units); v.Numbers.OpenCredit && good == Food && order.Units == 0 {
				v.Fund(price) // the bank will not see its debtors starve
			} else {
				v.draw(price)
			}
			report.Bought[good] = Affordable(v.Market, good, units, v.Cash)
			v.buy(good, report.Bought[good])
			report.Unpaid += v.Market.Quote(good, units-report.Bought[good])
		}
	}
}

// ShoppingOrder is the order to buy in when cash may run out: Food, and then the cheap goods that all else waits on.
func ShoppingOrder() [Goods]Good {
	return [Goods]Good{Food, Ice, Iron, Silica, Carbon, Iridium, Steel, Glass, Fuel, Circuits, Robots, Habitats, Probes, Starships}
}

func (c *Colony) standingFor(buy bool, good Good) (found Standing, ok bool) {
	for _, order := range c.Standing {
		if order.Buy == buy && (order.Good == good || order.Good == Everything && !ok) {
			found, ok = order, true
		}
	}
	return found, ok
}
