package storage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHandlesIgnoreCaseAndBoardsAreApart(t *testing.T) {
	store := openStore(t, t.TempDir())
	mustUpdate(t, store, func(tx *Tx) error {
		local, remote := Account{Handle: "Ada"}, Account{Handle: "ada", Board: "tide"}
		if err := errors.Join(tx.AddAccount(&local), tx.AddAccount(&remote), tx.AddAccount(&Account{Handle: "Café Noir", Board: "tide"})); err != nil {
			return err
		}
		for name, want := range map[string]string{"ADA": "Ada", "Ada@TIDE": "ada@tide", "CAFÉ NOIR@tide": "Café Noir@tide"} {
			if found, err := tx.AccountNamed(name); err != nil || found.Name() != want {
				t.Errorf("%s is %q (%v), want %q", name, found.Name(), err, want)
			}
		}
		if err := errors.Join(tx.AddAccount(&Account{Handle: "Weiß", Board: "tide"}), tx.AddAccount(&Account{Handle: "Weiss", Board: "tide"})); err != nil {
			t.Errorf("two handles that only sound alike: %v", err)
		}
		if err := tx.AddAccount(&Account{Handle: "aDA"}); !errors.Is(err, ErrTaken) {
			t.Errorf("a second Ada: %v", err)
		}
		return nil
	})
}

func TestRenamingFreesTheOldHandleAndTakesNoOthers(t *testing.T) {
	store := openStore(t, t.TempDir())
	ada := newPlayer(t, store, "ada")
	newPlayer(t, store, "bob")
	rename := func(handle string) error {
		return store.Update(func(tx *Tx) error {
			_, err := tx.ChangeAccount(ada, func(a *Account) error { a.Handle = handle; return nil })
			return err
		})
	}
	if err := rename("BOB"); !errors.Is(err, ErrTaken) {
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
	store := openStore(t, t.TempDir())
	ada := newPlayer(t, store, "ada")
	var save Save
	playGame := func(moves int, score int64) (run RunID, typed []string) {
		save = Save{Revision: save.Revision, Snapshot: []byte("{}")}
		mustUpdate(t, store, func(tx *Tx) error {
			for move := range moves {
				typed = append(typed, []string{"", "fire", fmt.Sprint(move)}[move%3])
				save.Recent, save.Scored = append(save.Recent, typed[move]), move == moves-1 && score > 0
				tx.Fail(tx.PutSave(ada, "toy", &save))
			}
			if !save.Scored {
				return nil
			}
			return tx.AddScore(Score{Run: save.Run, Player: ada, Score: score, Boards: []string{"toy"}})
		})
		return save.Run, typed
	}
	journal := func(run RunID) []string {
		moves, _ := Read(store, func(tx *Tx) ([]string, error) { return tx.Journal(run), nil })
		return moves
	}
	abandoned, _ := playGame(70, 0)
	first, typed := playGame(100, 5)
	worse, _ := playGame(40, 4)
	if got := journal(first); !slices.Equal(got, typed) {
		t.Errorf("the journal holds %q, want %q", got, typed)
	}
	playGame(3, 6)
	for name, run := range map[string]RunID{"abandoned": abandoned, "unlisted": worse, "beaten": first} {
		if moves := journal(run); moves != nil {
			t.Errorf("the %s game keeps %d moves", name, len(moves))
		}
	}
}

func TestASaveThatHasMovedOnIsNotOverwritten(t *testing.T) {
	store := openStore(t, t.TempDir())
	ada := newPlayer(t, store, "ada")
	one, other := Save{Snapshot: []byte("1")}, Save{Snapshot: []byte("2")}
	mustUpdate(t, store, func(tx *Tx) error { return tx.PutSave(ada, "toy", &one) })
	if err := store.Update(func(tx *Tx) error { return tx.PutSave(ada, "toy", &other) }); !errors.Is(err, ErrStale) {
		t.Errorf("got %v, want ErrStale", err)
	}
}

func TestRanksAgreeWithSortingEveryBest(t *testing.T) {
	const players = 3 * longestSpan
	for _, lower := range []bool{false, true} {
		store := openStore(t, t.TempDir())
		random := rand.New(rand.NewPCG(1, 2))
		order := func(a, b Score) int {
			byScore := cmp.Compare(b.Score, a.Score)
			if lower {
				byScore = -byScore
			}
			return cmp.Or(byScore, cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(a.Run, b.Run))
		}
		bests := map[PlayerID]Score{}
		for round := range 6 {
			mustUpdate(t, store, func(tx *Tx) error {
				for i := range players {
					if round == 0 {
						tx.Fail(tx.AddAccount(&Account{Handle: fmt.Sprint("p", i)}))
						continue
					}
					player := PlayerID(1 + random.IntN(players))
					if best, listed := bests[player]; listed && i%10 == 0 {
						tx.Fail(tx.Unlist(best.Run, "b"))
						delete(bests, player)
					} else if i%2 == 0 {
						score := Score{Run: tx.NewRun(), Player: player, Score: random.Int64N(200) - 100, TieBreak: random.Int64N(5) - 2, LowerIsBetter: lower, Boards: []string{"b"}}
						if tx.Fail(tx.AddScore(score)); !listed || order(score, best) < 0 {
							bests[player] = score
						}
					}
				}
				return nil
			})
		}
		want := slices.SortedFunc(maps.Values(bests), order)
		mustUpdate(t, store, func(tx *Tx) error {
			top, err := tx.Top("b", 10)
			if size := tx.BoardSize("b"); size != len(want) || size <= 2*longestSpan || len(top) != 10 {
				return fmt.Errorf("a board of %d with a top of %d, want %d, in several spans", size, len(top), len(want))
			}
			for i, score := range want {
				if entry, err := tx.Best("b", score.Player); err != nil || entry.Rank != i+1 || entry.Run != score.Run || (i < 10 && top[i].Run != score.Run) {
					return fmt.Errorf("number %d is %+v (%w), want %+v", i+1, entry, err, score)
				}
			}
			return err
		})
	}
}
