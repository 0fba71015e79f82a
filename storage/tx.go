package storage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
	"slices"

	"go.etcd.io/bbolt"
)

type bucket int

// The buckets, with their keys and values. Numbers in keys are eight bytes, big-endian. See also [trayName].
const (
	metaBucket      bucket = iota // name: value
	accountsBucket                // player: Account
	handlesBucket                 // lower-case handle, 0, board: player
	savesBucket                   // player, slot: Save
	journalsBucket                // run, moves before these: lines
	damagedBucket                 // player, slot: DamagedSave
	scoresBucket                  // run: Score
	ranksBucket                   // board, 0, standing: nothing
	spansBucket                   // board, 0, first standing: how many ranks lie up to the next span
	bestsBucket                   // player, board: standing
	eventsBucket                  // number: Event
	worldsBucket                  // game, 0, key: the game's own value
	linesBucket                   // channel: its Lines
	careersBucket                 // player: Career
	audiencesBucket               // player, slot: Audience
	bucketCount
)

var bucketNames = [bucketCount]string{
	metaBucket: "meta", accountsBucket: "accounts", handlesBucket: "handles",
	savesBucket: "saves", journalsBucket: "journals", damagedBucket: "damaged",
	scoresBucket: "scores", ranksBucket: "ranks", spansBucket: "spans", bestsBucket: "bests",
	eventsBucket: "events", worldsBucket: "worlds",
	linesBucket: "lines", careersBucket: "careers", audiencesBucket: "audiences",
}

// What reading one record can come to.
var (
	ErrNotFound      = errors.New("not found")
	ErrDamagedRecord = errors.New("unreadable")
)

// Tx is the data as one job sees it. Many jobs share a bbolt transaction, so each
// keeps a list of what it overwrote, by which it alone can be undone.
type Tx struct {
	bolt    *bbolt.Tx
	buckets [bucketCount]*bbolt.Bucket
	// scratch holds the saves that are written, which bbolt needs only until the commit.
	scratch *bytes.Buffer

	tray        *tray
	trayEntries *bbolt.Bucket
	trayRead    bool
	rush        bool // saves go to the tray

	undo     []overwritten
	failure  error // the first write of this job that failed
	reranked bool

	changed, posted bool
}

// Panic is the error of a job that panicked.
type Panic struct {
	value any
	stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %v\n%s", p.value, p.stack) }

type overwritten struct {
	bucket     bucket
	key, value []byte
}

func (tx *Tx) attempt(work *Job) (err error) {
	tx.undo, tx.failure, tx.reranked = tx.undo[:0], nil, false
	defer func() {
		if fault := recover(); fault != nil {
			err = &Panic{fault, debug.Stack()}
		}
		if err == nil {
			err = tx.failure
		}
		if err != nil {
			for _, old := range slices.Backward(tx.undo) {
				_ = tx.write(old.bucket, old.key, old.value)
			}
			return
		}
		tx.changed, work.reranked = tx.changed || len(tx.undo) > 0, tx.reranked
	}()
	return work.run(tx)
}

func (tx *Tx) bucket(b bucket) *bbolt.Bucket {
	if tx.buckets[b] == nil {
		tx.buckets[b] = tx.bolt.Bucket([]byte(bucketNames[b]))
	}
	return tx.buckets[b]
}

func (tx *Tx) get(b bucket, key []byte) []byte {
	if save := tx.overruling(b, key); save != nil {
		return save
	}
	return tx.bucket(b).Get(key)
}

// overruling gives what counts instead of a record, if anything does.
func (tx *Tx) overruling(b bucket, key []byte) []byte {
	if b != savesBucket {
		return nil
	}
	return tx.fromTray(key)
}

// put stores a value, or with nil deletes it. A failure fails the job when it ends.
func (tx *Tx) put(b bucket, key, value []byte) { tx.replace(b, key, tx.get(b, key), value) }

// replace is put for a caller that has just read the old value.
func (tx *Tx) replace(b bucket, key, old, value []byte) {
	if (old == nil) == (value == nil) && bytes.Equal(old, value) {
		return
	}
	tx.undo = append(tx.undo, overwritten{b, key, old})
	tx.Fail(tx.write(b, key, value))
}

func (tx *Tx) delete(b bucket, key []byte) { tx.put(b, key, nil) }

func (tx *Tx) write(b bucket, key, value []byte) error {
	if b == savesBucket {
		return tx.writeSave(key, value)
	}
	return tx.writeRecord(b, key, value)
}

func (tx *Tx) writeRecord(b bucket, key, value []byte) error {
	if value == nil {
		return tx.bucket(b).Delete(key)
	}
	return tx.bucket(b).Put(key, value)
}

// Fail makes the job fail when it ends, if err is not nil, for code that cannot return one.
func (tx *Tx) Fail(err error) {
	if tx.failure == nil {
		tx.failure = err
	}
}

func (tx *Tx) putJSON(b bucket, key []byte, record any) {
	data, err := json.Marshal(record)
	if tx.Fail(err); err == nil {
		tx.put(b, key, data)
	}
}

func getJSON[T any](tx *Tx, b bucket, key []byte) (T, error) {
	return decode[T](b, key, tx.get(b, key))
}

func decode[T any](b bucket, key, data []byte) (record T, err error) {
	if data == nil {
		return record, ErrNotFound
	}
	if err := json.Unmarshal(data, &record); err != nil {
		return record, fmt.Errorf("the record %x in %s is %w: %w", key, bucketNames[b], ErrDamagedRecord, err)
	}
	return record, nil
}

// next gives a number that the bucket has never given before.
func (tx *Tx) next(b bucket) uint64 {
	number, err := tx.bucket(b).NextSequence()
	tx.Fail(err)
	return number
}

// scan gives the records under a prefix. The bucket must not change meanwhile.
func (tx *Tx) scan(b bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return tx.scanFrom(b, prefix, prefix)
}

func (tx *Tx) scanFrom(b bucket, prefix, first []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := tx.bucket(b).Cursor()
		for key, value := cursor.Seek(first); key != nil && bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			if save := tx.overruling(b, key); save != nil {
				value = save
			}
			if !yield(key, value) {
				return
			}
		}
	}
}

// keys lists the keys under a prefix, for work that changes the bucket.
func (tx *Tx) keys(b bucket, prefix []byte) (keys [][]byte) {
	for key := range tx.scan(b, prefix) {
		keys = append(keys, key)
	}
	return keys
}

func (tx *Tx) deleteAll(b bucket, prefix []byte) {
	for _, key := range tx.keys(b, prefix) {
		tx.delete(b, key)
	}
}

func numberKey[N ~uint64](number N, rest string) []byte {
	return append(binary.BigEndian.AppendUint64(make([]byte, 0, 8+len(rest)), uint64(number)), rest...)
}

func numberOf(key []byte) uint64 { return binary.BigEndian.Uint64(key) }

func nameKey(name string, rest []byte) []byte { return slices.Concat([]byte(name), []byte{0}, rest) }
