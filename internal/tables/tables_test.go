package tables_test

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/seas"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/schema"
	"porthole/internal/tables"
	"porthole/storage"
)

// club is a store with six players, and a clock that the test moves.
type club struct {
	tables.Keeper
	t   *testing.T
	now time.Time
}

func newClub(t *testing.T) *club {
	t.Helper()
	t.Parallel()
	offered, settings := []games.Game{seas.Game(), calltest.Toy{}}, config.Default()
	store := must(storage.Open(t.TempDir(), schema.New(&settings, offered)))
	t.Cleanup(store.Close)
	c := &club{Keeper: tables.Keeper{Host: play.NewHost(store, &settings, slog.New(slog.DiscardHandler), offered)}, t: t, now: time.Date(2031, 3, 9, 12, 0, 0, 0, time.UTC)}
	c.Clock = func() time.Time { return c.now }
	c.update(func(tx *storage.Tx) (err error) {
		for _, handle := range []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"} {
			err = errors.Join(err, accounts.Add(tx, &accounts.Account{Handle: handle}))
		}
		return err
	})
	t.Cleanup(func() {
		data := must(store.Copy())
		defer data.Discard()
		if problems := must(schema.Check(data)).Problems; len(problems) > 0 {
			t.Errorf("the data is left unsound: %v", problems)
		}
	})
	return c
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c *club) update(change func(*storage.Tx) error) {
	c.t.Helper()
	if err := c.Store.Update(change); err != nil {
		c.t.Fatal(err)
	}
}

var ann, bob, cy = tables.Person{Player: 1}, tables.Person{Player: 2}, tables.Person{Player: 3}

func (c *club) open(who tables.Person, options tables.Options) (t *tables.Table, err error) {
	err = c.Store.Update(func(tx *storage.Tx) (err error) {
		t, err = c.Open(tx, c.Games[0], who, options)
		return err
	})
	return t, err
}

func (c *club) do(code tables.Code, who tables.Person, edit func(*tables.Change) error) (t *tables.Table, err error) {
	err = c.Store.Update(func(tx *storage.Tx) (err error) {
		t, err = c.Change(tx, code, who, edit)
		return err
	})
	return t, err
}

func (c *club) start(options tables.Options, people ...tables.Person) *tables.Table {
	options.Wanted = len(people)
	t := must(c.open(people[0], options))
	for _, who := range people[1:] {
		t = must(c.do(t.Code, who, (*tables.Change).Sit))
	}
	return t
}

func (c *club) answer(t *tables.Table, who tables.Person, line string) (*tables.Table, error) {
	return c.do(t.Code, who, func(change *tables.Change) error {
		_, _, err := change.Answer(t.Round, line)
		return err
	})
}

// order gives the first order on offer.
func (c *club) order(t *tables.Table, who tables.Person) *tables.Table {
	return must(c.answer(t, who, t.State.Prompt(t.SeatOf(who)).Choices[t.SeatOf(who)%3].Key))
}

