package business

import (
	"slices"
	"strings"

	"porthole/ansi"
)

var (
	materialNames = [kinds]string{"Wood", "Brass", "Glass"}
	productNames  = [kinds]string{"Lamps", "Mirrors", "Chests"}
	verbs         = map[trade]string{buying: "Buy", making: "Make", selling: "Sell"}
	monthNames    = [months]string{
		"January", "February", "March", "April", "May", "June",
		"July", "August", "September", "October", "November", "December",
	}
)

func (t trade) items() [kinds]string {
	if t == buying {
		return materialNames
	}
	return productNames
}

func materialName(material int) string { return strings.ToLower(materialNames[material]) }

func (s state) View() []ansi.Block {
	if s.over() {
		return s.accounts()
	}
	view := []ansi.Block{
		ansi.Heading{Title: "The factory", Aside: ansi.Say("{strong:%s}, %d of %d", monthNames[s.month()-1], s.month(), months)},
		ansi.Fit{Wide: []ansi.Block{s.picture(wideWorks)}, Narrow: []ansi.Block{s.picture(narrowWorks)}},
		ansi.Fields{
			{Label: "Cash", Value: ansi.Say("{money:$%d}", s.Cash)},
			{Label: "Net worth", Value: ansi.Say("{money:$%d}", s.netWorth())},
			{Label: "Making cost", Value: ansi.Say("{strong:$%d} %s", s.Making.Price, movement(s.Making, ansi.Loss, ansi.Gain))},
		},
		ansi.Fit{
			Wide:   []ansi.Block{ansi.Beside{Left: s.materialTable(), Right: s.productTable(true), LeftWidth: 29}},
			Narrow: append(s.materialTable(), s.productTable(false)...),
		},
	}
	if s.Trade != "" {
		return append(view, s.offer()...)
	}
	if advice := s.advice(); advice != "" {
		view = append(view, ansi.In(ansi.Dim, advice))
	}
	return append(view, s.menu())
}

// movement shows a price's last change, in the role that a rise or a fall has for the player.
func movement(q quote, rise, fall ansi.Role) ansi.Span {
	switch {
	case q.Change > 0:
		return ansi.Span{Text: "+" + ansi.Number(q.Change), Role: rise}
	case q.Change < 0:
		return ansi.Span{Text: ansi.Number(q.Change), Role: fall}
	}
	return ansi.Span{Text: "  "}
}

func (g good) cells(item int, name string, rise, fall ansi.Role) []ansi.Text {
	stock := ansi.In(ansi.Dim, "-")
	if g.Stock > 0 {
		stock = ansi.Say("{strong:%d}", g.Stock)
	}
	return []ansi.Text{
		ansi.Say("{key:%d} %s", item+1, name), stock,
		ansi.Say("{money:$%d} %s", g.Price, movement(g.quote, rise, fall)),
	}
}

func goodsTable(head string, more ...ansi.Column) ansi.Table {
	return ansi.Table{Stretch: true, Columns: append([]ansi.Column{{Head: head}, {Head: "Have", Right: true}, {Head: "Price"}}, more...)}
}

func (f factory) materialTable() []ansi.Block {
	table := goodsTable("Material")
	for i, material := range f.Materials {
		table.Rows = append(table.Rows, material.cells(i, materialNames[i], ansi.Loss, ansi.Gain))
	}
	return []ansi.Block{table}
}

// productTable gives recipes by the materials' names if there is room, and otherwise by their numbers.
func (f factory) productTable(roomy bool) []ansi.Block {
	table := goodsTable("Product", ansi.Column{Head: "From"}, ansi.Column{Head: "Margin", Right: true})
	best := max(f.margin(0), f.margin(1), f.margin(2))
	for i, product := range f.Products {
		parts := recipe(i)
		from := ansi.Say("%d+%d", parts[0]+1, parts[1]+1)
		if roomy {
			from = ansi.Say("%s+%s", materialName(parts[0]), materialName(parts[1]))
		}
		margin := ansi.In(ansi.Plain, ansi.Dollars(f.margin(i)))
		if f.margin(i) == best {
			margin = ansi.Say("{gain:*$%d}", best)
		}
		table.Rows = append(table.Rows, append(product.cells(i, productNames[i], ansi.Gain, ansi.Loss), from, margin))
	}
	return []ansi.Block{table}
}

// advice leads a newcomer once through buying, making and selling, and warns everyone of the end.
func (s state) advice() string {
	const firstRound = 3
	switch {
	case s.month() == months:
		return "After this month all your stock is sold at the new prices."
	case !s.Hints || s.month() > firstRound:
		return ""
	case s.anyDeal(making):
		return "You have the materials: now make something of them."
	case s.anyDeal(selling):
		return "Sell what you made, then go round again with more cash."
	}
	return "First buy both materials of one product; * marks the best margin."
}

func (f factory) anyDeal(business trade) bool {
	return f.most(business, 0)+f.most(business, 1)+f.most(business, 2) > 0
}

