package games

import "porthole/ansi"

// Cautious is a [State] that warns a person before a ruinous move. A program is never warned.
type Cautious interface {
	// Warning says what the move would cost, from what the player can see, or is nil.
	// The move is then made only if it is the very next answer again, as Porthole explains.
	Warning(Move) ansi.Text
}

// Skipper is a [State] that spares a person a question with no real choice. A program is still asked.
type Skipper interface {
	// Skip gives the answer that is played and journaled for the player, or false if the question
	// is to be put. The reason is shown first, unless it is nil. A run of skips must end.
	Skip() (move Move, reason ansi.Text, ok bool)
}

// Rephraser is a [State] that understands an order in other words than its prompts', such as "sell 5 rice".
type Rephraser interface {
	// Rephrase turns the start of a line into answers to its prompts, and keeps the rest. It gives
	// back any other line as it is. An order that cannot be given now gets an error made by [Refuse].
	Rephrase(line string) (string, error)
}
