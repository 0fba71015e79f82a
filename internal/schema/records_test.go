package schema

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

func TestHandlesIgnoreCaseAndBoardsAreApart(t *testing.T) {
	store := newUpkeep(t).Store
	mustUpdate(t, store, func(tx *storage.Tx) error {
		local, remote := accounts.Account{Handle: "Ada"}, accounts.Account{Handle: "ada", Board: "tide"}
		if err := errors.Join(accounts.Add(tx, &local), accounts.Add(tx, &remote), accounts.Add(tx, &accounts.Account{Handle: "Café Noir", Board: "tide"})); err != nil {
			return err
		}
		for name, want := range map[string]string{"ADA": "Ada", "Ada@TIDE": "ada@tide", "CAFÉ NOIR@tide": "Café Noir@tide"} {
			if found, err := accounts.Named(tx, name); err != nil || found.Name() != want {
				t.Errorf("%s is %q (%v), want %q", name, found.Name(), err, want)
			}
		}
		if err := errors.Join(accounts.Add(tx, &accounts.Account{Handle: "Weiß", Board: "tide"}), accounts.Add(tx, &accounts.Account{Handle: "Weiss", Board: "tide"})); err != nil {
			t.Errorf("two handles that only sound alike: %v", err)
		}
		if err := accounts.Add(tx, &accounts.Account{Handle: "aDA"}); !errors.Is(err, accounts.ErrTaken) {
			t.Errorf("a second Ada: %v", err)
		}
		return nil
	})
}

func TestRenamingFreesTheOldHandleAndTakesNoOthers(t *testing.T) {
	store := newUpkeep(t).Store
	ada := newPlayer(t, store, "ada")
	newPlayer(t, store, "bob")
	rename := func(handle string) error {
		return store.Update(func(tx *storage.Tx) error {
			_, err := accounts.Change(tx, ada, func(a *accounts.Account) error { a.Handle = handle; return nil })
			return err
		})
	}
	if err := rename("BOB"); !errors.Is(err, accounts.ErrTaken) {
		t.Errorf("renaming to a taken handle: %v", err)
	}
	if err := rename("eve"); err != nil {
		t.Fatal(err)
	}
	if again := newPlayer(t, store, "ada"); again == ada {
		t.Error("the freed handle led to the old account")
	}
}

func TestAJournalHoldsEveryMoveAndLivesAsLongAsItsScore(t *testing.T) {
	store := newUpkeep(t).Store
	ada := newPlayer(t, store, "ada")
	var save saves.Save
	playGame := func(moves int, score int64) (run saves.RunID, typed []string) {
		save = saves.Save{Revision: save.Revision, Snapshot: []byte("{}")}
		mustUpdate(t, store, func(tx *storage.Tx) error {
			for move := range moves {
				typed = append(typed, []string{"", "fire", fmt.Sprint(move)}[move%3])
				save.Recent, save.Scored = append(save.Recent, typed[move]), move == moves-1 && score > 0
				tx.Fail(saves.Put(tx, ada, "toy", &save))
			}
			if !save.Scored {
				return nil
			}
			return fame.Add(tx, fame.Score{Run: save.Run, Player: ada, Score: score, Leaderboards: []string{"toy"}})
		})
		return save.Run, typed
	}
	journal := func(run saves.RunID) []string {
		moves, _ := storage.Read(store, func(tx *storage.Tx) ([]string, error) { return saves.Journal(tx, run), nil })
		return moves
	}
	abandoned, _ := playGame(70, 0)
	first, typed := playGame(100, 5)
	worse, _ := playGame(40, 4)
	if got := journal(first); !slices.Equal(got, typed) {
		t.Errorf("the journal holds %q, want %q", got, typed)
	}
	playGame(3, 6)
	for name, run := range map[string]saves.RunID{"abandoned": abandoned, "unlisted": worse, "beaten": first} {
		if moves := journal(run); moves != nil {
			t.Errorf("the %s game keeps %d moves", name, len(moves))
		}
	}
}

func TestASaveThatHasMovedOnIsNotOverwritten(t *testing.T) {
	store := newUpkeep(t).Store
	ada := newPlayer(t, store, "ada")
	one, other := saves.Save{Snapshot: []byte("1")}, saves.Save{Snapshot: []byte("2")}
	mustUpdate(t, store, func(tx *storage.Tx) error { return saves.Put(tx, ada, "toy", &one) })
	if err := store.Update(func(tx *storage.Tx) error { return saves.Put(tx, ada, "toy", &other) }); !errors.Is(err, saves.ErrStale) {
		t.Errorf("got %v, want ErrStale", err)
	}
}

func TestRanksAgreeWithSortingEveryBest(t *testing.T) {
	const players = 3 * longestSpan
	for _, lower := range []bool{false, true} {
		store := newUpkeep(t).Store
		random := rand.New(rand.NewPCG(1, 2))
		order := func(a, b fame.Score) int {
			byScore := cmp.Compare(b.Score, a.Score)
			if lower {
				byScore = -byScore
			}
			return cmp.Or(byScore, cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(a.Run, b.Run))
		}
		bests := map[accounts.PlayerID]fame.Score{}
		for round := range 6 {
			mustUpdate(t, store, func(tx *storage.Tx) error {
				for i := range players {
					if round == 0 {
						tx.Fail(accounts.Add(tx, &accounts.Account{Handle: fmt.Sprint("p", i)}))
						continue
					}
					player := accounts.PlayerID(1 + random.IntN(players))
					if best, listed := bests[player]; listed && i%10 == 0 {
						tx.Fail(fame.Unlist(tx, best.Run, "b"))
						delete(bests, player)
					} else if i%2 == 0 {
						score := fame.Score{Run: saves.NewRun(tx), Player: player, Score: random.Int64N(200) - 100, TieBreak: random.Int64N(5) - 2, LowerIsBetter: lower, Leaderboards: []string{"b"}}
						if tx.Fail(fame.Add(tx, score)); !listed || order(score, best) < 0 {
							bests[player] = score
						}
					}
				}
				return nil
			})
		}
		want := slices.SortedFunc(maps.Values(bests), order)
		mustUpdate(t, store, func(tx *storage.Tx) error {
			top, err := fame.Top(tx, "b", 10)
			if size := fame.Size(tx, "b"); size != len(want) || size <= 2*longestSpan || len(top) != 10 {
				return fmt.Errorf("a board of %d with a top of %d, want %d, in several spans", size, len(top), len(want))
			}
			for i, score := range want {
				if entry, err := fame.Best(tx, "b", score.Player); err != nil || entry.Rank != i+1 || entry.Run != score.Run || (i < 10 && top[i].Run != score.Run) {
					return fmt.Errorf("number %d is %+v (%w), want %+v", i+1, entry, err, score)
				}
			}
			return err
		})
	}
}

func mustUpdate(t *testing.T, store *storage.Store, change func(*storage.Tx) error) {
	t.Helper()
	if err := store.Update(change); err != nil {
		t.Fatal(err)
	}
}

func newPlayer(t *testing.T, store *storage.Store, handle string) (player accounts.PlayerID) {
	t.Helper()
	mustUpdate(t, store, func(tx *storage.Tx) error { player = seedPlayer(tx, handle, upkeepDay); return nil })
	return player
}
