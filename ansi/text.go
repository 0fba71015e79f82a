package ansi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Span is a run of text in one role. Control codes in it are never sent.
type Span struct {
	Text string
	Role Role
}

// Text is a paragraph, wrapped to the screen, or the content of a cell.
type Text []Span

// String gives the words without their roles.
func (t Text) String() string {
	var words strings.Builder
	for _, span := range t {
		words.WriteString(span.Text)
	}
	return words.String()
}

// In makes a text that is all in one role.
func In(role Role, text string) Text { return Text{{text, role}} }

// Say makes a text from a format, as fmt does, in which {role:words} gives words a role:
//
//	Say("You loot {gain:$%d} from {strong:%s}.", 1200, "the wreck")
//
// %d groups thousands; use %v for a year. A [Text] or [Span] argument keeps its own
// roles. Arguments are never read as markup, so they may hold anything a caller typed.
func Say(format string, args ...any) Text {
	// It is built on the stack, and copied once at its full length.
	text := make(Text, 0, 16)
	role := Plain
	for {
		at := strings.IndexAny(format, "{}%")
		if at < 0 {
			return append(Text{}, text.add(format, role)...)
		}
		text, format = text.add(format[:at], role), format[at:]
		name, rest, named := strings.Cut(format[1:], ":")
		switch {
		case format[0] == '{' && named && roleNames[name] != Plain:
			role, format = roleNames[name], rest
		case format[0] == '}' && role != Plain:
			role, format = Plain, format[1:]
		case strings.HasPrefix(format, "%%"):
			text, format = text.add("%", role), format[2:]
		case format[0] == '%' && len(args) > 0:
			end := min(len(format), 1+len(format)-len(strings.TrimLeft(format[1:], "+-# .0123456789")))
			text, format, args = text.addArgument(format[:end], args[0], role), format[end:], args[1:]
		default:
			text, format = text.add(format[:1], role), format[1:]
		}
	}
}

func (t Text) add(words string, role Role) Text {
	if words == "" {
		return t
	}
	return append(t, Span{words, role})
}

func (t Text) addArgument(verb string, arg any, role Role) Text {
	switch arg := arg.(type) {
	case Text:
		return append(t, arg...)
	case Span:
		return append(t, arg)
	case string:
		if verb == "%s" {
			return t.add(arg, role)
		}
	case int64:
		if verb == "%d" {
			return t.add(Number(arg), role)
		}
	}
	words := fmt.Sprintf(verb, arg)
	if verb == "%d" {
		if n, err := strconv.ParseInt(words, 10, 64); err == nil {
			words = Number(n)
		}
	}
	return t.add(words, role)
}

// Number writes n with its thousands grouped: 1,250.
func Number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	first := len(digits) - len(strings.TrimPrefix(digits, "-"))
	for at := len(digits) - 3; at > first; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Dollars writes a sum of money: $1,250 or -$40.
func Dollars(n int64) string {
	if digits, negative := strings.CutPrefix(Number(n), "-"); negative {
		return "-$" + digits
	}
	return "$" + Number(n)
}

// Count writes a number with its noun: "1 ship", "12 ships".
func Count(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// Change shows a rise or a fall with its sign, as a gain or a loss. The format is [Number] or [Dollars].
func Change(n int64, format func(int64) string) Text {
	switch {
	case n > 0:
		return In(Gain, "+"+format(n))
	case n < 0:
		return In(Loss, format(n))
	}
	return In(Dim, format(n))
}

// Spark draws values as a sparkline of one column each.
func Spark(values []int64) Text {
	if len(values) == 0 {
		return nil
	}
	levels := []rune("▁▂▃▅▆▇")
	low, high := float64(slices.Min(values)), float64(slices.Max(values))
	line := make([]rune, len(values))
	for i, value := range values {
		line[i] = levels[len(levels)/2]
		if high > low {
			line[i] = levels[int((float64(value)-low)/(high-low)*float64(len(levels)-1))]
		}
	}
	return In(Trend, string(line))
}
