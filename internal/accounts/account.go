package accounts

import (
	"errors"
	"slices"
	"strings"
	"time"

	"porthole/internal/records"
	"porthole/storage"
)

// The buckets, with their keys and values.
const (
	Bucket        storage.Bucket = "accounts" // player: Account
	handlesBucket storage.Bucket = "handles"  // lower-case handle, 0, board: player
	invitesBucket storage.Bucket = "invites"  // code: when it was made
)

// ErrTaken says that another account has that handle.
var ErrTaken = errors.New("that handle is taken")

const errInvisible = Refusal("That handle has a character that cannot be seen. Type it again without.")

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
	// Sysop gives the sysop's menu.
	Sysop bool `json:"sysop,omitempty"`
	// Private forbids watching.
	Private bool `json:"private,omitempty"`
	// Muted is whose talk this player does not see.
	Muted []PlayerID `json:"muted,omitempty"`
	// Alias is what the board calls this player, from their first call on.
	Alias Alias `json:"alias,omitzero"`
	// Epoch rises whenever every [Proof] of this account is voided.
	Epoch uint64 `json:"epoch,omitempty"`
}

// Look is what a player has chosen for their terminal. What is left empty is detected.
type Look struct {
	Charset string `json:"charset,omitempty"`
	Colour  *bool  `json:"colour,omitempty"`
	Width   int    `json:"width,omitempty"`
	Plain   bool   `json:"plain,omitempty"`
	Speed   int    `json:"speed,omitempty"` // in baud
	HotKeys bool   `json:"hot_keys,omitempty"`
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
	return records.NameKey(strings.ToLower(handle), []byte(strings.ToLower(board)))
}

// Get finds a player by number.
func Get(tx *storage.Tx, id PlayerID) (Account, error) {
	return records.Get[Account](tx, Bucket, records.Key(id, ""))
}

// Find finds a player by handle and board, in any letter case.
func Find(tx *storage.Tx, handle, board string) (Account, error) {
	id := tx.Get(handlesBucket, handleKey(handle, board))
	if id == nil {
		return Account{}, records.ErrNotFound
	}
	return Get(tx, PlayerID(records.Number(id)))
}

// Named finds a player by what [Account.Name] gives.
func Named(tx *storage.Tx, name string) (Account, error) {
	if at := strings.LastIndexByte(name, '@'); at >= 0 {
		return Find(tx, name[:at], name[at+1:])
	}
	return Find(tx, name, "")
}

// Add stores a new player, and gives it its number.
func Add(tx *storage.Tx, account *Account) error {
	if visible(account.Handle) != account.Handle {
		return errInvisible
	}
	if tx.Get(handlesBucket, handleKey(account.Handle, account.Board)) != nil {
		return ErrTaken
	}
	account.ID = PlayerID(tx.Next(Bucket))
	return put(tx, *account)
}

// Change edits a player as they are stored now, handle included, and returns the result.
// An edit that takes away a password, a key, the name or the right to call ends the account's epoch, and so its calls.
func Change(tx *storage.Tx, id PlayerID, edit func(*Account) error) (Account, error) {
	before, err := Get(tx, id)
	if err != nil {
		return before, err
	}
	account := before
	account.Keys = slices.Clone(before.Keys)
	if err := edit(&account); err != nil {
		return account, err
	}
	if farewell := whyEpochEnds(before, account); farewell != "" {
		// By the clock, so that an epoch does not come round again after a restore.
		account.Epoch = max(before.Epoch+1, uint64(time.Now().UnixMilli()))
		records.Post(tx, storage.Event{Kind: Kicked, Owner: uint64(id), Text: farewell}, account.Epoch)
	}
	if oldHandle := handleKey(before.Handle, before.Board); string(oldHandle) != string(handleKey(account.Handle, account.Board)) {
		tx.Delete(handlesBucket, oldHandle)
	}
	return account, put(tx, account)
}

func put(tx *storage.Tx, account Account) error {
	handle, id := handleKey(account.Handle, account.Board), records.Key(account.ID, "")
	if owner := tx.Get(handlesBucket, handle); owner != nil && PlayerID(records.Number(owner)) != account.ID {
		return ErrTaken
	}
	tx.Put(handlesBucket, handle, id)
	records.Put(tx, Bucket, id, account)
	return nil
}

// Each hands over every player, oldest first. It reads a step at a time, so that a long list holds no caller up.
func Each(s *storage.Store, visit func(Account)) error {
	for next := []byte{}; next != nil; {
		err := s.View(func(tx *storage.Tx) error {
			var keys [][]byte
			keys, next = records.SomeKeys(tx, Bucket, nil, next)
			for _, key := range keys {
				account, err := records.Get[Account](tx, Bucket, key)
				if err != nil {
					return err
				}
				visit(account)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Exists reports whether a player has an account, without reading it.
func Exists(tx *storage.Tx, id PlayerID) bool { return tx.Get(Bucket, records.Key(id, "")) != nil }

// Hears reports whether a player should be shown another's words. The zero account is someone who has been deleted.
func (a Account) Hears(speaker Account) bool {
	return speaker.ID != 0 && !speaker.Banned && !slices.Contains(a.Muted, speaker.ID)
}
