package login

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/accounts"
)

const errLastWayIn = accounts.Refusal("That is your only way in. Add a password or another key first.")

func (s *Screens) accountEntries(c feature.Call) []feature.Entry {
	switch {
	case c.Player().ID == 0:
		return []feature.Entry{{Key: "t", Label: "Take a handle, or log in", Do: s.takeHandle}}
	case c.Player().Board != "":
		return nil // the board vouches for its callers, and nothing else may
	}
	entries := []feature.Entry{
		{Key: "p", Label: "Password: not set", Do: s.setPassword},
		{Key: "k", Label: fmt.Sprintf("Keys for SSH: %d", len(c.Player().Keys)), Do: s.manageKeys},
	}
	if c.Player().Password != "" {
		entries[0].Label = "Password: set"
		entries = append(entries, feature.Entry{Key: "r", Label: "Remove password", Do: s.removePassword})
	}
	return entries
}

func (s *Screens) setPassword(c feature.Call) error {
	if err := s.proveAgain(c); err != nil {
		return err
	}
	password, err := askNewPassword(c, c.Player().Handle)
	if err != nil {
		return err
	}
	hash, err := password.Hash(accounts.StandardCost)
	if err != nil {
		return err
	}
	done := "Your password is set. It works by every way in."
	if keys := len(c.Player().Keys); keys > 0 && c.Player().Password != "" {
		done += fmt.Sprintf(" The account also has %s for SSH: remove any that is not yours.", ansi.Count(int64(keys), "key", "keys"))
	}
	return s.changeCredentials(c, done, func(account *accounts.Account) error {
		account.Password = hash
		return nil
	})
}

func (s *Screens) removePassword(c feature.Call) error {
	switch keys := c.Player().Keys; {
	case len(keys) == 0:
		return errLastWayIn
	case slices.Contains(keys, c.Caller().Key): // a key is seen to work
	case s.Settings().Listen.SSH == "":
		return accounts.Refusal("This server does not answer SSH, so a key could not get you in. The password stays.")
	default:
		c.Show(ansi.Say("Without a password you can get in {strong:only by SSH, with a key}, which is not how this call came."))
		if yes, err := menu.Confirm(c, "Remove it?", "If your key does not work, only the sysop can let you in again.", "no"); !yes {
			return err
		}
	}
	if err := s.proveAgain(c); err != nil {
		return err
	}
	return s.changeCredentials(c, "Your password is removed. Only your keys get in now.", func(account *accounts.Account) error {
		account.Password = ""
		return nil
	})
}

func (s *Screens) changeCredentials(c feature.Call, done string, edit func(*accounts.Account) error) error {
	err := c.ChangeAccount(func(account *accounts.Account) error {
		if err := edit(account); err != nil || account.Password != "" || len(account.Keys) > 0 {
			return err
		}
		return errLastWayIn
	})
	if err == nil {
		c.Log("credentials changed")
		c.Show(ansi.In(ansi.Gain, done))
	}
	return err
}

func (s *Screens) manageKeys(c feature.Call) error {
	return menu.Run(c, "Keys:", "A key lets you in by SSH with no password.", func() ([]ansi.Block, []feature.Entry) {
		blocks := []ansi.Block{ansi.Heading{Title: "Keys for SSH"}}
		entries := []feature.Entry{{Key: "a", Label: "Add a key", Do: s.addKey}}
		if len(c.Player().Keys) == 0 {
			blocks = append(blocks, ansi.Say("None yet. A key lets you in with no password."))
		}
		for i, key := range c.Player().Keys {
			number := strconv.Itoa(i + 1)
			kind, _, _ := strings.Cut(key, " ")
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: number, Role: ansi.Key}, Text: ansi.Say("%s {dim:%s}", kind, accounts.Fingerprint(key))})
			entries = append(entries, feature.Entry{Key: number, Label: "Remove key " + number, Do: func(feature.Call) error { return s.removeKey(c, key) }})
		}
		return blocks, entries
	})
}

func (s *Screens) addKey(c feature.Call) error {
	if err := s.proveAgain(c); err != nil {
		return err
	}
	for {
		c.Show(ansi.Say("Paste the one line of a public key file, such as id_ed25519.pub. Enter alone goes back."))
		line, err := c.Ask(console.Question{Text: ansi.Say("{strong:Key:}"), Longest: accounts.LongestKey})
		switch line = strings.TrimSpace(line); {
		case err != nil || line == "" || strings.EqualFold(line, "quit"):
			return err
		case line != "?":
			return s.changeCredentials(c, "The key is added.", func(account *accounts.Account) error { return accounts.AddKey(account, line) })
		}
	}
}

func (s *Screens) removeKey(c feature.Call, key string) error {
	if err := s.proveAgain(c); err != nil {
		return err
	}
	if c.Player().Password == "" && len(c.Player().Keys) > 1 && key == c.Caller().Key {
		c.Show(ansi.Say("That is the key that let this call in, and you have no password."))
		if yes, err := menu.Confirm(c, "Remove it?", "If no other key works, only the sysop can let you in again.", "no"); !yes {
			return err
		}
	}
	return s.changeCredentials(c, "The key is removed.", func(account *accounts.Account) error {
		account.Keys = slices.DeleteFunc(account.Keys, func(other string) bool { return other == key })
		return nil
	})
}
