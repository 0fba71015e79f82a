package answer

import (
	"porthole/ansi"
	"porthole/games"
)

// Assistant reads one player's lines with the help that a game offers: see [games.Rephraser],
// [games.Skipper] and [games.Cautious].
type Assistant struct {
	// Program turns off the skipped questions and the warnings.
	Program bool

	warned string // the question and answer that the last reading warned of
}

// Reading is the next move of a line.
type Reading struct {
	Move games.Move
	Rest string
	// Told explains a question that was passed over.
	Told []ansi.Block
}

// Skips reports whether the state's question will be answered for the player, so that there is a move to read from no words.
func (a *Assistant) Skips(state games.State) bool {
	_, _, ok := a.skip(state)
	return ok
}

func (a *Assistant) skip(state games.State) (move games.Move, reason ansi.Text, ok bool) {
	if skipper, skips := state.(games.Skipper); skips && !a.Program {
		return skipper.Skip()
	}
	return move, nil, false
}

// Read takes one answer from a line, which is whole if first is set, and otherwise what earlier answers left.
func (a *Assistant) Read(state games.State, prompt games.Prompt, line string, first bool) (reading Reading, err error) {
	warned := a.warned
	a.warned = ""
	if move, reason, ok := a.skip(state); ok && !first {
		return passOver(prompt, line, move, reason), nil
	}
	if prompt.Confirm && !first {
		return reading, games.Refuse("The rest of the line was dropped, as this needs an answer of its own.")
	}
	reading.Move, reading.Rest, err = Parse(prompt, line)
	// A number that follows on belongs to the order before it.
	if rephraser, ok := state.(games.Rephraser); ok && (first || err != nil || prompt.Kind != games.KindNumber) {
		if line, err = rephraser.Rephrase(line); err == nil {
			reading.Move, reading.Rest, err = Parse(prompt, line)
		}
	}
	cautious, ok := state.(games.Cautious)
	if err != nil || !ok || a.Program {
		return reading, err
	}
	typed := Typed(prompt, reading.Move)
	asked := Question(prompt).String() + typed
	if warning := cautious.Warning(reading.Move); warning != nil && asked != warned {
		a.warned = asked
		return Reading{}, games.Refuse("%s Type {key:%s} again if you mean it.", warning, typed)
	}
	return reading, nil
}

// passOver uses up an answer that was typed ahead, so that it cannot fall to the next question.
// One that does not fit, or chooses another way, takes the rest of the line with it.
func passOver(prompt games.Prompt, line string, move games.Move, reason ansi.Text) Reading {
	reading := Reading{Move: move}
	if reason != nil {
		reading.Told = []ansi.Block{reason}
	}
	if typed, rest, err := Parse(prompt, line); err == nil && typed.Text == move.Text {
		reading.Rest = rest
	} else if line != "" {
		reading.Told = append(reading.Told, ansi.Say("{dim:The rest of the line was dropped.}"))
	}
	return reading
}
