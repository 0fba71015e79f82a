package storage

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// What the tests of checking, backing up, deleting and tidying share.

var upkeepDay = time.Date(2030, time.June, 15, 12, 0, 0, 0, time.UTC)

func daysBefore(days int) time.Time { return upkeepDay.AddDate(0, 0, -days) }

type upkeep struct {
	*Store
	t *testing.T
}

func newUpkeep(t *testing.T) upkeep {
	t.Helper()
	store, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return upkeep{store, t}
}

func (u upkeep) with(change func(*Tx)) {
	u.t.Helper()
	if err := u.Update(func(tx *Tx) error { change(tx); return nil }); err != nil {
		u.t.Fatal(err)
	}
}

func (u upkeep) verdict() (Report, error) {
	data, err := u.Copy()
	if err != nil {
		return Report{}, err
	}
	defer data.Discard()
	return data.Check(anySaveLoads)
}

func anySaveLoads(Save) error { return nil }

// sound requires that a check finds nothing wrong, and nothing left over.
func (u upkeep) sound() Report {
	u.t.Helper()
	report, err := u.verdict()
	if err != nil || len(report.Problems) > 0 || report.LooseJournals > 0 {
		u.t.Fatalf("the check gave %+v, %v", report, err)
	}
	return report
}

func seedPlayer(tx *Tx, handle string, lastCall time.Time) PlayerID {
	account := Account{Handle: handle, Created: daysBefore(9000), LastCall: lastCall}
	tx.Fail(tx.AddAccount(&account))
	return account.ID
}

// seedGame stores a game that is long enough to have a journal, and scores it on any boards.
func seedGame(tx *Tx, player PlayerID, slot string, moved time.Time, boards ...string) RunID {
	save := Save{Deal: Deal{Game: slot}, Moves: journalChunk, Moved: moved, Recent: slices.Repeat([]string{"go"}, journalChunk), Scored: len(boards) > 0}
	save.Revision = tx.Revision(player, slot)
	if tx.Fail(tx.PutSave(player, slot, &save)); save.Scored {
		tx.Fail(tx.AddScore(Score{Run: save.Run, Player: player, Moves: save.Journalled, Score: int64(player) * 7919 % 1000, Boards: boards}))
	}
	return save.Run
}

// seedCrowd gives each of some players a score and an unfinished game.
func seedCrowd(tx *Tx, players int, boards ...string) {
	for i := range players {
		player := seedPlayer(tx, fmt.Sprint("p", i+1), upkeepDay)
		seedGame(tx, player, "pearls", upkeepDay, boards...)
		seedGame(tx, player, "mines", upkeepDay)
	}
}
