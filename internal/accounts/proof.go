package accounts

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"porthole/internal/records"
	"porthole/storage"
)

// Proof is a call's right to act as a player. It is taken from the very record that the caller's
// password, key, ticket or board name was checked against, and holds until that account's epoch ends.
type Proof struct {
	Player PlayerID
	Epoch  uint64
}

// Proof is for whoever has been checked against this copy of the account.
func (a Account) Proof() Proof { return Proof{a.ID, a.Epoch} }

// Revoked says why a proof no longer holds, in words fit to show. The call must end.
type Revoked string

func (r Revoked) Error() string { return string(r) }

// IsRevoked reports whether an error is a [Revoked].
func IsRevoked(err error) bool {
	_, revoked := errors.AsType[Revoked](err)
	return revoked
}

// Why a proof no longer holds.
const (
	ErrBanned  = Revoked("The sysop has barred this account.")
	errDeleted = Revoked("The sysop has deleted this account.")
	errLapsed  = Revoked("Since you logged in, this account has changed or the sysop has ended its calls. Please call again.")
)

// Verify gives the account as it is now, or a [Revoked]. Every transaction that acts as a player begins with it.
func (p Proof) Verify(tx *storage.Tx) (Account, error) {
	account, err := Get(tx, p.Player)
	switch {
	case errors.Is(err, records.ErrNotFound):
		return Account{}, errDeleted
	case err != nil:
		return Account{}, err
	case account.Banned:
		return Account{}, ErrBanned
	case account.Epoch != p.Epoch:
		return Account{}, errLapsed
	}
	return account, nil
}

// Update is [storage.Store.Update] as the player. The zero proof is a guest's, who has nothing to prove.
func (p Proof) Update(store *storage.Store, change func(*storage.Tx) error) error {
	return store.Update(func(tx *storage.Tx) error {
		if p.Player != 0 {
			if _, err := p.Verify(tx); err != nil {
				return err
			}
		}
		return change(tx)
	})
}

// AllSaved ends the farewell to a player who may call again.
const AllSaved = " Every move is saved."

// whyEpochEnds gives the farewell to an account's calls if a change takes away anything that one may have proved, or else "".
func whyEpochEnds(before, after Account) string {
	switch {
	case after.Banned && !before.Banned:
		return ErrBanned.Error()
	case after.Name() != before.Name():
		return fmt.Sprintf("The sysop has changed your handle to %s. Call again under that name.", after.Handle) + AllSaved
	case after.Password != before.Password:
		return "This account's password has been changed, so please call again." + AllSaved
	case slices.ContainsFunc(before.Keys, func(key string) bool { return !slices.Contains(after.Keys, key) }):
		return "A key has been removed from this account, so please call again." + AllSaved
	case after.Epoch != before.Epoch, before.Alias.Text != "" && after.Alias.Text == "":
		return "The sysop has ended this call." + AllSaved
	}
	return ""
}

// Outlives reports whether a proof was made after a [Kicked] event, which may reach its process late.
func (p Proof) Outlives(kick storage.Event) bool {
	var begun uint64
	return json.Unmarshal(kick.Data, &begun) == nil && p.Epoch >= begun
}
