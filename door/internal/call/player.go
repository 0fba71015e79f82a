package call

import (
	"errors"
	"slices"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/internal/accounts"
	"porthole/storage"
)

// Become makes the call a player's, if what the caller proved still holds, or with the zero account, a guest's.
func (c *call) Become(account accounts.Account) error {
	var oldest *call
	take := func(current accounts.Account) {
		c.account = current
		c.proof.Store(new(current.Proof()))
		oldest = c.server.roster.identify(c, current, c.server.Settings().Limits.CallsPerAccount)
	}
	if account.ID == 0 {
		if !c.server.Settings().Guests {
			return accounts.ErrNoGuests
		}
		take(account)
	} else {
		// The call is listed within the transaction, so that no kick can fall between the two.
		err := c.server.Store.View(func(tx *storage.Tx) error {
			current, err := account.Proof().Verify(tx)
			if err == nil {
				take(current)
			}
			return err
		})
		if errors.Is(err, accounts.ErrBanned) {
			c.server.LogRefusal(c.caller.Way, c.caller.Address, "banned caller refused", "handle", account.Name())
		} else if accounts.IsRevoked(err) {
			c.server.LogRefusal(c.caller.Way, c.caller.Address, "lapsed login refused", "handle", account.Name())
		}
		if err != nil {
			return err
		}
		c.applyLook()
	}
	if oldest != nil {
		oldest.hangUp("too many calls", ansi.Say("This handle has too many calls at once, so the oldest is closed.%s", oldest.assurance()))
	}
	if c.caller.Replaces {
		c.replaceEarlierCalls()
	}
	c.startIdleClock()
	c.Log("call began")
	return nil
}

func (c *call) replaceEarlierCalls() {
	calls := c.server.roster.calls(c.account.ID)
	// Of two that come at once, only the later ends the other.
	for _, earlier := range calls[:max(slices.Index(calls, c), 0)] {
		if earlier.caller.Way == c.caller.Way {
			earlier.hangUp("called again", ansi.Say("You have called again, so this call is closed.%s", earlier.assurance()))
		}
	}
}

// Update runs a change as the player, or ends the call if it is no longer theirs.
func (c *call) Update(change func(*storage.Tx) error) error {
	err := c.account.Proof().Update(c.server.Store, change)
	if accounts.IsRevoked(err) {
		c.leave("kicked", ansi.In(ansi.Danger, err.Error()))
		return feature.ErrGone
	}
	return err
}

// ChangeAccount edits the caller's account as it is stored now. A guest's lasts for the call.
// If the edit ends the account's other calls, this one goes on.
func (c *call) ChangeAccount(edit func(*accounts.Account) error) error {
	if c.account.ID == 0 {
		defer c.applyLook()
		return edit(&c.account)
	}
	var changed accounts.Account
	err := c.Update(func(tx *storage.Tx) (err error) {
		if changed, err = accounts.Change(tx, c.account.ID, edit); err == nil {
			// Its own kick may be delivered before Update returns.
			c.proof.Store(new(changed.Proof()))
		}
		return err
	})
	if err == nil {
		c.account = changed
		c.applyLook()
	}
	c.proof.Store(new(c.account.Proof()))
	return err
}

func (c *call) applyLook() {
	if display := c.Display(); display != nil {
		display.SetLook(c.account.Look)
	}
}
