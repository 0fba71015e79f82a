package schema

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/files"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

const oneDay = 24 * time.Hour

var testRetention = config.Keep{DayLeaderboards: 10, MonthLeaderboards: 40, Journals: 100, AbsentPlayers: 1000, DamagedSaves: 20, Invites: 30}

func (u upkeep) tidy(now time.Time) {
	u.t.Helper()
	if err := u.Tidy(u.t.Context(), "", now); err != nil {
		u.t.Fatal(err)
	}
}

func (u upkeep) leaderboards() (leaderboards []string) {
	u.with(func(tx *storage.Tx) { leaderboards = slices.Collect(fame.Leaderboards(tx)) })
	return leaderboards
}

func TestOldBoardsGoAndAListedScoreKeepsItsJournal(t *testing.T) {
	u := newUpkeep(t)
	var listed, unlisted saves.RunID
	u.with(func(tx *storage.Tx) {
		seedCrowd(tx, 2*records.Step+1, "pearls/day/2030-06-04")
		listed = seedGame(tx, 1, "a", daysBefore(500), "pearls", "pearls/month/2030-04")
		unlisted = seedGame(tx, 2, "a", daysBefore(500), "pearls/month/2030-04")
		seedGame(tx, 3, "a", upkeepDay, "pearls/month/2030-05", "pearls/day/2030-06-05", "pearls/bots")
	})
	u.tidy(upkeepDay)
	if got, want := u.leaderboards(), []string{"pearls", "pearls/bots", "pearls/day/2030-06-05", "pearls/month/2030-05"}; !slices.Equal(got, want) {
		t.Errorf("got the boards %q, want %q", got, want)
	}
	u.with(func(tx *storage.Tx) {
		if kept, gone := len(saves.Journal(tx, listed)), len(saves.Journal(tx, unlisted)); kept != journalChunk || gone != 0 {
			t.Errorf("the listed score has %d moves and the unlisted %d", kept, gone)
		}
	})
	u.sound()
}

func TestAnUntouchedGameLosesItsJournalAndPlaysOn(t *testing.T) {
	u := newUpkeep(t)
	u.with(func(tx *storage.Tx) {
		seedCrowd(tx, records.Step, "pearls")
		seedGame(tx, records.Step, "old", daysBefore(5000))
		seedGame(tx, records.Step, "recent", daysBefore(99))
	})
	u.tidy(upkeepDay)
	u.with(func(tx *storage.Tx) {
		slots := saves.Of(tx, records.Step)
		old := slots["old"]
		old.Recent, old.Scored = []string{"retire"}, true
		tx.Fail(saves.Put(tx, records.Step, "old", &old))
		if old.Moves != journalChunk || old.Journalled != 0 || saves.Journal(tx, old.Run) != nil || len(saves.Journal(tx, slots["recent"].Run)) != journalChunk {
			t.Errorf("got %+v and %+v", old, slots["recent"])
		}
	})
	u.sound()
}

func TestOnlyPlayersLongGoneLoseTheirGames(t *testing.T) {
	u := newUpkeep(t)
	long := daysBefore(1000)
	u.with(func(tx *storage.Tx) {
		seedGame(tx, seedPlayer(tx, "gone", long), "mines", long)
		seedGame(tx, seedPlayer(tx, "caller", daysBefore(999)), "mines", long)
		seedGame(tx, seedPlayer(tx, "bot", time.Time{}), "mines", daysBefore(999))
		seedGame(tx, seedPlayer(tx, "famous", long), "mines", long, "mines")
		tx.Fail(accounts.Add(tx, &accounts.Account{Handle: "banned", Created: long, Banned: true}))
		tx.Fail(accounts.Add(tx, &accounts.Account{Handle: "added", Created: daysBefore(999)}))
	})
	u.tidy(upkeepDay)
	var got []string
	u.with(func(tx *storage.Tx) {
		for key, data := range tx.Scan(accounts.Bucket, nil) {
			account, err := records.Decode[accounts.Account](accounts.Bucket, key, data)
			tx.Fail(err)
			got = append(got, fmt.Sprint(account.Handle, len(saves.Of(tx, account.ID))))
		}
	})
	if want := []string{"caller1", "bot1", "famous0", "banned0", "added0"}; !slices.Equal(got, want) {
		t.Errorf("got the accounts and saves %q, want %q", got, want)
	}
	u.sound()
}

