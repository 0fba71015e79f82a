package gametest

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
)

// Converse types whole lines as a person does, with the orders, warnings and skipped questions
// that a game offers. It gives the last state, and all that was told or refused on the way.
func Converse(state games.State, lines ...string) (games.State, []ansi.Block) {
	var assistant answer.Assistant
	var told []ansi.Block
	for _, line := range lines {
		for first := true; !state.Result().Over && (first || line != "" || assistant.Skips(state)); first = false {
			var outcome games.Outcome
			reading, err := assistant.Read(state, state.Prompt(), line, first)
			if err == nil {
				outcome, err = state.Apply(reading.Move)
			}
			if err != nil {
				told = append(told, ansi.In(ansi.Danger, err.Error()))
				break
			}
			line, told = reading.Rest, append(append(told, reading.Told...), outcome.Blocks...)
			if outcome.Next != nil {
				state = outcome.Next
			}
		}
	}
	return state, told
}
