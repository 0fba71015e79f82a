package render

import (
	"strconv"
	"strings"
)

// What a terminal can be asked or told. Each leaves nothing on the screen of one that understands it.
const (
	// AskGlyphWidth writes one box line as UTF-8 and asks where the cursor went, which [CharsetByGlyph] reads.
	AskGlyphWidth = "\r┼\x1b[6n\r   \r"
	// AskSize asks where the cursor stops when it is sent past the last row and column. It is put back in both DEC's way and the PC's.
	AskSize = "\x1b7\x1b[s\x1b[255B\x1b[255C\x1b[6n\x1b[u\x1b8\r\x1b[K"
	// AskBackground is answered with what [ParseBackground] reads.
	AskBackground = "\x1b]11;?\x1b\\"
	// MarkPastes has a paste sent between ESC[200~ and ESC[201~.
	MarkPastes   = "\x1b[?2004h"
	UnmarkPastes = "\x1b[?2004l"
)

// CharsetByGlyph tells a character set from the column after [AskGlyphWidth]: its three bytes are one character, or three.
// A terminal of 7 bits or of Latin-1 takes the second for a control code, and so is given ASCII, as is one with box lines of double width.
func CharsetByGlyph(column int) (charset Charset, telling bool) {
	charset, telling = map[int]Charset{2: UTF8, 4: CP437}[column]
	return charset, telling
}

// Background is what is known of the colour behind the text.
type Background uint8

// The backgrounds.
const (
	BackgroundDark    Background = iota
	BackgroundUnknown            // probably dark, but nothing is written in white
	BackgroundAwaited            // words are in colours that can be read on any
	BackgroundLight
)

// ParseBackground reads a terminal's answer, such as "11;rgb:ffff/ffff/dddd".
func ParseBackground(answer string) (Background, bool) {
	model, values, _ := strings.Cut(answer, ":")
	parts := strings.Split(values, "/")
	if (model != "11;rgb" && model != "11;rgba") || len(parts) < 3 {
		return BackgroundUnknown, false
	}
	brightness := 0.0
	for i, weight := range [...]float64{0.299, 0.587, 0.114} {
		level, err := strconv.ParseUint(parts[i], 16, 16)
		if err != nil || len(parts[i]) > 4 {
			return BackgroundUnknown, false
		}
		brightness += weight * float64(level) / float64(int(1)<<(4*len(parts[i]))-1)
	}
	if brightness > 0.5 {
		return BackgroundLight, true
	}
	return BackgroundDark, true
}

// readable gives the ink for a run, which is its own unless the background might hide that.
func (b Background) readable(run Run) Colour {
	if b == BackgroundDark || run.Paper != Default {
		return run.Ink
	}
	picture := !strings.ContainsFunc(run.Text, func(glyph rune) bool { return glyph != ' ' && (glyph < '▀' || glyph > '▟') })
	switch {
	case picture && b != BackgroundLight:
	case run.Ink == white:
		return bold
	case b == BackgroundUnknown:
	case run.Ink == lightGrey && !picture:
		return Default
	case run.Ink == yellow || run.Ink == brightGreen || run.Ink == brightCyan:
		return run.Ink.dimmed()
	case b == BackgroundLight && !picture && run.Ink == cyan:
		return darkGrey
	case b == BackgroundLight && !picture && run.Ink.bright() && run.Ink != darkGrey:
		return run.Ink.dimmed()
	}
	return run.Ink
}
