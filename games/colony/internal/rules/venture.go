package rules

// Venture is a colony in play: with its market, and the table that it is played by.
// Its methods change the colony and the market in place.
type Venture struct {
	*Colony
	Market  Exchange
	Numbers *Numbers
}

// Worth is what everything would fetch if sold now, goods in transit too, less debt.
func (v Venture) Worth() int64 {
	return v.Cash + v.Escrow.Cash + v.GoodsWorth() + v.PlantWorth() - v.Debt
}

// GoodsWorth is what the store and the goods in transit would fetch.
func (v Venture) GoodsWorth() (dollars int64) {
	for good := range Goods {
		if units := v.Stock[good] + v.Coming(good) + v.Escrow.Goods[good]; units > 0 {
			dollars += v.Market.Quote(good, -units)
		}
	}
	return dollars
}

// PlantWorth is what the mines and fabricators would fetch.
func (v Venture) PlantWorth() int64 {
	return v.MineCount()*v.MineResale() + v.Fabricators.All()*v.FabricatorResale()
}

// MineResale is what a mine sells for.
func (v Venture) MineResale() int64 { return percent(v.Market.MinePrice(), v.Numbers.MineResale) }

// FabricatorResale is what a fabricator sells for.
func (v Venture) FabricatorResale() int64 {
	return percent(v.Numbers.FabricatorPrice, v.Numbers.FabricatorResale)
}

// CreditLeft is how much more the bank will lend.
func (v Venture) CreditLeft() int64 { return max(percent(v.Worth(), v.Numbers.Credit)-v.Debt, 0) }

// InterestDue is a month's interest on the debt.
func (v Venture) InterestDue() int64 { return divideUp(v.Debt*v.Numbers.Interest, 100) }

// Capacity is how many units the store holds.
func (v Venture) Capacity() int64 { return v.Numbers.StoreSize + v.Upgrades*v.Numbers.UpgradeSize }

// UpgradeCost is the price of the next few upgrades to the store.
func (v Venture) UpgradeCost(count int64) (dollars int64) {
	price := v.Numbers.UpgradePrice
	for upgrade := range v.Upgrades + count {
		if upgrade >= v.Upgrades {
			dollars += price
		}
		price = percent(price, 100+v.Numbers.UpgradeRise) / 10 * 10
	}
	return dollars
}

// PrecautionCost is the price of heading off the rumoured trouble.
func (v Venture) PrecautionCost() int64 { return v.People * v.Numbers.Precaution }

// Jobs is how many colonists the mines and fabricators call for, once the new ones open.
func (v Venture) Jobs() int64 {
	return v.MineCount()*v.Numbers.MineCrew + v.Fabricators.All()*v.Numbers.FabricatorCrew
}

// Workload is this month's work as a percentage of what the colonists can do in comfort.
func (v Venture) Workload() int64 {
	jobs := v.Fabricators.Working * v.Numbers.FabricatorCrew
	for _, mines := range v.Mines {
		jobs += mines.Working * v.Numbers.MineCrew
	}
	return 100 * jobs / max(v.People, 1)
}

// Appetite is the Food that the colony eats in a month: half as much again for a feast, and half for short rations.
func (v Venture) Appetite() int64 { return v.meal(v.Rations) }

func (v Venture) meal(rations int64) int64 {
	return divideUp(v.People*(2+rations), 2*v.Numbers.FedByOne)
}

// Served is this month's rations: a feast that the store cannot supply gives way to a normal meal.
func (v Venture) Served() int64 {
	if v.Stock[Food] < v.Appetite() {
		return min(v.Rations, Normal)
	}
	return v.Rations
}

// effort is the percentage of their work that the colonists get through.
func (v Venture) effort() int64 {
	effort := 100 * v.Numbers.MostOvertime / max(v.Workload(), v.Numbers.MostOvertime)
	if v.Mood == Strike {
		return percent(effort, v.Numbers.StrikeOutput)
	}
	return effort
}

// Yield is what one mine of an ore digs in an ordinary month: 1% more for each point of morale above content.
func (v Venture) Yield(ore Good) int64 {
	ground := [...]int64{Absent: 0, Fair: 100, Rich: v.Numbers.RichYield}[v.Geology[ore]]
	return divideUp(v.Numbers.Goods[ore].Batch*ground*(100+v.Morale-v.Numbers.Content), 100*100)
}

// MonthsLeft counts the months after this one.
func (v Venture) MonthsLeft() int64 { return v.Numbers.Months - v.Month }

// Margin is what a fabricator's month on a product earns at today's prices, over selling its parts instead.
func (v Venture) Margin(product Good) int64 { return v.margin(product, -1) }

// BoughtMargin is what that month earns if the parts must be bought.
func (v Venture) BoughtMargin(product Good) int64 { return v.margin(product, 1) }

func (v Venture) margin(product Good, way int64) int64 {
	spec := &v.Numbers.Goods[product]
	margin := v.Market.Quote(product, -spec.Batch)
	for _, part := range spec.Recipe {
		margin -= v.Market.Quote(part.Good, way*spec.Batch*part.Units)
	}
	return margin
}

// Makeable is how many of a product there are parts for.
func (v Venture) Makeable(product Good, parts *Amounts) int64 {
	units := int64(MostUnits)
	for _, part := range v.Numbers.Goods[product].Recipe {
		units = min(units, parts[part.Good]/part.Units)
	}
	return units
}
