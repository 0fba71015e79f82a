package chat

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/storage"
)

const mostMuted = 50

func (s screens) chooseMuted(c feature.Call) error {
	if err := feature.NeedHandle(c, "Muting"); err != nil {
		return err
	}
	names, err := storage.Read(s.Store, func(tx *storage.Tx) (names []string, _ error) {
		for _, player := range c.Player().Muted {
			if account, err := accounts.Get(tx, player); err == nil {
				names = append(names, account.Name())
			}
		}
		return names, nil
	})
	if err != nil {
		return err
	}
	if len(names) > 0 {
		c.Show(ansi.Say("You have muted {strong:%s}. Type one of them to unmute.", strings.Join(names, ", ")))
	}
	name, err := menu.AskText(c, "Mute whom?", "You will not see that player's lines on the wall or in the chat room, and they are not told. Enter alone goes back.")
	if err != nil {
		return err
	}
	return s.mute(c, name, func(was bool) bool { return !was })
}

// mute sets whether a player is muted, given whether they were.
func (s screens) mute(c feature.Call, name string, wanted func(was bool) bool) error {
	if err := feature.NeedHandle(c, "Muting"); err != nil {
		return err
	}
	other, err := s.FindPlayer(name)
	if err != nil {
		return err
	} else if other.ID == c.Player().ID {
		return games.Refuse("That is you.")
	}
	done := "unmuted"
	err = c.ChangeAccount(func(account *accounts.Account) error {
		was := slices.Contains(account.Muted, other.ID)
		account.Muted = slices.DeleteFunc(account.Muted, func(player accounts.PlayerID) bool { return player == other.ID })
		if !wanted(was) {
			return nil
		}
		if done, account.Muted = "muted", append(account.Muted, other.ID); len(account.Muted) > mostMuted {
			return games.Refuse("You have muted %d players, which is the most. Unmute one first.", mostMuted)
		}
		return nil
	})
	if err == nil {
		c.Show(ansi.Say("{gain:%s is %s.}", other.Name(), done))
	}
	return err
}
