package emulator

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"porthole/internal/render"
)

func textOf(rows []render.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.TrimRight(row.String(), " "))
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

func write(t interface{ Fatal(...any) }, terminal *Terminal, output string) *render.Frame {
	if _, err := io.WriteString(terminal, output); err != nil {
		t.Fatal(err)
	}
	return terminal.Frame()
}

func TestWhatAProgramsOutputShows(t *testing.T) {
	for _, tt := range []struct {
		name                  string
		charset               render.Charset
		output, want, replies string
	}{
		{"CP437's lines and pictures", render.CP437, "\xc9\xcd\xbb\x03\xff\x9b", "╔═╗♥ ¢", ""},
		{"a BBS terminal's clear goes home", render.CP437, "ab\r\ncd\x1b[2Jx", "x", ""},
		{"xterm's does not", render.UTF8, "ab\r\ncd\x1b[2Jx", "\n  x", ""},
		{"a form feed clears a BBS terminal", render.CP437, "ab\x0cx", "x", ""},
		{"a BBS terminal wraps at once", render.CP437, "0123456789\x1b[2Cx", "0123456789\n  x", ""},
		{"xterm waits", render.UTF8, "0123456789\r\nx", "0123456789\nx", ""},
		{"the cursor is put back", render.CP437, "a\x1b[s\r\nb\x1b[uc", "ac\nb", ""},
		{"a count of 0 is 1", render.CP437, "a\x1b[0Cb", "a b", ""},
		{"clearing the scrollback leaves the screen", render.UTF8, "a\x1b[3J", "a", ""},
		{"a region taller than the screen", render.UTF8, "\x1b[1;25ra\r\nb\r\nc\r\nd\r\ne", "b\nc\nd\ne", ""},
		{"DEC's lines", render.UTF8, "\x1b(0lqk\x1b(B", "┌─┐", ""},
		{"an accent joins its letter", render.UTF8, "e\u0301漢", "é漢", ""},
		{"ASCII has no high bytes", render.ASCII, "a\xe9", "a?", ""},
		{"titles, clipboards and links are dropped", render.UTF8, "\x1b]0;t\a\x1b]52;c;eA==\a\x1bPq\x1b\\x", "x", ""},
		{"a door asks how large the screen is", render.CP437, "\x1b[255B\x1b[255C\x1b[6n", "", "\x1b[4;10R"},
		{"what the library would answer does not wait", render.UTF8, "\x1b[>c\x1b[?2048h\x1b[?1$px", "x", ""},
	} {
		var replies bytes.Buffer
		if got := textOf(write(t, New(10, 4, tt.charset, &replies), tt.output).Rows); got != tt.want || replies.String() != tt.replies {
			t.Errorf("%s: got %q and replies %q, want %q and %q", tt.name, got, &replies, tt.want, tt.replies)
		}
	}
}

func TestColoursAreTwoOfSixteen(t *testing.T) {
	for codes, want := range map[string][2]render.Colour{
		"31": {2, 0}, "1;31": {10, 0}, "1": {16, 0}, "7": {1, 8}, "1;7": {1, 8}, "33;44": {4, 5}, "1;30;40": {9, 0}, "38;2;255;0;0": {10, 0}, "38;5;0;47": {1, 8},
	} {
		run := write(t, New(10, 4, render.UTF8, io.Discard), "\x1b["+codes+"mx").Rows[0][0]
		if got := [2]render.Colour{run.Ink, run.Paper}; got != want {
			t.Errorf("%s: got %v, want %v", codes, got, want)
		}
	}
}

func TestKeysAreWhatTheProgramExpects(t *testing.T) {
	for _, tt := range []struct {
		charset             render.Charset
		output, typed, want string
	}{
		{render.UTF8, "", "é\x7f\x1bOA", "é\x7f\x1b[A"},
		{render.UTF8, "\x1b[?1h", "\x1b[A", "\x1bOA"},
		{render.CP437, "", "é\x7f\r", "\x82\b\r"},
		{render.ASCII, "", "é\u009b", "e"},
	} {
		terminal := New(10, 4, tt.charset, io.Discard)
		write(t, terminal, tt.output)
		if got := string(terminal.Keys(tt.typed)); got != tt.want {
			t.Errorf("%v, %q: got %q, want %q", tt.charset, tt.typed, got, tt.want)
		}
	}
}

var pieces = []string{
	"a", "word ", "0123456789", "é", "█", "漢", "\r\n", "\r\n\r\n\r\n", "\n", "\b", "\t", "\x1b[H", "\x1b[3;7H", "\x1b[4;10H", "\x1b[2J", "\x1b[J", "\x1b[K", "\x1b[1K",
	"\x1b[L", "\x1b[M", "\x1b[2P", "\x1b[2@", "\x1b[3X", "\x1b[2;3r", "\x1b[r", "\x1bM", "\x1bc", "\x1b[?1049h", "\x1b[?1049l", "\x1b[m", "\x1b[1;32m", "\x1b[44m", "\x1b[7m",
}

// inked leaves out what cannot be seen: the ink of blanks, and where runs end.
func inked(row render.Row) (cells []render.Run) {
	for _, run := range row {
		for _, glyph := range run.Text {
			if cells = append(cells, render.Run{Text: string(glyph), Ink: run.Ink, Paper: run.Paper}); glyph == ' ' {
				cells[len(cells)-1].Ink = 0
			}
		}
	}
	return cells
}

