package terminal

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/answer"
)

// complete finishes the word before the cursor as far as the prompt's words agree, or lists them. Where none fits, Tab is a space.
func (t *Terminal) complete() {
	line := t.line
	before := strings.Split(string(line.typed[:line.cursor]), " ")
	begun := before[len(before)-1]
	var words []string
	if !line.Hidden && t.echoes() {
		words = answer.Completions(games.Prompt{Kind: line.Kind, Choices: choicesOf(line.Question)}, strings.Join(before, " "))
	}
	typed := len([]rune(begun))
	switch shared := sharedStart(words); {
	case len(words) == 1:
		line.replace(line.cursor-typed, line.cursor)
		if line.cursor < len(line.typed) && line.typed[line.cursor] == ' ' {
			t.insert(shared...)
		} else {
			t.insert(append(shared, ' ')...)
		}
	case len(words) == 0 || slices.Contains(words, strings.ToLower(begun)):
		t.insert(' ')
	case len(shared) > typed:
		t.insert(shared[typed:]...)
	default:
		t.leaveRow()
		t.out = append(t.out, t.screen().Bytes(ansi.In(ansi.Dim, strings.Join(words, "  ")))...)
		t.drawLine()
	}
}

// choicesOf gives a question's choices, and at a prompt for commands, the further ones that its buttons would type.
func choicesOf(question console.Question) []games.Choice {
	choices := slices.Clone(question.Choices)
	if question.Kind != games.KindCommand || question.Taps == nil {
		return choices
	}
	for taps := slices.Clone(question.Taps()); len(taps) > 0; {
		choices = append(choices, games.Choice{Key: taps[0].Line})
		taps = append(taps[1:], taps[0].More...)
	}
	return choices
}

func sharedStart(words []string) []rune {
	if len(words) == 0 {
		return nil
	}
	shared := []rune(words[0])
	for _, word := range words {
		for !strings.HasPrefix(word, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return shared
}

// isHot reports whether a key alone answers a menu or a yes-or-no, and could not be the start of another of its keys.
// A live prompt has no hot keys: people talk at it, and it can change under their fingers.
func isHot(question console.Question, pressed key) bool {
	if question.Kind != games.KindChoice || question.Hidden || question.Live || pressed <= ' ' {
		return false
	}
	typed := strings.ToLower(string(rune(pressed)))
	hot := typed == "?"
	for _, choice := range question.Choices {
		name := strings.ToLower(choice.Key)
		switch {
		case choice.InFull:
		case name == typed, slices.Contains(choice.Aliases, typed), (name == "yes" || name == "no") && name[:1] == typed:
			hot = true
		case strings.HasPrefix(name, typed) && !choice.Unlisted:
			return false
		}
	}
	return hot
}
