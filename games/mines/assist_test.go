package mines

import (
	"strings"
	"testing"

	"porthole/games/gametest"
)

func TestEveryDealMayBeSaidInAnyOrder(t *testing.T) {
	for _, tt := range []struct{ before, verb, name, amount string }{
		{"?", "sell", "ore", "200"},
		{"0", "sell", "mines", "1"},
		{"0 0", "buy", "food", "6k"},
		{"0 1 6k", "buy", "mines", "1"},
	} {
		start, _ := gametest.Converse(at(steady()), tt.before)
		want := gametest.Play(t, start, tt.amount)
		for _, order := range []string{"V N A", "V A N", "N V A", "N A V", "A V N", "A N V"} {
			line := strings.NewReplacer("V", tt.verb, "N", tt.name, "A", tt.amount).Replace(order)
			if got, told := gametest.Converse(start, line); got != want {
				t.Errorf("%q gives %+v, want %+v: %s", line, got, want, gametest.Text(told...))
			}
		}
	}
}
