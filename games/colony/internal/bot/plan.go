package bot

import "porthole/games/colony/internal/rules"

// plan is a model of the colony in a steady month: what flows in or out of each good, and what that is worth.
// Products are converted before they are added, so that no processor fuses the two and rounds otherwise.
type plan struct {
	lines rules.Amounts // fabricators on each product
	flow  rules.Amounts // sold each month, or below zero bought
	curve [rules.Goods]curve
}

// curve is what steady dealing in one good brings in.
type curve struct {
	bid, ask   float64
	fall, rise float64 // for each unit a month
}

func (c *curve) income(flow int64) float64 {
	units := float64(flow)
	if flow < 0 {
		return float64(units * c.ask * (1 - float64(units*c.rise)))
	}
	slide := 1 + float64(units*c.fall)
	return units * c.bid / (slide * slide)
}

func (p *plan) profit() (dollars float64) {
	for good := range p.curve {
		dollars += p.curve[good].income(p.flow[good])
	}
	return dollars
}

// marginal is what the last unit of a steady month's sales brings in.
func (p *plan) marginal(good rules.Good) float64 {
	flow := max(p.flow[good], 1)
	return p.curve[good].income(flow) / float64(flow)
}

// shift changes one flow, and gives the gain.
func (p *plan) shift(good rules.Good, units int64) float64 {
	before := p.curve[good].income(p.flow[good])
	p.flow[good] += units
	return p.curve[good].income(p.flow[good]) - before
}

// assign puts fabricators on a product, or takes them off, and gives the gain.
func (t *turn) assign(product rules.Good, count int64) float64 {
	spec := &t.Numbers.Goods[product]
	t.plan.lines[product] += count
	gain := t.plan.shift(product, count*spec.Batch)
	for _, part := range spec.Recipe {
		gain += t.plan.shift(part.Good, -count*spec.Batch*part.Units)
	}
	return gain
}

// survey reads the plan from the queue, and each curve from the usual price and two quotes.
func (t *turn) survey() {
	n := t.Numbers
	crowding := float64(t.style.Crowding*(200-n.Recovery)) / float64(200*n.Recovery)
	for good := range rules.Goods {
		usual, lot := float64(t.Market.Usual(good)), 2*n.Goods[good].Batch
		slope := func(units int64) float64 {
			first := float64(max(t.Market.Quote(good, units), 1))
			return max((float64(t.Market.Quote(good, 2*units))-2*first)/first, -1) / float64(2*units)
		}
		t.plan.curve[good] = curve{
			bid:  usual*float64(100-n.Spread)/100 - float64(n.StoreFee),
			ask:  usual*float64(100+n.Spread+n.Goods[good].Lead*n.Interest)/100 + float64(n.StoreFee),
			fall: max(slope(-lot), 0) * crowding,
			rise: max(slope(lot), 0) * 2 * crowding,
		}
	}
	for ore := range rules.Ores {
		t.plan.flow[ore] = t.Mines[ore].All() * t.Yield(ore)
	}
	t.plan.flow[rules.Food] = -t.Appetite()
	for _, order := range t.Queue {
		if order.Monthly {
			t.assign(order.Good, order.Units/t.Numbers.Goods[order.Good].Batch)
		}
	}
}

// wait is the months before a new line could have all its parts.
func (t *turn) wait(product rules.Good) (months int64) {
	spec := &t.Numbers.Goods[product]
	for _, part := range spec.Recipe {
		if 2*t.plan.flow[part.Good] < spec.Batch*part.Units {
			months = max(months, t.Numbers.Goods[part.Good].Lead)
		}
	}
	return months
}

// tiedUp is the money that a new line would hold in parts, on the way and in the store.
func (t *turn) tiedUp(product rules.Good) (dollars int64) {
	spec := &t.Numbers.Goods[product]
	for _, part := range spec.Recipe {
		dollars += spec.Batch * part.Units * t.Market.Usual(part.Good)
	}
	return dollars * (1 + t.wait(product))
}

