package rules

// Trouble is something that the adviser sees coming.
type Trouble int

// The troubles, the gravest first.
const (
	Ruin       Trouble = iota // debt will pass all that is owned by Size
	Unrest                    // morale will fall to Size
	Famine                    // Size Food will be lacking next month
	Hunger                    // Size Food is lacking this month
	Overdrawn                 // the bank will have to lend Size
	ShortOfPay                // standing orders and bills will lack Size
	Overflows                 // Size units will be sold off, for Loss less than their worth
	Stall                     // the order for Good lacks Part, and nothing on its way will mend that
	Idleness                  // Size fabricators have no order
	Backlog                   // the monthly orders call for Size more fabricators
	Overwork                  // the workload will be Size per cent
)

// Grave reports whether the trouble could end the charter.
func (t Trouble) Grave() bool { return t <= Famine }

// Warning is a trouble, and what would help, if anything would.
type Warning struct {
	Trouble    Trouble
	Size, Loss int64
	Good, Part Good
	Cure       Action
}

// Forecast is the end of this month as it would be with no luck, good or bad.
type Forecast struct {
	Report
	After Venture
}

// Forecast works the month on a copy. Neither the colony nor the market changes.
func (v Venture) Forecast() *Forecast {
	colony := v.Clone()
	forecast := &Forecast{After: Venture{&colony, &rehearsal{Exchange: v.Market}, v.Numbers}}
	forecast.After.work(&forecast.Report)
	return forecast
}

// rehearsal is a market whose deals are only pretended.
type rehearsal struct {
	Exchange
	dealt Amounts
}

func (r *rehearsal) Quote(good Good, units int64) int64 {
	if dealt := r.dealt[good]; dealt != 0 && (dealt < 0) == (units < 0) {
		return r.Exchange.Quote(good, dealt+units) - r.Exchange.Quote(good, dealt)
	}
	return r.Exchange.Quote(good, units)
}

func (r *rehearsal) Deal(good Good, units int64) int64 {
	dollars := r.Quote(good, units)
	r.dealt[good] += units
	return dollars
}

// Warnings lists what a forecast shows going wrong, the gravest first. Each cure can be done at once.
func (v Venture) Warnings(forecast *Forecast) (warnings []Warning) {
	after, goesOn := forecast.After, v.MonthsLeft() > 0
	warn := func(warning Warning, cures ...Action) {
		for _, cure := range cures {
			if cure.Units > 0 && v.Check(cure) == nil {
				warning.Cure = cure
				break
			}
		}
		warnings = append(warnings, warning)
	}
	// Goods that a standing order is holding for a better price are sold only if nothing else will do.
	unsold := v.Spare()
	for good := range Goods {
		unsold[good] -= forecast.Sold[good]
	}
	lastResort := v.bestSale(&unsold)
	for good := range Goods {
		if _, standing := v.standingFor(false, good); standing {
			unsold[good] = 0
		}
	}
	sale := v.bestSale(&unsold)
	if after.Debt > 0 && after.Worth() < 0 {
		warn(Warning{Trouble: Ruin, Size: -after.Worth()})
	}
	if after.Morale < v.Numbers.RestlessBelow && forecast.MoraleChange < 0 {
		var feast Action
		if v.Rations != Feast && v.Stock[Food] >= 2*v.Appetite() {
			feast = Act(SetRations, 0, Feast)
		}
		warn(Warning{Trouble: Unrest, Size: after.Morale}, feast)
	}
	if lack := after.meal(after.Served()) - after.Stock[Food]; lack > 0 && goesOn {
		units := lack + 2*after.Appetite()
		warn(Warning{Trouble: Famine, Size: lack}, Act(Buy, Food, units), Act(Buy, Food, lack), sale, Act(Borrow, 0, v.Market.Quote(Food, lack)), lastResort)
	}
	if forecast.Unfed > 0 {
		warn(Warning{Trouble: Hunger, Size: forecast.Unfed})
	}
	lacking := divideUp(forecast.Overdraft+forecast.Unpaid, 100) * 100
	if forecast.Unpaid > 0 {
		warn(Warning{Trouble: ShortOfPay, Size: lacking}, sale, Act(Borrow, 0, lacking), lastResort)
	} else if forecast.Overdraft > 0 {
		warn(Warning{Trouble: Overdrawn, Size: forecast.Overdraft}, sale, Act(Borrow, 0, lacking), lastResort)
	}
	if units := forecast.Dumped.Total(); units > 0 {
		loss := (after.Ledger[Overflow] - v.Ledger[Overflow]) * (100 - v.Numbers.SellOff) / v.Numbers.SellOff
		var upgrade Action
		if loss*(v.MonthsLeft()+1) >= v.UpgradeCost(1) {
			upgrade = Act(Upgrade, 0, 1)
		}
		warn(Warning{Trouble: Overflows, Size: units, Loss: loss}, sale, upgrade)
	}
	needs := v.Needs()
	var ordered, monthly int64
	for place, order := range v.Queue {
		batches := divideUp(order.Units, v.Numbers.Goods[order.Good].Batch)
		if ordered += batches; order.Monthly {
			monthly += batches
		}
		work := forecast.Work[place]
		if lack := needs[work.Lacking] - forecast.Bought[work.Lacking]; work.Stalled && lack > 0 && forecast.Unpaid == 0 {
			warn(Warning{Trouble: Stall, Good: order.Good, Part: work.Lacking}, Act(Buy, work.Lacking, lack))
		}
	}
	if idle := min(v.Fabricators.Working-ordered, forecast.Idle); idle > 0 {
		warn(Warning{Trouble: Idleness, Size: idle}, v.bestOrder())
	}
	if lack := monthly - v.Fabricators.All(); lack > 0 && goesOn {
		warn(Warning{Trouble: Backlog, Size: lack})
	}
	if workload := after.Workload(); workload > (100+v.Numbers.MostOvertime)/2 && goesOn {
		warn(Warning{Trouble: Overwork, Size: workload})
	}
	return warnings
}

// bestSale sells whichever of these lots fetches most.
func (v Venture) bestSale(lots *Amounts) (best Action) {
	for good, units := range lots {
		if sale := Act(Sell, Good(good), units); units > 0 && v.Price(sale) > v.Price(best) {
			best = sale
		}
	}
	return best
}

// bestOrder makes the batch that earns most from what is spare in the store.
func (v Venture) bestOrder() (best Action) {
	spare, bestMargin := v.Spare(), int64(0)
	for good := Ores; good < Goods; good++ {
		spec := &v.Numbers.Goods[good]
		units := min(spec.Batch, v.Makeable(good, &spare))
		if margin := v.Margin(good) * units / spec.Batch; margin > bestMargin {
			best, bestMargin = Act(Make, good, units), margin
		}
	}
	return best
}
