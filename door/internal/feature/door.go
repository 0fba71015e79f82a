package feature

import (
	"errors"
	"fmt"
	"strings"

	"porthole/config"
	"porthole/door/internal/logs"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/internal/records"
	"porthole/storage"
)

// Door is what all the calls of a process share.
type Door struct {
	*logs.Logs
	// Settings gives those now in force. A reload replaces them, so ask again for each use.
	Settings func() *config.Settings
	Store    *storage.Store
	Host     *play.Host
	Accounts *accounts.Registry
	Roster   Roster
	// Features are in the order of the menus.
	Features []Feature
}

// Roster knows who is on.
type Roster interface {
	// Everyone gives the calls of every process, not to be changed: players in a game first, and then the latest to come.
	Everyone() []presence.Call
	// Calls gives one player's calls in this process, or with 0, every call. Only their Notify and Presence may be used.
	Calls(player accounts.PlayerID) []Call
}

// FindID gives the id of a game or a hosted door that a caller has named.
func (d *Door) FindID(name string) (string, error) {
	if _, hosted := d.Settings().HostedDoor(strings.ToLower(name)); hosted {
		return strings.ToLower(name), nil
	}
	game, err := d.Host.Find(name)
	if err != nil {
		return "", err
	}
	return game.ID, nil
}

// CheckPassword tries a password within the limits, and logs a failure.
func (d *Door) CheckPassword(caller Caller, account accounts.Account, password accounts.Password) error {
	err := d.Accounts.CheckPassword(account, password, caller.Address)
	if err != nil {
		d.LogRefusal(caller.Way, caller.Address, "login failed", "handle", account.Handle, "cause", err)
	}
	return err
}

// Register makes an account for a caller within the limits, and logs it.
func (d *Door) Register(caller Caller, application accounts.Application) (accounts.Account, error) {
	application.From, application.Key = caller.Address, caller.Key
	account, err := d.Accounts.Register(application)
	if err != nil {
		d.LogRefusal(caller.Way, caller.Address, "registration refused", "handle", fmt.Sprintf("%.20s", application.Handle), "cause", err)
	} else {
		d.Strangers.Info("registered", "address", logs.Address(caller.Address), "way", caller.Way, "handle", account.Handle)
	}
	return account, err
}

// FindPlayer finds a player by a name that a caller has typed.
func (d *Door) FindPlayer(name string) (accounts.Account, error) {
	account, err := storage.Read(d.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Named(tx, name) })
	if errors.Is(err, records.ErrNotFound) {
		err = games.Refuse("Nobody here has the handle %.40q.", name)
	}
	return account, err
}
