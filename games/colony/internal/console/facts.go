package console

import "porthole/games/colony/internal/rules"

// Facts is what the player can see, for programs.
type Facts struct {
	Month       int64       `json:"month"`
	Months      int64       `json:"months"`
	Cash        int64       `json:"cash"`
	Debt        int64       `json:"debt"`
	Credit      int64       `json:"credit"`
	NetWorth    int64       `json:"net_worth"`
	People      int64       `json:"people"`
	Jobs        int64       `json:"jobs"`
	Morale      int64       `json:"morale"`
	Rations     string      `json:"rations"`
	Fabricators int64       `json:"fabricators"`
	Capacity    int64       `json:"capacity"`
	MinePrice   int64       `json:"mine_price"`
	Goods       []goodFacts `json:"goods"`
	Orders      []string    `json:"orders"`
	Rumours     []string    `json:"rumours"`
}

type goodFacts struct {
	Name   string `json:"name"`
	Tier   int    `json:"tier"`
	Stock  int64  `json:"stock"`
	Bid    int64  `json:"bid"`
	Ask    int64  `json:"ask"`
	Usual  int64  `json:"usual"`
	Lead   int64  `json:"lead"`
	Due    int64  `json:"due"`
	Ground string `json:"ground,omitempty"`
	Mines  int64  `json:"mines"`
}

// Facts gives what the screens show, as data.
func (c Console) Facts() Facts {
	orders, _ := c.numbered()
	facts := Facts{
		Month: c.Month, Months: c.Numbers.Months, Cash: c.Cash, Debt: c.Debt, Credit: c.CreditLeft(), NetWorth: c.Worth(),
		People: c.People, Jobs: c.Jobs(), Morale: c.Morale, Rations: rationNames[c.Rations-rules.Short],
		Fabricators: c.Fabricators.All(), Capacity: c.Capacity(), MinePrice: c.Market.MinePrice(),
		Orders: append([]string{}, orders...), Rumours: []string{},
	}
	for good := range rules.Goods {
		one := goodFacts{
			Name: good.String(), Tier: good.Tier(), Stock: c.Stock[good], Bid: c.Market.Quote(good, -1), Ask: c.Market.Quote(good, 1),
			Usual: c.Market.Usual(good), Lead: c.Numbers.Goods[good].Lead, Due: c.Coming(good),
		}
		if good < rules.Ores {
			one.Ground, one.Mines = c.ground(good).String(), c.Mines[good].All()
		}
		facts.Goods = append(facts.Goods, one)
	}
	for _, rumour := range []rules.Event{c.Rumour, c.Market.Rumour()} {
		if rumour.Kind != rules.NoEvent {
			facts.Rumours = append(facts.Rumours, eventName(rumour))
		}
	}
	return facts
}
