package fame

import (
	"bytes"

	"porthole/internal/records"
	"porthole/storage"
)

// A leaderboard's ranks are cut into counted spans, so that finding a rank reads the
// counts before it and part of one span, not every better score.
const longestSpan = 1024

// spanOf finds the span that holds a rank's key, and counts the ranks in earlier spans.
func spanOf(tx *storage.Tx, leaderboard string, key []byte) (first []byte, size, before uint64) {
	first = records.NameKey(leaderboard, nil)
	for start, count := range tx.Scan(spansBucket, first) {
		if bytes.Compare(start, key) > 0 {
			break
		}
		first, size, before = start, records.Number(count), before+size
	}
	return first, size, before
}

func rankOf(tx *storage.Tx, leaderboard string, standing []byte) int {
	key := records.NameKey(leaderboard, standing)
	first, _, before := spanOf(tx, leaderboard, key)
	for other := range tx.ScanFrom(RanksBucket, nil, first) {
		if bytes.Compare(other, key) >= 0 {
			break
		}
		before++
	}
	return int(before) + 1
}

// Size counts the players on a leaderboard.
func Size(tx *storage.Tx, leaderboard string) int {
	_, size, before := spanOf(tx, leaderboard, []byte(leaderboard+"\x01"))
	return int(before + size)
}

func insertRank(tx *storage.Tx, leaderboard string, standing []byte) {
	key := records.NameKey(leaderboard, standing)
	tx.Put(RanksBucket, key, []byte{})
	first, size, _ := spanOf(tx, leaderboard, key)
	if size++; size > longestSpan {
		skipped := uint64(0)
		for middle := range tx.ScanFrom(RanksBucket, nil, first) {
			if skipped == size/2 {
				tx.Put(spansBucket, middle, records.Key(size-skipped, ""))
				break
			}
			skipped++
		}
		size = skipped
	}
	tx.Put(spansBucket, first, records.Key(size, ""))
}

func removeRank(tx *storage.Tx, leaderboard string, standing []byte) {
	key := records.NameKey(leaderboard, standing)
	tx.Delete(RanksBucket, key)
	if first, size, _ := spanOf(tx, leaderboard, key); size > 1 {
		tx.Put(spansBucket, first, records.Key(size-1, ""))
	} else {
		tx.Delete(spansBucket, first)
	}
}
