package render

import "iter"

// thrift is how much a screen gives up to send fewer bytes. Each step includes those before it.
type thrift uint8

const (
	lavish     thrift = iota
	lineArt           // a picture's characters, in place of its pixels
	noPictures        // its words, in place of those
	noLines           // laid out as in plain mode, and only what stands out is coloured
	fewColours        // only gains, losses and dangers are
)

// Thriftier gives the screen, and then versions of it that take fewer and fewer bytes. They all keep its words and figures, and some colour if it has any.
func (s Screen) Thriftier() iter.Seq[Screen] {
	return func(yield func(Screen) bool) {
		for s.Colour = s.coloured(); yield(s) && s.thrift < fewColours; {
			s.thrift++
			s.Plain = s.Plain || s.thrift >= noLines
		}
	}
}

// spare gives the ink that is worth its bytes.
func (t thrift) spare(ink Colour) Colour {
	switch {
	case t < noLines, ink == brightRed, ink == brightGreen:
		return ink
	case t == noLines && (ink == yellow || ink == brightMagenta):
		return ink
	}
	return Default
}
