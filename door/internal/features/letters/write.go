package letters

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/mail"
	"porthole/internal/presence"
	"porthole/storage"
)

// write sends a letter or a page, from a line of a handle and words. It asks for whichever is missing.
func (s screens) write(c feature.Call, line string, page bool) (err error) {
	if err := s.allowed(c); err != nil {
		return err
	}
	if line == "" {
		if line, err = menu.AskText(c, "To whom?", "Type any player's handle. Enter alone goes back."); err != nil {
			return err
		}
	}
	to, text, err := s.addressee(c, line)
	if err != nil {
		return err
	}
	return s.send(c, to.ID, to.Name(), text, page)
}

// addressee takes the longest start of a line that is someone's name, as a board's handles may have spaces.
// A handle without its board is first taken to be on the writer's own.
func (s screens) addressee(c feature.Call, line string) (to accounts.Account, text string, err error) {
	const mostWords = 5
	words := strings.Fields(line)
	err = s.Store.View(func(tx *storage.Tx) error {
		for count := min(len(words), mostWords); count > 0; count-- {
			name := strings.TrimRight(strings.Join(words[:count], " "), ":,")
			for _, full := range []string{name + "@" + c.Player().Board, name} {
				if to, err = accounts.Named(tx, full); err == nil {
					text = strings.Join(words[count:], " ")
					return nil
				}
			}
		}
		return games.Refuse("Nobody here has the handle %.40q. Someone who calls through a board is HANDLE@BOARD.", words[0])
	})
	return to, text, err
}

func (s screens) replyToLatest(c feature.Call, text string) error {
	if err := s.allowed(c); err != nil {
		return err
	}
	letters, err := s.box(c.Player().ID)
	if err != nil {
		return err
	} else if len(letters) == 0 {
		return games.Refuse("Nobody has written to you. {key:mail} HANDLE WORDS writes to anyone.")
	}
	if text == "" {
		c.Show(feature.Spoken(ansi.In(ansi.Strong, letters[0].Name), ansi.In(ansi.Plain, letters[0].Text)))
	}
	return s.reply(c, letters[0], text)
}

// reply answers a page with a page, if its writer is still on.
func (s screens) reply(c feature.Call, letter mail.Letter, text string) error {
	if err := s.send(c, letter.From, letter.Name, text, letter.Page && s.isOn(letter.From)); err != nil {
		return err
	}
	return c.Update(func(tx *storage.Tx) error { mail.MarkRead(tx, c.Player().ID, letter); return nil })
}

func (s screens) isOn(player accounts.PlayerID) bool {
	return len(s.Roster.Calls(player)) > 0 || slices.ContainsFunc(s.Roster.Everyone(), func(other presence.Call) bool { return other.Player == player })
}

func (s screens) send(c feature.Call, to accounts.PlayerID, name, text string, page bool) error {
	if text == "" {
		typed, err := c.Ask(console.Question{Text: ansi.Say("{strong:To %s:}", name), Kind: games.KindText, Longest: mail.LongestLetter})
		if text = answer.Tidy(typed); err != nil {
			return err
		} else if text == "" {
			return console.ErrLeave
		}
	}
	letter := mail.Letter{From: c.Player().ID, Date: s.Host.Clock(), Text: text, Page: page && s.isOn(to)}
	if err := c.Update(func(tx *storage.Tx) error { return mail.Send(tx, to, letter) }); err != nil {
		return err
	}
	switch {
	case letter.Page:
		c.Show(ansi.Say("{gain:%s is paged.}", name))
	case page:
		c.Show(ansi.Say("%s is not on, so {gain:that was sent as a letter.}", name))
	default:
		c.Show(ansi.Say("{gain:Sent to %s.}", name))
	}
	return nil
}
