package fleet

import (
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
	"porthole/games/gametest"
)

func TestSeveralPeopleShareASectorByTheNight(t *testing.T) {
	seed, prices := games.SeedOf(1), func(rules.Good) int64 { return 100 }
	s := sector.New(sector.League(28, 3), seed.Dice(0, "sector"))
	desks := map[string]Desk{}
	for _, name := range []string{"Ada", "Mara", "Mar", "Dev"} {
		home := rules.NewSolo(rules.Standard(), seed)
		desks[name] = Desk{Governor: sector.Governor{Sector: &s, Me: s.Join(name, sector.Human), Home: home.Venture()}}
	}
	s.Join(sector.Trader.Name(), sector.Trader)
	s.Open(seed.Dice(0, "open"), prices)
	typed := func(name, line string) string {
		t.Helper()
		desk := desks[name]
		reply, err := console.Console{Venture: desk.Home, Talk: &console.Talk{}, Later: desk.Commands()}.Apply(line)
		if err != nil {
			t.Fatalf("%s typed %q: %v", name, line, err)
		}
		return gametest.Text(reply.Blocks...)
	}
	typed("Ada", "escort 1")
	typed("Mara", "raid ada 3")
	typed("Mar", "pact dev")
	typed("Dev", "pact mar")
	typed("Dev", "claim 2k")
	report := s.Resolve(seed.Dice(1, "night"), prices)
	for name, want := range map[string]string{"Ada": "Mara ROBS YOU, 3 to 1", "Mara": "You rob Ada", "Mar": "Dev signs a pact"} {
		if got := gametest.Text(desks[name].Report(&report)...); !strings.Contains(got, want) {
			t.Errorf("%s was told %q, want %q", name, got, want)
		}
	}
	if got := typed("Ada", "reach") + typed("Ada", "raid mara 2"); !strings.Contains(got, "night 2") || !strings.Contains(got, "With your reprisal") {
		t.Errorf("got %s", got)
	}
}
