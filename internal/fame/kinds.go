package fame

import (
	"slices"
	"strings"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Kinds are the records of the hall of fame.
func Kinds(keep config.Keep) []storage.Kind {
	expire := func(tx *storage.Tx, from []byte, today time.Time) ([]byte, error) {
		for leaderboard := range Leaderboards(tx) {
			if leaderboard >= string(from) && outlived(leaderboard, keep, today) {
				if _, err := shorten(tx, leaderboard); err != nil {
					return []byte(leaderboard + "\x01"), nil // one that is damaged must not keep all the rest
				}
				return []byte(leaderboard), nil
			}
		}
		return nil, nil
	}
	return []storage.Kind{
		{Bucket: Bucket, Check: checkScore},
		{Bucket: bestsBucket, Check: checkBest, Forget: forget},
		{Bucket: spansBucket, Check: checkSpan},
		{Bucket: RanksBucket, Check: checkRank, Expire: expire},
	}
}

// outlived knows the names GAME/day/2006-01-02 and GAME/month/2006-01. Any other leaderboard is kept for ever.
func outlived(leaderboard string, keep config.Keep, today time.Time) bool {
	_, period, _ := strings.Cut(leaderboard, "/")
	if start, err := time.Parse("day/2006-01-02", period); err == nil {
		return records.Outlived(start.AddDate(0, 0, 1), keep.DayLeaderboards, today)
	}
	start, err := time.Parse("month/2006-01", period)
	return err == nil && records.Outlived(start.AddDate(0, 1, 0), keep.MonthLeaderboards, today)
}

// Lists reports whether a player stands on any leaderboard.
func Lists(tx *storage.Tx, player accounts.PlayerID) bool {
	return len(records.Keys(tx, bestsBucket, records.Key(player, ""))) > 0
}

// Runs gives the games that a player is listed with.
func Runs(tx *storage.Tx, player accounts.PlayerID) (runs []saves.RunID) {
	for _, standing := range tx.Scan(bestsBucket, records.Key(player, "")) {
		runs = append(runs, runOf(standing))
	}
	slices.Sort(runs)
	return slices.Compact(runs)
}

func forget(tx *storage.Tx, owner uint64) error {
	prefix := records.Key(owner, "")
	for _, key := range records.Keys(tx, bestsBucket, prefix) {
		if err := Unlist(tx, runOf(tx.Get(bestsBucket, key)), string(key[len(prefix):])); err != nil {
			return err
		}
	}
	return nil
}
