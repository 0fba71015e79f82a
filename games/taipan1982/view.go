package taipan1982

import (
	"time"

	"porthole/ansi"
	"porthole/games/internal/chinasea"
)

const (
	ledgerWidth = 48
	poorShip    = 40 // percent seaworthy
	finalYear   = lastMonth - 11
)

var (
	conditions    = [...]string{"Critical", "Poor", "Fair", "Good", "Prime", "Perfect"}
	shortNames    = [chinasea.Goods]string{"Opium", "Silk", "Arms", "General"}
	marketColumns = []ansi.Column{
		{Head: "Good"}, {Head: "Price", Right: true}, {Head: "Aboard", Right: true}, {Head: "Stored", Right: true},
		{Head: "Can buy", Right: true, Optional: true}, {Head: "Seen", Right: true, Optional: true},
	}
)

func (s *state) View() []ansi.Block {
	var view []ansi.Block
	rules := phases[s.Phase]
	switch rules.stage {
	case founding:
		view = []ansi.Block{s.heading("A new firm")}
	case landing:
		view = []ansi.Block{s.heading("Arriving at " + portNames[s.Port]), s.ledger(), s.manifest(), ansi.Gap{}}
	case trading:
		view = s.portView()
	case fighting:
		view = s.battleView()
	case ended:
		view = s.endView()
	}
	if rules.scene != nil {
		view = append(view, rules.scene(s))
	}
	return view
}

func (s *state) heading(title string) ansi.Heading {
	month := time.Month((s.Month-1)%12 + 1)
	return ansi.Heading{Title: title, Aside: ansi.Say("{strong:%s %v}", month.String()[:3], firstYear+s.years())}
}

func (s *state) debtText() ansi.Text {
	if s.Debt == 0 {
		return ansi.In(ansi.Plain, "$0")
	}
	return ansi.In(ansi.Loss, ansi.Dollars(s.Debt))
}

func (s *state) condition() ansi.Text {
	role := ansi.Plain
	if s.seaworthiness() < poorShip {
		role = ansi.Danger
	}
	return ansi.In(role, conditions[s.seaworthiness()/20]+", "+ansi.Number(s.seaworthiness())+"%")
}

func (s *state) room() ansi.Text {
	if s.holdFree() < 0 {
		return ansi.Say("{danger:overloaded by %d}", -s.holdFree())
	}
	return ansi.Say("room for %d", s.holdFree())
}

func (s *state) shipBar() ansi.Bar {
	role := ansi.Gain
	if s.seaworthiness() < poorShip {
		role = ansi.Loss
	}
	return ansi.Bar{Label: "Ship", Parts: []ansi.Part{{Amount: s.seaworthiness(), Role: role}}, Max: 100, Note: s.condition()}
}

func (s *state) ledger() ansi.Block {
	hold := ansi.Bar{Label: "Hold", Parts: chinasea.CargoParts(s.Cargo), Max: max(1, s.Capacity-gunRoom*s.Guns, total(s.Cargo)), Note: s.room()}
	return ansi.Beside{LeftWidth: ledgerWidth, Right: []ansi.Block{ansi.Chart{hold, s.shipBar()}}, Left: []ansi.Block{
		ansi.Fields{{Label: "Firm", Value: ansi.In(ansi.Strong, s.Firm)}},
		ansi.Fields{
			{Label: "Cash", Value: chinasea.Money(s.Cash)}, {Label: "Bank", Value: chinasea.Money(s.Bank)}, {Label: "Debt", Value: s.debtText()},
			{Label: "Net worth", Value: chinasea.Money(s.netWorth())}, {Label: "Guns", Value: ansi.Say("%d", s.Guns)}, {Label: "Capacity", Value: ansi.Say("%d", s.Capacity)},
		},
	}}
}

// manifest lists the cargo where there is no market table to show it.
func (s *state) manifest() ansi.Fields {
	var fields ansi.Fields
	for good, units := range s.Cargo {
		if units > 0 {
			fields = append(fields, ansi.Field{Label: goodNames[good], Value: chinasea.Units(good, units)})
		}
	}
	return fields
}

