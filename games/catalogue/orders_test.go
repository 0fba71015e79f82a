package catalogue_test

import (
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/gametest"
)

// after types lines, parted by slashes, into a new game.
func after(t *testing.T, id, lines string) (snapshot, told string) {
	t.Helper()
	for _, game := range catalogue.All() {
		if game.Info().ID == id {
			state, blocks := gametest.Converse(game.New(games.Setup{Seed: games.SeedOf(3)}), strings.Split(lines, "/")...)
			data, err := state.Marshal()
			if err != nil {
				t.Fatal(err)
			}
			return string(data), strings.Join(strings.Fields(gametest.Text(blocks...)), " ")
		}
	}
	t.Fatalf("no game is called %s", id)
	return "", ""
}

const inHongKong = "Firm/1/n/n/"

func TestADealMayBeSaidInAnyOrder(t *testing.T) {
	for _, tt := range []struct{ id, before, verb, name, amount, plainly string }{
		{"taipan", "", "buy", "rice", "2", "6/2"},
		{"taipan", "6 3/", "sell", "rice", "2", "6/-2"},
		{"taipan-routes", "6 3/", "sell", "Rice", "all", "6/-3"},
		{"taipan-1982", inHongKong, "buy", "general cargo", "12", "b/g/12"},
		{"taipan-1982", inHongKong + "b g 9/", "sell", "gen", "all", "s/g/9"},
		{"business", "", "buy", "brass", "3", "b/2/3"},
		{"business", "b wood 15/", "buy", "brass", "3", "2/3"},
		{"mines", "0/0/", "buy", "food", "300", "300"},
	} {
		start, _ := after(t, tt.id, tt.before+"?")
		want, _ := after(t, tt.id, tt.before+tt.plainly)
		if want == start {
			t.Fatalf("%s: %q does nothing", tt.id, tt.plainly)
		}
		for _, order := range []string{"V N A", "V A N", "N V A", "N A V", "A V N", "A N V"} {
			line := strings.NewReplacer("V", tt.verb, "N", tt.name, "A", tt.amount).Replace(order)
			if got, told := after(t, tt.id, tt.before+line); got != want {
				t.Errorf("%s: %q is not %q: %s", tt.id, line, tt.plainly, told)
			}
		}
	}
}

func TestOrdersShareALineAndOldLinesKeepTheirMeaning(t *testing.T) {
	for _, tt := range []struct{ id, said, plainly string }{
		{"taipan", "buy rice 3 sell rice", "6/3/6/-3"},
		{"taipan", "rice 3 sell rice 1", "6/3/6/-1"},
		{"taipan", "arms/buy 2 rice", "6/2"},
		{"taipan", "buy 3 rice 2", "6/3/2"},
		{"taipan", "2 rice 1", "2/6/1"},
		{"taipan", "9 max 6 1", "6/1"},
		{"taipan", "9 2", "6/0"},
		{"taipan-1982", inHongKong + "b g a s g 4", inHongKong + "b/g/max/s/g/4"},
		{"taipan-1982", inHongKong + "b/sell 3 general/buy 3 general", inHongKong + "b/g/3"},
		{"business", "b wood 15/b brass 5", "b/1/15/2/5"},
		{"business", "b wood 5 b 3 wood 1", "b/1/5/2/3/1/1"},
		{"business", "s/buy wood 5", "b/1/5"},
		{"business", "buy 5 brass 4 glass q", "b/2/5/3/4/q"},
		{"business", "s/m/o", "o"},
		{"business", "b wood max/brass/q", "b/1/max/q"},
		{"mines", "0/buy 300 food", "0/0/300"},
	} {
		want, _ := after(t, tt.id, tt.plainly)
		if got, told := after(t, tt.id, tt.said); got != want {
			t.Errorf("%s: %q is not %q: %s", tt.id, tt.said, tt.plainly, told)
		}
	}
}

func TestWhatCannotBeDoneIsExplained(t *testing.T) {
	for _, tt := range []struct{ id, said, want string }{
		{"taipan", "9 max", "and you have $200."},
		{"taipan", "6 max 6 max", "No deal. Rice costs"},
		{"taipan", "rice -all", "No deal. You have 0 Rice."},
		{"business", "s 1 max q", "You have no products to sell."},
		{"mines", "all/0/max", "too little for a mine"},
		{"mines", "0/1/0/0/0/1/0/0/0/0/0", "the people will revolt"},
		{"taipan", "sell rice", "You have no Rice to sell."},
		{"taipan", "6 2/sell 3 rice", "You have only 2 Rice"},
		{"taipan", "buy", "Name the good"},
		{"taipan-1982", inHongKong + "b opium", "and you have $400."},
		{"business", "b wood 1/sell wood", "You can only buy wood."},
		{"mines", "buy 2 mines", "later in the year"},
	} {
		if _, told := after(t, tt.id, tt.said); !strings.Contains(told, tt.want) {
			t.Errorf("%s: %q gets %q, want %q", tt.id, tt.said, told, tt.want)
		}
	}
}