// beneath reports whether more of a good would be no part of a settled plan.
func (t *turn) beneath(good rules.Good) bool {
	return t.style.Settled > 0 && t.Month >= t.style.Settled && good.Tier() < t.style.Tier && t.plan.flow[good] >= 0
}

// bestLine finds the product on which one more fabricator would gain most each month, over the months that remain.
func (t *turn) bestLine() (best rules.Good, bestGain float64) {
	months := t.MonthsLeft() + 1
	for product := rules.Ores; product < rules.Goods && product.Tier() <= t.style.Tier; product++ {
		if t.beneath(product) {
			continue
		}
		working := float64(max(months-t.wait(product), 0)) / float64(months)
		carrying := float64(t.tiedUp(product) * t.style.Carrying / 100)
		gain := float64(t.assign(product, 1)*working) - carrying
		if t.assign(product, -1); gain > bestGain {
			best, bestGain = product, gain
		}
	}
	return best, bestGain
}

// replan gives free fabricators work, and moves any that would do much better on something else.
func (t *turn) replan() {
	for product := rules.Ores; product < rules.Goods; product++ {
		if t.plan.lines[product] == 0 {
			continue
		}
		loss := -t.assign(product, -1)
		best, gain := t.bestLine()
		if gain <= loss+float64(t.style.Switching) {
			t.assign(product, 1)
		} else if gain > 0 {
			t.assign(best, 1)
		}
	}
	for t.plan.lines.Total() < t.Fabricators.All() {
		best, gain := t.bestLine()
		if gain <= 0 {
			break
		}
		t.assign(best, 1)
	}
}

// expand builds whatever returns most on its price, for as long as money, hands and time allow, and then queues the plan.
func (t *turn) expand() {
	for t.buildBest() {
	}
	for product := rules.Ores; product < rules.Goods; product++ {
		var queued int64
		if at := t.MonthlyAt(product); at >= 0 {
			queued = t.Queue[at].Units
		}
		if units := t.plan.lines[product] * t.Numbers.Goods[product].Batch; units != queued {
			t.do(rules.MakeMonthly, product, units)
		}
	}
}

func (t *turn) buildBest() bool {
	n := t.Numbers
	upkeep := float64(n.Wage) + t.plan.curve[rules.Food].ask/float64(n.FedByOne)
	var best rules.Action
	bestReturn := float64(t.style.Payback) / 100
	consider := func(action rules.Action, gain float64, crew, resale int64) {
		price := t.Price(action)
		gain -= float64(upkeep * float64(crew))
		pays := gain*float64(t.MonthsLeft()-t.style.Lag) > float64(price-resale)
		if rate := gain / float64(price+crew*t.style.Hand+1); pays && rate > bestReturn && 100*(t.Jobs()+crew) <= t.style.Workload*t.People {
			best, bestReturn = action, rate
		}
	}
	for ore := range rules.Ores {
		if yield := t.Yield(ore); yield > 0 && !t.beneath(ore) {
			gain := t.plan.shift(ore, yield)
			t.plan.shift(ore, -yield)
			consider(rules.Act(rules.BuildMine, ore, 1), gain, n.MineCrew, t.MineResale())
		}
	}
	product, gain := t.bestLine()
	consider(rules.Act(rules.BuildFabricator, product, 1), gain, n.FabricatorCrew, t.FabricatorResale())
	if best.Verb == 0 || t.funds()-t.style.Reserve-t.partsBill() < t.Price(best) || !t.pay(best.Verb, best.Good, 1) {
		return false
	}
	if best.Verb == rules.BuildMine {
		t.plan.shift(best.Good, t.Yield(best.Good))
	} else {
		t.assign(product, 1)
	}
	return true
}

// partsBill is a month's purchases under the plan.
func (t *turn) partsBill() (dollars int64) {
	for good, flow := range t.plan.flow {
		if flow < 0 {
			dollars -= int64(t.plan.curve[good].income(flow))
		}
	}
	return dollars
}
