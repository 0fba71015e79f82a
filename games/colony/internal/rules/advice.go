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
	Stall                     // the order for Good lacks Size of Part, and nothing on its way will mend that
	Idleness                  // Size fabricators have no order
	Backlog                   // the monthly orders call for Size more fabricators
	Overwork                  // the workload will be Size per cent
)

// Grave reports whether the trouble could end the charter.
func (t Trouble) Grave() bool { return t <= Famine }

// Warning is a trouble, and what would clear it, if anything would.
type Warning struct {
	Trouble    Trouble
	Size, Loss int64
	Good, Part Good
	Cure       []Action
}

// Forecast is the end of this month as it would be with no luck, good or bad.
type Forecast struct {
	Report
	After Venture
}

// Forecast works the month on a copy. Neither the colony nor the market changes.
func (v Venture) Forecast() *Forecast {
	forecast := &Forecast{After: v.Rehearse()}
	forecast.After.work(&forecast.Report)
	return forecast
}

// Rehearse gives a copy on which anything can be tried.
func (v Venture) Rehearse() Venture {
	colony := v.Clone()
	return Venture{&colony, &rehearsal{Exchange: v.Market}, v.Numbers}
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

// Warnings lists the troubles with their cures, each of which can be done at once.
func (v Venture) Warnings(forecast *Forecast) []Warning {
	warnings := v.Troubles(forecast)
	for i, warning := range warnings {
		warnings[i].Cure = v.cure(warning, forecast)
	}
	return warnings
}

// Troubles lists what a forecast shows going wrong, the gravest first.
func (v Venture) Troubles(forecast *Forecast) (warnings []Warning) {
	after, goesOn := forecast.After, v.MonthsLeft() > 0
	warn := func(warning Warning) { warnings = append(warnings, warning) }
	if after.Debt > 0 && after.Worth() < 0 {
		warn(Warning{Trouble: Ruin, Size: -after.Worth()})
	}
	if after.Morale < v.Numbers.RestlessBelow && forecast.MoraleChange < 0 {
		warn(Warning{Trouble: Unrest, Size: after.Morale})
	}
	if lack := after.meal(after.Served()) - after.Stock[Food]; lack > 0 && goesOn {
		warn(Warning{Trouble: Famine, Size: lack})
	}
	if forecast.Unfed > 0 {
		warn(Warning{Trouble: Hunger, Size: forecast.Unfed})
	}
	if forecast.Unpaid > 0 {
		warn(Warning{Trouble: ShortOfPay, Size: divideUp(forecast.Overdraft+forecast.Unpaid, 100) * 100})
	} else if forecast.Overdraft > 0 {
		warn(Warning{Trouble: Overdrawn, Size: forecast.Overdraft})
	}
	if units := forecast.Dumped.Total(); units > 0 {
		loss := (after.Ledger[Overflow] - v.Ledger[Overflow]) * (100 - v.Numbers.SellOff) / v.Numbers.SellOff
		warn(Warning{Trouble: Overflows, Size: units, Loss: loss})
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
			warn(Warning{Trouble: Stall, Good: order.Good, Part: work.Lacking, Size: needs[work.Lacking]})
		}
	}
	if idle := min(v.Fabricators.Working-ordered, forecast.Idle); idle > 0 && (goesOn || !v.HasGoal()) {
		warn(Warning{Trouble: Idleness, Size: idle})
	}
	if lack := monthly - v.Fabricators.All(); lack > 0 && goesOn {
		warn(Warning{Trouble: Backlog, Size: lack})
	}
	if workload := after.Workload(); workload > (100+v.Numbers.MostOvertime)/2 && goesOn {
		warn(Warning{Trouble: Overwork, Size: workload})
	}
	return warnings
}
