package fame

import (
	"errors"
	"iter"
	"strings"

	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Remove takes a score off every board that it stands on.
func Remove(tx *storage.Tx, run saves.RunID) error {
	score, err := Get(tx, run)
	for _, board := range score.Boards {
		err = errors.Join(err, Unlist(tx, run, board))
	}
	return err
}

// Leaderboards gives the name of every leaderboard that has an entry, in order.
func Leaderboards(tx *storage.Tx) iter.Seq[string] {
	return func(yield func(string) bool) {
		for from, more := "", true; more; {
			more = false
			for key := range tx.ScanFrom(spansBucket, nil, []byte(from)) {
				from, more = boardOf(key)+"\x01", yield(boardOf(key))
				break
			}
		}
	}
}

func boardOf(rankKey []byte) string {
	board, _, _ := strings.Cut(string(rankKey), "\x00")
	return board
}

// Clear empties a board a step at a time, and counts the entries that it held.
func Clear(s *storage.Store, board string) (cleared int, err error) {
	for count := records.Step; count == records.Step; cleared += count {
		err := s.Update(func(tx *storage.Tx) (err error) {
			count, err = shorten(tx, board)
			return err
		})
		if err != nil {
			return cleared, err
		}
	}
	return cleared, nil
}

func shorten(tx *storage.Tx, board string) (removed int, err error) {
	prefix := records.NameKey(board, nil)
	keys, _ := records.SomeKeys(tx, RanksBucket, prefix, prefix)
	for _, key := range keys {
		if err := Unlist(tx, runOf(key), board); err != nil {
			return 0, err
		}
		if tx.Get(RanksBucket, key) != nil {
			return 0, errors.New("the board " + board + " lists a score that is not on it; run `porthole check`")
		}
	}
	return len(keys), nil
}
