package business

import (
	"slices"

	"porthole/games"
)

const (
	months       = 12
	startingCash = 500
	kinds        = 3 // of material, and of product
)

// market is how one kind of price behaves: where it starts, how far it may move
// in a month, and the range that it never leaves.
type market struct{ firstLow, firstHigh, step, low, high int64 }

var (
	materialMarket = market{firstLow: 15, firstHigh: 17, step: 2, low: 10, high: 20}
	productMarket  = market{firstLow: 70, firstHigh: 79, step: 5, low: 50, high: 90}
	makingMarket   = market{firstLow: 2, firstHigh: 2, step: 2, low: 1, high: 9}
)

// quote is a price and how it last moved.
type quote struct {
	Price  int64 `json:"price"`
	Change int64 `json:"change"`
}

func (m market) open(dice games.Dice) quote {
	return quote{Price: games.Between(dice, m.firstLow, m.firstHigh)}
}

// move draws again rather than clamp, so that prices do not stick to the ends of their range.
func (m market) move(q quote, dice games.Dice) quote {
	for {
		if change := games.Between(dice, -m.step, m.step); games.Within(m.low, m.high, q.Price+change) {
			return quote{Price: q.Price + change, Change: change}
		}
	}
}

// good is a material or a product.
type good struct {
	quote
	Stock int64 `json:"stock"`
}

// factory is all that the rules know.
type factory struct {
	Cash      int64       `json:"cash"`
	Making    quote       `json:"making"`
	Materials [kinds]good `json:"materials"`
	Products  [kinds]good `json:"products"`
	// Worth is the net worth at the end of each month played.
	Worth []int64 `json:"worth,omitempty"`
}

func newFactory(dice games.Dice) factory {
	f := factory{Cash: startingCash, Making: makingMarket.open(dice)}
	for i := range kinds {
		f.Materials[i].quote = materialMarket.open(dice)
		f.Products[i].quote = productMarket.open(dice)
	}
	return f
}

// recipe gives the materials of a product: the two that do not share its number.
func recipe(product int) [2]int { return [kinds][2]int{{1, 2}, {0, 2}, {0, 1}}[product] }

// unitCost is what one product costs from nothing, at today's prices.
func (f factory) unitCost(product int) int64 {
	parts := recipe(product)
	return f.Materials[parts[0]].Price + f.Materials[parts[1]].Price + f.Making.Price
}

func (f factory) margin(product int) int64 { return f.Products[product].Price - f.unitCost(product) }

// affordable is how many of a product the cash will buy for and make, even if making is dearer next month.
func (f factory) affordable(product int) int64 {
	return f.Cash / (f.unitCost(product) + makingMarket.step)
}

// trade is the one kind of business that a month is given to. It goes by its key.
type trade string

const (
	buying  trade = "b"
	making  trade = "m"
	selling trade = "s"
	resting trade = "o"
)

// most is the largest deal that can be carried out whole.
func (f factory) most(business trade, item int) int64 {
	switch business {
	case buying:
		return f.Cash / f.Materials[item].Price
	case making:
		parts := recipe(item)
		return min(f.Materials[parts[0]].Stock, f.Materials[parts[1]].Stock, f.Cash/f.Making.Price)
	default:
		return f.Products[item].Stock
	}
}

// deal carries out a deal that is no larger than most allows.
func (f *factory) deal(business trade, item int, amount int64) {
	switch business {
	case buying:
		f.Cash -= amount * f.Materials[item].Price
		f.Materials[item].Stock += amount
	case making:
		f.Cash -= amount * f.Making.Price
		for _, part := range recipe(item) {
			f.Materials[part].Stock -= amount
		}
		f.Products[item].Stock += amount
	default:
		f.Cash += amount * f.Products[item].Price
		f.Products[item].Stock -= amount
	}
}

// endMonth moves every price, after the last month too.
func (f *factory) endMonth(dice games.Dice) {
	for i := range kinds {
		f.Materials[i].quote = materialMarket.move(f.Materials[i].quote, dice)
	}
	for i := range kinds {
		f.Products[i].quote = productMarket.move(f.Products[i].quote, dice)
	}
	f.Making = makingMarket.move(f.Making, dice)
	f.Worth = append(slices.Clip(f.Worth), f.netWorth())
}

// netWorth is the cash there would be after selling everything, as happens when the year ends.
func (f factory) netWorth() int64 {
	worth := f.Cash
	for i := range kinds {
		worth += f.Materials[i].Stock*f.Materials[i].Price + f.Products[i].Stock*f.Products[i].Price
	}
	return worth
}

func (f factory) profit() int64 { return f.netWorth() - startingCash }

func (f factory) over() bool { return len(f.Worth) == months }

// month counts from 1, and stays at the last once the year is over.
func (f factory) month() int { return min(len(f.Worth)+1, months) }
