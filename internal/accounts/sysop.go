package accounts

import (
	"errors"
	"fmt"

	"porthole/storage"
)

// The sysop's events.
const (
	Noticed = "notice" // show Text to everyone
	Kicked  = "kick"   // end the Owner's calls, saying Text
)

// ErrToBoard refuses to put a local account in a board's hands.
var ErrToBoard = errors.New("a local account cannot be given to a board; choose a handle with no @")

// Notice shows a line to everyone who is on.
func Notice(tx *storage.Tx, text string) { tx.Post(storage.Event{Kind: Noticed, Text: text}) }

// Kick ends a player's calls.
func Kick(tx *storage.Tx, id PlayerID) {
	endCalls(tx, id, "The sysop has ended this call. Every move is saved.")
}

func endCalls(tx *storage.Tx, id PlayerID, farewell string) {
	tx.Post(storage.Event{Kind: Kicked, Owner: uint64(id), Text: farewell})
}

// SetBanned ends a player's calls and refuses any more, or lifts that.
func SetBanned(tx *storage.Tx, id PlayerID, banned bool) error {
	if banned {
		endCalls(tx, id, ErrBanned.Error())
	}
	_, err := Change(tx, id, func(account *Account) error {
		account.Banned = banned
		return nil
	})
	return err
}

// Rename gives a player a name that [ParseName] has read, and ends their calls.
func Rename(tx *storage.Tx, id PlayerID, handle, board string) error {
	endCalls(tx, id, fmt.Sprintf("The sysop has changed your handle to %s. Every move is saved: call again under that name.", handle))
	_, err := Change(tx, id, func(account *Account) error {
		if account.Board == "" && board != "" {
			return ErrToBoard
		}
		account.Handle, account.Board = handle, board
		return nil
	})
	return err
}

// Delete removes a player from every kind of record, and ends their calls. The handle is free again.
func Delete(tx *storage.Tx, id PlayerID) error {
	err := tx.Forget(uint64(id))
	endCalls(tx, id, "The sysop has deleted this account.")
	return err
}
