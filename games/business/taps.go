package business

import (
	"slices"
	"strings"

	"porthole/games"
	"porthole/games/internal/amounts"
)

// Taps offer as much of a material as leaves the cash to finish each product that needs it. Elsewhere the prompt's own answers serve.
func (s state) Taps() []games.Tap {
	if s.Trade != buying || s.Item == 0 {
		return nil
	}
	material, prompt := s.Item-1, s.Prompt()
	offered := map[int64]string{0: "", prompt.Max: ""}
	for product, name := range productNames {
		if parts := recipe(product); slices.Contains(parts[:], material) {
			if amount := s.toFinish(material, parts[0]+parts[1]-material); offered[amount] != "" {
				offered[amount] += " or " + strings.ToLower(name)
			} else if amount > 0 {
				offered[amount] = "for " + strings.ToLower(name)
			}
		}
	}
	return amounts.Taps(prompt, offered)
}

// toFinish is the most of a material to buy that leaves enough to match it with another, and to make them both up.
func (f factory) toFinish(material, other int) int64 {
	own, match := f.Materials[material], f.Materials[other]
	funds, cost := f.Cash+own.Stock*own.Price, own.Price+f.Making.Price+makingMarket.step
	return min(funds/cost, (funds+match.Stock*match.Price)/(cost+match.Price)) - own.Stock
}
