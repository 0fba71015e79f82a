package door

import "porthole/ansi"

func (c *call) help() error {
	bullet := func(format string, args ...any) ansi.Block {
		return ansi.Item{Mark: ansi.Span{Text: "-", Role: ansi.Dim}, Text: ansi.Say(format, args...)}
	}
	c.console.Show(ansi.Gap{}, ansi.Heading{Title: "Help"},
		bullet("Every move is saved as you make it. Hang up when you like, and call back to the same prompt."),
		bullet("In any game, {key:?} explains the prompt, {key:help} gives the rules, {key:look} draws the screen again and {key:quit} comes back here."),
		bullet("Amounts can be {key:1,000}, {key:2k} or {key:max}. Several answers can share a line, as in {key:9 max}. Up brings back your last line."),
		bullet("If lines or colours look wrong, change them under Settings."),
		ansi.Gap{}, c.gameMenu())
	for {
		game, err := c.pickGame("Rules of which game?", "Type a game's number to read how it is played, or Enter to go back.")
		if err != nil {
			return err
		}
		c.console.Show(append(append([]ansi.Block{ansi.Gap{}}, game.Help...), ansi.In(ansi.Dim, game.Credits))...)
	}
}
