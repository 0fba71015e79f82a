package games

import (
	"regexp"
	"strconv"
	"strings"
)

// mostDigits keeps every amount well inside an int64.
const mostDigits = 18

var amountPattern = regexp.MustCompile(`^([+-]?)\$?([+-]?)([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))?([km]?)$`)

// ParseAmount reads a whole number as people type it: 40, -5, 1,000, $500, 2k or 1.5m.
// The words all, max and a mean most. Anything else is a [Refusal] that names the
// cause. The caller checks the bounds.
func ParseAmount(word string, most int64) (int64, error) {
	if n, err := strconv.ParseInt(word, 10, 32); err == nil {
		return n, nil
	}
	lower := strings.ToLower(strings.TrimSpace(word))
	if lower == "all" || lower == "max" || lower == "a" {
		return most, nil
	}
	parts := amountPattern.FindStringSubmatch(lower)
	switch {
	case parts == nil && strings.Contains(word, ",") && strings.Trim(strings.TrimRight(lower, "km"), "+-$0123456789,") == "":
		return 0, Refuse("%.20s is unclear: a comma goes before each three digits, as in 1,500.", word)
	case parts == nil || parts[3]+parts[4] == "" || len(parts[1]+parts[2]) > 1:
		return 0, Refuse("%.20q is not a number.", word)
	}
	sign, whole, fraction := parts[1]+parts[2], strings.ReplaceAll(parts[3], ",", ""), parts[4]
	zeros := map[string]int{"k": 3, "m": 6}[parts[5]]
	if zeros == 0 && len(fraction) == 3 {
		return 0, Refuse("%.20s is unclear: type thousands with a comma or with nothing, as in 1,500.", word)
	}
	if fraction = strings.TrimRight(fraction, "0"); len(fraction) > zeros {
		return 0, Refuse("%.20s is not a whole number.", word)
	}
	digits := strings.TrimLeft(whole+fraction+strings.Repeat("0", zeros-len(fraction)), "0")
	if len(digits) > mostDigits {
		return 0, Refuse("That number is far too large.")
	}
	return strconv.ParseInt(sign+"0"+digits, 10, 64)
}
