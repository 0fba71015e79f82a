package play_test

import (
	"errors"
	"log/slog"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/gametest"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/internal/watch"
	"porthole/storage"
)

// club is a host with three players, and a clock that starts an hour before its midnight.
type club struct {
	*play.Host
	t   *testing.T
	now time.Time
}

const ada, bob, cy accounts.PlayerID = 1, 2, 3

func newClub(t *testing.T, offered ...games.Game) *club {
	t.Helper()
	settings := config.Default()
	settings.TimeZone.Location = time.FixedZone("east", 9*60*60)
	store, err := storage.Open(t.TempDir(), schema.Default())
	c := &club{t: t, now: time.Date(2031, 3, 9, 14, 0, 0, 0, time.UTC)}
	c.must(err)
	t.Cleanup(store.Close)
	c.Host = play.NewHost(store, &settings, slog.New(slog.DiscardHandler), offered)
	c.Clock = func() time.Time { return c.now }
	for _, handle := range []string{"ada", "bob", "cy"} {
		c.must(store.Update(func(tx *storage.Tx) error { return accounts.Add(tx, &accounts.Account{Handle: handle}) }))
	}
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) open(player accounts.PlayerID, mode play.Mode) (*play.Session, error) {
	return c.Open(c.Games[0], play.Participant{Player: player, Mode: mode}, true)
}

func (c *club) play(player accounts.PlayerID, mode play.Mode, line string) *play.Session {
	c.t.Helper()
	session, err := c.open(player, mode)
	c.must(err)
	_, err = session.Answer(line)
	c.must(err)
	return session
}

func (c *club) replay(leaderboard string) (*play.Replay, error) {
	c.t.Helper()
	entries, err := c.Standings(leaderboard, 1, 0)
	c.must(err)
	return c.Replay(strconv.FormatUint(uint64(entries[0].Run), 10))
}

func TestTheDailyDealIsOnePerServerGameAndDay(t *testing.T) {
	seed := func(c *club, game *play.Game, player accounts.PlayerID) string {
		_, err := c.Open(game, play.Participant{Player: player, Mode: play.Daily}, false)
		c.must(err)
		save, err := storage.Read(c.Store, func(tx *storage.Tx) (saves.Save, error) { return saves.Get(tx, player, game.Slot(play.Daily)) })
		c.must(err)
		return save.Seed
	}
	c, other := newClub(t, catalogue.All()...), newClub(t, catalogue.All()...)
	today := seed(c, c.Games[0], ada)
	if again := seed(c, c.Games[0], bob); again != today {
		t.Errorf("two players were dealt %s and %s", today, again)
	}
	seeds := map[string]bool{today: true, seed(c, c.Games[1], ada): true, seed(other, other.Games[0], ada): true}
	c.now = c.now.Add(time.Hour) // midnight in the sysop's zone, and in no other
	if seeds[seed(c, c.Games[0], ada)] = true; len(seeds) != 4 {
		t.Errorf("another game, server and day should each have a deal of their own: %v", seeds)
	}
}

func TestNothingGivesASecondAttempt(t *testing.T) {
	c := newClub(t, calltest.Toy{})
	refused := func(when string) {
		t.Helper()
		if _, err := c.open(ada, play.Daily); err == nil || !strings.Contains(err.Error(), "one attempt") {
			t.Errorf("%s: got %v", when, err)
		}
	}
	first := c.play(ada, play.Daily, "5")
	if second := c.play(ada, play.Daily, "0"); second.State.Result().Score != 5 {
		t.Errorf("a second call, asking for a new game, scored %d and not 5", second.State.Result().Score)
	}
	if _, err := first.Answer("900 0"); err != nil || first.State.Result().Score != 5 {
		t.Errorf("the first call played on to %d: %v", first.State.Result().Score, err)
	}
	refused("after the end")
	began := c.now
	for range 20 {
		c.now = c.now.Add(24 * time.Hour)
		c.play(ada, play.Daily, "0")
	}
	if day, _ := c.Day(ada); day.Streak != 21 {
		t.Errorf("a streak of %d, want 21", day.Streak)
	}
	c.now = c.now.Add(48 * time.Hour)
	if page, _ := c.Page(ada); page.Streak != 0 || page.LongestStreak != 21 || page.Records[0].Played != 21 || page.Records[0].Best.Rank != 0 {
		t.Errorf("after a missed day: %+v", page)
	}
	for _, days := range []int{19, 0} {
		c.now = began.AddDate(0, 0, days)
		refused("with the clock set back")
	}
}

