package render

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Width is the number of columns that printable text takes.
func Width(text string) int {
	width := 0
	for _, glyph := range text {
		if glyph >= '\u0300' && !drawing(glyph) {
			return uniseg.StringWidth(text)
		}
		width++
	}
	return width
}

// drawing reports whether a glyph is a box line or a block, which are all one column wide.
func drawing(glyph rune) bool { return glyph >= '─' && glyph <= '▟' }

// Printable reports whether a character may reach a screen. It shuts out control
// codes and the invisible characters that reorder or hide text.
func Printable(glyph rune) bool {
	return glyph != utf8.RuneError && unicode.IsGraphic(glyph) && (glyph <= unicode.MaxLatin1 || !drawsNothing(glyph))
}

// drawsNothing reports whether a glyph is blank, though Unicode counts it a letter, a mark or a symbol.
func drawsNothing(glyph rune) bool {
	const emptyBraille, objectReplacement, khitanFiller, nullNotehead = 0x2800, 0xfffc, 0x16fe4, 0x1d159
	return glyph == emptyBraille || glyph == objectReplacement || glyph == khitanFiller || glyph == nullNotehead ||
		unicode.In(glyph, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// simple reports whether text is all printable ASCII and drawing, as nearly all is.
func simple(text string) bool {
	for _, glyph := range text {
		if (glyph < ' ' || glyph > '~') && !drawing(glyph) {
			return false
		}
	}
	return true
}

// printable drops what is not, and for the 8-bit sets leaves only characters of one column.
func (s Screen) printable(text string) string {
	if simple(text) {
		return text
	}
	return strings.Map(func(glyph rune) rune {
		switch {
		case unicode.IsSpace(glyph):
			return ' '
		case !Printable(glyph):
			return -1
		case s.Charset == UTF8:
			return glyph
		case unicode.IsMark(glyph):
			return -1
		}
		return s.Charset.nearest(glyph)
	}, norm.NFC.String(text))
}

// likenesses gives a simpler stand-in for each glyph. They are followed until one is in the character set.
var likenesses = pairs(
	"═─", "║│", "╔┌", "╗┐", "╚└", "╝┘", "╠├", "╣┤", "╦┬", "╩┴", "╬┼", "╥┬", "╨┴", "╒┌", "╕┐", "╘└", "╛┘", "╤┬", "╧┴", "╪┼", "╫┼",
	"╓┌", "╖┐", "╙└", "╜┘", "╞├", "╟├", "╡┤", "╢┤",
	"─-", "│|", "┌+", "┐+", "└+", "┘+", "├+", "┤+", "┬+", "┴+", "┼+",
	"█#", "▓▒", "▒:", "░.", "▀\"", "▄o", "▌|", "▐|", "■#", "▁_", "▂.", "▃-", "▅=", "▆*", "▇^",
	"·.", "∙·", "•∙", "°o", "≈~", "≡=", "»>", "«<", "▲^", "▼v", "►»", "◄«", "→>", "←<", "↑^", "↓v", "×x", "÷/", "±+", "∩n",
	"‘'", "’'", "“\"", "”\"", "–-", "—-", "….", "ßs", "øo", "ØO",
	"{(", "})", "`'", "~-", "|│",
)

func pairs(list ...string) map[rune]rune {
	table := make(map[rune]rune, len(list))
	for _, pair := range list {
		glyphs := []rune(pair)
		table[glyphs[0]] = glyphs[1]
	}
	return table
}

// nearest gives a glyph itself if the set has it, and otherwise its closest likeness there.
func (c Charset) nearest(glyph rune) rune {
	for !c.has(glyph) {
		like, known := likenesses[glyph]
		if !known {
			// An accented letter decomposes to its base letter first.
			if like, _ = utf8.DecodeRuneInString(norm.NFD.String(string(glyph))); like == glyph {
				return '?'
			}
		}
		glyph = like
	}
	return glyph
}

func (c Charset) has(glyph rune) bool {
	switch c {
	case UTF8:
		return true
	case CP437:
		code, ok := charmap.CodePage437.EncodeRune(glyph)
		return ok && code >= ' ' && code != 0x7F && code != 0xFF
	case PETSCII:
		return petsciiCodes[glyph] != ""
	case ATASCII:
		return atasciiCodes[glyph] != ""
	default:
		return glyph >= ' ' && glyph <= '~'
	}
}
