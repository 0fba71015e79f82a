package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"porthole/ansi"
	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

type userCommand struct {
	List   userListCommand   `cmd:"" help:"List the accounts."`
	Add    userAddCommand    `cmd:"" help:"Make an account, even where registration is closed."`
	Passwd userPasswdCommand `cmd:"" help:"Set an account's password."`
	Key    userKeyCommand    `cmd:"" help:"List, add or remove an account's SSH keys."`
	Kick   userKickCommand   `cmd:"" help:"End a player's calls."`
	Ban    userBanCommand    `cmd:"" help:"End a player's calls, and refuse any more."`
	Unban  userUnbanCommand  `cmd:"" help:"Lift a ban."`
	Sysop  userSysopCommand  `cmd:"" help:"Give an account the sysop's menu, or take it away."`
	Rename userRenameCommand `cmd:"" help:"Change a handle. Games and scores go with it."`
	Delete userDeleteCommand `cmd:"" help:"Remove an account with its games and scores."`
}

func (*userCommand) Help() string {
	return "A board's caller is named handle@board.\n\nExamples:\n\n\tporthole user list\n\tporthole user add ada"
}

// named is the account that a command is about.
type named struct {
	Handle string `arg:"" help:"A handle, or handle@board."`
}

func (n named) find(store *storage.Store) (accounts.Account, error) {
	account, err := storage.Read(store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Named(tx, accounts.TidyName(n.Handle)) })
	if errors.Is(err, records.ErrNotFound) {
		err = fmt.Errorf("there is no account called %q; `porthole user list` shows them, with a board's callers as handle@board", n.Handle)
	}
	return account, err
}

func (n named) withAccount(g *globals, command func(*storage.Store, accounts.Account) error) error {
	return g.changeData(func(store *storage.Store) error {
		account, err := n.find(store)
		if err != nil {
			return err
		}
		return command(store, account)
	})
}

// change edits an account and says so.
func change(store *storage.Store, id accounts.PlayerID, done string, edit func(*accounts.Account) error) error {
	return announce(done, store.Update(func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, id, edit)
		return err
	}))
}

// announce says what was done, unless it failed.
func announce(done string, err error) error {
	if err == nil {
		fmt.Println(done)
	}
	return err
}

// parseName makes a name that cannot be given a matter of usage.
func parseName(name string) (account accounts.Account, err error) {
	if account.Handle, account.Board, err = accounts.ParseName(name); err != nil {
		err = exitError{fmt.Errorf("%q cannot be a handle; choose another. %w", name, err), wrongUsage}
	}
	return account, err
}

func explainTaken(name string, err error) error {
	if errors.Is(err, accounts.ErrTaken) {
		return fmt.Errorf("the handle %s is taken; choose another, or give that account a new password with `porthole user passwd`", name)
	}
	return err
}

type userListCommand struct{ listing }

func (*userListCommand) Help() string {
	return "Examples:\n\n\tporthole user list\n\tporthole user list --json"
}

type accountListing struct {
	Handle   string `json:"handle"`
	Created  string `json:"created"`
	LastCall string `json:"last_call,omitempty"`
	Password bool   `json:"password"`
	Keys     int    `json:"keys"`
	Board    string `json:"board,omitempty"`
	Banned   bool   `json:"banned"`
	Alias    string `json:"alias,omitempty"`
	Sysop    bool   `json:"sysop,omitempty"`
}

func (c *userListCommand) Run(g *globals) error {
	var listed []accountListing
	err := g.withData(func(store *storage.Store, settings *config.Settings) error {
		return accounts.Each(store, func(a accounts.Account) {
			entry := accountListing{a.Name(), dateText(a.Created, settings), "", a.Password != "", len(a.Keys), a.Board, a.Banned, oddAlias(a), a.Sysop}
			if !a.LastCall.IsZero() {
				entry.LastCall = dateText(a.LastCall, settings)
			}
			listed = append(listed, entry)
		})
	})
	if err := orNothing(err); err != nil {
		return err
	}
	return printList(c.listing, listed, "There are no accounts yet.", "HANDLE\tCREATED\tLAST CALL\tGETS IN BY", func(a accountListing) []string {
		if a.Sysop {
			a.Handle += " (sysop)"
		}
		return []string{a.Handle, a.Created, cmp.Or(a.LastCall, "-"), a.waysIn()}
	})
}

