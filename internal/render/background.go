package render

import (
	"strconv"
	"strings"
)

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

// Inks for a background that may be light. They are never in a row. The sixteen colours have no yellow that shows on white.
const (
	bold Colour = white + 1 + iota // the terminal's own ink, made heavy
	amber
	leaf
)

var inkCodes = map[Colour]string{bold: ";1", amber: ";38;5;130", leaf: ";38;5;28"}

// otherInks is what stands in for the inks that each background might hide.
var otherInks = [...][white + 1]Colour{
	BackgroundUnknown: {white: bold},
	BackgroundAwaited: {white: bold, yellow: amber, brightGreen: brightGreen - 8, brightCyan: cyan},
	BackgroundLight: {
		white: bold, lightGrey: darkGrey, cyan: darkGrey, yellow: amber, yellow - 8: amber, brightGreen: leaf, brightGreen - 8: leaf,
		brightCyan: brightBlue - 8, brightRed: brightRed - 8, brightMagenta: brightMagenta - 8,
	},
}

// readable gives the ink for a run. Pictures keep theirs, as they bring their own paper.
func (b Background) readable(run Run) Colour {
	other := otherInks[b][run.Ink]
	if other == Default || run.Paper != Default || !strings.ContainsFunc(run.Text, func(glyph rune) bool { return !strings.ContainsRune(" ▀▄█", glyph) }) {
		return run.Ink
	}
	return other
}

// mayBeLight reports whether pictures need black behind them.
func (b Background) mayBeLight() bool { return b == BackgroundAwaited || b == BackgroundLight }
