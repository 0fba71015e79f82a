package calltest

import (
	"encoding/json"
	"errors"

	"porthole/ansi"
	"porthole/games"
)

// Toy is a game for testing the door: add numbers until 0 ends it, and the total is
// the score. Adding 13 panics, and so does drawing a total of 666.
type Toy struct{}

// ToyPrompt is what the toy asks.
const ToyPrompt = "Add how much?"

// Info describes the toy.
func (Toy) Info() games.Info {
	return games.Info{
		ID: "toy", Name: "Toy", Tagline: "Add it up", Credits: "A test.", Format: 1, Rules: 1,
		Help:    []ansi.Block{ansi.Say("Add numbers, and 0 to stop.")},
		Scoring: games.Scoring{Label: "Total", Unit: "point", Units: "points"},
		Titles:  []games.Title{{Name: "Adder", Score: 100}},
	}
}

// New starts at nothing.
func (Toy) New(games.Setup) games.State { return toyState{} }

// Load refuses a total below zero.
func (Toy) Load(format int, data []byte) (games.State, error) {
	var state toyState
	if err := games.Decode(format, 1, data, &state); err != nil || state.Total >= 0 {
		return state, err
	}
	return nil, errors.New("the total is below zero")
}

type toyState struct {
	Total int64 `json:"total"`
	Over  bool  `json:"over"`
}

func (toyState) Prompt() games.Prompt {
	return games.Prompt{ID: "add", Kind: games.KindNumber, Text: ToyPrompt, Help: "It is added to the total.", Max: 1000}
}

func (s toyState) Apply(move games.Move) (games.Outcome, error) {
	if move.Number == 13 {
		panic("unlucky")
	}
	return games.Outcome{Next: toyState{s.Total + move.Number, move.Number == 0}, Redraw: true}, nil
}

func (s toyState) View() []ansi.Block {
	if s.Total == 666 {
		panic("unspeakable")
	}
	return []ansi.Block{ansi.Say("The total is %d.", s.Total)}
}

func (s toyState) Result() games.Result {
	if info := (Toy{}).Info(); s.Over {
		return games.Result{Over: true, Scored: true, Score: s.Total, Title: games.TitleFor(info.Titles, info.Scoring, s.Total)}
	}
	return games.Result{}
}

func (s toyState) Facts() any               { return s }
func (s toyState) Marshal() ([]byte, error) { return json.Marshal(s) }
