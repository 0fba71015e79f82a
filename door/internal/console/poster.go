package console

import (
	"sync"
	"time"

	"porthole/ansi"
	"porthole/internal/render"
)

// Poster is a title picture, or anything else that many are shown. It is drawn once for each kind of screen, and causes no pause for a key unless it is taller than the screen.
type Poster struct {
	Blocks []ansi.Block
	// Reading is how much longer than a picture it lingers.
	Reading time.Duration
	drawn   sync.Map // render.Screen to Drawing
}

// Drawing is a poster as one kind of screen gets it.
type Drawing struct {
	Bytes []byte
	Rows  int
}

// On draws the poster for a screen.
func (p *Poster) On(screen render.Screen) Drawing {
	screen.Width = screen.Room() + 1
	drawn, ok := p.drawn.Load(screen)
	if !ok {
		drawn = Drawing{screen.Bytes(p.Blocks...), len(screen.Layout(p.Blocks...))}
		p.drawn.Store(screen, drawn)
	}
	return drawn.(Drawing)
}

// Notice makes a poster of some blocks, for [Console.Notify].
func Notice(blocks ...ansi.Block) *Poster { return &Poster{Blocks: blocks} }
