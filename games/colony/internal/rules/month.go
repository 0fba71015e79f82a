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
	News                       News
}

// Work is how one order fared.
type Work struct {
	Made, Fabricators int64
	Stalled           bool // it was held back by the part below
	Lacking           Good
}

// EndMonth works the month, brings the next one's luck and closes the ledger.
// It does not advance the market, whose time may run apart from the colony's.
func (v Venture) EndMonth(dice games.Dice) Report {
	var report Report
	v.work(&report)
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

// work is all of a month's end that owes nothing to chance.
func (v Venture) work(report *Report) {
	v.followStanding(report)
	v.Book(Storage, -v.Stock.Total()*v.Numbers.StoreFee)
	v.Book(Wages, -v.People*v.Numbers.Wage)
	v.Book(Interest, -v.InterestDue())

	appetite := v.Appetite()
	report.Unfed = max(appetite-v.Stock[Food], 0)
	v.Stock[Food] -= appetite - report.Unfed
	effort := v.effort()
	v.fabricate(effort, report)
	v.dig(effort, report)
	v.live(appetite, report)
	v.receive(report)

	if short := -v.Cash; short > 0 {
		fee := divideUp(short*v.Numbers.OverdraftFee, 100)
		report.Overdraft = short + fee
		v.lend(report.Overdraft)
		v.Book(Interest, -fee)
	}
}

// fabricate gives each fabricator the first order that it has parts for, and makes up to a batch of it.
func (v Venture) fabricate(effort int64, report *Report) {
	report.Idle = v.Fabricators.Working
	waiting := v.Queue[:0]
	for place, order := range v.Queue {
		spec, work := &v.Numbers.Goods[order.Good], &report.Work[place]
		batch := divideUp(spec.Batch*effort, 100)
		work.Made = min(order.Units, report.Idle*batch)
		for _, part := range spec.Recipe {
			if enough := v.Stock[part.Good] / part.Units; enough < work.Made {
				work.Made, work.Stalled, work.Lacking = enough, true, part.Good
			}
		}
		for _, part := range spec.Recipe {
			v.Stock[part.Good] -= work.Made * part.Units
		}
		work.Fabricators = divideUp(work.Made, max(batch, 1))
		report.Idle -= work.Fabricators
		report.Made[order.Good] += work.Made
		if !order.Monthly {
			order.Units -= work.Made
		}
		if order.Units > 0 {
			waiting = append(waiting, order)
		}
	}
	v.Queue = waiting
}

func (v Venture) dig(effort int64, report *Report) {
	if v.Mood == Seam {
		effort = percent(effort, v.Numbers.SeamOutput)
	}
	for ore := range Ores {
		report.Dug[ore] = percent(v.Mines[ore].Working*v.Yield(ore), effort)
	}
}

// live moves morale a third of the way to what the month deserved, and then people come or go.
func (v Venture) live(appetite int64, report *Report) {
	const settling, pointsPerMigrant = 3, 300
	n := v.Numbers
	deserved := n.Content + v.Rations*n.RationMorale - percent(max(v.Workload()-100, 0), n.OverworkMorale)
	if report.Unfed > 0 {
		deserved -= (n.HungerMorale + v.Rations*n.RationMorale) * report.Unfed / appetite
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
