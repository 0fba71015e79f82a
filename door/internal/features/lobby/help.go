package lobby

import (
	"fmt"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
)

func (s *Lobby) help(c feature.Call) error {
	topic := func(name, words string) ansi.Block {
		return ansi.Item{Mark: ansi.Span{Text: fmt.Sprintf("%-6s", name), Role: ansi.Dim}, Text: ansi.Say(words)}
	}
	saves := "Every move is saved as you make it. Hang up when you like, and call back to the same prompt."
	if c.Player().ID == 0 {
		saves = "A guest's games last for the call. Take a handle under Settings, and every move is saved as you make it."
	}
	screen := topic("Screen", "If lines or colours look wrong, change them under Settings.")
	if c.Display() == nil {
		screen = topic("Taps", "Every answer is a button at the foot of the page. Rows and words that are outlined can be tapped too.")
	}
	c.Show(ansi.Gap{}, ansi.Heading{Title: "Help"},
		topic("Saves", saves),
		topic("Games", "In any game, {key:?} explains the prompt, {key:help} gives the rules, {key:look} draws the screen again and {key:quit} comes back here."),
		topic("Typing", "Enter alone means what is in [square brackets]. Amounts can be {key:1,000}, {key:2k} or {key:max}. Answers can share a line: {key:rice max}. Up repeats a line."),
		topic("Tables", "{key:table} opens a game for friends to join, {key:join} CODE sits at theirs, and {key:race} deals you all the same solo game."),
		topic("Mail", "{key:mail} HANDLE WORDS writes to anyone. {key:tell} HANDLE WORDS pages someone who is on, from a game too."),
		topic("Others", "The daily challenge is one deal for everyone. People has watching and talk, and the hall of fame has replays."),
		screen, ansi.Gap{}, s.gameMenu(c))
	for {
		game, err := menu.PickGame(c, s.Offered(c), menu.GameChoices(s.Offered(c)), "Rules of which game?", "Type a game's number to read how it is played, or Enter to go back.")
		if err != nil {
			return err
		}
		c.Show(append(game.Manual(), ansi.In(ansi.Dim, game.Credits))...)
	}
}

func (s *Lobby) gameMenu(c feature.Call) ansi.Menu {
	var options ansi.Menu
	for _, choice := range menu.GameChoices(s.Offered(c)) {
		options = append(options, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	return options
}
