package storage

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// DeleteAccount removes a player, with their saves, journals, scores and talk. The handle is free again.
func (tx *Tx) DeleteAccount(id PlayerID) error {
	account, err := tx.Account(id)
	if err != nil {
		return err
	}
	prefix := numberKey(id, "")
	for _, key := range tx.keys(bestsBucket, prefix) {
		if err := tx.Unlist(runOf(tx.get(bestsBucket, key)), string(key[len(prefix):])); err != nil {
			return err
		}
	}
	tx.deleteSaves(id)
	tx.delete(careersBucket, prefix)
	tx.deleteLinesOf(id)
	tx.delete(handlesBucket, handleKey(account.Handle, account.Board))
	tx.delete(accountsBucket, prefix)
	return nil
}

func (tx *Tx) deleteSaves(id PlayerID) {
	prefix := numberKey(id, "")
	for _, key := range tx.keys(savesBucket, prefix) {
		tx.DeleteSave(id, string(key[len(prefix):]))
	}
	tx.deleteAll(damagedBucket, prefix)
	tx.deleteAll(audiencesBucket, prefix)
}

// RemoveScore takes a score off every board that it stands on.
func (tx *Tx) RemoveScore(run RunID) error {
	score, err := tx.Score(run)
	for _, board := range score.Boards {
		err = errors.Join(err, tx.Unlist(run, board))
	}
	return err
}

// Boards gives the name of every board that has an entry, in order.
func (tx *Tx) Boards() iter.Seq[string] {
	return func(yield func(string) bool) {
		cursor := tx.bucket(spansBucket).Cursor()
		for key, _ := cursor.First(); key != nil; key, _ = cursor.Seek([]byte(boardOf(key) + "\x01")) {
			if !yield(boardOf(key)) {
				return
			}
		}
	}
}

func boardOf(rankKey []byte) string {
	board, _, _ := strings.Cut(string(rankKey), "\x00")
	return board
}

// smallStep is how many records a long job may touch before it lets callers have their turn.
const smallStep = 200

// ClearBoard empties a board a step at a time, and counts the entries that it held.
func (s *Store) ClearBoard(board string) (cleared int, err error) {
	for count := smallStep; count == smallStep; cleared += count {
		err := s.Update(func(tx *Tx) (err error) {
			count, err = tx.shortenBoard(board)
			return err
		})
		if err != nil {
			return cleared, err
		}
	}
	return cleared, nil
}

func (tx *Tx) shortenBoard(board string) (removed int, err error) {
	prefix := nameKey(board, nil)
	keys, _ := tx.someKeys(ranksBucket, prefix, prefix)
	for _, key := range keys {
		if err := tx.Unlist(runOf(key), board); err != nil {
			return 0, err
		}
		if tx.get(ranksBucket, key) != nil {
			return 0, errors.New("the board " + board + " lists a score that is not on it; run `porthole check`")
		}
	}
	return len(keys), nil
}

// someKeys gives a small step of the keys under a prefix, and the first that it left, if any.
func (tx *Tx) someKeys(b bucket, prefix, first []byte) (keys [][]byte, next []byte) {
	for key := range tx.scanFrom(b, prefix, first) {
		if len(keys) == smallStep {
			return keys, slices.Clone(key)
		}
		keys = append(keys, key)
	}
	return keys, nil
}
