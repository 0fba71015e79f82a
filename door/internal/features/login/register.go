package login

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/accounts"
	"porthole/internal/play"
)

func (s *Screens) offerRegistration(c feature.Call, handle string) (accounts.Account, error) {
	if err := s.mayRegister(handle); err != nil {
		return accounts.Account{}, err
	}
	c.Show(ansi.Say("Nobody here is called {strong:%s} yet.", handle))
	if yes, err := menu.Confirm(c, "Register it?", "Yes makes the handle yours, and keeps your games under it. No asks for a handle again.", "yes"); !yes {
		return accounts.Account{}, errors.Join(console.ErrLeave, err)
	}
	return s.register(c, handle)
}

func (s *Screens) mayRegister(handle string) error {
	if err := accounts.CheckHandle(handle); err != nil || s.Settings.Registration != config.Closed {
		return err
	}
	return accounts.ErrClosed
}

func (s *Screens) register(c feature.Call, handle string) (account accounts.Account, err error) {
	application := accounts.Application{Handle: handle}
	if s.Settings.Registration == config.Invite {
		if application.Invite, err = menu.AskText(c, "Invite code:", "New handles here need a code from the sysop. Enter alone goes back."); err != nil {
			return account, err
		}
	}
	if c.Caller().Key == "" {
		if application.Password, err = s.askNewPassword(c, handle); err != nil {
			return account, err
		}
	}
	if account, err = s.Register(*c.Caller(), application); err == nil {
		c.Show(ansi.Say("{gain:The handle %s is yours.}", handle))
	}
	return account, err
}

func (s *Screens) askNewPassword(c feature.Call, handle string) (string, error) {
	login := console.Login{Handle: handle, New: true}
	help := accounts.PasswordRule + " Enter alone goes back."
	for {
		password, err := s.askPassword(c, login, "New password:", help)
		if err != nil {
			return "", err
		}
		if !accounts.PasswordFits(password) {
			c.Show(menu.Refusal(ansi.In(ansi.Plain, help)))
			continue
		}
		again, err := s.askPassword(c, login, "Password again:", "Type the same password once more, to be sure of it.")
		if err != nil || again == password {
			return password, err
		}
		c.Show(menu.Refusal(ansi.Say("Those two differ. Try again.")))
	}
}

// OfferHandle asks a guest whether to take a handle, if they could.
func (s *Screens) OfferHandle(c feature.Call, reason string) error {
	if c.Player().ID != 0 || s.Settings.Registration == config.Closed {
		return nil
	}
	c.Show(ansi.Gap{}, ansi.In(ansi.Plain, reason))
	yes, err := menu.Confirm(c, "Take a handle?", "A guest's games and scores end with the call. With a handle they are kept.", "")
	if !yes {
		return err
	}
	return menu.Report(c, s.takeHandle(c))
}

// takeHandle registers a guest, and gives the new account the guest's games.
func (s *Screens) takeHandle(c feature.Call) error {
	for {
		handle, err := menu.AskText(c, "Handle:", "A handle is 2 to 20 letters, digits, dots, dashes or underscores. Enter alone goes back.")
		if err != nil {
			return err
		}
		account, err := s.Accounts.Find(handle)
		if err == nil {
			err = accounts.Refusal(fmt.Sprintf("The handle %s is taken. Choose another.", account.Handle))
		} else if err = s.mayRegister(handle); err == nil {
			account, err = s.register(c, handle)
		}
		if err == nil {
			return s.adopt(c, account)
		}
		if err := menu.Report(c, err); err != nil {
			return err
		}
	}
}

func (s *Screens) adopt(c feature.Call, account accounts.Account) error {
	look := c.Player().Look
	if err := c.Become(account); err != nil {
		return err
	}
	failures := c.ChangeAccount(func(stored *accounts.Account) error {
		stored.Look = look
		return nil
	})
	guest := feature.Own[play.GuestGames](c)
	for _, session := range guest.All(s.Host.Games) {
		placing, err := session.Adopt(account)
		if failures = errors.Join(failures, err); placing != nil {
			c.Show(session.PlacingBlocks(placing)...)
		}
	}
	*guest = play.GuestGames{}
	return failures
}
