// Package portrait sets a face beside what it has to say.
package portrait

import "porthole/ansi"

// The size of every face.
const (
	Rows    = 5
	Columns = 12
)

// Face is a head and shoulders, in pixels and in characters.
type Face struct {
	Pixels, Art string
	Paint       byte // of the characters, and of the name
}

// Picture is the face alone.
func (f Face) Picture() ansi.Picture {
	var rows []ansi.Text
	for _, line := range ansi.Lines(f.Art) {
		rows = append(rows, ansi.In(ansi.Paint(f.Paint), line))
	}
	return ansi.Picture{Pixels: ansi.Lines(f.Pixels), Rows: rows}
}

// Beside puts the face to the left of some blocks, or on a narrow screen above them.
func (f Face) Beside(blocks ...ansi.Block) ansi.Block {
	return ansi.Beside{Left: []ansi.Block{f.Picture()}, Right: blocks, LeftWidth: Columns + 1}
}
