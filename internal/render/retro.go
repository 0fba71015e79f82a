package render

import "strings"

// A Commodore draws some blocks as the reverse of others.
const (
	reverseOn  = "\x12"
	reverseOff = "\x92"
)

func reversed(code string) string { return reverseOn + code + reverseOff }

// petsciiCodes and atasciiCodes hold every glyph that those machines can be sent.
// What is missing gets a likeness, so no text can clear a screen or erase from it.
var (
	petsciiCodes = retroCodes("\\_`{|}~\"", swapPETSCIICase, map[rune]string{
		'─': "\xc0", '│': "\xdd", '┌': "\xb0", '┐': "\xae", '└': "\xad", '┘': "\xbd",
		'├': "\xab", '┤': "\xb3", '┬': "\xb2", '┴': "\xb1", '┼': "\xdb",
		'▁': "\xa4", '▂': "\xaf", '▃': "\xb9", '▄': "\xa2", '▅': reversed("\xb8"), '▆': reversed("\xb7"), '▇': reversed("\xa3"), '█': reversed(" "),
		'▀': reversed("\xa2"), '▌': "\xa1", '▐': reversed("\xa1"), '▒': "\xa6", '░': "\xa6",
		'▗': "\xac", '▖': "\xbb", '▝': "\xbc", '▘': "\xbe", '▚': "\xbf",
		'▛': reversed("\xac"), '▜': reversed("\xbb"), '▙': reversed("\xbc"), '▟': reversed("\xbe"), '▞': reversed("\xbf"),
		'_': "\xa4", '£': "\x5c", '←': "\x5f",
		// Mixed case has no backslash, but it has stripes that lean that way.
		'\\': "\xdf",
		// A double quote would have the colour codes after it printed, and not obeyed.
		'"': "'",
	})
	atasciiCodes = retroCodes("`{}~", func(code byte) byte { return code }, map[rune]string{
		'─': "\x12", '│': "\x7c", '┌': "\x11", '┐': "\x05", '└': "\x1a", '┘': "\x03",
		'├': "\x01", '┤': "\x04", '┬': "\x17", '┴': "\x18", '┼': "\x13",
		'▂': "\x0e", '▃': "\x0e", '▄': "\x15", '▅': "\x15", '▆': "\x8d", '▇': "\x8d", '█': "\xa0",
		'▀': "\x95", '▌': "\x19", '▐': "\x99", '•': "\x14",
	})
)

// petsciiColours is indexed by Colour. There is no reset code, so light grey is the default.
// Orange stands for brown, which on a Commodore is nearly black.
var petsciiColours = []byte{
	0x9b,
	0x90, 0x1c, 0x1e, 0x81, 0x1f, 0x9c, 0x9f, 0x9b,
	0x98, 0x96, 0x99, 0x9e, 0x9a, 0x9c, 0x9f, 0x05,
}

// appendPETSCII keeps reverse video on from one block to the next, which at 300 baud draws a gauge three times as fast.
func appendPETSCII(out []byte, glyph rune) []byte {
	code := petsciiCodes[glyph]
	if last := len(out) - 1; last >= 0 && out[last] == reverseOff[0] && code[0] == reverseOn[0] {
		return append(out[:last], code[1:]...)
	}
	return append(out, code...)
}

// quadrants is indexed by the lit quarters of a cell: 1 and 2 above, 4 and 8 below.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// mosaic draws pixels for a Commodore, whose square cells hold two by two of them, in one colour on black.
func mosaic(pixel func(x, y int) Colour, width, height int) []Row {
	rows := make([]Row, (height+1)/2)
	for y := range rows {
		for x := 0; x < width; x += 2 {
			quarters := [...]Colour{pixel(x, 2*y), pixel(x+1, 2*y), pixel(x, 2*y+1), pixel(x+1, 2*y+1)}
			var votes [white + 1]int
			ink, lit := Default, 0
			for i, colour := range quarters {
				if colour == Default || colour == black {
					continue
				}
				if votes[colour]++; votes[colour] > votes[ink] || (votes[colour] == votes[ink] && colour > ink) {
					ink = colour
				}
				lit |= 1 << i
			}
			rows[y] = append(rows[y], Run{Text: string(quadrants[lit]), Ink: ink})
		}
	}
	return rows
}

func retroCodes(lacking string, letter func(byte) byte, codes map[rune]string) map[rune]string {
	for code := byte(' '); code <= '~'; code++ {
		if strings.IndexByte(lacking, code) < 0 {
			codes[rune(code)] = string([]byte{letter(code)})
		}
	}
	return codes
}

func swapPETSCIICase(code byte) byte {
	switch {
	case code >= 'a' && code <= 'z':
		return code - 'a' + 0x41
	case code >= 'A' && code <= 'Z':
		return code - 'A' + 0xC1
	}
	return code
}
