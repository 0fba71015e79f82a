package fame

import (
	"errors"
	"iter"
	"strings"

	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Remove takes a score off every leaderboard that it stands on.
func Remove(tx *storage.Tx, run saves.RunID) error {
	score, err := Get(tx, run)
	for _, leaderboard := range score.Leaderboards {
		err = errors.Join(err, Unlist(tx, run, leaderboard))
	}
	return err
}

// Leaderboards gives the name of every leaderboard that has an entry, in order.
func Leaderboards(tx *storage.Tx) iter.Seq[string] {
	return func(yield func(string) bool) {
		for from, more := "", true; more; {
			more = false
			for key := range tx.ScanFrom(spansBucket, nil, []byte(from)) {
				from, more = leaderboardOf(key)+"\x01", yield(leaderboardOf(key))
				break
			}
		}
	}
}

func leaderboardOf(rankKey []byte) string {
	leaderboard, _, _ := strings.Cut(string(rankKey), "\x00")
	return leaderboard
}

// Clear empties a leaderboard a step at a time, and counts the entries that it held.
func Clear(s *storage.Store, leaderboard string) (cleared int, err error) {
	for count := records.Step; count == records.Step; cleared += count {
		err := s.Update(func(tx *storage.Tx) (err error) {
			count, err = shorten(tx, leaderboard)
			return err
		})
		if err != nil {
			return cleared, err
		}
	}
	return cleared, nil
}

func shorten(tx *storage.Tx, leaderboard string) (removed int, err error) {
	prefix := records.NameKey(leaderboard, nil)
	keys, _ := records.SomeKeys(tx, RanksBucket, prefix, prefix)
	for _, key := range keys {
		if err := Unlist(tx, runOf(key), leaderboard); err != nil {
			return 0, err
		}
		if tx.Get(RanksBucket, key) != nil {
			return 0, errors.New("the board " + leaderboard + " lists a score that is not on it; run `porthole check`")
		}
	}
	return len(keys), nil
}
