package render

import "strings"

// petsciiCodes and atasciiCodes hold every glyph that those machines can be sent.
// What is missing gets a likeness, so no text can clear a screen or erase from it.
var (
	petsciiCodes = retroCodes("\\_`{|}~", swapPETSCIICase, map[rune]string{
		'─': "\xc0", '│': "\xdd", '┌': "\xb0", '┐': "\xae", '└': "\xad", '┘': "\xbd",
		'├': "\xab", '┤': "\xb3", '┬': "\xb2", '┴': "\xb1", '┼': "\xdb",
		'█': "\x12 \x92", '▄': "\xa2", '▀': "\x12\xa2\x92", '▌': "\xa1", '▐': "\x12\xa1\x92",
		'▒': "\xa6", '_': "\xa4", '£': "\x5c", '←': "\x5f",
	})
	atasciiCodes = retroCodes("`{}~", func(code byte) byte { return code }, map[rune]string{
		'─': "\x12", '│': "\x7c", '┌': "\x11", '┐': "\x05", '└': "\x1a", '┘': "\x03",
		'├': "\x01", '┤': "\x04", '┬': "\x17", '┴': "\x18", '┼': "\x13",
		'█': "\xa0", '▄': "\x15", '▀': "\x95", '▌': "\x19", '▐': "\x99",
	})
)

// petsciiColours is indexed by Colour. There is no reset code, so light grey is the default.
var petsciiColours = []byte{
	0x9b,
	0x90, 0x1c, 0x1e, 0x95, 0x1f, 0x9c, 0x9f, 0x9b,
	0x98, 0x96, 0x99, 0x9e, 0x9a, 0x9c, 0x9f, 0x05,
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
