package seas

import (
	"strings"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// A ship is three rows tall, and five columns wide in characters.
const shipRows, shipWidth = 3, 5

// roomyBerth is the columns that a large junk needs.
const roomyBerth = 8

// Ships face east. Their sails are in the paints 1 and 2, and 3 is what a look puts along the side.
var (
	smallJunk = pixels.Parse(`..1.. .11.. .22.1 111.1 y333y .yyy.`)
	largeJunk = pixels.Parse(`...1... ..11... .222.1. 1111.11 yy333yy .yyyyy.`)
)

// shipLook is what a ship is doing. In its rows, # is her flag.
type shipLook struct {
	side string        // a paint
	over pixels.Sprite // stands on her deck
	rows [shipRows]string
}

var (
	running  = shipLook{"y", nil, [...]string{`  /| `, ` /#| `, `\___/`}}
	guarding = shipLook{"w", nil, [...]string{`  /| `, ` /#| `, `\ooo/`}}
	raiding  = shipLook{"r", nil, [...]string{`  /|>`, ` /#| `, `\===/`}}
	firing   = shipLook{"Y", pixels.Parse(`W.....W YW...WY`), [...]string{`  /| `, `*/#|*`, `\***/`}}
	laden    = shipLook{"Y", nil, [...]string{`  /| `, ` /#| `, `\$$$/`}}
	burning  = shipLook{"r", pixels.Parse(`....w ...r. r.rYr rYYYr rYYYr`), [...]string{` ) ( `, `( # )`, `\xxx/`}}

	stanceLooks = [...]shipLook{run: running, guard: guarding, raid: raiding}
)

// berth is the upper left corner of a ship, in pixels.
type berth struct {
	x, y      int
	facesWest bool
	roomy     bool
}

// easel is a picture being drawn both in pixels and in characters.
type easel struct {
	pixels.Image
	lines *ansi.Canvas
}

func (e easel) picture(words string) ansi.Picture {
	return ansi.Picture{Pixels: e.Lines(), Rows: e.lines.Rows(), Alt: words, Centre: true}
}

func (e easel) ship(at berth, look shipLook, seat int, flag string) {
	junk, sail := smallJunk, sailPaints[seat:seat+1]
	if at.roomy {
		junk = largeJunk
	}
	if junk = junk.In("123", sail+strings.ToLower(sail)+look.side); at.facesWest {
		junk = junk.Flipped()
	}
	middle, keel := at.x+shipWidth/2, at.y+2*shipRows-1
	if e.Stand(middle, keel, junk); look.over != nil {
		e.Stand(middle, keel-1, look.over)
	}
	for y, line := range look.rows {
		drawn := strings.TrimLeft(line, " ") // so that a crowd hides no flag
		e.lines.Put(at.x+len(line)-len(drawn), at.y/2+y, strings.ReplaceAll(drawn, "#", flag), sailColour(seat))
	}
}
