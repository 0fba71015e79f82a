package login

import (
	"cmp"
	"errors"
	"slices"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// CanOffer reports whether a caller is a guest who could take a handle.
func (s *Screens) CanOffer(c feature.Call) bool {
	return c.Player().ID == 0 && s.Settings().Registration != config.Closed
}

// OfferHandle asks a guest whether to take a handle, if they could, until they have one or say no.
func (s *Screens) OfferHandle(c feature.Call, reason string) error {
	if s.CanOffer(c) {
		c.Show(ansi.Gap{}, ansi.In(ansi.Plain, reason))
	}
	for s.CanOffer(c) {
		yes, err := menu.Confirm(c, "Take a handle?", "A guest's games and scores end with the call. With a handle, new or your own already, they are kept.", "")
		if !yes {
			return err
		}
		if err := menu.Report(c, s.takeHandle(c)); err != nil {
			return err
		}
	}
	return nil
}

// takeHandle registers a guest or logs them in, and gives the account the guest's games.
func (s *Screens) takeHandle(c feature.Call) error {
	c.Show(ansi.Say("Type a new handle, or your own to log in. Enter alone goes back."))
	for {
		handle, err := menu.AskText(c, "Handle:", "A handle is 2 to 20 letters, digits, dots, dashes or underscores. Enter alone goes back.")
		if err != nil {
			return err
		}
		account, err := s.Accounts.Find(handle)
		switch {
		case err == nil && !slices.Contains(account.Keys, c.Caller().Key):
			if account, err = s.prove(c, account); err == nil {
				c.Show(ansi.Say("{gain:Welcome back, %s.}", account.Handle))
			}
		case errors.Is(err, records.ErrNotFound):
			if err = s.mayRegister(handle); err == nil {
				account, err = s.register(c, handle)
			}
		}
		if err == nil {
			return s.adopt(c, account)
		}
		if err := menu.Report(c, err); err != nil {
			return err
		}
	}
}

func (s *Screens) adopt(c feature.Call, account accounts.Account) error {
	look := c.Player().Look
	if err := c.Become(account); err != nil {
		return err
	}
	failures := c.ChangeAccount(func(stored *accounts.Account) error {
		stored.Look = cmp.Or(stored.Look, look)
		return nil
	})
	guest := feature.Own[play.GuestGames](c)
	saved, err := storage.Read(s.Store, func(tx *storage.Tx) (map[string]saves.Save, error) { return saves.Of(tx, account.ID), nil })
	if err != nil {
		return err
	}
	for _, session := range guest.All(s.Host.Games) {
		adopt := session.Adopt
		if save, found := saved[session.Game.Slot(play.Ranked)]; found && !save.Over && save.Moves > 0 {
			replace := false
			if guest.Unfinished(session.Game) == session && session.Unkept() {
				if replace, err = confirmReplacing(c, session.Game); err != nil {
					return err
				}
			}
			if !replace {
				adopt = session.AdoptScore
			}
		}
		placing, err := adopt(account)
		if failures = errors.Join(failures, err); placing != nil {
			c.Show(session.PlacingBlocks(placing)...)
		}
	}
	*guest = play.GuestGames{}
	if c.Player().Password == "" {
		c.Show(ansi.Say("Only your SSH key gets you in. Settings can add a password."))
	}
	return failures
}

// confirmReplacing asks which of two unfinished games is to have the one place that an account has for it.
func confirmReplacing(c feature.Call, game *play.Game) (bool, error) {
	c.Show(ansi.Say("You have a saved game of {strong:%s} already.", game.FullName()))
	return menu.Confirm(c, "Give it up for this one?", "Yes keeps the game that you played as a guest. No keeps the saved one. Scores stay either way.", "")
}
