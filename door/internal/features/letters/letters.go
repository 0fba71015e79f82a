// Package letters is the screens of mail and paging.
package letters

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/mail"
	"porthole/storage"
)

type screens struct{ *feature.Door }

// New gives the feature, which offers nothing while the sysop has talk turned off.
func New(d *feature.Door) feature.Feature {
	s := screens{d}
	return feature.Feature{
		Lobby: func(feature.Call) []feature.Entry {
			if !s.Settings().Talk {
				return nil
			}
			return []feature.Entry{{Key: "m", Label: "Mail", Do: s.mailbox}, {Key: "r", Aliases: []string{"reply"}, Do: func(c feature.Call) error { return s.replyToLatest(c, "") }}}
		},
		Alerts: s.alerts,
		Typed:  s.typed,
		Aside:  s.aside,
		Events: map[string]func(storage.Event){mail.Delivered: s.deliver},
	}
}

// aside takes what may be typed in a game too.
func (s screens) aside(line string) func(feature.Call) error {
	switch word, rest, _ := strings.Cut(line, " "); {
	case strings.EqualFold(word, "tell") && rest != "":
		return func(c feature.Call) error { return s.write(c, rest, true) }
	case strings.EqualFold(word, "reply") && rest != "":
		return func(c feature.Call) error { return s.replyToLatest(c, rest) }
	}
	return nil
}

func (s screens) typed(line string) func(feature.Call) error {
	switch word, rest, _ := strings.Cut(line, " "); strings.ToLower(word) {
	case "mail", "m":
		if rest == "" && len(word) > 1 {
			return s.mailbox
		} else if rest != "" {
			return func(c feature.Call) error { return s.write(c, rest, false) }
		}
	case "tell":
		return func(c feature.Call) error { return s.write(c, rest, true) }
	case "r":
		return s.aside("reply " + rest)
	}
	return s.aside(line)
}

func (s screens) allowed(c feature.Call) error {
	if !s.Settings().Talk {
		return games.Refuse("The sysop has turned talk off, and mail with it.")
	}
	return feature.NeedHandle(c, "Mail")
}

// box reads the account afresh, so that a mute made in another call holds here.
func (s screens) box(player accounts.PlayerID) ([]mail.Letter, error) {
	return storage.Read(s.Store, func(tx *storage.Tx) ([]mail.Letter, error) {
		reader, err := accounts.Get(tx, player)
		return mail.Box(tx, reader), err
	})
}

func (s screens) alerts(c feature.Call) []feature.Alert {
	if s.allowed(c) != nil {
		return nil
	}
	letters, _ := s.box(c.Player().ID)
	unread := slices.DeleteFunc(letters, func(letter mail.Letter) bool { return letter.Read })
	if len(unread) == 0 {
		return nil
	}
	latest := unread[0]
	text := ansi.Say("{gain:%s wrote:} %s", latest.Name, latest.Text)
	if len(unread) > 1 {
		text = ansi.Say("{gain:%d letters.} {strong:%s}: %s", len(unread), latest.Name, latest.Text)
	}
	return []feature.Alert{{Urgency: feature.FromSomeone, Key: "m", Text: text}}
}

// deliver shows a page, or word of a letter, to its reader's calls in this process.
func (s screens) deliver(event storage.Event) {
	var number uint64
	calls := s.Roster.Calls(accounts.PlayerID(event.Owner))
	if len(calls) == 0 || !s.Settings().Talk || json.Unmarshal(event.Data, &number) != nil {
		return
	}
	letters, _ := s.box(accounts.PlayerID(event.Owner))
	at := slices.IndexFunc(letters, func(letter mail.Letter) bool { return letter.Number == number })
	if at < 0 {
		return
	}
	notice := console.Notice(ansi.Say("{gain:A letter has come from %s.} {dim:It is under} {key:m} {dim:in the lobby.}", letters[at].Name))
	if letters[at].Page {
		notice = console.Notice(feature.Spoken(ansi.Say("{gain:%s pages you}", letters[at].Name), ansi.Say("%s {dim:(to answer,} {key:reply} {dim:WORDS)}", letters[at].Text)))
	}
	for _, c := range calls {
		c.Notify(notice)
	}
}

// lettersShown fit a narrow screen, if they are not long.
const lettersShown = 5

// mailbox shows the letters a few at a time, the latest last.
func (s screens) mailbox(c feature.Call) error {
	if err := s.allowed(c); err != nil {
		return err
	}
	const help = "A letter's number answers it. In the lobby, mail HANDLE WORDS writes to anyone, and tell HANDLE WORDS pages someone who is on. Enter goes back."
	first := 0
	return menu.Run(c, "Mail:", help, func() (blocks []ansi.Block, entries []feature.Entry) {
		letters, err := s.box(c.Player().ID)
		if first >= len(letters) {
			first = 0
		}
		shown := letters[first:min(first+lettersShown, len(letters))]
		if err == nil {
			err = c.Update(func(tx *storage.Tx) error { mail.MarkRead(tx, c.Player().ID, shown...); return nil })
		}
		blocks = []ansi.Block{ansi.Heading{Title: "Mail", Aside: ansi.In(ansi.Dim, ansi.Count(int64(len(letters)), "letter", "letters"))}}
		if err != nil {
			return append(blocks, menu.Refusal(c.Explain(err))), nil
		}
		for i, letter := range slices.Backward(shown) {
			key := strconv.Itoa(i + 1)
			blocks = append(blocks, s.drawLetter(key, letter))
			entries = append(entries, feature.Entry{Key: key, Do: func(feature.Call) error { return s.reply(c, letter, "") }})
		}
		if len(shown) == 0 {
			blocks = append(blocks, ansi.Say("Nobody has written to you yet."))
		} else {
			entries = append(entries, feature.Entry{Key: "r", Label: "Reply to " + shown[0].Name, Do: func(feature.Call) error { return s.reply(c, shown[0], "") }})
		}
		entries = append(entries, feature.Entry{Key: "w", Label: "Write", Do: func(feature.Call) error { return s.write(c, "", false) }})
		if len(letters) > lettersShown {
			entries = append(entries, feature.Entry{Key: "o", Label: "Older", Do: func(feature.Call) error { first += lettersShown; return nil }})
		}
		if len(shown) > 0 {
			entries = append(entries, feature.Entry{Key: "d", Label: "Delete these", Do: func(feature.Call) error { return deleteLetters(c, shown) }})
		}
		return blocks, entries
	})
}

func (s screens) drawLetter(key string, letter mail.Letter) ansi.Block {
	name := ansi.In(ansi.Strong, letter.Name)
	if !letter.Read {
		name = ansi.Say("{gain:New:} %s", name)
	}
	item := ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: ansi.Say("%s{dim:, %s:} %s", name, s.Ago(letter.Date), letter.Text)}
	return ansi.Linked{Block: item, Lines: map[string]string{key: key}}
}

func deleteLetters(c feature.Call, letters []mail.Letter) error {
	if yes, err := menu.Confirm(c, "Delete "+ansi.Count(int64(len(letters)), "letter", "letters")+"?", "These are the ones on the screen.", "no"); !yes {
		return err
	}
	return c.Update(func(tx *storage.Tx) error {
		for _, letter := range letters {
			mail.Delete(tx, c.Player().ID, letter.Number)
		}
		return nil
	})
}
