package schema

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

// What the tests of checking, backing up, deleting and tidying share.

// These are as many moves as fill a piece of a journal, and as many ranks as fill a span.
const journalChunk, longestSpan = 32, 1024

var upkeepDay = time.Date(2030, time.June, 15, 12, 0, 0, 0, time.UTC)

func daysBefore(days int) time.Time { return upkeepDay.AddDate(0, 0, -days) }

type upkeep struct {
	*storage.Store
	t      *testing.T
	folder string
}

func newUpkeep(t *testing.T) upkeep { return openUpkeep(t, t.TempDir(), testRetention) }

func openUpkeep(t *testing.T, folder string, keep config.Keep) upkeep {
	t.Helper()
	settings := config.Default()
	settings.Keep = keep
	store, err := storage.Open(folder, New(&settings, []games.Game{calltest.Toy{}}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return upkeep{store, t, folder}
}

func (u upkeep) with(change func(*storage.Tx)) {
	u.t.Helper()
	if err := u.Update(func(tx *storage.Tx) error { change(tx); return nil }); err != nil {
		u.t.Fatal(err)
	}
}

func (u upkeep) verdict() (Report, error) {
	data, err := u.Copy()
	if err != nil {
		return Report{}, err
	}
	defer data.Discard()
	return Check(data)
}

// sound requires that a check finds nothing wrong, and nothing left over.
func (u upkeep) sound() Report {
	u.t.Helper()
	report, err := u.verdict()
	if err != nil || len(report.Problems) > 0 || report.LooseJournals > 0 {
		u.t.Fatalf("the check gave %+v, %v", report, err)
	}
	return report
}

func seedPlayer(tx *storage.Tx, handle string, lastCall time.Time) accounts.PlayerID {
	account := accounts.Account{Handle: handle, Created: daysBefore(9000), LastCall: lastCall}
	tx.Fail(accounts.Add(tx, &account))
	return account.ID
}

// seedGame stores a game that is long enough to have a journal, and scores it on any boards.
func seedGame(tx *storage.Tx, player accounts.PlayerID, slot string, moved time.Time, leaderboards ...string) saves.RunID {
	save := saves.Save{Deal: saves.Deal{Game: "toy"}, Format: 1, Snapshot: []byte("{}"), Moves: journalChunk, Moved: moved, Recent: slices.Repeat([]string{"go"}, journalChunk), Scored: len(leaderboards) > 0}
	save.Revision = saves.Revision(tx, player, slot)
	if tx.Fail(saves.Put(tx, player, slot, &save)); save.Scored {
		tx.Fail(fame.Add(tx, fame.Score{Run: save.Run, Player: player, Moves: save.Journalled, Score: int64(player) * 7919 % 1000, Leaderboards: leaderboards}))
	}
	return save.Run
}

// seedCrowd gives each of some players a score and an unfinished game.
func seedCrowd(tx *storage.Tx, players int, leaderboards ...string) {
	for i := range players {
		player := seedPlayer(tx, fmt.Sprint("p", i+1), upkeepDay)
		seedGame(tx, player, "pearls", upkeepDay, leaderboards...)
		seedGame(tx, player, "mines", upkeepDay)
	}
}
