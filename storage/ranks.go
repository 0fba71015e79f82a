package storage

import "bytes"

// A board's ranks are cut into counted spans, so that finding a rank reads the
// counts before it and part of one span, not every better score.
const longestSpan = 1024

// spanOf finds the span that holds a rank's key, and counts the ranks in earlier spans.
func (tx *Tx) spanOf(board string, key []byte) (first []byte, size, before uint64) {
	first = nameKey(board, nil)
	for start, count := range tx.scan(spansBucket, first) {
		if bytes.Compare(start, key) > 0 {
			break
		}
		first, size, before = start, numberOf(count), before+size
	}
	return first, size, before
}

func (tx *Tx) rank(board string, standing []byte) int {
	key := nameKey(board, standing)
	first, _, before := tx.spanOf(board, key)
	for other := range tx.scanFrom(ranksBucket, nil, first) {
		if bytes.Compare(other, key) >= 0 {
			break
		}
		before++
	}
	return int(before) + 1
}

// BoardSize counts the players on a board.
func (tx *Tx) BoardSize(board string) int {
	_, size, before := tx.spanOf(board, []byte(board+"\x01"))
	return int(before + size)
}

func (tx *Tx) insertRank(board string, standing []byte) {
	tx.reranked = true
	key := nameKey(board, standing)
	tx.put(ranksBucket, key, []byte{})
	first, size, _ := tx.spanOf(board, key)
	if size++; size > longestSpan {
		skipped := uint64(0)
		for middle := range tx.scanFrom(ranksBucket, nil, first) {
			if skipped == size/2 {
				tx.put(spansBucket, middle, numberKey(size-skipped, ""))
				break
			}
			skipped++
		}
		size = skipped
	}
	tx.put(spansBucket, first, numberKey(size, ""))
}

func (tx *Tx) removeRank(board string, standing []byte) {
	tx.reranked = true
	key := nameKey(board, standing)
	tx.delete(ranksBucket, key)
	if first, size, _ := tx.spanOf(board, key); size > 1 {
		tx.put(spansBucket, first, numberKey(size-1, ""))
	} else {
		tx.delete(spansBucket, first)
	}
}
