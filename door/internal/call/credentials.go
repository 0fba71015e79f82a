package call

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/accounts"
)

const errLastWayIn = accounts.Refusal("That is your only way in. Add a password or another key first.")

func (c *call) accountEntries() []entry {
	switch {
	case c.account.ID == 0:
		return []entry{{key: "t", label: "Take a handle", do: c.takeHandle}}
	case c.account.Board != "":
		return nil // the board vouches for its callers, and nothing else may
	}
	entries := []entry{
		{key: "p", label: "Password: not set", do: c.setPassword},
		{key: "k", label: fmt.Sprintf("Keys for SSH: %d", len(c.account.Keys)), do: c.manageKeys},
	}
	if c.account.Password != "" {
		entries[0].label = "Password: set"
		entries = append(entries, entry{key: "r", label: "Remove password", do: c.removePassword})
	}
	return entries
}

func (c *call) setPassword() error {
	password, err := c.askNewPassword(c.account.Handle)
	if err != nil {
		return err
	}
	hash, err := accounts.HashPassword(password, accounts.StandardCost)
	if err != nil {
		return err
	}
	return c.changeCredentials("Your password is set. It works by every way in.", func(account *accounts.Account) error {
		account.Password = hash
		return nil
	})
}

func (c *call) removePassword() error {
	return c.changeCredentials("Your password is removed. Only your keys get in now.", func(account *accounts.Account) error {
		account.Password = ""
		return nil
	})
}

func (c *call) changeCredentials(done string, edit func(*accounts.Account) error) error {
	err := c.changeAccount(func(account *accounts.Account) error {
		if err := edit(account); err != nil || account.Password != "" || len(account.Keys) > 0 {
			return err
		}
		return errLastWayIn
	})
	if err == nil {
		c.log("credentials changed")
		c.console.Show(ansi.In(ansi.Gain, done))
	}
	return err
}

func (c *call) manageKeys() error {
	return c.runMenu("Keys:", "A key lets you in by SSH with no password.", func() ([]ansi.Block, []entry) {
		blocks := []ansi.Block{ansi.Heading{Title: "Keys for SSH"}}
		entries := []entry{{key: "a", label: "Add a key", do: c.addKey}}
		if len(c.account.Keys) == 0 {
			blocks = append(blocks, ansi.Say("None yet. A key lets you in with no password."))
		}
		for i, key := range c.account.Keys {
			number := strconv.Itoa(i + 1)
			kind, _, _ := strings.Cut(key, " ")
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: number, Role: ansi.Key}, Text: ansi.Say("%s {dim:%s}", kind, accounts.Fingerprint(key))})
			entries = append(entries, entry{key: number, label: "Remove key " + number, do: func() error { return c.removeKey(key) }})
		}
		return blocks, entries
	})
}

func (c *call) addKey() error {
	for {
		c.console.Show(ansi.Say("Paste the one line of a public key file, such as id_ed25519.pub. Enter alone goes back."))
		line, err := c.ask(console.Question{Text: ansi.Say("{strong:Key:}"), Longest: accounts.LongestKey})
		switch line = strings.TrimSpace(line); {
		case err != nil || line == "" || strings.EqualFold(line, "quit"):
			return err
		case line != "?":
			return c.changeCredentials("The key is added.", func(account *accounts.Account) error { return accounts.AddKey(account, line) })
		}
	}
}

func (c *call) removeKey(key string) error {
	return c.changeCredentials("The key is removed.", func(account *accounts.Account) error {
		account.Keys = slices.DeleteFunc(account.Keys, func(other string) bool { return other == key })
		return nil
	})
}
