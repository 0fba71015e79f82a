package rules

import (
	"cmp"

	"porthole/games"
)

// Report is what happened at the end of a month.
type Report struct {
	Sold, Bought               Amounts // by standing orders
	Unpaid                     int64   // dollars that they lacked
	Dug, Made, Arrived, Dumped Amounts
	Work                       [MostOrders]Work // by place in the queue as it stood
	Idle                       int64            // fabricators
	Unfed                      int64            // Food that was lacking
	Migrants, MoraleChange     int64
	Overdraft                  int64 // lent by the bank to meet the bills
	Repaid                     int64 // to the bank, unasked
	News                       News
}

// Work is how one order fared.
type Work struct {
	Made    int64
	Stalled bool // it was held back by the part below
	Lacking Good
}

// EndMonth works the month, brings the next one's luck and closes the ledger.
// It does not advance the market, whose time may run apart from the colony's.
func (v Venture) EndMonth(dice games.Dice) Report { return v.EndMonthWith(dice, func() {}) }

// EndMonthWith is [Venture.EndMonth] with other business, done after the work and before the luck and the reckoning.
func (v Venture) EndMonthWith(dice games.Dice, business func()) Report {
	var report Report
	v.work(&report)
	business()
	v.repayUnasked(&report)
	if v.Month < v.Numbers.Months {
		v.Month++
		report.News = v.befall(dice)
	} else {
		v.Ending = Completed
	}
	switch {
	case v.Morale < v.Numbers.RevoltBelow:
		v.Ending = Revolt
	case v.People < v.Numbers.FewestPeople:
		v.Ending = Deserted
	case v.Debt > 0 && v.Worth() < 0:
		v.Ending = Bankrupt
	}
	v.Closed, v.Ledger = v.Ledger, Ledger{}
	return report
}

// repayUnasked leaves the cash of a colony at its limit, which could not borrow it again.
func (v Venture) repayUnasked(report *Report) {
	if v.Numbers.OpenCredit && v.Cash > 0 && v.CreditLeft() > 0 {
		dollars := min(v.Debt, v.Cash)
		v.lend(-dollars)
		report.Repaid += dollars
	}
}

// work is all of a month's end that owes nothing to chance.
func (v Venture) work(report *Report) {
	v.followStanding(report)
	v.Book(Storage, -v.Stock.Total()*v.Numbers.StoreFee)
	v.Book(Wages, -v.People*v.Numbers.Wage)
	v.repayUnasked(report)
	v.Book(Interest, -v.InterestDue())

	rations := v.Served()
	appetite := v.meal(rations)
	report.Unfed = max(appetite-v.Stock[Food], 0)
	v.Stock[Food] -= appetite - report.Unfed
	v.fabricate(report)
	report.Dug = v.dig()
	v.live(rations, report)
	v.receive(report)

	if v.draw(0); v.Cash < 0 {
		short := -v.Cash
		fee := divideUp(short*v.Numbers.OverdraftFee, 100)
		report.Overdraft = short + fee
		v.lend(report.Overdraft)
		v.Book(Interest, -fee)
	}
}

// allot gives each fabricator the first order that there are parts for, up to a batch of it, and takes those parts from a stock.
func (v Venture) allot(stock *Amounts) (works [MostOrders]Work, idle int64) {
	effort, idle := v.effort(), v.Fabricators.Working
	for place, order := range v.Queue {
		spec, work := &v.Numbers.Goods[order.Good], &works[place]
		batch := divideUp(spec.Batch*effort, 100)
		work.Made = min(order.Units, idle*batch)
		for _, part := range spec.Recipe {
			if enough := stock[part.Good] / part.Units; enough < work.Made {
				work.Made, work.Stalled, work.Lacking = enough, true, part.Good
			}
		}
		for _, part := range spec.Recipe {
			stock[part.Good] -= work.Made * part.Units
		}
		idle -= divideUp(work.Made, max(batch, 1))
	}
	return works, idle
}

func (v Venture) fabricate(report *Report) {
	report.Work, report.Idle = v.allot(&v.Stock)
	waiting := v.Queue[:0]
	for place, order := range v.Queue {
		if report.Made[order.Good] += report.Work[place].Made; !order.Monthly {
			order.Units -= report.Work[place].Made
		}
		if order.Units > 0 {
			waiting = append(waiting, order)
		}
	}
	v.Queue = waiting
}

// dig is what the mines bring up this month.
func (v Venture) dig() (dug Amounts) {
	effort := v.effort()
	if v.Mood == Seam {
		effort = percent(effort, v.Numbers.SeamOutput)
	}
	for ore := range Ores {
		dug[ore] = percent(v.Mines[ore].Working*v.Yield(ore), effort)
	}
	return dug
}

// live moves morale a third of the way to what the month deserved, and then people come or go.
func (v Venture) live(rations int64, report *Report) {
	const settling, pointsPerMigrant = 3, 300
	n := v.Numbers
	deserved := n.Content + rations*n.RationMorale - percent(max(v.Workload()-100, 0), n.OverworkMorale)
	if report.Unfed > 0 {
		deserved -= (n.HungerMorale + rations*n.RationMorale) * report.Unfed / v.meal(rations)
	}
	gap := max(deserved, -n.Content/2) - v.Morale
	report.MoraleChange = max(gap/settling+int64(cmp.Compare(gap%settling, 0)), -v.Morale)
	v.Morale += report.MoraleChange

	room := max(percent(v.Jobs(), n.SpareHands)-v.People, 0)
	report.Migrants = min(v.People*(v.Morale-n.LeaveBelow)/pointsPerMigrant, room)
	if report.Unfed > 0 {
		report.Migrants = min(report.Migrants, 0)
	}
	v.People += report.Migrants
}

// receive opens what was built and stores what was dug, made and shipped.
// What does not fit is sold off, the humblest goods first and Food last.
func (v Venture) receive(report *Report) {
	for ore := range Ores {
		v.Mines[ore] = Plant{Working: v.Mines[ore].All()}
	}
	v.Fabricators = Plant{Working: v.Fabricators.All()}
	report.Arrived = v.Inbound[0]
	copy(v.Inbound[:], v.Inbound[1:])
	v.Inbound[LongestLead-1] = Amounts{}
	for good := range Goods {
		v.Stock[good] += report.Dug[good] + report.Made[good] + report.Arrived[good]
	}
	excess := v.Stock.Total() - v.Capacity()
	if excess <= 0 {
		return
	}
	sellOff := func(good Good, units int64) {
		if units = min(units, excess); units > 0 {
			v.Book(Overflow, percent(v.Market.Deal(good, -units), v.Numbers.SellOff))
			v.Stock[good] -= units
			report.Dumped[good] += units
			excess -= units
		}
	}
	spare := v.Spare()
	for ore := range Ores {
		sellOff(ore, spare[ore])
	}
	for good := range Goods {
		if good != Food {
			sellOff(good, v.Stock[good])
		} else {
			sellOff(good, spare[good])
		}
	}
	sellOff(Food, v.Stock[Food])
}
