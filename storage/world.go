package storage

import "iter"

// World is the records of one shared game, within a transaction.
type World struct {
	tx   *Tx
	game string
}

// World gives a shared game's records.
func (tx *Tx) World(game string) World { return World{tx, game} }

// Get gives a record, or nil.
func (w World) Get(key string) []byte { return w.tx.get(worldsBucket, nameKey(w.game, []byte(key))) }

// Put stores a record.
func (w World) Put(key string, value []byte) {
	w.tx.put(worldsBucket, nameKey(w.game, []byte(key)), append([]byte{}, value...))
}

// Delete removes a record.
func (w World) Delete(key string) { w.tx.delete(worldsBucket, nameKey(w.game, []byte(key))) }

// Scan gives the records under a prefix, in order.
func (w World) Scan(prefix string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for key, value := range w.tx.scan(worldsBucket, nameKey(w.game, []byte(prefix))) {
			if !yield(string(key[len(w.game)+1:]), value) {
				return
			}
		}
	}
}
