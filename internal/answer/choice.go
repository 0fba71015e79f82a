package answer

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

func choice(prompt games.Prompt, line string) (key, rest string, err error) {
	word, rest, _ := strings.Cut(line, " ")
	if rest != "" {
		word = strings.TrimSuffix(word, ",")
	}
	// The longest whole name wins, so that "Hong Kong" is one answer.
	longest := 0
	for _, choice := range prompt.Choices {
		for _, name := range names(choice) {
			if len(name) > longest && (startsWith(line+" ", name+" ") || startsWith(line, name+", ")) {
				key, longest = choice.Key, len(name)
			}
		}
	}
	if longest > 0 {
		return key, strings.TrimSpace(strings.TrimPrefix(line[longest:], ",")), nil
	}
	var fitting []games.Choice
	for _, choice := range prompt.Choices {
		if word != "" && slices.ContainsFunc(names(choice), func(name string) bool { return startsWith(name, word) }) {
			fitting = append(fitting, choice)
		}
	}
	if shortened := slices.DeleteFunc(slices.Clone(fitting), func(c games.Choice) bool { return c.InFull }); len(shortened) == 1 {
		return shortened[0].Key, rest, nil
	}
	switch {
	case len(fitting) == 1:
		return "", "", games.Refuse("Type {key:%s} in full if you mean it.", fitting[0].Key)
	case len(fitting) > 1:
		return "", "", games.Refuse("%q could be %s. Type a little more.", word, either(fitting, true))
	}
	listed := slices.DeleteFunc(slices.Clone(prompt.Choices), func(c games.Choice) bool { return c.Unlisted })
	if word == "" {
		return "", "", games.Refuse("Type %s.", either(listed, false))
	}
	return "", "", games.Refuse("%.20q is not a choice here. Type %s.", word, either(listed, false))
}

func names(choice games.Choice) []string {
	// With room for the aliases from the start, the list stays on the stack.
	return append(append(make([]string, 0, 8), choice.Key, choice.Label), choice.Aliases...)
}

func startsWith(text, start string) bool {
	return len(text) >= len(start) && strings.EqualFold(text[:len(start)], start)
}

// either lists choices as "a, b or c", and a long run of numbers as "1 to 9".
func either(choices []games.Choice, byLabel bool) ansi.Text {
	const longRun = 4
	var text ansi.Text
	for i := 0; i < len(choices); i++ {
		choice, run := choices[i], counting(choices[i:])
		if byLabel || run < longRun {
			run = 1
		}
		switch {
		case i == 0:
		case i+run == len(choices):
			text = append(text, ansi.Span{Text: " or "})
		default:
			text = append(text, ansi.Span{Text: ", "})
		}
		name := choice.Key
		if byLabel && len(name) == 1 && choice.Label != "" {
			name = choice.Label
		}
		text = append(text, ansi.Span{Text: name, Role: ansi.Key})
		if i += run - 1; run > 1 {
			text = ansi.Say("%s to {key:%s}", text, choices[i].Key)
		}
	}
	return text
}

// counting gives how many of the first choices have keys that count up by one.
func counting(choices []games.Choice) (run int) {
	first, err := strconv.Atoi(choices[0].Key)
	for err == nil && run < len(choices) && choices[run].Key == strconv.Itoa(first+run) {
		run++
	}
	return run
}
