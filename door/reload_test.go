package door_test

import (
	"strings"
	"sync"
	"testing"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
)

func TestTheOfferIsNumberedAsTheCallerLastSawIt(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, func(s *config.Settings) { s.Games.Offer = []config.GameID{"mines", "seas", "taipan-1982"} }, catalogue.All()...)
	c := calltest.Telnet(t, d.Telnet).LogIn("guest")
	if strings.Contains(c.Text(), "Colony") {
		t.Errorf("a game that is not offered is in:\n%s", c.Text())
	}
	d.Reload(func(s *config.Settings) { s.Games.Offer = []config.GameID{"seas"} })
	c.Type("3")
	c.Expect("1982 is not on offer")
	c.Answer("Your choice:", "h")
	if shown := c.Expect("Rules of which game?"); !strings.Contains(shown, "China Seas") || strings.Contains(shown, "Mines") {
		t.Errorf("the menu is now:\n%s", shown)
	}
}

func TestEveryMenuStandsWithFewGamesOrNone(t *testing.T) {
	t.Parallel()
	for _, offer := range [][]config.GameID{{}, {"league"}, {"seas"}, {"mines"}} {
		d := doortest.Open(t, func(s *config.Settings) { s.Games.Offer = offer }, catalogue.All()...)
		for _, key := range []string{"t", "d", "f", "g", "h", "n", "race", "table"} {
			c := calltest.Telnet(t, d.Telnet).LogIn("guest")
			c.Type(key)
			c.Type(strings.Fields(strings.Repeat("quit ", 6))...)
			if shown := c.ExpectEnd(); !strings.Contains(shown, "Goodbye") || strings.Contains(d.Logged.String(), "panicked") {
				t.Fatalf("%v, %s:\n%s\n%s", offer, key, shown, d.Logged)
			}
		}
	}
}

// With -race, this finds a reader that holds on to the settings, or writes to them.
func TestCallsGoOnWhileTheSettingsAreReplaced(t *testing.T) {
	d := toyDoor(t, nil)
	var reloading sync.WaitGroup
	done := make(chan struct{})
	reloading.Go(func() {
		for {
			select {
			case <-done:
				return
			default:
				d.Reload(func(s *config.Settings) { s.Talk, s.Welcome, s.Limits.Calls = !s.Talk, "", s.Limits.Calls+10 })
			}
		}
	})
	defer reloading.Wait()
	defer close(done)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	c.Type("1", "quit", "p", "", "f", "", "quit")
	c.Expect("Goodbye")
}
