package render_test

import (
	"testing"

	"porthole/ansi"
	"porthole/internal/render"
)

func TestACommodoreGetsItsOwnGraphics(t *testing.T) {
	for _, tt := range []struct {
		name  string
		width int
		block ansi.Block
		want  string
	}{
		{"a run of blocks is one stretch of reverse video", 40, ansi.In(ansi.Plain, "██▀ █"), "\x12  \xa2\x92 \x12 \x92\r"},
		{"a double quote cannot start quote mode", 40, ansi.In(ansi.Plain, `"`), "'\r"},
		{"a backslash does not lean the other way", 40, ansi.In(ansi.Plain, `/\`), "/\xdf\r"},
		{"a cell holds four pixels in its commonest colour", 40, ansi.Picture{Pixels: []string{"rr.W", "Wr.."}}, "\x1c\x12 \x92\x05\xbc\x9b\r"},
		{"at 80 columns a pixel is a cell wide", 80, ansi.Picture{Pixels: []string{".", "W"}}, "\x05\xa2\x9b\r"},
	} {
		if got := string(render.Screen{Charset: render.PETSCII, Colour: true, Width: tt.width}.Bytes(tt.block)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}
