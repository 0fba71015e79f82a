package play

import (
	"fmt"

	"porthole/storage"
)

// Verify reports why a save could not be played, if it could not.
func (h *Host) Verify(save storage.Save) error {
	game, err := h.Find(save.Game)
	switch {
	case err != nil:
		return fmt.Errorf("this Porthole has no game called %q", save.Game)
	case save.Format > game.Format:
		return fmt.Errorf("it is in format %d, from a newer Porthole", save.Format)
	}
	_, err = game.restore(save)
	return err
}
