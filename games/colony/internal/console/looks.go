package console

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

func (c Console) date() ansi.Text {
	return ansi.Say("Month {strong:%d} of %d", c.Month, c.Numbers.Months)
}

// tint gives each tier its own role.
func tint(good rules.Good) ansi.Text {
	return ansi.In([]ansi.Role{ansi.Plain, ansi.Strong, ansi.Trend, ansi.Money}[good.Tier()], good.String())
}

func count(units int64) ansi.Text {
	if units == 0 {
		return ansi.In(ansi.Dim, "-")
	}
	return ansi.In(ansi.Strong, ansi.Number(units))
}

func (c Console) market(words []string) (Reply, error) {
	if len(words) > 0 {
		good, err := Good(words[0])
		if err != nil {
			return Reply{}, err
		}
		return Reply{Blocks: c.listing(good)}, nil
	}
	right := func(head string) ansi.Column { return ansi.Column{Head: head, Right: true} }
	wide := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Good"}, right("Have"), right("Sell at"), right("Buy at"), right("Usual"), {Head: "Trend"}, {Head: "Ships"}, {Head: "Today"},
	}}
	narrow := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Good"}, right("Sell"), right("Buy"), {Head: "Trend"}, right("Mo")}}
	lines := map[string]string{}
	for good := range rules.Goods {
		lines[good.String()] = "market " + lower(good)
		bid, ask, lead := c.Market.Quote(good, -1), c.Market.Quote(good, 1), c.Numbers.Goods[good].Lead
		trend := ansi.Spark(c.Market.History(good))
		wide.Rows = append(wide.Rows, []ansi.Text{
			tint(good), count(c.Stock[good]), money(bid), dollars(ask), ansi.In(ansi.Dim, ansi.Dollars(c.Market.Usual(good))),
			trend, ansi.Say("%d mo", lead), c.remark(good, (bid+ask)/2),
		})
		narrow.Rows = append(narrow.Rows, []ansi.Text{tint(good), money(bid), dollars(ask), trend, ansi.Say("%d", lead)})
	}
	blocks := []ansi.Block{
		ansi.Heading{Title: "Galactic market", Aside: c.date()},
		ansi.Linked{Block: ansi.Fit{Wide: []ansi.Block{wide}, Narrow: []ansi.Block{narrow, ansi.Say("{dim:Mo: months to ship what you buy.}")}}, Lines: lines},
	}
	if rumour := c.marketRumour(); rumour.Kind != rules.NoEvent {
		blocks = append(blocks, c.rumourLine(rumour))
	}
	return Reply{Blocks: blocks}, nil
}

// remark marks a price that is far from the usual.
func (c Console) remark(good rules.Good, price int64) ansi.Text {
	const notable = 10
	switch off := 100*price/max(c.Market.Usual(good), 1) - 100; {
	case off >= notable:
		return ansi.Say("{gain:%d%% up}", off)
	case off <= -notable:
		return ansi.Say("{loss:%d%% down}", -off)
	}
	return nil
}

// listing shows one good's curve.
func (c Console) listing(good rules.Good) []ansi.Block {
	spec := &c.Numbers.Goods[good]
	table := ansi.Table{Columns: []ansi.Column{{Head: "Units", Right: true}, {Head: "Sell, each", Right: true}, {Head: "Buy, each", Right: true}}}
	for _, units := range []int64{1, spec.Batch, 3 * spec.Batch, 10 * spec.Batch} {
		table.Rows = append(table.Rows, []ansi.Text{count(units), money(c.Market.Quote(good, -units) / units), dollars(c.Market.Quote(good, units) / units)})
	}
	fields := ansi.Fields{
		{Label: "Have", Value: count(c.Stock[good])}, {Label: "Due", Value: count(c.Coming(good))},
		{Label: "Usual", Value: dollars(c.Market.Usual(good))}, {Label: "Ships in", Value: ansi.In(ansi.Plain, months(spec.Lead))},
	}
	blocks := []ansi.Block{ansi.Heading{Title: good.String(), Aside: ansi.Spark(c.Market.History(good))}, fields, table}
	if good >= rules.Ores {
		blocks = append(blocks, Labelled("Made from", ansi.In(ansi.Plain, recipe(spec, 1))))
	}
	return blocks
}

