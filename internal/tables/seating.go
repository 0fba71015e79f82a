package tables

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/storage"
)

const (
	mostInvited = 12
	// hostPatience is how long the others must wait for a host who does nothing.
	hostPatience = 2 * time.Minute
)

// Why a seat was not given. Each comes with a [games.Refusal] that is fit to show.
var (
	ErrNoSeat   = errors.New("no seat")
	ErrNickname = errors.New("another name is needed")
)

func refuse(kind error, words string) error {
	return fmt.Errorf("%w: %w", kind, games.Refuse("%s", words))
}

// NewKey makes the key to a guest's seat.
func NewKey() string { return newGroup() }

// Open opens a table, with a person in its first seat.
func (k Keeper) Open(tx *storage.Tx, game *play.Game, who Person, options Options) (*Table, error) {
	if game.Table() == nil {
		return nil, games.Refuse("%s is one world for everyone, so it is not played at a table.", game.FullName())
	}
	if most := game.Table().MostSeats(); options.Wanted < 0 || options.Wanted > most {
		return nil, games.Refuse("A table of %s seats 1 to %d people.", game.FullName(), most)
	}
	t := &Table{record: record{GameID: game.ID}, Code: newCode(), Game: game}
	return k.change(tx, t, who, func(c *Change) error {
		if c.Options = options; options.TurnTime != 0 {
			if err := checkTime(options.TurnTime); err != nil {
				return err
			}
		}
		return c.Sit()
	})
}

func checkTime(turn time.Duration) error {
	if turn < shortestTime || turn > longestTime {
		return games.Refuse("The time must be from a tenth of a second to three days.")
	}
	return nil
}

// Sit takes a seat, or takes one's own back from the stand-in.
func (c *Change) Sit() error {
	if seat := c.SeatOf(c.who); seat != games.Onlooker {
		c.attend(seat)
		return nil
	}
	switch {
	case c.Over:
		return refuse(ErrNoSeat, "That game is over.")
	case c.Started() && len(c.Seats) == cmp.Or(c.Wanted, c.Game.Table().MostSeats()), !c.Started() && c.Room() == 0:
		return refuse(ErrNoSeat, "That table is full.")
	case c.Started():
		return refuse(ErrNoSeat, "That table has already started.")
	}
	seat := Seat{Player: c.who.Player, Program: c.who.Program}
	if seat.Player == 0 {
		seat.Nickname, seat.Key = cmp.Or(c.who.Nickname, c.spareNickname()), c.who.Key
		if err := c.checkNickname(c.who.Nickname); err != nil {
			return err
		}
	} else if err := c.keeper.makeRoom(c.tx, seat.Player); err != nil {
		return err
	}
	c.Seats, c.Moved, c.news = append(c.Seats, seat), c.now, true
	c.uninvite(seat.Player)
	if c.name(c.tx); len(c.Seats) == c.Wanted {
		c.deal()
	}
	return nil
}

// spareNickname is for a guest who gives none.
func (t *Table) spareNickname() string {
	name := accounts.Guest
	for number := 2; slices.Contains(t.Names, name); number++ {
		name = accounts.Guest + strconv.Itoa(number)
	}
	return name
}

// checkNickname lets no guest pass for someone else.
func (c *Change) checkNickname(name string) error {
	if name == "" {
		return nil
	}
	if accounts.CheckSpelling(name) != nil {
		return refuse(ErrNickname, "A name is 2 to 20 plain letters, digits, dots or dashes, with no spaces.")
	}
	_, err := accounts.Named(c.tx, name)
	if err == nil || accounts.CheckHandle(name) != nil || slices.ContainsFunc(c.Names, func(other string) bool { return strings.EqualFold(other, name) }) {
		return refuse(ErrNickname, "That name is someone else's. Choose another.")
	}
	return nil
}

// attend notes that a seat's person is here.
func (c *Change) attend(seat int) {
	s := &c.Seats[seat]
	c.news = c.news || s.Away
	if s.Away, s.Missed = false, 0; !c.Over {
		c.Moved = c.now
	}
}

func (c *Change) uninvite(player accounts.PlayerID) {
	c.Invited = slices.DeleteFunc(c.Invited, func(other accounts.PlayerID) bool { return other == player })
}

// seat gives the seat of the one who acts.
func (c *Change) seat() (int, error) {
	seat := c.SeatOf(c.who)
	if seat == games.Onlooker {
		return seat, games.Refuse("You have no seat at this table.")
	}
	return seat, nil
}

