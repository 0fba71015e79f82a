package reach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

// follower types what the screen advises for the colony, loads the Ark when that gains, and bids 45% for a moon.
// If it reads, it also deploys its ships as the reader does. It agrees in advance, and counts its lines.
func follower(reads bool, lines *int) gametest.Player {
	const patience = 5
	var month int64
	var advised int
	var last []string
	return func(current games.State) string {
		s := current.(*state)
		if *lines++; s.Colony.Month != month {
			month, advised, last = s.Colony.Month, 0, nil
		}
		switch {
		case current.Prompt().ID == "confirm":
			return "yes"
		case s.waiting():
			return s.choices()[int(month)%len(s.choices())].Key
		}
		if advice := s.console().Suggestion(); advice != "end" && advised < patience {
			advised++
			return advice + "!"
		}
		if advised = patience; last == nil {
			last = append(fleetLines(s.clone(), reads), "end now")
		}
		line := last[0]
		last = last[1:]
		return line
	}
}

// fleetLines plays the Reach's part of a month on a copy, and gives the lines that would do it.
func fleetLines(s *state, reads bool) (lines []string) {
	g, before := s.governor(), s.Sector.Seats[me].Sealed
	did := func(err error, format string, args ...any) {
		if err == nil {
			lines = append(lines, strings.ToLower(fmt.Sprintf(format, args...)))
		}
	}
	for _, need := range s.Sector.Needs {
		if bill := g.ArkBill(need, rules.MostUnits); s.Sector.ArkPay(me, need, bill.Units) > g.Cost(bill) {
			did(g.Load(need, rules.MostUnits), "ark %s!", need.Good)
		}
	}
	if lot, onSale := s.Sector.OnSale(); onSale {
		if bid := s.Sector.Gain(me, lot, lot.Rumour) * 45 / 100; bid > 0 && bid < g.Funds()/2 {
			did(g.Claim(bid), "claim %d", bid)
		}
	}
	if !reads {
		return lines
	}
	if s.Sector.Turn < 18 && g.Cost(g.ShipBill()) < g.Funds()/3 {
		did(g.BuildShip(), "build ship!")
	}
	if bot.Read(g); g.Seat().Sealed.Escort != before.Escort {
		did(nil, "escort %d", g.Seat().Sealed.Escort)
	}
	if orders := g.Seat().Sealed; orders.Raiders > 0 {
		did(nil, "raid %s %d", s.Sector.Seats[orders.Target].Name, orders.Raiders)
	}
	return lines
}

func TestBalanceOfTyping(t *testing.T) {
	played := max(sample(0)/5, 12)
	for _, reads := range []bool{false, true} {
		var scores []int64
		var counts []int
		var survived, briefTitles int64
		for seed := range played {
			var lines int
			last := gametest.Finish(t, Game().New(games.Setup{Seed: games.SeedOf(firstTestSeed + seed), Newcomer: true}), follower(reads, &lines)).(*state)
			if scores, counts = append(scores, last.Result().Score), append(counts, lines); last.Colony.Ending == rules.Completed {
				survived++
			}
			if last.Result().Title != "" && lines <= 150 {
				briefTitles++
			}
		}
		slices.Sort(scores)
		slices.Sort(counts)
		row(t, 100*survived >= 90*played && briefTitles > 0, "following the screen (reading rivals: %v) survives %d of %d, with a median of $%d in %d lines; %d win a title in 150 lines or fewer",
			reads, survived, played, scores[played/2], counts[played/2], briefTitles)
	}
}
