package console

import (
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/internal/render"
)

func TestNoticesAllArriveOrTheGapIsMarked(t *testing.T) {
	screen := render.Screen{Charset: render.ASCII, Width: render.Wide}
	var queue Notices
	for _, tt := range []struct {
		sent, taken int
		first       string
	}{
		{MostNotices + 3, MostNotices + 1, "(3 lines came too fast to show.)"},
		{50 * 8, 50 * 8, "line 0"}, // fifty callers each paste all that chat allows
	} {
		for i := range tt.sent {
			queue.Add(&Poster{Blocks: []ansi.Block{ansi.Say("line %d", i)}})
		}
		taken := queue.Take()
		if first := strings.TrimSpace(screen.Text(taken[0].Blocks...)); len(taken) != tt.taken || first != tt.first {
			t.Errorf("of %d: got %d, from %q; want %d, from %q", tt.sent, len(taken), first, tt.taken, tt.first)
		}
	}
}
