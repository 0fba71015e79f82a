package artfile

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"porthole/internal/render"
)

// record is the end of a file from an art editor, of ANSI unless it is edited.
func record(columns uint16, comments int, edit func(record []byte)) string {
	data := fmt.Appendf(nil, "SAUCE00%-35s%-20s%-66s", "Harbour", "ada", "")
	clear(data[90:])
	data[94], data[95], data[104] = 1, 1, byte(comments)
	binary.LittleEndian.PutUint16(data[96:], columns)
	if edit != nil {
		edit(data)
	}
	if comments > 0 {
		return "\x1aCOMNT" + strings.Repeat("x", 64*comments) + string(data)
	}
	return "\x1a" + string(data)
}

func withICE(record []byte) { record[105] = 1 }

// spelled gives art as rows of text, with <ink and paper in hex> wherever they change from grey on black.
func spelled(art *render.Art) string {
	var rows []string
	for _, cells := range art.Cells {
		var row strings.Builder
		last := render.Cell{Ink: grey}
		for _, cell := range cells {
			if !cell.Blank() && (cell.Ink != last.Ink || cell.Paper != last.Paper) {
				last = cell
				fmt.Fprintf(&row, "<%x%x>", cell.Ink, cell.Paper)
			}
			if cell.Glyph != 0 {
				row.WriteRune(cell.Glyph)
			}
		}
		rows = append(rows, row.String())
	}
	return strings.Join(rows, "\n")
}

var (
	fullLine = strings.Repeat("x", 80)
	readable = []struct{ name, file, want string }{
		{"CP437's blocks and faces are drawn", "\xdb\xb2\xc4\x01\x7f", "█▓─☺⌂"},
		{"two blocks are not a letter of UTF-8", "\xdb\xb2", "█▓"},
		{"bold is bright ink", "\x1b[1;31;44ma\x1b[22mb\x1b[mc", "<94>a<14>b<70>c"},
		{"reverse swaps ink and paper", "\x1b[31;7ma", "<01>a"},
		{"what blinks stands still", "\x1b[5;44ma" + record(80, 0, nil), "<74>a"},
		{"with iCE it has bright paper", "\x1b[5;44ma" + record(80, 0, withICE), "<7c>a"},
		{"a file can ask for iCE itself", "\x1b[?33h\x1b[5;44ma", "<7c>a"},
		{"finer colours become the nearest", "\x1b[38;5;46ma\x1b[38;2;250;250;90mb\x1b[0;0;0;160tc", "<20>a<b0>b<b4>c"},
		{"the cursor moves", "a\x1b[3Cb\x1b[2;3Hc\x1b[A\x1b[2Dd\x1b[2Be", "ad  b\n  c\n  e"},
		{"it stops at the top and the left", "\x1b[9A\x1b[9Da", "a"},
		{"it is saved and put back", "a\x1b[s\r\nb\x1b[uc", "ac\nb"},
		{"clearing starts again", "old\r\nold\x1b[2Jnew", "new"},
		{"a line is erased", "abcd\x1b[2D\x1b[K", "ab"},
		{"art wraps as soon as a line is full", "\x1b[m" + fullLine + "\r\ny", fullLine + "\n\ny"},
		{"text in UTF-8 does not", "\x1b[m" + fullLine + "\né", fullLine + "\né"},
		{"SAUCE gives the width", "abcdef" + record(4, 0, nil), "abcd\nef"},
		{"its comments are not drawn", "a" + record(80, 2, nil)[1:], "a"},
		{"a line end after it does no harm", "abc" + record(2, 0, nil) + "\r\n", "ab\nc"},
		{"nothing follows DOS's end of file", "a\x1ab", "a"},
		{"pipe codes count as DOS does", "|CL|01a|12|17b|07|16|CRc|PA", "<40>a<94>b\nc"},
		{"so do PCBoard's colours", "old@CLS@@X1Ea@X07b", "<b4>a<70>b"},
		{"other bars and at signs are text", "a|b |99 ada@example.org", "a|b |99 ada@example.org"},
		{"an art editor's are all text", "|01" + record(80, 0, nil), "|01"},
		{"any line end will do", "a\r\nb\nc\r\n\r\n", "a\nb\nc"},
		{"even a return alone", "\x1b[ma\rb\r", "a\nb"},
		{"unless the cursor changes rows itself", "a\r\x1b[Bb", "a\nb"},
		{"a BOM is not drawn", "\xef\xbb\xbfcafe\u0301\u00a0界!", "café 界!"},
		{"UTF-16 has one", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "é\nb"},
		{"a tab goes to its stop", "a\tb", "a       b"},
		{"a terminal's commands are dropped", "a\x1b]52;c;eA==\a\x1bP$q\"p\x1b\\\x1b[6n\x1b[?1049h\x1b[0;59;\x1bc\a\x1b[MFT120C\x0eb", "ab"},
		{"and so are Unicode's", "a\u009b\u202e\u200bb", "ab"},
	}
)

