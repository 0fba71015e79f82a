package door

import "porthole/ansi"

func bullet(text ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: "-", Role: ansi.Dim}, Text: text}
}

func (c *call) help() error {
	c.console.Show(ansi.Gap{}, ansi.Heading{Title: "Help"},
		bullet(ansi.Say("Every move is saved as you make it. Hang up when you like, and call back to the same prompt.")),
		bullet(ansi.Say("In any game, {key:?} explains the prompt, {key:help} gives the rules, {key:look} draws the screen again and {key:quit} comes back here.")),
		bullet(ansi.Say("Amounts can be {key:1,000}, {key:2k} or {key:max}. Several answers can share a line, as in {key:9 max}. Up brings back your last line.")),
		bullet(ansi.Say("The daily challenge is one deal for everyone. People has who is on, watching and talk. The hall of fame has replays.")),
		bullet(ansi.Say("If lines or colours look wrong, change them under Settings.")),
		ansi.Gap{}, c.gameMenu())
	for {
		game, err := c.pickGame("Rules of which game?", "Type a game's number to read how it is played, or Enter to go back.")
		if err != nil {
			return err
		}
		c.console.Show(append(append([]ansi.Block{ansi.Gap{}}, game.Help...), ansi.In(ansi.Dim, game.Credits))...)
	}
}
