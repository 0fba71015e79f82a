package league

import (
	"slices"
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

// Taps adds the galaxy to the desk's buttons. An offer is taken or withdrawn by its row in the list.
func (s *state) Taps() []games.Tap {
	galaxy := slices.Concat(
		[]games.Tap{{Label: "Offers", Line: "offers"}, {Label: "Contracts", Line: "contracts"}, {Label: "Standings", Line: "standings"}, {Label: "Paper", Line: "paper"}},
		console.Group("Deliver", s.deliveries()), console.Group("Post an offer", s.postings(false)), console.Group("Post a bid", s.postings(true)))
	if s.Reach == nil || s.Talk.Open() {
		return s.console(nil).Taps(console.Group("Galaxy", galaxy)...)
	}
	var answers []games.Tap
	for _, choice := range s.answers() {
		answers = append(answers, games.Tap{Label: choice.Label, Line: choice.Key})
	}
	switch {
	case s.called():
		return append(answers, games.Tap{Label: "People", Line: "people"})
	case s.reading():
		return slices.Concat(answers, []games.Tap{{Label: "Onward", Line: turnPage}}, s.fleet().Taps())
	}
	galaxy = append(galaxy, games.Tap{Label: "Last night", Line: "night"}, games.Tap{Label: "People", Line: "people"})
	return s.console(nil).Taps(append(s.fleet().Taps(), console.Group("Galaxy", galaxy)...)...)
}

func delivery(good rules.Good, units int64) string {
	return "deliver " + ansi.Number(units) + " " + typed(good)
}

// deliveries send the fleet what can be spared.
func (s *state) deliveries() (taps []games.Tap) {
	spare := s.venture().Spare()
	for _, c := range s.Contracts {
		if units, _ := c.worthSending(s.venture(), &spare, s.Sent[c.Good]); units > 0 {
			taps = append(taps, games.Tap{Label: console.Lot(c.Good, units), Line: delivery(c.Good, units)})
		}
	}
	return taps
}

// postings offer what is spare, or bid for what is needed, at the day's price.
// A save does not know that price, so they leave room for twice the colony's own.
func (s *state) postings(buying bool) (taps []games.Tap) {
	if len(s.Posted) >= mostPosted {
		return nil
	}
	verb, amounts, dollars := "offer ", s.venture().Spare(), s.freightLeft()
	if buying {
		verb, amounts, dollars = "bid ", s.venture().Needs(), min(dollars, s.Colony.Cash)
	}
	for good := range rules.Goods {
		if units := min(amounts[good], dollars/(2*s.Market.Quote(good, 1))); units > 0 {
			taps = append(taps, games.Tap{Label: console.Lot(good, units), Line: verb + strconv.FormatInt(units, 10) + " " + typed(good)})
		}
	}
	return taps
}