// StepAway keeps the seat, but lets a live table go on without waiting for it.
func (c *Change) StepAway() error {
	seat, err := c.seat()
	if err == nil && c.Started() && !c.Over && c.hurries() {
		c.Seats[seat].Away, c.news = true, true
		c.hurry()
	}
	return err
}

// Leave gives up a seat for good, or declines an invitation.
func (c *Change) Leave() error {
	c.uninvite(c.who.Player)
	seat := c.SeatOf(c.who)
	if seat == games.Onlooker {
		return nil
	}
	if c.news = true; !c.Started() {
		c.Seats, c.Names = slices.Delete(c.Seats, seat, seat+1), slices.Delete(c.Names, seat, seat+1)
		return nil
	}
	c.Seats[seat].Left = true
	c.hurry()
	return nil
}

// asHost refuses anyone but the host of a table that has not started, unless the host seems to have gone.
func (c *Change) asHost() error {
	seat, err := c.seat()
	switch {
	case err != nil:
		return err
	case c.Started():
		return games.Refuse("The table has started.")
	case seat > 0 && c.now.Sub(c.Moved) < hostPatience:
		return games.Refuse("That is for %s, the host, to do. If nothing happens here for %s, anyone may.", c.Names[0], ansi.Count(int64(hostPatience/time.Minute), "minute", "minutes"))
	}
	c.Moved, c.news = c.now, true
	return nil
}

// Start deals the game to those who are seated.
func (c *Change) Start() error {
	err := c.asHost()
	if err == nil {
		c.deal()
	}
	return err
}

// SetPublic lists the table for everyone, or stops.
func (c *Change) SetPublic(public bool) error {
	err := c.asHost()
	if c.Public = public; err == nil && public && !c.Advertised {
		c.Advertised = true
		if c.announce(fmt.Sprintf("%s has a table open for %s. To sit down, type join %s.", c.Names[0], c.Title(), c.Code), "?table="+string(c.Code)) {
			records.Post(c.tx, storage.Event{Kind: Summoned}, Summons{c.Code, c.Names[0] + " has a table open for " + c.Title() + "."})
		}
	}
	return err
}

// SetTime sets the time for each round.
func (c *Change) SetTime(turn time.Duration) error {
	c.TurnTime = turn
	return cmp.Or(c.asHost(), checkTime(turn))
}

// Invite tells a player of the table, now if they are on and in their lobby until it starts. One who has muted the sender is not told.
func (c *Change) Invite(other accounts.Account) error {
	seat, err := c.seat()
	switch {
	case err != nil:
		return err
	case c.who.Player == 0:
		return games.Refuse("Inviting by handle needs a handle of your own. Send the code instead.")
	case c.Room() == 0:
		return games.Refuse("There is no seat left to offer.")
	case c.SeatOf(Person{Player: other.ID}) != games.Onlooker:
		return games.Refuse("%s is at the table already.", other.Name())
	case len(c.Invited) == mostInvited:
		return games.Refuse("A table can have %d invitations out at once.", mostInvited)
	case slices.Contains(c.Invited, other.ID) || slices.Contains(other.Muted, c.who.Player):
		return nil
	}
	c.Invited = append(c.Invited, other.ID)
	records.Post(c.tx, storage.Event{Kind: Summoned, Owner: uint64(other.ID)}, Summons{c.Code, c.Names[seat] + " invites you to " + c.Title() + "."})
	return nil
}

// Again seats a person at the rematch of a game that is over, and opens that if they are the first to ask. It starts when all are back.
// A guest brings the key for their new seat.
func (c *Change) Again(key string) (*Table, error) {
	seat, err := c.seat()
	if err != nil {
		return nil, err
	}
	who := c.who
	if who.Key = key; who.Player == 0 && !strings.HasPrefix(c.Seats[seat].Nickname, accounts.Guest) {
		who.Nickname = c.Seats[seat].Nickname
	}
	if next, err := c.keeper.Get(c.tx, c.Rematch); err == nil && !next.Over {
		return c.keeper.change(c.tx, next, who, (*Change).Sit)
	}
	others := slices.DeleteFunc(slices.Clone(c.Seats), func(s Seat) bool { return s.Left })
	next, err := c.keeper.Open(c.tx, c.Game, who, Options{Wanted: len(others), TurnTime: c.TurnTime, Public: c.Public})
	if err != nil {
		return nil, err
	}
	c.Rematch, c.news = next.Code, true
	return c.keeper.change(c.tx, next, who, func(rematch *Change) error {
		for _, s := range others {
			if account, err := accounts.Get(c.tx, s.Player); err == nil {
				_ = rematch.Invite(account) // a guest cannot invite, and nobody invites themselves
			}
		}
		return nil
	})
}
