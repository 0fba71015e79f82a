package fame

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

func checkScore(tx *storage.Tx, key, value []byte) error {
	score, err := records.Decode[Score](Bucket, key, value)
	if err != nil {
		return err
	}
	name, err := accounts.Owner(tx, score.Player)
	if err == nil {
		err = saves.CheckRun(tx, score.Run, score.Moves)
	}
	if len(score.Leaderboards) == 0 || records.Number(key) != uint64(score.Run) {
		err = errors.New("is on no board")
	}
	for _, leaderboard := range score.Leaderboards {
		if tx.Get(RanksBucket, records.NameKey(leaderboard, score.standing())) == nil || !bytes.Equal(tx.Get(bestsBucket, records.Key(score.Player, leaderboard)), score.standing()) {
			err = fmt.Errorf("is missing from the board %s", leaderboard)
		}
	}
	if err != nil {
		return fmt.Errorf("%s's score in game %d %w", name, score.Run, err)
	}
	return nil
}

// checkStanding gives the score that has a place on a leaderboard.
func checkStanding(tx *storage.Tx, leaderboard string, standing []byte) (Score, error) {
	score, err := Get(tx, runOf(standing))
	if err != nil || !bytes.Equal(score.standing(), standing) || !slices.Contains(score.Leaderboards, leaderboard) {
		return score, fmt.Errorf("the board %s lists game %d, which has no such score", leaderboard, runOf(standing))
	}
	return score, nil
}

func checkBest(tx *storage.Tx, key, value []byte) error {
	player, leaderboard := records.Split[accounts.PlayerID](key)
	score, err := checkStanding(tx, leaderboard, value)
	if err == nil && score.Player != player {
		return fmt.Errorf("the board %s gives game %d to the wrong player", leaderboard, score.Run)
	}
	return err
}

func checkSpan(tx *storage.Tx, first, size []byte) error {
	leaderboard, count := records.NameKey(leaderboardOf(first), nil), uint64(0)
	var next []byte
	for next = range tx.ScanFrom(spansBucket, leaderboard, append(slices.Clone(first), 0)) {
		break
	}
	for key := range tx.ScanFrom(RanksBucket, leaderboard, first) {
		if next != nil && bytes.Compare(key, next) >= 0 {
			break
		}
		count++
	}
	if count != records.Number(size) {
		return fmt.Errorf("the board %s counts %d entries where it has %d", leaderboardOf(first), records.Number(size), count)
	}
	return nil
}

// checkRank also checks that a leaderboard's first rank lies in a span.
func checkRank(tx *storage.Tx, key, _ []byte) error {
	leaderboard := leaderboardOf(key)
	for first := range tx.Scan(RanksBucket, records.NameKey(leaderboard, nil)) {
		if bytes.Equal(first, key) {
			if _, size, _ := spanOf(tx, leaderboard, key); size == 0 {
				return fmt.Errorf("the board %s has entries that it does not count", leaderboard)
			}
		}
		break
	}
	_, err := checkStanding(tx, leaderboard, key[len(leaderboard)+1:])
	return err
}
