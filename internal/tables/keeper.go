package tables

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/storage"
)

// The buckets, with their keys and values.
const (
	tablesBucket storage.Bucket = "tables" // code: record
	roundsBucket storage.Bucket = "rounds" // code, 0, round: the table as that round began
	seatsBucket  storage.Bucket = "seats"  // player, code: nothing. It lists their seats and invitations
	slowBucket   storage.Bucket = "slow"   // deadline in nanoseconds, code: nothing
)

// Public tables are listed as if these were players.
const (
	Gathering accounts.PlayerID = 0
	UnderWay  accounts.PlayerID = math.MaxUint64
)

// The events.
const (
	// Changed says that all who are at the table whose code is its Text should look again, unless they have seen
	// the announcement whose number is its Data. A secret order is no such change.
	Changed = "table"
	// Rescheduled says that a slow table has a new deadline.
	Rescheduled = "rescheduled"
	// Summoned brings a [Summons] to its Owner, or with none, to all who are not playing.
	Summoned = "summoned"
)

// Summons tells a player who is elsewhere that a table wants them.
type Summons struct {
	Code Code   `json:"code"`
	Text string `json:"text"`
}

// ErrNoTable is a code that is wrong, or was right once.
var ErrNoTable = games.Refuse("No table has that code. Check it with whoever sent it: a table that is left alone closes after a while.")

// Keeper keeps the tables of a host's games.
type Keeper struct{ *play.Host }

// Get reads a table as it is stored, though its deadline may have passed.
func (k Keeper) Get(tx *storage.Tx, code Code) (*Table, error) {
	t, err := k.Outline(tx, code)
	if err == nil {
		err = t.load()
	}
	return t, err
}

// Outline is Get without the game's state.
func (k Keeper) Outline(tx *storage.Tx, code Code) (*Table, error) {
	stored, err := records.Get[record](tx, tablesBucket, []byte(code))
	if errors.Is(err, records.ErrNotFound) || (err == nil && !k.Clock().Before(stored.Expires())) {
		return nil, ErrNoTable
	} else if err != nil {
		return nil, err
	}
	return k.table(tx, code, stored)
}

func (k Keeper) table(tx *storage.Tx, code Code, stored record) (t *Table, err error) {
	t = &Table{record: stored, Code: code}
	if t.Game, err = k.Find(stored.GameID); err != nil || t.Game.Table() == nil {
		return nil, games.Refuse("That table plays %s, which is not offered here.", stored.GameID)
	}
	t.name(tx)
	return t, nil
}

func (t *Table) load() (err error) {
	if t.Started() {
		t.State, err = t.restore(t.Format, t.Snapshot)
	}
	return err
}

func (t *Table) restore(format int, snapshot []byte) (games.Table, error) {
	if format > t.Game.Format {
		return nil, games.Refuse("That table was saved by a newer Porthole, and is safe. Ask the sysop to upgrade this one.")
	}
	state, err := t.Game.Table().LoadTable(format, snapshot, t.Names)
	if err != nil {
		return nil, fmt.Errorf("a table of %s is %w: %w", t.GameID, records.ErrUnreadable, err)
	}
	return state, nil
}

// name looks up the names, and leaves out the talk of the banned.
func (t *Table) name(tx *storage.Tx) {
	known := map[accounts.PlayerID]accounts.Account{}
	lookUp := func(player accounts.PlayerID, nickname string) (name string, banned bool) {
		if player == 0 {
			return nickname, false
		}
		if _, seen := known[player]; !seen {
			known[player], _ = accounts.Get(tx, player)
		}
		return known[player].Name(), known[player].Banned
	}
	t.Names = make([]string, len(t.Seats))
	for i, s := range t.Seats {
		t.Names[i], _ = lookUp(s.Player, s.Nickname)
	}
	for i, remark := range t.Talk {
		t.Talk[i].Name, t.Talk[i].Hidden = lookUp(remark.Player, remark.Nickname)
	}
}

