// Package chinasea holds what the editions of Taipan! have in common: the price
// notebook and the pictures.
package chinasea

import (
	"fmt"

	"porthole/ansi"
	"porthole/games"
)

// Goods is how many goods a port trades, in every edition.
const Goods = 4

// Note is the lowest, highest and last price seen of one good, or zeros if there was none.
// It is an array to keep the snapshot, which is stored at every move, short.
type Note [3]int64

const (
	low = iota
	high
	last
)

// Page is what a player has seen in one port.
type Page [Goods]Note

// Record notes the prices of one visit.
func (p *Page) Record(prices [Goods]int64) {
	for good, price := range prices {
		p[good] = p[good].join(Note{price, price, price})
	}
}

func (n Note) join(later Note) Note {
	switch {
	case n == Note{}:
		return later
	case later == Note{}:
		return n
	}
	return Note{min(n[low], later[low]), max(n[high], later[high]), later[last]}
}

// Notebook has a page for each port.
type Notebook []Page

// Valid reports whether every note is blank or in order, with no price above most.
func (n Notebook) Valid(most int64) bool {
	for _, page := range n {
		for _, note := range page {
			if note != (Note{}) && (!games.Within(1, most, note[:]...) || !games.Within(note[low], note[high], note[last])) {
				return false
			}
		}
	}
	return true
}

func (n Notebook) everywhere(good int) Note {
	var all Note
	for port := range n {
		all = all.join(n[port][good])
	}
	return all
}

// Range gives the lowest and highest price seen of a good in any port: "15-40".
func (n Notebook) Range(good int) ansi.Text {
	all := n.everywhere(good)
	if all[low] == all[high] {
		return ansi.In(ansi.Dim, ansi.Number(all[low]))
	}
	return ansi.In(ansi.Dim, ansi.Number(all[low])+"-"+ansi.Number(all[high]))
}

// Blocks shows a table for each good, of the ports that have been visited.
func (n Notebook) Blocks(ports []string, goods [Goods]string) []ansi.Block {
	var tables [Goods][]ansi.Block
	// Equal columns give the four tables the same lines.
	width := 0
	for good := range Goods {
		width = max(width, len(ansi.Number(n.everywhere(good)[high])))
	}
	price := func(dollars int64, record bool, role ansi.Role) ansi.Text {
		if !record {
			role = ansi.Plain
		}
		return ansi.In(role, fmt.Sprintf("%*s", width, ansi.Number(dollars)))
	}
	for good, name := range goods {
		table := ansi.Table{Stretch: true, Columns: []ansi.Column{
			{Head: name}, {Head: "Low", Right: true}, {Head: "High", Right: true}, {Head: "Last", Right: true},
		}}
		all := n.everywhere(good)
		for port := range n {
			if note := n[port][good]; note != (Note{}) {
				table.Rows = append(table.Rows, []ansi.Text{
					ansi.In(ansi.Plain, ports[port]),
					price(note[low], note[low] == all[low], ansi.Gain),
					price(note[high], note[high] == all[high], ansi.Money),
					price(note[last], false, ansi.Plain),
				})
			}
		}
		tables[good] = []ansi.Block{table}
	}
	return []ansi.Block{
		ansi.Heading{Title: "Notebook", Aside: ansi.In(ansi.Dim, "prices seen, in $")},
		ansi.Beside{Left: tables[0], Right: tables[1]},
		ansi.Beside{Left: tables[2], Right: tables[3]},
	}
}

// Entry is a note as programs read it.
type Entry struct {
	Low  int64 `json:"low"`
	High int64 `json:"high"`
	Last int64 `json:"last"`
}

// Facts gives the entries by port and good. A port not yet visited has none.
func (n Notebook) Facts() [][]Entry {
	facts := make([][]Entry, len(n))
	for port, page := range n {
		facts[port] = make([]Entry, 0, Goods)
		for _, note := range page {
			if note != (Note{}) {
				facts[port] = append(facts[port], Entry{note[low], note[high], note[last]})
			}
		}
	}
	return facts
}
