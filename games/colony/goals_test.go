package colony

import (
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

func shownBy(t *testing.T, s games.State, line string) string {
	t.Helper()
	outcome, err := gametest.Answer(s, line)
	if err != nil {
		return err.Error()
	}
	return gametest.Text(outcome.Blocks...)
}

func TestOneGoalMakesStarshipsWithAnyNumberOfFabricators(t *testing.T) {
	for _, fabricators := range []int64{1, 3, 10} {
		s := deal(1)
		s.Colony.Cash, s.Colony.People, s.Colony.Upgrades, s.Colony.Fabricators.Working = 200_000, 150, 5, fabricators
		s = gametest.Play(t, s, "goal 5 starships a month").(*state)
		for range 9 {
			s = gametest.Play(t, s, "end now").(*state)
		}
		s.Colony.Mood = rules.NoEvent
		if forecast := s.Venture().Forecast(); forecast.Made[rules.Starships] != 5 || forecast.Idle > 0 || s.Colony.Earned[rules.Starships] == 0 {
			t.Errorf("%d fabricators: made %v with %d idle, and sold $%d of Starships", fabricators, forecast.Made, forecast.Idle, s.Colony.Earned[rules.Starships])
		}
	}
}

func TestPartsFollowTheirGoal(t *testing.T) {
	for lines, want := range map[string][]string{
		"goal 15 robots":                                     {"Robots"},
		"goal 15 robots|build fabricator!":                   {"Robots", "Steel"},
		"build fabricator!|goal robots|make 5 food":          {"Robots", "Food", "Steel"},
		"build fabricator!|goal robots|goal food":            {"Robots", "Food"},
		"build fabricator!|goal|15 robots|cancel robots":     nil,
		"build fabricator!|goal 15 robots|goal 0 robots":     nil,
		"make food|make steel|make glass|cancel 3 1":         {"Steel"},
		"make food|make steel|make glass|cancel food, steel": {"Glass"},
	} {
		var got []string
		for _, order := range after(t, lines).(*state).Colony.Queue {
			got = append(got, order.Good.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: the queue is %v, want %v", lines, got, want)
		}
	}
}

func TestOreThatThisMonthsWorkNeedsIsNotSold(t *testing.T) {
	s := after(t, "make 15 probes every month|make 30 steel every month|sell spare every month|end now").(*state)
	if got := s.Colony.Stock[rules.Steel]; got != 30 {
		t.Errorf("made %d Steel, want 30", got)
	}
}

func TestWhatCannotBeMadeIsNotLeftOver(t *testing.T) {
	s := after(t, "make 15 probes every month")
	if got := shownBy(t, s, "colony") + shownBy(t, s, "orders"); strings.Contains(got, "15 Probes") || strings.Contains(got, "+15") {
		t.Errorf("Probes without parts are left over:\n%s", got)
	}
}

func TestADealAtAPriceIsForToday(t *testing.T) {
	if got, want := saved(t, after(t, "buy 10 iron at 99|yes")), saved(t, after(t, "buy 10 iron|yes")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for line, want := range map[string]string{
		"buy 10 iron at 3": "buy 10 iron below 3 for a standing order", "sell 5 steel at 900": "sell 5 steel above 900", "colony mara": "only colony here",
	} {
		if got := shownBy(t, stocked(), line); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestTheScreenAdmitsThatContentPeopleStrike(t *testing.T) {
	if got := strings.Join(strings.Fields(shownBy(t, stocked(), "colony")), " "); !strings.Contains(got, "A strike can come at any morale") {
		t.Errorf("got %s", got)
	}
}

func TestOrdersFitOnePage(t *testing.T) {
	if got := shownBy(t, crowded(), "orders"); strings.Count(got, "\n") > 23 {
		t.Errorf("the orders take more than a page:\n%s", got)
	}
}

func TestALaterGoalLeavesACancelledSaleCancelled(t *testing.T) {
	s := gametest.Play(t, deal(1), "goal 30 food").(*state)
	s.Colony.Standing = slices.DeleteFunc(s.Colony.Standing, func(order rules.Standing) bool { return !order.Buy })
	if after := gametest.Play(t, s, "goal 20 food").(*state); len(after.Colony.Standing) != 1 {
		t.Errorf("the standing orders are %+v", after.Colony.Standing)
	}
}
