// Package mines is Space Mines: lead a mining colony on the planet Astron for ten
// years, selling its ore, trading its mines and feeding its people.
package mines

import (
	"errors"
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/manual"
)

const (
	saveFormat   = 1
	rulesVersion = 1
)

var (
	scoring = games.Scoring{Label: "Score", Unit: "point", Units: "points"}
	titles  = []games.Title{{Name: "Ore Baron", Score: 85_000}, {Name: "Governor", Score: 60_000}, {Name: "Overseer", Score: 35_000}}
)

// Classic is the game of 1982.
func Classic() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	return games.Info{
		ID:      "mines",
		Name:    "Space Mines",
		Tagline: "Ten years in charge of planet Astron",
		Credits: "From Usborne's Computer Spacegames (1982).",
		Cover:   cover(),
		Help:    help(),
		Scoring: scoring,
		Titles:  titles,
		Format:  saveFormat,
		Rules:   rulesVersion,
	}
}

func (game) New(setup games.Setup) games.State {
	s := state{Seed: setup.Seed, Colony: newColony(setup.Seed.Dice(0, "colony"))}
	return s.nextYear()
}

func (game) Load(format int, data []byte) (games.State, error) {
	var s state
	if err := games.Decode(format, saveFormat, data, &s); err != nil {
		return nil, err
	}
	if !s.Colony.sound() || !s.askable() {
		return nil, errors.New("the save holds a colony that no game could have reached")
	}
	return s, nil
}

// These are far more than a term can reach, and too little to overflow.
const (
	mostHeld    = 1_000_000_000 // dollars or tons
	mostCounted = 10_000        // of anything else
)

func (c colony) sound() bool {
	return games.Within(1, term, c.Year) && games.Within(1, mostCounted, c.People, c.Satisfaction) &&
		games.Within(0, mostCounted, c.Mines, c.Output) && games.Within(0, mostHeld, c.Money, c.Ore) &&
		minePrices.holds(c.MinePrice) && orePrices.holds(c.OrePrice)
}

// askable reports whether the year's answers so far were each within the bounds of their question.
func (s state) askable() bool {
	if s.Ending != "" {
		return slices.Contains([]ending{won, revolt, overworked, deserted}, s.Ending) && s.Step == "" && s.Plan == plan{}
	}
	reached := slices.Index(steps, s.Step)
	for i, answer := range []int64{0, s.Plan.Sell, s.Plan.Food, s.Plan.Buy} {
		asked := s
		asked.Step = steps[i]
		if (i >= reached && answer != 0) || !games.Within(0, asked.Prompt().Max, answer) {
			return false
		}
	}
	return reached >= 0 && s.Colony.Satisfaction >= revoltBelow
}

func help() []ansi.Block {
	return []ansi.Block{
		ansi.Say("You lead the mining colony on Astron, and must last ten years in office. " +
			"Each year you sell ore, sell mines, buy food and buy mines, in that order. A whole year fits on one line: {key:all 0 6k 1}."),
		ansi.Gap{},
		manual.Topic("Ore", "It fetches {money:$%d} to {money:$%d} a ton, and keeps. At %d tons a mine, a glut halves output.", orePrices.low, orePrices.high, glutOutput),
		manual.Topic("Mines", "Each costs {money:$%d} to {money:$%d}, and needs %d people. End a year with too many and you are {danger:thrown out}.",
			minePrices.low, minePrices.high, crewPerMine),
		manual.Topic("Food", "Under {money:$%d} a head costs 0.2 of satisfaction; over {money:$%d} adds 0.1. Food does not keep.", fairRation, richRation),
		manual.Topic("People", "Satisfaction above 1.1 brings settlers and raises output. Below 0.9 both fall, and below 0.6 the people {danger:revolt}. "+
			"With fewer than %d people the colony {danger:closes}. A radioactive leak is rare.", fewestLeft),
		manual.Topic("Score", "Serve your term, and it is your cash, ore and mines, times satisfaction."),
		manual.Titles(titles, "at %d"),
	}
}
