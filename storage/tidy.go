package storage

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"time"

	"porthole/internal/files"
)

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
	// Bucket is the kind that is being gone through, or empty once the round is over.
	Bucket Bucket `json:"bucket,omitempty"`
	Next   []byte `json:"next,omitempty"`
	// SettingsFile is where the limits came from, if from a file.
	SettingsFile string `json:"settings_file,omitempty"`
}

// Tidy lets go of what has been kept long enough, unless that was done in the last day.
// The settings file is the one that gave the limits, or empty for the defaults, which
// are never applied to a folder that is kept by a file.
func (s *Store) Tidy(ctx context.Context, settingsFile string, now time.Time) error {
	for began := false; ; began = true {
		var round tidying
		var busy bool
		err := s.Update(func(tx *Tx) (err error) {
			busy, err = round.step(tx, settingsFile, now)
			return err
		})
		if err != nil || !busy {
			return err
		}
		if !began {
			s.removeOldFiles(round.Today)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(stepPause):
		}
	}
}

func (s *Store) removeOldFiles(today time.Time) {
	files.RemoveOld(s.folder, today.Add(-day), draftPatterns...)
	if days := s.schema.KeepOldDays; days > 0 {
		files.RemoveOld(s.folder, today.AddDate(0, 0, -days), oldFormatPrefix+"*")
	}
}

// step reads how far the round has got, and takes it a little further.
func (t *tidying) step(tx *Tx, settingsFile string, now time.Time) (busy bool, err error) {
	if json.Unmarshal(tx.Get(metaBucket, []byte(tidyKey)), t) != nil {
		*t = tidying{Today: now}
	}
	if _, err := os.Stat(t.SettingsFile); settingsFile == "" && t.SettingsFile != "" && !errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	kinds := slices.DeleteFunc(tx.schema.kinds(), func(kind Kind) bool { return kind.Expire == nil })
	at := slices.IndexFunc(kinds, func(kind Kind) bool { return kind.Bucket == t.Bucket })
	if at < 0 {
		if now.Sub(t.Began).Abs() < day {
			return false, nil
		}
		at, *t = 0, tidying{Began: now, Today: t.Today.Add(longestLeap)}
	}
	if now.Before(t.Today) {
		t.Today = now
	}
	if at < len(kinds) {
		if t.Next, err = kinds[at].Expire(tx, t.Next, t.Today); t.Next == nil {
			at++
		}
	}
	if t.Bucket, t.SettingsFile = "", settingsFile; at < len(kinds) {
		t.Bucket = kinds[at].Bucket
	}
	data, encodeErr := json.Marshal(t)
	tx.Put(metaBucket, []byte(tidyKey), data)
	return true, errors.Join(err, encodeErr)
}
