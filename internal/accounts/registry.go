// Package accounts decides who a caller is: handles, passwords, keys, who may
// register, and how many guesses anyone gets.
package accounts

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"porthole/config"
	"porthole/internal/records"
	"porthole/storage"
)

// Refusals that callers act on.
const (
	ErrWrongPassword = Refusal("That password is wrong.")
	ErrTooManyTries  = Refusal("There have been too many wrong passwords. Try again in a few minutes.")
	ErrClosed        = Refusal("This server is not taking new handles. Ask the sysop for one, or play as guest.")
	ErrNoGuests      = Refusal("This server takes no guests. Use your handle, or a new one.")
	ErrBadInvite     = Refusal("That invite code is not known, or has been used. Ask the sysop for one.")
)

// Advising gives a refusal's words, less the advice to play as guest where there are no guests.
func (r Refusal) Advising(guests bool) string {
	if guests {
		return string(r)
	}
	return strings.Replace(string(r), ", or play as guest.", ".", 1)
}

// Registry is a data folder's accounts, with one process's count of recent attempts.
type Registry struct {
	store    *storage.Store
	settings func() *config.Settings

	turns         chan struct{}
	failuresFrom  Tally[netip.Prefix]
	failuresOn    Tally[PlayerID]
	registrations Tally[netip.Prefix]
}

// NewRegistry makes a registry.
func NewRegistry(store *storage.Store, settings func() *config.Settings) *Registry {
	r := &Registry{store: store, settings: settings, turns: make(chan struct{}, cap(hashing))}
	r.failuresFrom.Window = time.Duration(settings().Limits.FailedPasswordsTime)
	r.failuresOn.Window = r.failuresFrom.Window
	r.registrations.Window = time.Duration(settings().Limits.RegistrationsTime)
	return r
}

// Find gives the local account with a handle, or [records.ErrNotFound].
func (r *Registry) Find(handle string) (Account, error) {
	if CheckSpelling(handle) != nil {
		return Account{}, records.ErrNotFound
	}
	return storage.Read(r.store, func(tx *storage.Tx) (Account, error) { return Find(tx, handle, "") })
}

// Taken says what to do when a handle belongs to an account that the caller has not proved to be theirs.
func Taken(account Account) Refusal {
	way := "give its password, which the sysop can reset"
	switch {
	case account.Password != "":
	case len(account.Keys) > 0:
		way = "call by SSH with its key, and add a password under Settings, or ask the sysop for one"
	default:
		way = "ask the sysop to give it a password"
	}
	return Refusal(fmt.Sprintf("The handle %s is taken. If it is yours, %s. If not, choose another, or play as guest.", account.Handle, way))
}

// CheckPassword tries a password from an address. A try counts as wrong until it
// has proved right, so that many at once cannot slip past the limits; but only once
// its turn has come, so that a crowd behind one address is not taken for a guesser.
//
// An account that is over its limit still hears an address with a clean record:
// guessing costs a stranger an address for each try, and cannot lock the owner out.
func (r *Registry) CheckPassword(account Account, password Password, from netip.Addr) error {
	limits, source := r.settings().Limits, Neighbourhood(from)
	r.turns <- struct{}{}
	defer func() { <-r.turns }()
	fromThere, onAccount := r.failuresFrom.Add(source, 1), r.failuresOn.Add(account.ID, 1)
	var err error
	switch {
	case limits.FailedPasswordsPerAddress.Exceeded(fromThere), limits.FailedPasswordsPerAccount.Exceeded(onAccount) && fromThere > 1:
		err = ErrTooManyTries
	case !password.matches(account.Password):
		return ErrWrongPassword
	}
	r.failuresFrom.Add(source, -1)
	r.failuresOn.Add(account.ID, -1)
	return err
}

// Application is a caller's request for a handle. It needs a password or a key.
type Application struct {
	Handle   string
	Password Password
	Key      string // from [KeyText], and proved to be the caller's
	Invite   string
	From     netip.Addr
}

// Register makes a local account, if the sysop's settings allow it.
func (r *Registry) Register(application Application) (account Account, err error) {
	if r.settings().Registration == config.Closed {
		return account, ErrClosed
	}
	if err := CheckHandle(application.Handle); err != nil {
		return account, err
	}
	source := Neighbourhood(application.From)
	defer func() {
		// A wrong invite code stays counted, so that codes cannot be guessed.
		if err != nil && !errors.Is(err, ErrBadInvite) {
			r.registrations.Add(source, -1)
		}
	}()
	if r.settings().Limits.RegistrationsPerAddress.Exceeded(r.registrations.Add(source, 1)) {
		return account, Refusal("Too many handles have been taken from your address lately. Try again later, or play as guest.")
	}
	account = Account{Handle: application.Handle, Created: time.Now()}
	if application.Key != "" {
		err = AddKey(&account, application.Key)
	} else {
		account.Password, err = application.Password.Hash(StandardCost)
	}
	if err != nil {
		return account, err
	}
	err = r.store.Update(func(tx *storage.Tx) error {
		if r.settings().Registration == config.Invite && !UseInvite(tx, application.Invite) {
			return ErrBadInvite
		}
		return Add(tx, &account)
	})
	if errors.Is(err, ErrTaken) {
		err = Refusal(fmt.Sprintf("The handle %s has just been taken. Choose another.", account.Handle))
	}
	return account, err
}
