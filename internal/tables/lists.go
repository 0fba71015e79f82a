package tables

import (
	"slices"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// What one player may have.
const (
	MostTables   = 8
	keptFinished = 10
)

// Of gives the tables where a player has a seat or an invitation, the latest to move first. It also takes [Gathering] and [UnderWay].
// It reads no more than so many, and passes over any that cannot be read, which a check reports.
func (k Keeper) Of(tx *storage.Tx, player accounts.PlayerID, most int) (found []*Table) {
	for key := range tx.Scan(seatsBucket, records.Key(player, "")) {
		_, code := records.Split[accounts.PlayerID](key)
		if t, err := k.Outline(tx, Code(code)); err == nil {
			if found = append(found, t); len(found) == most {
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *Table) int { return b.Moved.Compare(a.Moved) })
	return found
}

// makeRoom lets a player take one more seat. Their oldest finished games go, and at the limit so does their stalest game against computers.
func (k Keeper) makeRoom(tx *storage.Tx, player accounts.PlayerID) error {
	type entry struct {
		record
		code Code
	}
	var finished, open []entry
	for _, key := range records.Keys(tx, seatsBucket, records.Key(player, "")) {
		_, code := records.Split[accounts.PlayerID](key)
		stored, err := records.Get[record](tx, tablesBucket, []byte(code))
		switch {
		case err != nil || stored.SeatOf(Person{Player: player}) == games.Onlooker:
		case !k.Clock().Before(stored.Expires()):
			remove(tx, Code(code), stored.listings())
		case stored.Over:
			finished = append(finished, entry{stored, Code(code)})
		default:
			open = append(open, entry{stored, Code(code)})
		}
	}
	oldestFirst := func(a, b entry) int { return a.Moved.Compare(b.Moved) }
	slices.SortFunc(finished, oldestFirst)
	slices.SortFunc(open, oldestFirst)
	dropped := finished[:max(0, len(finished)+1-keptFinished)]
	if len(open) >= MostTables {
		alone := slices.IndexFunc(open, func(e entry) bool { return e.Alone() })
		if alone < 0 {
			return games.Refuse("You are at %d tables, which is the most. Finish one, or go to one and type {key:leave}.", MostTables)
		}
		dropped = append(dropped, open[alone])
	}
	for _, e := range dropped {
		listed := e.listings()
		e.Seats[e.SeatOf(Person{Player: player})].Left = true
		if !slices.ContainsFunc(e.Seats, func(s Seat) bool { return s.Player != 0 && !s.Left }) {
			// Nothing would bound the number that guests alone were left holding.
			e.Seats = nil
		}
		put(tx, e.code, listed, &e.record)
	}
	return nil
}

// Lists reports whether any table that is still kept has a place for a player.
func Lists(tx *storage.Tx, player accounts.PlayerID) bool {
	return len(records.Keys(tx, seatsBucket, records.Key(player, ""))) > 0
}

// ApplyDeadlines applies those of slow tables that have passed, and gives the next, or zero.
func (k Keeper) ApplyDeadlines() (next time.Time, err error) {
	var due []Code
	err = k.Store.View(func(tx *storage.Tx) error {
		for key := range tx.Scan(slowBucket, nil) {
			nanoseconds, code := records.Split[uint64](key)
			if next = time.Unix(0, int64(nanoseconds)); next.After(k.Clock()) {
				return nil
			}
			due = append(due, Code(code))
		}
		next = time.Time{}
		return nil
	})
	for _, code := range due {
		// One that has expired is for tidying to remove, and one that is damaged for a check to report.
		_, _ = k.Look(code)
	}
	return next, err
}
