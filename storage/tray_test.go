package storage

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

// rushed opens a store with players 1, 2 and so on, who each have a save.
func rushed(t *testing.T, players int) upkeep {
	t.Helper()
	u := newUpkeep(t)
	u.with(func(tx *Tx) {
		for i := range players {
			tx.Fail(putSnapshot(tx, seedPlayer(tx, fmt.Sprint("p", i), upkeepDay), "first"))
		}
	})
	return u
}

func putSnapshot(tx *Tx, player PlayerID, snapshot string) error {
	save, _ := tx.Save(player, "toy")
	save.Snapshot = []byte(snapshot)
	return tx.PutSave(player, "toy", &save)
}

// together runs changes in one transaction.
func (u upkeep) together(changes []func(*Tx) error) (results []error) {
	var jobs []*Job
	u.with(func(*Tx) {
		for _, change := range changes {
			jobs = append(jobs, u.Submit(change))
		}
	})
	for _, job := range jobs {
		results = append(results, job.Wait())
	}
	return results
}

// rush stores a snapshot for each of the first players, as a crowd.
func (u upkeep) rush(players int, snapshot string) {
	u.t.Helper()
	var changes []func(*Tx) error
	for player := range PlayerID(players) {
		changes = append(changes, func(tx *Tx) error { return putSnapshot(tx, player+1, snapshot) })
	}
	if err := errors.Join(u.together(changes)...); err != nil {
		u.t.Fatal(err)
	}
}

func trayLength(store *Store) int {
	length, _ := Read(store, func(tx *Tx) (int, error) {
		if tx.trayBucket() == nil {
			return 0, nil
		}
		return tx.trayBucket().Stats().KeyN, nil
	})
	return length
}

