// Package login finds out who is calling, registers new handles, and lets players look after their passwords and keys.
package login

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/art"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/own"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/records"
)

// Screens are those of arriving and of taking a handle.
type Screens struct {
	*feature.Door
	cover *console.Poster
	title *own.Screen
}

// New makes the screens.
func New(d *feature.Door, title *own.Screen) *Screens {
	return &Screens{d, &console.Poster{Blocks: art.Cover()}, title}
}

// Feature puts the account under Settings.
func (s *Screens) Feature() feature.Feature {
	return feature.Feature{Settings: s.accountEntries, Headline: headline}
}

// visit is what these screens remember of a call.
type visit struct {
	wrongPasswords int
	// headline is what the first lobby says of the account.
	headline ansi.Text
}

func headline(c feature.Call) ansi.Text { return feature.Own[visit](c).headline }

// Arrive shows the title and finds out who is calling. An error ends the call.
func (s *Screens) Arrive(c feature.Call) error {
	var account accounts.Account
	if c.Caller().Guest && !s.Settings().Guests {
		// They are told so at the Handle prompt, and may log in there.
		c.Caller().Guest, c.Caller().Handle = false, accounts.Guest
	}
	switch {
	case c.Caller().Account != nil:
		account = *c.Caller().Account
	case !c.Caller().Guest:
		s.showTitle(c, false)
		var err error
		if account, err = s.logIn(c); err != nil {
			_ = menu.Report(c, err)
			return err
		}
	}
	if err := c.Become(account); err != nil {
		_ = menu.Report(c, err)
		return err
	}
	first := c.Player().LastCall.IsZero()
	if (c.Caller().Account != nil || c.Caller().Guest) && c.Caller().Game == "" {
		s.showTitle(c, first)
	}
	if first && c.Player().IsNamesake() {
		feature.Own[visit](c).headline = ansi.Say("Another caller has a name like yours, so here you are {strong:%s}.", c.Player().Handle)
	}
	return s.warnOfKeyAlone(c, first)
}

func (s *Screens) showTitle(c feature.Call, linger bool) {
	c.ShowPoster(cmp.Or(s.title.Poster(c), s.cover), linger)
	if welcome := welcomePoster(s.Settings().Welcome); welcome != nil {
		c.ShowPoster(welcome, true)
	}
}

// welcomePoster is the sysop's words, or nil. As they come on every call, they are given time to be read and ask for no key.
func welcomePoster(words string) *console.Poster {
	const timeALetter, longest = 10 * time.Millisecond, 4 * time.Second
	if words == "" {
		return nil
	}
	poster := &console.Poster{Reading: min(time.Duration(len(words))*timeALetter, longest)}
	for line := range strings.Lines(words) {
		poster.Blocks = append(poster.Blocks, ansi.Centred(ansi.In(ansi.Strong, strings.TrimSpace(line))))
	}
	return poster
}

func (s *Screens) logIn(c feature.Call) (accounts.Account, error) {
	for greeted := false; ; {
		handle, err := c.Caller().Handle, error(nil)
		if c.Caller().Handle = ""; handle == "" {
			handle, err = s.askHandle(c, !greeted)
			greeted = true
		}
		if err == nil && accounts.IsGuest(handle) && !s.Settings().Guests {
			_ = menu.Report(c, accounts.ErrNoGuests)
			continue
		}
		if err != nil || accounts.IsGuest(handle) {
			return accounts.Account{}, err
		}
		account, err := s.Accounts.Find(handle)
		switch {
		case errors.Is(err, records.ErrNotFound):
			account, err = s.offerRegistration(c, handle, greeted)
		case err == nil:
			account, err = s.prove(c, account)
		}
		if err == nil || errors.Is(err, accounts.ErrTooManyTries) || menu.Report(c, err) != nil {
			return account, err
		}
	}
}

func (s *Screens) askHandle(c feature.Call, greet bool) (string, error) {
	for ; ; greet = false {
		if greet {
			s.greet(c)
		}
		choices, asGuest := []games.Choice{{Key: accounts.Guest}}, "{key:guest} plays without one, and "
		if !s.Settings().Guests {
			choices, asGuest = nil, ""
		}
		line, err := c.Ask(console.Question{Text: ansi.Say("{strong:Handle:}"), FindsRetro: true, Login: &console.Login{}, Choices: choices})
		switch line = answer.Tidy(line); {
		case errors.Is(err, console.ErrRedraw):
			s.showTitle(c, false)
			s.greet(c)
		case err != nil:
			return "", err
		case strings.EqualFold(line, "quit"):
			return "", console.ErrLeave
		case line == "?" || strings.EqualFold(line, "help") || strings.EqualFold(line, "new"):
			c.Show(ansi.Say("A handle is your name here: 2 to 20 letters, digits, dots, dashes or underscores. " +
				"Type yours, or a new one to register it. " + asGuest + "{key:quit} hangs up."))
		case line != "":
			return line, nil
		}
	}
}

func (s *Screens) greet(c feature.Call) {
	welcome := "Welcome to {strong:%s}. Type your handle, a new one, or {key:guest}."
	if !s.Settings().Guests {
		welcome = "Welcome to {strong:%s}. Type your handle, or a new one."
	}
	c.Show(ansi.Gap{}, ansi.Say(welcome, s.Settings().Name))
	if term := c.Display(); term != nil && !term.Known() {
		// Capitals are all that both machines can read before they are recognised.
		c.Show(ansi.Say("COMMODORE OR ATARI? PRESS DELETE."))
	}
}