// oddAlias gives what a board calls a player, if their handle does not tell.
func oddAlias(account accounts.Account) string {
	alias := account.Alias.Text
	if account.Alias.Tag != accounts.NoTag {
		alias = account.Alias.Tag + alias
	}
	if strings.EqualFold(alias, account.Handle) {
		return ""
	}
	return alias
}

func (a accountListing) waysIn() string {
	var ways []string
	if a.Password {
		ways = append(ways, "password")
	}
	if a.Keys > 0 {
		ways = append(ways, ansi.Count(int64(a.Keys), "key", "keys"))
	}
	switch {
	case a.Banned:
		return "nothing: banned"
	case a.Alias != "":
		return fmt.Sprintf("its board, as %+.80q", a.Alias)
	case a.Board != "":
		return "its board"
	}
	return cmp.Or(strings.Join(ways, ", "), "this machine only")
}

type userKickCommand struct{ named }

func (*userKickCommand) Help() string { return "Example:\n\n\tporthole user kick ada" }

func (c *userKickCommand) Run(g *globals) error {
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		account, err := c.find(store)
		if err != nil {
			return err
		}
		return announce(fmt.Sprintf("Ended %s by %s.", countCalls(settings, account.ID), account.Name()), store.Update(func(tx *storage.Tx) error {
			accounts.Kick(tx, account.ID)
			return nil
		}))
	})
}

type userBanCommand struct{ named }

func (*userBanCommand) Help() string {
	return "Examples:\n\n\tporthole user ban ada\n\tporthole user ban \"Old Salt@tidewater\""
}

func (c *userBanCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		return announce(account.Name()+" is banned.", store.Update(func(tx *storage.Tx) error { return accounts.SetBanned(tx, account.ID, true) }))
	})
}

type userUnbanCommand struct{ named }

func (*userUnbanCommand) Help() string { return "Example:\n\n\tporthole user unban ada" }

func (c *userUnbanCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		return announce(account.Name()+" may call.", store.Update(func(tx *storage.Tx) error { return accounts.SetBanned(tx, account.ID, false) }))
	})
}

type userRenameCommand struct {
	named
	New string `arg:"" help:"The new handle. A board's caller stays with that board, unless this names another."`
}

func (*userRenameCommand) Help() string { return "Example:\n\n\tporthole user rename ada lovelace" }

func (c *userRenameCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		name := c.New
		if account.Board != "" && !strings.Contains(name, "@") {
			name += "@" + account.Board
		}
		renamed, err := parseName(name)
		if err != nil {
			return err
		}
		err = store.Update(func(tx *storage.Tx) error { return accounts.Rename(tx, account.ID, renamed.Handle, renamed.Board) })
		if errors.Is(err, accounts.ErrToBoard) {
			return exitError{err, wrongUsage}
		}
		return announce(fmt.Sprintf("%s is now %s.", account.Name(), renamed.Name()), explainTaken(renamed.Name(), err))
	})
}

type userDeleteCommand struct {
	named
	consent
}

func (*userDeleteCommand) Help() string {
	return "Anyone can then take the handle. To keep someone out, ban them instead.\n\nExample:\n\n\tporthole user delete ada"
}

func (c *userDeleteCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		if err := c.ask(fmt.Sprintf("Delete %s, with every saved game and score?", account.Name())); err != nil {
			return err
		}
		return announce(account.Name()+" is deleted.", store.Update(func(tx *storage.Tx) error { return accounts.Delete(tx, account.ID) }))
	})
}
