// Package taipan1982 is Art Canfil's full Taipan for the Apple II: build a trading
// firm on the China seas, in spite of pirates, storms and a moneylender.
package taipan1982

import (
	"errors"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/manual"
)

const format = 1

// Game is Taipan as it played in 1982, with its loopholes closed.
func Game() games.Game { return game{} }

type game struct{}

var (
	scoring = games.Scoring{Label: "Score", Unit: "point", Units: "points"}
	ranks   = []games.Title{
		{Name: "Ma Tsu", Score: 50_000}, {Name: "Master Taipan", Score: 8_000}, {Name: "Taipan", Score: 1_000},
		{Name: "Compradore", Score: 500}, {Name: "Galley Hand", Score: 0},
	}
)

func (game) Info() games.Info {
	return games.Info{
		ID: "taipan-1982", Name: "Taipan!", Edition: "1982",
		Tagline: "Seven ports, Wu's loans and Li Yuen",
		Credits: "After Art Canfil's Taipan for the Apple II (1982).",
		Cover:   cover, Help: help(),
		Scoring: scoring, Titles: ranks,
		Format: format, Rules: 1,
	}
}

func help() []ansi.Block {
	return []ansi.Block{
		ansi.Say("Trade from 1860 until 1879 at the latest, and retire worth {money:$%d} or more. The richer and the sooner, the higher your score.", million),
		ansi.Gap{},
		manual.Topic("Trade", "{key:b} buys and {key:s} sells: {key:b silk 20}. Enter takes what fits the hold; {key:max} may overload it. {key:n} is your notebook of prices."),
		manual.Topic("Sail", "{key:q} sails. Every voyage takes a month. Opium may be seized."),
		manual.Topic("Home", "Only Hong Kong has the bank ({key:v}), the warehouse ({key:t}), repairs and retirement ({key:r}). Savings earn 0.5%% a month and are safe from thieves."),
		manual.Topic("Debt", "Elder Brother Wu lends at {danger:10%% a month}. Pay him off early."),
		manual.Topic("Fight", "Each gun takes 10 of your hold. Running again and again gets easier, and so does throwing cargo overboard. Give to Li Yuen's temple and his fleet lets you be, for a while."),
		manual.Titles(ranks[:len(ranks)-1], "at %d"),
	}
}

func (game) New(setup games.Setup) games.State {
	return &state{
		Luck: games.Luck{Seed: setup.Seed}, Newcomer: setup.Newcomer, Phase: naming,
		Month: 1, Capacity: firstCapacity, Bases: firstBases,
	}
}

func (game) Load(saved int, data []byte) (games.State, error) {
	s := &state{}
	if err := games.Decode(saved, format, data, s); err != nil {
		return nil, err
	}
	if !s.valid() {
		return nil, errors.New("the save holds a firm that Taipan! could not have reached")
	}
	return s, nil
}
