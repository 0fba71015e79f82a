package accounts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"porthole/internal/records"
	"porthole/internal/render"
	"porthole/storage"
)

// Alias is a caller's name exactly as their board gives it. Two that a board could hold
// apart are two players, however alike the handles that are made of them.
type Alias struct {
	// Text lacks only the padding at its ends.
	Text string `json:"text,omitempty"`
	// Tag is the "[TAG]" that came before it, or [NoTag]. It is set only where no setting says which tag is the board's.
	Tag string `json:"tag,omitempty"`
}

// NoTag is the tag of a call that could have had any, and had none.
const NoTag = "none"

// same ignores the case of A to Z alone, which is all that every board does.
func (a Alias) same(other Alias) bool {
	return lowerASCII(a.Text) == lowerASCII(other.Text) && (a.Tag == "" || other.Tag == "" || lowerASCII(a.Tag) == lowerASCII(other.Tag))
}

func lowerASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToLower(r)
	}, text)
}

// namesakeMark comes between a handle that is taken and the number that sets another caller apart.
const namesakeMark = "#"

// IsNamesake reports whether a board's caller was given a number, because their handle was another's.
func (a Account) IsNamesake() bool {
	return a.Alias.Text != "" && strings.Count(a.Handle, namesakeMark) > strings.Count(a.Alias.Text, namesakeMark)
}

// Admit gives the account of a board's caller, making it if need be. The handle is the alias made fit to
// show. An account with no alias yet, as one from format 1 or from the sysop, is bound to that of this call.
func (r *Registry) Admit(handle, board string, alias Alias) (Account, error) {
	handle, alias.Text = TidyName(handle), strings.Trim(alias.Text, " ")
	settled := func(account Account) bool {
		return account.Alias.Text != "" && (account.Alias.Tag != "" || alias.Tag == "")
	}
	find := func(tx *storage.Tx) (Account, error) { return findByAlias(tx, handle, board, alias) }
	account, err := storage.Read(r.store, find)
	if settled(account) || (err != nil && !errors.Is(err, records.ErrNotFound)) {
		return account, err
	}
	err = r.store.Update(func(tx *storage.Tx) error {
		account, err = find(tx)
		if errors.Is(err, records.ErrNotFound) {
			account = Account{Handle: freeHandle(tx, handle, board), Board: board, Alias: alias, Created: time.Now()}
			return Add(tx, &account)
		} else if err != nil || settled(account) {
			return err
		}
		account, err = Change(tx, account.ID, func(stored *Account) error {
			if stored.Alias = alias; visible(stored.Handle) != stored.Handle {
				stored.Handle = freeHandle(tx, stored.Handle, board)
			}
			return nil
		})
		return err
	})
	return account, err
}

// findByAlias gives the account that is bound to an alias, or else one with its handle that is bound to none.
func findByAlias(tx *storage.Tx, handle, board string, alias Alias) (Account, error) {
	shown := visible(handle)
	keys := append([][]byte{handleKey(shown, board)}, records.Keys(tx, handlesBucket, []byte(strings.ToLower(shown)+namesakeMark))...)
	for _, key := range keys {
		if owner := tx.Get(handlesBucket, key); owner != nil {
			account, err := Get(tx, PlayerID(records.Number(owner)))
			if err != nil || (strings.ToLower(account.Board) == strings.ToLower(board) && account.Alias.same(alias)) { //nolint:staticcheck // as handleKey has it
				return account, err
			}
		}
	}
	account, err := Find(tx, handle, board)
	if err == nil && (account.Alias.Text != "" || !sameLetters(account.Handle, handle)) {
		return Account{}, records.ErrNotFound
	}
	return account, err
}

// sameLetters takes É for é, but not İ for i, nor the Kelvin sign for k, though they are lowered to those.
func sameLetters(a, b string) bool {
	return slices.EqualFunc([]rune(a), []rune(b), func(x, y rune) bool {
		return x == y || (unicode.ToLower(x) == y && unicode.ToUpper(y) == x) || (unicode.ToLower(y) == x && unicode.ToUpper(x) == y)
	})
}

// freeHandle gives a handle that nobody on a board has: "Ada", or else "Ada#2".
func freeHandle(tx *storage.Tx, wanted, board string) string {
	wanted = visible(wanted)
	handle := wanted
	for number := 2; tx.Get(handlesBucket, handleKey(handle, board)) != nil; number++ {
		handle = fmt.Sprint(wanted, namesakeMark, number)
	}
	return handle
}

// visible leaves out of a handle what no screen would show.
func visible(handle string) string {
	return cmp.Or(TidyName(strings.Map(func(r rune) rune {
		if !render.Printable(r) {
			return -1
		}
		return r
	}, handle)), "nameless")
}

// Vouched gives the account of someone at this machine, whose name needs no proof, making it if need be.
func (r *Registry) Vouched(handle, board string) (Account, error) {
	handle = TidyName(handle)
	find := func(tx *storage.Tx) (Account, error) { return Find(tx, handle, board) }
	account, err := storage.Read(r.store, find)
	if !errors.Is(err, records.ErrNotFound) {
		return account, err
	}
	err = r.store.Update(func(tx *storage.Tx) error {
		if account, err = find(tx); !errors.Is(err, records.ErrNotFound) {
			return err
		}
		account = Account{Handle: handle, Board: board, Created: time.Now()}
		return Add(tx, &account)
	})
	return account, err
}
