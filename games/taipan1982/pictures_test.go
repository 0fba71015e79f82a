package taipan1982

import (
	"slices"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/gametest"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// A turn that is taller than the screen makes the caller press Enter in the middle of it.
func TestFewArrivalsNeedAPause(t *testing.T) {
	for _, width := range []int{render.Wide, render.Narrow} {
		screen, redrawn, tall := render.Screen{Charset: render.CP437, Colour: true, Width: width}, 0, 0
		for seed := range int64(10) {
			at, player := Game().New(games.Setup{Seed: games.SeedOf(seed)}), &bot{retireIn: 60, start: "cash"}
			for !at.Result().Over {
				outcome, err := gametest.Answer(at, player.answer(at))
				if err != nil {
					t.Fatal(err)
				}
				if at = outcome.Next; outcome.Redraw && !at.Result().Over {
					redrawn++
					if len(screen.Layout(slices.Concat(outcome.Blocks, at.View(), []ansi.Block{ansi.Gap{}, answer.Question(at.Prompt())})...)) > 24 {
						tall++
					}
				}
			}
		}
		if t.Logf("%d of %d at %d columns", tall, redrawn, width); tall*10 > redrawn {
			t.Error("want under one in ten")
		}
	}
}

func TestEveryRankHasACeremonyOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, rank := range ranks {
		words := retirements[rank.Name].picture().Alt
		if seen[words] {
			t.Errorf("%s has %q", rank.Name, words)
		}
		seen[words] = true
	}
}
