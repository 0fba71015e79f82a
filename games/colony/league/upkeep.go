package league

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"porthole/games"
	"porthole/games/colony/internal/sector"
)

// CheckWorld reads every record as a move would.
func (g game) CheckWorld(records games.Records) error {
	r := &realm{world: &games.World{Records: records}, standard: g.numbers}
	if !r.load() {
		r.fail(galaxyKey, errors.New("it is missing"))
	}
	for key, data := range records.Scan("") {
		if r.err != nil {
			break
		}
		if err := r.checkRecord(key, data); err != nil {
			r.fail(key, err)
		}
	}
	return r.err
}

var errImpossible = errors.New("no season could reach it")

func (r *realm) checkRecord(key string, data []byte) error {
	under := func(prefix string) bool { return strings.HasPrefix(key, prefix) }
	sound := true
	switch {
	case key == galaxyKey:
	case under(pastKeys):
		r.decode(key, data, &result{})
	case key == ceremonyKey:
		var c ceremony
		sound = r.decode(key, data, &c) && c.valid()
	case under(zoneKeys):
		number, _ := strconv.ParseInt(key[len(zoneKeys):], 10, 64)
		sound = games.Within(1, r.Zones, number) && r.readZone(number) != nil
	case under(hourKeys):
		r.decode(key, data, &weight{})
	case under(deliveryKeys):
		r.decode(key, data, new(int64))
	case under(rivalKeys):
		if c := new(charter); r.decode(key, data, c) {
			return c.validate(r.standard)
		}
	case under(memberKeys):
		var m member
		id := key[len(memberKeys):]
		sound = r.decode(key, data, &m) && (!r.ranks(id) || r.world.Records.Get(rankKey(id, m.Worth)) != nil) &&
			!slices.ContainsFunc(m.Owed, func(account sector.Account) bool { return !account.Ark.Good.Valid() })
		if sound && m.Zone != 0 {
			z := r.readZone(m.Zone)
			sound = z != nil && z.seatOf(id) >= 0
		}
	case under(rankKeys):
		var m member
		id := key[min(len(rankKey("", 0)), len(key)):]
		sound = r.get(memberKeys+id, &m) && key == rankKey(id, m.Worth)
	case under(offerKeys):
		var o offer
		sound = r.decode(key, data, &o) && key == offerKey(o.Number) && o.Good.Valid() && o.Units > 0 && o.Price > 0
	case under(storyKeys):
		var s story
		sound = r.decode(key, data, &s) && s.Good.Valid()
	default:
		sound = false
	}
	if !sound {
		return errImpossible
	}
	return nil
}

// ForgetPlayer takes a colony out of the standings and its sector, with its offers, deliveries and words. Stories hold no names,
// so those that it was in stay. A damaged galaxy must not keep an account from being deleted, and is left alone.
func (g game) ForgetPlayer(world *games.World) error {
	r, id := newRealm(g.numbers, world), world.Player.ID
	world.Records.Delete(pastKeys + id)
	var m member
	if !r.load() || !r.get(memberKeys+id, &m) {
		return nil
	}
	world.Records.Delete(memberKeys + id)
	world.Records.Delete(rankKey(id, m.Worth))
	r.Colonies--
	for _, o := range slices.Collect(r.openOffers()) {
		if o.Owner == id {
			r.removeOffer(&o)
		} else if o.To == id {
			r.removeOffer(&o)
			r.send(o.Owner, letter{Offer: &o})
		}
	}
	if m.Zone != 0 {
		if z := r.readZone(m.Zone); z != nil && z.seatOf(id) >= 0 {
			z.remove(z.seatOf(id))
			r.writeZone(z)
		}
	}
	for _, c := range r.Contracts {
		world.Records.Delete(c.deliveries() + id)
	}
	r.put(galaxyKey, &r.galaxy)
	return nil
}