// snapshots reads the saves of the first players, both one by one and as the lobby lists them.
func snapshots(t *testing.T, store *Store, players int) map[PlayerID]string {
	t.Helper()
	found := map[PlayerID]string{}
	if err := store.View(func(tx *Tx) error {
		for player := PlayerID(1); player <= PlayerID(players); player++ {
			save, err := tx.Save(player, "toy")
			if listed := tx.Saves(player)["toy"]; listed.Revision != save.Revision {
				return fmt.Errorf("player %d's save is listed at revision %d, and read at %d", player, listed.Revision, save.Revision)
			} else if err == nil {
				found[player] = string(save.Snapshot)
			}
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEveryProcessSeesTheLatestSavesThroughRushesAndLulls(t *testing.T) {
	const players, rounds = 12, 300
	u := rushed(t, players)
	other := upkeep{openStore(t, u.folder), t}
	want, dice, withTray := snapshots(t, u.Store, players), rand.New(rand.NewPCG(6, 6)), 0
	refused := errors.New("refused")
	for round := range rounds {
		var changes []func(*Tx) error
		allFail := dice.IntN(8) == 0
		// The other process never has a crowd, so it writes records and files the tray.
		writer, count := other, 1+dice.IntN(crowd-1)
		if dice.IntN(3) == 0 {
			writer, count = u, 1+dice.IntN(20*crowd)
		}
		for i := range count {
			player, snapshot := PlayerID(1+dice.IntN(players)), fmt.Sprint(round, ".", i)
			deletes, fails := dice.IntN(8) == 0, allFail || dice.IntN(6) == 0
			changes = append(changes, func(tx *Tx) error {
				if deletes {
					tx.DeleteSave(player, "toy")
				} else {
					tx.Fail(putSnapshot(tx, player, snapshot))
				}
				return map[bool]error{true: refused}[fails]
			})
			if deletes && !fails {
				delete(want, player)
			} else if !fails {
				want[player] = snapshot
			}
		}
		reader := []upkeep{u, other}[dice.IntN(2)]
		for _, err := range writer.together(changes) {
			if err != nil && !errors.Is(err, refused) {
				t.Fatalf("round %d: %v", round, err)
			}
		}
		if got := snapshots(t, reader.Store, players); !maps.Equal(got, want) {
			t.Fatalf("round %d: the saves are %v, want %v", round, got, want)
		}
		withTray += min(trayLength(reader.Store), 1)
	}
	if report := u.sound(); report.Saves != len(want) {
		t.Errorf("the check counts %d saves, want %d", report.Saves, len(want))
	}
	if withTray < rounds/5 || withTray > rounds*4/5 {
		t.Errorf("the tray was in use after %d rounds of %d, which proves little", withTray, rounds)
	}
}

func TestTheTrayIsBoundedInARushAndEmptiesAfterIt(t *testing.T) {
	const players, busy = 1000, 900
	u := rushed(t, players)
	u.rush(players, "early")
	for range mostInTray/busy + 1 {
		u.rush(busy, "late")
	}
	if length := trayLength(u.Store); length != mostInTray {
		t.Errorf("the tray has %d entries, want %d", length, mostInTray)
	}
	door := upkeep{openStore(t, u.folder), t}
	for move := range mostInTray/filedAtOnce + 1 {
		door.with(func(tx *Tx) { tx.Fail(putSnapshot(tx, 1, fmt.Sprint(move))) })
	}
	if length := trayLength(u.Store); length != 0 {
		t.Errorf("the tray still has %d entries", length)
	}
	if saves := snapshots(t, u.Store, players); saves[busy] != "late" || saves[busy+1] != "early" {
		t.Errorf("a busy player has %q and one who stopped has %q, want late and early", saves[busy], saves[busy+1])
	}
}

func TestARushThatCannotBeStoredLeavesNoTrace(t *testing.T) {
	u := rushed(t, crowd)
	u.rush(crowd, "stored")
	tooLarge := slices.Repeat([]func(*Tx) error{func(tx *Tx) error {
		tx.bolt.DB().MaxSize = 1
		return putSnapshot(tx, 1, strings.Repeat("x", 1<<20))
	}}, crowd)
	if results := u.together(tooLarge); slices.Contains(results, nil) {
		t.Fatalf("the commit did not fail: %v", results)
	}
	if saves := snapshots(t, u.Store, 1); saves[1] != "stored" {
		t.Errorf("a refused move left %.20q", saves[1])
	}
}

func TestATrayOfFormatOneIsRead(t *testing.T) {
	u := rushed(t, 3)
	u.Close()
	const one, two, three = "\x00\x00\x00\x00\x00\x00\x00\x01", "\x00\x00\x00\x00\x00\x00\x00\x02", "\x00\x00\x00\x00\x00\x00\x00\x03"
	db, err := bbolt.Open(filepath.Join(u.folder, dataFile), sharedMode, nil)
	if err != nil {
		t.Fatal(err)
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		entries, err := tx.CreateBucket([]byte("tray"))
		for _, entry := range []string{
			one + "toy\x00" + two + "{}\nolder", one + "toy\x00" + three + "{}\nnewer",
			two + "toy\x00" + two + "{}\nwithdrawn", two + "toy\x00",
			"torn",
		} {
			number, _ := tx.Bucket([]byte("saves")).NextSequence()
			err = errors.Join(err, entries.Put(numberKey(number, ""), []byte(entry)))
		}
		return err
	})
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	u.Store = openStore(t, u.folder)
	if report, err := u.verdict(); err != nil || len(report.Problems) != 1 || !strings.Contains(report.Problems[0], "in tray is malformed") {
		t.Errorf("the check gave %q, %v; want the torn entry", report.Problems, err)
	}
	want := map[PlayerID]string{1: "newer", 2: "first", 3: "first"}
	for _, when := range []string{"in the tray", "filed"} {
		if got := snapshots(t, u.Store, 3); !maps.Equal(got, want) {
			t.Errorf("%s, the saves are %v, want %v", when, got, want)
		}
		u.with(func(tx *Tx) { seedPlayer(tx, when, upkeepDay) })
	}
	u.sound()
}
