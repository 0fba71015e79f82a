package gametest

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	"porthole/games"
)

// NewWorld makes an empty world in memory, on the default schedule, that drops its awards and its news.
// Player 1 is Ada, and any other is named by ID.
func NewWorld(now time.Time, seed games.Seed) *games.World {
	return &games.World{
		Now:      now,
		Player:   games.Player{ID: "1", Name: "Ada"},
		Schedule: games.Schedule{SeasonDays: 28, TurnsADay: 3, CatchUpADay: 6},
		Seed:     seed,
		Records:  &Records{},
		Find: func(id string) (games.Player, bool) {
			return games.Player{ID: id, Name: cmp.Or(map[string]string{"1": "Ada"}[id], id)}, true
		},
		Award: func(games.Player, games.Result) {},
		Tell:  func(_, _ games.Player, _ string) {},
	}
}

// Records is [games.Records] in memory. The zero value is empty and ready.
type Records struct {
	values map[string][]byte
	keys   []string // sorted
	undo   []record
}

type record struct {
	key   string
	value []byte
}

// Get gives a record, or nil.
func (r *Records) Get(key string) []byte { return r.values[key] }

// Put stores a record.
func (r *Records) Put(key string, value []byte) {
	r.undo = append(r.undo, record{key, r.values[key]})
	r.set(key, append([]byte{}, value...))
}

// Delete removes a record.
func (r *Records) Delete(key string) {
	r.undo = append(r.undo, record{key, r.values[key]})
	r.set(key, nil)
}

// Scan gives the records under a prefix, in order.
func (r *Records) Scan(prefix string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		first, _ := slices.BinarySearch(r.keys, prefix)
		for _, key := range r.keys[first:] {
			if !strings.HasPrefix(key, prefix) || !yield(key, r.values[key]) {
				return
			}
		}
	}
}

func (r *Records) set(key string, value []byte) {
	at, found := slices.BinarySearch(r.keys, key)
	switch {
	case value == nil && found:
		r.keys = slices.Delete(r.keys, at, at+1)
		delete(r.values, key)
	case value != nil:
		if r.values == nil {
			r.values = map[string][]byte{}
		}
		if r.values[key] = value; !found {
			r.keys = slices.Insert(r.keys, at, key)
		}
	}
}

func (r *Records) rollBack() {
	for _, old := range slices.Backward(r.undo) {
		r.set(old.key, old.value)
	}
	r.undo = nil
}
