package rules

// Flows is what the colony expects to use and to gain, if every order is filled.
type Flows struct {
	Used, Gained         Amounts // every month
	UsedOnce, GainedOnce Amounts // by orders that do not repeat
	Delayed              Amounts // of Gained, what new mines will not yet dig this month
}

// Flows adds up the mines, the larder and as much of the queue as there are fabricators for.
func (v Venture) Flows() (flows Flows) {
	for ore := range Ores {
		flows.Gained[ore] = v.Mines[ore].All() * v.Yield(ore)
		flows.Delayed[ore] = v.Mines[ore].New * v.Yield(ore)
	}
	flows.Used[Food] = v.Appetite()
	free := v.Fabricators.All()
	for _, order := range v.Queue {
		spec, units := &v.Numbers.Goods[order.Good], order.Units
		used, gained := &flows.UsedOnce, &flows.GainedOnce
		if order.Monthly {
			used, gained, units = &flows.Used, &flows.Gained, min(units, free*spec.Batch)
			free -= divideUp(units, spec.Batch)
		}
		gained[order.Good] += units
		for _, part := range spec.Recipe {
			used[part.Good] += units * part.Units
		}
	}
	return flows
}

// Needs is what must be bought now so that nothing is lacking in the month that it would arrive.
func (v Venture) Needs() (needs Amounts) {
	flows := v.Flows()
	margin := v.Appetite()/4 + 1 // Food for settlers
	for good := range Goods {
		lead := v.Numbers.Goods[good].Lead
		if lead > v.MonthsLeft() {
			continue
		}
		stock := v.Stock[good] + flows.GainedOnce[good] - flows.UsedOnce[good]
		for month := range lead {
			stock = max(stock-flows.Used[good], min(stock, 0)) + flows.Gained[good] + v.Inbound[month][good]
			if month == 0 {
				stock -= flows.Delayed[good]
			}
		}
		if good == Food {
			stock -= margin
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
		keep := flows.Used[good] + flows.UsedOnce[good]
		if good == Food {
			keep += v.Appetite()
		}
		wanted := keep + flows.Delayed[good]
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
	for turn := range Goods {
		good := (Food + turn) % Goods // the colonists come first
		if order, ok := v.standingFor(true, good); ok && v.Numbers.Goods[good].Lead <= v.MonthsLeft() {
			units := needs[good]
			if order.Units > 0 {
				units = order.Units
			}
			if order.Limit > 0 {
				units = Within(v.Market, good, units, order.Limit)
			}
			report.Bought[good] = Affordable(v.Market, good, units, v.Cash)
			v.buy(good, report.Bought[good])
			report.Unpaid += v.Market.Quote(good, units-report.Bought[good])
		}
	}
}

func (c *Colony) standingFor(buy bool, good Good) (found Standing, ok bool) {
	for _, order := range c.Standing {
		if order.Buy == buy && (order.Good == good || order.Good == Everything && !ok) {
			found, ok = order, true
		}
	}
	return found, ok
}
