package storage

import (
	"context"
	"errors"
	"os"
	"strings"
	"time"
)

// Retention is how many days each kind of record is kept. 0 is for ever.
type Retention struct {
	DayBoards, MonthBoards int // from the end of the day or month
	Journals               int // of an unfinished game, from its last move
	AbsentPlayers          int // from the last call or move
	DamagedSaves           int
	Invites                int
}

const (
	day     = 24 * time.Hour
	tidyKey = "tidy"
	// longestLeap is how far one tidying may move the date on, so that a wrong clock cannot age everything at once.
	longestLeap = 30 * day
	// stepPause leaves the file to callers between steps.
	stepPause = 10 * time.Millisecond
)

// tidying is how far the latest round has got. It is stored, so that a door whose
// caller hangs up leaves the rest to the next, and no two processes do the same step.
type tidying struct {
	Began time.Time `json:"began"`
	// Today is the date that ages are counted to.
	Today time.Time `json:"today"`
	Stage int       `json:"stage"`
	Next  []byte    `json:"next,omitempty"`
	// SettingsFile is where the limits came from, if from a file.
	SettingsFile string `json:"settings_file,omitempty"`

	keep Retention
}

// tidyStages each do a small step from a key, and give the key to go on from, or nil when they are done.
var tidyStages = []func(*tidying, *Tx) ([]byte, error){
	(*tidying).boards,
	eachRecord(savesBucket, "", (*tidying).journal),
	eachRecord(accountsBucket, "", (*tidying).player),
	eachRecord(damagedBucket, "", (*tidying).damagedSave),
	eachRecord(metaBucket, invitePrefix, (*tidying).invite),
}

// Tidy lets go of what has been kept long enough, unless that was done in the last day.
// The settings file is the one that gave the limits, or empty for the defaults, which
// are never applied to a folder that is kept by a file.
func (s *Store) Tidy(ctx context.Context, keep Retention, settingsFile string, now time.Time) error {
	for began := false; ; began = true {
		var busy bool
		err := s.Update(func(tx *Tx) (err error) {
			busy, err = tx.tidyStep(keep, settingsFile, now)
			return err
		})
		if err != nil || !busy {
			return err
		}
		if !began {
			s.removeStrayFiles(now)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(stepPause):
		}
	}
}

func (tx *Tx) tidyStep(keep Retention, settingsFile string, now time.Time) (busy bool, err error) {
	round, err := getJSON[tidying](tx, metaBucket, []byte(tidyKey))
	if err != nil {
		round = tidying{Today: now, Stage: len(tidyStages)}
	}
	if _, err := os.Stat(round.SettingsFile); settingsFile == "" && round.SettingsFile != "" && !errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	if round.Stage >= len(tidyStages) {
		if now.Sub(round.Began).Abs() < day {
			return false, nil
		}
		round = tidying{Began: now, Today: round.Today.Add(longestLeap)}
	}
	if now.Before(round.Today) {
		round.Today = now
	}
	round.keep, round.SettingsFile = keep, settingsFile
	if round.Next, err = tidyStages[round.Stage](&round, tx); round.Next == nil {
		round.Stage++
	}
	tx.putJSON(metaBucket, []byte(tidyKey), round)
	return true, err
}

func (t *tidying) outlived(since time.Time, days int) bool {
	return days > 0 && t.Today.Sub(since)/day >= time.Duration(days)
}

// eachRecord makes a stage that visits a bucket. What cannot be read is left for `porthole check` to report.
func eachRecord(b bucket, prefix string, visit func(*tidying, *Tx, []byte) error) func(*tidying, *Tx) ([]byte, error) {
	return func(t *tidying, tx *Tx) ([]byte, error) {
		keys, next := tx.someKeys(b, []byte(prefix), []byte(max(prefix, string(t.Next))))
		for _, key := range keys {
			if err := visit(t, tx, key); err != nil && !errors.Is(err, ErrDamagedRecord) {
				return nil, err
			}
		}
		return next, nil
	}
}

func (t *tidying) boards(tx *Tx) ([]byte, error) {
	for board := range tx.Boards() {
		if board >= string(t.Next) && t.boardOutlived(board) {
			if _, err := tx.shortenBoard(board); err != nil {
				return []byte(board + "\x01"), nil // one damaged board must not keep all the rest
			}
			return []byte(board), nil
		}
	}
	return nil, nil
}

// boardOutlived knows the names GAME/day/2006-01-02 and GAME/month/2006-01. Any other board is kept for ever.
func (t *tidying) boardOutlived(board string) bool {
	_, period, _ := strings.Cut(board, "/")
	if start, err := time.Parse("day/2006-01-02", period); err == nil {
		return t.outlived(start.AddDate(0, 0, 1), t.keep.DayBoards)
	}
	start, err := time.Parse("month/2006-01", period)
	return err == nil && t.outlived(start.AddDate(0, 1, 0), t.keep.MonthBoards)
}

func (t *tidying) journal(tx *Tx, key []byte) error {
	save, err := decodeSave(key, tx.get(savesBucket, key))
	if err != nil || save.Scored || save.Journalled == 0 || !t.outlived(save.Moved, t.keep.Journals) {
		return err
	}
	save.NoJournal = true
	player, slot := splitPlayerKey(key)
	return tx.PutSave(player, slot, &save)
}

// player lets go of the games of someone long gone, and of the account too unless a score or a ban hangs on it.
func (t *tidying) player(tx *Tx, key []byte) error {
	account, err := getJSON[Account](tx, accountsBucket, key)
	if err != nil || !t.outlived(account.Created, t.keep.AbsentPlayers) || !t.outlived(account.LastCall, t.keep.AbsentPlayers) {
		return err
	}
	for _, save := range tx.Saves(account.ID) {
		if !t.outlived(save.Moved, t.keep.AbsentPlayers) {
			return nil
		}
	}
	if account.Banned || len(tx.keys(bestsBucket, key)) > 0 {
		tx.deleteSaves(account.ID)
		return nil
	}
	return tx.DeleteAccount(account.ID)
}

func (t *tidying) damagedSave(tx *Tx, key []byte) error {
	kept, err := getJSON[DamagedSave](tx, damagedBucket, key)
	if err == nil && t.outlived(kept.Date, t.keep.DamagedSaves) {
		tx.delete(damagedBucket, key)
	}
	return err
}

func (t *tidying) invite(tx *Tx, key []byte) error {
	made, err := getJSON[time.Time](tx, metaBucket, key)
	if err == nil && t.outlived(made, t.keep.Invites) {
		tx.delete(metaBucket, key)
	}
	return err
}

func splitPlayerKey(key []byte) (player PlayerID, rest string) {
	return PlayerID(numberOf(key)), string(key[8:])
}
