package taipan

import (
	"strconv"

	"porthole/ansi"
	"porthole/games/internal/chinasea"
)

// What never changes on the port screen is built once, as that screen is drawn at nearly every turn.
var (
	marketColumns = []ansi.Column{{Head: "Good"}, {Head: "Price", Right: true}, {Head: "Aboard", Right: true}, {Head: "Seen", Right: true, Optional: true}}
	goodLabels    = func() (labels [chinasea.Goods]ansi.Text) {
		for good, name := range goodNames {
			labels[good] = ansi.Say("{key:%d} %s", firstGoodKey+good, name)
		}
		return labels
	}()
	portMenus = func() (menus [len(portNames)]ansi.Block) {
		for here := range menus {
			var menu ansi.Menu
			for port, name := range portNames {
				if port != here {
					menu = append(menu, ansi.Option{Key: strconv.Itoa(port + 1), Label: name})
				}
			}
			menus[here] = append(menu, ansi.Option{Key: "n", Label: "Notebook"}, ansi.Option{Key: "c", Label: "Chart"})
		}
		return menus
	}()
	fightMenu ansi.Block = ansi.Menu{{Key: "Enter", Label: "Fire"}, {Key: "1", Label: "Flee"}}
)

const badlyHurt = 60 // percent of damage

func (s *state) View() []ansi.Block {
	switch {
	case s.Retired || s.sunk():
		return s.endView()
	case s.Pirates > 0:
		return s.fightView()
	}
	return s.portView()
}

func (s *state) heading(title string) ansi.Heading {
	return ansi.Heading{Title: title, Aside: ansi.In(ansi.Strong, "Day "+ansi.Number(s.Day))}
}

func (s *state) damageText() ansi.Text {
	role := ansi.Plain
	if s.Damage >= badlyHurt {
		role = ansi.Danger
	}
	return ansi.In(role, ansi.Number(s.Damage)+"%")
}

func (s *state) damageBar(remark ansi.Text) ansi.Bar {
	return ansi.Bar{Label: "Damage", Parts: []ansi.Part{{Amount: s.Damage, Role: ansi.Loss}}, Max: wrecked, Note: append(s.damageText(), remark...)}
}

func (s *state) portView() []ansi.Block {
	rows := make([][]ansi.Text, chinasea.Goods)
	for good, units := range s.Cargo {
		rows[good] = []ansi.Text{goodLabels[good], chinasea.Money(s.Prices[good]), chinasea.Units(good, units), s.notebook().Range(good)}
	}
	view := make([]ansi.Block, 0, 7)
	if s.Day == 1 {
		view = append(view, harbours[s.Port-1]()) // any other day's comes with the arrival
	}
	view = append(view,
		s.heading(portNames[s.Port-1]),
		ansi.Fields{{Label: "Cash", Value: chinasea.Money(s.Cash)}, {Label: "Cargo", Value: chinasea.Money(s.cargoWorth())}, {Label: "Damage", Value: s.damageText()}},
		ansi.Table{Columns: marketColumns, Rows: rows, Stretch: true},
		ansi.Bar{Label: "Hold", Parts: chinasea.CargoParts(s.Cargo), Max: holdSize, Note: ansi.In(ansi.Plain, ansi.Number(holdSize-s.holdFree())+"/100")},
		portMenus[s.Port-1],
	)
	if hint := s.hint(); hint != nil {
		view = append(view, hint)
	}
	return view
}

func (s *state) hint() ansi.Text {
	switch {
	case s.MillionDay > 0:
		return ansi.Say("Your million is made. Sail on, or {key:retire}.")
	case s.Cash+s.cargoWorth() >= million:
		return ansi.Say("{gain:Sell your cargo here and you have your million!}")
	case s.Newcomer && s.Day == 1:
		return ansi.Say("Buy low, sail, sell high. Try {key:rice max}, then a port.")
	case s.Newcomer && s.Day == 2:
		return ansi.Say("To sell, go below zero: {key:rice -5} or {key:rice -all}.")
	}
	return nil
}

func (s *state) fightView() []ansi.Block {
	return []ansi.Block{
		s.heading("Pirates!"),
		ansi.Fields{
			{Label: "Enemy", Value: ansi.In(ansi.Danger, ansi.Count(s.Pirates, "ship", "ships"))},
			{Label: "Bound for", Value: ansi.In(ansi.Strong, portNames[s.BoundFor-1])},
		},
		s.fleet(0),
		s.damageBar(nil),
		fightMenu,
	}
}

func (s *state) celebration() []ansi.Block {
	blocks := []ansi.Block{ansi.Gap{}, ansi.Banner{Text: "Million!", Role: ansi.Money}}
	if picture, titled := ceremonies[s.Result().Title]; titled {
		blocks = append(blocks, picture())
	}
	return append(blocks, ansi.Centred(s.verdict()), ansi.Centred(ansi.Say("Sail on if you like, or {key:retire}.")))
}

func (s *state) verdict() ansi.Text {
	switch title := s.Result().Title; {
	case title != "":
		return ansi.Say("A million on day %d: {title:%s}!", s.MillionDay, title)
	case s.MillionDay > 0:
		return ansi.Say("A million on day %d. Make it by day %d for a title.", s.MillionDay, titles[len(titles)-1].Score)
	}
	return ansi.Say("The million must wait for another voyage.")
}

func (s *state) endView() []ansi.Block {
	title, picture, story := "Retired", chinasea.Veranda, ansi.Say("You pay off the crew and settle in %s.", portNames[s.Port-1])
	if s.sunk() {
		title, picture, story = "Sunk", chinasea.Wreck, ansi.Say("Your ship goes down on the way to %s.", portNames[s.BoundFor-1])
	}
	return []ansi.Block{s.heading(title), ansi.Fields{{Label: "Cash", Value: chinasea.Money(s.Cash)}}, picture(), ansi.Centred(story), ansi.Centred(s.verdict())}
}

type facts struct {
	Day      int64                 `json:"day"`
	Port     int                   `json:"port"`
	BoundFor int                   `json:"bound_for"`
	Cash     int64                 `json:"cash"`
	Damage   int64                 `json:"damage"`
	HoldFree int64                 `json:"hold_free"`
	Prices   [chinasea.Goods]int64 `json:"prices"`
	Cargo    [chinasea.Goods]int64 `json:"cargo"`
	Pirates  int64                 `json:"pirates"`
	Notebook [][]chinasea.Entry    `json:"notebook"`
}

func (s *state) Facts() any {
	return facts{s.Day, s.Port, s.BoundFor, s.Cash, s.Damage, s.holdFree(), s.Prices, s.Cargo, s.Pirates, s.notebook().Facts()}
}
