package league

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"porthole/games"
	"porthole/games/colony/internal/sector"
)

const (
	mostPlayers = 6 // in a sector
	// A later sector keeps this many of its seats for those who ask to sit beside a friend.
	keptForFriends = 2
	longestNick    = 10
	// unnamed is what a record calls a person. Names are looked up when it is read.
	unnamed = "?"
)

// zone is the record of a sector: its rules' part, and who holds each seat.
type zone struct {
	Number int64 `json:"number"`
	sector.Sector
	Tenants []tenant `json:"tenants"` // by seat
	// Nights are the latest, and each that was the last on which some player's convoy sailed.
	Nights []night `json:"nights,omitempty"`
	Feuds  []feud  `json:"feuds,omitempty"`
	Events []event `json:"events,omitempty"` // of the latest night, the biggest first
}

// tenant is whoever holds a seat.
type tenant struct {
	ID     string `json:"id"`
	Since  int64  `json:"since,omitempty"`  // the day of arrival
	Guest  bool   `json:"guest,omitempty"`  // came to sit beside a friend
	Sailed int64  `json:"sailed,omitempty"` // the last night that followed a call
	Colony string `json:"colony,omitempty"` // its name
	Taunt  string `json:"taunt,omitempty"`  // for tonight's raid
	Advert string `json:"advert,omitempty"` // for tomorrow's paper
	// Printed is in today's paper.
	Printed string `json:"printed,omitempty"`
}

// night is what came of one, with the taunts that were sent, by the raider's id.
type night struct {
	sector.Report
	Taunts map[string]string `json:"taunts,omitempty"`
}

func (c calendar) reachNumbers() *sector.Numbers { return sector.League(c.Days, c.Turns) }

func (z *zone) seatOf(id string) int {
	return slices.IndexFunc(z.Tenants, func(t tenant) bool { return t.ID == id })
}

func (z *zone) players() (all, guests int) {
	for _, t := range z.Tenants {
		if !isRival(t.ID) {
			all++
		}
		if t.Guest {
			guests++
		}
	}
	return all, guests
}

func (z *zone) valid() bool {
	seats := func(numbers ...int) bool { return games.Within(0, len(z.Seats)-1, numbers...) }
	ok := z.Validate() == nil && len(z.Tenants) == len(z.Seats) &&
		!slices.ContainsFunc(z.Events, func(e event) bool { return !e.valid() || len(z.Nights) == 0 })
	for _, n := range z.Nights {
		ok = ok && (n.Sale.Winner == sector.Nobody || seats(n.Sale.Winner)) &&
			!slices.ContainsFunc(n.Accounts, func(a sector.Account) bool { return a.Offer != sector.Nobody && !seats(a.Offer) }) &&
			!slices.ContainsFunc(n.Raids, func(raid sector.Raid) bool { return !seats(raid.From, raid.On) }) &&
			!slices.ContainsFunc(n.Pacts, func(pair [2]int) bool { return !seats(pair[:]...) })
	}
	return ok
}

// readZone gives nil, and fails the move, if the record is missing or damaged.
func (r *realm) readZone(number int64) *zone {
	key, z := numbered(zoneKeys, number), &zone{}
	z.Numbers = r.reachNumbers()
	if !r.get(key, z) || !z.valid() || z.Number != number {
		r.fail(key, errImpossible)
		return nil
	}
	return z
}

// seating gives a member's sector and their seat in it, or nil if they have none.
func (r *realm) seating(id string, m *member) (z *zone, seat int) {
	if m.Zone == 0 {
		return nil, 0
	}
	if z = r.readZone(m.Zone); z == nil || z.seatOf(id) < 0 {
		return nil, 0
	}
	return z, z.seatOf(id)
}

func (r *realm) writeZone(z *zone) {
	stored := *z
	stored.Seats = slices.Clone(z.Seats)
	for seat := range stored.Seats {
		if own := &stored.Seats[seat]; own.Habit == sector.Human {
			own.Name = unnamed
		}
	}
	r.put(numbered(zoneKeys, z.Number), &stored)
}

// unfitNicks would be read as something else in an order.
var unfitNicks = strings.Fields("tench vega brass you all max none off nobody with for on to the at ship ships now and then")

