package seas

import (
	"fmt"
	"strings"
	"time"

	"porthole/ansi"
)

// The chart is 79 columns wide, and all that happens is in the middle 39. Two ports
// share each half of its height, and six ships fit between them.
const (
	chartWidth  = 79
	westQuay    = 25
	eastQuay    = 54
	berthWidth  = 5
	shipWidth   = 4
	southPixels = 6 // how far down the southern ports lie

	sailingFrames = 14
	fightFrames   = 5
	framePace     = 80 * time.Millisecond
)

var quays = [ports + 1]struct{ east, south bool }{nagasaki: {east: true}, hongKong: {south: true}, singapore: {east: true, south: true}}

// mooring is where a ship lies, in pixels.
type mooring struct{ x, y int }

// moor lines the ships up outward from their quays.
func moor(log []passage, where func(passage) port) []mooring {
	var taken [ports + 1]int
	moorings := make([]mooring, len(log))
	for seat, p := range log {
		at := where(p)
		if moorings[seat].x = westQuay + berthWidth*taken[at]; quays[at].east {
			moorings[seat].x = eastQuay - shipWidth - berthWidth*taken[at]
		}
		if quays[at].south {
			moorings[seat].y = southPixels
		}
		taken[at]++
	}
	return moorings
}

// chart shows a voyage: the ships cross, and then any fights break out.
func chart(voyage int, crew roster, log []passage) []ansi.Block {
	c := crossing{
		crew: crew, log: log,
		from: moor(log, func(p passage) port { return p.From }), to: moor(log, func(p passage) port { return p.Order.Port }),
	}
	courses := make([]string, len(log))
	for seat, p := range log {
		courses[seat] = crew[seat].short + " to " + portNames[p.Order.Port]
	}
	c.alt = fmt.Sprintf("Voyage %d: %s.", voyage, strings.Join(courses, ", "))
	return []ansi.Block{
		legend(shanghai, fmt.Sprintf("Voyage %d", voyage), nagasaki),
		ansi.Animation{Frames: sailingFrames + fightFrames + 1, Frame: c.frame, Pace: framePace},
		legend(hongKong, "", singapore),
	}
}

// legend names the ports along one edge of the chart, since pixels can hold no words.
func legend(west port, middle string, east port) ansi.Picture {
	const margin = (chartWidth - 39) / 2
	canvas := ansi.NewCanvas(chartWidth, 1)
	canvas.Put(0, 0, strings.Repeat("─", chartWidth), ansi.Paint('b'))
	canvas.Put(margin-1, 0, " "+portNames[west]+" ", ansi.Title)
	canvas.Put(chartWidth-margin-len(portNames[east])-1, 0, " "+portNames[east]+" ", ansi.Title)
	if middle != "" {
		canvas.Put((chartWidth-len(middle))/2-1, 0, " "+middle+" ", ansi.Dim)
	}
	return ansi.Picture{Rows: canvas.Rows()}
}

type crossing struct {
	crew     roster
	log      []passage
	from, to []mooring
	alt      string
}

func (c crossing) frame(number int) ansi.Picture {
	pixels, canvas := newBitmap(chartPixels), ansi.NewCanvas(chartWidth, len(chartRows))
	for y, row := range chartRows {
		x := 0
		for _, span := range row {
			canvas.Put(x, y, span.Text, span.Role)
			x += len(span.Text)
		}
	}
	sailed := min(number, sailingFrames)
	for seat, p := range c.log {
		from, to := c.from[seat], c.to[seat]
		x, y := from.x+(to.x-from.x)*sailed/sailingFrames, from.y+(to.y-from.y)*sailed/sailingFrames
		look := underSail
		if number > sailingFrames {
			look = lookAfter(p, number)
		}
		pixels.stamp(x, y, look.pixels, sailPaints[seat], !quays[p.Order.Port].east)
		for row, line := range look.rows {
			canvas.Put(x, y/2+row, strings.ReplaceAll(line, "#", c.crew[seat].flag), sailColour(seat))
		}
	}
	return ansi.Picture{Pixels: pixels.lines(), Rows: canvas.Rows(), Alt: c.alt}
}

// lookAfter is how a ship looks in port. Winners fire and losers burn, by turns, and end with silver on deck or in rags.
func lookAfter(p passage, frame int) shipLook {
	last, beaten := frame == sailingFrames+fightFrames, p.Fought < 0 || p.Hunted > 0
	switch {
	case beaten && (last || frame%2 == 0):
		return burning
	case p.Fought > 0 && last:
		return laden
	case p.Fought > 0 && frame%2 == 1:
		return firing
	}
	return underSail
}
