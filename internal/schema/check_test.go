package schema

import (
	"strings"
	"testing"

	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

func TestCheckCountsSoundData(t *testing.T) {
	u := newUpkeep(t)
	const players = longestSpan + 50
	u.with(func(tx *storage.Tx) { seedCrowd(tx, players, "pearls", "pearls/month/2030-06") })
	if report := u.sound(); report.Accounts != players || report.Saves != 2*players || report.Scores != players {
		t.Errorf("got %+v for %d players", report, players)
	}
}

func TestCheckFindsRecordsThatDisagree(t *testing.T) {
	first := func(tx *storage.Tx, b storage.Bucket) []byte { return records.Keys(tx, b, nil)[0] }
	lose := func(b storage.Bucket) func(*storage.Tx) { return func(tx *storage.Tx) { tx.Delete(b, first(tx, b)) } }
	spoil := func(b storage.Bucket, value string) func(*storage.Tx) {
		return func(tx *storage.Tx) { tx.Put(b, first(tx, b), []byte(value)) }
	}
	for want, damage := range map[string]func(*storage.Tx){
		"p1 cannot be found by its handle":   lose("handles"),
		`"p1" leads to no account`:           lose(accounts.Bucket),
		"player 1's save of mines has no":    lose(accounts.Bucket),
		"in accounts is unreadable":          spoil(accounts.Bucket, "{"),
		"p1's save of mines cannot be read":  spoil(saves.Bucket, "12345678{"),
		"has 0 moves in its journal":         lose("journals"),
		"lists game 1, which has no such":    lose(fame.Bucket),
		"is missing from the board pearls":   lose("bests"),
		"counts 3 entries where it has 2":    lose(fame.RanksBucket),
		"has entries that it does not count": lose("spans"),
		"in spans is malformed":              spoil("spans", "x"),
		"the secret is missing":              func(tx *storage.Tx) { tx.Delete("meta", []byte("secret")) },
		"number that has yet to be given out": func(tx *storage.Tx) {
			save, _ := saves.Get(tx, 1, "mines")
			save.Run = 99
			tx.Fail(saves.Put(tx, 1, "mines", &save))
		},
		"gives game 1 to the wrong player": func(tx *storage.Tx) {
			tx.Put("bests", records.Key(accounts.PlayerID(2), "pearls"), tx.Get("bests", first(tx, "bests")))
		},
	} {
		u := newUpkeep(t)
		u.with(func(tx *storage.Tx) { seedCrowd(tx, 3, "pearls") })
		u.with(damage)
		if report, err := u.verdict(); err != nil || !strings.Contains(strings.Join(report.Problems, "\n"), want) {
			t.Errorf("got %q, %v; want %q", report.Problems, err, want)
		}
	}
}
