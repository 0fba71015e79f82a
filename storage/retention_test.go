package storage

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

var testRetention = Retention{DayBoards: 10, MonthBoards: 40, Journals: 100, AbsentPlayers: 1000, DamagedSaves: 20, Invites: 30}

func (u upkeep) tidy(keep Retention, now time.Time) {
	u.t.Helper()
	if err := u.Tidy(u.t.Context(), keep, "", now); err != nil {
		u.t.Fatal(err)
	}
}

func (u upkeep) boards() (boards []string) {
	u.with(func(tx *Tx) { boards = slices.Collect(tx.Boards()) })
	return boards
}

func TestOldBoardsGoAndAListedScoreKeepsItsJournal(t *testing.T) {
	u := newUpkeep(t)
	var listed, unlisted RunID
	u.with(func(tx *Tx) {
		seedCrowd(tx, 2*smallStep+1, "pearls/day/2030-06-04")
		listed = seedGame(tx, 1, "a", daysBefore(500), "pearls", "pearls/month/2030-04")
		unlisted = seedGame(tx, 2, "a", daysBefore(500), "pearls/month/2030-04")
		seedGame(tx, 3, "a", upkeepDay, "pearls/month/2030-05", "pearls/day/2030-06-05", "pearls/bots")
	})
	u.tidy(testRetention, upkeepDay)
	if got, want := u.boards(), []string{"pearls", "pearls/bots", "pearls/day/2030-06-05", "pearls/month/2030-05"}; !slices.Equal(got, want) {
		t.Errorf("got the boards %q, want %q", got, want)
	}
	u.with(func(tx *Tx) {
		if kept, gone := len(tx.Journal(listed)), len(tx.Journal(unlisted)); kept != journalChunk || gone != 0 {
			t.Errorf("the listed score has %d moves and the unlisted %d", kept, gone)
		}
	})
	u.sound()
}

func TestAnUntouchedGameLosesItsJournalAndPlaysOn(t *testing.T) {
	u := newUpkeep(t)
	u.with(func(tx *Tx) {
		seedCrowd(tx, smallStep, "pearls")
		seedGame(tx, smallStep, "old", daysBefore(5000))
		seedGame(tx, smallStep, "recent", daysBefore(99))
	})
	u.tidy(testRetention, upkeepDay)
	u.with(func(tx *Tx) {
		saves := tx.Saves(smallStep)
		old := saves["old"]
		old.Recent, old.Scored = []string{"retire"}, true
		tx.Fail(tx.PutSave(smallStep, "old", &old))
		if old.Moves != journalChunk || old.Journalled != 0 || tx.Journal(old.Run) != nil || len(tx.Journal(saves["recent"].Run)) != journalChunk {
			t.Errorf("got %+v and %+v", old, saves["recent"])
		}
	})
	u.sound()
}

func TestOnlyPlayersLongGoneLoseTheirGames(t *testing.T) {
	u := newUpkeep(t)
	long := daysBefore(1000)
	u.with(func(tx *Tx) {
		seedGame(tx, seedPlayer(tx, "gone", long), "mines", long)
		seedGame(tx, seedPlayer(tx, "caller", daysBefore(999)), "mines", long)
		seedGame(tx, seedPlayer(tx, "bot", time.Time{}), "mines", daysBefore(999))
		seedGame(tx, seedPlayer(tx, "famous", long), "mines", long, "mines")
		tx.Fail(tx.AddAccount(&Account{Handle: "banned", Created: long, Banned: true}))
		tx.Fail(tx.AddAccount(&Account{Handle: "added", Created: daysBefore(999)}))
	})
	u.tidy(testRetention, upkeepDay)
	var got []string
	u.with(func(tx *Tx) {
		for key, data := range tx.scan(accountsBucket, nil) {
			account, err := decode[Account](accountsBucket, key, data)
			tx.Fail(err)
			got = append(got, fmt.Sprint(account.Handle, len(tx.Saves(account.ID))))
		}
	})
	if want := []string{"caller1", "bot1", "famous0", "banned0", "added0"}; !slices.Equal(got, want) {
		t.Errorf("got the accounts and saves %q, want %q", got, want)
	}
	u.sound()
}

func (u upkeep) inviteCount() int {
	invites, err := Read(u.Store, (*Tx).Invites)
	if err != nil {
		u.t.Fatal(err)
	}
	return len(invites)
}

