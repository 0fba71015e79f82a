package bulletin

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/business"
	"porthole/games/mines"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

// hall is a hall of fame with bulletins in its data folder.
type hall struct {
	*Writer
	t      testing.TB
	folder string
	logged strings.Builder
}

func openHall(t testing.TB, wanted config.Bulletins) *hall {
	h, settings := &hall{t: t, folder: t.TempDir()}, config.Default()
	settings.File, settings.Bulletins = filepath.Join(h.folder, "porthole.toml"), wanted
	store, err := storage.Open(h.folder, schema.Default())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	log := slog.New(slog.NewTextHandler(&h.logged, nil))
	h.Writer = New(play.NewHost(store, &settings, log, []games.Game{business.Classic(), mines.Classic()}), log)
	return h
}

func (h *hall) score(handle, game string, score int64) {
	h.addScore(handle, game, score)
	h.Rewrite()
}

func (h *hall) addScore(handle, game string, score int64) {
	err := h.host.Store.Update(func(tx *storage.Tx) error {
		account := accounts.Account{Handle: handle, Board: "bbs"}
		if err := accounts.Add(tx, &account); err != nil {
			return err
		}
		return fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Score: score, Leaderboards: []string{game}})
	})
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *hall) expect(file string, wanted, unwanted []string) {
	h.t.Helper()
	data, err := os.ReadFile(filepath.Join(h.folder, file))
	holds := func(words string) bool { return strings.Contains(string(data), words) }
	if err != nil || slices.ContainsFunc(unwanted, holds) || slices.ContainsFunc(wanted, func(words string) bool { return !holds(words) }) {
		h.t.Errorf("%s (%v): want %q and none of %q in:\n%s", file, err, wanted, unwanted, data)
	}
}

func TestBulletinsFollowTheHallOfFame(t *testing.T) {
	h := openHall(t, config.Bulletins{ANSI: "all.ans", Text: "{game}.txt", Top: 2})
	h.Rewrite()
	h.expect("all.ans", []string{"Nobody yet"}, nil)
	h.score("Third", "business", 1000)
	h.score("Café Noir", "business", 3000)
	h.score("Second", "business", 2000)
	h.expect("all.ans", []string{"\x1b[", "Caf\x82 Noir@bbs", "$3,000", "Second", "\r\n"}, []string{"Third", "Nobody", "Space Mines"})
	h.expect("business.txt", []string{"Cafe Noir@bbs", "Second", "\r\n"}, []string{"\x1b", "Third"})
	h.expect("mines.txt", []string{"Space Mines", "Nobody yet"}, []string{"Second"})

	path, longAgo := filepath.Join(h.folder, "all.ans"), time.Unix(1e9, 0)
	_ = os.Chtimes(path, longAgo, longAgo)
	h.score("Fourth", "business", 1)
	if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(longAgo) {
		t.Errorf("a score too low to be listed made the bulletin new (%v)", err)
	}
}

func TestAHandleIsNoDisplayCode(t *testing.T) {
	h := openHall(t, config.Bulletins{Text: "all.txt", Top: 5})
	h.score("@HANGUP", "mines", 2)
	h.score("|CL%UN", "mines", 1)
	h.expect("all.txt", []string{"_HANGUP@bbs", "_CL_UN@bbs"}, []string{"|"})
}

func TestABulletinThatCannotBeWrittenSpoilsNothingElse(t *testing.T) {
	h := openHall(t, config.Bulletins{ANSI: "missing/all.ans", Text: "all.txt", Top: 5})
	h.score("Inkwell", "mines", 1)
	h.expect("all.txt", []string{"Inkwell"}, nil)
	if !strings.Contains(h.logged.String(), "all.ans") {
		t.Errorf("the log does not name the file: %s", &h.logged)
	}
}

func TestAProcessThatIsOvertakenLeavesTheLatestScores(t *testing.T) {
	scores, onDisk := "old", ""
	err := settle(
		func() (contents, error) { return contents{"bulletin": []byte(scores)}, nil },
		func(_ string, data []byte) error {
			// Another process scores and writes, between this one's reading and its writing.
			scores, onDisk = "new", string(data)
			return nil
		})
	if err != nil || onDisk != "new" {
		t.Errorf("the bulletin holds the %s scores (%v)", onDisk, err)
	}
}

func TestKeptBulletinsCatchUpByThemselvesAndOnStopping(t *testing.T) {
	h := openHall(t, config.Bulletins{Text: "all.txt", Top: 5})
	stop := h.Keep()
	h.addScore("Inkwell", "mines", 1)
	calltest.Eventually(t, "the score is in the bulletin", func() bool {
		text, _ := os.ReadFile(filepath.Join(h.folder, "all.txt"))
		return strings.Contains(string(text), "Inkwell")
	})
	h.addScore("Quill", "mines", 2)
	stop()
	h.expect("all.txt", []string{"Quill"}, nil)
}
