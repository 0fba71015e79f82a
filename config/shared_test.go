package config

import (
	"fmt"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/league"
)

// reefs is a second shared game, with a setting of its own.
type reefs struct{ games.SharedGame }

type reefSettings struct {
	Sharks Count `toml:"sharks"`
}

func (reefs) Info() games.Info { return games.Info{ID: "reefs"} }
func (reefs) Settings() any    { return &reefSettings{Sharks: 3} }

func TestEachSharedGameHasATableOfItsOwn(t *testing.T) {
	for text, want := range map[string]string{
		"": "28 28 3",
		"[league]\nseason_days = 7\n[Reefs]\nseason_days = 9\nsharks = \"1,000\"": "7 9 1000",
		"[reefs]\n\nsharks = -1":      "line 3: reefs.sharks",
		"[reefs]\nwhales = 1":         "line 2: reefs.whales: there is no such setting",
		"[league]\nsharks = 1":        "line 2: league.sharks: there is no such setting",
		"[reefs]\nturns_a_day = 0":    "line 2: reefs.turns_a_day: there must be",
		"[pearls]\nseason_days = 100": "line 1: pearls: there is no such setting",
	} {
		settings := Default()
		err := settings.parse(text, []games.Game{league.Game(), reefs{}})
		got := fmt.Sprint(err)
		if own := settings.SharedGame("reefs"); err == nil {
			got = fmt.Sprint(settings.SharedGame("league").SeasonDays, own.SeasonDays, own.Own.(*reefSettings).Sharks)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