func TestEverySoloGameIsReplayedAndWatchedAsItWasPlayed(t *testing.T) {
	for _, game := range catalogue.All() {
		if _, shared := game.(games.SharedGame); shared || game.Info().ID == "seas" {
			continue
		}
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			c := newClub(t, game)
			session, err := c.open(ada, play.Ranked)
			c.must(err)
			for bot, moves := gametest.Random(1), 0; moves < 60 && !session.State.Result().Over; moves++ {
				before, _ := session.State.Marshal()
				typed, made := bot(session.State), session.Moves()
				reply, err := session.Answer(typed)
				if c.must(err); session.Moves() != made+1 { // a question that is passed over has a frame of its own
					continue
				}
				seen, err := c.Games[0].Draw(play.Frame{Rules: game.Info().Rules, Format: game.Info().Format, Snapshot: before, Typed: &typed})
				c.must(err)
				if got, want := gametest.Text(seen[1:]...), gametest.Text(reply.Blocks...); !strings.HasPrefix(got, want) {
					t.Fatalf("after %q the watcher saw\n%s\nand the player\n%s", typed, got, want)
				}
			}
			if session.State.Result().Scored {
				replay, err := c.replay(game.Info().ID)
				c.must(err)
				c.must(replay.Verify())
			}
		})
	}
}

func TestAReplaySaysWhyItCannotBePlayed(t *testing.T) {
	c := newClub(t, calltest.Toy{})
	c.play(ada, play.Daily, strings.Repeat("1 ", 70)+"0")
	leaderboard := c.Games[0].DayLeaderboard("2031-03-09")
	if _, err := c.replay(leaderboard); !errors.Is(err, play.ErrDayNotOver) {
		t.Errorf("today's challenge: got %v", err)
	}
	c.now = c.now.Add(time.Hour)
	replay, err := c.replay(leaderboard)
	c.must(err)
	c.must(replay.Verify())
	if replay.Entry.Score.Score++; replay.Moves() != 71 || !errors.Is(replay.Verify(), play.ErrDiffers) {
		t.Errorf("a raised score, in %d moves: got %v", replay.Moves(), replay.Verify())
	}
	c.Games[0].Rules++
	if _, err := c.replay(leaderboard); !errors.Is(err, play.ErrOtherRules) {
		t.Errorf("other rules: got %v", err)
	}
	for _, id := range []string{"", "99", "-1", "toy"} {
		if _, err := c.Replay(id); !errors.Is(err, play.ErrNoReplay) {
			t.Errorf("the id %q: got %v", id, err)
		}
	}
}

func TestOnlyThoseWhoArePassedAreTold(t *testing.T) {
	c := newClub(t, calltest.Toy{})
	c.play(ada, play.Ranked, "50 0")
	c.play(bob, play.Ranked, "40 0")
	c.play(cy, play.Ranked, "41 0")
	c.play(cy, play.Ranked, "60 0")
	c.play(cy, play.Ranked, "70 0")
	c.play(ada, play.Bot, "1 0")
	c.play(bob, play.Bot, "2 0")
	for player, want := range map[accounts.PlayerID][]string{
		ada: {"cy took first place from you by 10 points (Toy)."},
		bob: {"cy passed you by 1 point (Toy).", "cy took first place with 60 points (Toy).", "ada took first place with 50 points (Toy)."},
	} {
		var got []string
		c.must(c.Store.View(func(tx *storage.Tx) error {
			for _, line := range play.NewsSince(tx, accounts.Account{ID: player}, 0).Lines {
				got = append(got, line.Name+" "+line.Text)
			}
			return nil
		}))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("player %d heard %q, want %q", player, got, want)
		}
	}
}

func TestOnlyAWatchedMoveIsPosted(t *testing.T) {
	c := newClub(t, calltest.Toy{})
	events := make(chan string, 16)
	_, err := c.Store.Listen(t.Context(), func(event storage.Event) { events <- event.Kind })
	c.must(err)
	session := c.play(ada, play.Ranked, "1")
	c.must(c.Watch(accounts.Proof{}, ada, c.Games[0], watch.Watcher{Name: "bob"}))
	c.play(ada, play.Daily, "2")
	c.play(ada, play.Bot, "2")
	_, err = session.Answer("3")
	c.must(errors.Join(err, c.Unwatch(ada, c.Games[0], "bob")))
	_, err = session.Answer("4")
	c.must(errors.Join(err, c.Store.Update(func(tx *storage.Tx) error {
		tx.Post(storage.Event{Kind: accounts.Noticed})
		return nil
	})))
	for _, want := range []string{watch.Joined, watch.Moved, accounts.Noticed} {
		if got := <-events; got != want {
			t.Fatalf("got the event %q, want %q", got, want)
		}
	}
}
