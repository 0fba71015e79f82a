package web

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"porthole/games/colony"
	"porthole/games/colony/league"
	"porthole/games/taipan"
	"porthole/internal/calltest"
	"porthole/internal/presence"
)

func (b *tab) lacks(unwanted string) *tab {
	b.t.Helper()
	if strings.Contains(b.text(), unwanted) {
		b.t.Fatalf("the screen has %q: %s", unwanted, b.text())
	}
	return b
}

func TestALookLeavesTheAnswersAndTheView(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil, taipan.Classic(), colony.Solo())
	for game, looks := range map[string][]string{"taipan": {"?", "n", "help", "junk", "rice 1 rice -1"}, "colony": {"?", "market", "junk"}} {
		b := s.dial(hello{Game: game}, nil).enter("guest")
		taps, glance := b.last.Prompt.Taps, b.view.Glance
		for _, look := range looks {
			if b.enter(look); len(taps) < 5 || !reflect.DeepEqual(b.last.Prompt.Taps, taps) || glance == "" || b.view.Glance != glance {
				t.Errorf("%s after %q: got %+v under %q, want %+v under %q", game, look, b.last.Prompt.Taps, b.view.Glance, taps, glance)
			}
		}
		if b.enter("quit"); b.view != (view{}) {
			t.Errorf("the view of %s is still there in the lobby", game)
		}
	}
}

func TestLookShowsASharedWorldAsItIs(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil, league.Game())
	var days atomic.Int64
	s.Host.Clock = func() time.Time { return time.Date(2030, 5, 1+int(days.Load()), 12, 0, 0, 0, time.UTC) }
	s.addPlayer("ada")
	s.addPlayer("bob")
	ada := s.dial(hello{Game: "league"}, nil).enter("ada", password, "offer 10 food").shows("Cash$6,000")
	own := links(ada.enter("offers food").markup)
	number := strings.TrimPrefix(own[slices.IndexFunc(own, func(line string) bool { return strings.HasPrefix(line, "withdraw ") })], "withdraw ")
	s.dial(hello{Game: "league"}, nil).enter("bob", password, "take "+number).lacks("Cash$6,000")
	ada.enter("look").shows("bob").lacks("Cash$6,000").shows("Day 1 of")
	days.Store(1)
	ada.enter("look").shows("Your night 1")
}

func TestALinkLeadsToItsGameInATabThatHasACall(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	follow := func(b *tab, game, want string) *tab {
		t.Helper()
		next, err := s.connect(nil)
		if err != nil {
			t.Fatal(err)
		}
		next.send(hello{Token: b.last.Token, Seen: b.seen, Game: game})
		return next.await(func() bool {
			return next.last.Prompt != nil && next.last.Prompt.Number > b.last.Prompt.Number
		}).shows(want)
	}
	b := follow(s.dial(hello{}, nil), "mines", "Handle:").enter("guest", "0").shows("Sell how many mines?")
	b = follow(b, "business", "Your business this month?")
	b = follow(b.enter("quit", "h"), "mines", "Sell how many mines?")
	b = follow(b, "mines", "Sell how many mines?")
	follow(b, "chess", "Your choice:").shows("chess")
}

func TestAClosedTabIsAwayAndListedOnce(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	s.addPlayer("ada")
	listed := func(want ...bool) {
		t.Helper()
		calltest.Eventually(t, "ada's calls are listed as they are", func() bool {
			calls := slices.DeleteFunc(slices.Clone(s.Roster.Everyone()), func(call presence.Call) bool { return call.Name != "ada" })
			return slices.EqualFunc(calls, want, func(call presence.Call, away bool) bool { return call.Away == away })
		})
	}
	first := s.dial(hello{Game: "mines"}, nil).enter("ada", password)
	other := s.dial(hello{}, nil).enter("guest", "p", "w").shows("Watch whom?").enter("")
	_ = first.conn.CloseNow()
	listed(true)
	other.enter("r").shows("adaAway").enter("w").shows("nothing to watch")

	second := s.dial(hello{}, nil).enter("ada", password)
	listed(false)
	_ = second.conn.CloseNow()
	listed(true)
	s.dial(hello{Token: first.last.Token}, nil)
	listed(false)
	other.enter("w").shows("Watch whom?")
}

func TestHelpSpeaksOnlyOfWhatThePageHas(t *testing.T) {
	t.Parallel()
	b := openSite(t, nil).dial(hello{}, nil).enter("guest", "h").shows("button").lacks("colours")
	b.enter("q", "s", "?").shows("setting").lacks("echo")
}

func TestAnUnknownAddressGetsAPage(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	for path, root := range map[string]string{"/play": "./", "/fame/": "./../", "/a%2Fb/c/d": "./../../"} {
		response, body := s.get("", path)
		if response.StatusCode != http.StatusNotFound || !strings.Contains(body, `<a href="`+root+`">Play</a>`) || !strings.Contains(body, `"`+root+`static/page.css"`) {
			t.Errorf("%s: got %s, %s", path, response.Status, body)
		}
	}
}

func TestTheLobbysGamesAreButtonsOnThePage(t *testing.T) {
	t.Parallel()
	b := openSite(t, nil).dial(hello{}, nil).enter("guest")
	if onPage, below := links(b.markup), tapLines(b.last.Prompt); !slices.Contains(onPage, "1") || slices.Contains(below, "1") || !slices.Contains(below, "h") {
		t.Errorf("the page has %q, and under the question are %q", onPage, below)
	}
}
