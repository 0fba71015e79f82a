package league

import (
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// purse is how a colony stood at its last move. It is secret until midnight, as sealed orders have a price.
type purse struct {
	Worth int64 `json:"worth"`
	Cash  int64 `json:"cash"`
	// Cargo is what each good that is aboard for the Ark adds to that worth.
	Cargo rules.Amounts `json:"cargo,omitzero"`
}

func (v *visit) purse() purse {
	p, g := purse{Worth: v.venture().Worth(), Cash: v.Colony.Cash}, v.governor()
	for _, need := range v.zone.Needs {
		if good, aboard := need.Good, g.Loaded(need); aboard > 0 {
			all := v.Colony.Stock[good] + v.Colony.Coming(good) + v.Colony.Escrow.Goods[good]
			p.Cargo[good] = v.Market.Quote(good, -all) - v.Market.Quote(good, aboard-all)
		}
	}
	return p
}

// resolveNight carries out every sector's sealed orders. It is part of turning the day, in the
// transaction that does so, which is why it happens once. On the last night no convoy stays in port.
func (r *realm) resolveNight(last bool) {
	r.Lead = event{}
	for number := int64(1); number <= r.Zones && r.err == nil; number++ {
		if z := r.readZone(number); z != nil {
			r.resolveZone(z, last)
			r.writeZone(z)
			if len(z.Events) > 0 && z.Events[0].outranks(r.Lead) {
				r.Lead = z.Events[0]
			}
		}
	}
	if !last && r.Lead.personal() {
		r.world.Announce("The Daily Orbit: " + r.eventWords(r.Lead).String())
	}
}

func (r *realm) resolveZone(z *zone, last bool) {
	members, tonight := make([]member, len(z.Seats)), night{Taunts: map[string]string{}}
	for seat := range z.Seats {
		own, t, m := &z.Seats[seat], &z.Tenants[seat], &members[seat]
		if isRival(t.ID) || !r.get(memberKeys+t.ID, m) {
			continue
		}
		own.Worth, own.Cash, own.Months = m.Purse.Worth, m.Purse.Cash, m.Played
		if own.Away = own.Away && !last; !own.Away {
			t.Sailed = z.Turn
		}
		if own.Sealed.Raiders > 0 && t.Taunt != "" {
			tonight.Taunts[t.ID] = t.Taunt
		}
		t.Taunt, t.Advert, t.Printed = "", "", t.Advert
	}
	tonight.Report = z.Resolve(r.zoneDice(z, "night"), r.Base.Usual)
	for seat, t := range z.Tenants {
		if !isRival(t.ID) {
			r.pay(t.ID, &members[seat], tonight.Accounts[seat])
			z.Seats[seat].Worth, z.Seats[seat].Away = members[seat].Worth, true
		}
	}
	z.Nights = append(slices.DeleteFunc(z.Nights, func(old night) bool {
		return !slices.ContainsFunc(z.Tenants, func(t tenant) bool { return t.Sailed == old.Turn })
	}), tonight)
	z.Events = z.chronicle(&tonight.Report)
	r.tellOfNight(z, &tonight.Report)
}

// pay posts a colony its account, and puts its worth in the standings at once, as its owner may never call again.
func (r *realm) pay(id string, m *member, account sector.Account) {
	dollars := account.Convoy + account.Raids
	m.Purse.Cash += dollars
	if account.Won {
		dollars -= account.Bid
	} else {
		m.Purse.Cash += account.Bid
	}
	m.Purse.Worth += dollars
	if ark := account.Ark; ark.Units > 0 {
		m.Purse.Worth -= m.Purse.Cargo[ark.Good]
		m.Purse.Cargo[ark.Good] = 0
		r.Books.Made[ark.Good] -= ark.Units
	}
	if r.Books.Reach += dollars; dollars != 0 || account.Bid != 0 || account.Ark.Units != 0 {
		m.Owed = append(m.Owed, account)
	}
	r.stand(id, m, m.Purse.Worth)
}

// settle takes in what the nights owe. A save that was lost or put back may not hold what they took.
func (v *visit) settle() {
	for _, account := range v.member.Owed {
		account.Bid, account.Ark.Units = min(account.Bid, v.Colony.Escrow.Cash), min(account.Ark.Units, v.Colony.Escrow.Goods[account.Ark.Good])
		sector.Governor{Home: v.venture()}.Settle(account)
	}
	v.member.Owed = nil
}

// tellOfNight keeps the record between people, and gives them the news that the lobby's reminders do not.
func (r *realm) tellOfNight(z *zone, report *sector.Report) {
	player := func(seat int) games.Player { return games.Player{ID: z.Tenants[seat].ID} }
	people := func(a, b int) bool { return !isRival(player(a).ID) && !isRival(player(b).ID) }
	for _, raid := range report.Raids {
		switch {
		case !people(raid.From, raid.On):
		case raid.Outcome == sector.Robbed:
			r.world.Beat(player(raid.From), player(raid.On))
		case raid.Outcome == sector.BeatenOff:
			r.world.Beat(player(raid.On), player(raid.From))
		}
	}
	for _, pair := range report.Pacts {
		if people(pair[0], pair[1]) {
			r.world.Tell(player(pair[0]), player(pair[1]), "signed a pact with you (the league).")
			r.world.Tell(player(pair[1]), player(pair[0]), "signed a pact with you (the league).")
		}
	}
	for seat, account := range report.Accounts {
		if winner := report.Sale.Winner; account.Bid > 0 && !account.Won && people(seat, winner) {
			r.world.Tell(player(seat), player(winner), "outbid you for the moon "+report.Sale.Name+" (the league).")
		}
	}
}