// nameSeats gives each person a name that is one word, starts with a letter, and is nobody else's.
func (r *realm) nameSeats(z *zone) {
	taken := slices.Clone(unfitNicks)
	for seat, t := range z.Tenants {
		if isRival(t.ID) {
			continue
		}
		letters := slices.DeleteFunc([]rune(r.name(t.ID)), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
		if len(letters) == 0 || !unicode.IsLetter(letters[0]) {
			letters = append([]rune{'P'}, letters...)
		}
		nick := string(letters[:min(len(letters), longestNick)])
		for n := 2; slices.Contains(taken, strings.ToLower(nick)); n++ {
			nick = string(letters[:min(len(letters), longestNick-1)]) + strconv.Itoa(n)
		}
		z.Seats[seat].Name, taken = nick, append(taken, strings.ToLower(nick))
	}
}

func (r *realm) zoneDice(z *zone, purpose string) games.Dice {
	return r.Seed.Dice(z.Turn, purpose+" "+strconv.FormatInt(z.Number, 10))
}

// openZone gives the sector in which a newcomer is seated, which may be a new one.
func (r *realm) openZone() *zone {
	numbers := r.reachNumbers()
	if r.Zones > 0 {
		last := r.readZone(r.Zones)
		if last == nil {
			return nil
		}
		if all, guests := last.players(); all < mostPlayers && (r.Zones == 1 || all-guests < mostPlayers-keptForFriends) {
			return last
		}
		// Those who start a sector late start with what a late joiner would have had in the last.
		numbers.FirstMoon = last.Seats[last.Join(unnamed, sector.Human)].Yield()
	}
	r.Zones++
	z := &zone{Number: r.Zones}
	z.Sector = sector.New(numbers, r.zoneDice(z, "moons"))
	z.Turn = r.Day
	for _, habit := range []sector.Habit{sector.Pirate, sector.Trader, sector.Avenger} {
		z.Join(habit.Name(), habit)
		z.Tenants = append(z.Tenants, tenant{ID: rivalMark + habit.Name()})
	}
	z.Open(r.zoneDice(z, "sector"), r.Base.Usual)
	return z
}

// admit seats a player. The sixth takes the place of the last computer.
func (z *zone) admit(t tenant) int {
	if len(z.Seats) == sector.MostSeats {
		z.remove(z.seatOf(rivalMark + sector.Avenger.Name()))
	}
	z.Tenants = append(z.Tenants, t)
	return z.Join(unnamed, sector.Human)
}

func (z *zone) remove(seat int) {
	id := z.Tenants[seat].ID
	z.Remove(seat)
	z.Tenants = slices.Delete(z.Tenants, seat, seat+1)
	for i := range z.Nights {
		z.Nights[i].Remove(seat)
		delete(z.Nights[i].Taunts, id)
	}
	z.Feuds = slices.DeleteFunc(z.Feuds, func(f feud) bool { return slices.Contains(f.Sides[:], id) })
	z.Events = slices.DeleteFunc(z.Events, func(e event) bool { return e.involves(id) })
}

// sit finds the player's seat, or gives them one, and marks that they have called today.
func (v *visit) sit() {
	if v.member.Zone == 0 {
		if v.zone = v.openZone(); v.zone == nil {
			return
		}
		v.member.Zone = v.zone.Number
		v.zone.Seats[v.zone.admit(tenant{ID: v.id, Since: v.Day})].Worth = v.member.Worth
	} else if v.zone = v.readZone(v.member.Zone); v.zone == nil {
		return
	}
	if v.seat = v.zone.seatOf(v.id); v.seat < 0 {
		v.fail(numbered(zoneKeys, v.zone.Number), errImpossible)
		v.zone = nil
		return
	}
	v.nameSeats(v.zone)
	v.zone.Seats[v.seat].Away = false
	v.dropUnpaid()
	v.bend()
}

// dropUnpaid forgets a bid or a cargo that the colony does not hold, as when it has been replaced.
func (v *visit) dropUnpaid() {
	if v.zone != nil && v.governor().Validate() != nil {
		sealed := &v.governor().Seat().Sealed
		sealed.Bid = 0
		clear(sealed.Cargo[:])
	}
}

func (v *visit) governor() sector.Governor {
	return sector.Governor{Sector: &v.zone.Sector, Me: v.seat, Home: v.venture()}
}

func (v *visit) tenant() *tenant { return &v.zone.Tenants[v.seat] }

// findPlayer reads the handle of someone else who has a colony, or a neighbour's short name.
func (v *visit) findPlayer(name string) (id string, err error) {
	for _, id := range v.ranked() {
		if id != v.id && strings.EqualFold(v.name(id), name) {
			return id, nil
		}
	}
	if seat, err := v.fleet().Neighbour(strings.ToLower(name)); err == nil && !isRival(v.zone.Tenants[seat].ID) {
		return v.zone.Tenants[seat].ID, nil
	}
	return "", games.Refuse("No other player called %.30q has a colony this season. {key:standings} lists them.", name)
}

// moveBeside takes a newcomer to a friend's sector.
func (v *visit) moveBeside(friend string) error {
	var m member
	v.get(memberKeys+friend, &m)
	to := v.readZone(m.Zone)
	if to == nil {
		return v.err
	}
	own, t := v.governor().Seat(), *v.tenant()
	switch all, guests := to.players(); {
	case to.Number == v.zone.Number:
		return games.Refuse("%s is your neighbour already.", v.name(friend))
	case t.Since != v.Day || t.Guest:
		return games.Refuse("A colony can move only once, on its first day. Next season, ask at once.")
	case all >= mostPlayers || guests >= keptForFriends:
		return games.Refuse("%s's sector has no seat left. If this is their first day, they can come to yours.", v.name(friend))
	case own.Sealed.Bid > 0 || own.Tally.ArkLoads > 0 || own.Ships != v.zone.Numbers.StartShips:
		return games.Refuse("A colony cannot move with a bid, a cargo or a new ship. {key:claim 0} takes back a bid.")
	}
	v.zone.remove(v.seat)
	v.writeZone(v.zone)
	t.Guest, t.Taunt = true, ""
	v.zone, v.seat, v.member.Zone = to, to.admit(t), to.Number
	to.Seats[v.seat].Worth = v.member.Worth
	v.nameSeats(to)
	return nil
}
