package play

import (
	"errors"
	"sync"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/announce"
	"porthole/internal/saves"
	"porthole/storage"
)

// ticked is when this process last brought a world up to date, and when that world next needs it.
type ticked struct {
	sync.Mutex
	last, next time.Time
}

// KeepTime brings the shared worlds up to the clock, and gives when one next needs that, or zero.
func (h *Host) KeepTime() (next time.Time, err error) {
	for _, game := range h.Games {
		due, tickErr := h.tick(game)
		if err = errors.Join(err, tickErr); next.IsZero() || (!due.IsZero() && due.Before(next)) {
			next = due
		}
	}
	return next, err
}

func (h *Host) tick(game *Game) (next time.Time, err error) {
	keeper, keepsTime := game.rules.(games.Timekeeper)
	if !keepsTime {
		return next, nil
	}
	game.ticked.Lock()
	defer game.ticked.Unlock()
	if now := h.Clock(); now.Before(game.ticked.last) || !now.Before(game.ticked.next) {
		err = h.Store.Update(func(tx *storage.Tx) (err error) {
			next, err = keeper.Tick(h.world(tx, game, Participant{}))
			return err
		})
		if err != nil {
			return time.Time{}, err
		}
		game.ticked.last, game.ticked.next = now, next
	}
	return game.ticked.next, nil
}

// Reminders gives what a shared game has waiting for a player. What cannot be read is left for entering the game to explain.
func (h *Host) Reminders(game *Game, account accounts.Account) (reminders []games.Reminder) {
	reminding, reminds := game.rules.(games.Reminding)
	if !reminds {
		return nil
	}
	if _, err := h.tick(game); err != nil {
		h.log.Error("world not brought up to date", "game", game.ID, "cause", err)
	}
	_ = h.Store.View(func(tx *storage.Tx) error {
		save, err := saves.Get(tx, account.ID, game.Slot(Ranked))
		if err != nil {
			return err
		}
		state, err := game.restore(save)
		if err == nil {
			reminders = reminding.Reminders(state, h.world(tx, game, Participant{Player: account.ID, Name: account.Name()}))
		}
		return err
	})
	return reminders
}

// Announce has the sysop's webhook told of something, if there is one. Query, if it is set, follows the page's address as a link.
func (h *Host) Announce(tx *storage.Tx, text, query string) {
	if h.Settings().Announce.Webhook == "" {
		return
	}
	message := announce.Message{Text: text}
	if page := h.Settings().Web.URL; page != "" {
		message.Link = string(page) + query
	}
	announce.Queue(tx, message)
}
