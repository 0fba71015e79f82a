package storage

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Score is an entry in the hall of fame. It is kept, with its journal, for as long
// as it is its player's best on some board.
type Score struct {
	Run    RunID    `json:"run"`
	Player PlayerID `json:"player"`
	Deal
	// Moves is the length of the journal, or 0 if there is no replay.
	Moves         int       `json:"moves,omitempty"`
	Score         int64     `json:"score"`
	TieBreak      int64     `json:"tie_break,omitempty"`
	LowerIsBetter bool      `json:"lower_is_better,omitempty"`
	Title         string    `json:"title,omitempty"`
	Note          string    `json:"note,omitempty"`
	Date          time.Time `json:"date"`
	// Boards are the lists that it stands on.
	Boards []string `json:"boards"`
}

// Entry is a score in its place on a board.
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

func runOf(standing []byte) RunID { return RunID(numberOf(standing[len(standing)-8:])) }

// Score finds a listed score.
func (tx *Tx) Score(run RunID) (Score, error) {
	return getJSON[Score](tx, scoresBucket, numberKey(run, ""))
}

// AddScore enters a score on those of its boards where it is its player's best.
func (tx *Tx) AddScore(score Score) error {
	if tx.get(scoresBucket, numberKey(score.Run, "")) != nil {
		return fmt.Errorf("game %d has been scored already", score.Run)
	}
	standing, boards := score.standing(), score.Boards
	score.Boards = nil
	for _, board := range boards {
		if best := tx.get(bestsBucket, numberKey(score.Player, board)); best != nil {
			if string(best) < string(standing) {
				continue
			}
			if err := tx.Unlist(runOf(best), board); err != nil {
				return err
			}
		}
		tx.put(bestsBucket, numberKey(score.Player, board), standing)
		tx.insertRank(board, standing)
		score.Boards = append(score.Boards, board)
	}
	tx.putScore(score)
	return nil
}

// Unlist takes a score off one board.
func (tx *Tx) Unlist(run RunID, board string) error {
	score, err := tx.Score(run)
	if err != nil || !slices.Contains(score.Boards, board) {
		return err
	}
	tx.delete(bestsBucket, numberKey(score.Player, board))
	tx.removeRank(board, score.standing())
	score.Boards = slices.DeleteFunc(score.Boards, func(other string) bool { return other == board })
	tx.putScore(score)
	return nil
}

func (tx *Tx) putScore(score Score) {
	if len(score.Boards) > 0 {
		tx.putJSON(scoresBucket, numberKey(score.Run, ""), score)
		return
	}
	tx.delete(scoresBucket, numberKey(score.Run, ""))
	tx.deleteJournal(score.Run)
}

// Top gives the first entries of a board, reading no others.
func (tx *Tx) Top(board string, most int) ([]Entry, error) { return tx.After(board, Entry{}, most) }

// After gives the entries that follow one, or with the zero entry, the first.
func (tx *Tx) After(board string, last Entry, most int) ([]Entry, error) {
	first := nameKey(board, nil)
	if last.Rank > 0 {
		first = nameKey(board, append(last.standing(), 0))
	}
	var entries []Entry
	for key := range tx.scanFrom(ranksBucket, nameKey(board, nil), first) {
		if len(entries) == most {
			break
		}
		entry, err := tx.entry(runOf(key), last.Rank+len(entries)+1)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// Best gives a player's entry on a board.
func (tx *Tx) Best(board string, player PlayerID) (Entry, error) {
	standing := tx.get(bestsBucket, numberKey(player, board))
	if standing == nil {
		return Entry{}, ErrNotFound
	}
	return tx.entry(runOf(standing), tx.rank(board, standing))
}

// Rank is [Tx.Best] for the rank alone, which is 0 if the player has none.
func (tx *Tx) Rank(board string, player PlayerID) int {
	if standing := tx.get(bestsBucket, numberKey(player, board)); standing != nil {
		return tx.rank(board, standing)
	}
	return 0
}

func (tx *Tx) entry(run RunID, rank int) (Entry, error) {
	score, err := tx.Score(run)
	account, accountErr := tx.Account(score.Player)
	return Entry{score, rank, account.Name()}, errors.Join(err, accountErr)
}
