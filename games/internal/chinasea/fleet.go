package chinasea

import (
	"strings"
	"time"

	"porthole/ansi"
)

// Places is how many enemy ships are in sight at once.
const Places = 10

// Ship is what stands in one place of the enemy's line.
type Ship uint8

// The states of a place.
const (
	Empty Ship = iota
	Afloat
	Burning
	Sinking  // afloat before this move, and gone after it
	Relieved // sinks, and a waiting ship takes its place
)

// Fleet is the enemy's line.
type Fleet struct {
	Ships [Places]Ship
	Sails byte // a letter for [ansi.Paint]
}

const (
	shipRows    = 4 // above the water
	placeWidth  = 8
	sinkingPace = 130 * time.Millisecond
)

// Block draws the line, in one rank at 80 columns and two at 40. Sinking ships go down before one's eyes.
func (f Fleet) Block() ansi.Block {
	narrow := []ansi.Block{f.rank(f.Ships[:Places/2])}
	if [Places / 2]Ship(f.Ships[Places/2:]) != [Places / 2]Ship{} {
		narrow = append(narrow, f.rank(f.Ships[Places/2:]))
	}
	return ansi.Fit{Wide: []ansi.Block{f.rank(f.Ships[:])}, Narrow: narrow}
}

// rank is an animation even when nothing moves, so that only the width in use is ever drawn.
func (f Fleet) rank(ships []Ship) ansi.Block {
	frames := 1
	for _, ship := range ships {
		if ship == Sinking || ship == Relieved {
			frames = shipRows
		}
	}
	return ansi.Animation{Frames: frames, Pace: sinkingPace, Frame: func(number int) ansi.Picture {
		return ansi.Picture{Rows: f.rows(ships, number+1), Pixels: f.pixels(ships, 2*(number+1))}
	}}
}

// line gives line y of a rank, in which sinking ships have gone down by depth lines.
func line(ships []Ship, sound, burning []string, blank string, y, depth int) string {
	var line strings.Builder
	line.Grow(len(ships) * placeWidth)
	for _, ship := range ships {
		switch {
		case ship == Afloat || (ship == Relieved && depth == len(sound)):
			line.WriteString(sound[y])
		case ship == Burning:
			line.WriteString(burning[y])
		case (ship == Sinking || ship == Relieved) && y >= depth:
			line.WriteString(burning[y-depth])
		default:
			line.WriteString(blank)
		}
	}
	return line.String()[:line.Len()-1]
}

func (f Fleet) rows(ships []Ship, depth int) []ansi.Text {
	rows := make([]ansi.Text, shipRows+1)
	for y, paint := range [shipRows]byte{f.Sails, f.Sails, f.Sails, 'y'} {
		rows[y] = ansi.In(ansi.Paint(paint), strings.TrimRight(line(ships, junkRows, burningRows, "        ", y, depth), " "))
	}
	rows[shipRows] = ansi.In(ansi.Paint('B'), waterRow[:len(ships)*placeWidth-1])
	return rows
}

func (f Fleet) pixels(ships []Ship, depth int) []string {
	pixels := make([]string, 2*shipRows, 2*shipRows+2)
	for y := range pixels {
		pixels[y] = strings.ReplaceAll(line(ships, junkPixels, burningPixels, "........", y, depth), "#", string(f.Sails))
	}
	width := len(ships)*placeWidth - 1
	return append(pixels, waterPixels[0][:width], waterPixels[1][:width])
}
