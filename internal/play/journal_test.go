package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/storage"
)

// kept gives all the moves of ada's save of a game.
func (c *club) kept(slot string) (moves []string) {
	c.t.Helper()
	c.must(c.Store.View(func(tx *storage.Tx) error {
		save, err := saves.Get(tx, ada, slot)
		moves = append(saves.Journal(tx, save.Run), save.Recent...)
		return err
	}))
	return moves
}

func TestAMoveIsKeptInItsShortestForm(t *testing.T) {
	t.Parallel()
	c := newClub(t, catalogue.All()...)
	colony, err := c.Find("colony")
	c.must(err)
	session, err := c.Open(colony, play.Participant{Player: ada}, true)
	c.must(err)
	for typed, want := range map[string]string{
		"borrow " + strings.Repeat("0", 240) + "1":     "borrow 1",
		"borrow 2." + strings.Repeat("0", 240):         "borrow 2",
		"borrow 0.50" + strings.Repeat("0", 200) + "k": "borrow 0.5k",
		`""""borrow"""",,,,....      $0030....`:        "borrow $30",
		"borrow 1,000":                                 "borrow 1,000",
		"borrow 100":                                   "borrow 100",
	} {
		reply, err := session.Answer(typed)
		c.must(err)
		if moves := c.kept("colony"); reply.Refusal != nil || moves[len(moves)-1] != want {
			t.Errorf("%.40q is kept as %.40q, want %q (%s)", typed, moves[len(moves)-1], want, reply.Refusal)
		}
	}
}

// wordy is the toy with commands: each adds its length, until "end".
type wordy struct{ calltest.Toy }

type wordyState struct{ games.State }

func (g wordy) New(setup games.Setup) games.State { return wordyState{g.Toy.New(setup)} }

func (wordyState) Prompt() games.Prompt { return games.Prompt{ID: "say", Kind: games.KindCommand} }

func (s wordyState) Apply(move games.Move) (games.Outcome, error) {
	outcome, err := s.State.Apply(games.Move{Number: int64(len(strings.TrimPrefix(move.Text, "end")))})
	return games.Outcome{Next: wordyState{outcome.Next}}, err
}

// talk plays so many lines of 250 characters as a guest, which needs no disk, and then as ada, to the end.
func (c *club) talk(game *play.Game, lines int) fame.Entry {
	c.t.Helper()
	session, err := c.Open(game, play.Participant{}, true)
	c.must(err)
	for _, line := range append(slices.Repeat([]string{strings.Repeat("0", 250)}, lines), "end") {
		_, err := session.Answer(line)
		c.must(err)
	}
	_, err = session.Adopt(c.account(ada))
	c.must(err)
	entries, err := c.Standings(game.MonthLeaderboard(c.Now()), 1, 0)
	c.must(err)
	return entries[0]
}

func TestWhatOneGameAndOneAccountCanStoreIsBounded(t *testing.T) {
	t.Parallel()
	c := newClub(t, wordy{})
	if entry := c.talk(c.Games[0], 1100); entry.Score.Score != 1100*250 || entry.Moves != 0 {
		t.Errorf("a game of 270 KiB is listed as %+v, want its score and no replay", entry)
	}
	if moves := c.kept("toy"); len(moves) > 0 {
		t.Errorf("%d of its moves are kept", len(moves))
	}
	var replays int
	for range 18 {
		if c.now = c.now.AddDate(0, 1, 0); c.talk(c.Games[0], 1000).Moves > 0 {
			replays++
		}
	}
	if c.now = c.now.AddDate(0, 1, 0); replays != 16 || c.talk(c.Games[0], 10).Moves != 11 {
		t.Errorf("%d replays of 245 KiB are kept, want 16, and a short game's as well", replays)
	}
}

// fickle is the toy in a release that may be unable to load it.
type fickle struct {
	calltest.Toy
	broken *bool
}

func (g fickle) Load(format int, data []byte) (games.State, error) {
	if *g.broken {
		return nil, errors.New("a bad release")
	}
	return g.Toy.Load(format, data)
}

func TestASaveThatABadReleaseSetAsideComesBackWithItsReplay(t *testing.T) {
	t.Parallel()
	var broken bool
	c := newClub(t, fickle{broken: &broken})
	c.play(ada, play.Ranked, strings.Repeat("2 ", 40))
	broken = true
	var live *play.Session
	for range 6 {
		live = c.play(ada, play.Ranked, "1")
	}
	aside := func() []saves.Damaged {
		all, err := storage.Read(c.Store, func(tx *storage.Tx) ([]saves.Damaged, error) { return saves.AllDamaged(tx), nil })
		c.must(err)
		return all
	}
	if err := c.Recover(aside(), true); err == nil || !strings.Contains(err.Error(), "a bad release") || len(aside()) != 3 {
		t.Errorf("with the release not mended: %v; %d are set aside, want 3", err, len(aside()))
	}
	broken = false
	if err := c.Recover(aside(), false); !errors.Is(err, play.ErrPlayedSince) {
		t.Errorf("over a game with a move in it: %v", err)
	}
	if c.must(c.Recover(aside(), true)); len(aside()) != 0 {
		t.Errorf("%d are still set aside", len(aside()))
	}
	if reply, _ := live.Answer("5"); !strings.Contains(reply.Refusal.String(), "moved on") {
		t.Errorf("a call in the game that was given up is told %q", reply.Refusal)
	}
	_, err := live.Answer("0")
	c.must(err)
	replay, err := c.replay("toy")
	c.must(err)
	if c.must(replay.Verify()); replay.Entry.Score.Score != 80 {
		t.Errorf("it scores %d, want 80", replay.Entry.Score.Score)
	}
}

func TestAChallengeOutlastsAClockThatIsSetBackADay(t *testing.T) {
	t.Parallel()
	c := newClub(t, calltest.Toy{})
	c.play(ada, play.Daily, "7")
	c.now = c.now.AddDate(0, 0, -1)
	if session := c.play(ada, play.Daily, "1"); session.Moves() != 2 {
		t.Errorf("the attempt has %d moves, want 2", session.Moves())
	}
}

func (c *club) account(player accounts.PlayerID) accounts.Account {
	account, err := storage.Read(c.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Get(tx, player) })
	c.must(err)
	return account
}
