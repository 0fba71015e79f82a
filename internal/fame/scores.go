// Package fame keeps the hall of fame: each player's best score on each leaderboard, and their ranks.
package fame

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// The buckets, with their keys and values.
const (
	Bucket      storage.Bucket = "scores" // run: Score
	RanksBucket storage.Bucket = "ranks"  // leaderboard, 0, standing: nothing
	spansBucket storage.Bucket = "spans"  // leaderboard, 0, first standing: how many ranks lie up to the next span
	bestsBucket storage.Bucket = "bests"  // player, leaderboard: standing
)

// Score is an entry in the hall of fame. It is kept, with its journal, for as long
// as it is its player's best on some leaderboard.
type Score struct {
	Run    saves.RunID       `json:"run"`
	Player accounts.PlayerID `json:"player"`
	saves.Deal
	// Moves is the length of the journal, or 0 if there is no replay.
	Moves         int       `json:"moves,omitempty"`
	Score         int64     `json:"score"`
	TieBreak      int64     `json:"tie_break,omitempty"`
	LowerIsBetter bool      `json:"lower_is_better,omitempty"`
	Title         string    `json:"title,omitempty"`
	Note          string    `json:"note,omitempty"`
	Date          time.Time `json:"date"`
	// Leaderboards are the lists that it stands on.
	Leaderboards []string `json:"boards"`
}

// Entry is a score in its place on a leaderboard.
type Entry struct {
	Score
	Rank int
	Name string
}

// standing sorts better scores first, and of equal ones the game that began first.
func (s Score) standing() []byte {
	const signBit = 1 << 63
	score := uint64(s.Score) ^ signBit
	if !s.LowerIsBetter {
		score = ^score
	}
	key := binary.BigEndian.AppendUint64(nil, score)
	key = binary.BigEndian.AppendUint64(key, ^(uint64(s.TieBreak) ^ signBit))
	return binary.BigEndian.AppendUint64(key, uint64(s.Run))
}

func runOf(standing []byte) saves.RunID {
	return saves.RunID(records.Number(standing[len(standing)-8:]))
}

// Get finds a listed score.
func Get(tx *storage.Tx, run saves.RunID) (Score, error) {
	return records.Get[Score](tx, Bucket, records.Key(run, ""))
}

// Add enters a score on those of its leaderboards where it is its player's best.
func Add(tx *storage.Tx, score Score) error {
	if tx.Get(Bucket, records.Key(score.Run, "")) != nil {
		return fmt.Errorf("game %d has been scored already", score.Run)
	}
	standing, leaderboards := score.standing(), score.Leaderboards
	score.Leaderboards = nil
	for _, leaderboard := range leaderboards {
		if best := tx.Get(bestsBucket, records.Key(score.Player, leaderboard)); best != nil {
			if string(best) < string(standing) {
				continue
			}
			if err := Unlist(tx, runOf(best), leaderboard); err != nil {
				return err
			}
		}
		tx.Put(bestsBucket, records.Key(score.Player, leaderboard), standing)
		insertRank(tx, leaderboard, standing)
		score.Leaderboards = append(score.Leaderboards, leaderboard)
	}
	putScore(tx, score)
	return nil
}

// Unlist takes a score off one leaderboard.
func Unlist(tx *storage.Tx, run saves.RunID, leaderboard string) error {
	score, err := Get(tx, run)
	if err != nil || !slices.Contains(score.Leaderboards, leaderboard) {
		return err
	}
	tx.Delete(bestsBucket, records.Key(score.Player, leaderboard))
	removeRank(tx, leaderboard, score.standing())
	score.Leaderboards = slices.DeleteFunc(score.Leaderboards, func(other string) bool { return other == leaderboard })
	putScore(tx, score)
	return nil
}

func putScore(tx *storage.Tx, score Score) {
	if len(score.Leaderboards) > 0 {
		records.Put(tx, Bucket, records.Key(score.Run, ""), score)
		return
	}
	tx.Delete(Bucket, records.Key(score.Run, ""))
	saves.DeleteJournal(tx, score.Run)
}

// Top gives the first entries of a leaderboard, reading no others.
func Top(tx *storage.Tx, leaderboard string, most int) ([]Entry, error) {
	return After(tx, leaderboard, Entry{}, most)
}

// After gives the entries that follow one, or with the zero entry, the first.
func After(tx *storage.Tx, leaderboard string, last Entry, most int) ([]Entry, error) {
	first := records.NameKey(leaderboard, nil)
	if last.Rank > 0 {
		first = records.NameKey(leaderboard, append(last.standing(), 0))
	}
	var entries []Entry
	for key := range tx.ScanFrom(RanksBucket, records.NameKey(leaderboard, nil), first) {
		if len(entries) == most {
			break
		}
		entry, err := entryAt(tx, runOf(key), last.Rank+len(entries)+1)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// Best gives a player's entry on a leaderboard.
func Best(tx *storage.Tx, leaderboard string, player accounts.PlayerID) (Entry, error) {
	standing := tx.Get(bestsBucket, records.Key(player, leaderboard))
	if standing == nil {
		return Entry{}, records.ErrNotFound
	}
	return entryAt(tx, runOf(standing), rankOf(tx, leaderboard, standing))
}

// Rank is [Best] for the rank alone, which is 0 if the player has none.
func Rank(tx *storage.Tx, leaderboard string, player accounts.PlayerID) int {
	if standing := tx.Get(bestsBucket, records.Key(player, leaderboard)); standing != nil {
		return rankOf(tx, leaderboard, standing)
	}
	return 0
}

func entryAt(tx *storage.Tx, run saves.RunID, rank int) (Entry, error) {
	score, err := Get(tx, run)
	account, accountErr := accounts.Get(tx, score.Player)
	return Entry{score, rank, account.Name()}, errors.Join(err, accountErr)
}
