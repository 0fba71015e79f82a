// Package rules is Space Colony without its screens: a colony, a market, and the
// table of numbers that governs both. A colony reaches its market only through
// [Exchange], so the market may be its own or one that many colonies share.
// All arithmetic is in whole numbers, so a game is the same on every processor.
package rules

// Good is something that can be stored and traded.
type Good int

// The goods, by tier. Each is made only from goods before it.
const (
	Ice Good = iota
	Iron
	Silica
	Carbon
	Iridium
	Food
	Steel
	Glass
	Fuel
	Circuits
	Robots
	Habitats
	Probes
	Starships
	// Goods and Ores count them, and can be ranged over.
	Goods
	Ores = Food
	// Everything stands for all goods in a [Standing] order.
	Everything Good = -1
)

var goodNames = [Goods]string{
	"Ice", "Iron", "Silica", "Carbon", "Iridium", "Food", "Steel", "Glass", "Fuel", "Circuits",
	"Robots", "Habitats", "Probes", "Starships",
}

func (g Good) String() string { return goodNames[g] }

// Valid reports whether there is such a good.
func (g Good) Valid() bool { return g >= 0 && g < Goods }

// Tier is 0 for an ore, and 1 to 3 for a product.
func (g Good) Tier() int {
	switch {
	case g < Food:
		return 0
	case g < Robots:
		return 1
	case g < Starships:
		return 2
	}
	return 3
}

// Lot is some units of one good.
type Lot struct {
	Good  Good  `json:"good"`
	Units int64 `json:"units"`
}

// Amounts holds a figure for each good.
type Amounts [Goods]int64

// Total adds the figures up.
func (a *Amounts) Total() (total int64) {
	for _, amount := range a {
		total += amount
	}
	return total
}
