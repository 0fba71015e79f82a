package ansi

import (
	"reflect"
	"slices"
	"testing"
)

func TestPaintsAreTheSixteenColoursAndNoRole(t *testing.T) {
	for want, letter := range []byte("krgybmcwKRGYBMCW") {
		if got, painted := Paint(letter).Colour(); got != want || !painted {
			t.Errorf("%c: got colour %d (painted: %t), want %d", letter, got, painted, want)
		}
	}
	for _, role := range []Role{Paint('.'), Paint(0), Trend} {
		if _, painted := role.Colour(); painted {
			t.Errorf("role %d is taken for a paint", role)
		}
	}
}

func TestLinesKeepsInnerBlankLines(t *testing.T) {
	if got, want := Lines("\n a\n\nb\n"), []string{" a", "", "b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMaskLetterHoldsUntilTheNextOrTheEndOfItsLine(t *testing.T) {
	got := Draw("\n░▒▓█x\n\nab\ncd\n", "\n R G\n\nY\n")
	want := []Text{
		{{"░", Plain}, {"▒▓", Paint('R')}, {"█x", Paint('G')}},
		nil,
		{{"ab", Paint('Y')}},
		{{"cd", Plain}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestACanvasDropsWhatFallsOutside(t *testing.T) {
	canvas := NewCanvas(4, 3)
	canvas.Put(-1, 0, "a≈c", Gain)
	canvas.Put(3, 0, "def", Loss)
	canvas.Put(0, -1, "above", Key)
	canvas.Put(0, 3, "below", Key)
	canvas.Put(0, 2, "xxxx", Dim)
	canvas.Put(1, 2, "o", Key)
	want := []Text{
		{{"≈c ", Gain}, {"d", Loss}},
		{{"    ", Plain}},
		{{"x", Dim}, {"o", Key}, {"xx", Dim}},
	}
	if got := canvas.Rows(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}
