package tables

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// goneName stands at a started table for a player who has been deleted.
const goneName = "(gone)"

// Kinds are the records of tables.
func (k Keeper) Kinds() []storage.Kind {
	return []storage.Kind{
		{Bucket: tablesBucket, Since: 2, Check: k.checkTable, Forget: forget, Expire: records.ExpireEach(tablesBucket, expire)},
		{Bucket: roundsBucket, Since: 2, Check: k.checkRound},
		{Bucket: seatsBucket, Since: 2, Check: checkListing(seatsBucket)},
		{Bucket: slowBucket, Since: 2, Check: checkListing(slowBucket)},
	}
}

// checked reads a table for a check. It is nil for a game that this Porthole cannot judge.
func (k Keeper) checked(tx *storage.Tx, code Code) (*Table, error) {
	stored, err := records.Get[record](tx, tablesBucket, []byte(code))
	if err != nil {
		return nil, fmt.Errorf("the table %s: %w", code, err)
	}
	t, err := k.table(tx, code, stored)
	if err == nil {
		err = t.load()
	}
	if _, unknown := errors.AsType[*games.Refusal](err); unknown {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("the table %s: %w", code, err)
	}
	return t, nil
}

func (k Keeper) checkTable(tx *storage.Tx, key, _ []byte) error {
	t, err := k.checked(tx, Code(key))
	if t == nil {
		return err
	}
	for _, entry := range t.listings() {
		if tx.Get(entry.bucket, records.Key(entry.number, string(key))) == nil {
			return fmt.Errorf("the table %s is missing from %s", key, entry.bucket)
		}
	}
	for _, s := range t.Seats {
		if s.Player != 0 && !accounts.Exists(tx, s.Player) {
			return fmt.Errorf("the table %s seats player %d, who has no account", key, s.Player)
		}
	}
	return nil
}

func (k Keeper) checkRound(tx *storage.Tx, key, _ []byte) error {
	code, number, _ := strings.Cut(string(key), "\x00")
	t, err := k.checked(tx, Code(code))
	if t != nil {
		_, err = t.Past(tx, int(records.Number([]byte(number))))
	}
	return err
}

func checkListing(bucket storage.Bucket) func(*storage.Tx, []byte, []byte) error {
	return func(tx *storage.Tx, key, _ []byte) error {
		number, code := records.Split[uint64](key)
		if stored, err := records.Get[record](tx, tablesBucket, []byte(code)); err != nil || !slices.Contains(stored.listings(), listing{bucket, number}) {
			return fmt.Errorf("%s lists the table %s, which should not be there", bucket, code)
		}
		return nil
	}
}

func expire(tx *storage.Tx, key []byte, today time.Time) error {
	stored, err := records.Get[record](tx, tablesBucket, key)
	if err == nil && today.After(stored.Expires()) {
		remove(tx, Code(key), stored.listings())
	}
	return err
}

// forget goes through every table, as a player may have talked where they had no seat.
func forget(tx *storage.Tx, owner uint64) error {
	player, mark := accounts.PlayerID(owner), fmt.Appendf(nil, `"player":%d`, owner)
	for _, key := range records.Keys(tx, tablesBucket, nil) {
		data := tx.Get(tablesBucket, key)
		if !bytes.Contains(data, mark) && tx.Get(seatsBucket, records.Key(player, string(key))) == nil {
			continue
		}
		if stored, err := records.Decode[record](tablesBucket, key, data); err == nil {
			listed := stored.listings()
			stored.forget(player)
			put(tx, Code(key), listed, &stored)
		}
	}
	// An invitation names its sender.
	tx.Retract(func(event storage.Event) bool { return event.Kind == Summoned })
	records.DeleteAll(tx, seatsBucket, records.Key(player, ""))
	return nil
}

func (r *record) forget(player accounts.PlayerID) {
	r.Invited = slices.DeleteFunc(r.Invited, func(other accounts.PlayerID) bool { return other == player })
	r.Talk = slices.DeleteFunc(r.Talk, func(remark Remark) bool { return remark.Player == player })
	if !r.Started() {
		r.Seats = slices.DeleteFunc(r.Seats, func(s Seat) bool { return s.Player == player })
	}
	for i, s := range r.Seats {
		if s.Player == player {
			r.Seats[i] = Seat{Nickname: goneName, Left: true}
		}
	}
}
