package render

import (
	"strings"
	"testing"

	"porthole/ansi"
)

func TestNothingIsWhiteOnABackgroundThatMayBe(t *testing.T) {
	for _, background := range []Background{BackgroundUnknown, BackgroundAwaited, BackgroundLight} {
		screen := Screen{Charset: UTF8, Colour: true, Width: Wide, Background: background}
		if drawn := string(screen.Bytes(ansi.Banner{Text: "Ahoy", Role: ansi.Money}, ansi.Say("{strong:Well?}"))); strings.Contains(drawn, ";97") {
			t.Errorf("background %d: %q", background, drawn)
		}
	}
}

func FuzzParseBackground(f *testing.F) {
	f.Add("11;rgb:ffff/f/fff")
	f.Fuzz(func(t *testing.T, answer string) {
		if background, ok := ParseBackground(answer); ok != (background == BackgroundDark || background == BackgroundLight) {
			t.Errorf("%q gave %d, %t", answer, background, ok)
		}
	})
}
