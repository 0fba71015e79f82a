// Package answer reads what a player types at a prompt, the same way for every game
// and for the lobby.
package answer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/render"
)

// MostLine is the longest line that is read, in characters.
const MostLine = 250

// TooLong says why a line was not read.
func TooLong(most int) ansi.Text {
	return ansi.Say("{danger:That line is too long:} the most is %d characters.", most)
}

// Parse takes one answer from the start of a line, and returns the rest of the line.
// An answer that does not fit the prompt is a [games.Refusal].
func Parse(prompt games.Prompt, line string) (move games.Move, rest string, err error) {
	if utf8.RuneCountInString(line) > MostLine {
		return move, "", &games.Refusal{Reason: TooLong(MostLine)}
	}
	if line = Tidy(line); line == "" {
		line = prompt.Default
	}
	switch prompt.Kind {
	case games.KindNumber:
		move.Number, rest, err = number(prompt, line)
	case games.KindChoice:
		move.Text, rest, err = choice(prompt, line)
	default:
		move.Text = line
	}
	return move, rest, err
}

// Tidy leaves the printable words of a line, with one space between them.
func Tidy(line string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if render.Printable(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, line)), " ")
}

// Typed gives the line that Parse reads as a move, which is how journals keep it.
func Typed(prompt games.Prompt, move games.Move) string {
	if prompt.Kind == games.KindNumber {
		return strconv.FormatInt(move.Number, 10)
	}
	return move.Text
}

// Question is the prompt as it is put to a person, with its bounds and default.
func Question(prompt games.Prompt) ansi.Text {
	text := ansi.In(ansi.Strong, prompt.Text)
	switch {
	case prompt.Kind == games.KindNumber:
		text = ansi.Say("%s {dim:(%d to %d)}", text, prompt.Min, prompt.Max)
	case prompt.Kind == games.KindChoice && len(prompt.Choices) == 2 && prompt.Choices[0].Key == "yes":
		text = ansi.Say("%s {dim:(y/n)}", text)
	}
	if prompt.Default != "" {
		text = ansi.Say("%s {dim:[%s]}", text, prompt.Default)
	}
	return text
}

// Explain is the reply to "?".
func Explain(prompt games.Prompt) []ansi.Block {
	var blocks []ansi.Block
	if prompt.Help != "" {
		blocks = append(blocks, ansi.In(ansi.Plain, prompt.Help))
	}
	switch prompt.Kind {
	case games.KindNumber:
		blocks = append(blocks, numberAdvice(prompt))
	case games.KindChoice, games.KindCommand:
		var menu ansi.Menu
		for _, choice := range prompt.Choices {
			if !choice.Unlisted {
				menu = append(menu, ansi.Option{Key: choice.Key, Label: choice.Label})
			}
		}
		blocks = append(blocks, menu)
	case games.KindText:
	}
	if prompt.Default != "" {
		blocks = append(blocks, ansi.Say("Enter alone means {key:%s}.", prompt.Default))
	}
	return blocks
}