func (u upkeep) inviteCount() int {
	invites, err := storage.Read(u.Store, accounts.Invites)
	if err != nil {
		u.t.Fatal(err)
	}
	return len(invites)
}

func TestInvitesAndDamagedSavesLapseUnlessKeptForEver(t *testing.T) {
	for keep, want := range map[config.Keep]int{testRetention: 1, {}: 2} {
		u := openUpkeep(t, t.TempDir(), keep)
		u.with(func(tx *storage.Tx) {
			seedCrowd(tx, 1, "pearls")
			accounts.NewInvite(tx, daysBefore(30))
			accounts.NewInvite(tx, daysBefore(29))
			saves.KeepDamaged(tx, 1, "mines", "old", daysBefore(20))
			saves.KeepDamaged(tx, 1, "pearls", "recent", daysBefore(19))
		})
		u.tidy(upkeepDay)
		if invites, damaged := u.inviteCount(), len(u.sound().Damaged); invites != want || damaged != want {
			t.Errorf("%+v: %d invites and %d damaged saves are left, want %d", keep, invites, damaged, want)
		}
	}
}

func TestTidyingIsDailyAndGoesOnWhereItStopped(t *testing.T) {
	u := newUpkeep(t)
	u.tidy(upkeepDay)
	u.with(func(tx *storage.Tx) { accounts.NewInvite(tx, daysBefore(500)) })
	before, _ := u.Commits()
	u.tidy(upkeepDay.Add(oneDay - time.Minute))
	if after, _ := u.Commits(); after != before {
		t.Error("it tidied twice in a day")
	}
	hungUp, hangUp := context.WithCancel(t.Context())
	hangUp()
	for call := range 2 {
		if u.inviteCount() == 0 {
			t.Fatalf("%d calls that ended at once did every step", call)
		}
		if err := u.Tidy(hungUp, "", upkeepDay.Add(oneDay)); err != nil {
			t.Fatal(err)
		}
	}
	if u.inviteCount() != 0 {
		t.Error("a step for each call never finished the round")
	}
}

func TestAClockThatLeapsAheadDeletesNobody(t *testing.T) {
	u := newUpkeep(t)
	u.with(func(tx *storage.Tx) { seedGame(tx, seedPlayer(tx, "ada", upkeepDay), "mines", upkeepDay) })
	u.tidy(upkeepDay)
	u.tidy(upkeepDay.AddDate(50, 0, 0))
	u.with(func(tx *storage.Tx) { accounts.NewInvite(tx, daysBefore(30)) })
	u.tidy(upkeepDay.Add(oneDay))
	if report := u.sound(); report.Saves != 1 || u.inviteCount() != 0 {
		t.Errorf("got %+v and %d invites; want the save kept, and tidying again once the clock is right", report, u.inviteCount())
	}
}

func TestTheDefaultsNeverOverruleASettingsFile(t *testing.T) {
	u, file := newUpkeep(t), filepath.Join(t.TempDir(), "elsewhere.toml")
	u.with(func(tx *storage.Tx) { accounts.NewInvite(tx, daysBefore(500)); tx.Fail(files.Touch(file)) })
	if err := openUpkeep(t, u.folder, config.Keep{}).Tidy(t.Context(), file, upkeepDay); err != nil {
		t.Fatal(err)
	}
	if u.tidy(upkeepDay.Add(oneDay)); u.inviteCount() != 1 {
		t.Error("a process with no settings deleted what the file keeps")
	}
	_ = os.Remove(file)
	if u.tidy(upkeepDay.Add(oneDay)); u.inviteCount() != 0 {
		t.Error("a file that has gone still rules")
	}
}

func TestOnlyOurOwnOldStrayFilesAreRemoved(t *testing.T) {
	u := newUpkeep(t)
	stray := []string{".porthole.db.123", ".ssh_host_rsa_key.4"}
	for _, name := range append(stray, ".notes.1", "backup.tar.gz") {
		if err := files.Touch(filepath.Join(u.folder, name)); err != nil {
			t.Fatal(err)
		}
	}
	before := files.In(u.folder, "*", "*/*")
	if u.tidy(time.Now()); !slices.Equal(files.In(u.folder, "*", "*/*"), before) {
		t.Error("new files were removed")
	}
	u.tidy(time.Now().Add(2 * oneDay))
	want := slices.DeleteFunc(before, func(name string) bool { return slices.Contains(stray, name) })
	if got := files.In(u.folder, "*", "*/*"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
