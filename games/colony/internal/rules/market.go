package rules

import (
	"math/bits"

	"porthole/games"
)

// Exchange is all that a colony knows of its market. Units above zero are bought
// and units below zero are sold; the dollars that change hands are never negative.
type Exchange interface {
	Quote(good Good, units int64) (dollars int64)
	// Deal trades at the quote, and moves the price.
	Deal(good Good, units int64) (dollars int64)
	// History gives recent months' prices, the oldest first.
	History(good Good) []int64
	// Usual is the price that a good is recovering toward.
	Usual(good Good) int64
	MinePrice() int64
	// Rumour is what is said to be coming to the market next month.
	Rumour() Event
}

const (
	// WholeDepth is the pressure of buying a market's whole depth.
	WholeDepth    = 1_000_000_000
	mostPressure  = 1000 * WholeDepth
	historyMonths = 8
	cents         = 100
)

// Market is a galaxy's prices. It holds no slices, so assigning it makes a copy.
type Market struct {
	Numbers  *Numbers       `json:"-"`
	Listings [Goods]Listing `json:"listings"`
	Mine     int64          `json:"mine"`
	Rumoured Event          `json:"rumour"`
}

// Listing is the state of one good's price.
type Listing struct {
	Home     int64                `json:"home"`     // cents; what Level drifts around in this galaxy
	Level    int64                `json:"level"`    // cents
	Shock    int64                `json:"shock"`    // per cent, left by events
	Pressure int64                `json:"pressure"` // left by buying, or below zero by selling
	Past     [historyMonths]int64 `json:"past"`     // dollars
}

// NewMarket deals a galaxy, with some quiet months behind it so that trends show from the start.
func NewMarket(numbers *Numbers, dice games.Dice) Market {
	m := Market{Numbers: numbers, Mine: numbers.MinePrice}
	for good := range Goods {
		home := numbers.Goods[good].Price * games.Between(dice, cents-numbers.Variety, cents+numbers.Variety)
		m.Listings[good] = Listing{Home: home, Level: home}
	}
	for range historyMonths {
		m.Drift(dice)
		m.Record()
	}
	return m
}

// Quote prices a deal as the area under the curve, rounded against the colony.
// The area depends only on its two ends, so splitting an order cannot gain.
func (m *Market) Quote(good Good, units int64) int64 {
	listing, step := &m.Listings[good], m.step(good)
	area := m.area(listing.Pressure+units*step) - m.area(listing.Pressure)
	price, per := percent(listing.Level, 100+listing.Shock), step*cents*100
	if units < 0 {
		return mulDiv(-area, price*(100-m.Numbers.Spread), 0, per)
	}
	return mulDiv(area, price*(100+m.Numbers.Spread), per-1, per)
}

// Deal trades at the quote, and moves the price.
func (m *Market) Deal(good Good, units int64) int64 {
	dollars := m.Quote(good, units)
	m.Listings[good].Pressure += units * m.step(good)
	return dollars
}

func (m *Market) step(good Good) int64 { return WholeDepth / m.Numbers.Goods[good].Depth }

// area is the integral of a price that rises in a line with buying, and with selling falls toward zero.
func (m *Market) area(pressure int64) int64 {
	if pressure >= 0 {
		return pressure + mulDiv(pressure, percent(pressure, m.Numbers.BuySlope), 0, WholeDepth)
	}
	return -mulDiv(-pressure, WholeDepth, 0, WholeDepth+percent(-pressure, m.Numbers.SellSlope))
}

// mulDiv is (a*b + extra) / by without overflow, and stops at a sum that nobody can pay.
func mulDiv(a, b, extra, by int64) int64 {
	const ceiling = 1 << 60
	high, low := bits.Mul64(uint64(max(a, 0)), uint64(b))
	low, carry := bits.Add64(low, uint64(extra), 0)
	if high += carry; high >= uint64(by) {
		return ceiling
	}
	quotient, _ := bits.Div64(high, low, uint64(by))
	return int64(min(quotient, ceiling))
}

