package call

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/internal/accounts"
)

// Register makes an account for a caller within the limits, and logs it.
func (d *Server) Register(caller Caller, application accounts.Application) (accounts.Account, error) {
	application.From, application.Key = caller.Address, caller.Key
	account, err := d.Accounts.Register(application)
	if err != nil {
		d.LogRefusal(caller.Way, caller.Address, "registration refused", "handle", fmt.Sprintf("%.20s", application.Handle), "cause", err)
	} else {
		d.strangers.Info("registered", "address", addressText(caller.Address), "way", caller.Way, "handle", account.Handle)
	}
	return account, err
}

func (c *call) offerRegistration(handle string) (accounts.Account, error) {
	if err := c.mayRegister(handle); err != nil {
		return accounts.Account{}, err
	}
	c.console.Show(ansi.Say("Nobody here is called {strong:%s} yet.", handle))
	if yes, err := c.confirm("Register it?", "Yes makes the handle yours, and keeps your games under it. No asks for a handle again.", "yes"); !yes {
		return accounts.Account{}, errors.Join(console.ErrLeave, err)
	}
	return c.register(handle)
}

func (c *call) mayRegister(handle string) error {
	if err := accounts.CheckHandle(handle); err != nil || c.Settings.Registration != config.Closed {
		return err
	}
	return accounts.ErrClosed
}

func (c *call) register(handle string) (account accounts.Account, err error) {
	application := accounts.Application{Handle: handle}
	if c.Settings.Registration == config.Invite {
		if application.Invite, err = c.askText("Invite code:", "New handles here need a code from the sysop. Enter alone goes back."); err != nil {
			return account, err
		}
	}
	if c.Key == "" {
		if application.Password, err = c.askNewPassword(handle); err != nil {
			return account, err
		}
	}
	if account, err = c.Register(c.Caller, application); err == nil {
		c.console.Show(ansi.Say("{gain:The handle %s is yours.}", handle))
	}
	return account, err
}

func (c *call) askNewPassword(handle string) (string, error) {
	login := console.Login{Handle: handle, New: true}
	help := accounts.PasswordRule + " Enter alone goes back."
	for {
		password, err := c.askPassword(login, "New password:", help)
		if err != nil {
			return "", err
		}
		if !accounts.PasswordFits(password) {
			c.console.Show(refusal(ansi.In(ansi.Plain, help)))
			continue
		}
		again, err := c.askPassword(login, "Password again:", "Type the same password once more, to be sure of it.")
		if err != nil || again == password {
			return password, err
		}
		c.console.Show(refusal(ansi.Say("Those two differ. Try again.")))
	}
}

// offerHandle asks a guest whether to take a handle, if they could.
func (c *call) offerHandle(reason string) error {
	if c.account.ID != 0 || c.Settings.Registration == config.Closed {
		return nil
	}
	c.console.Show(ansi.Gap{}, ansi.In(ansi.Plain, reason))
	yes, err := c.confirm("Take a handle?", "A guest's games and scores end with the call. With a handle they are kept.", "")
	if !yes {
		return err
	}
	return c.report(c.takeHandle())
}

// takeHandle registers a guest, and gives the new account the guest's games.
func (c *call) takeHandle() error {
	for {
		handle, err := c.askText("Handle:", "A handle is 2 to 20 letters, digits, dots, dashes or underscores. Enter alone goes back.")
		if err != nil {
			return err
		}
		account, err := c.Accounts.Find(handle)
		if err == nil {
			err = accounts.Refusal(fmt.Sprintf("The handle %s is taken. Choose another.", account.Handle))
		} else if err = c.mayRegister(handle); err == nil {
			account, err = c.register(handle)
		}
		if err == nil {
			return c.adopt(account)
		}
		if err := c.report(err); err != nil {
			return err
		}
	}
}

func (c *call) adopt(account accounts.Account) error {
	look := c.account.Look
	if err := c.become(account); err != nil {
		return err
	}
	failures := c.changeLook(func(stored *accounts.Look) { *stored = look })
	for _, session := range c.unkeptGames() {
		placing, err := session.Adopt(account)
		if failures = errors.Join(failures, err); placing != nil {
			c.showPlacing(session.Game, placing)
		}
	}
	c.guestGames, c.guestBests = nil, nil
	return failures
}
