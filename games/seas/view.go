package seas

import (
	"fmt"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// reader is the seat for whom a screen is made. Any but a person's is an onlooker.
func (t *table) reader(seat int) int {
	if t.seated(seat) {
		return seat
	}
	return games.Onlooker
}

func (t *table) View(seat int) []ansi.Block {
	if seat = t.reader(seat); t.Over() {
		return t.ceremony(seat)
	}
	view := []ansi.Block{t.heading(seat), ansi.Beside{Left: []ansi.Block{t.priceTable(seat)}, Right: []ansi.Block{t.captainTable(seat)}}}
	if t.hunter != noHunter {
		view = append(view, t.huntNotice(seat))
	}
	if seat == games.Onlooker {
		return view
	}
	view = append(view, t.lesson()...)
	if said := t.orderSoFar(seat); said != nil {
		return append(view, said)
	} else if t.Voyage == 1 {
		return append(view, ansi.Say("Type a port and a stance, like {key:%d run}.", int(t.prices.best(t.Ships[seat].Port))))
	}
	return view
}

func (t *table) heading(seat int) ansi.Heading {
	title, aside := "China Seas", ansi.Say("{strong:Voyage %d of %d}", t.Voyage, voyages)
	if seat != games.Onlooker {
		title = portNames[t.Ships[seat].Port]
	}
	if t.Voyage >= firstDouble {
		aside = ansi.Say("%s {money:x2}", aside)
	}
	return ansi.Heading{Title: title, Aside: aside}
}

// priceTable puts the reader's own cargo first. The rest shows where rivals are likely to go.
func (t *table) priceTable(seat int) ansi.Table {
	goods, own := allPorts[:], nowhere
	if seat != games.Onlooker {
		own = t.Ships[seat].Port
		others := own.others()
		goods = append([]port{own}, others[:]...)
	}
	prices := ansi.Table{Columns: []ansi.Column{{Head: "Port"}}, Stretch: true}
	for _, good := range goods {
		head := goodNames[good]
		if good == own {
			head = "Your " + head
		} else {
			head = strings.ToUpper(head[:1]) + head[1:]
		}
		prices.Columns = append(prices.Columns, ansi.Column{Head: head, Right: true})
	}
	for _, buyer := range allPorts {
		row := []ansi.Text{ansi.Say("{key:%d} %s", int(buyer), portNames[buyer])}
		if buyer == own {
			row[0] = ansi.Say("{dim:  %s}", portNames[buyer])
		}
		for _, good := range goods {
			switch price := ansi.Number(t.prices[buyer][good]); {
			case good == own && buyer == own:
				row = append(row, ansi.In(ansi.Dim, "here"))
			case good == buyer:
				row = append(row, ansi.In(ansi.Dim, "-"))
			case good == own:
				row = append(row, ansi.In(ansi.Money, price))
			default:
				row = append(row, ansi.In(ansi.Plain, price))
			}
		}
		prices.Rows = append(prices.Rows, row)
	}
	return prices
}

// captainTable lists the richest first.
func (t *table) captainTable(reader int) ansi.Table {
	captains := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Captain"}, {Head: "Cargo"}, {Head: "Aboard", Right: true}, {Head: "Bank", Right: true}, {Head: "Total", Right: true, Optional: true},
	}}
	for _, standing := range t.Standings() {
		s := t.Ships[standing.Seat]
		captains.Rows = append(captains.Rows, []ansi.Text{
			t.crew.flagged(standing.Seat, reader), ansi.In(ansi.Plain, goodNames[s.Port]),
			silver(ansi.Money, s.Aboard), silver(ansi.Plain, s.Bank), silver(ansi.Strong, s.silver()),
		})
	}
	return captains
}

func (r roster) flagged(seat, reader int) ansi.Text {
	return ansi.Say("{dim:%s} %s", r[seat].flag, r.named(seat, reader))
}

func silver(role ansi.Role, amount int64) ansi.Text {
	if amount == 0 {
		role = ansi.Dim
	}
	return ansi.In(role, ansi.Number(amount))
}

// huntNotice tells whom Li Yuen will hunt, unless that is another person's secret.
func (t *table) huntNotice(seat int) ansi.Text {
	if seat != t.hunter && t.seated(t.hunter) {
		return ansi.Say("{danger:Li Yuen} serves %s, who names his prey in secret.", t.crew.called(t.hunter, seat))
	} else if seat != t.hunter {
		return ansi.Say("{danger:Li Yuen} serves %s, and will hunt %s.", t.crew.called(t.hunter, seat), t.crew.called(fattest(t.Ships, t.hunter).seat(), seat))
	}
	other := slices.IndexFunc(t.crew, func(c captain) bool {
		prey := t.quarry(seat).seat()
		return c != t.crew[seat] && (prey < 0 || c != t.crew[prey])
	})
	return ansi.Say("{danger:Li Yuen} serves you, and will hunt %s. For %s: {key:hunt %s}.", t.prey(seat), t.crew[other].short, strings.ToLower(t.crew[other].flag))
}

var stanceLessons = [...]string{run: "full pay, but raiders rob you", guard: "half pay, safe, beats raiders", raid: "half pay, robs runners"}

// lesson teaches one thing a voyage, to everyone, since a whole table may be new.
func (t *table) lesson() []ansi.Block {
	switch t.Voyage {
	case 1:
		blocks := []ansi.Block{ansi.Say("Most silver wins. A port pays half if a rival sails there too.%s", t.introductions())}
		for _, how := range stances {
			blocks = append(blocks, stanceItem(how, ansi.In(ansi.Plain, stanceLessons[how])))
		}
		return blocks
	case 2:
		return []ansi.Block{ansi.Say("Silver {money:aboard} can be taken. Reach {strong:Hong Kong} and it is banked for good."), stanceReminder}
	case firstHunt:
		return []ansi.Block{ansi.Say("He works for the poorest, and takes a quarter of the silver aboard from a ship that does not {key:guard}.")}
	case firstHunt + 1:
		return []ansi.Block{ansi.Say("Each port loads its own good. The opium of {strong:Singapore} sells best."), stanceReminder}
	case firstDouble:
		return []ansi.Block{ansi.Say("{money:The last three voyages pay double.}"), stanceReminder}
	case voyages:
		return []ansi.Block{ansi.Say("{strong:Last voyage.} Silver aboard counts too."), stanceReminder}
	}
	return []ansi.Block{stanceReminder}
}

var stanceReminder = ansi.Fit{
	Wide:   []ansi.Block{ansi.Say("{key:run} {dim:full pay, at risk}   {key:guard} {dim:half, beats raiders}   {key:raid} {dim:half, robs runners}")},
	Narrow: []ansi.Block{ansi.Say("{key:run} {dim:full}  {key:guard} {dim:half, safe}  {key:raid} {dim:robs}")},
}

func (t *table) introductions() string {
	computers := computerNames[:len(t.Ships)-len(t.Orders)]
	switch len(computers) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" %s is a computer.", computers[0])
	}
	last := len(computers) - 1
	return fmt.Sprintf(" %s and %s are computers.", strings.Join(computers[:last], ", "), computers[last])
}
