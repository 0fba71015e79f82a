package business

import (
	"reflect"
	"testing"

	"porthole/games/gametest"
)

func TestMakingAndSellingMayBeSaidInAnyOrder(t *testing.T) {
	start := works(2, 500, 9, 9, 9, 9, 9, 9)
	for key, lines := range map[string][]string{
		"m": {"make chests 4", "make 4 chests", "chests make 4", "chests 4 make", "4 make chests", "4 chests make", "m chest 4"},
		"s": {"sell chests 4", "sell 4 chests", "chests sell 4", "chests 4 sell", "4 sell chests", "4 chests sell", "s chest 4"},
	} {
		want := gametest.Play(t, start, key, "3", "4")
		for _, line := range lines {
			if got, told := gametest.Converse(start, line); !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v, want %+v: %s", line, got, want, gametest.Text(told...))
			}
		}
	}
}
