package storage

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

func TestCheckCountsSoundData(t *testing.T) {
	u := newUpkeep(t)
	const players = longestSpan + 50
	u.with(func(tx *Tx) { seedCrowd(tx, players, "pearls", "pearls/month/2030-06") })
	if report := u.sound(); report.Accounts != players || report.Saves != 2*players || report.Scores != players {
		t.Errorf("got %+v for %d players", report, players)
	}
}

func TestCheckFindsRecordsThatDisagree(t *testing.T) {
	first := func(tx *Tx, b bucket) []byte { return tx.keys(b, nil)[0] }
	lose := func(b bucket) func(*Tx) { return func(tx *Tx) { tx.delete(b, first(tx, b)) } }
	spoil := func(b bucket, value string) func(*Tx) {
		return func(tx *Tx) { tx.put(b, first(tx, b), []byte(value)) }
	}
	for want, damage := range map[string]func(*Tx){
		"p1 cannot be found by its handle":    lose(handlesBucket),
		`"p1" leads to no account`:            lose(accountsBucket),
		"player 1's save of mines has no":     lose(accountsBucket),
		"in accounts is unreadable":           spoil(accountsBucket, "{"),
		"p1's save of mines cannot be read":   spoil(savesBucket, "12345678{"),
		"has 0 moves in its journal":          lose(journalsBucket),
		"lists game 1, which has no such":     lose(scoresBucket),
		"is missing from the board pearls":    lose(bestsBucket),
		"counts 3 entries where it has 2":     lose(ranksBucket),
		"has entries that it does not count":  lose(spansBucket),
		"in spans is malformed":               spoil(spansBucket, "x"),
		"the secret is missing":               func(tx *Tx) { tx.delete(metaBucket, []byte(secretKey)) },
		"number that has yet to be given out": func(tx *Tx) { tx.Fail(tx.bucket(scoresBucket).SetSequence(1)); tx.changed = true },
		"gives game 1 to the wrong player": func(tx *Tx) {
			tx.put(bestsBucket, numberKey(PlayerID(2), "pearls"), tx.get(bestsBucket, first(tx, bestsBucket)))
		},
	} {
		u := newUpkeep(t)
		u.with(func(tx *Tx) { seedCrowd(tx, 3, "pearls") })
		u.with(damage)
		if report, err := u.verdict(); err != nil || !strings.Contains(strings.Join(report.Problems, "\n"), want) {
			t.Errorf("got %q, %v; want %q", report.Problems, err, want)
		}
	}
}

// crowdedCopy gives a copy whose trees have branches, and its bytes.
func crowdedCopy(t *testing.T) (data *Copy, whole []byte) {
	u := newUpkeep(t)
	u.with(func(tx *Tx) { seedCrowd(tx, 60, "pearls") })
	data, err := u.Copy()
	if err == nil {
		t.Cleanup(data.Discard)
		whole, err = os.ReadFile(data.path(dataFile))
	}
	if err != nil {
		t.Fatal(err)
	}
	return data, whole
}

func checkBytes(t *testing.T, data *Copy, file []byte) error {
	t.Helper()
	if err := os.WriteFile(data.path(dataFile), file, privateMode); err != nil {
		t.Fatal(err)
	}
	_, err := data.Check(anySaveLoads)
	return err
}

func TestCheckRefusesPagesThatWouldCrashBbolt(t *testing.T) {
	data, whole := crowdedCopy(t)
	var branch uint64
	if err := data.view(func(tx *Tx) { branch = uint64(tx.bucket(savesBucket).Root()) }); err != nil {
		t.Fatal(err)
	}
	for name, damage := range map[string]func(page []byte){
		"a page that is its own child": func(page []byte) { native.PutUint64(page[pageHeaderSize+8:], branch) },
		"a child beyond the end":       func(page []byte) { native.PutUint64(page[pageHeaderSize+8:], 1<<30) },
		"a key beyond the end":         func(page []byte) { native.PutUint32(page[pageHeaderSize:], 1<<30) },
		"a page without end":           func(page []byte) { native.PutUint32(page[12:], 1<<32-1) },
		"too many elements":            func(page []byte) { native.PutUint16(page[10:], 1<<16-1) },
		"a page of zeros":              func(page []byte) { clear(page[:os.Getpagesize()]) },
		"keys out of order":            func(page []byte) { page[pageHeaderSize+native.Uint32(page[pageHeaderSize:])] = 0xff },
	} {
		file := slices.Clone(whole)
		damage(file[int(branch)*os.Getpagesize():])
		if err := checkBytes(t, data, file); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v, want damage", name, err)
		}
	}
	for _, length := range []int{0, 100, 2 * os.Getpagesize(), len(whole) - 1} {
		if err := checkBytes(t, data, whole[:length]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut to %d bytes: got %v, want damage", length, err)
		}
	}
}

func TestCheckOutlivesRandomDamage(t *testing.T) {
	data, whole := crowdedCopy(t)
	dice, found := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		file := slices.Clone(whole)
		for range 3 { // near the starts of pages, where the structure is
			file[dice.IntN(len(file)/os.Getpagesize())*os.Getpagesize()+dice.IntN(96)] = byte(dice.Uint32())
		}
		if err := checkBytes(t, data, file); errors.Is(err, ErrDamaged) {
			found++
		} else if err != nil {
			t.Fatal(err)
		}
	}
	if found < 150 {
		t.Errorf("only %d of 300 damaged files were refused", found)
	}
}

func TestCheckFindsAMissingBucket(t *testing.T) {
	data, _ := crowdedCopy(t)
	db, err := bbolt.Open(data.path(dataFile), privateMode, nil)
	if err == nil {
		err = errors.Join(db.Update(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("ranks")) }), db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := data.Check(anySaveLoads); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want damage", err)
	}
}
