// Package business is Business Management: run a small factory for a year, giving
// each month to buying materials, making products or selling them.
package business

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
	scoring = games.Scoring{Label: "Profit", Money: true}
	titles  = []games.Title{{Name: "Tycoon", Score: 15_000}, {Name: "Industrialist", Score: 10_000}, {Name: "Foreman", Score: 5_000}}
)

// Classic is the game of 1979.
func Classic() games.Game { return game{} }

type game struct{}

func (game) Info() games.Info {
	return games.Info{
		ID:      "business",
		Name:    "Business Management",
		Tagline: "Buy, make, sell: a year in a factory",
		Credits: "From C. W. Engel's Stimulating Simulations (1979).",
		Cover:   cover(),
		Help:    help(),
		Scoring: scoring,
		Titles:  titles,
		Format:  saveFormat,
		Rules:   rulesVersion,
	}
}

func (game) New(setup games.Setup) games.State {
	return state{Seed: setup.Seed, Hints: setup.Newcomer, factory: newFactory(setup.Seed.Dice(0, "prices"))}
}

func (game) Load(format int, data []byte) (games.State, error) {
	var s state
	if err := games.Decode(format, saveFormat, data, &s); err != nil {
		return nil, err
	}
	if !s.sound() || !s.askable() {
		return nil, errors.New("the save holds a factory that no game could have reached")
	}
	return s, nil
}

// mostHeld is far more than a year can earn, and too little for a year's growth to overflow.
const mostHeld = 1_000_000_000

func (f factory) sound() bool {
	for i := range kinds {
		material, product := f.Materials[i], f.Products[i]
		if !materialMarket.allows(material.quote) || !productMarket.allows(product.quote) ||
			!games.Within(0, mostHeld, material.Stock, product.Stock) {
			return false
		}
	}
	return makingMarket.allows(f.Making) && len(f.Worth) <= months &&
		games.Within(0, mostHeld, f.Cash) && games.Within(0, mostHeld, f.Worth...)
}

func (m market) allows(q quote) bool {
	return games.Within(m.low, m.high, q.Price) && games.Within(-m.step, m.step, q.Change)
}

func (s state) askable() bool {
	if s.Trade == "" {
		return s.Item == 0 && !s.Dealt
	}
	return !s.over() && slices.Contains([]trade{buying, making, selling}, s.Trade) && games.Within(0, kinds, s.Item)
}

func help() []ansi.Block {
	return []ansi.Block{
		ansi.Say("You have a small factory, {money:$%d} and twelve months. Each month goes to one kind of business, with as many deals as you like.", startingCash),
		ansi.Gap{},
		manual.Topic("Buy", "{key:b} buys wood, brass and glass."),
		manual.Topic("Make", "{key:m} makes lamps, mirrors and chests. Each takes one unit of each of two materials, and the making cost in cash: keep some back."),
		manual.Topic("Sell", "{key:s} sells what you have made."),
		manual.Topic("Wait", "{key:o} does nothing for a month. Prices move every month, and a product's {strong:margin} is its price less its materials and making."),
		manual.Topic("Deal", "Pick an item, then an amount; {key:q} ends the month, or goes back if you have made no deal. "+
			"A whole month fits on one line: {key:buy 12 brass 12 glass q}, or {key:m 1 max q}."),
		manual.Topic("Score", "After December all your stock is sold at the last prices, and your profit is your score."),
		manual.Titles(titles, "at {money:$%d}"),
	}
}
