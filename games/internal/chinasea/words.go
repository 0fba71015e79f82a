package chinasea

import "porthole/ansi"

// cargoRoles tell the goods apart, in a table and in the cargo bar beside it.
var cargoRoles = [Goods]ansi.Role{ansi.Strong, ansi.Title, ansi.Gain, ansi.Money}

var noUnits = ansi.In(ansi.Dim, "-")

// Units writes an amount of a good in that good's colour.
func Units(good int, units int64) ansi.Text {
	if units == 0 {
		return noUnits
	}
	return ansi.In(cargoRoles[good], ansi.Number(units))
}

// CargoParts gives the stretches of a cargo bar.
func CargoParts(cargo [Goods]int64) []ansi.Part {
	var parts []ansi.Part
	for good, units := range cargo {
		if units > 0 {
			parts = append(parts, ansi.Part{Amount: units, Role: cargoRoles[good]})
		}
	}
	return parts
}

// Money writes a sum of money.
func Money(dollars int64) ansi.Text { return ansi.In(ansi.Money, ansi.Dollars(dollars)) }
