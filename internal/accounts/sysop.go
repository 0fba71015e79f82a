package accounts

import (
	"errors"

	"porthole/storage"
)

// The sysop's events.
const (
	Noticed = "notice" // show Text to everyone
	Kicked  = "kick"   // end the Owner's calls from before the epoch in Data, saying Text
)

// ErrToBoard refuses to put a local account in a board's hands.
var ErrToBoard = errors.New("a local account cannot be given to a board; choose a handle with no @")

// LongestNotice is in characters.
const LongestNotice = 500

// Notice shows a line to everyone who is on.
func Notice(tx *storage.Tx, text string) { tx.Post(storage.Event{Kind: Noticed, Text: text}) }

// Kick ends a player's calls, with those that have logged in and not yet begun.
func Kick(tx *storage.Tx, id PlayerID) {
	_, err := Change(tx, id, func(account *Account) error {
		account.Epoch++
		return nil
	})
	tx.Fail(err)
}

// SetBanned ends a player's calls and refuses any more, or lifts that.
func SetBanned(tx *storage.Tx, id PlayerID, banned bool) error {
	_, err := Change(tx, id, func(account *Account) error {
		account.Banned = banned
		return nil
	})
	return err
}

// Rename gives a player a name that [ParseName] has read, and ends their calls. A board's caller is bound anew by their next call.
func Rename(tx *storage.Tx, id PlayerID, handle, board string) error {
	_, err := Change(tx, id, func(account *Account) error {
		if account.Board == "" && board != "" {
			return ErrToBoard
		}
		if visible(handle) != handle {
			return errInvisible
		}
		account.Handle, account.Board, account.Alias = handle, board, Alias{}
		return nil
	})
	return err
}

// Delete removes a player from every kind of record, and ends their calls. The handle is free again.
func Delete(tx *storage.Tx, id PlayerID) error {
	err := tx.Forget(uint64(id))
	tx.Post(storage.Event{Kind: Kicked, Owner: uint64(id), Text: errDeleted.Error()})
	return err
}
