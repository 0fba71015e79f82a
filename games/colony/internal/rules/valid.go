package rules

import (
	"errors"

	"porthole/games"
)

// Validate checks a colony that was read from a save.
func (c *Colony) Validate(numbers *Numbers) error {
	ok := games.Within(0, Planets-1, c.Planet) && games.Within(1, numbers.Months, c.Month) &&
		c.Ending >= 0 && c.Ending <= Bankrupt && games.Within(0, mostMoney, c.Cash, c.Debt, c.Escrow.Cash) &&
		games.Within(0, mostHeld, c.Escrow.Goods[:]...) &&
		games.Within(-mostMoney, mostMoney, c.Ledger[:]...) && games.Within(-mostMoney, mostMoney, c.Closed[:]...) &&
		games.Within(1, MostUnits, c.People) && games.Within(0, 100, c.Morale) && games.Within(Short, Feast, c.Rations) &&
		c.Fabricators.within(MostFabricators) && games.Within(0, MostUpgrades, c.Upgrades) &&
		games.Within(0, mostHeld, c.Stock[:]...) && games.Within(0, mostMoney, c.Earned[:]...) &&
		len(c.Queue) <= MostOrders && len(c.Standing) <= MostStanding &&
		c.Rumour.within(Strike, Grant) && (c.Mood == NoEvent || c.Mood == Strike || c.Mood == Seam)
	for ore, grade := range c.Geology {
		ok = ok && grade >= Absent && grade <= Rich && c.Mines[ore].within(MostMines)
	}
	for _, inbound := range c.Inbound {
		ok = ok && games.Within(0, mostHeld, inbound[:]...)
	}
	for place, order := range c.Queue {
		ok = ok && order.Good >= Ores && order.Good < Goods && games.Within(1, MostUnits, order.Units) &&
			(order.Monthly || !order.Goal && !order.Part) && order.Part == (place >= c.Ordered())
	}
	for _, order := range c.Standing {
		ok = ok && (order.Good == Everything || order.Good.Valid()) && games.Within(0, MostUnits, order.Units, order.Limit)
	}
	if !ok {
		return errors.New("the save holds a colony that no game could reach")
	}
	return nil
}

// Validate checks a market that was read from a save, once its Numbers are set.
func (m *Market) Validate() error {
	ok := games.Within(m.Numbers.MinePrice/4, 2*m.Numbers.MinePrice, m.Mine) && m.Rumoured.within(Shortage, Boom)
	for good, listing := range m.Listings {
		price := m.Numbers.Goods[good].Price * cents
		ok = ok && games.Within(price/8, price*8, listing.Home, listing.Level) && games.Within(-90, 200, listing.Shock) &&
			games.Within(-mostPressure, mostPressure, listing.Pressure) && games.Within(0, mostMoney, listing.Past[:]...)
	}
	if !ok {
		return errors.New("the save holds a market that no game could reach")
	}
	return nil
}

func (p Plant) within(limit int64) bool { return games.Within(0, limit, p.Working, p.New, p.All()) }

func (e Event) within(first, last EventKind) bool {
	return e.Good.Valid() && (e.Kind == NoEvent || e.Kind >= first && e.Kind <= last)
}
