package play_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/colony/league"
	"porthole/internal/play"
	"porthole/storage"
)

// leagueHost offers a shared game to one player.
func leagueHost(t *testing.T) (*play.Host, play.Seat) {
	t.Helper()
	store, err := storage.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	account := storage.Account{Handle: "ada"}
	if err := store.Update(func(tx *storage.Tx) error { return tx.AddAccount(&account) }); err != nil {
		t.Fatal(err)
	}
	settings := config.Default()
	host := play.NewHost(store, &settings, slog.New(slog.DiscardHandler), []games.Game{league.Game()})
	host.Clock = func() time.Time { return time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC) }
	return host, play.Seat{Player: account.ID, Name: account.Name()}
}

func TestASharedGameIsClosedToGuestsPracticeAndPrograms(t *testing.T) {
	host, ada := leagueHost(t)
	for cause, seat := range map[string]play.Seat{
		"needs a handle":    {},
		"no practice games": {Player: ada.Player, Practice: new(games.SeedOf(1))},
		"to JSON play":      {Player: ada.Player, Mode: play.Bot},
	} {
		if _, err := host.Open(host.Games[0], seat, false); err == nil || !strings.Contains(err.Error(), cause) {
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
			for key, value := range tx.World("league").Scan("") {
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
