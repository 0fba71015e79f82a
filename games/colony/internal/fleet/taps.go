package fleet

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
)

// Taps are the Reach's buttons, for a console's own.
func (d Desk) Taps() []games.Tap {
	var claims, probes, escorts, raids, pacts, needs, yard []games.Tap
	offer := func(taps *[]games.Tap, label, line string) {
		if d.accepts(line) {
			*taps = append(*taps, games.Tap{Label: label, Line: line})
		}
	}
	own := d.Seat()
	if lot, onSale := d.Sector.OnSale(); onSale {
		for _, line := range slices.Compact(append([]string{"claim " + ansi.Number(lot.Rumour)}, d.bids(lot)...)) {
			offer(&claims, "$"+strings.TrimPrefix(line, "claim "), line)
		}
		if own.Sealed.Bid > 0 {
			offer(&claims, "Withdraw", "claim 0")
		}
	}
	for _, lot := range d.Sector.Lots {
		offer(&probes, lot.Name, "probe "+strings.ToLower(lot.Name))
	}
	for count := range own.Ships + 1 {
		offer(&escorts, ansi.Number(count), "escort "+ansi.Number(count))
	}
	for _, seat := range d.neighbours() {
		var sizes []games.Tap
		for count := range own.Ships {
			offer(&sizes, ships(count+1), "raid "+d.key(seat)+" "+ansi.Number(count+1))
		}
		if raids = append(raids, console.Group(d.short(seat), sizes)...); seat != own.Sealed.Offer {
			offer(&pacts, d.short(seat), "pact "+d.key(seat))
		} else {
			offer(&pacts, "Give up "+d.short(seat), "pact 0")
		}
	}
	if own.Sealed.Raiders > 0 {
		offer(&raids, "Call off", "raid 0")
	}
	for _, need := range d.Sector.Needs {
		if best := d.BestLoad(need); best.Units > 0 && d.mayLoad(need) {
			offer(&needs, need.Good.String()+" "+ansi.Change(d.ArkGain(need, best), ansi.Dollars).String(), arkCommand(need))
		}
	}
	offer(&yard, "Build ship, "+ansi.Dollars(d.Cost(d.ShipBill())), "build ship")
	more := slices.Concat([]games.Tap{{Label: "Map", Line: "reach"}, {Label: "Rivals", Line: "rivals"}},
		console.Group("Probe, "+ansi.Dollars(d.Cost(d.ProbeBill())), probes), console.Group("Pact", pacts), yard)
	return slices.Concat(console.Group("Bid", claims), console.Group("Escort", escorts), console.Group("Raid", raids), console.Group("Ark", needs), console.Group("Reach", more))
}
