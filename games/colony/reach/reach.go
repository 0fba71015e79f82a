// Package reach is Space Colony: The Reach, in which the colony has a charter, callers, and
// three neighbours who bid against it for moons and prey on its convoy.
package reach

import (
	"errors"
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

const format = 1

// Game is the Reach for one player, against three computers.
func Game() games.Game { return game{} }

type game struct{}

func titles() []games.Title {
	return []games.Title{{Name: "Warden of the Reach", Score: 640_000}, {Name: "Moon Baron", Score: 400_000}, {Name: "Freeholder", Score: 200_000}}
}

func (game) Info() games.Info {
	return games.Info{
		ID: "reach", Name: "Space Colony", Edition: "The Reach",
		Tagline: "Moons, raids and difficult people", Recommended: true,
		Credits: console.Credits,
		Cover:   cover(), Help: help(),
		Scoring: console.Scoring(), Titles: titles(),
		Format: format, Rules: 1,
	}
}

func help() []ansi.Block {
	var honours []ansi.Text
	for _, title := range slices.Backward(titles()) {
		honours = append(honours, ansi.Say("{strong:%s} at $%d", title.Name, title.Score))
	}
	return slices.Concat([]ansi.Block{
		ansi.Say("Govern a colony for %d months, and end richer than your neighbours. Do all you like in a month, then type {key:end}. The screen brings in each thing as it comes.", rules.Standard().Months),
		ansi.Gap{},
		console.Labelled("Home  ", ansi.Say("{key:goal 15 robots} makes that many every month, sees to their parts and sells the rest. {key:build} mines and fabricators while you have hands for them. The bank lends what you lack, and is repaid unasked. See {key:recipes} and {key:market}.")),
	}, fleet.Help(sector.Solo()), []ansi.Block{
		console.Labelled("People", ansi.Say("Callers want an answer: {key:1}, {key:2} or {key:3}. They remember it. See {key:people} and your {key:charter}.")),
		ansi.Gap{},
		ansi.Say("{key:commands} lists all that you can do. Your score is your net worth at the end; moons and ships count for nothing. Titles: %s.", console.Series(honours, " and ")),
	})
}

func (game) New(setup games.Setup) games.State {
	s := &state{Solo: rules.NewSolo(rules.Standard(), setup.Seed), Talk: console.Talk{Hints: setup.Newcomer}}
	dice := setup.Seed.Dice(0, "sector")
	s.Sector = sector.New(sector.Solo(), dice)
	s.Sector.Join("You", sector.Human)
	for _, habit := range []sector.Habit{sector.Pirate, sector.Trader, sector.Avenger} {
		s.Sector.Join(habit.Name(), habit)
	}
	s.Sector.Open(dice, s.Market.Usual)
	s.bend()
	s.governor().Declare()
	return s
}

func (game) Load(savedFormat int, data []byte) (games.State, error) {
	s := &state{Solo: rules.Solo{Market: rules.Market{Numbers: rules.Standard()}}, Sector: sector.Sector{Numbers: sector.Solo()}}
	if err := games.Decode(savedFormat, format, data, s); err != nil {
		return nil, err
	}
	if err := errors.Join(s.Colony.Validate(s.Market.Numbers), s.Market.Validate(), s.Talk.Validate(), s.Sector.Validate(), s.People.Validate()); err != nil {
		return nil, err
	}
	if err := s.validate(); err != nil {
		return nil, err
	}
	s.bend()
	return s, nil
}