func (c Console) recipes() []ansi.Block {
	return []ansi.Block{
		ansi.Heading{Title: "Recipes", Aside: c.date()},
		ansi.Fit{Wide: []ansi.Block{c.tree()}},
		c.recipeTable(),
		ansi.Say("{dim:A batch is a fabricator's month. It earns this today from own or bought parts.}"),
	}
}

func (c Console) recipeTable() ansi.Block {
	wide := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Product"}, {Head: "One takes"}, {Head: "Batch", Right: true}, {Head: "Own", Right: true}, {Head: "Bought", Right: true},
	}}
	var narrow []ansi.Block
	for good := rules.Ores; good < rules.Goods; good++ {
		spec, own, bought := &c.Numbers.Goods[good], ansi.Change(c.Margin(good), ansi.Dollars), ansi.Change(c.BoughtMargin(good), ansi.Dollars)
		wide.Rows = append(wide.Rows, []ansi.Text{tint(good), ansi.In(ansi.Plain, recipe(spec, 1)), ansi.Say("%d", spec.Batch), own, bought})
		narrow = append(narrow, ansi.Say("%d %s %s {dim:or} %s", spec.Batch, tint(good), own, bought),
			Labelled(" └", ansi.In(ansi.Dim, recipe(spec, 1))))
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: narrow}
}

// tree draws what goes into what. The ores stand in a ring, so Ice is at both ends.
func (c Console) tree() ansi.Picture {
	const art = `
 Ice          Carbon         Iron         Silica        Iridium         Ice
  └─────┬──────┘ └─────┬──────┘└─────┬──────┘└─────┬──────┘ └─────┬──────┘
      Food           Steel         Glass       Circuits         Fuel
        └───────┬──────│─────────────┘            │ │            │ │
                │      └──────────┬───────────────┘ └─────┬──────┘ │
            Habitats           Robots                  Probes      │
                └─────────────────┴────── Starships ──────┴────────┘
`
	lines := ansi.Lines(art)
	canvas := ansi.NewCanvas(len(lines[0]), len(lines))
	for y, line := range lines {
		canvas.Put(0, y, line, ansi.Dim)
		for good := range rules.Goods {
			for _, at := range []int{strings.Index(line, good.String()), strings.LastIndex(line, good.String())} {
				if at >= 0 {
					canvas.Put(len([]rune(line[:at])), y, good.String(), tint(good)[0].Role)
				}
			}
		}
	}
	return ansi.Picture{Rows: canvas.Rows(), Centre: true}
}

func (c Console) survey() []ansi.Block {
	n := c.Numbers
	return []ansi.Block{
		c.heading(),
		ansi.Beside{Left: []ansi.Block{c.mineSites()}, Right: []ansi.Block{c.buildings()}},
		c.balance(),
		ansi.Say("{strong:%d people} have %d jobs. They earn $%d each and eat %d Food a month, on %s rations.",
			c.People, c.Jobs(), n.Wage, c.Appetite(), rationNames[c.Rations-rules.Short]),
		ansi.Say("{strong:Morale is %d.} Feasts lift it; hunger and more jobs than people lower it. It speeds the mines, and above %d draws settlers. A strike can come at any morale; below %d one is always brewing, and below %d comes revolt.",
			c.Morale, n.LeaveBelow, n.RestlessBelow, n.RevoltBelow),
		ansi.Say("{strong:The store} charges $%d a month for each unit left in it. A mine resells for $%d, and a fabricator for $%d.",
			n.StoreFee, c.MineResale(), c.FabricatorResale()),
	}
}

