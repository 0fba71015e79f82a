package play

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/internal/saves"
	"porthole/internal/talk"
	"porthole/storage"
)

// ErrPlayedSince says that a save was not put back because its player has moved in another game.
var ErrPlayedSince = errors.New("another game has been begun since")

// Recover puts back the first of a slot's saves that were set aside that can be played now, and tells its player.
// Unless replace is set, it leaves alone an unfinished game in which a move has been made.
func (h *Host) Recover(copies []saves.Damaged, replace bool) (err error) {
	for _, kept := range copies {
		var game *Game
		if game, err = h.playable(kept); err == nil {
			return h.putBack(game, kept, replace)
		}
	}
	return err
}

func (h *Host) playable(kept saves.Damaged) (*Game, error) {
	save, err := kept.Save()
	if err == nil {
		err = h.verify(save)
	}
	if err != nil {
		return nil, fmt.Errorf("it still does not load: %w", err)
	}
	if save.Day != "" && save.Day < h.Today() {
		return nil, errors.New("the day of that challenge is over")
	}
	return h.Find(save.Game)
}

func (h *Host) putBack(game *Game, kept saves.Damaged, replace bool) error {
	return h.Store.Update(func(tx *storage.Tx) error {
		if present, err := saves.Get(tx, kept.Player, kept.Slot); err == nil && present.Moves > 0 && !present.Over && !replace {
			return fmt.Errorf("%w, and has had %s", ErrPlayedSince, ansi.Count(int64(present.Moves), "move", "moves"))
		}
		talk.Add(tx, talk.NewsFor(kept.Player), talk.Line{Date: h.Now(), Text: "The sysop has put your saved game of " + game.FullName() + " back."})
		return saves.PutBack(tx, kept)
	})
}
