package games

import "porthole/ansi"

// Kind is the sort of answer that a prompt takes.
type Kind string

// The kinds of prompt. Choices and numbers are parsed for the game, several to a
// line; a command or a text is the whole line, trimmed.
const (
	KindChoice  Kind = "choice"
	KindNumber  Kind = "number"
	KindCommand Kind = "command"
	KindText    Kind = "text"
)

// Prompt is a question. Porthole itself answers "?", "help", "look" and "quit" at
// every prompt, and adds a number's bounds and the default to the text.
type Prompt struct {
	ID   string // stable, for programs that play
	Kind Kind
	Text string // a short question: "Buy how much Rice?"
	Help string // a sentence or two, shown for "?"

	// Choices are the answers to a choice prompt. For a command prompt they are some
	// whole commands that would be accepted now, among them the one that ends the turn.
	Choices []Choice
	// Min and Max bound a number, and are both allowed.
	Min, Max int64
	// Default is what an empty line means. If it is empty, an empty line asks again.
	Default string
	// Confirm makes the player answer on a line of its own, having seen the question.
	Confirm bool
}

// Choice is one answer. A player may type its key, an alias or its label, in any
// letter case, or any start of them that fits no other choice.
type Choice struct {
	Key     string
	Label   string
	Aliases []string
	// InFull forbids shortening, for a step that cannot be taken back.
	InFull bool
	// Unlisted answers reach the game but are not offered to programs: a mere look,
	// or an answer that the game wants to refuse in its own words.
	Unlisted bool
}

// YesOrNo makes a prompt whose keys are "yes" and "no".
func YesOrNo(id, text, help string) Prompt {
	return Prompt{ID: id, Kind: KindChoice, Text: text, Help: help, Confirm: true, Choices: []Choice{{Key: "yes"}, {Key: "no"}}}
}

// Refusal is an answer that is not allowed. It changes nothing.
type Refusal struct {
	Reason ansi.Text
}

func (r *Refusal) Error() string { return r.Reason.String() }

// Refuse makes a [Refusal] from a format for [ansi.Say]. It should say what would be right.
func Refuse(format string, args ...any) error {
	return &Refusal{ansi.Say(format, args...)}
}
