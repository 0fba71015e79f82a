package taipan1982

import (
	"unicode/utf8"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

const (
	startingCash = 400
	startingDebt = 5_000
	startingGuns = 5
)

func (*state) firmScene() ansi.Block {
	return ansi.Say("You have a small ship, a berth in Hong Kong and a signboard with nothing on it.")
}

func (*state) firmPrompt() games.Prompt {
	return games.Prompt{Kind: games.KindText, Text: "Name your firm:", Default: "Jade Heron & Co.", Help: "Any name of 1 to 22 characters."}
}

func (t *turn) nameFirm(move games.Move) error {
	if length := utf8.RuneCountInString(move.Text); length < 1 || length > longestFirm {
		return games.Refuse("The signboard takes 1 to %d characters, and that has %d.", longestFirm, length)
	}
	t.Firm, t.Phase = move.Text, starting
	return nil
}

func (*state) startScene() ansi.Block {
	return ansi.Table{
		Columns: []ansi.Column{{Head: "Start"}, {Head: "Cash", Right: true}, {Head: "Debt", Right: true}, {Head: "Guns", Right: true}, {Head: "Pirates"}},
		Rows: [][]ansi.Text{
			{ansi.Say("{key:1} Cash"), chinasea.Money(startingCash), ansi.Say("{loss:$%d}", startingDebt), ansi.Say("0"), ansi.Say("1 in 10")},
			{ansi.Say("{key:2} Guns"), chinasea.Money(0), ansi.Say("$0"), ansi.Say("%d", startingGuns), ansi.Say("1 in 7")},
		},
	}
}

func (*state) startPrompt() games.Prompt {
	return games.Prompt{
		Kind: games.KindChoice, Text: "Start with cash or guns?",
		Choices: []games.Choice{{Key: "1", Label: "Cash"}, {Key: "2", Label: "Guns"}},
		Help:    "Cash comes with a debt. Guns is the harder start: you must win your first dollar at sea, and pirates come more often all game.",
	}
}

func (t *turn) start(move games.Move) error {
	if t.GunsStart = move.Text == "2"; t.GunsStart {
		t.Guns = startingGuns
	} else {
		t.Cash, t.Debt = startingCash, startingDebt
	}
	t.redraw = true
	t.meetLiYuen()
	return nil
}