// History gives recent months' prices, the oldest first.
func (m *Market) History(good Good) []int64 { return m.Listings[good].Past[:] }

// Usual is the price that a good is recovering toward.
func (m *Market) Usual(good Good) int64 { return m.Listings[good].Level / cents }

// MinePrice is what a new mine costs.
func (m *Market) MinePrice() int64 { return m.Mine }

// Rumour is what is said to be coming next month.
func (m *Market) Rumour() Event { return m.Rumoured }

// Advance passes a month, and gives its news.
func (m *Market) Advance(dice games.Dice) News {
	m.Recover(m.Numbers.Recovery, 100)
	m.Drift(dice)
	news := m.Stir(dice)
	m.Record()
	return news
}

// Recover undoes a part of what deals and events have done to prices.
func (m *Market) Recover(part, whole int64) {
	for good := range Goods {
		listing := &m.Listings[good]
		listing.Pressure = min(max(listing.Pressure, -mostPressure), mostPressure) * (whole - part) / whole
		listing.Shock = listing.Shock * (whole - part) / whole
	}
}

// Drift moves the usual prices by a month's worth.
func (m *Market) Drift(dice games.Dice) {
	const pull = 10 // months to come home
	wander := func(price, home int64) int64 {
		swing := percent(home, m.Numbers.Drift)
		return min(max(price+(home-price)/pull+games.Between(dice, -swing, swing), home/2), 2*home)
	}
	for good := range Goods {
		m.Listings[good].Level = wander(m.Listings[good].Level, m.Listings[good].Home)
	}
	m.Mine = wander(m.Mine, m.Numbers.MinePrice) / 10 * 10
}

// Stir settles the rumour and starts the next.
func (m *Market) Stir(dice games.Dice) News {
	fresh := Event{Kind: Shortage + EventKind(dice.Roll(4)-1)}
	ore, product := Good(dice.Roll(int64(Ores))-1), Ores+Good(dice.Roll(int64(Goods-Ores))-1)
	if fresh.Good = product; fresh.Kind == Shortage || fresh.Kind == Glut {
		fresh.Good = ore
	}
	news := m.Numbers.unfold(&m.Rumoured, fresh, m.Numbers.MarketEvents, dice)
	switch {
	case news.Fate != Happened:
	case news.Kind == Shortage || news.Kind == Boom:
		m.Listings[news.Good].Shock = m.Numbers.Shortage
	default:
		m.Listings[news.Good].Shock = -m.Numbers.Slump
	}
	return news
}

// Record adds today's prices to the history.
func (m *Market) Record() {
	for good := range Goods {
		past := &m.Listings[good].Past
		copy(past[:], past[1:])
		past[historyMonths-1] = m.Quote(good, -1)
	}
}

// Within gives the most units, up to a limit, that can be bought without any one costing more
// than a price, or (for a limit below zero) sold without any one fetching less.
func Within(market Exchange, good Good, limit, price int64) int64 {
	if limit < 0 {
		return -most(-limit, func(units int64) bool { return market.Quote(good, -units)-market.Quote(good, 1-units) >= price })
	}
	return most(limit, func(units int64) bool { return market.Quote(good, units)-market.Quote(good, units-1) <= price })
}

// Affordable gives the most units, up to a limit, that a sum buys.
func Affordable(market Exchange, good Good, limit, dollars int64) int64 {
	return most(limit, func(units int64) bool { return market.Quote(good, units) <= dollars })
}

// most finds the highest number up to a limit that is still allowed, or 0.
func most(limit int64, allowed func(int64) bool) int64 {
	if limit <= 0 || allowed(limit) {
		return max(limit, 0)
	}
	low := int64(0)
	for limit-low > 1 {
		if middle := (low + limit) / 2; allowed(middle) {
			low = middle
		} else {
			limit = middle
		}
	}
	return low
}
