package games

// Tappable is a [State] that chooses its own buttons, for a screen that has them.
type Tappable interface {
	// Taps are offered in place of the prompt's choices or bounds, unless there are none.
	// It is not called once the game is over.
	Taps() []Tap
}

// TappableTable is a [Table] that chooses each seat's buttons, as a [Tappable] does.
type TappableTable interface {
	Taps(seat int) []Tap
}

// Tap is a button.
type Tap struct {
	Label string // a few words; if it is empty, the line is shown
	// Line is typed for the player, and would be accepted now. It may hold several answers.
	Line string
	// More are the buttons that this one opens, if it has no line.
	More []Tap
	// Final marks a step that cannot be taken back. Its line waits for Enter.
	Final bool
}
