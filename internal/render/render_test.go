package render_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"porthole/ansi"
	"porthole/games/gametest"
	"porthole/internal/render"
)

func sampler(words string) []ansi.Block {
	text := ansi.In(ansi.Plain, words)
	table := ansi.Table{
		Columns: []ansi.Column{{Head: "Good"}, {Head: "Price", Right: true}, {Head: "Trend"}, {Head: "Remark", Optional: true}},
		Rows: [][]ansi.Text{
			{ansi.Say("{key:6} Rice"), ansi.Say("{money:$%d}", 15), ansi.Spark([]int64{1, 4, 2, 8}), text},
			{text, ansi.Say("{money:$%d}", 6250), ansi.Spark([]int64{9, 3, 3, 1})},
		},
	}
	return []ansi.Block{
		ansi.Banner{Text: "Porthole", Role: ansi.Paint('C')},
		ansi.Centred(text),
		ansi.Heading{Title: words, Aside: ansi.Say("Day {strong:%d}", 3)},
		ansi.Fields{{Label: "Cash", Value: ansi.Say("{money:$%d}", 1200)}, {Label: "Name", Value: text}},
		ansi.Beside{Left: []ansi.Block{table}, Right: []ansi.Block{ansi.Panel{Title: words, Blocks: []ansi.Block{text}}}},
		ansi.Bar{Label: "Hold", Parts: []ansi.Part{{Amount: 30, Role: ansi.Gain}, {Amount: 1, Role: ansi.Loss}}, Max: 100, Note: ansi.Say("31/100")},
		ansi.Item{Mark: ansi.Span{Text: "*"}, Text: ansi.Say("%s. A sentence that is long enough to wrap at forty columns.", words)},
		ansi.Picture{Rows: []ansi.Text{ansi.Say(`~\_/~`)}, Pixels: []string{".WW.", "bRRb"}, Alt: "A boat.", Centre: true},
		ansi.Menu{{Key: "1", Label: "Hongkong"}, {Key: "2", Label: "Shanghai"}, {Key: "3", Label: "Nagasaki"}, {Key: "n", Label: words}},
	}
}

func everyScreen() []render.Screen {
	var screens []render.Screen
	for _, charset := range []render.Charset{render.ASCII, render.UTF8, render.CP437, render.PETSCII, render.ATASCII} {
		for _, width := range []int{40, 64, 80, 200} {
			screens = append(screens,
				render.Screen{Charset: charset, Width: width},
				render.Screen{Charset: charset, Width: width, Colour: true},
				render.Screen{Charset: charset, Width: width, Colour: true, Plain: true})
		}
	}
	return screens
}

func TestEveryBlock(t *testing.T) { gametest.Golden(t, "sampler", sampler("Café Noir")...) }

func TestAnyTextFitsAndStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.OneOf(rapid.String(), rapid.StringMatching("[a-z \x1b\x05\u009b}~\u202e界é]{0,120}")).Draw(t, "words")
		screen := rapid.SampledFrom(everyScreen()).Draw(t, "screen")
		for _, row := range screen.Layout(sampler(words)...) {
			if row.Width() > screen.Room() {
				t.Fatalf("a row of %d columns: %q", row.Width(), row.String())
			}
			if strings.ContainsFunc(row.String(), func(r rune) bool { return !render.Printable(r) }) {
				t.Fatalf("a control code in %q", row.String())
			}
		}
	})
}

func TestEachCharacterSetGetsItsOwnBytes(t *testing.T) {
	text := ansi.Say("{gain:%s}", "Aé─}~\u00a0\x1b")
	for _, tt := range []struct {
		screen render.Screen
		want   string
	}{
		{render.Screen{Charset: render.UTF8, Colour: true}, "\x1b[0;92mAé─}~ \x1b[0m\r\n"},
		{render.Screen{Charset: render.CP437, Colour: true}, "\x1b[0;1;32mA\x82\xc4}~ \x1b[0m\r\n"},
		{render.Screen{Charset: render.ASCII}, "Ae-}~ \r\n"},
		{render.Screen{Charset: render.PETSCII, Colour: true}, "\x99\xc1\x45\xc0)- \x9b\r"},
		{render.Screen{Charset: render.ATASCII, Colour: true}, "Ae\x12)- \x9b"},
	} {
		if got := string(tt.screen.Bytes(text)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.screen.Charset, got, tt.want)
		}
	}
}

