package kingdom

import "porthole/ansi"

// losses are what each danger cost in a season.
type losses []struct {
	cause        string
	people, rice int64
}

func lossesOf(entries chronicle) losses {
	water, _ := find[flood](entries)
	thieves, _ := find[raid](entries)
	eaten, _ := find[meal](entries)
	end, _ := find[famine](entries)
	if _, reaping := find[reaped](entries); !reaping {
		// Only a harvest can pay what they take beyond the store.
		thieves.rice = min(thieves.rice, thieves.store)
	}
	return losses{
		{"Flood", water.drowned, max(0, water.rice) + water.seed},
		{"Thieves", thieves.killed, thieves.rice},
		{"Hunger", eaten.starved + end.dead, 0},
	}
}

func (l losses) table() ansi.Table {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Lost to"}, {Head: "People", Right: true}, {Head: "Rice", Right: true}}}
	for _, each := range l {
		table.Rows = append(table.Rows, []ansi.Text{ansi.In(ansi.Plain, each.cause), loss(each.people), loss(each.rice)})
	}
	return table
}

// brief has a row for each danger that cost anything.
func (l losses) brief() (rows []ansi.Block) {
	for _, each := range l {
		switch {
		case each.people > 0 && each.rice > 0:
			rows = append(rows, ansi.Say("{dim:%s cost} {loss:%s}, {loss:%s}", each.cause, people(each.people), baskets(each.rice)))
		case each.people > 0:
			rows = append(rows, ansi.Say("{dim:%s cost} {loss:%s}", each.cause, people(each.people)))
		case each.rice > 0:
			rows = append(rows, ansi.Say("{dim:%s cost} {loss:%s}", each.cause, baskets(each.rice)))
		}
	}
	return rows
}

func loss(n int64) ansi.Text {
	if n <= 0 {
		return ansi.In(ansi.Dim, "0")
	}
	return ansi.In(ansi.Loss, ansi.Number(n))
}
