package render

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
