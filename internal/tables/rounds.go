package tables

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/careers"
	"porthole/internal/records"
	"porthole/storage"
)

const (
	// missesToBeAway is how many rounds in a row a live table waits in vain for a seat.
	missesToBeAway = 2
	// raceNewsGap is the least time between calls to look at a race's standings, unless someone finishes.
	raceNewsGap = 3 * time.Second
)

// ErrLate is an order for a round that has resolved.
var ErrLate = games.Refuse("Too late: that turn is over, so your answer was not taken.")

// round is a table as a round began, when it held no secrets.
type round struct {
	Format   int             `json:"format"`
	Snapshot json.RawMessage `json:"snapshot"`
}

func roundKey(code Code, number int) []byte {
	return records.NameKey(string(code), records.Key(uint64(number), ""))
}

// Past gives the table as an earlier round began, so its Reveal is of the round before that.
func (t *Table) Past(tx *storage.Tx, number int) (games.Table, error) {
	past, err := records.Get[round](tx, roundsBucket, roundKey(t.Code, number))
	if err != nil {
		return nil, err
	}
	return t.restore(past.Format, past.Snapshot)
}

func (r *record) due(now time.Time) bool { return !r.Deadline.IsZero() && !now.Before(r.Deadline) }

func (c *Change) deal() {
	setup := games.TableSetup{Names: c.Names}
	if _, _ = rand.Read(setup.Seed[:]); c.Practice != nil {
		setup.Seed = *c.Practice
	}
	c.Invited = nil
	c.advance(c.Game.Table().Deal(setup))
	c.summon(c.Title() + " has started.")
}

// Answer takes the first answer on a line, for the round that its sender was shown, and gives back the rest of the line.
func (c *Change) Answer(shown int, line string) (outcome games.TableOutcome, rest string, err error) {
	seat, err := c.seat()
	if err != nil {
		return outcome, "", err
	}
	if c.State == nil || c.Over || c.Round != shown {
		return outcome, "", ErrLate
	}
	move, rest, err := answer.Parse(c.State.Prompt(seat), line)
	if err == nil {
		outcome, err = c.State.Apply(seat, move)
	}
	if err != nil || outcome.Next == nil {
		return outcome, rest, err
	}
	wasAwaited := c.Awaits(seat)
	c.attend(seat)
	c.advance(outcome.Next)
	// When others are told must say nothing of an order but that it is in.
	c.news = c.news || wasAwaited != c.Awaits(seat) || (c.Race() && c.now.Sub(c.Announced) >= raceNewsGap)
	c.hurry()
	return outcome, rest, nil
}

// hurries reports whether the table goes on without those who are away. A race or a slow table waits its time out.
func (t *Table) hurries() bool { return !t.Race() && !t.Slow() && !t.Alone() }

// hurry resolves the round if someone has answered, and only the absent have not.
func (c *Change) hurry() {
	answered := slices.ContainsFunc(c.Seats, func(s Seat) bool { return !s.Due })
	if !c.Over && answered && len(c.Awaited()) == 0 {
		c.standIn()
	}
}

// standIn resolves the round, with stand-ins for the seats that have not answered.
func (c *Change) standIn() {
	for seat := range c.Seats {
		if s := &c.Seats[seat]; c.Awaits(seat) {
			s.Missed++
			s.Away = s.Away || (s.Missed >= missesToBeAway && c.hurries())
		}
	}
	c.advance(c.State.Deadline())
}

// advance makes a state the table's.
func (c *Change) advance(next games.Table) {
	before := c.Round
	snapshot, err := next.Marshal()
	c.tx.Fail(err)
	c.State, c.Format, c.Snapshot, c.Round, c.Over = next, c.Game.Format, snapshot, next.Round(), next.Over()
	for seat := range c.Seats {
		c.Seats[seat].Due = next.Awaits(seat)
	}
	if c.Round == before {
		return
	}
	c.news, c.Deadline = true, time.Time{}
	if !c.Race() {
		records.Put(c.tx, roundsBucket, roundKey(c.Code, c.Round), round{c.Format, snapshot})
	}
	switch limit := c.RoundTime(); {
	case c.Over:
		c.Moved = c.now
		c.tx.Fail(c.rate())
		c.tellResult()
	case limit > 0:
		if c.Deadline = c.now.Add(limit); c.Slow() {
			c.tellOfTurn()
		}
	}
}

// tellOfTurn calls a slow table's players back.
func (c *Change) tellOfTurn() {
	c.tx.Post(storage.Event{Kind: Rescheduled})
	if c.Round > 1 {
		c.summon("It is your turn at " + c.Title() + ".")
	}
	var names []string
	for _, seat := range c.Awaited() {
		names = append(names, c.Names[seat])
	}
	// A table that everyone has forgotten plays itself out in silence.
	if len(c.Seats) > 1 && slices.ContainsFunc(c.Seats, func(s Seat) bool { return s.Missed == 0 }) {
		c.announce(fmt.Sprintf("Turn %d at %s is waiting for %s.", c.Round, c.Title(), strings.Join(names, ", ")), "")
	}
}

// announcements bounds what the tables of one host can send to the webhook.
var announcements = careers.Pace{Name: "tables", Burst: 12, Every: 10 * time.Minute}

// announce tells the webhook, if the table has a player to answer for it who is within the limit, and reports whether it has.
func (c *Change) announce(text, query string) bool {
	host := slices.IndexFunc(c.Seats, func(s Seat) bool { return s.Player != 0 })
	if host < 0 {
		return false
	}
	var wait time.Duration
	if careers.Change(c.tx, c.Seats[host].Player, func(career *careers.Career) { wait = career.Spend(announcements, c.now) }); wait == 0 {
		c.keeper.Announce(c.tx, text, query)
	}
	return wait == 0
}
