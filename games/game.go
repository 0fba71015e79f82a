// Package games is the contract between Porthole and a game.
//
// A game is a pure state machine. It does no I/O and has no goroutine, clock,
// global or escape code, so the same seed and the same moves always give the same
// game. In return it is saved after every move, resumed, replayed, watched, played
// as JSON and drawn on every terminal, with no code of its own for any of that.
package games

import "porthole/ansi"

// Game is a set of rules.
type Game interface {
	Info() Info
	// New deals a game.
	New(Setup) State
	// Load reads what Marshal wrote, in any format that the game has ever had.
	// Data that no game could have reached is an error, never a panic later on.
	Load(format int, data []byte) (State, error)
}

// State is one moment of one game. It never changes: a move makes a new one.
type State interface {
	// Prompt is what is asked now. It is not called once the game is over.
	Prompt() Prompt
	// Apply answers the prompt. An answer that the rules forbid gets an error made by [Refuse].
	Apply(Move) (Outcome, error)
	// View is the whole picture, for resuming, redrawing and watching.
	// With the prompt it fits 24 rows, at 80 columns and at 40.
	View() []ansi.Block
	// Facts is what the player can see, and nothing hidden, as a value that encodes to a JSON object.
	Facts() any
	Result() Result
	// Marshal gives a JSON snapshot from which Load makes this very state.
	Marshal() ([]byte, error)
}

// Info describes a game to the lobby and the hall of fame.
type Info struct {
	ID      string // what callers type, and the name of its saves: it never changes
	Name    string // editions of one game share a name, and a line in the lobby
	Edition string // a word or two that tells editions apart
	Tagline string // one line of at most 38 characters
	Credits string // the original and its authors
	// Recommended marks the game in the lobby as the one to start with.
	Recommended bool

	Cover []ansi.Block // the title picture: at most 14 rows
	Help  []ansi.Block // how to play

	Scoring Scoring
	Titles  []Title // best first

	// Format is the version of the snapshot that Marshal writes.
	Format int
	// Rules goes up whenever the same seed and moves could give another game.
	Rules int
}

// Scoring says what a score is.
type Scoring struct {
	Label         string // heads the column in the hall of fame: "Day", "Profit"
	LowerIsBetter bool
	Money         bool   // scores are dollars
	Unit, Units   string // otherwise what they count: "day", "days"
}

// Title is an honour, and the worst score that earns it.
type Title struct {
	Name  string
	Score int64
}

// TitleFor gives the best title that a score earns, or "" if it earns none.
func TitleFor(titles []Title, scoring Scoring, score int64) string {
	for _, title := range titles {
		if score == title.Score || (score < title.Score) == scoring.LowerIsBetter {
			return title.Name
		}
	}
	return ""
}

// Setup is all that a new game may depend on.
type Setup struct {
	Seed Seed
	// Newcomer is set for a player's first game. It may turn hints on, but must not change the rules.
	Newcomer bool
}

// Move is an answer to a prompt, already checked against its choices or bounds.
type Move struct {
	Text   string // the key of a choice, or the line typed at a command or text prompt
	Number int64  // the answer to a number prompt
	World  *World // set only for a [SharedGame]
}

// Outcome is what came of a move.
type Outcome struct {
	// Next is the state after the move. Nil means that the player only looked at
	// something: that is no move, and nothing is stored.
	Next State
	// Blocks tell what happened.
	Blocks []ansi.Block
	// Redraw asks for the view to follow the blocks. It always does when the game ends.
	Redraw bool
}

// Result is how a game stands.
type Result struct {
	Over bool
	// Scored is set from the moment that a place in the hall of fame is earned,
	// which may be before the end. The fields below never change after that.
	Scored   bool
	Score    int64
	TieBreak int64 // between equal scores, higher is better
	Title    string
	Note     string // a few words for the hall of fame, such as the start chosen
}
