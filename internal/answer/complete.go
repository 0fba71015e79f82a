package answer

import (
	"slices"
	"strings"
	"unicode"

	"porthole/games"
)

// Completions gives the prompt's words, in small letters, that the last word of a line could be the start of.
// Those that follow on from the rest of the line come before any others.
func Completions(prompt games.Prompt, line string) []string {
	line = strings.ToLower(line)
	cut := strings.LastIndexByte(line, ' ') + 1
	earlier, begun := strings.Fields(line[:cut]), line[cut:]
	if prompt.Kind == games.KindText && (begun == "" || len(earlier) > 0) {
		return nil // it is prose
	}
	var next, anywhere, usual []string
	add := func(words *[]string, word string) {
		if strings.HasPrefix(word, begun) && !slices.Contains(*words, word) {
			*words = append(*words, word)
		}
	}
	for _, choice := range prompt.Choices {
		for _, words := range phrases(prompt.Kind, choice, begun == "") {
			for i, word := range words {
				if slices.Equal(words[:i], earlier) {
					add(&next, word)
				} else if len(earlier) > 0 && begun != "" {
					add(&anywhere, word)
				}
			}
		}
	}
	for _, word := range usualWords[prompt.Kind] {
		if begun != "" {
			add(&usual, word)
		}
	}
	switch {
	case len(next) > 0:
		return next
	case len(anywhere) > 0:
		return anywhere
	}
	return usual
}

// usualWords are understood at every prompt of a kind.
var usualWords = map[games.Kind][]string{
	games.KindNumber:  {"max", "min", "all", "help", "look", "quit"},
	games.KindChoice:  {"max", "all", "help", "look", "quit"},
	games.KindCommand: {"help", "look", "quit"},
}

// phrases gives the ways of typing a choice, word by word. A letter that stands for a label is left out, as the label says more.
func phrases(kind games.Kind, choice games.Choice, listing bool) (all [][]string) {
	names := []string{choice.Key}
	switch {
	case listing && choice.Unlisted:
		return nil
	case kind == games.KindChoice && len(choice.Key) == 1 && choice.Label != "" && (listing || unicode.IsLetter(rune(choice.Key[0]))):
		names = []string{choice.Label}
	case kind == games.KindChoice && !listing:
		names = append(names, choice.Label)
	}
	if !listing {
		names = append(names, choice.Aliases...)
	}
	for _, name := range names {
		name, _, _ = strings.Cut(name, ":") // what follows is a setting's value
		all = append(all, strings.Fields(strings.ToLower(name)))
	}
	return all
}
