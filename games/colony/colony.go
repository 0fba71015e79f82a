// Package colony is Space Colony: govern a mining world for the length of a charter,
// turn its ore into goods, and sell them on a market that feels every deal.
package colony

import (
	"encoding/json"
	"errors"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

const format = 1

// Solo is the game for one player, in a galaxy of their own.
func Solo() games.Game { return game{rules.Standard()} }

type game struct{ numbers *rules.Numbers }

func (g game) Info() games.Info {
	return games.Info{
		ID: "colony", Name: "Space Colony", Edition: "Solo",
		Tagline: "From ore to starships in 24 months",
		Credits: console.Credits,
		Cover:   console.Cover(), Help: console.Help(g.numbers, console.Titles()),
		Scoring: console.Scoring(), Titles: console.Titles(),
		Format: format, Rules: 2,
	}
}

func (g game) New(setup games.Setup) games.State {
	return &state{rules.NewSolo(g.numbers, setup.Seed), console.Talk{Hints: setup.Newcomer}}
}

func (g game) Load(savedFormat int, data []byte) (games.State, error) {
	s := &state{Solo: rules.Solo{Market: rules.Market{Numbers: g.numbers}}}
	if err := games.Decode(savedFormat, format, data, s); err != nil {
		return nil, err
	}
	if err := errors.Join(s.Colony.Validate(g.numbers), s.Market.Validate(), s.Talk.Validate()); err != nil {
		return nil, err
	}
	return s, nil
}

type state struct {
	rules.Solo
	Talk console.Talk `json:"talk"`
}

func (s *state) console() console.Console {
	return console.Console{Venture: s.Venture(), Talk: &s.Talk, EndMonth: s.EndMonth, Titles: console.Titles(), Portraits: console.Portraits()}
}

func (s *state) Prompt() games.Prompt { return s.console().Prompt() }

func (s *state) Taps() []games.Tap { return s.console().Taps() }

func (s *state) View() []ansi.Block { return s.console().View() }

func (s *state) Facts() any { return s.console().Facts() }

func (s *state) Marshal() ([]byte, error) { return json.Marshal(s) }

func (s *state) Apply(move games.Move) (games.Outcome, error) {
	next := *s
	next.Colony = s.Colony.Clone()
	reply, err := next.console().Apply(move.Text)
	if err != nil || !reply.Moved {
		return games.Outcome{Blocks: reply.Blocks}, err
	}
	return games.Outcome{Next: &next, Blocks: append(reply.Blocks, next.console().Ceremony()...), Redraw: reply.Redraw}, nil
}

func (s *state) Result() games.Result {
	if s.Colony.Ending == 0 {
		return games.Result{}
	}
	worth := s.Venture().Worth()
	return games.Result{
		Over: true, Scored: true, Score: worth, TieBreak: s.Colony.People,
		Title: games.TitleFor(console.Titles(), console.Scoring(), worth), Note: s.console().EndingNote(),
	}
}