func TestNoCharacterIsAControlCodeOnAnEightBitTerminal(t *testing.T) {
	forbidden := map[render.Charset]string{
		render.ATASCII: "\x1b\x1c\x1d\x1e\x1f\x7d\x7e\x7f\x9b\x9c\x9d\x9e\x9f\xfd\xfe\xff",
		render.PETSCII: "\x03\x05\x07\x0d\x0e\x11\x13\x14\x1c\x1d\x1e\x1f\x8d\x8e\x90\x91\x93\x94\x9d\xff",
		render.CP437:   "\x00\x05\x07\x08\x09\x0a\x0c\x0d\x1a\x1b\x7f\xff",
	}
	for charset, codes := range forbidden {
		screen := render.Screen{Charset: charset}
		for glyph := range rune(0x3000) {
			for _, code := range screen.Append(nil, screen.Row(ansi.In(ansi.Plain, string(glyph)))) {
				if strings.IndexByte(codes, code) >= 0 {
					t.Errorf("%s: %U is sent as %#x", charset, glyph, code)
				}
			}
		}
	}
}

func TestPlainModeHasNoLinesPicturesOrColour(t *testing.T) {
	got := render.Screen{Charset: render.UTF8, Colour: true, Plain: true, Width: 80}.Bytes(sampler("Ada")...)
	if bytes.ContainsAny(got, "\x1b─│═█▁") || !bytes.Contains(got, []byte("A boat.")) || !bytes.Contains(got, []byte("$6,250 down")) {
		t.Errorf("got:\n%s", got)
	}
}

func TestATerminalEmulatorShowsWhatWasLaidOut(t *testing.T) {
	for _, width := range []int{40, 80} {
		screen := render.Screen{Charset: render.UTF8, Colour: true, Width: width}
		blocks := sampler("世界 Café")
		terminal := vt.NewEmulator(width, 40)
		if _, err := terminal.Write(screen.Bytes(blocks...)); err != nil {
			t.Fatal(err)
		}
		if got, want := strings.Fields(terminal.String()), strings.Fields(screen.Text(blocks...)); strings.Join(got, " ") != strings.Join(want, " ") {
			t.Errorf("at %d columns the emulator shows:\n%s\nwant:\n%s", width, terminal.String(), screen.Text(blocks...))
		}
		if got, want := terminal.CursorPosition().Y, len(screen.Layout(blocks...)); got != want {
			t.Errorf("at %d columns the cursor is on row %d, want %d", width, got, want)
		}
	}
}

func TestAShortCommandIsNotBrokenAcrossRows(t *testing.T) {
	for text, want := range map[string]string{
		"The store will overflow. Try: {key:sell 5 starships}.":            "The store will overflow. Try:\nsell 5 starships.\n",
		"The store will overflow. Try: {strong:sell 5 starships}.":         "The store will overflow. Try: sell 5\nstarships.\n",
		"The store will overflow. Try: {key:sell 5 starships every month}": "The store will overflow. Try: sell 5\nstarships every month\n",
	} {
		if got := (render.Screen{Width: render.Narrow}).Text(ansi.Say(text)); got != want {
			t.Errorf("%s is set as\n%swant\n%s", text, got, want)
		}
	}
}

func TestATableGivesUpItsLinesBeforeItsMargins(t *testing.T) {
	for name, want := range map[string]string{
		"Rice from the Mekong":       "┌ Good ────────────────┬ Price ┬ Due ┐",
		"Rice from the Yangtze Dam":  "┌ Good ──────────────────── Price Due ┐",
		"Rice from the Irrawaddy":    "┌ Good ─────────────────── Price  Due ┐",
		"Rice from the Yellow River": "┌Good ───────────────────── Price Due┐",
	} {
		table := ansi.Table{
			Columns: []ansi.Column{{Head: "Good"}, {Head: "Price", Right: true}, {Head: "Due"}},
			Rows:    [][]ansi.Text{{ansi.In(ansi.Plain, name), ansi.Say("$15"), ansi.Say("2")}},
		}
		if got := (render.Screen{Charset: render.UTF8, Width: render.Narrow}).Layout(table)[0].String(); got != want {
			t.Errorf("with %s the table begins\n%s, want\n%s", name, got, want)
		}
	}
}

func TestCentredRowsAreEven(t *testing.T) {
	got := render.Screen{Width: render.Narrow}.Text(ansi.Centred(ansi.Say("The million must wait for another voyage.")))
	if want := "         The million must wait\n          for another voyage.\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestALayouterThatIsUsedAgainDrawsAsANewOneDoes(t *testing.T) {
	for _, words := range []string{"Café Noir", strings.Repeat("far too many words ", 9), ""} {
		for _, screen := range everyScreen() {
			layouter := screen.Layouter()
			if got, want := layouter.Layout(sampler(words)...), screen.Layout(sampler(words)...); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("on %+v:\n%v\nwant\n%v", screen, got, want)
			}
			layouter.Return()
		}
	}
}
