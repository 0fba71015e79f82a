package fleet

import (
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// Sections are the Reach's part of a dashboard. Each thing appears only from the turn on which it matters.
func (d Desk) Sections(room int) (sections []console.Section) {
	n, turn := d.Sector.Numbers, d.Sector.Turn
	add := func(block ansi.Block, rank int) { sections = append(sections, console.Line(block, room, rank)) }
	if turn >= n.FirstRaid {
		sections = append(sections, console.Section{Block: d.board(room), Rows: len(d.Sector.Seats) + 2, Rank: console.Vital})
	} else if turn > 1 {
		add(console.Labelled("Moons", ansi.Say("%s. Your convoy brings {money:$%d} a %s.", d.moons(d.Me), d.Sector.Convoy(d.Me), d.unit())), console.Pressing)
	}
	if lot, onSale := d.Sector.OnSale(); onSale && (d.worthABid(lot) || d.Seat().Sealed.Bid > 0) {
		add(d.saleLine(), console.Pressing)
	}
	if len(d.Sector.Needs) > 0 {
		add(d.arkLine(), console.Pressing)
	}
	lesson, warning := d.lesson(), console.Pressing
	if lesson != nil { // there may not be room for both
		warning = console.Useful
	}
	if wary := d.waryLine(); wary != nil {
		add(console.Labelled("Wary ", wary), warning)
	}
	if chances := d.chances(); len(chances) > 0 {
		add(d.linked(console.Labelled("Fleet", console.Series(chances, ", "))), console.Useful)
	}
	if lesson != nil {
		add(d.linked(ansi.Item{Mark: ansi.Span{Text: "New: ", Role: ansi.Gain}, Text: lesson}), console.Vital)
	}
	return sections
}

func (d Desk) tinted(seat int, text string) ansi.Text {
	return ansi.In(ansi.Paint(d.paint(seat)), text)
}

func (d Desk) paint(seat int) byte {
	if seat == d.Me {
		return 'C'
	}
	if d.Sector.Seats[seat].Habit == sector.Human {
		return "mycMWBwc"[seat]
	}
	return characters[d.Sector.Seats[seat].Habit].face.Paint
}

func (d Desk) label(seat int) ansi.Text {
	if seat == d.Me {
		return d.tinted(seat, "You")
	}
	return d.tinted(seat, d.short(seat))
}

func (d Desk) moons(seat int) ansi.Text {
	var names []ansi.Text
	for _, moon := range d.Sector.Seats[seat].Moons {
		names = append(names, ansi.In(ansi.Plain, moon.Name))
	}
	return console.Series(names, ", ")
}

// escorts gives a seat's latest escorts, the newest last.
func (d Desk) escorts(seat, turns int) ansi.Text {
	var text ansi.Text
	for ago := turns; ago > 0; ago-- {
		switch {
		case d.Sector.Turn-int64(ago) < d.Sector.Numbers.FirstRaid || ago > len(d.Sector.Seats[seat].Past):
			text = ansi.Say("%s{dim:-} ", text)
		case ago == 1:
			text = ansi.Say("%s{strong:%d} ", text, d.Sector.Seats[seat].Ago(ago).Escort)
		default:
			text = ansi.Say("%s%d ", text, d.Sector.Seats[seat].Ago(ago).Escort)
		}
	}
	return text
}

func (d Desk) whom(seat int) string {
	if seat == d.Me {
		return "you"
	}
	return d.short(seat)
}

// latelyInAWord is the part of the last turn that a habit turns on, or the governor's own raid.
func (d Desk) latelyInAWord(seat int) ansi.Text {
	own := &d.Sector.Seats[seat]
	switch deed := own.Ago(1); {
	case seat == d.Me && own.Sealed.Raiders > 0:
		return ansi.Say("{strong:raid %d}", own.Sealed.Raiders)
	case seat == d.Me:
	case deed.Beaten:
		return ansi.Say("beaten")
	case deed.Robbed:
		return ansi.Say("robbed")
	case deed.Attackers > 0:
		return ansi.Say("held")
	case deed.Raiders > 0:
		return ansi.Say("raided")
	case own.Partner == d.Me:
		return ansi.Say("{dim:pact}")
	}
	return nil
}

// lately tells what a neighbour did and suffered last turn.
func (d Desk) lately(seat, ago int) ansi.Text {
	deed := d.Sector.Seats[seat].Ago(ago)
	var parts []ansi.Text
	whom := d.whom
	if deed.Beaten {
		parts = append(parts, ansi.Say("beaten by %s", whom(deed.Target)))
	} else if deed.Raiders > 0 {
		verb := "missed"
		if theirs := d.Sector.Seats[deed.Target].Ago(ago); theirs.Robbed && theirs.By == seat {
			verb = "robbed"
		}
		parts = append(parts, ansi.Say("%s %s", verb, whom(deed.Target)))
	}
	if deed.Robbed {
		parts = append(parts, ansi.Say("robbed by %s", whom(deed.By)))
	} else if deed.Attackers > 0 {
		parts = append(parts, ansi.Say("repelled %s", whom(deed.By)))
	}
	return console.Series(parts, ", ")
}

// board has a row for each seat: the governor's own orders, and what is public of the others.
func (d Desk) board(room int) ansi.Block {
	const longestNote = 27
	wide := room == console.WideRoom
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Ships"}, {Head: "Moons", Right: true}, {Head: "Escorts"}, {Head: "Lately"}}}
	if wide {
		table.Columns[3].Head = "Last " + d.unit()
		table.Columns = append(table.Columns, ansi.Column{Head: "Worth", Right: true})
		table.Columns = slices.Insert(table.Columns, 0, ansi.Column{Head: "Who"})
		table.Columns[1].Right = true
	}
	lines := map[string]string{}
	for seat := range d.Sector.Seats {
		own := &d.Sector.Seats[seat]
		name, worth, escorts, note := d.label(seat), own.Worth, d.escorts(seat, 1), d.lately(seat, 1)
		if own.Habit == sector.Human { // a person has no habit to go by, only a record
			escorts = d.escorts(seat, 3)
		}
		if !wide {
			name = ansi.Say("%s %d", name, own.Ships)
		}
		if seat == d.Me {
			worth, escorts, note = d.Home.Worth(), ansi.Say("{strong:%d} now", own.Escorts()), ansi.Say("{dim:%d hauling, convoy} {money:%s}", own.Haulers(), thousands(d.Sector.Convoy(d.Me)))
			if own.Sealed.Raiders > 0 {
				note = ansi.Say("{strong:%d to raid %s}, {dim:%d hauling}", own.Sealed.Raiders, d.short(own.Sealed.Target), own.Haulers())
			}
		} else if !d.Quiet {
			lines[name.String()] = "rivals " + d.key(seat)
		}
		switch {
		case !wide:
			note = d.latelyInAWord(seat)
		case own.Partner == sector.Nobody:
		case note == nil:
			note = ansi.Say("{dim:pact with %s}", d.whom(own.Partner))
		case len(note.String())+len(d.whom(own.Partner))+len(", pact with ") <= longestNote:
			note = ansi.Say("%s{dim:, pact with %s}", note, d.whom(own.Partner))
		}
		row := []ansi.Text{name, ansi.In(ansi.Money, thousands(own.Yield())), escorts, note, ansi.In(ansi.Plain, thousands(worth))}
		if wide {
			row = slices.Insert(row, 1, ansi.Say("%d", own.Ships))
		}
		table.Rows = append(table.Rows, row[:len(table.Columns)])
	}
	return ansi.Linked{Block: table, Lines: lines}
}

// waryLine tells what the rivals who watch the governor may do in place of their habits.
func (d Desk) waryLine() ansi.Text {
	var guards, threats []ansi.Text
	for _, seat := range d.neighbours() {
		if trap, _ := d.Sector.Trap(seat); d.Sector.Wary(seat) != d.Me {
			continue
		} else if trap.Raiders > 0 {
			threats = append(threats, ansi.Say("%s raids you with all %d", d.label(seat), trap.Raiders))
		} else {
			guards = append(guards, d.label(seat))
		}
	}
	if len(guards) > 0 {
		threats = append(threats, ansi.Say("%s in full guard", console.Series(guards, " and ")))
	}
	if len(threats) == 0 {
		return nil
	}
	return ansi.Say("{dim:Each %d%%:} %s", d.Sector.Numbers.RivalWary, console.Series(threats, "; "))
}

func (d Desk) saleLine() ansi.Block {
	lot, _ := d.Sector.OnSale()
	yield, sure := d.Known(lot)
	about, gain := "about ", d.Sector.Gain(d.Me, lot, yield)
	if sure {
		about = ""
	}
	text := ansi.Say("{strong:%s} yields %s$%d", lot.Name, about, yield)
	switch bid, bids := d.Seat().Sealed.Bid, d.bids(lot); {
	case bid > 0:
		text = ansi.Say("%s. You bid {money:$%d}.", text, bid)
	case len(bids) == 0 || lot.Turn > d.Sector.Numbers.FirstSale:
		text = ansi.Say("%s, or {money:%s} more for you by the end: {key:claim}", text, thousands(gain))
	default:
		text = ansi.Say("%s, or {money:%s} for you by the end. Try: {key:%s}", text, thousands(gain), bids[0])
	}
	return d.linked(console.Labelled("Sale ", text))
}

// chances are the passing things that the governor could take up.
func (d Desk) chances() (items []ansi.Text) {
	for _, seat := range d.neighbours() {
		if d.Sector.Reprisal(d.Me, seat) && !d.Seat().Perks.NoRaids {
			items = append(items, ansi.Say("a reprisal adds a ship to {key:raid %s}", d.key(seat)))
		}
		if d.Sector.Seats[seat].Sealed.Offer == d.Me && d.Sector.Free(d.Me) && d.Seat().Sealed.Offer != seat {
			items = append(items, ansi.Say("%s offers to sign: {key:pact %s}", d.short(seat), d.key(seat)))
		}
	}
	const payback = 4 // turns
	if n := d.Sector.Numbers; d.Sector.Turn > n.FirstShip && d.Sector.Turn < n.Turns-payback && d.Sector.ShipPrice(d.Me) > 0 && len(items) < 2 {
		items = append(items, ansi.Say("{key:build ship} for %s", thousands(d.Cost(d.ShipBill()))))
	}
	return items
}

// lesson brings in the one thing that is new this turn.
func (d Desk) lesson() ansi.Text {
	n, own, first := d.Sector.Numbers, d.Seat(), d.neighbours()[0]
	for _, seat := range d.neighbours() {
		if habit := d.Sector.Seats[seat].Habit; habit == sector.Trader || habit == sector.Human {
			first = seat
		}
	}
	switch turn := d.Sector.Turn; {
	case turn == n.FirstSale && own.Sealed.Bid == 0:
		return ansi.Say("A moon is sold each %s to the highest secret bid. It may yield half the rumour, or half as much again. You keep your best %d.", d.unit(), n.MostMoons+own.Perks.Moons)
	case turn == n.FirstRaid && own.Perks.NoRaids:
		return ansi.Say("The patrol has left. More raiders than escorts take up to half a convoy. Try {key:escort 1}, and see your {key:rivals}.")
	case turn == n.FirstRaid && own.Sealed.Raiders+own.Sealed.Escort == 0:
		return ansi.Say("The patrol has left. More raiders than escorts take up to half a convoy. Try {key:escort 1} or {key:raid %s 2}, and see your {key:rivals}.", d.key(first))
	case turn == n.FirstPact && d.Sector.Free(d.Me) && own.Sealed.Offer == sector.Nobody:
		return ansi.Say("A pact adds %d%% to both convoys, until one robs the other: {key:pact %s}", n.Pact, d.key(first))
	case turn == n.FirstProbe && !own.Sealed.Probed:
		return d.probeWords()
	case turn == n.FirstShip && own.Ships == n.StartShips+own.Perks.Ships:
		return ansi.Say("The shipyard is open, and your rivals know it. For %s, or $%d: {key:build ship}", console.Lot(rules.Starships, d.ShipBill().Units), d.Cost(d.ShipBill()))
	case turn == n.FirstNeed-sector.Notice && own.Sealed.Cargo == [sector.Notice + 1]int64{}:
		return d.arkLesson()
	case turn == n.LastStretch() && n.RivalWary > 0:
		return ansi.Say("The richest convoys sail now, and all are wary of the leader.")
	}
	return nil
}
