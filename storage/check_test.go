package storage

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"porthole/internal/files"
)

// The start of a bbolt page: its number, kind, count and further pages, in the machine's own byte order.
const pageHeaderSize = 16

var native = binary.NativeEndian

// crowdedCopy gives a copy whose trees have branches, and its bytes.
func crowdedCopy(t *testing.T) (data *Copy, whole []byte) {
	store := openStore(t, t.TempDir())
	mustUpdate(t, store, func(tx *Tx) error {
		for i := range 300 {
			putNote(tx, fmt.Sprint(i), strings.Repeat("note ", 40))
		}
		return nil
	})
	data, err := store.Copy()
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
	if err := os.WriteFile(data.path(dataFile), file, files.PrivateMode); err != nil {
		t.Fatal(err)
	}
	_, err := data.Check(func(*Tx) {})
	return err
}

func TestCheckRefusesPagesThatWouldCrashBbolt(t *testing.T) {
	data, whole := crowdedCopy(t)
	var branch uint64
	if _, err := data.Check(func(tx *Tx) { branch = uint64(tx.bucket(notes).Root()) }); err != nil {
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
	for range 100 {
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
	if found < 50 {
		t.Errorf("only %d of 100 damaged files were refused", found)
	}
}

func TestCheckFindsAMissingBucket(t *testing.T) {
	data, _ := crowdedCopy(t)
	db, err := bbolt.Open(data.path(dataFile), files.PrivateMode, nil)
	if err == nil {
		err = errors.Join(db.Update(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("notes")) }), db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := data.Check(func(*Tx) {}); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want damage", err)
	}
}
