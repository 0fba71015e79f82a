package storage

import (
	"errors"
	"strings"
	"time"
)

// ErrTaken says that another account has that handle.
var ErrTaken = errors.New("that handle is taken")

// PlayerID is an account's number. It is never reused, and outlasts a change of handle. Guests have 0.
type PlayerID uint64

// Account is a player.
type Account struct {
	ID     PlayerID `json:"id"`
	Handle string   `json:"handle"`
	// Board is the BBS that vouches for this player, or empty for a local account.
	Board    string    `json:"board,omitempty"`
	Password string    `json:"password,omitempty"` // a hash
	Keys     []string  `json:"keys,omitempty"`     // as lines of authorized_keys
	Created  time.Time `json:"created"`
	LastCall time.Time `json:"last_call,omitzero"`
	Banned   bool      `json:"banned,omitempty"`
	Look     Look      `json:"look,omitzero"`
	// Private forbids watching.
	Private bool `json:"private,omitempty"`
	// Muted is whose talk this player does not see.
	Muted []PlayerID `json:"muted,omitempty"`
}

// Look is what a player has chosen for their terminal. What is left empty is detected.
type Look struct {
	Charset string `json:"charset,omitempty"`
	Colour  *bool  `json:"colour,omitempty"`
	Width   int    `json:"width,omitempty"`
	Plain   bool   `json:"plain,omitempty"`
}

// Name is how others see the player: "ada", or "Old Salt@tidewater".
func (a Account) Name() string {
	if a.Board == "" {
		return a.Handle
	}
	return a.Handle + "@" + a.Board
}

// handleKey only lowers the case. Full folding would make one player of a board's Weiß and Weiss.
func handleKey(handle, board string) []byte {
	return nameKey(strings.ToLower(handle), []byte(strings.ToLower(board)))
}

// Account finds a player by number.
func (tx *Tx) Account(id PlayerID) (Account, error) {
	return getJSON[Account](tx, accountsBucket, numberKey(id, ""))
}

// FindAccount finds a player by handle and board, in any letter case.
func (tx *Tx) FindAccount(handle, board string) (Account, error) {
	id := tx.get(handlesBucket, handleKey(handle, board))
	if id == nil {
		return Account{}, ErrNotFound
	}
	return tx.Account(PlayerID(numberOf(id)))
}

// AccountNamed finds a player by what [Account.Name] gives.
func (tx *Tx) AccountNamed(name string) (Account, error) {
	if at := strings.LastIndexByte(name, '@'); at >= 0 {
		return tx.FindAccount(name[:at], name[at+1:])
	}
	return tx.FindAccount(name, "")
}

// AddAccount stores a new player, and gives it its number.
func (tx *Tx) AddAccount(account *Account) error {
	if tx.get(handlesBucket, handleKey(account.Handle, account.Board)) != nil {
		return ErrTaken
	}
	account.ID = PlayerID(tx.next(accountsBucket))
	return tx.putAccount(*account)
}

// ChangeAccount edits a player as they are stored now, handle included, and returns the result.
func (tx *Tx) ChangeAccount(id PlayerID, edit func(*Account) error) (Account, error) {
	account, err := tx.Account(id)
	if err != nil {
		return account, err
	}
	oldHandle := handleKey(account.Handle, account.Board)
	if err := edit(&account); err != nil {
		return account, err
	}
	if string(oldHandle) != string(handleKey(account.Handle, account.Board)) {
		tx.delete(handlesBucket, oldHandle)
	}
	return account, tx.putAccount(account)
}

func (tx *Tx) putAccount(account Account) error {
	handle, id := handleKey(account.Handle, account.Board), numberKey(account.ID, "")
	if owner := tx.get(handlesBucket, handle); owner != nil && PlayerID(numberOf(owner)) != account.ID {
		return ErrTaken
	}
	tx.put(handlesBucket, handle, id)
	tx.putJSON(accountsBucket, id, account)
	return nil
}
