// Package menu asks the door's own questions, so that every feature's menus behave alike.
package menu

import (
	"errors"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
)

// Choose asks one of the door's own prompts until it has an answer. Typing "quit" is [console.ErrLeave].
func Choose(c feature.Call, prompt games.Prompt) (string, error) {
	return ChooseUnless(c, prompt, func(string) bool { return false })
}

// ChooseUnless is [Choose], but gives no key for a line that is taken some other way.
func ChooseUnless(c feature.Call, prompt games.Prompt, taken func(line string) bool) (string, error) {
	for {
		line, err := c.Ask(console.Asking(prompt))
		if err != nil || taken(answer.Tidy(line)) {
			return "", err
		}
		move, rest, err := answer.Parse(prompt, line)
		if rest != "" {
			// Taking the start alone would open one game for someone who named another.
			err = games.Refuse("%.30q is not a choice here. Give one answer at a time.", answer.Tidy(line))
		}
		switch word := strings.ToLower(answer.Tidy(line)); {
		case word == "quit":
			return "", console.ErrLeave
		case word == "?", word == "help" && (err != nil || prompt.Kind == games.KindText):
			c.Show(answer.Explain(prompt)...)
		case err == nil:
			return move.Text, nil
		default:
			c.Show(Refusal(c.Explain(err)))
		}
	}
}

// AskText asks for a line, and gives it tidied. An empty one is [console.ErrLeave], as "quit" is.
func AskText(c feature.Call, text, help string) (string, error) {
	line, err := Choose(c, games.Prompt{Kind: games.KindText, Text: text, Help: help})
	if err == nil && line == "" {
		err = console.ErrLeave
	}
	return line, err
}

// Confirm asks for a yes or a no. Leaving is a no.
func Confirm(c feature.Call, text, help, byDefault string) (bool, error) {
	prompt := games.YesOrNo("confirm", text, help)
	prompt.Default = byDefault
	key, err := Choose(c, prompt)
	return key == "yes", Report(c, err)
}

// Of gives entries as they are shown, and as they are typed.
func Of(entries []feature.Entry) (menu ansi.Menu, choices []games.Choice) {
	for _, e := range entries {
		if e.Label != "" {
			menu = append(menu, ansi.Option{Key: e.Key, Label: e.Label})
		}
		choices = append(choices, games.Choice{Key: e.Key, Label: e.Label, Aliases: e.Aliases, Unlisted: e.Label == ""})
	}
	return menu, choices
}

// Run draws a screen and its menu, and does what is picked, until the caller goes back.
func Run(c feature.Call, text, help string, draw func() ([]ansi.Block, []feature.Entry)) error {
	const back = "q"
	for {
		blocks, entries := draw()
		menu, choices := Of(append(entries, feature.Entry{Key: back, Label: "Back"}))
		c.Show(append(append([]ansi.Block{ansi.Gap{}}, blocks...), menu)...)
		key, err := Choose(c, games.Prompt{Kind: games.KindChoice, Text: text, Help: help, Choices: choices, Default: back})
		if err != nil || key == back {
			return Report(c, err)
		}
		for _, e := range entries {
			if e.Key == key {
				if err := Report(c, e.Do(c)); err != nil {
					return err
				}
			}
		}
	}
}

// Pause holds a screen until Enter, so that the menu does not scroll it away.
func Pause(c feature.Call, prompt string, blocks ...ansi.Block) error {
	return Run(c, prompt, "Enter goes back.", func() ([]ansi.Block, []feature.Entry) { return blocks, nil })
}

// Report shows an error that the call can outlive, and passes on the end of the call.
func Report(c feature.Call, err error) error {
	if errors.Is(err, feature.ErrGone) {
		return err
	}
	if err != nil && !errors.Is(err, console.ErrLeave) {
		c.Show(Refusal(c.Explain(err)))
	}
	if accounts.IsRevoked(err) {
		return feature.ErrGone
	}
	return nil
}

// Refusal marks why something was not done.
func Refusal(reason ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: "!", Role: ansi.Danger}, Text: reason}
}

// Bullet is one point of a list.
func Bullet(text ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: "·", Role: ansi.Dim}, Text: text}
}
