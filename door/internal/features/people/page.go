package people

import (
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
)

func (s screens) choosePage(c feature.Call) error {
	name, err := menu.Choose(c, games.Prompt{Kind: games.KindText, Text: "Whose page?", Default: c.Player().Name(), Help: "Type any player's handle."})
	if err != nil {
		return err
	} else if name == "" {
		return console.ErrLeave
	}
	return s.showPage(c, name)
}

// typed takes "page HANDLE" in the lobby.
func (s screens) typed(line string) func(feature.Call) error {
	if word, name, _ := strings.Cut(line, " "); strings.EqualFold(word, "page") && name != "" {
		return func(c feature.Call) error { return s.showPage(c, name) }
	}
	return nil
}

func (s screens) showPage(c feature.Call, name string) error {
	account, err := s.FindPlayer(name)
	if err != nil {
		return err
	}
	page, err := s.Host.Page(account.ID)
	if err != nil {
		return err
	}
	var more []ansi.Field
	if !account.LastCall.IsZero() {
		more = append(more, ansi.Field{Label: "Last call", Value: ansi.In(ansi.Strong, s.Ago(account.LastCall))})
	}
	heading := ansi.Heading{Title: account.Name(), Aside: ansi.In(ansi.Dim, "since "+s.Host.Local(account.Created).Format("Jan 2006"))}
	blocks := append([]ansi.Block{heading}, page.Blocks(more...)...)
	if c.Player().ID != 0 && c.Player().ID != account.ID {
		own, err := s.Host.Page(c.Player().ID)
		if err != nil {
			return err
		}
		blocks = append(blocks, against(own, page, account)...)
	}
	return menu.Pause(c, "Player's page:", blocks...)
}

// against says how the reader stands against the player whose page it is.
func against(own, theirs play.Page, other accounts.Account) (blocks []ansi.Block) {
	if ahead, behind := own.Leads(theirs); ahead+behind > 0 {
		blocks = append(blocks, ansi.Say("Your best beats %s's in {gain:%s}, and trails it in {loss:%d}.", other.Name(), ansi.Count(int64(ahead), "game", "games"), behind))
	}
	for _, rival := range own.Rivals {
		if rival.Player == other.ID {
			blocks = append(blocks, ansi.Say("Face to face you have won {gain:%d} and lost {loss:%d}.", rival.Won, rival.Lost))
		}
	}
	return blocks
}
