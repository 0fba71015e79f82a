package terminal

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/answer"
	"porthole/internal/render"
)

var handshake = strings.Repeat("\x11\x91", 8) + "\x01\x03"

var xterm = Traits{Type: "xterm", Columns: 40, Rows: 24}

type recorded struct {
	io.Reader
	*bytes.Buffer
}

func (r recorded) Read(data []byte) (int, error) { return r.Reader.Read(data) }
func (recorded) Close() error                    { return nil }

// typeAll asks until the keys run out, and gives each line or error, and all that was shown.
func typeAll(traits Traits, question console.Question, keys io.Reader) (lines []string, shown string) {
	wire := recorded{keys, &bytes.Buffer{}}
	term := New(Fixed(wire, traits), 0)
	for question.Text = ansi.Say(">"); ; {
		line, err := term.Ask(question)
		if errors.Is(err, io.EOF) {
			return lines, wire.String()
		} else if err != nil {
			line = "(" + err.Error() + ")"
		}
		lines = append(lines, line)
	}
}

func TestEditing(t *testing.T) {
	leave, tooLong := "("+console.ErrLeave.Error()+")", "("+console.ErrTooLong.Error()+")"
	for _, tt := range []struct {
		name, keys string
		want       []string
	}{
		{"each kind of Enter is one", "a\rb\nc\r\nd\r\x00e\r", []string{"a", "b", "c", "d", "e"}},
		{"empty lines are kept", "\r\n\r\n\n\r\r", []string{"", "", "", "", ""}},
		{"three keys erase", "abcd\x08\x7f\x1b[3~\r\x08x\r", []string{"a", "x"}},
		{"a character of several bytes is erased whole", "né\x7f界\r", []string{"n界"}},
		{"Ctrl-U and Ctrl-W", "junk\x15buy 40 irn \x17iron\r", []string{"buy 40 iron"}},
		{"Ctrl-C drops a line, and then leaves", "junk\x03ok\r\x03", []string{"ok", leave}},
		{"Ctrl-D leaves only an empty line", "a\x04\r\x04", []string{"a", leave}},
		{"Up brings back the last line", "9 max\r\rx\x1b[A\r\x1bOA\x7f\r", []string{"9 max", "", "9 max", "9 ma"}},
		{"Up and Down walk the history, and come back to what was typed", "a\rb\rc\x1b[A\x1b[A\x1b[A\r" + "d\x1b[A\x1b[B\x1b[B\r", []string{"a", "b", "a", "d"}},
		{"Left and Right", "rce 1\x1b[D\x1b[D\x1b[D\x1bODi\x1b[C\x1b[C\x1b[C2\r", []string{"rice 21"}},
		{"each terminal's Home and End", "a\x1b[Hb\x1b[Fc\x1b[1~d\x1b[4~e\x1bOHf\x1b[Kg\x01h\x05i\x1b[7~j\x1b[8~k\r", []string{"jhfdbacegik"}},
		{"Delete erases under the cursor, and Backspace before it", "abcd\x1b[D\x1b[D\x1b[3~\x7f\r", []string{"ad"}},
		{"words are stepped over, and Ctrl-K erases the rest", "buy 40 iron\x1b[1;5D\x1b[1;5D\x1b[1;5C\x0b\r", []string{"buy 40"}},
		{"an accent goes with its letter", "ae\u0301\x1b[Db\r", []string{"abe\u0301"}},
		{"the keypad in application mode", "\x1bOq\r\x1bOm\x1bOp\x1bOy\x1bOn\x1bOM", []string{"1", "-09."}},
		{"a modem's handshake is ignored", handshake + "ada\r\x03", []string{"ada", leave}},
		{"other sequences are swallowed", "a\x1b[1;5Cb\x1bOPc\x1b[200~d\x1b[201~\x1b[[Ae\x1b[12;40R\r", []string{"abcde"}},
		{"Esc alone takes nothing with it", "\x1bquit\r\x1b\r\x1b[\r", []string{"quit", "", ""}},
		{"control codes and broken UTF-8 are dropped", "a\x07\x00\xff\xc3b\xc2\x9b\u202ec\xe2\x94\r", []string{"abc"}},
		{"a line cut off by a hang-up is no answer", "100\r10", []string{"100"}},
		{"a line past the limit is refused whole", strings.Repeat("9", 5000) + "\rok\r", []string{tooLong, "ok"}},
	} {
		for split, keys := range map[string]io.Reader{"pasted": strings.NewReader(tt.keys), "a byte at a time": iotest.OneByteReader(strings.NewReader(tt.keys))} {
			if got, _ := typeAll(xterm, console.Question{}, keys); !slices.Equal(got, tt.want) {
				t.Errorf("%s, %s: got %q, want %q", tt.name, split, got, tt.want)
			}
		}
	}
}

func TestStringsFromTheTerminalAreSwallowed(t *testing.T) {
	if got, _ := typeAll(xterm, console.Question{}, strings.NewReader("a\x1b]0;title\x07b\x1bP1$r\x1b\\c\x1b(Bd\r")); !slices.Equal(got, []string{"abcd"}) {
		t.Errorf("got %q", got)
	}
}

