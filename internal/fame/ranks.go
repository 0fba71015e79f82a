package fame

import (
	"bytes"

	"porthole/internal/records"
	"porthole/storage"
)

// A board's ranks are cut into counted spans, so that finding a rank reads the
// counts before it and part of one span, not every better score.
const longestSpan = 1024

// spanOf finds the span that holds a rank's key, and counts the ranks in earlier spans.
func spanOf(tx *storage.Tx, board string, key []byte) (first []byte, size, before uint64) {
	first = records.NameKey(board, nil)
	for start, count := range tx.Scan(spansBucket, first) {
		if bytes.Compare(start, key) > 0 {
			break
		}
		first, size, before = start, records.Number(count), before+size
	}
	return first, size, before
}

func rankOf(tx *storage.Tx, board string, standing []byte) int {
	key := records.NameKey(board, standing)
	first, _, before := spanOf(tx, board, key)
	for other := range tx.ScanFrom(RanksBucket, nil, first) {
		if bytes.Compare(other, key) >= 0 {
			break
		}
		before++
	}
	return int(before) + 1
}

// Size counts the players on a board.
func Size(tx *storage.Tx, board string) int {
	_, size, before := spanOf(tx, board, []byte(board+"\x01"))
	return int(before + size)
}

func insertRank(tx *storage.Tx, board string, standing []byte) {
	key := records.NameKey(board, standing)
	tx.Put(RanksBucket, key, []byte{})
	first, size, _ := spanOf(tx, board, key)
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

func removeRank(tx *storage.Tx, board string, standing []byte) {
	key := records.NameKey(board, standing)
	tx.Delete(RanksBucket, key)
	if first, size, _ := spanOf(tx, board, key); size > 1 {
		tx.Put(spansBucket, first, records.Key(size-1, ""))
	} else {
		tx.Delete(spansBucket, first)
	}
}
