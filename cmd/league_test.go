//go:build unix

package cmd

import (
	"encoding/json"
	"strings"
	"testing"

	"porthole/internal/calltest"
	"porthole/internal/play"
)

func TestTheSysopRunsALeague(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	shows := func(got string, words ...string) {
		t.Helper()
		for _, want := range words {
			if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
				t.Errorf("want %q in:\n%s", want, got)
			}
		}
	}
	shows(succeed(t, data, "", "league", "status"), "No season has begun", "28 days of 3 months")

	// One caller comes by telnet and the other in a process of its own, and they meet in one galaxy.
	ada := calltest.Telnet(t, startServer(t, data).address["telnet"]).Register("ada")
	ada.Type("league", "offer 7 food")
	ada.Expect("you will sell 7 Food")
	shows(succeed(t, data, "offers food\nend now\n", "play", "league", "--as", "bob"), "you share this sector with ada", "buy 7 Food", "End of month 1")
	if refused := porthole(t, data, "", "play", "league", "--as", "bob", "--json"); refused.status != failed {
		t.Errorf("JSON play gave status %d, want it refused", refused.status)
	}

	writeSettings(t, data, "[league]\nseason_days = 7\nturns_a_day = 5\nallow_json = true\n")
	shows(succeed(t, data, "", "league", "status"), "League season 1", "Players 2", "bob", "The next season will have 7 days of 5 months")
	shows(succeed(t, data, "", "league", "new-season"), "League season 2", "Day 1 of 7", "Players 0")
	shows(succeed(t, data, "", "play", "league", "--as", "bob", "--json"), `"season":2`, `"months":35`, "You are Galactic Champion")
	ada.Type("end now")
	ada.Expect("The season has ended")

	var fame []play.Listing
	if err := json.Unmarshal([]byte(succeed(t, data, "", "scores", "league", "--format", "json")), &fame); err != nil ||
		len(fame) != 1 || fame[0].Handle != "bob" || fame[0].Title != "Galactic Champion" || fame[0].Division != "reach" || fame[0].Replay != nil {
		t.Errorf("the hall of fame is %+v, %v; want bob as champion, with no replay", fame, err)
	}
}
