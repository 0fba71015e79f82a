package call

import (
	"errors"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/records"
)

// mostPasswordTries is how many wrong passwords one call may give.
const mostPasswordTries = 5

// arrive shows the title and finds out who is calling. An error ends the call.
func (c *call) arrive() error {
	var account accounts.Account
	switch {
	case c.Account != nil:
		account = *c.Account
	case !c.Guest:
		c.showTitle(false)
		var err error
		if account, err = c.logIn(); err != nil {
			_ = c.report(err)
			return err
		}
	}
	if err := c.become(account); err != nil {
		_ = c.report(err)
		return err
	}
	if (c.Account != nil || c.Guest) && c.Game == "" {
		c.showTitle(c.account.LastCall.IsZero())
	}
	return nil
}

func (c *call) showTitle(linger bool) {
	c.console.ShowPoster(c.cover, linger)
	if c.welcome != nil {
		c.console.ShowPoster(c.welcome, true)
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

func (c *call) logIn() (accounts.Account, error) {
	for tries, greeted := 0, false; tries < mostPasswordTries; {
		handle, err := c.Handle, error(nil)
		if c.Handle = ""; handle == "" {
			handle, err = c.askHandle(!greeted)
			greeted = true
		}
		if err != nil || accounts.IsGuest(handle) {
			return accounts.Account{}, err
		}
		account, err := c.Accounts.Find(handle)
		switch {
		case errors.Is(err, records.ErrNotFound):
			account, err = c.offerRegistration(handle)
		case err == nil:
			err = c.prove(account, &tries)
		}
		if err == nil || errors.Is(err, accounts.ErrTooManyTries) || c.report(err) != nil {
			return account, err
		}
	}
	return accounts.Account{}, accounts.ErrTooManyTries
}

func (c *call) askHandle(greet bool) (string, error) {
	for ; ; greet = false {
		if greet {
			c.greet()
		}
		line, err := c.ask(console.Question{Text: ansi.Say("{strong:Handle:}"), FindsRetro: true, Login: &console.Login{}, Choices: []games.Choice{{Key: accounts.Guest}}})
		switch line = answer.Tidy(line); {
		case errors.Is(err, console.ErrRedraw):
			c.showTitle(false)
			c.greet()
		case err != nil:
			return "", err
		case strings.EqualFold(line, "quit"):
			return "", console.ErrLeave
		case line == "?" || strings.EqualFold(line, "help") || strings.EqualFold(line, "new"):
			c.console.Show(ansi.Say("A handle is your name here: 2 to 20 letters, digits, dots, dashes or underscores. " +
				"Type yours, or a new one to register it. {key:guest} plays without one, and {key:quit} hangs up."))
		case line != "":
			return line, nil
		}
	}
}

func (c *call) greet() {
	c.console.Show(ansi.Gap{}, ansi.Say("Welcome to {strong:%s}. Type your handle, a new one, or {key:guest}.", c.Settings.Name))
	if term := c.console.Display(); term != nil && !term.Known() {
		// Capitals are all that both machines can read before they are recognised.
		c.console.Show(ansi.Say("COMMODORE OR ATARI? PRESS DELETE."))
	}
}

// prove asks for an account's password until it is right, or the caller gives up.
func (c *call) prove(account accounts.Account, tries *int) error {
	if account.Password == "" {
		return accounts.Taken(account)
	}
	for *tries < mostPasswordTries {
		password, err := c.askPassword(console.Login{Handle: account.Handle}, "Password:", "Type the password of that handle, or Enter alone to choose another handle.")
		if err != nil {
			return err
		}
		if err = c.CheckPassword(c.Caller, account, password); !errors.Is(err, accounts.ErrWrongPassword) {
			return err
		}
		*tries++
		c.console.Show(refusal(ansi.Say("%s If {strong:%s} is not your handle, it is taken: press Enter and choose another.", err.Error(), account.Handle)))
	}
	return accounts.ErrTooManyTries
}

// CheckPassword tries a password within the limits, and logs a failure.
func (d *Server) CheckPassword(caller Caller, account accounts.Account, password string) error {
	err := d.Accounts.CheckPassword(account, password, caller.Address)
	if err != nil {
		d.LogRefusal(caller.Way, caller.Address, "login failed", "handle", account.Handle, "cause", err)
	}
	return err
}

// askPassword gives a password exactly as typed. An empty one is [console.ErrLeave].
func (c *call) askPassword(login console.Login, text, help string) (string, error) {
	if c.InTheClear && !c.warned {
		c.console.Show(ansi.Say("{dim:By %s your password travels in the clear: use one that you use nowhere else.}", c.Way))
	}
	c.warned = true
	for {
		password, err := c.ask(console.Question{Text: ansi.In(ansi.Strong, text), Hidden: true, Login: &login})
		switch {
		case err == nil && (password == "" || password == "quit"):
			return "", console.ErrLeave
		case password != "?":
			return password, err
		}
		c.console.Show(ansi.In(ansi.Plain, help))
	}
}
