package games_test

import (
	"errors"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games"
)

func TestAmountsAsPeopleTypeThem(t *testing.T) {
	const most = 77
	for word, want := range map[string]int64{
		"0": 0, "-0": 0, "007": 7, "+5": 5, "-5": -5, "\t40\r\n": 40, "5.": 5, "5.00": 5,
		"1,000": 1000, "-1,234,567": -1_234_567, "$500": 500, "-$5": -5, "$-5": -5, "$1,250.00": 1250,
		"2k": 2000, "2K": 2000, "1.5k": 1500, ".5k": 500, "1.250k": 1250, "1.5M": 1_500_000, "1,000k": 1_000_000,
		"all": most, "MAX": most, "a": most,
		"4294967296": 1 << 32, "999999999999999999": 999_999_999_999_999_999,
	} {
		if got, err := games.ParseAmount(word, most); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", word, got, err, want)
		}
	}
}

func TestARefusedAmountNamesTheCause(t *testing.T) {
	for cause, words := range map[string][]string{
		"is not a number":       {"", "ten", "k", "$", ".", "--5", "-$-5", "1e3", "0x10", "1_000", "5kk", "\x1b[2J"},
		"is not a whole number": {"0.5", "1.25", "1.2345k"},
		"a comma goes before":   {"1,00", "1,5", "1,0000", ",500", "0,500", "1,5k"},
		"type thousands with":   {"1.000", "12.500"},
		"far too large":         {"9223372036854775807", "-9223372036854775808", "9999999999999m", strings.Repeat("9", 500)},
	} {
		for _, word := range words {
			_, err := games.ParseAmount(word, 1)
			if _, refused := errors.AsType[*games.Refusal](err); !refused || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.30q: got %v, want a refusal that says %q", word, err, cause)
			}
		}
	}
}

func TestAFigureOnTheScreenCanBeTypedBack(t *testing.T) {
	dice := games.SeedOf(1).Dice(0, "figures")
	for limit := int64(1); limit < 1e18; limit *= 3 {
		n := games.Between(dice, -limit, limit)
		for _, shown := range []string{ansi.Number(n), ansi.Dollars(n), ansi.Change(n, ansi.Dollars).String()} {
			if got, err := games.ParseAmount(shown, 0); got != n || err != nil {
				t.Errorf("%q: got %d, %v", shown, got, err)
			}
		}
	}
}
