package console

import (
	"slices"

	"porthole/ansi"
)

// Notices are those that wait for one caller. The zero value holds none. Its user does the locking.
type Notices struct {
	waiting []*Poster
	dropped int64
}

// Add puts a notice last. Beyond [MostNotices] the oldest is dropped.
func (n *Notices) Add(notice *Poster) {
	if n.waiting = append(n.waiting, notice); len(n.waiting) > MostNotices {
		n.waiting = n.waiting[1:]
		n.dropped++
	}
}

// Take gives all that wait, after one that marks the gap if any were dropped.
func (n *Notices) Take() []*Poster {
	taken := n.waiting
	if n.dropped > 0 {
		gap := ansi.Say("{dim:(%s came too fast to show.)}", ansi.Count(n.dropped, "line", "lines"))
		taken = slices.Insert(taken, 0, &Poster{Blocks: []ansi.Block{gap}})
	}
	*n = Notices{}
	return taken
}
