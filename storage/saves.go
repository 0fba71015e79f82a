package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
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
	// NoJournal says that the game lay untouched until its journal was let go. It can have no replay.
	NoJournal bool `json:"no_journal,omitempty"`

	Format   int    `json:"format"`
	Snapshot []byte `json:"-"`
}

// A stored save is its revision, a line of JSON, and the snapshot as the game wrote it.
// So a move decodes nothing of the one before, and the store never parses a snapshot.
const revisionSize = 8

// Save reads a player's slot.
func (tx *Tx) Save(player PlayerID, slot string) (Save, error) {
	key := numberKey(player, slot)
	return decodeSave(key, tx.get(savesBucket, key))
}

func decodeSave(key, data []byte) (Save, error) {
	if data == nil {
		return Save{}, ErrNotFound
	}
	header, snapshot, _ := bytes.Cut(data[min(revisionSize, len(data)):], []byte("\n"))
	save, err := decode[Save](savesBucket, key, header)
	save.Revision, save.Snapshot = revisionOf(data), bytes.Clone(snapshot)
	return save, err
}

// Revision gives a slot's revision, which is 0 while it is empty.
func (tx *Tx) Revision(player PlayerID, slot string) uint64 {
	return revisionOf(tx.get(savesBucket, numberKey(player, slot)))
}

func revisionOf(data []byte) uint64 {
	if len(data) < revisionSize {
		return 0
	}
	return numberOf(data)
}

// Saves gives a player's readable saves by slot.
func (tx *Tx) Saves(player PlayerID) map[string]Save {
	saves := map[string]Save{}
	prefix := numberKey(player, "")
	for key, data := range tx.scan(savesBucket, prefix) {
		if save, err := decodeSave(key, data); err == nil {
			saves[string(key[len(prefix):])] = save
		}
	}
	return saves
}

// PutSave writes a slot, unless it has changed since the save's revision was read.
// A save with no run begins a new one, in place of the slot's last. Only a run that
// may yet be scored keeps its journal; once it is scored, the journal is the score's.
func (tx *Tx) PutSave(player PlayerID, slot string, save *Save) error {
	key := numberKey(player, slot)
	old := tx.get(savesBucket, key)
	if revisionOf(old) != save.Revision {
		return ErrStale
	}
	if save.Run == 0 {
		if tx.get(accountsBucket, numberKey(player, "")) == nil {
			return fmt.Errorf("player %d: %w", player, ErrNotFound)
		}
		if last, err := decodeSave(key, old); err == nil && !last.Scored {
			tx.deleteJournal(last.Run)
		}
		save.Run = tx.NewRun()
	}
	switch {
	case save.NoJournal || (save.Over && !save.Scored):
		tx.deleteJournal(save.Run)
		save.Journalled, save.Recent = 0, nil
	case len(save.Recent) >= journalChunk || (save.Scored && len(save.Recent) > 0):
		tx.put(journalsBucket, numberKey(save.Run, string(numberKey(uint64(save.Journalled), ""))), []byte(strings.Join(save.Recent, "\n")+"\n"))
		save.Journalled, save.Recent = save.Journalled+len(save.Recent), nil
	}
	save.Revision++
	start := tx.scratch.Len()
	tx.scratch.Write(numberKey(save.Revision, ""))
	if err := json.NewEncoder(tx.scratch).Encode(save); err != nil {
		return err
	}
	tx.scratch.Write(save.Snapshot)
	tx.replace(savesBucket, key, old, slices.Clip(tx.scratch.Bytes()[start:]))
	return nil
}

// NewRun gives a number that no game has had.
func (tx *Tx) NewRun() RunID { return RunID(tx.next(scoresBucket)) }

// Journal gives the moves of a run, as they would be typed.
func (tx *Tx) Journal(run RunID) []string {
	var moves []string
	for _, chunk := range tx.scan(journalsBucket, numberKey(run, "")) {
		moves = append(moves, strings.Split(strings.TrimSuffix(string(chunk), "\n"), "\n")...)
	}
	return moves
}

func (tx *Tx) deleteJournal(run RunID) { tx.deleteAll(journalsBucket, numberKey(run, "")) }

// DamagedSave is a record that could not be played, kept for the sysop.
type DamagedSave struct {
	Player PlayerID  `json:"player"`
	Slot   string    `json:"slot"`
	Date   time.Time `json:"date"`
	Cause  string    `json:"cause"`
	Record []byte    `json:"record"`
}

// KeepDamaged copies a slot for the sysop, in place of any earlier copy of it.
func (tx *Tx) KeepDamaged(player PlayerID, slot, cause string, now time.Time) {
	key := numberKey(player, slot)
	tx.putJSON(damagedBucket, key, DamagedSave{player, slot, now, cause, tx.get(savesBucket, key)})
}

// DeleteSave empties a slot.
func (tx *Tx) DeleteSave(player PlayerID, slot string) {
	if save, err := tx.Save(player, slot); err == nil && !save.Scored {
		tx.deleteJournal(save.Run)
	}
	tx.delete(savesBucket, numberKey(player, slot))
}