// menu shows the keys of the prompt, which must be a choice.
func (s state) menu() ansi.Menu {
	var menu ansi.Menu
	for _, choice := range s.Prompt().Choices {
		menu = append(menu, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	return menu
}

// offer says what the month's business can do with each product.
func (s state) offer() []ansi.Block {
	var counts ansi.Text
	for i := range kinds {
		count := s.most(s.Trade, i)
		if s.Trade == buying {
			count = s.affordable(i)
		}
		if count > 0 && len(counts) > 0 {
			counts = append(counts, ansi.Span{Text: offers[s.Trade].joiner})
		}
		if count > 0 {
			counts = append(counts, products(i, count)...)
		}
	}
	text := ansi.Say(offers[s.Trade].some, counts)
	if len(counts) == 0 {
		text = ansi.In(ansi.Loss, offers[s.Trade].none)
	}
	if !s.Dealt && !s.anyDeal(s.Trade) {
		return []ansi.Block{text}
	}
	s.Item = 0
	return []ansi.Block{text, s.menu()}
}

var offers = map[trade]struct{ some, joiner, none string }{
	buying:  {"Keeping cash for making, you can buy for %s.", " or ", "Your cash would not buy and make one product."},
	making:  {"You can make %s.", " or ", "You lack the materials or the cash to make anything."},
	selling: {"You can sell %s.", " and ", "You have no products to sell."},
}

func products(product int, count int64) ansi.Text {
	many := strings.ToLower(productNames[product])
	return ansi.In(ansi.Strong, ansi.Count(count, strings.TrimSuffix(many, "s"), many))
}

// terms gives the price of the deal in hand.
func (s state) terms(item int) ansi.Text {
	switch s.Trade {
	case buying:
		return ansi.Say("%s costs {money:$%d} a unit, and you have {money:$%d}.", materialNames[item], s.Materials[item].Price, s.Cash)
	case making:
		parts := recipe(item)
		return ansi.Say("Each takes 1 %s, 1 %s and {money:$%d}. You have %d, %d and {money:$%d}.",
			materialName(parts[0]), materialName(parts[1]), s.Making.Price,
			s.Materials[parts[0]].Stock, s.Materials[parts[1]].Stock, s.Cash)
	default:
		return ansi.Say("%s fetch {money:$%d} each, and you have %d.", productNames[item], s.Products[item].Price, s.Products[item].Stock)
	}
}

// lack says why an item allows no deal.
func (s state) lack(item int) ansi.Text { return ansi.Say("{loss:Not even one.} %s", s.terms(item)) }

func (s state) receipt(item int, amount, takings int64) ansi.Text {
	switch s.Trade {
	case buying:
		return ansi.Say("You buy {strong:%d %s} for {loss:$%d}, leaving {money:$%d}.", amount, materialName(item), -takings, s.Cash)
	case making:
		return ansi.Say("You make %s for {loss:$%d}, leaving {money:$%d}.", products(item, amount), -takings, s.Cash)
	default:
		return ansi.Say("You sell %s for {gain:$%d}, and have {money:$%d}.", products(item, amount), takings, s.Cash)
	}
}

// accounts close the year with a chart of net worth by month.
func (s state) accounts() []ansi.Block {
	chart, before := make(ansi.Chart, months), int64(startingCash)
	// A poor year is drawn against the lowest title, so that it does not fill the chart.
	scale := max(slices.Max(s.Worth), startingCash+titles[len(titles)-1].Score)
	for i, worth := range s.Worth {
		// Notes of one length keep the two halves of the year to one scale.
		padding := strings.Repeat(" ", len(ansi.Dollars(slices.Max(s.Worth)))-len(ansi.Dollars(worth)))
		chart[i] = ansi.Bar{
			Label: monthNames[i][:3], Max: scale, Note: ansi.Say("%s{money:$%d}", padding, worth),
			Parts: []ansi.Part{{Amount: worth, Role: ansi.Gain}},
		}
		if worth < before {
			chart[i].Parts[0].Role = ansi.Loss
		}
		before = worth
	}
	return []ansi.Block{
		ansi.Heading{Title: "Year's end", Aside: ansi.In(ansi.Dim, "net worth by month")},
		ansi.Fields{
			{Label: "Cash", Value: ansi.Say("{money:$%d}", s.Cash)},
			{Label: "Stock sold for", Value: ansi.Say("{money:$%d}", s.netWorth()-s.Cash)},
			{Label: "Net worth", Value: ansi.Say("{money:$%d}", s.netWorth())},
			{Label: "Profit", Value: ansi.Change(s.profit(), ansi.Dollars)},
		},
		ansi.Fit{
			Wide:   []ansi.Block{s.ceremony(), ansi.Beside{Left: []ansi.Block{chart[:months/2]}, Right: []ansi.Block{chart[months/2:]}}},
			Narrow: []ansi.Block{chart, ansi.Gap{}},
		},
		ansi.Centred(s.verdict()),
	}
}

// overture is told before the accounts, which on a narrow screen have no room for the ceremony.
func (s state) overture() []ansi.Block {
	if !s.over() {
		return nil
	}
	return []ansi.Block{ansi.Fit{Narrow: []ansi.Block{s.ceremony()}}}
}

func (s state) verdict() ansi.Text {
	verdict := ansi.Say("The books are closed.")
	if title := s.Result().Title; title != "" {
		verdict = ansi.Say("The whole town calls you {title:%s}.", title)
	}
	for _, next := range slices.Backward(titles) {
		if s.profit() < next.Score {
			return ansi.Say("%s Another {money:$%d} would have made you %s.", verdict, next.Score-s.profit(), next.Name)
		}
	}
	return verdict
}
