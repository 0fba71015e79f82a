package ansi

import (
	"math"
	"slices"
	"testing"
)

func TestSay(t *testing.T) {
	for _, tt := range []struct {
		name      string
		got, want Text
	}{
		{"nothing is no span", Say(""), nil},
		{"markup gives a role", Say("a {gain:b} c"), Text{{"a ", Plain}, {"b", Gain}, {" c", Plain}}},
		{"an argument takes the role around it", Say("{money:$%d}", 1200), Text{{"$", Money}, {"1,200", Money}}},
		{"a text keeps its own roles", Say("{dim:%s}", In(Key, "q")), In(Key, "q")},
		{"so does a span", Say("{dim:%s}", Span{"q", Key}), In(Key, "q")},
		{"an argument is never markup", Say("%s", "{danger:%d}"), In(Plain, "{danger:%d}")},
		{"an argument cannot close a role", Say("{dim:%s.}", "}"), Text{{"}", Dim}, {".", Dim}}},
	} {
		if !slices.Equal(tt.got, tt.want) {
			t.Errorf("%s: got %#v, want %#v", tt.name, tt.got, tt.want)
		}
	}
}

func TestSayWords(t *testing.T) {
	type tons int64
	for _, tt := range []struct {
		got  Text
		want string
	}{
		{Say("%d in %v", int64(-1234567), 1860), "-1,234,567 in 1860"},
		{Say("%d %d %d", int32(1000), uint16(2000), tons(3000)), "1,000 2,000 3,000"},
		{Say("%d%% full", 50), "50% full"},
		{Say("%3d|%-3s|%.1f|%.2q", 7, "a", 1.25, "abc"), `  7|a  |1.2|"ab"`},
		{Say("{nobody:x} {} }"), "{nobody:x} {} }"},
		{Say("a {danger"), "a {danger"},
		{Say("100% and %d"), "100% and %d"},
		{Say("café %s", "noir"), "café noir"},
	} {
		if got := tt.got.String(); got != tt.want {
			t.Errorf("got %q, want %q", got, tt.want)
		}
	}
}

func TestEveryRoleHasItsMarkup(t *testing.T) {
	for i, name := range []string{"title", "strong", "dim", "money", "gain", "loss", "danger", "key", "trend"} {
		if got, want := Say("{"+name+":x}"), In(Title+Role(i), "x"); !slices.Equal(got, want) {
			t.Errorf("%s: got %#v, want %#v", name, got, want)
		}
	}
}

func TestFigures(t *testing.T) {
	for _, tt := range [][2]string{
		{Number(0), "0"},
		{Number(999), "999"},
		{Number(1000), "1,000"},
		{Number(-100), "-100"},
		{Number(-100_000), "-100,000"},
		{Number(math.MinInt64), "-9,223,372,036,854,775,808"},
		{Dollars(1250), "$1,250"},
		{Dollars(-40), "-$40"},
		{Count(0, "ship", "ships"), "0 ships"},
		{Count(1, "ship", "ships"), "1 ship"},
		{Count(1001, "ship", "ships"), "1,001 ships"},
	} {
		if tt[0] != tt[1] {
			t.Errorf("got %q, want %q", tt[0], tt[1])
		}
	}
}

func TestAChangeShowsItsSignAsWellAsItsRole(t *testing.T) {
	for n, want := range map[int64]Text{5: In(Gain, "+$5"), -5: In(Loss, "-$5"), 0: In(Dim, "$0")} {
		if got := Change(n, Dollars); !slices.Equal(got, want) {
			t.Errorf("%d: got %#v, want %#v", n, got, want)
		}
	}
}

func TestSparkSpansItsValues(t *testing.T) {
	for want, values := range map[string][]int64{
		"":       nil,
		"▅▅":     {7, 7},
		"▁▂▃▅▆▇": {10, 12, 14, 16, 18, 20},
		"▇▁▃":    {math.MaxInt64, math.MinInt64, 0},
	} {
		if got := Spark(values).String(); got != want {
			t.Errorf("%v: got %q, want %q", values, got, want)
		}
	}
}
