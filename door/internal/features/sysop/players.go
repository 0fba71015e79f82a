package sysop

import (
	"crypto/rand"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/storage"
)

// errSysop keeps one stolen account from taking over the others, and a slip from locking a sysop out.
var errSysop = games.Refuse("A sysop's account can be changed only at the server, with porthole user.")

// askWhom gives the player whom something is to be done to.
func (s screens) askWhom(c feature.Call, question string) (accounts.Account, error) {
	name, err := menu.AskText(c, question, "Type a handle, or handle@board for a board's caller. Enter alone goes back.")
	if err != nil {
		return accounts.Account{}, err
	} else if accounts.IsGuest(name) {
		return accounts.Account{}, games.Refuse("A guest has no account. To keep one out, put their address in blocked, in the settings.")
	}
	player, err := s.FindPlayer(accounts.TidyName(name))
	if err == nil && player.Sysop {
		err = errSysop
	}
	return player, err
}

// change does something to a player who is not a sysop, and logs it.
func change(c feature.Call, player accounts.Account, logged string, do func(*storage.Tx) error) error {
	err := asSysop(c, func(tx *storage.Tx) error {
		if current, err := accounts.Get(tx, player.ID); err != nil {
			return games.Refuse("%s has just been deleted.", player.Name())
		} else if current.Sysop {
			return errSysop
		}
		return do(tx)
	})
	if err == nil {
		c.Log(logged, "player", player.Name())
	}
	return err
}

func (s screens) kick(c feature.Call) error {
	player, err := s.askWhom(c, "Kick whom?")
	if err != nil {
		return err
	}
	var calls int64
	for _, call := range s.Roster.Everyone() {
		if call.Player == player.ID {
			calls++
		}
	}
	if err = change(c, player, "sysop kicked", func(tx *storage.Tx) error {
		accounts.Kick(tx, player.ID)
		return nil
	}); err == nil {
		c.Show(ansi.Say("{gain:Ended %s by %s.}", ansi.Count(calls, "call", "calls"), player.Name()))
	}
	return err
}

func (s screens) ban(c feature.Call) error {
	return s.setBanned(c, true, "Ban whom?", "sysop banned", "{gain:%s is banned.} Unban lifts it.")
}

func (s screens) unban(c feature.Call) error {
	return s.setBanned(c, false, "Unban whom?", "sysop unbanned", "{gain:%s may call.}")
}

func (s screens) setBanned(c feature.Call, banned bool, question, logged, done string) error {
	player, err := s.askWhom(c, question)
	if err != nil {
		return err
	}
	if err = change(c, player, logged, func(tx *storage.Tx) error { return accounts.SetBanned(tx, player.ID, banned) }); err == nil {
		c.Show(ansi.Say(done, player.Name()))
	}
	return err
}

// resetPassword makes the password up, so that a sysop cannot give everyone the same weak one.
func (s screens) resetPassword(c feature.Call) error {
	player, err := s.askWhom(c, "Whose password?")
	if err != nil {
		return err
	} else if player.Board != "" {
		return games.Refuse("A board vouches for %s, so their password is kept there.", player.Name())
	}
	if yes, err := menu.Confirm(c, "Give "+player.Name()+" a new one?", "Yes ends their calls, and the old password stops working.", "no"); !yes {
		return err
	}
	password := strings.ToLower(rand.Text()[:12])
	hash, err := accounts.HashPassword(password, accounts.StandardCost)
	if err != nil {
		return err
	}
	if err := change(c, player, "sysop reset a password", func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, player.ID, func(account *accounts.Account) error {
			account.Password = hash
			return nil
		})
		return err
	}); err != nil {
		return err
	}
	c.Show(ansi.Say("The password for %s is now {strong:%s}", player.Name(), password), ansi.Say("{dim:It is not shown again. They can change it under Settings.}"))
	if len(player.Keys) > 0 {
		c.Show(ansi.Say("{dim:Their SSH keys still get in too.}"))
	}
	return nil
}