func TestAFileIsReadAsItsArtistSawIt(t *testing.T) {
	for _, tt := range readable {
		if art, err := parse([]byte(tt.file)); err != nil {
			t.Errorf("%s: %v", tt.name, err)
		} else if got := spelled(art); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestAFileThatIsNoPictureIsNamedWithTheCure(t *testing.T) {
	path := filepath.Join(t.TempDir(), "title.ans")
	if _, err := Read(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("with no file: %v", err)
	}
	for _, tt := range []struct{ file, want string }{
		{"\x1b[2J \r\n", "it draws nothing"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "image/png; save it as ANSI art"},
		{"PK\x03\x04\x14\x00", "application/zip"},
		{`{\rtf1 News}`, "rich text"},
		{"XBIN\x1a", "XBin"},
		{strings.Repeat("a\x07\x00\x00", 40), "not text"},
		{"a" + record(80, 0, func(record []byte) { record[94] = 5 }), "its SAUCE record says"},
		{"a" + record(161, 0, nil), "160 columns"},
		{strings.Repeat("#", 161), "160 columns"},
		{strings.Repeat("a\n", 201), "200 rows"},
		{"\x1b[65535;65535Ha", "200 rows"},
		{strings.Repeat("word ", 201), "break it into paragraphs"},
		{strings.Repeat(" ", mostBytes+1), "256 KiB"},
	} {
		_ = os.WriteFile(path, []byte(tt.file), 0o600)
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), tt.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%.30q: got %v, want %q", tt.file, err, tt.want)
		}
	}
}

func TestEachScreenGetsWhatItCanShow(t *testing.T) {
	const notice = "League night is on Thursday, and everybody is welcome to come along."
	bar := "\x1b[31m" + strings.Repeat("\xdb", 80)
	sign, wide, narrow := bar+bar+"\x1b[m  The Lamp Room"+record(80, 0, nil), render.Screen{Charset: render.UTF8, Width: 80}, render.Screen{Charset: render.UTF8, Width: 40}
	for _, tt := range []struct {
		name, file string
		screen     render.Screen
		want       string
	}{
		{"the last column stays empty", sign, wide, strings.Repeat(strings.Repeat("░", 79)+"\n", 2) + "  The Lamp Room\n"},
		{"a letter in it is kept", bar + strings.Repeat(" ", 77) + "ada", wide, strings.Repeat("░", 79) + "\n" + strings.Repeat(" ", 76) + "ada\n"},
		{"a drawing is shrunk, and its words follow", sign, narrow, strings.Repeat("░", 39) + "\n\nThe Lamp Room\n"},
		{"words are wrapped", notice, narrow, "League night is on Thursday, and\neverybody is welcome to come along.\n"},
		{"signs stay among them, and rules go", notice + "\n==========\nBring $$$ ... :-)", narrow, "League night is on Thursday, and\neverybody is welcome to come along.\nBring $$$ ... :-)\n"},
		{"a screen reader gets the title and the words", sign, render.Screen{Width: 80, Plain: true}, "Harbour, by ada\nThe Lamp Room\n"},
	} {
		art, _ := parse([]byte(tt.file))
		if got := tt.screen.Text(art); got != tt.want {
			t.Errorf("%s: got\n%swant\n%s", tt.name, got, tt.want)
		}
	}
}

var (
	colourCodes = regexp.MustCompile(`\x1b\[[\d;]*m|\r\n`)
	pageTags    = regexp.MustCompile(`</?(?:svg|path|text|tspan|g|div|p|span|br)(?: [a-zA-Z-]+="[^"<>]*")*/?>`)
)

// FuzzArt holds that whatever a file has in it, it fits every screen, and sends one nothing but colours and characters.
func FuzzArt(f *testing.F) {
	for _, tt := range readable {
		f.Add([]byte(tt.file))
	}
	f.Add([]byte(`<script>"&` + record(80, 0, func(record []byte) { copy(record[7:], "\"><b>\x1b[6n") })))
	f.Fuzz(func(t *testing.T, file []byte) {
		art, err := parse(file)
		if err != nil {
			return
		}
		for charset := render.ASCII; charset <= render.ATASCII; charset++ {
			for _, screen := range []render.Screen{{Width: 80, Colour: true}, {Width: 40, Colour: true}, {Width: 64}, {Width: 80, Plain: true}} {
				screen.Charset = charset
				for _, row := range screen.Layout(art) {
					if row.Width() > screen.Room() {
						t.Fatalf("%+v has a row of %d columns: %q", screen, row.Width(), row)
					}
				}
				sent := colourCodes.ReplaceAllString(string(screen.Bytes(art)), "")
				if !charset.Retro() && strings.ContainsFunc(sent, func(code rune) bool { return code < ' ' || (charset == render.UTF8 && unicode.IsControl(code)) }) {
					t.Fatalf("%+v is sent %q", screen, sent)
				}
			}
		}
		if page := (render.Page{}).HTML(art); strings.ContainsAny(pageTags.ReplaceAllString(page, ""), "<>\x1b") {
			t.Fatalf("a browser is sent %q", page)
		}
	})
}