func TestAModemsHandshakeIsIgnoredInEveryCharacterSet(t *testing.T) {
	for charset := range render.ATASCII + 1 {
		enter := map[bool]string{true: "\x9b", false: "\r"}[charset == render.ATASCII]
		if got, _ := typeAll(Traits{Screen: new(ScreenOf(charset))}, console.Question{}, strings.NewReader(handshake+"12"+enter)); !slices.Equal(got, []string{"12"}) {
			t.Errorf("%s: got %q", charset, got)
		}
	}
}

func TestEightBitMachinesHaveCursorKeys(t *testing.T) {
	for charset, keys := range map[render.Charset]string{render.PETSCII: "13\x9d\x9d\x1d2\r\x91\x91\x11\x91\r", render.ATASCII: "13\x1e\x1e\x1f2\x9b\x1c\x1d\x1c\x9b"} {
		if got, _ := typeAll(Traits{Screen: new(ScreenOf(charset))}, console.Question{}, strings.NewReader(keys)); !slices.Equal(got, []string{"123", "123"}) {
			t.Errorf("%s: got %q", charset, got)
		}
	}
}

func TestACallerWhoIsShownCP437MayTypeThatOrUTF8(t *testing.T) {
	for keys, want := range map[string]string{"caf\x82": "café", "café": "café", "gro\xe1e": "große", "5 €": "5 €", "Gr\x81\xe1": "Grüß"} {
		if got, _ := typeAll(Traits{Screen: new(ScreenOf(render.CP437))}, console.Question{}, strings.NewReader(keys+"\r")); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", keys, got, want)
		}
	}
}

func TestAMegabyteWithNoLineEndIsRefusedAtOnceAndOnce(t *testing.T) {
	_, shown := typeAll(xterm, console.Question{}, strings.NewReader(strings.Repeat("x", 1<<20)))
	if strings.Count(shown, "too long") != 1 || len(shown) > 1000 {
		t.Errorf("%d bytes were shown: %.1000q", len(shown), shown)
	}
}

func TestAPasswordIsNeitherShownNorRecalled(t *testing.T) {
	lines, shown := typeAll(xterm, console.Question{Hidden: true}, strings.NewReader("secret\r\x1b[A\r"))
	if !slices.Equal(lines, []string{"secret", ""}) || strings.Contains(shown, "secret") || !strings.Contains(shown, "******") {
		t.Errorf("got %q, and showed %q", lines, shown)
	}
}

func TestEchoIsGuessedFromTheFirstInput(t *testing.T) {
	unknown := Traits{Echo: EchoUnknown}
	if _, shown := typeAll(unknown, console.Question{}, strings.NewReader("ada\n")); strings.Contains(shown, "ada") {
		t.Errorf("a whole line was echoed again: %q", shown)
	}
	if _, shown := typeAll(unknown, console.Question{}, iotest.OneByteReader(strings.NewReader("ada\r"))); !strings.Contains(shown, "ada") {
		t.Errorf("single keys were not echoed: %q", shown)
	}
}

func TestLinesForAProgram(t *testing.T) {
	lines := NewLines(strings.NewReader("a\r\n\n" + strings.Repeat("x", 9) + "\nlast"))
	for _, want := range []struct {
		line string
		err  error
	}{{"a", nil}, {"", nil}, {"", console.ErrTooLong}, {"last", nil}, {"", io.EOF}} {
		if line, err := lines.Ask(console.Question{Longest: 8}); line != want.line || !errors.Is(err, want.err) {
			t.Errorf("got %q, %v; want %v", line, err, want)
		}
	}
}

func FuzzEditor(f *testing.F) {
	for charset := range uint8(render.ATASCII + 1) {
		f.Add("né\x7f\x1b[A界\r\n\x1b]x\x07\x15\x14\x9b~\x17\x1b[200~a\rb\x1b[201~\x1bOq\x1b[D\t\x1b[5;2R\x1b]11;rgb:f/f/f\x07"+strings.Repeat("long ", 12)+"\x15\r", charset)
	}
	questions := []console.Question{{}, {Hidden: true}, chat, orders, ports, {FindsRetro: true}}
	f.Fuzz(func(t *testing.T, keys string, charset uint8) {
		screen := ScreenOf(render.Charset(charset % uint8(render.ATASCII+1)))
		screen.Colour = false
		question := questions[int(charset/8)%len(questions)]
		lines, shown := typeAll(Traits{Screen: &screen}, question, strings.NewReader(keys))
		probed, _ := typeAll(Traits{}, question, iotest.OneByteReader(strings.NewReader(keys)))
		lines = append(lines, probed...)
		for _, line := range lines {
			if utf8.RuneCountInString(line) > answer.MostLine || strings.ContainsFunc(line, func(r rune) bool { return !render.Printable(r) }) {
				t.Errorf("the line %q", line)
			}
		}
		if strings.Contains(shown, "\x1b") {
			t.Errorf("an escape was echoed: %q", shown)
		}
	})
}
