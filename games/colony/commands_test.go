package colony

import (
	"encoding/json"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

// stocked is a first month with something of everything to work with. Its planet has no Iridium.
func stocked() *state {
	s := deal(1)
	s.Colony.Stock = rules.Amounts{rules.Iron: 40, rules.Carbon: 50, rules.Food: 60, rules.Steel: 25, rules.Robots: 1}
	return s
}

func saved(t *testing.T, s games.State) string {
	t.Helper()
	data, err := s.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Lines are parted by | in these tables.
func after(t *testing.T, lines string) games.State {
	t.Helper()
	return gametest.Play(t, stocked(), strings.Split(lines, "|")...)
}

func TestWaysOfSayingTheSameThing(t *testing.T) {
	for _, ways := range [][]string{
		{"buy 40 iron|yes", "BUY  40 Iron.|", "b iro 40!", "buy 40 iron now", "buy|iron|40|y", "buy 40|iron|y", "buy iron|buy 40 iron y"},
		{"sell 25 steel|yes", "sell all steel!", "s ste max|y", "sell steel|all|y", "sell all of my steel now"},
		{"sell 1 robots!", "sell a robot!"},
		{"make 30 steel", "make steel", "mak 30 ste", "build 30 steel", "make|steel"},
		{"make 40 steel", "make max steel"},
		{"make 60 steel every month", "make 60 steel monthly", "make steel each month|make steel each month", "make 9 steel monthly|make 60 steel monthly", "make 40 steel monthly|make 20 more steel monthly"},
		{"build mine ice|yes", "build an ice mine!", "bui ice!", "buy mine ice!", "build|mine|ice|y"},
		{"build fabricator!", "buy a worker!", "build f!"},
		{"build storage!", "upgrade store!"},
		{"borrow 2000", "borrow 2k", "borrow $2,000", "borrow|2k", "borrow 3k|repay 1k"},
		{"sell steel above 90", "sell steel over $90 every month", "sell steel above 50|sell all steel above 90"},
		{"make 5 food|make 5 steel", "make 5 steel|make 5 food|move 2 to 1", "make 5 steel|make 5 food|move food", "make 5 steel|make 5 food|move 1 last"},
		{"hints off", "buy|", "buy 5 ice|no", "make 5 food|cancel 1", "buy needs monthly|cancel needs", "make steel|sell steel above 9|cancel sell steel|cancel steel", "make steel|buy ice below 9|cancel all"},
	} {
		want := saved(t, after(t, ways[0]))
		for _, way := range ways[1:] {
			if got := saved(t, after(t, way)); got != want {
				t.Errorf("%q is not the same as %q:\n%s\n%s", way, ways[0], got, want)
			}
		}
	}
}

func TestARefusalSaysWhatWouldWork(t *testing.T) {
	for lines, want := range map[string]string{
		"buy 70 steel":                         "; borrow ",
		"buy 5,000 steel":                      "You can afford ",
		"buy 1m ice":                           "The most at one time is 100,000",
		"sell 26 steel":                        "You have only 25 Steel. Try sell all steel.",
		"buy 5 ice!|sell 5 ice":                "still on the way",
		"biuld mine ice":                       "Did you mean build?",
		"buy 4 irom":                           "Did you mean iron?",
		"buy 4 ir":                             "iron or iridium",
		"steel":                                "buy 10 steel",
		"buy -4 iron":                          "1 or more",
		"buy 1 000 iron":                       "two amounts",
		"buy 4 ice and 4 iron":                 "One command to a line",
		"build mine iridium":                   "This planet has no Iridium",
		"build mine iron!|sell mine iron":      "cannot be sold until next",
		"make 3 iron":                          "build mine iron",
		"make max probes":                      "2 Fuel, 1 Circuit",
		"borrow 1m":                            "60% of your net worth",
		"borrow 5|repay 6":                     "You owe only $5",
		"sell steel above":                     "Name the price",
		"prepare":                              "nothing to prepare for",
		"make steel|move 1 to 2":               "places are 1 to 1",
		"make steel|make 5 steel|cancel steel": "1 make 30 Steel or 2 make 5 Steel",
		strings.Repeat("make 1 food|", 12) + "make 1 food": "The queue is full",
	} {
		typed := strings.Split(lines, "|")
		last := len(typed) - 1
		_, err := gametest.Answer(gametest.Play(t, stocked(), typed[:last]...), typed[last])
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a refusal with %q", lines, err, want)
		}
	}
}

func TestTheLoanThatARefusalNamesIsJustEnough(t *testing.T) {
	_, err := gametest.Answer(stocked(), "buy 70 steel")
	_, advice, _ := strings.Cut(err.Error(), "; ")
	loan, _, _ := strings.Cut(advice, " to ")
	if cash := after(t, loan+"|buy 70 steel|yes").(*state).Colony.Cash; cash != 0 {
		t.Errorf("$%d is left after %q", cash, loan)
	}
}

func TestLooksAreNotMoves(t *testing.T) {
	for _, look := range []string{"market", "m iron", "recipes", "orders", "colony", "ledger", "adviser", "commands", "rations"} {
		if outcome, err := stocked().Apply(games.Move{Text: look}); err != nil || outcome.Next != nil || len(outcome.Blocks) == 0 {
			t.Errorf("%q: got %+v, %v; want blocks and no next state", look, outcome, err)
		}
	}
}

func TestADealIsQuotedAgainOnlyIfItsPriceHasWorsened(t *testing.T) {
	for _, tt := range []struct {
		line   string
		others int64
		again  bool
	}{{"buy 9 ice", 99, true}, {"buy 9 ice", -99, false}, {"sell 9 iron", -99, true}, {"sell 9 iron", 99, false}} {
		s := after(t, tt.line).(*state)
		s.Market.Deal(s.Talk.Quoted[0].Good, tt.others)
		next := gametest.Play(t, s, "yes").(*state)
		if again := next.Prompt().ID == "confirm"; again != tt.again || again != (next.Colony.Cash == s.Colony.Cash) {
			t.Errorf("%+v: quoted again is %v, and cash went from %d to %d", tt, again, s.Colony.Cash, next.Colony.Cash)
		}
	}
}

func TestEnterDoesNotEndAMonthIntoFamine(t *testing.T) {
	s := stocked()
	if month := gametest.Play(t, s, "end", "").(*state).Colony.Month; month != 2 {
		t.Errorf("with only an idle fabricator, Enter led to month %d", month)
	}
	s.Colony.Stock[rules.Food] = 12
	if month := gametest.Play(t, s, "end", "").(*state).Colony.Month; month != 1 {
		t.Errorf("with hunger coming, Enter led to month %d", month)
	}
}

func TestFactsKeepTheirNames(t *testing.T) {
	data, err := json.Marshal(stocked().Facts())
	for _, want := range []string{`"month":1,`, `"cash":6000,"debt":0,`, `"net_worth":`, `"people":50,`, `"morale":70,`, `{"name":"Steel","tier":1,"stock":25,"bid":`, `"ask":`} {
		if err != nil || !strings.Contains(string(data), want) {
			t.Errorf("the facts lack %s: %s, %v", want, data, err)
		}
	}
}