func (s *state) portView() []ansi.Block {
	market := ansi.Table{Columns: marketColumns, Stretch: true}
	for good, price := range s.Prices {
		market.Rows = append(market.Rows, []ansi.Text{
			{{Text: shortNames[good][:1], Role: ansi.Key}, {Text: shortNames[good][1:]}}, chinasea.Money(price),
			chinasea.Units(good, s.Cargo[good]), chinasea.Units(good, s.Warehouse[good]),
			ansi.In(ansi.Plain, ansi.Number(s.Cash/price)), s.notebook().Range(good),
		})
	}
	view := []ansi.Block{s.heading(portNames[s.Port]), s.ledger(), market}
	if s.Phase != inPort {
		return view
	}
	var menu ansi.Menu
	for _, order := range s.orders() {
		// Orders that a trade may allow stay in sight, as the menu is not redrawn after one.
		if s.Port == hongKong || !homeOnly(order.Key) {
			menu = append(menu, ansi.Option{Key: order.Key, Label: order.Label})
		}
	}
	return append(append(view, s.notices()...), menu)
}

func (s *state) notices() (notices []ansi.Block) {
	switch name, price := goodNames[s.Shock.Good], s.Prices[s.Shock.Good]; {
	case s.Shock.Rose:
		notices = append(notices, ansi.Say("{strong:%s} has {gain:soared} to {money:$%d}!", name, price))
	case s.Shock.Fell:
		notices = append(notices, ansi.Say("{strong:%s} has {loss:crashed} to {money:$%d}!", name, price))
	}
	switch {
	case s.Month == lastMonth:
		notices = append(notices, ansi.Say("{danger:This is the last month.} Sell your cargo, then type {key:q}."))
	case s.Month >= finalYear:
		notices = append(notices, ansi.Say("{danger:The books close in December}, %s from now.", ansi.Count(lastMonth-s.Month, "voyage", "voyages")))
	case s.Newcomer && s.Month == 1 && s.Cash > 0:
		notices = append(notices, ansi.Say("Buy low, sail, sell high. Try {key:b general}, then {key:q}."))
	case s.Newcomer && s.Month == 1:
		notices = append(notices, ansi.Say("With no cash, you need booty. Type {key:q} and go looking for pirates."))
	}
	return notices
}

func (s *state) battleFields() ansi.Fields {
	return ansi.Fields{{Label: "Enemy", Value: ansi.In(ansi.Danger, ships(s.Battle.Left))}, {Label: "Your guns", Value: ansi.Say("%d", s.Guns)}}
}

func (s *state) battleView() []ansi.Block {
	title := "Pirates!"
	if s.Battle.LiYuen {
		title = "Li Yuen's fleet!"
	}
	view := []ansi.Block{
		s.heading(title),
		append(s.battleFields(), ansi.Field{Label: "Cargo", Value: ansi.Say("%d", total(s.Cargo))}, ansi.Field{Label: "Bound for", Value: ansi.In(ansi.Strong, portNames[s.Goal])}),
		s.fleet([chinasea.Places]bool{}).Block(),
		s.shipBar(),
	}
	if s.Phase != inBattle {
		return view
	}
	menu := ansi.Menu{{Key: fightKey, Label: "Fight"}, {Key: runKey, Label: "Run"}}
	if total(s.Cargo) > 0 {
		menu = append(menu, ansi.Option{Key: throwKey, Label: "Throw cargo"})
	}
	return append(view, menu)
}

func (s *state) cargoScene() ansi.Block {
	var menu ansi.Menu
	for good, units := range s.Cargo {
		if units > 0 {
			menu = append(menu, ansi.Option{Key: goodKeys[good], Label: ansi.Number(units) + " " + shortNames[good]})
		}
	}
	return append(menu, ansi.Option{Key: allGoodsKey, Label: "Everything"})
}
