package stats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"porthole/games"
)

// sum declares a stat that adds up its inputs, and logs each time it does.
func sum(log *[]string, name string, inputs ...string) Stat {
	return Stat{Name: name, Inputs: inputs, Formula: func(v Values, _ games.Dice) (total int64) {
		*log = append(*log, name)
		for _, input := range inputs {
			total += v(input)
		}
		return total
	}}
}

func sheetOf(t *testing.T, stats ...Stat) *Sheet {
	t.Helper()
	engine, err := New(stats...)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Sheet(nil)
}

func TestOnlyWhatDependsOnAChangeIsWorkedOutAgain(t *testing.T) {
	var ran []string
	sheet := sheetOf(t, sum(&ran, "all", "a+b", "a again"), sum(&ran, "a+b", "a", "b"), sum(&ran, "a again", "a"), Stat{Name: "a"}, Stat{Name: "b"})
	for _, tt := range []struct {
		name string
		set  map[string]int64
		ran  []string
		all  int64
	}{
		{"at first every formula runs, after its inputs", nil, []string{"a+b", "a again", "all"}, 0},
		{"stats set together run each formula once", map[string]int64{"a": 1, "b": 2}, []string{"a+b", "a again", "all"}, 4},
		{"a change reaches only its dependants", map[string]int64{"b": 5}, []string{"a+b", "all"}, 7},
		{"the same value is no change", map[string]int64{"b": 5}, nil, 7},
	} {
		ran = nil
		if err := sheet.Set(tt.set); err != nil || sheet.Get("all") != tt.all || !slices.Equal(ran, tt.ran) {
			t.Errorf("%s: got %d by %v (%v), want %d by %v", tt.name, sheet.Get("all"), ran, err, tt.all, tt.ran)
		}
	}
}

func TestOnlyCoreStatsCanBeSet(t *testing.T) {
	sheet := sheetOf(t, Stat{Name: "a"}, sum(new([]string), "b", "a"))
	for _, name := range []string{"b", "c"} {
		if err := sheet.Set(map[string]int64{"a": 1, name: 1}); err == nil || sheet.Get("a") != 0 {
			t.Errorf("setting %s: got %v and a = %d, want an error and no change", name, err, sheet.Get("a"))
		}
	}
}

func TestAnOptionalInputFallsBackOnItsDefault(t *testing.T) {
	tax := Stat{Name: "tax", Optional: map[string]int64{"rate": 7}, Formula: func(v Values, _ games.Dice) int64 { return v("rate") }}
	without, with := sheetOf(t, tax), sheetOf(t, tax, Stat{Name: "rate"})
	if err := without.Set(nil); err != nil || without.Get("tax") != 7 {
		t.Errorf("with no rate: got %d, %v; want 7", without.Get("tax"), err)
	}
	for _, rate := range []int64{2, 3} {
		if err := with.Set(map[string]int64{"rate": rate}); err != nil || with.Get("tax") != rate {
			t.Errorf("got %d, %v; want %d", with.Get("tax"), err, rate)
		}
	}
}

func TestMistakesAreErrorsAtStart(t *testing.T) {
	log := new([]string)
	for want, stats := range map[string][]Stat{
		"these stats form a cycle: b needs c needs b": {sum(log, "a", "b"), sum(log, "b", "c"), sum(log, "c", "b")},
		"these stats form a cycle: a needs a":         {sum(log, "a", "a")},
		`the stat "a" has the unknown input "z"`:      {sum(log, "a", "z")},
		`two stats are named "a"`:                     {{Name: "a"}, {Name: "a"}},
		`the stat "b" has inputs but no formula`:      {{Name: "a"}, {Name: "b", Inputs: []string{"a"}}},
	} {
		if _, err := New(stats...); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFormulaCannotReadWhatItDidNotDeclare(t *testing.T) {
	sheet := sheetOf(t, Stat{Name: "a"}, Stat{Name: "b", Formula: func(v Values, _ games.Dice) int64 { return v("a") }})
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, `"b" reads "a"`) {
			t.Errorf("got %s, want a panic that names both stats", got)
		}
	}()
	t.Errorf("Set returned %v", sheet.Set(nil))
}
