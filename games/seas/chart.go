package seas

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
)

const (
	sailingFrames = 14
	fightFrames   = 5
	framePace     = 80 * time.Millisecond
)

// scale is the chart at one width. The ports stand side by side in the order of their keys, each with its ships before it.
type scale struct {
	width   int
	offing  int // columns of open sea at the left
	harbour int // columns for a port
	abreast int // the most ships in one rank, unless two ranks are too few
}

var wide, narrow = scale{79, 10, shoreWidth, 3}, scale{39, 0, 9, 2}

func (s scale) left(at port) int { return s.offing + int(at-allPorts[0])*((s.width+1-s.offing)/ports) }

// moor centres the ships on their ports. Those for whom there is no room make a second rank below.
func (s scale) moor(log []passage, where func(passage) port) []berth {
	var crowd, taken [ports + 1]int
	for _, p := range log {
		crowd[where(p)]++
	}
	berths := make([]berth, len(log))
	for seat, p := range log {
		at := where(p)
		place, inRank, row := taken[at], min(crowd[at], max(s.abreast, (crowd[at]+1)/2)), shoreRows
		if place >= inRank {
			place, inRank, row = place-inRank, crowd[at]-inRank, shoreRows+shipRows
		}
		spacing := min(roomyBerth, (s.harbour-shipWidth)/max(inRank-1, 1))
		berths[seat] = berth{
			x: s.left(at) + (s.harbour-shipWidth-spacing*(inRank-1))/2 + spacing*place, y: 2 * row,
			roomy: spacing == roomyBerth,
		}
		taken[at]++
	}
	return berths
}

// chart shows a voyage: the ships cross, and then any fights break out.
func chart(voyage int, crew roster, log []passage) []ansi.Block {
	courses := make([]string, len(log))
	for seat, p := range log {
		courses[seat] = crew[seat].short + " to " + portNames[p.Order.Port]
	}
	words := fmt.Sprintf("Voyage %d: %s.", voyage, strings.Join(courses, ", "))
	crossingAt := func(s scale) ansi.Block {
		from, to := s.moor(log, func(p passage) port { return p.From }), s.moor(log, func(p passage) port { return p.Order.Port })
		return ansi.Animation{Frames: sailingFrames + fightFrames + 1, Frame: crossing{s, crew, log, from, to, words}.frame, Pace: framePace}
	}
	title := fmt.Sprintf("Voyage %d", voyage)
	return []ansi.Block{
		ansi.Fit{Wide: []ansi.Block{wide.legend(title)}, Narrow: []ansi.Block{rule(title), narrow.legend("")}},
		ansi.Fit{Wide: []ansi.Block{crossingAt(wide)}, Narrow: []ansi.Block{crossingAt(narrow)}},
	}
}

// rule is a narrow chart's title, for which its legend has no room.
func rule(title string) ansi.Picture {
	return ansi.Picture{Rows: []ansi.Text{ansi.Say("{dim:── %s ──}", title)}, Centre: true}
}

// legend names the ports above the chart, since pixels can hold no words.
func (s scale) legend(title string) ansi.Picture {
	canvas := ansi.NewCanvas(s.width, 1)
	canvas.Put(0, 0, strings.Repeat("─", s.width), ansi.Paint('B'))
	canvas.Put(0, 0, title+" ", ansi.Dim)
	for _, at := range allPorts {
		name := portNames[at]
		canvas.Put(s.left(at)+(s.harbour-len(name))/2-1, 0, " "+name+" ", ansi.Title)
	}
	return ansi.Picture{Rows: canvas.Rows()}
}

type crossing struct {
	scale
	crew     roster
	log      []passage
	from, to []berth
	words    string
}

func (c crossing) frame(number int) ansi.Picture {
	lowest := slices.MaxFunc(c.to, func(a, b berth) int { return a.y - b.y }).y
	sea, sailed := c.seascape(lowest/2+shipRows), min(number, sailingFrames)
	for seat, p := range c.log {
		from, at := c.from[seat], c.to[seat]
		at.facesWest = at.x < from.x
		at.x, at.y = from.x+(at.x-from.x)*sailed/sailingFrames, min(lowest, from.y+(at.y-from.y)*sailed/sailingFrames)
		sea.ship(at, lookOf(p, number), seat, c.crew[seat].flag)
	}
	return sea.picture(c.words)
}

// lookOf shows a ship's stance. In port, winners fire and losers burn, by turns, and end with silver on deck or in flames.
func lookOf(p passage, frame int) shipLook {
	last, beaten := frame == sailingFrames+fightFrames, p.Fought < 0 || p.Hunted > 0
	switch {
	case frame <= sailingFrames:
	case beaten && (last || frame%2 == 0):
		return burning
	case p.Fought > 0 && last:
		return laden
	case p.Fought > 0 && frame%2 == 1:
		return firing
	}
	return stanceLooks[p.Order.Stance]
}