// A second emulator stands for the caller's terminal, which may be larger, and may wrap as a BBS terminal does.
func TestARepaintedTerminalShowsEachFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		charset, spare := rapid.SampledFrom([]render.Charset{render.UTF8, render.CP437}).Draw(t, "charset"), rapid.IntRange(0, 1).Draw(t, "spare")
		program, caller := New(10, 4, render.UTF8, io.Discard), New(10+spare, 5, charset, io.Discard)
		painter := render.Screen{Charset: charset, Colour: true}.Repainter(10+spare, 5)
		for _, chunk := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6), 1, 20).Draw(t, "output") {
			output := strings.Join(chunk, "")
			if charset == render.CP437 {
				output = strings.ReplaceAll(output, "漢", "")
			}
			want := write(t, program, output)
			got := write(t, caller, string(painter.Paint(nil, want)))
			for y := range want.Rows {
				if !slices.Equal(inked(got.Rows[y]), inked(want.Rows[y])) || got.X != want.X || got.Y != want.Y {
					t.Fatalf("got %+v\nwant %+v", got, want)
				}
			}
		}
	})
}

func TestWhatScrollsOffReachesEveryKindOfTerminalOnce(t *testing.T) {
	screen := render.Screen{Charset: render.UTF8, Colour: true}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"", "a", "two words"}), 0, 20).Draw(t, "lines"), "\n") + "\n>"
		for _, painter := range []render.Painter{screen.Repainter(10, 4), screen.Repainter(20, 9), &render.Teletype{Screen: screen}} {
			program, caller := New(10, 4, render.UTF8, io.Discard), New(20, 9, render.UTF8, io.Discard)
			for chunk := range slices.Chunk([]byte(strings.ReplaceAll(text, "\n", "\r\n")), rapid.IntRange(1, 60).Draw(t, "chunk")) {
				write(t, caller, string(painter.Paint(nil, write(t, program, string(chunk)))))
			}
			last := write(t, caller, string(painter.Leave(nil))+"end")
			if got := textOf(slices.Concat(last.Above, last.Rows)); got != text+"\nend" {
				t.Fatalf("%T: got %q, want %q", painter, got, text)
			}
		}
	})
}

func TestASmallTerminalFollowsTheCursor(t *testing.T) {
	program, caller := New(80, 24, render.UTF8, io.Discard), New(40, 12, render.UTF8, io.Discard)
	painter := render.Screen{Charset: render.UTF8}.Repainter(40, 12)
	for _, output := range []string{"north", "\x1b[22;60Hsouth"} {
		got := write(t, caller, string(painter.Paint(nil, write(t, program, output))))
		if strings.TrimSpace(textOf(got.Rows)) != output[len(output)-5:] || len(got.Rows[got.Y].String()) != got.X {
			t.Errorf("after %q: %+v", output, got)
		}
	}
}

func TestATeletype(t *testing.T) {
	const typed = "(the terminal shows a line)"
	for _, tt := range []struct {
		name    string
		charset render.Charset
		output  []string
		want    string
	}{
		{"rubs out", render.ASCII, []string{"> ab", "\b \b", "c"}, "> ab\b \bc"},
		{"speaks PETSCII", render.PETSCII, []string{"Hi\r\n"}, "\xc8\x49\r"},
		{"prints a changed row again, and then the prompt", render.ASCII, []string{"hp 9\r\n>", "\x1b[1;4H8\x1b[2;2H"}, "hp 9\r\n>\r\nhp 8\r\n>"},
		{"leaves out the echo of what it has shown", render.ASCII, []string{"> ", typed, "lo", "ok\r\n", "Dark.\r\n> "}, "> Dark.\r\n> "},
	} {
		program, painter := New(10, 4, render.UTF8, io.Discard), &render.Teletype{Screen: render.Screen{Charset: tt.charset}}
		var got []byte
		for _, output := range tt.output {
			if output == typed {
				painter.Typed()
			} else {
				got = painter.Paint(got, write(t, program, output))
			}
		}
		if string(got) != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

// FuzzOutput holds that no output fails, that frames miss no change, and that nothing but text comes of it.
func FuzzOutput(f *testing.F) {
	f.Add([]byte(strings.Join(pieces, "")), false, uint8(7))
	f.Add([]byte("\x1b[99999999b\x1b[?69h\x1b[2;99s\xdb\x1b[9S\x1b#8\x1b]0;\x07"), true, uint8(1))
	f.Fuzz(func(t *testing.T, output []byte, bbs bool, step uint8) {
		charset := map[bool]render.Charset{true: render.CP437, false: render.UTF8}[bbs]
		terminal := New(10, 4, charset, io.Discard)
		small, teletype := render.Screen{Charset: render.UTF8, Colour: true}.Repainter(6, 3), &render.Teletype{Screen: render.Screen{Charset: render.PETSCII}}
		for chunk := range slices.Chunk(output, int(step)+1) {
			frame := write(t, terminal, string(chunk))
			small.Paint(nil, frame)
			teletype.Paint(nil, frame)
			terminal.stale = true
			if whole := terminal.Frame(); !slices.EqualFunc(whole.Rows, frame.Rows, render.Row.Same) {
				t.Fatalf("got %+v, want %+v", frame.Rows, whole.Rows)
			}
			for _, row := range slices.Concat(frame.Above, frame.Rows) {
				if strings.ContainsFunc(row.String(), func(glyph rune) bool { return !render.Printable(glyph) }) {
					t.Fatalf("a row is %q", row)
				}
			}
		}
	})
}