func (c *club) finish(t *tables.Table, people ...tables.Person) *tables.Table {
	for !t.Over {
		for _, who := range people {
			t = c.order(t, who)
		}
	}
	return t
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	if refusal, ok := errors.AsType[*games.Refusal](err); !ok || !strings.Contains(refusal.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestACodeIsReadAsItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"K7MQ2-XO4IB": "K7MQ2-XO4IB", "  k7mq2 xo4ib.  ": "K7MQ2-XO4IB", "k7mq2x0418": "K7MQ2-XO4IB", "K7MQ2-XO4IB-abcde": "K7MQ2-XO4IB-ABCDE",
		"https://bbs.example.org/?table=K7MQ2-XO4IB&from=chat": "K7MQ2-XO4IB", "K7MQ2": "", "K7MQ2-XO4I9": "", "": "",
	} {
		if code, key, err := tables.ParseCode(typed); code.With(key) != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", typed, code.With(key), err, want)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add("https://bbs.example.org/?table=K7MQ2-XO4IB-abcde&x")
	f.Fuzz(func(t *testing.T, typed string) {
		code, key, err := tables.ParseCode(typed)
		if again, sameKey, _ := tables.ParseCode(code.With(key)); err == nil && (again != code || sameKey != key || len(code) != 11) {
			t.Errorf("%q was read as %q, and that as %q", typed, code.With(key), again.With(sameKey))
		}
	})
}

func TestADeadlineIsAppliedOnceHoweverManySeeIt(t *testing.T) {
	c := newClub(t)
	table := c.order(c.start(tables.Options{TurnTime: tables.SlowTime}, ann, bob), ann)
	c.now = c.now.Add(5 * tables.SlowTime)
	var lookers sync.WaitGroup
	for range 8 {
		lookers.Go(func() {
			if seen := must(c.Look(table.Code)); seen.Round != 2 || !seen.Deadline.Equal(c.now.Add(tables.SlowTime)) {
				t.Errorf("got round %d, due %v; want round 2, with a whole day", seen.Round, seen.Deadline)
			}
		})
	}
	lookers.Wait()
	_, err := c.answer(table, bob, "2 run")
	refused(t, err, "Too late")
}

func TestAnOrderAfterAnUnseenDeadlineIsLate(t *testing.T) {
	c := newClub(t)
	table := c.start(tables.Options{TurnTime: time.Minute}, ann, bob)
	c.now = c.now.Add(time.Minute)
	_, err := c.answer(table, ann, "2 run")
	refused(t, err, "Too late")
}

func TestALiveTableStopsWaitingForTheAbsentUntilTheyAreBack(t *testing.T) {
	c := newClub(t)
	table := c.start(tables.Options{}, ann, bob)
	for range 2 {
		if table = c.order(table, ann); len(table.Awaited()) != 1 {
			t.Fatalf("round %d did not wait for Bob", table.Round)
		}
		c.now = table.Deadline
		table = must(c.Look(table.Code))
	}
	if table = c.order(table, ann); table.Round != 4 {
		t.Errorf("after two misses the table is at round %d, want 4", table.Round)
	}
	if table = c.order(must(c.do(table.Code, bob, (*tables.Change).Sit)), ann); table.Round != 4 {
		t.Errorf("Bob is back, and the table went on to round %d", table.Round)
	}
	if table = must(c.do(table.Code, bob, (*tables.Change).StepAway)); table.Round != 5 {
		t.Errorf("Bob stepped away, and the table is at round %d, want 5", table.Round)
	}
}

func TestOthersAreToldOfAnOrderOnlyThatItIsIn(t *testing.T) {
	c := newClub(t)
	table := c.start(tables.Options{}, ann, bob)
	for _, tt := range []struct {
		line string
		told bool
	}{{"raid", false}, {"3", true}, {"2 guard", false}} {
		c.now = c.now.Add(time.Second)
		if told := must(c.answer(table, ann, tt.line)).Announced.Equal(c.now); told != tt.told {
			t.Errorf("%q: others told: %t, want %t", tt.line, told, tt.told)
		}
	}
}

func TestOnlyGamesBetweenPeopleWithHandlesAreRated(t *testing.T) {
	c := newClub(t)
	board := func(name string) (entries []fame.Entry) { return must(c.Standings(name, 10, 0)) }
	guest, program := tables.Person{Key: "AAAAA"}, tables.Person{Player: 3, Program: true}
	for _, people := range [][]tables.Person{{ann}, {ann, guest}, {ann, program}} {
		c.finish(c.start(tables.Options{}, people...), people...)
	}
	c.finish(c.start(tables.Options{Practice: new(games.SeedOf(1))}, ann, bob), ann, bob)
	if listed := len(board("seas")) + len(board("seas/bots")); listed != 0 {
		t.Fatalf("%d ratings came of games that are not rated", listed)
	}
	ratings := map[string]int64{"Ann": 1000, "Bob": 1000}
	for game := 1; game <= 6; game++ {
		table := c.finish(c.start(tables.Options{}, ann, bob, guest), ann, bob, guest)
		places := map[string]int{}
		for _, standing := range table.State.Standings() {
			places[standing.Name] = standing.Place
		}
		entries := board("seas")
		if len(entries) != 2 || entries[0].Score.Score+entries[1].Score.Score != 2000 || !strings.HasSuffix(entries[0].Note, fmt.Sprint(" of ", game)) {
			t.Fatalf("after game %d the board is %+v", game, entries)
		}
		for _, entry := range entries {
			if won := !strings.HasPrefix(entry.Note, "won 0"); game == 1 && won != (places[entry.Name] == 1) {
				t.Errorf("%s came %d, and has %q", entry.Name, places[entry.Name], entry.Note)
			}
			rival := map[string]string{"Ann": "Bob", "Bob": "Ann"}[entry.Name]
			change := entry.Score.Score - ratings[entry.Name]
			if places[entry.Name] != places[rival] && ((change > 0) != (places[entry.Name] < places[rival]) || (game == 1 && max(change, -change) != 16)) {
				t.Errorf("game %d: %s came %d against %d, and moved by %d", game, entry.Name, places[entry.Name], places[rival], change)
			}
			ratings[entry.Name] = entry.Score.Score
		}
	}
}

func TestSeatsAreRefusedInPlainWords(t *testing.T) {
	c := newClub(t)
	table := must(c.open(ann, tables.Options{}))
	for name, words := range map[string]string{"bob": "someone else's", "Sysop": "someone else's", "Old Salt": "no spaces"} {
		_, err := c.do(table.Code, tables.Person{Key: "AAAAA", Nickname: name}, (*tables.Change).Sit)
		refused(t, err, words)
	}
	for player := range accounts.PlayerID(5) {
		must(c.do(table.Code, tables.Person{Player: player + 2}, (*tables.Change).Sit))
	}
	_, err := c.do(table.Code, tables.Person{Player: 7}, (*tables.Change).Sit)
	refused(t, err, "full")
	_, err = c.do(table.Code, bob, (*tables.Change).Start)
	refused(t, err, "Ann, the host")
	c.now = c.now.Add(2 * time.Minute)
	must(c.do(table.Code, cy, (*tables.Change).Leave))
	must(c.do(table.Code, bob, (*tables.Change).Start))
	_, err = c.do(table.Code, cy, (*tables.Change).Sit)
	refused(t, err, "already started")
	_, err = c.Look("AAAAA-AAAAA")
	refused(t, err, "No table has that code")
}

func (c *club) count(bucket storage.Bucket) (count int) {
	c.update(func(tx *storage.Tx) error {
		for range tx.Scan(bucket, nil) {
			count++
		}
		return nil
	})
	return count
}

func TestWhatOnePlayerCanStoreIsBounded(t *testing.T) {
	c := newClub(t)
	for range 14 {
		c.now = c.now.Add(time.Second)
		c.finish(c.start(tables.Options{}, ann), ann)
	}
	if count := c.count("tables"); count != 10 {
		t.Errorf("%d finished tables are kept, want 10", count)
	}
	alone := c.start(tables.Options{}, ann)
	for range tables.MostTables {
		must(c.open(ann, tables.Options{}))
	}
	_, err := c.Look(alone.Code)
	refused(t, err, "No table")
	_, err = c.open(ann, tables.Options{})
	refused(t, err, "the most")
	c.now = c.now.Add(time.Hour)
	must(c.open(ann, tables.Options{}))
}

func TestAbandonedTablesExpire(t *testing.T) {
	c := newClub(t)
	live, slow := c.start(tables.Options{Public: true}, ann, bob), c.start(tables.Options{TurnTime: tables.SlowTime}, ann, bob)
	c.now = c.now.Add(time.Hour)
	_, err := c.Look(live.Code)
	refused(t, err, "No table")
	must(c.Look(slow.Code))
	for _, tt := range []struct{ days, left int }{{2, 1}, {15, 0}} {
		if err := c.Store.Tidy(t.Context(), "", c.now.AddDate(0, 0, tt.days)); err != nil || c.count("tables") != tt.left {
			t.Errorf("after %d days: %d tables, %v; want %d", tt.days, c.count("tables"), err, tt.left)
		}
	}
	if left := c.count("rounds") + c.count("seats"); left != 0 {
		t.Errorf("%d records are left behind", left)
	}
}

func TestADeletedPlayerLeavesNoNameOrWordAndTheGameGoesOn(t *testing.T) {
	c := newClub(t)
	table, waiting := c.start(tables.Options{}, ann, bob), must(c.open(bob, tables.Options{}))
	must(c.do(table.Code, bob, func(change *tables.Change) error { return change.Say("a secret") }))
	c.update(func(tx *storage.Tx) error { return accounts.Delete(tx, bob.Player) })
	if table = must(c.Look(table.Code)); table.Names[1] != "(gone)" || len(table.Talk) != 0 {
		t.Errorf("the table has %v, and the talk %v", table.Names, table.Talk)
	}
	c.finish(table, ann)
	_, err := c.Look(waiting.Code)
	refused(t, err, "No table")
}

func TestTalkIsPacedAndObeysMutesAndBans(t *testing.T) {
	c := newClub(t)
	table := c.start(tables.Options{}, ann, bob)
	say := func(change *tables.Change) error { return change.Say("ahoy") }
	for range 5 {
		must(c.do(table.Code, bob, say))
	}
	_, err := c.do(table.Code, bob, say)
	refused(t, err, "Not so fast")
	table = must(c.do(table.Code, ann, say))
	if all, unmuted := len(table.Heard(0, nil)), len(table.Heard(0, []accounts.PlayerID{2})); all != 6 || unmuted != 1 {
		t.Errorf("%d lines are heard, and %d with Bob muted; want 6 and 1", all, unmuted)
	}
	c.update(func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, bob.Player, func(a *accounts.Account) error { a.Banned = true; return nil })
		return err
	})
	if heard := len(must(c.Look(table.Code)).Heard(0, nil)); heard != 1 {
		t.Errorf("%d lines are heard with Bob banned, want 1", heard)
	}
}