// Look gives a table as it stands now, having applied its deadline if that has passed.
func (k Keeper) Look(code Code) (*Table, error) {
	t, err := storage.Read(k.Store, func(tx *storage.Tx) (*Table, error) { return k.Outline(tx, code) })
	if err != nil {
		return nil, err
	} else if !t.due(k.Clock()) {
		return t, t.load()
	}
	err = k.Store.Update(func(tx *storage.Tx) (err error) {
		t, err = k.Change(tx, code, Person{}, func(*Change) error { return nil })
		return err
	})
	return t, err
}

// Change is one person's turn at a table, within a transaction.
type Change struct {
	*Table
	tx     *storage.Tx
	keeper Keeper
	now    time.Time
	who    Person
	// news is set once others have something to see.
	news bool
}

// Change does something at a table, after any deadline that has passed, and stores the result.
func (k Keeper) Change(tx *storage.Tx, code Code, who Person, edit func(*Change) error) (*Table, error) {
	t, err := k.Get(tx, code)
	if err != nil {
		return nil, err
	}
	return k.change(tx, t, who, edit)
}

func (k Keeper) change(tx *storage.Tx, t *Table, who Person, edit func(*Change) error) (*Table, error) {
	c := &Change{Table: t, tx: tx, keeper: k, now: k.Clock().UTC(), who: who}
	listed := t.listings()
	if t.due(c.now) {
		c.standIn()
	}
	if err := edit(c); err != nil {
		return nil, err
	}
	if c.news {
		c.Announced = c.now
		c.Announcements++
		records.Post(tx, storage.Event{Kind: Changed, Text: string(t.Code)}, c.Announcements)
	}
	put(tx, t.Code, listed, &t.record)
	return t, nil
}

// listing is a table's entry in one of the lists.
type listing struct {
	bucket storage.Bucket
	number uint64
}

// listings are all the entries that a table should have.
func (r *record) listings() (all []listing) {
	players := slices.Clone(r.Invited)
	for _, s := range r.Seats {
		if s.Player != 0 && !s.Left {
			players = append(players, s.Player)
		}
	}
	if r.Public && !r.Started() {
		players = append(players, Gathering)
	} else if r.Public && !r.Over {
		players = append(players, UnderWay)
	}
	for _, player := range players {
		all = append(all, listing{seatsBucket, uint64(player)})
	}
	if r.Slow() && !r.Deadline.IsZero() {
		all = append(all, listing{slowBucket, uint64(r.Deadline.UnixNano())})
	}
	return all
}

// put stores a record and brings the lists up to date. A table that everyone has left is removed.
func put(tx *storage.Tx, code Code, before []listing, r *record) {
	if !slices.ContainsFunc(r.Seats, func(s Seat) bool { return !s.Left }) {
		remove(tx, code, before)
		return
	}
	relist(tx, code, before, r.listings())
	records.Put(tx, tablesBucket, []byte(code), r)
}

func relist(tx *storage.Tx, code Code, before, after []listing) {
	for _, entry := range before {
		if !slices.Contains(after, entry) {
			tx.Delete(entry.bucket, records.Key(entry.number, string(code)))
		}
	}
	for _, entry := range after {
		if !slices.Contains(before, entry) {
			tx.Put(entry.bucket, records.Key(entry.number, string(code)), []byte{})
		}
	}
}

func remove(tx *storage.Tx, code Code, listed []listing) {
	relist(tx, code, listed, nil)
	records.DeleteAll(tx, roundsBucket, records.NameKey(string(code), nil))
	tx.Delete(tablesBucket, []byte(code))
}

// summon tells the seats' players, but for the one who acts.
func (c *Change) summon(text string) {
	for _, s := range c.Seats {
		if s.Player != 0 && s.Player != c.who.Player && !s.Left {
			records.Post(c.tx, storage.Event{Kind: Summoned, Owner: uint64(s.Player)}, Summons{c.Code, text})
		}
	}
}
