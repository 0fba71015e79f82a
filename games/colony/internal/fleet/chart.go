package fleet

import (
	"bytes"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

// chart is the map, with what is coming to it.
func (d Desk) chart([]string) (console.Reply, error) {
	blocks := []ansi.Block{ansi.Heading{Title: "The Reach", Aside: ansi.Say("%s", d.when(d.Sector.Turn))}, d.lanes()}
	if lots := slices.DeleteFunc(slices.Clone(d.Sector.Lots), func(lot sector.Lot) bool { return !d.worthABid(lot) }); len(lots) > 0 {
		blocks = append(blocks, d.lotsTable(lots))
	}
	if len(d.Sector.Needs) > 0 {
		blocks = append(blocks, d.arkLine())
	}
	if d.Sector.Turn >= d.Sector.Numbers.FirstShip && d.Sector.ShipPrice(d.Me) > 0 {
		blocks = append(blocks, d.linked(console.Labelled("Yard ", ansi.Say("For $%d: {key:build ship}", d.Cost(d.ShipBill())))))
	}
	return shown(blocks...)
}

// lanes draws each seat, or lists those of a sector whose lanes would fill the screen.
func (d Desk) lanes() ansi.Block {
	const mostDrawn = 4
	if len(d.Sector.Seats) > mostDrawn {
		return d.moonsTable()
	}
	var drawn ansi.Fit
	for seat := range d.Sector.Seats {
		drawn.Wide, drawn.Narrow = append(drawn.Wide, d.lane(seat, console.WideRoom)...), append(drawn.Narrow, d.lane(seat, console.NarrowRoom)...)
	}
	return drawn
}

func (d Desk) moonsTable() ansi.Table {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Who"}, {Head: "Moons"}, {Head: "Yield", Right: true}, {Head: "Pact", Optional: true}}}
	for seat := range d.Sector.Seats {
		var partner ansi.Text
		if other := d.Sector.Seats[seat].Partner; other != sector.Nobody {
			partner = d.label(other)
		}
		table.Rows = append(table.Rows, []ansi.Text{d.label(seat), d.moons(seat), ansi.In(ansi.Money, thousands(d.Sector.Seats[seat].Yield())), partner})
	}
	return table
}

// The pixels of a lane. A # takes the seat's bright colour, and a + its dark one.
var (
	planetPixels = []string{".####.", "#####+", "####++", ".#+++."}
	shipPixels   = []string{"...", "#..", "##W", "+.."}
	moonPixels   = [][]string{{"....", ".ww.", ".wK.", "...."}, {"....", ".WWw.", ".WwK.", ".wKK."}, {".YYy.", "YYYyy", "YYyyy", ".yyy."}}
	moonArt      = []string{" o", " O", "(O)"}
)

// lane draws one seat: its planet, its moons along the convoy's road, each as large as its yield, and its ships.
func (d Desk) lane(seat, room int) []ansi.Block {
	const laneRows, road = 4, 2
	own, paint := &d.Sector.Seats[seat], d.paint(seat)
	pixels := make([][]byte, laneRows)
	for y := range pixels {
		pixels[y] = bytes.Repeat([]byte{'.'}, room)
	}
	art, names := ansi.NewCanvas(room, 1), ansi.NewCanvas(room, 1)
	colours := strings.NewReplacer("#", string(paint), "+", strings.ToLower(string(paint)))
	draw := func(sprite []string, x int) {
		for y, line := range sprite {
			copy(pixels[y][min(x, room):], colours.Replace(line))
		}
	}
	first, step, shipStep := 12, 15, 4
	if len(own.Moons) > 3 {
		step = 9
	}
	if room == console.NarrowRoom {
		first, step = 10, min(30/len(own.Moons), 10)
	}
	last := first + (len(own.Moons)-1)*step
	for x := len(planetPixels[0]); x < last; x++ {
		if art.Put(x, 0, "-", ansi.Dim); x%2 == 1 {
			pixels[road][x] = 'K'
		}
	}
	draw(planetPixels, 0)
	art.Put(0, 0, "((@@))", ansi.Paint(paint))
	names.Put(0, 0, d.label(seat).String(), ansi.Paint(paint))
	for i, moon := range own.Moons {
		size := min(moon.Yield/(d.Sector.Numbers.MoonRise*8), 2)
		draw(moonPixels[size], first+i*step)
		art.Put(first+i*step, 0, moonArt[size], ansi.Strong)
		if names.Put(first+i*step, 0, moon.Name[:min(len(moon.Name), step-1)], ansi.Plain); step > 12 {
			names.Put(first+i*step+len(moon.Name)+1, 0, thousands(moon.Yield), ansi.Money)
		}
	}
	if room == console.WideRoom {
		for ship := range int(own.Ships) {
			x := room - (ship+1)*min(shipStep, 24/int(own.Ships))
			draw(shipPixels, x)
			art.Put(x, 0, "=>", ansi.Paint(paint))
		}
		note := ships(own.Ships)
		if own.Partner != sector.Nobody {
			note += ", pact: " + d.label(own.Partner).String()
		}
		names.Put(room-len(note), 0, note, ansi.Dim)
	}
	picture := ansi.Picture{Rows: art.Rows()}
	for _, line := range pixels {
		picture.Pixels = append(picture.Pixels, string(line))
	}
	return []ansi.Block{picture, ansi.Picture{Rows: names.Rows(), Alt: own.Name + ": " + d.moons(seat).String() + "; " + ships(own.Ships) + "."}}
}

func (d Desk) lotsTable(lots []sector.Lot) ansi.Block {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "For sale"}, {Head: "In"}, {Head: "Yield", Right: true}, {Head: "To you", Right: true}}}
	for _, lot := range lots {
		yield, sure := d.Known(lot)
		known := ansi.Say("$%d?", yield)
		if sure {
			known = ansi.Say("{strong:$%d}", yield)
		}
		table.Rows = append(table.Rows, []ansi.Text{ansi.In(ansi.Strong, lot.Name), ansi.In(ansi.Plain, d.when(lot.Turn)), known, ansi.In(ansi.Money, thousands(d.Sector.Gain(d.Me, lot, yield)))})
	}
	return table
}
