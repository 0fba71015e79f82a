package storage

import (
	"slices"
	"testing"
)

func TestADeletedAccountLeavesNoRecordAndTouchesNoOther(t *testing.T) {
	u := newUpkeep(t)
	census := func() (counts [bucketCount]int) {
		u.with(func(tx *Tx) {
			for b := range bucketCount {
				counts[b] = len(tx.keys(b, nil))
			}
		})
		return counts
	}
	u.with(func(tx *Tx) {
		seedCrowd(tx, 3, "pearls")
		tx.AddLine(Wall, Line{Player: 1, Text: "first"})
	})
	before := census()
	var ada PlayerID
	u.with(func(tx *Tx) {
		ada = seedPlayer(tx, "Ada", upkeepDay)
		seedGame(tx, ada, "pearls", upkeepDay, "pearls", "pearls/month/2030-06")
		seedGame(tx, ada, "pearls/day", upkeepDay, "pearls/day/2030-06-15")
		seedGame(tx, ada, "mines", upkeepDay)
		tx.ChangeCareer(ada, func(career *Career) { career.Streak = 3 })
		tx.PutAudience(ada, "mines", Audience{Names: []string{"p1"}})
		for _, channel := range []Channel{Wall, NewsFor(ada)} {
			tx.AddLine(channel, Line{Player: ada, Text: "ahoy"})
		}
		tx.KeepDamaged(ada, "mines", "a test", upkeepDay)
	})
	u.with(func(tx *Tx) { tx.Fail(tx.DeleteAccount(ada)) })
	if after := census(); after != before {
		t.Errorf("the buckets %q hold %d records, want %d", bucketNames, after, before)
	}
	u.with(func(tx *Tx) {
		if lines := tx.storedLines(Wall); len(lines) != 1 || lines[0].Text != "first" {
			t.Errorf("the wall holds %+v", lines)
		}
	})
	u.sound()
}

func TestClearingALongBoardLeavesTheOthers(t *testing.T) {
	u := newUpkeep(t)
	const players = 2 * smallStep
	u.with(func(tx *Tx) { seedCrowd(tx, players, "pearls", "pearls/bots", "pearls-routes") })
	if cleared, err := u.ClearBoard("pearls"); cleared != players || err != nil {
		t.Errorf("cleared %d, %v; want %d", cleared, err, players)
	}
	if got := u.boards(); !slices.Equal(got, []string{"pearls-routes", "pearls/bots"}) || u.sound().Scores != players {
		t.Errorf("got the boards %q", got)
	}
	listed := 0
	if err := u.EachAccount(func(Account) { listed++ }); err != nil || listed != players {
		t.Errorf("listed %d accounts, %v; want %d", listed, err, players)
	}
}
