// Package charter is the terms on which a colony is granted. Each has a gift, a burden and a goal that pays.
package charter

import (
	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// Charter is one set of terms.
type Charter struct {
	ID, Name     string
	Gift, Burden string
	Goal         Goal
	// Terms bends the table of numbers and the seat's perks for the whole game.
	Terms func(*rules.Numbers, *sector.Perks)
	// Grant, if set, changes the colony once, on signing.
	Grant func(sector.Governor)
}

// Goal is a figure to be reached, which pays once.
type Goal struct {
	Words        string
	Target, Pays int64
	Progress     func(sector.Governor) int64
}

// Dealt is how many a governor may choose from.
const Dealt = 3

// Deal draws the charters on offer.
func Deal(dice games.Dice) (dealt [Dealt]*Charter) {
	left := All()
	for i := range dealt {
		at := dice.Roll(int64(len(left))) - 1
		dealt[i], left[at] = left[at], left[len(left)-1]
		left = left[:len(left)-1]
	}
	return dealt
}

// All gives every charter.
func All() []*Charter {
	list := make([]*Charter, len(all))
	for i := range all {
		list[i] = &all[i]
	}
	return list
}

// ByID finds a charter, or gives nil.
func ByID(id string) *Charter {
	for i := range all {
		if all[i].ID == id {
			return &all[i]
		}
	}
	return nil
}

// retool scales the batches and the markets of some tiers, by percentages.
func retool(n *rules.Numbers, batch, depth int64, fromTier, toTier int) {
	for good := range rules.Goods {
		if spec := &n.Goods[good]; good.Tier() >= fromTier && good.Tier() <= toTier {
			spec.Batch, spec.Depth = spec.Batch*batch/100, spec.Depth*depth/100
		}
	}
}

// sold is a goal's progress: thousands of dollars of sales in one tier.
func sold(tier int) func(sector.Governor) int64 {
	return func(g sector.Governor) (dollars int64) {
		for good, earned := range g.Home.Earned {
			if rules.Good(good).Tier() == tier {
				dollars += earned
			}
		}
		return dollars / 1000
	}
}

var all = []Charter{
	{
		ID: "prison", Name: "Prison Moon",
		Gift: "No wages. Mines dig double, for a vast market", Burden: "Sullen crews make only a fifth of a batch",
		Goal: Goal{"Own 30 mines", 30, 60_000, func(g sector.Governor) int64 { return g.Home.MineCount() }},
		Terms: func(n *rules.Numbers, _ *sector.Perks) {
			n.Wage, n.Content, n.StoreSize = 0, 62, 1200
			retool(n, 200, 600, 0, 0)
			retool(n, 20, 100, 1, 3)
		},
	},
	{
		ID: "port", Name: "Free Port",
		Gift: "$5,000, and all goods ship in a month, at fine prices", Burden: "No mines, ever",
		Goal: Goal{"Sell $200k of Starships", 200, 60_000, sold(3)},
		Terms: func(n *rules.Numbers, _ *sector.Perks) {
			n.Spread, n.BuySlope, n.SellSlope, n.StoreSize = 2, 40, 80, 500
			for good := range n.Goods {
				n.Goods[good].Lead = 1
			}
		},
		Grant: func(g sector.Governor) {
			g.Home.Book(rules.Building, g.Home.MineCount()*g.Home.Market.MinePrice()+5000)
			g.Home.Mines, g.Home.Geology = [rules.Ores]rules.Plant{}, [rules.Ores]rules.Grade{}
		},
	},
	{
		ID: "privateer", Name: "Privateer's Letter",
		Gift: "A fourth ship, and 60% more loot", Burden: "No pacts. Tiers 2 and 3 are slow to make and hard to sell",
		Goal: Goal{"Win 15 raids", 15, 60_000, func(g sector.Governor) int64 { return g.Seat().Tally.Wins() }},
		Terms: func(n *rules.Numbers, p *sector.Perks) {
			p.Loot, p.NoPacts = 60, true
			retool(n, 40, 20, 2, 3)
		},
		Grant: func(g sector.Governor) { g.Seat().Ships++; g.Seat().Perks.Ships++ },
	},
	{
		ID: "shipwright", Name: "Royal Dockyard",
		Gift: "Starships need no Habitats, and have a vast market", Burden: "Few will buy your tier 2",
		Goal: Goal{"Sell $350k of Starships", 350, 60_000, sold(3)},
		Terms: func(n *rules.Numbers, _ *sector.Perks) {
			retool(n, 100, 800, 3, 3)
			n.Goods[rules.Starships].Recipe = []rules.Lot{{Good: rules.Robots, Units: 1}, {Good: rules.Probes, Units: 1}, {Good: rules.Fuel, Units: 2}}
			retool(n, 100, 60, 2, 2)
		},
	},
	{
		ID: "foundry", Name: "Foundry World",
		Gift: "Tier 1 comes 60 a batch, and sells well", Burden: "Anything finer comes a fifth of a batch",
		Goal: Goal{"Sell $230k of tier 1", 230, 60_000, sold(1)},
		Terms: func(n *rules.Numbers, _ *sector.Perks) {
			retool(n, 200, 600, 1, 1)
			retool(n, 20, 100, 2, 3)
		},
	},
	{
		ID: "survey", Name: "Survey Warrant",
		Gift: "Hold five moons, and know every true yield", Burden: "Fabricators cost double",
		Goal: Goal{"Get $20k a month from moons", 20, 60_000, func(g sector.Governor) int64 { return g.Seat().Yield() / 1000 }},
		Terms: func(n *rules.Numbers, p *sector.Perks) {
			p.Moons, p.Surveyor, n.FabricatorPrice, n.FabricatorResale = 2, true, 10_000, 45
		},
	},
	{
		ID: "mission", Name: "Quiet Mission",
		Gift: "Each hauler adds 17%, not 7%", Burden: "You may never raid",
		Goal:  Goal{"Spend 15 months in a pact", 15, 30_000, func(g sector.Governor) int64 { return g.Seat().Tally.PactTurns }},
		Terms: func(_ *rules.Numbers, p *sector.Perks) { p.Haul, p.NoRaids = 10, true },
	},
	{
		ID: "company", Name: "Company Town",
		Gift: "A second fabricator. Tier 2 comes 21 a batch, and sells well", Burden: "Wages are double, and few will buy Starships",
		Goal: Goal{"Sell $220k of tier 2", 220, 60_000, sold(2)},
		Terms: func(n *rules.Numbers, _ *sector.Perks) {
			n.Wage *= 2
			retool(n, 100, 30, 3, 3)
			retool(n, 140, 600, 2, 2)
		},
		Grant: func(g sector.Governor) { g.Home.Fabricators.Working++ },
	},
	{
		ID: "chandler", Name: "Ark Chandler",
		Gift: "The Ark, from month 17, pays you 75% more", Burden: "The bank lends half as much",
		Goal:  Goal{"Be paid $250k by the Ark", 250, 60_000, func(g sector.Governor) int64 { return g.Seat().Tally.ArkPay / 1000 }},
		Terms: func(n *rules.Numbers, p *sector.Perks) { p.ArkPay, n.Credit = 75, n.Credit/2 },
	},
}
