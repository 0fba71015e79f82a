package cmd

import (
	"porthole/internal/accounts"
	"porthole/storage"
)

type userSysopCommand struct {
	named
	Remove bool `help:"Take the menu away again, at once."`
}

func (*userSysopCommand) Help() string {
	return "In a call, a sysop can see who is on, send a notice, kick, ban, invite, and reset a password.\n\n" +
		"Examples:\n\n\tporthole user sysop ada\n\tporthole user sysop ada --remove"
}

func (c *userSysopCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		done := account.Name() + " is a sysop, and from their next call has the Sysop menu in the lobby."
		if c.Remove {
			done = account.Name() + " is not a sysop."
		} else if account.Board != "" {
			done += " So has whoever can call as them on their board."
		}
		return change(store, account.ID, done, func(a *accounts.Account) error {
			a.Sysop = !c.Remove
			return nil
		})
	})
}
