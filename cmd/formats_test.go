//go:build unix

package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/schema"
	"porthole/internal/talk"
	"porthole/storage"
)

const samplePublicKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g\n"

// livedIn makes a data folder with some of everything in it: Ada is a Master Trader and
// has a save of every game, a board's caller has a score, and there is talk and an invite code.
func livedIn(t *testing.T) (data, invite string) {
	t.Helper()
	data, v := t.TempDir(), winningVoyage(t)
	succeed(t, data, calltest.Password, "user", "add", "ada")
	dealTaipan(t, data, "taipan", v.seed)
	dealTaipan(t, data, "taipan/bots", v.seed)
	succeed(t, data, strings.Join(v.lines, "\n"), "play", "taipan", "--as", "ada", "--json")
	visit := append(append([]string{"taipan"}, v.lines...), "quit", "mines", "100", "quit", "d", "business", "p", idleYear+"q", "q")
	for _, game := range catalogue.All() {
		visit = append(visit, game.Info().ID, "quit")
	}
	succeed(t, data, strings.Join(visit, "\n"), "play", "--as", "ada")
	succeed(t, data, idleYear, "door", door32(t, "Old Salt"), "--game", "business", "--io", "stdio")
	inStore(t, data, func(tx *storage.Tx) error {
		invite = accounts.NewInvite(tx, time.Now())
		talk.Add(tx, talk.Wall, talk.Line{ID: 41, Player: 1, Date: time.Now(), Text: "Fair winds!"})
		_, err := accounts.Change(tx, 1, func(a *accounts.Account) error { a.Keys = []string{strings.TrimSpace(samplePublicKey)}; return nil })
		return err
	})
	return data, invite
}

// A backup of each format that was ever released must open whole. With PORTHOLE_UPDATE=1
// one is written for a format that has none; one that is there is never written again.
func TestDataOfEveryFormatOpensWhole(t *testing.T) {
	t.Parallel()
	for format := 1; format <= schema.Default().Format(); format++ {
		backup := filepath.Join("testdata", "formats", fmt.Sprint(format, ".tar.gz"))
		if _, err := os.Stat(backup); errors.Is(err, os.ErrNotExist) && format == schema.Default().Format() && os.Getenv("PORTHOLE_UPDATE") != "" {
			lived, _ := livedIn(t)
			succeed(t, lived, "", "backup", backup)
		}
		data := t.TempDir()
		succeed(t, data, "", "restore", backup)
		succeed(t, data, "", "check")
		printed(t, succeed(t, data, "", "scores", "--format", "csv"), "\ntaipan,1,ada,", ",Master Trader,", "\nbusiness,1,Old Salt@bbs,0,")
		printed(t, succeed(t, data, "", "scores", "--bots"), "Master Trader")
		printed(t, succeed(t, data, "", "fame", "boards"), "business/day/")
		printed(t, succeed(t, data, "", "talk", "list"), "Fair winds!")
		printed(t, succeed(t, data, "", "user", "key", "ada"), "SHA256:")
		printed(t, succeed(t, data, "", "league", "status"), "ada")
		if verified := porthole(t, data, "", "replay", firstReplay(t, data), "--verify"); verified.status != 0 && verified.status != 3 {
			t.Errorf("format %d: the replay: %+v", format, verified)
		}
		ada := calltest.Telnet(t, startServer(t, data, "--ssh", "off").address["telnet"]).LogIn("ada")
		ada.Type("mines")
		ada.Expect("Sell how many mines?")
	}
}

func firstReplay(t *testing.T, data string) string {
	t.Helper()
	listed := strings.TrimSpace(succeed(t, data, "", "scores", "taipan", "--top", "1", "--format", "csv"))
	return listed[strings.LastIndexByte(listed, ',')+1:]
}

// The sample is a whole game of Colony, played and backed up by the release that wrote format 1.
func TestAnOldColonyScoreStandsThoughTheRulesHaveChanged(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, "", "restore", filepath.Join("testdata", "formats", "1-colony.tar.gz"))
	verified := porthole(t, data, "", "replay", "1", "--verify")
	if verified.status != otherRules {
		t.Errorf("got %+v, want status %d", verified, otherRules)
	}
	printed(t, strings.Join(strings.Fields(verified.errors), " "), "version 1 of the rules of Space Colony", "Its score stands")
	printed(t, succeed(t, data, "", "scores", "colony", "--format", "csv"), "\ncolony,1,ada,48239,")
}