// balance tells what a steady month leaves over and leaves lacking, which is what to build for.
func (c Console) balance() ansi.Text {
	var over, short rules.Amounts
	for good, units := range c.Surplus() {
		over[good], short[good] = units, -units
	}
	const anyLength = 1000
	return ansi.Say("{gain:Left over} each month: %s. {loss:Lacking}: %s.", brief(lots(&over), anyLength, "nothing"), brief(lots(&short), anyLength, "nothing"))
}

func (c Console) ground(ore rules.Good) ansi.Text {
	return []ansi.Text{rules.Absent: ansi.In(ansi.Dim, "none"), rules.Fair: ansi.In(ansi.Plain, "fair"), rules.Rich: ansi.In(ansi.Gain, "rich")}[c.Geology[ore]]
}

func (c Console) groundTable() ansi.Table {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Ore"}, {Head: "Ground"}, {Head: "Mines", Right: true}, {Head: "One digs", Right: true}}}
	for ore := range rules.Ores {
		table.Rows = append(table.Rows, []ansi.Text{tint(ore), c.ground(ore), count(c.Mines[ore].All()), count(c.Yield(ore))})
	}
	return table
}

func (c Console) buildingTable() ansi.Table {
	n := c.Numbers
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Build"}, {Head: "Price", Right: true}, {Head: "Adds"}}, Rows: [][]ansi.Text{
		{ansi.Say("{key:mine}"), money(c.Market.MinePrice()), ansi.Say("%d jobs", n.MineCrew)},
		{ansi.Say("{key:fabricator}"), money(n.FabricatorPrice), ansi.Say("%d jobs", n.FabricatorCrew)},
	}}
	if c.Upgrades < rules.MostUpgrades {
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("{key:storage}"), money(c.UpgradeCost(1)), ansi.Say("%d units", n.UpgradeSize)})
	}
	return table
}

var accountNames = [rules.Accounts]string{
	"Sales", "Sold off", "Windfall", "Bought", "Building", "Wages", "Storage", "Interest", "Precautions", "Loans",
	"Convoy", "Fleet", "Bargains",
}

func (c Console) accounts() []ansi.Block {
	ledger := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Cash"}, {Head: "Last month", Right: true}, {Head: "So far", Right: true}}}
	row := func(name ansi.Text, last, now int64) {
		ledger.Rows = append(ledger.Rows, []ansi.Text{name, ansi.Change(last, ansi.Dollars), ansi.Change(now, ansi.Dollars)})
	}
	for account, name := range accountNames {
		if c.Closed[account] != 0 || c.Ledger[account] != 0 {
			row(ansi.In(ansi.Plain, name), c.Closed[account], c.Ledger[account])
		}
	}
	row(ansi.In(ansi.Strong, "In all"), c.Closed.Total(), c.Ledger.Total())
	return []ansi.Block{
		ansi.Heading{Title: "Ledger", Aside: c.date()},
		ansi.Beside{Left: []ansi.Block{ledger}, Right: []ansi.Block{c.worthTable()}},
		ansi.Say("The bank will lend {money:$%d} more, at %d%% a month. %s", c.CreditLeft(), c.Numbers.Interest, c.nextTitle()),
	}
}

func (c Console) worthTable() ansi.Table {
	return ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "If all were sold"}, {Right: true}}, Rows: [][]ansi.Text{
		{ansi.Say("Cash"), dollars(c.Cash + c.Escrow.Cash)},
		{ansi.Say("Goods"), dollars(c.GoodsWorth())},
		{ansi.Say("Mines, fabricators"), dollars(c.PlantWorth())},
		{ansi.Say("Debt"), dollars(-c.Debt)},
		{ansi.Say("{strong:Net worth}"), money(c.Worth())},
	}}
}

func (c Console) nextTitle() ansi.Text {
	worth := c.Worth()
	for _, title := range slices.Backward(c.Titles) {
		if worth < title.Score {
			return ansi.Say("A net worth of $%d earns the title {strong:%s}.", title.Score, title.Name)
		}
	}
	return nil
}
