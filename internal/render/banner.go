package render

import (
	"strings"

	"porthole/ansi"
)

// font has five lines of pixels for each letter, top to bottom.
var font = map[rune]string{
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".## #.. #.# #.# .##", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.",
	'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#",
	'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "##. ..# .#. #.. ###", '3': "##. ..# .#. ..# ##.",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ##. ..# ##.", '6': ".## #.. ### #.# ###", '7': "### ..# .#. .#. .#.",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ##.", '!': "# # # . #", ' ': ". . . . .",
}

const fontHeight = 5

// banner draws large letters, twice as wide where there is room. Words that do not fit go above it in small letters.
func (s *Layouter) banner(banner ansi.Banner, room int) []Row {
	lines := lettering(strings.ToUpper(banner.Text))
	width := len(lines[0])
	large := !s.screen.Plain && s.screen.thrift < noPictures && s.screen.Charset != ASCII && width > 0
	if first, rest, several := strings.Cut(banner.Text, " "); large && width > room && several {
		return append(s.centred(ansi.In(banner.Role, strings.ToUpper(first)), room), s.banner(ansi.Banner{Text: rest, Role: banner.Role}, room)...)
	}
	if !large || width > room {
		return s.centred(ansi.In(ansi.Title, strings.ToUpper(banner.Text)), room)
	}
	scale := min(room/width, 2)
	ink := colourOf(banner.Role)
	inks := [...]Colour{white, ink, ink.dimmed()}
	if s.screen.Background == BackgroundLight {
		inks[1] = ink.dimmed()
	}
	if s.screen.Background != BackgroundDark {
		inks[0] = inks[1]
	}
	rows := make([]Row, len(inks))
	for y := range rows {
		var text strings.Builder
		for x := range width {
			half := 0
			for bit := range 2 {
				if line := 2*y + bit - 1; line >= 0 && lines[line][x] == '#' {
					half |= 1 << bit
				}
			}
			text.WriteString(strings.Repeat([]string{" ", "▀", "▄", "█"}[half], scale))
		}
		rows[y] = Row{{Text: text.String(), Ink: inks[y]}}
	}
	return s.centre(rows, room)
}

// lettering gives the lines of pixels for a text, or empty lines if the font lacks one of its letters.
func lettering(text string) (lines [fontHeight]string) {
	for i, letter := range text {
		if font[letter] == "" {
			return [fontHeight]string{}
		}
		for y, pixels := range strings.Fields(font[letter]) {
			lines[y] += "."[:min(i, 1)] + pixels
		}
	}
	return lines
}
