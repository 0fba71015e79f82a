package taipan

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
)

// Taps are the ports, the goods, the notebook and the chart; or the amounts of a trade, which say whether they buy or sell.
func (s *state) Taps() (taps []games.Tap) {
	switch {
	case s.Pirates > 0:
		return []games.Tap{{Label: "Fire", Line: "fire"}, {Label: "Flee", Line: "flee"}}
	case s.Trading > 0:
		return s.tradeTaps(s.Trading - 1)
	}
	for _, choice := range portChoices[s.Port-1][:len(portNames)+len(goodNames)] {
		if !choice.Unlisted {
			taps = append(taps, games.Tap{Label: choice.Label, Line: choice.Key})
		}
	}
	return append(taps, games.Tap{Label: "Notebook", Line: "n"}, games.Tap{Label: "Chart", Line: "c"}, games.Tap{Label: "Retire", Line: "retire", Final: true})
}

func (s *state) tradeTaps(good int) (taps []games.Tap) {
	held, most := s.Cargo[good], s.mostToBuy(good)
	for _, units := range slices.Compact([]int64{-held, -held / 2, 0, most / 2, most}) {
		label := "Nothing"
		if units < 0 {
			label = "Sell " + ansi.Number(-units)
		} else if units > 0 {
			label = "Buy " + ansi.Number(units)
		}
		taps = append(taps, games.Tap{Label: label, Line: ansi.Number(units)})
	}
	return taps
}
