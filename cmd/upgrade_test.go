//go:build unix

package cmd

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"porthole/config"
	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

// The busy sample is a backup that bd17600 made after a server with 24 callers was killed: its
// tray is full, and its league is on day 12. The text beside it is how that release read each save.
const busySample = "testdata/formats/1-busy"

var busySampleDay = time.Date(2027, time.January, 6, 12, 0, 0, 0, time.UTC)

// unpackBusySample makes a data folder that is as format 1 left it, which a restore would upgrade.
func unpackBusySample(t *testing.T) string {
	t.Helper()
	data := t.TempDir()
	if out, err := exec.Command(calltest.Program(t, "tar"), "-xzf", busySample+".tar.gz", "-C", data, "porthole.db").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return data
}

func requireBusySaves(t *testing.T, data string) {
	t.Helper()
	var got string
	inStore(t, data, func(tx *storage.Tx) error {
		for player := accounts.PlayerID(1); accounts.Exists(tx, player); player++ {
			for _, slot := range []string{"business", "league", "taipan", "mines"} {
				if save, err := saves.Get(tx, player, slot); err == nil {
					got += fmt.Sprintf("%d %s revision %d moves %d %.6x\n", player, slot, save.Revision, save.Moves, sha256.Sum256(save.Snapshot))
				}
			}
		}
		return nil
	})
	if want := string(sure(os.ReadFile(busySample + ".txt"))(t)); got != want {
		t.Fatalf("the saves are\n%s\nwant\n%s", got, want)
	}
}

func TestABusyFolderOfFormat1AndItsBackupOpenWhole(t *testing.T) {
	t.Parallel()
	restored := t.TempDir()
	printed(t, succeed(t, restored, "", "check", busySample+".tar.gz"), "All is well: 26 accounts")
	succeed(t, restored, "", "restore", busySample+".tar.gz")
	for _, data := range []string{restored, unpackBusySample(t)} {
		printed(t, succeed(t, data, "", "check"), "All is well: 26 accounts")
		printed(t, succeed(t, data, "", "invite", "list"), "2026-12-26")
		requireBusySaves(t, data)

		settings := config.Default()
		settings.TimeZone.Location = time.UTC
		store := sure(storage.Open(data, schema.New(&settings, catalogue.All())))(t)
		t.Cleanup(store.Close)
		host := play.NewHost(store, &settings, slog.Default(), catalogue.All())
		host.Clock = func() time.Time { return busySampleDay }
		session := sure(host.Open(sure(host.Find("league"))(t), play.Participant{Player: 1, Name: "ada"}, false))(t)
		printed(t, string(sure(session.JSON(sure(session.Answer("standings"))(t)))(t)), "Day 12 of 28", "p0", "p1")
	}
}

func TestKillingAnUpgradeLeavesTheOldDataOrTheNew(t *testing.T) {
	t.Parallel()
	dice, outcomes := rand.New(rand.NewPCG(1, 4)), map[string]int{}
	// The delay hunts for the moment of the commit, so that the kills fall around it on any machine.
	delay := 10 * time.Millisecond
	for round := 0; round < 60 || (len(outcomes) < 2 && round < 600); round++ {
		data := unpackBusySample(t)
		upgrade := exec.Command(binary, "who", "--data", data)
		if err := upgrade.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(delay/2 + time.Duration(dice.Int64N(int64(delay))))
		_, _ = upgrade.Process.Kill(), upgrade.Wait()
		db := sure(bbolt.Open(filepath.Join(data, "porthole.db"), 0, &bbolt.Options{ReadOnly: true}))(t)
		bolt := sure(db.Begin(false))(t)
		format, hasTray := string(bolt.Bucket([]byte("meta")).Get([]byte("format"))), bolt.Bucket([]byte("tray")) != nil
		if err := errors.Join(bolt.Rollback(), db.Close()); err != nil || hasTray != (format == "1") {
			t.Fatalf("format %s, with a tray: %t (%v)", format, hasTray, err)
		}
		if outcomes[format]++; hasTray {
			delay += delay / 5
		} else {
			delay -= delay / 6
		}
		requireBusySaves(t, data)
	}
	if t.Log("formats left by the kills:", outcomes); len(outcomes) < 2 {
		t.Error("every kill fell on one side of the commit")
	}
}