func TestInvitesAndDamagedSavesLapseUnlessKeptForEver(t *testing.T) {
	for keep, want := range map[Retention]int{testRetention: 1, {}: 2} {
		u := newUpkeep(t)
		u.with(func(tx *Tx) {
			seedCrowd(tx, 1, "pearls")
			tx.NewInvite(daysBefore(30))
			tx.NewInvite(daysBefore(29))
			tx.KeepDamaged(1, "mines", "old", daysBefore(20))
			tx.KeepDamaged(1, "pearls", "recent", daysBefore(19))
		})
		u.tidy(keep, upkeepDay)
		if invites, damaged := u.inviteCount(), len(u.sound().Damaged); invites != want || damaged != want {
			t.Errorf("%+v: %d invites and %d damaged saves are left, want %d", keep, invites, damaged, want)
		}
	}
}

func TestTidyingIsDailyAndGoesOnWhereItStopped(t *testing.T) {
	u := newUpkeep(t)
	u.tidy(testRetention, upkeepDay)
	u.with(func(tx *Tx) { tx.NewInvite(daysBefore(500)) })
	before, _ := u.Commits()
	u.tidy(testRetention, upkeepDay.Add(day-time.Minute))
	if after, _ := u.Commits(); after != before {
		t.Error("it tidied twice in a day")
	}
	hungUp, hangUp := context.WithCancel(t.Context())
	hangUp()
	for call := range tidyStages {
		if u.inviteCount() == 0 {
			t.Fatalf("%d calls that ended at once did every step", call)
		}
		if err := u.Tidy(hungUp, testRetention, "", upkeepDay.Add(day)); err != nil {
			t.Fatal(err)
		}
	}
	if u.inviteCount() != 0 {
		t.Error("a step for each call never finished the round")
	}
}

func TestAClockThatLeapsAheadDeletesNobody(t *testing.T) {
	u := newUpkeep(t)
	u.with(func(tx *Tx) { seedGame(tx, seedPlayer(tx, "ada", upkeepDay), "mines", upkeepDay) })
	u.tidy(testRetention, upkeepDay)
	u.tidy(testRetention, upkeepDay.AddDate(50, 0, 0))
	u.with(func(tx *Tx) { tx.NewInvite(daysBefore(30)) })
	u.tidy(testRetention, upkeepDay.Add(day))
	if report := u.sound(); report.Saves != 1 || u.inviteCount() != 0 {
		t.Errorf("got %+v and %d invites; want the save kept, and tidying again once the clock is right", report, u.inviteCount())
	}
}

func TestTheDefaultsNeverOverruleASettingsFile(t *testing.T) {
	u, file := newUpkeep(t), filepath.Join(t.TempDir(), "elsewhere.toml")
	u.with(func(tx *Tx) { tx.NewInvite(daysBefore(500)); tx.Fail(touch(file)) })
	if err := u.Tidy(t.Context(), Retention{}, file, upkeepDay); err != nil {
		t.Fatal(err)
	}
	if u.tidy(testRetention, upkeepDay.Add(day)); u.inviteCount() != 1 {
		t.Error("a process with no settings deleted what the file keeps")
	}
	_ = os.Remove(file)
	if u.tidy(testRetention, upkeepDay.Add(day)); u.inviteCount() != 0 {
		t.Error("a file that has gone still rules")
	}
}

func TestOnlyOurOwnOldStrayFilesAreRemoved(t *testing.T) {
	u := newUpkeep(t)
	roll := u.NewRoll()
	defer roll.Close()
	if err := roll.Publish([]Presence{{Name: "ada"}}); err != nil {
		t.Fatal(err)
	}
	stray := []string{".porthole.db.123", ".ssh_host_rsa_key.4", "calls/DEAD.lock", "calls/.DEAD.json.5"}
	for _, name := range append(stray, ".notes.1", "backup.tar.gz") {
		if err := touch(u.path(name)); err != nil {
			t.Fatal(err)
		}
	}
	before := filesIn(u.folder, "*", "*/*")
	if u.tidy(testRetention, time.Now()); !slices.Equal(filesIn(u.folder, "*", "*/*"), before) {
		t.Error("new files were removed")
	}
	u.tidy(testRetention, time.Now().Add(2*day))
	want := slices.DeleteFunc(before, func(name string) bool { return slices.Contains(stray, name) })
	if got := filesIn(u.folder, "*", "*/*"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
