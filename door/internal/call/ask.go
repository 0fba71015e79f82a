package call

import (
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/answer"
)

// choose asks one of the door's own prompts until it has an answer. Typing "quit" is [console.ErrLeave].
func (c *call) choose(prompt games.Prompt) (string, error) {
	for {
		line, err := c.ask(console.Asking(prompt))
		if err != nil {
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
			c.console.Show(answer.Explain(prompt)...)
		case err == nil:
			return move.Text, nil
		default:
			c.console.Show(refusal(c.explain(err)))
		}
	}
}

// askText asks for a line, and gives it tidied. An empty one is [console.ErrLeave], as "quit" is.
func (c *call) askText(text, help string) (string, error) {
	line, err := c.choose(games.Prompt{Kind: games.KindText, Text: text, Help: help})
	if err == nil && line == "" {
		err = console.ErrLeave
	}
	return line, err
}

// confirm asks for a yes or a no. Leaving is a no.
func (c *call) confirm(text, help, byDefault string) (bool, error) {
	prompt := games.YesOrNo("confirm", text, help)
	prompt.Default = byDefault
	key, err := c.choose(prompt)
	return key == "yes", c.report(err)
}

// entry is one line of one of the door's menus.
type entry struct {
	key, label string
	aliases    []string
	do         func() error
}

func menuOf(entries []entry) (menu ansi.Menu, choices []games.Choice) {
	for _, e := range entries {
		menu = append(menu, ansi.Option{Key: e.key, Label: e.label})
		choices = append(choices, games.Choice{Key: e.key, Label: e.label, Aliases: e.aliases})
	}
	return menu, choices
}

// runMenu draws a screen and its menu, and does what is picked, until the caller goes back.
func (c *call) runMenu(text, help string, draw func() ([]ansi.Block, []entry)) error {
	const back = "q"
	for {
		blocks, entries := draw()
		menu, choices := menuOf(append(entries, entry{key: back, label: "Back"}))
		c.console.Show(append(append([]ansi.Block{ansi.Gap{}}, blocks...), menu)...)
		key, err := c.choose(games.Prompt{Kind: games.KindChoice, Text: text, Help: help, Choices: choices, Default: back})
		if err != nil || key == back {
			return c.report(err)
		}
		for _, e := range entries {
			if e.key == key {
				if err := c.report(e.do()); err != nil {
					return err
				}
			}
		}
	}
}
