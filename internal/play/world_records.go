package play

import (
	"bytes"
	"fmt"
	"iter"
	"strings"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

const worldsBucket storage.Bucket = "worlds" // game, 0, key: the game's own value

// worldRecords is the records of one shared game, within a transaction.
type worldRecords struct {
	tx   *storage.Tx
	game string
}

// WorldOf gives a shared game's records.
func WorldOf(tx *storage.Tx, game string) games.Records { return worldRecords{tx, game} }

// Get gives a record, or nil.
func (w worldRecords) Get(key string) []byte {
	return w.tx.Get(worldsBucket, records.NameKey(w.game, []byte(key)))
}

// Put stores a record.
func (w worldRecords) Put(key string, value []byte) {
	w.tx.Put(worldsBucket, records.NameKey(w.game, []byte(key)), append([]byte{}, value...))
}

// Delete removes a record.
func (w worldRecords) Delete(key string) {
	w.tx.Delete(worldsBucket, records.NameKey(w.game, []byte(key)))
}

// Scan gives the records under a prefix, in order.
func (w worldRecords) Scan(prefix string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for key, value := range w.tx.Scan(worldsBucket, records.NameKey(w.game, []byte(prefix))) {
			if !yield(string(key[len(w.game)+1:]), value) {
				return
			}
		}
	}
}

// Kinds are the records that only the games can check: their saves and their worlds.
func (h *Host) Kinds() []storage.Kind {
	return append(saves.Kinds(h.Settings().Keep, h.verify), storage.Kind{Bucket: worldsBucket, Check: h.checkWorld, Forget: h.forgetInWorlds})
}

// checkWorld has a game check its whole world, at the first of its records.
func (h *Host) checkWorld(tx *storage.Tx, key, _ []byte) (err error) {
	id, _, _ := strings.Cut(string(key), "\x00")
	for first := range tx.Scan(worldsBucket, records.NameKey(id, nil)) {
		if !bytes.Equal(first, key) {
			return nil
		}
		break
	}
	game, err := h.Find(id)
	if err != nil {
		return fmt.Errorf("there is a world of %q, a game that this Porthole does not have", id)
	}
	defer asError(&err)
	if checker, ok := game.rules.(games.WorldChecker); ok {
		return checker.CheckWorld(WorldOf(tx, id))
	}
	return nil
}

func (h *Host) forgetInWorlds(tx *storage.Tx, owner uint64) error {
	account, err := accounts.Get(tx, accounts.PlayerID(owner))
	for _, game := range h.Games {
		if forgetter, ok := game.rules.(games.PlayerForgetter); ok && err == nil {
			err = forgetter.ForgetPlayer(h.world(tx, game, Participant{Player: account.ID, Name: account.Name()}))
		}
	}
	return err
}

// verify reports why a save could not be played, if it could not.
func (h *Host) verify(save saves.Save) error {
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
