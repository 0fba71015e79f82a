// Package saves keeps each player's games in progress, their journals, and the saves that could not be played.
package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// The buckets, with their keys and values.
const (
	Bucket         storage.Bucket = "saves"    // player, slot: Save
	journalsBucket storage.Bucket = "journals" // run, moves before these: lines
	damagedBucket  storage.Bucket = "damaged"  // player, slot, and from format 2 on, 0 and run: Damaged
	// runCounter is the bucket whose numbers are those of runs.
	runCounter storage.Bucket = "scores"
)

// ErrStale says that a save has moved on since it was read: the game is open on another call.
var ErrStale = errors.New("the game has moved on")

// journalChunk is how many moves ride in a save before they go to the journal,
// so that most moves rewrite one record and a long game costs no more than a short one.
const journalChunk = 32

// RunID is the number of one game played. Its journal and its score go by it.
type RunID uint64

// Deal is what a game began from, and so what a replay needs besides the journal.
type Deal struct {
	Game     string `json:"game"`
	Rules    int    `json:"rules"`
	Seed     string `json:"seed"`
	Newcomer bool   `json:"newcomer,omitempty"`
	// Day is the date of a daily challenge, as 2006-01-02.
	Day string `json:"day,omitempty"`
}

// Save is a player's latest game in one slot. It stays when the game is over.
type Save struct {
	// Revision counts the writes to the slot.
	Revision uint64 `json:"-"`
	Run      RunID  `json:"run"`
	Deal
	Moves  int       `json:"moves"`
	Moved  time.Time `json:"moved"`
	Over   bool      `json:"over,omitempty"`
	Scored bool      `json:"scored,omitempty"`
	// Played counts the games that were finished or scored in this slot.
	Played int `json:"played,omitempty"`
	// Journalled counts the moves in the journal, and Recent holds those that follow.
	Journalled int      `json:"journalled,omitempty"`
	Recent     []string `json:"recent,omitempty"`
	// JournalSize is the bytes of both, but for moves made in format 1.
	JournalSize int `json:"journal_size,omitempty"`
	// NoJournal says that the game ran too long, or lay untouched until its journal was let go. It can have no replay.
	NoJournal bool `json:"no_journal,omitempty"`

	Format   int    `json:"format"`
	Snapshot []byte `json:"-"`
}

// A stored save is its revision, a line of JSON, and the snapshot as the game wrote it.
// So a move decodes nothing of the one before, and the store never parses a snapshot.
const revisionSize = 8

// Get reads a player's slot.
func Get(tx *storage.Tx, player accounts.PlayerID, slot string) (Save, error) {
	key := records.Key(player, slot)
	return decodeSave(key, tx.Get(Bucket, key))
}

func decodeSave(key, data []byte) (Save, error) {
	if data == nil {
		return Save{}, records.ErrNotFound
	}
	header, snapshot, _ := bytes.Cut(data[min(revisionSize, len(data)):], []byte("\n"))
	save, err := records.Decode[Save](Bucket, key, header)
	save.Revision, save.Snapshot = revisionOf(data), bytes.Clone(snapshot)
	return save, err
}

// Revision gives a slot's revision, which is 0 while it is empty.
func Revision(tx *storage.Tx, player accounts.PlayerID, slot string) uint64 {
	return revisionOf(tx.Get(Bucket, records.Key(player, slot)))
}

func revisionOf(data []byte) uint64 {
	if len(data) < revisionSize {
		return 0
	}
	return records.Number(data)
}

// Of gives a player's readable saves by slot.
func Of(tx *storage.Tx, player accounts.PlayerID) map[string]Save {
	saves := map[string]Save{}
	prefix := records.Key(player, "")
	for key, data := range tx.Scan(Bucket, prefix) {
		if save, err := decodeSave(key, data); err == nil {
			saves[string(key[len(prefix):])] = save
		}
	}
	return saves
}

// Put writes a slot, unless it has changed since the save's revision was read.
// A save with no run begins a new one, in place of the slot's last. Only a run that
// may yet be scored keeps its journal; once it is scored, the journal is the score's.
func Put(tx *storage.Tx, player accounts.PlayerID, slot string, save *Save) error {
	key := records.Key(player, slot)
	old := tx.Get(Bucket, key)
	if revisionOf(old) != save.Revision {
		return ErrStale
	}
	if save.Run == 0 {
		if !accounts.Exists(tx, player) {
			return fmt.Errorf("player %d: %w", player, records.ErrNotFound)
		}
		if last, err := decodeSave(key, old); err == nil && !last.Scored {
			DeleteJournal(tx, last.Run)
		}
		save.Run = NewRun(tx)
	}
	switch {
	case save.NoJournal || (save.Over && !save.Scored):
		DeleteJournal(tx, save.Run)
		save.Journalled, save.Recent = 0, nil
	case len(save.Recent) >= journalChunk || (save.Scored && len(save.Recent) > 0):
		tx.Put(journalsBucket, records.Key(save.Run, string(records.Key(uint64(save.Journalled), ""))), []byte(strings.Join(save.Recent, "\n")+"\n"))
		save.Journalled, save.Recent = save.Journalled+len(save.Recent), nil
	}
	save.Revision++
	header, err := json.Marshal(save)
	tx.Put(Bucket, key, slices.Concat(records.Key(save.Revision, ""), header, []byte("\n"), save.Snapshot))
	return err
}

// NewRun gives a number that no game has had.
func NewRun(tx *storage.Tx) RunID { return RunID(tx.Next(runCounter)) }

// Journal gives the moves of a run, as they would be typed.
func Journal(tx *storage.Tx, run RunID) []string {
	var moves []string
	for _, chunk := range tx.Scan(journalsBucket, records.Key(run, "")) {
		moves = append(moves, strings.Split(strings.TrimSuffix(string(chunk), "\n"), "\n")...)
	}
	return moves
}

// JournalSize gives the bytes that a run's moves take.
func JournalSize(tx *storage.Tx, run RunID) (size int) {
	for _, chunk := range tx.Scan(journalsBucket, records.Key(run, "")) {
		size += len(chunk)
	}
	return size
}

// DeleteJournal lets a run's moves go.
func DeleteJournal(tx *storage.Tx, run RunID) {
	records.DeleteAll(tx, journalsBucket, records.Key(run, ""))
}

// Delete empties a slot.
func Delete(tx *storage.Tx, player accounts.PlayerID, slot string) {
	if save, err := Get(tx, player, slot); err == nil && !save.Scored {
		DeleteJournal(tx, save.Run)
	}
	tx.Delete(Bucket, records.Key(player, slot))
}
