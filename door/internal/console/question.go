package console

import (
	"errors"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
)

// What Ask can give instead of a line.
var (
	// ErrLeave is Ctrl-C or Ctrl-D on an empty line.
	ErrLeave = errors.New("the caller wants to leave")
	// ErrTooLong is a line that went past its limit. The caller has been told.
	ErrTooLong = errors.New("the line is too long")
	// ErrRedraw says that the terminal turned out to be another kind, and has been shown nothing readable.
	ErrRedraw = errors.New("the terminal has changed")
	// ErrWoken and ErrTimeUp end a question that is unanswered. What was half typed is kept for the next, unless either hides it.
	ErrWoken  = errors.New("something has happened")
	ErrTimeUp = errors.New("the time to answer is up")
)

// Detour is an error of Ask: the caller has followed a link, and wants that in place of what they were doing.
type Detour struct{ Game string }

func (Detour) Error() string { return "the caller has followed a link" }

// Interrupted reports whether a question was ended by its Wake or its Deadline.
func Interrupted(err error) bool { return errors.Is(err, ErrWoken) || errors.Is(err, ErrTimeUp) }

// HungUp reports whether an error of Ask is the end of the call.
func HungUp(err error) bool {
	return err != nil && !Interrupted(err) && !errors.Is(err, ErrLeave) && !errors.Is(err, ErrRedraw) && !errors.Is(err, ErrTooLong)
}

// Question is a prompt.
type Question struct {
	Text   ansi.Text
	Hidden bool
	// Expected, if it is set, has the only words that are shown as they are typed, where a password may come by mistake.
	Expected []string
	// Longest is the most characters taken; 0 means the usual.
	Longest int
	// These are the prompt's own, for a console that offers answers to tap.
	Kind     games.Kind
	Default  string
	Choices  []games.Choice
	Min, Max int64
	// Taps, if it is set and gives any, is what such a console offers in place of the Choices.
	Taps func() []games.Tap
	// View, if it is set, is how things stand now. A console that can redraw keeps it in view, in place of
	// the last one; any other ignores it, so it is also shown, with [ShowView], when it is worth a terminal's rows.
	View func() []ansi.Block
	// Login is set where a password manager could answer: with a handle, or if Hidden, a password.
	Login *Login
	// Live lets notices through even where they may land in a line that the far end is editing.
	Live bool
	// FindsRetro makes an 8-bit machine's delete key switch an unknown terminal to its character set.
	FindsRetro bool

	// Wake, if it is set, ends the question with [ErrWoken] when it can be received from.
	Wake <-chan struct{}
	// Deadline, if it is set, ends the question with [ErrTimeUp].
	Deadline time.Time
	// Waiting says that it is others who are awaited, so the caller is not idle.
	Waiting bool
	// Topic names what is asked. An answer that was on its way to an interrupted question counts for the next only if they share a topic.
	Topic string
}

// Conceals reports whether a line, whole or half typed, must be kept off the screen.
func (q Question) Conceals(line string) bool {
	line = strings.ToLower(strings.TrimSpace(line))
	return q.Hidden || (q.Expected != nil && !slices.ContainsFunc(q.Expected, func(word string) bool { return strings.HasPrefix(word, line) }))
}

// Login says whose password is asked for, and whether it is being chosen.
type Login struct {
	Handle string
	New    bool
}

// Asking puts a game's prompt, or one of the door's, to a console.
func Asking(prompt games.Prompt) Question {
	return Question{
		Text: answer.Question(prompt), Kind: prompt.Kind, Default: prompt.Default,
		Choices: prompt.Choices, Min: prompt.Min, Max: prompt.Max,
	}
}

// Playing puts a game's prompt to a console, with the game's view and its taps.
func Playing(state games.State) Question {
	q := Asking(state.Prompt())
	if tappable, ok := state.(games.Tappable); ok {
		q.Taps = tappable.Taps
	}
	q.View = state.View
	return q
}

// Timeout delivers at the deadline. If there is none it is nil, and so never does.
func (q Question) Timeout() <-chan time.Time {
	if q.Deadline.IsZero() {
		return nil
	}
	return time.After(time.Until(q.Deadline))
}
