package login

import (
	"errors"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/render"
)

// mostPasswordTries is how many wrong passwords one call may give.
const mostPasswordTries = 5

// prove asks for an account's password until it is right, or the caller gives up. It gives the record that the password fitted.
func (s *Screens) prove(c feature.Call, account accounts.Account) (accounts.Account, error) {
	if account.Password == "" {
		return accounts.Account{}, accounts.Taken(account)
	}
	handle := account.Handle
	advice := ansi.Say("If you have forgotten it, the sysop can reset it. If {strong:%s} is not your handle, it is taken: press Enter and choose another.", handle)
	return s.challenge(c, handle, "Password:", advice, func() (accounts.Account, error) {
		// A prompt can wait for minutes, and only the password of this moment counts.
		account, err := s.Accounts.Find(handle)
		if errors.Is(err, records.ErrNotFound) {
			err = accounts.Refusal("That handle has just been changed or deleted.")
		}
		return account, err
	})
}

// proveAgain asks a player for their password, if they have one, so that a call left open does not give the account away.
func (s *Screens) proveAgain(c feature.Call) error {
	if c.Player().Password == "" {
		return nil
	}
	advice := ansi.Say("If you have forgotten it, the sysop can reset it. Enter alone goes back.")
	_, err := s.challenge(c, c.Player().Handle, "Current password:", advice, func() (accounts.Account, error) { return c.Player(), nil })
	return err
}

func (s *Screens) challenge(c feature.Call, handle, text string, advice ansi.Text, current func() (accounts.Account, error)) (accounts.Account, error) {
	for wrong := &feature.Own[visit](c).wrongPasswords; *wrong < mostPasswordTries; *wrong++ {
		password, err := askPassword(c, console.Login{Handle: handle}, text, "Type the password of "+handle+". "+advice.String())
		if err != nil {
			return accounts.Account{}, err
		}
		account, err := current()
		if err == nil {
			err = s.CheckPassword(*c.Caller(), account, password)
		}
		if err == nil {
			*wrong = 0
			return account, nil
		} else if !errors.Is(err, accounts.ErrWrongPassword) {
			return accounts.Account{}, err
		}
		c.Show(menu.Refusal(ansi.Say("%s %s", err.Error(), advice)))
	}
	return accounts.Account{}, accounts.ErrTooManyTries
}

func askNewPassword(c feature.Call, handle string) (accounts.Password, error) {
	login := console.Login{Handle: handle, New: true}
	help := accounts.PasswordRule + " Enter alone goes back."
	for {
		password, err := askPassword(c, login, "New password:", help)
		if err != nil {
			return password, err
		}
		if !password.Fits() {
			c.Show(menu.Refusal(ansi.In(ansi.Plain, help)))
			continue
		}
		again, err := askPassword(c, login, "Password again:", "Type the same password once more, to be sure of it.")
		if err != nil || again == password {
			return password, err
		}
		c.Show(menu.Refusal(ansi.Say("Those two differ. Try again.")))
	}
}

// askPassword gives a password exactly as typed. An empty one is [console.ErrLeave].
func askPassword(c feature.Call, login console.Login, text, help string) (accounts.Password, error) {
	if c.Caller().InTheClear {
		c.Show(ansi.Say("{dim:By %s your password travels in the clear: use one that you use nowhere else.}", c.Caller().Way))
	}
	c.Caller().InTheClear = false // once is enough
	for {
		typed, err := c.Ask(console.Question{Text: ansi.In(ansi.Strong, text), Hidden: true, Login: &login})
		switch {
		case err == nil && (typed == "" || strings.EqualFold(typed, "quit")):
			return accounts.Password{}, console.ErrLeave
		case typed != "?":
			return accounts.Password{Text: typed, EitherCase: charsetOf(c) == render.PETSCII}, err
		}
		c.Show(ansi.In(ansi.Plain, help))
	}
}

func charsetOf(c feature.Call) render.Charset {
	if display := c.Display(); display != nil {
		return display.Screen().Charset
	}
	return render.UTF8
}
