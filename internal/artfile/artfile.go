// Package artfile reads a screen as BBS artists save one: ANSI art, plain text or pipe codes, with or without a SAUCE record.
// All that comes out is a grid of printable characters and sixteen colours, so a file can send a terminal no command.
package artfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"porthole/internal/files"
	"porthole/internal/render"
)

// The limits on a file.
const (
	mostBytes   = 256 << 10
	mostRows    = 200
	mostColumns = 160
	// longestParagraph is for a file of words, whose lines are wrapped for each screen.
	longestParagraph = 1000
)

const saveCure = "save it as ANSI art or as plain text"

var (
	errBlank   = errors.New("it draws nothing; put something in it, or take it out of the settings")
	errTooTall = fmt.Errorf("it has more than %d rows; shorten it", mostRows)
	errTooWide = fmt.Errorf("it has more than %d columns; make it 80 wide", mostColumns)
	errTooLong = fmt.Errorf("a line of it has more than %d characters; break it into paragraphs", longestParagraph)
)

// Read reads a file. The error says what to do about it.
func Read(path string) (*render.Art, error) {
	data, err := files.Read(path, mostBytes)
	if err != nil {
		return nil, fmt.Errorf("%w; name a file of up to %d KiB that this user can read", err, mostBytes>>10)
	}
	art, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return art, nil
}

func parse(data []byte) (*render.Art, error) {
	data, record := cutSauce(data)
	if !record.isText {
		return nil, errors.New("its SAUCE record says that it is not ANSI or ASCII art; " + saveCure)
	} else if record.columns > mostColumns {
		return nil, errTooWide
	}
	text, modern, err := decode(data)
	if err != nil {
		return nil, err
	}
	p := newPainter(record)
	// An art editor counts on DOS's wrap at the last column. A text editor knows of none.
	p.wrapsLate = modern && !record.found
	if !record.found && !strings.Contains(text, "\x1b") {
		p.columns = 0
	}
	if err := p.paint(text); err != nil {
		return nil, err
	}
	art := render.NewArt(p.cells, record.caption)
	switch {
	case len(art.Cells) == 0:
		return nil, errBlank
	case art.Width > mostColumns && !art.Prose:
		return nil, errTooWide
	}
	return art, nil
}

// sauce is what matters of the record that may end a file.
type sauce struct {
	found, isText, iCE bool
	columns            int
	caption            string
}

func cutSauce(data []byte) ([]byte, sauce) {
	const size, commentSize, character, lastTextType, endOfFile = 128, 64, 1, 2, "\x1a"
	// Something may have added a line end or padding after it.
	at := bytes.LastIndex(data, []byte("SAUCE00"))
	if at < 0 || len(data)-at < size || len(bytes.Trim(data[at+size:], "\r\n\x00"+endOfFile)) > 0 {
		return data, sauce{isText: true}
	}
	data, record := data[:at], data[at:at+size]
	if comments := at - int(record[104])*commentSize - len("COMNT"); comments >= 0 && bytes.HasPrefix(data[comments:], []byte("COMNT")) {
		data = data[:comments]
	}
	field := func(from, to int) string {
		text, _ := charmap.CodePage437.NewDecoder().Bytes(record[from:to])
		return strings.Trim(string(text), " \x00")
	}
	found := sauce{found: true, isText: record[94] <= character && record[95] <= lastTextType, iCE: record[105]&1 != 0, caption: field(7, 42)}
	if author := field(42, 62); author != "" && found.caption != "" {
		found.caption += ", by " + author
	}
	if record[94] == character {
		found.columns = int(binary.LittleEndian.Uint16(record[96:]))
	}
	return data, found
}

// decode gives a file's text up to DOS's end-of-file mark, and whether it was Unicode.
func decode(data []byte) (text string, modern bool, err error) {
	marked, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if kind := foreignKind(marked); kind != "" {
		return "", false, fmt.Errorf("it is %s; %s", kind, saveCure)
	}
	hasMark := !bytes.Equal(marked, data)
	data, _, _ = bytes.Cut(marked, []byte{0x1a})
	// Two of CP437's blocks, such as █▓, can happen to spell a letter of Arabic or Syriac in UTF-8.
	accident := func(glyph rune) bool { return glyph >= 0x6c0 && glyph <= 0x7ff }
	if hasMark || (utf8.Valid(data) && utf8.RuneCount(data) < len(data) && !bytes.ContainsFunc(data, accident)) {
		return norm.NFC.String(string(data)), true, nil
	}
	text, err = charmap.CodePage437.NewDecoder().String(string(data))
	return text, false, err
}

// foreignKind names what a file is, if it is not text at all.
func foreignKind(data []byte) string {
	kind := http.DetectContentType(data)
	data, _, _ = bytes.Cut(data, []byte("\x1aSAUCE"))
	controls := 0
	for _, code := range data {
		if code < ' ' && !strings.ContainsRune("\t\r\n\x1a\x1b", rune(code)) {
			controls++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("XBIN\x1a")):
		return "an XBin"
	case bytes.HasPrefix(data, []byte(`{\rtf`)):
		return "rich text"
	case kind == "application/pdf", controls > 0 && kind != "application/octet-stream" && !strings.HasPrefix(kind, "text/"):
		return "of the type " + kind
	case controls > len(data)/12 && bytes.IndexByte(data, 0) >= 0 && !bytes.Contains(data[:min(len(data), 64)], []byte("\x1b[")):
		return "not text"
	}
	return ""
}
