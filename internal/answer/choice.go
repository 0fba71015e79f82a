package answer

import (
	"slices"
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
	return append([]string{choice.Key, choice.Label}, choice.Aliases...)
}

func startsWith(text, start string) bool {
	return len(text) >= len(start) && strings.EqualFold(text[:len(start)], start)
}

// either lists choices as "a, b or c".
func either(choices []games.Choice, byLabel bool) ansi.Text {
	var text ansi.Text
	for i, choice := range choices {
		switch {
		case i == 0:
		case i == len(choices)-1:
			text = append(text, ansi.Span{Text: " or "})
		default:
			text = append(text, ansi.Span{Text: ", "})
		}
		name := choice.Key
		if byLabel && len(name) == 1 && choice.Label != "" {
			name = choice.Label
		}
		text = append(text, ansi.Span{Text: name, Role: ansi.Key})
	}
	return text
}
