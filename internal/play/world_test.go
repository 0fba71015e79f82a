package play_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/colony/league"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/schema"
	"porthole/internal/talk"
	"porthole/storage"
)

// leagueHost offers a shared game to one player.
func leagueHost(t *testing.T) (*play.Host, play.Participant) {
	t.Helper()
	store, err := storage.Open(t.TempDir(), schema.Default(league.Game()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	account := accounts.Account{Handle: "ada"}
	if err := store.Update(func(tx *storage.Tx) error { return accounts.Add(tx, &account) }); err != nil {
		t.Fatal(err)
	}
	settings := config.Default()
	host := play.NewHost(store, &settings, slog.New(slog.DiscardHandler), []games.Game{league.Game()})
	host.Clock = func() time.Time { return time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC) }
	return host, play.Participant{Player: account.ID, Name: account.Name()}
}

func TestASharedGameIsClosedToGuestsPracticeAndPrograms(t *testing.T) {
	host, ada := leagueHost(t)
	for cause, who := range map[string]play.Participant{
		"needs a handle":    {},
		"no practice games": {Player: ada.Player, Practice: new(games.SeedOf(1))},
		"to JSON play":      {Player: ada.Player, Mode: play.Bot},
	} {
		if _, err := host.Open(host.Games[0], who, false); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a refusal that says %q", err, cause)
		}
	}
}

func TestOnlyAnAcceptedMoveWritesTheWorld(t *testing.T) {
	host, ada := leagueHost(t)
	stale, staleErr := host.Open(host.Games[0], ada, false)
	session, err := host.Open(host.Games[0], ada, true)
	if err != nil || staleErr != nil || !session.Resumed {
		t.Fatalf("asking for a new game should resume the colony: %v, %v", staleErr, err)
	}
	// A later hour gives every move some catching up to write.
	later := host.Clock().Add(time.Hour)
	host.Clock = func() time.Time { return later }
	world := func() string {
		records, _ := storage.Read(host.Store, func(tx *storage.Tx) (all string, _ error) {
			for key, value := range play.WorldOf(tx, "league").Scan("") {
				all += key + string(value)
			}
			return all, nil
		})
		return records
	}
	for _, step := range []struct {
		name            string
		session         *play.Session
		line            string
		refused, writes bool
	}{
		{"a look", session, "standings", false, false},
		{"a refusal", session, "take 999", true, false},
		{"a stale call", stale, "offer 5 food", true, false},
		{"a move", session, "offer 5 food", false, true},
	} {
		before := world()
		reply, err := step.session.Answer(step.line)
		if wrote := world() != before; err != nil || (reply.Refusal != nil) != step.refused || wrote != step.writes {
			t.Errorf("%s: refusal %q, error %v, wrote %t", step.name, reply.Refusal, err, wrote)
		}
	}
}

func TestALeagueTellsChecksAndForgets(t *testing.T) {
	host, ada := leagueHost(t)
	bob := accounts.Account{Handle: "bob"}
	update := func(change func(*storage.Tx) error) {
		t.Helper()
		if err := host.Store.Update(change); err != nil {
			t.Fatal(err)
		}
	}
	answer := func(who play.Participant, line string) string {
		t.Helper()
		session, err := host.Open(host.Games[0], who, false)
		if err != nil {
			t.Fatal(err)
		}
		reply, err := session.Answer(line)
		shown, drawErr := session.JSON(reply)
		if err != nil || drawErr != nil || reply.Refusal != nil {
			t.Fatalf("%s: %v, %v, %s", line, err, drawErr, reply.Refusal)
		}
		return string(shown)
	}
	problems := func() string {
		data, err := host.Store.Copy()
		if err != nil {
			t.Fatal(err)
		}
		defer data.Discard()
		report, err := schema.Check(data)
		return fmt.Sprint(report.Problems, err)
	}
	update(func(tx *storage.Tx) error { return accounts.Add(tx, &bob) })
	bobs := play.Participant{Player: bob.ID, Name: "bob"}
	answer(bobs, "take "+regexp.MustCompile(`(?i)offer (\d+)`).FindStringSubmatch(answer(ada, "offer 5 food"))[1])
	answer(bobs, "offer 3 food")
	update(func(tx *storage.Tx) error {
		if news := talk.Lines(tx, talk.NewsFor(ada.Player), 0, nil); len(news) != 1 || news[0].Name != "bob" || !strings.HasPrefix(news[0].Text, "bought your 5 Food") {
			t.Errorf("ada's news is %+v", news)
		}
		return accounts.Delete(tx, bob.ID)
	})
	if shown := answer(ada, "standings") + answer(ada, "offers"); strings.Contains(shown, "lost colony") || problems() != "[] <nil>" {
		t.Errorf("a deleted player's colony is left: %s\n%s", problems(), shown)
	}

	world := map[string][]byte{}
	update(func(tx *storage.Tx) error {
		for key, value := range play.WorldOf(tx, "league").Scan("") {
			world[key] = bytes.Clone(value)
		}
		return nil
	})
	for key, value := range world {
		if strings.HasPrefix(key, "season/rank/") {
			update(func(tx *storage.Tx) error { play.WorldOf(tx, "league").Delete(key); return nil })
		} else {
			update(func(tx *storage.Tx) error { play.WorldOf(tx, "league").Put(key, []byte("{")); return nil })
		}
		if !strings.Contains(problems(), "is damaged") {
			t.Errorf("spoiling %s went unnoticed", key)
		}
		update(func(tx *storage.Tx) error { play.WorldOf(tx, "league").Put(key, value); return nil })
	}
}
