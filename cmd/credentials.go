package cmd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/files"
	"porthole/storage"
)

const passwordHelp = "The password is asked for, or read from the first line of standard input.\n\n"

var errVouched = errors.New("a board vouches for its callers, so they have no password or key here; change it on the board")

type userAddCommand struct {
	named
	Key string `placeholder:"FILE" help:"Let in the SSH keys in this .pub file, and set no password."`
}

func (*userAddCommand) Help() string {
	return passwordHelp + "Examples:\n\n\tporthole user add ada\n\tporthole user add grace --key id_ed25519.pub"
}

func (c *userAddCommand) Run(g *globals) error {
	account, err := parseName(c.Handle)
	if err != nil {
		return err
	}
	return g.withStore(storage.Open, func(store *storage.Store, _ *config.Settings) (err error) {
		switch _, missing := c.find(store); {
		case missing == nil:
			err = accounts.ErrTaken
		case c.Key != "":
			err = addKeys(&account, c.Key)
		case account.Board == "":
			account.Password, err = askForHash()
		}
		if account.Created = time.Now(); err == nil {
			err = store.Update(func(tx *storage.Tx) error { return accounts.Add(tx, &account) })
		}
		return announce(account.Name()+" is added.", explainTaken(account.Name(), err))
	})
}

type userPasswdCommand struct{ named }

func (*userPasswdCommand) Help() string {
	return passwordHelp + "Example:\n\n\tporthole user passwd ada"
}

func (c *userPasswdCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		if account.Board != "" {
			return errVouched
		}
		hash, err := askForHash()
		if err != nil {
			return err
		}
		done := account.Name() + "'s password is set."
		if len(account.Keys) > 0 {
			done += fmt.Sprintf(" SSH keys still get in too; `porthole user key %s` lists them.", account.Handle)
		}
		return change(store, account.ID, done, func(a *accounts.Account) error {
			a.Password = hash
			return nil
		})
	})
}

type userKeyCommand struct {
	named
	File   string `arg:"" optional:"" help:"A .pub file whose keys to add. Without one, the keys are listed."`
	Remove string `placeholder:"FINGERPRINT" help:"Remove the key that is listed with this fingerprint."`
}

func (*userKeyCommand) Help() string {
	return "Examples:\n\n\tporthole user key ada\n\tporthole user key ada id_ed25519.pub"
}

func (c *userKeyCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		if c.File == "" && c.Remove == "" {
			return printList(listing{}, account.Keys, account.Name()+" has no keys.", "FINGERPRINT\tTYPE", func(key string) []string {
				kind, _, _ := strings.Cut(key, " ")
				return []string{accounts.Fingerprint(key), kind}
			})
		}
		given := accounts.Account{Board: account.Board}
		if c.File != "" {
			if err := addKeys(&given, c.File); err != nil {
				return err
			}
		}
		return change(store, account.ID, account.Name()+"'s keys are changed.", func(a *accounts.Account) error { return c.edit(a, given.Keys) })
	})
}

func (c *userKeyCommand) edit(account *accounts.Account, added []string) error {
	if c.Remove != "" {
		at := slices.IndexFunc(account.Keys, func(key string) bool { return accounts.Fingerprint(key) == strings.TrimSpace(c.Remove) })
		if at < 0 {
			return fmt.Errorf("%s has no such key; `porthole user key %[1]s` lists the fingerprints", account.Name())
		}
		account.Keys = slices.Delete(account.Keys, at, at+1)
	}
	for _, key := range added {
		if slices.Contains(account.Keys, key) {
			continue
		}
		if err := accounts.AddKey(account, key); err != nil {
			return err
		}
	}
	return nil
}

const byteOrderMark = "\uFEFF"

// addKeys reads a .pub or authorized_keys file.
func addKeys(account *accounts.Account, file string) error {
	if account.Board != "" {
		return errVouched
	}
	text, err := files.ReadGiven(file, files.MostKeyFile)
	if err != nil {
		return fmt.Errorf("read the key: %w", err)
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), byteOrderMark), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := accounts.AddKey(account, line); err != nil {
			return fmt.Errorf("%s, line %d: %w", file, i+1, err)
		}
	}
	if len(account.Keys) == 0 {
		return fmt.Errorf("%s holds no key; name a .pub file, such as id_ed25519.pub", file)
	}
	return nil
}

// askForHash never takes a password from the command line, where other users could read it.
func askForHash() (string, error) {
	read := readPassword
	if term.IsTerminal(int(os.Stdin.Fd())) {
		read = typePassword
	}
	password, err := read()
	if err != nil {
		return "", err
	}
	return accounts.HashPassword(password, accounts.StandardCost)
}

func readPassword() (string, error) {
	line, _ := bufio.NewReader(io.LimitReader(os.Stdin, 8*accounts.LongestPassword)).ReadString('\n')
	if line = strings.TrimRight(strings.TrimPrefix(line, byteOrderMark), "\r\n"); line == "" {
		return "", errors.New("no password was given; run this in a terminal, or send one as the first line of standard input")
	}
	return line, nil
}

func typePassword() (string, error) {
	keyboard := int(os.Stdin.Fd())
	before, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	// Ctrl-C would otherwise leave the terminal with its echo off.
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt)
	defer close(interrupted)
	defer signal.Stop(interrupted)
	go func() {
		if _, ok := <-interrupted; ok {
			_ = term.Restore(keyboard, before)
			fmt.Fprintln(os.Stderr)
			os.Exit(failed)
		}
	}()
	var typed [2][]byte
	for i, prompt := range []string{"New password: ", "Password again: "} {
		fmt.Fprint(os.Stderr, prompt)
		typed[i], err = term.ReadPassword(keyboard)
		if fmt.Fprintln(os.Stderr); err != nil {
			return "", fmt.Errorf("read the password: %w", err)
		}
	}
	if string(typed[0]) != string(typed[1]) {
		return "", errors.New("the two passwords differ, so nothing has changed; try again")
	}
	return string(typed[0]), nil
}
