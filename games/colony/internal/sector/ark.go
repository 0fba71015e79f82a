package sector

import (
	"sort"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Loaded is how many units are already aboard for a need.
func (g Governor) Loaded(need Need) int64 { return g.Seat().Sealed.Cargo[need.Turn-g.Sector.Turn] }

// LoadsLeft is how many more needs the governor may answer.
func (g Governor) LoadsLeft() int64 { return g.Sector.Numbers.ArkLoads - g.Seat().Tally.ArkLoads }

// ArkBill is the price of bringing the cargo for a need up to some units, or as near as can be.
func (g Governor) ArkBill(need Need, units int64) Bill {
	bill := g.bill(need.Good, max(min(units, need.Units)-g.Loaded(need), 0))
	return g.partOf(need, bill, bill.Units)
}

// partOf is the bill for the first units of a cargo.
func (g Governor) partOf(need Need, whole Bill, units int64) Bill {
	own, dutiable := min(units, whole.Own), min(max(g.Loaded(need)+units-g.Seat().Tally.Made[need.Good], 0), units)
	return Bill{rules.Lot{Good: need.Good, Units: units}, own, g.Home.Market.Quote(need.Good, units-own), dutiable * g.UnitDuty(need.Good)}
}

// ArkGain is what loading a bill adds to net worth, once it is paid for.
func (g Governor) ArkGain(need Need, bill Bill) int64 {
	return g.Sector.ArkPay(g.Me, need, bill.Units) - g.Cost(bill)
}

// BestLoad is as much more of a need as can be paid for, up to the unit that would cost more than it earns.
func (g Governor) BestLoad(need Need) Bill {
	whole, funds := g.ArkBill(need, need.Units), g.Funds()
	units := sort.Search(int(whole.Units), func(units int) bool {
		with := g.partOf(need, whole, int64(units)+1)
		return with.Outlay() > funds || g.ArkGain(need, with) <= g.ArkGain(need, g.partOf(need, whole, int64(units)))
	})
	return g.partOf(need, whole, int64(units))
}

// UnitDuty is what the Ark charges on a unit beyond those that the colony has made.
func (g Governor) UnitDuty(good rules.Good) int64 {
	return percent(g.Home.Numbers.Goods[good].Price, g.Sector.Numbers.ArkDuty)
}

// Load sets aside cargo for a need. It is paid for, through the convoy, on the need's turn.
// A smaller cargo than before sends the difference home, as slowly as a purchase.
func (g Governor) Load(need Need, units int64) error {
	cargo, bill := &g.Seat().Sealed.Cargo[need.Turn-g.Sector.Turn], g.ArkBill(need, units)
	switch {
	case *cargo == 0 && g.LoadsLeft() <= 0:
		return games.Refuse("The Ark takes only %d loads from one colony, and has had yours.", g.Sector.Numbers.ArkLoads)
	case units < *cargo:
		bill.Units = units - *cargo
		g.Home.Inbound[g.Home.Numbers.Goods[need.Good].Lead-1][need.Good] -= bill.Units
	case bill.Units > 0:
		if err := g.pay(bill); err != nil {
			return err
		}
	default:
		return games.Refuse("You have %d aboard already, and the Ark takes %d. Give the whole cargo, not what to add.", *cargo, need.Units)
	}
	g.Seat().Tally.ArkLoads += min(*cargo+bill.Units, 1) - min(*cargo, 1)
	*cargo += bill.Units
	g.Home.Escrow.Goods[need.Good] += bill.Units
	return nil
}
