package gametest

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
)

// tapping makes a player who has only the buttons. Of a line with several answers it types one at each prompt.
func tapping(seed uint64) Player {
	random, line := rand.New(rand.NewPCG(seed, 1)), ""
	return func(state games.State) string {
		prompt := state.Prompt()
		for taps := answer.Taps(prompt, ownTaps(state)); line == "" && len(taps) > 0; {
			tap := taps[random.IntN(len(taps))]
			line, taps = tap.Line, tap.More
		}
		move, rest, _ := answer.Parse(prompt, line)
		line = rest
		return answer.Typed(prompt, move)
	}
}

func ownTaps(state games.State) []games.Tap {
	if tappable, ok := state.(games.Tappable); ok {
		return tappable.Taps()
	}
	return nil
}

// checkTaps tries all that can be tapped after a move: the buttons, and the links of the outcome and the view.
func checkTaps(t *testing.T, outcome games.Outcome, world *games.World) {
	t.Helper()
	state := outcome.Next
	if state.Result().Over {
		return
	}
	lines := slices.Concat(tapLines(t, ownTaps(state)), linkLines(outcome.Blocks...), linkLines(state.View()...))
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		if err := try(state, line, world); err != nil {
			t.Fatalf("a tap at the %s prompt types %q, which is refused: %v", state.Prompt().ID, line, err)
		}
	}
}

func tapLines(t *testing.T, taps []games.Tap) (lines []string) {
	t.Helper()
	for _, tap := range taps {
		if (tap.Line == "") == (len(tap.More) == 0) || tap.Line+tap.Label == "" {
			t.Fatalf("a tap needs either a line, or a label and more taps: %+v", tap)
		}
		if lines = append(lines, tapLines(t, tap.More)...); tap.Line != "" {
			lines = append(lines, tap.Line)
		}
	}
	return lines
}

func linkLines(blocks ...ansi.Block) (lines []string) {
	for _, block := range blocks {
		switch block := block.(type) {
		case ansi.Linked:
			lines = slices.AppendSeq(append(lines, linkLines(block.Block)...), maps.Values(block.Lines))
		case ansi.Panel:
			lines = append(lines, linkLines(block.Blocks...)...)
		case ansi.Fit:
			lines = append(lines, linkLines(slices.Concat(block.Wide, block.Narrow)...)...)
		case ansi.Beside:
			lines = append(lines, linkLines(slices.Concat(block.Left, block.Right)...)...)
		}
	}
	return lines
}

// try plays every answer of a line, and leaves the world as it was.
func try(state games.State, line string, world *games.World) error {
	if world != nil {
		records := world.Records.(*Records)
		records.undo = nil
		defer records.rollBack()
	}
	for first := true; line != "" && !state.Result().Over; first = false {
		prompt := state.Prompt()
		if prompt.Confirm && !first {
			return games.Refuse("%q needs an answer of its own.", prompt.Text)
		}
		move, rest, err := answer.Parse(prompt, line)
		if err != nil {
			return err
		}
		move.World, line = world, rest
		outcome, err := state.Apply(move)
		if err != nil {
			return err
		}
		if outcome.Next != nil {
			state = outcome.Next
		}
	}
	return nil
}
