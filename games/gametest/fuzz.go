package gametest

import (
	"testing"

	"porthole/games"
)

// Fuzz feeds a game damaged saves and any answer. Whatever Load accepts must be
// safe to show, to play and to save.
func Fuzz(f *testing.F, game games.Game) {
	const samples = 40
	state, world := deal(f, game, 1)
	player := Random(1)
	for move := 0; move < samples && !state.Result().Over; move++ {
		typed := player(state)
		f.Add(snapshot(f, state), typed)
		outcome, _ := AnswerIn(world, state, typed)
		state = outcome.Next
	}
	f.Fuzz(func(t *testing.T, data []byte, typed string) {
		state, err := game.Load(game.Info().Format, data)
		if err != nil {
			return
		}
		_, world := deal(t, game, 1)
		Text(state.View()...)
		state.Facts()
		if state.Result().Over {
			return
		}
		if outcome, err := AnswerIn(world, state, typed); err == nil {
			Text(append(outcome.Blocks, outcome.Next.View()...)...)
			snapshot(t, outcome.Next)
		}
	})
}
