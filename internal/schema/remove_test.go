package schema

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/internal/talk"
	"porthole/internal/watch"
	"porthole/storage"
)

func TestADeletedAccountLeavesNoRecordAndTouchesNoOther(t *testing.T) {
	u := newUpkeep(t)
	count := func() map[storage.Bucket]int {
		counts := map[storage.Bucket]int{}
		u.with(func(tx *storage.Tx) {
			for _, kind := range Default().Kinds {
				counts[kind.Bucket] = len(records.Keys(tx, kind.Bucket, nil))
			}
		})
		return counts
	}
	u.with(func(tx *storage.Tx) {
		seedCrowd(tx, 3, "pearls")
		talk.Add(tx, talk.Wall, talk.Line{Player: 1, Text: "first"})
	})
	before := count()
	var ada accounts.PlayerID
	u.with(func(tx *storage.Tx) {
		ada = seedPlayer(tx, "Ada", upkeepDay)
		seedGame(tx, ada, "pearls", upkeepDay, "pearls", "pearls/month/2030-06")
		seedGame(tx, ada, "pearls/day", upkeepDay, "pearls/day/2030-06-15")
		seedGame(tx, ada, "mines", upkeepDay)
		careers.Change(tx, ada, func(career *careers.Career) { career.Streak = 3 })
		watch.PutAudience(tx, ada, "mines", watch.Audience{Names: []string{"p1"}})
		for _, channel := range []talk.Channel{talk.Wall, talk.NewsFor(ada)} {
			talk.Add(tx, channel, talk.Line{Player: ada, Text: "ahoy"})
		}
		saves.KeepDamaged(tx, ada, "mines", "a test", upkeepDay)
	})
	u.with(func(tx *storage.Tx) { tx.Fail(accounts.Delete(tx, ada)) })
	if after := count(); !maps.Equal(after, before) {
		t.Errorf("the buckets hold %v, want %v", after, before)
	}
	u.with(func(tx *storage.Tx) {
		if lines := talk.Lines(tx, talk.Wall, 0, nil); len(lines) != 1 || lines[0].Text != "first" {
			t.Errorf("the wall holds %+v", lines)
		}
	})
	u.sound()
}

func TestClearingALongBoardLeavesTheOthers(t *testing.T) {
	u := newUpkeep(t)
	const players = 2 * records.Step
	u.with(func(tx *storage.Tx) { seedCrowd(tx, players, "pearls", "pearls/bots", "pearls-routes") })
	if cleared, err := fame.Clear(u.Store, "pearls"); cleared != players || err != nil {
		t.Errorf("cleared %d, %v; want %d", cleared, err, players)
	}
	if got := u.leaderboards(); !slices.Equal(got, []string{"pearls-routes", "pearls/bots"}) || u.sound().Scores != players {
		t.Errorf("got the boards %q", got)
	}
	listed := 0
	if err := accounts.Each(u.Store, func(accounts.Account) { listed++ }); err != nil || listed != players {
		t.Errorf("listed %d accounts, %v; want %d", listed, err, players)
	}
}

// anywhere lists the buckets in which some words stand.
func (u upkeep) anywhere(words string) (found []storage.Bucket) {
	u.with(func(tx *storage.Tx) {
		for _, kind := range append(Default().Kinds, storage.Kind{Bucket: "events"}, storage.Kind{Bucket: "meta"}) {
			for key, value := range tx.Scan(kind.Bucket, nil) {
				if strings.Contains(strings.ToLower(string(key)+string(value)), words) {
					found = append(found, kind.Bucket)
				}
			}
		}
	})
	return found
}

func TestRemovedWordsAndDeletedNamesAreGoneFromEveryRecord(t *testing.T) {
	u := newUpkeep(t)
	var mallory accounts.PlayerID
	u.with(func(tx *storage.Tx) {
		seedCrowd(tx, 1, "pearls")
		mallory = seedPlayer(tx, "Mallory", upkeepDay)
		talk.Add(tx, talk.Chat, talk.Line{Player: mallory, Text: "rudeness"})
		records.Post(tx, storage.Event{Kind: talk.Remarked, Owner: uint64(mallory)}, "Mallory: rudeness")
		talk.Add(tx, talk.NewsFor(1), talk.Line{Player: mallory, Text: "passed you"})
		watch.PutAudience(tx, 1, "mines", watch.Audience{Names: []string{"Mallory"}})
		records.Post(tx, storage.Event{Kind: watch.Joined, Owner: 1}, play.Frame{Watcher: watch.Watcher{Player: mallory, Name: "Mallory"}})
	})
	if found := u.anywhere("rudeness"); len(found) != 2 {
		t.Fatalf("the words are in %q", found)
	}
	u.with(func(tx *storage.Tx) { talk.Remove(tx, talk.Chat, func(talk.Line) bool { return true }) })
	if found := u.anywhere("rudeness"); found != nil {
		t.Errorf("the words are still in %q", found)
	}
	u.with(func(tx *storage.Tx) { tx.Fail(accounts.Delete(tx, mallory)) })
	if found := append(u.anywhere("mallory"), u.anywhere("passed you")...); found != nil {
		t.Errorf("the player is still in %q", found)
	}
}
