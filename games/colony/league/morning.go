package league

import (
	"cmp"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/sector"
)

// sailed gives the last night on which a seat's convoy was out, or nil.
func (z *zone) sailed(seat int) *night {
	at := slices.IndexFunc(z.Nights, func(n night) bool { return n.Turn == z.Tenants[seat].Sailed && seat < len(n.Accounts) })
	if at < 0 {
		return nil
	}
	return &z.Nights[at]
}

// fought gives a night's raids by or on a seat: those by people first, and of those the ones that it suffered.
func (z *zone) fought(n *night, seat int) []sector.Raid {
	raids := slices.DeleteFunc(slices.Clone(n.Raids), func(raid sector.Raid) bool { return raid.From != seat && raid.On != seat })
	rank := func(raid sector.Raid) (rank int) {
		for _, worse := range []bool{isRival(z.Tenants[raid.From+raid.On-seat].ID), raid.Outcome > sector.BeatenOff, raid.From == seat} {
			if rank *= 2; worse {
				rank++
			}
		}
		return rank
	}
	slices.SortStableFunc(raids, func(a, b sector.Raid) int { return cmp.Compare(rank(a), rank(b)) })
	return raids
}

// morningReport tells who did what to the player, on the night after their last call.
func (v *visit) morningReport() (blocks []ansi.Block) {
	n, desk := v.zone.sailed(v.seat), v.fleet()
	if n == nil {
		return nil
	}
	for _, raid := range v.zone.fought(n, v.seat) {
		blocks = append(blocks, v.raidWords(n, raid)...)
	}
	if ark := n.Accounts[v.seat].Ark; ark.Units > 0 {
		paid := ansi.Say("{money:THE ARK PAYS} {gain:$%d} for your %s. Captain Sorrel nearly smiles.", v.zone.ArkPay(v.seat, ark, ark.Units), console.Lot(ark.Good, ark.Units))
		blocks = append(blocks, ansi.Panel{Blocks: []ansi.Block{paid}})
	}
	rest := n.Report
	rest.Raids = nil
	blocks = append(blocks, desk.Report(&rest)...)
	if n.Accounts[v.seat].Won && len(desk.Seat().Moons) == 2 {
		blocks = append(blocks, console.Labelled(">", ansi.Say("{dim:A moon adds nothing to net worth. It pays back by convoy, every night.}")))
	}
	if waiting := desk.Seat().InPort; waiting > 0 {
		blocks = append(blocks, console.Labelled(">", ansi.Say("While you were away your convoy lay safe in port. Its {money:$%d} sails tonight.", waiting)))
	}
	account := n.Accounts[v.seat]
	aside := ansi.Say("{dim:In all} %s", ansi.Change(account.Convoy+account.Raids, ansi.Dollars))
	return append([]ansi.Block{ansi.Heading{Title: "Your night " + ansi.Number(n.Turn), Aside: aside}}, blocks...)
}

// raidWords gives a robbery by a person a box of its own.
func (v *visit) raidWords(n *night, raid sector.Raid) []ansi.Block {
	raider, desk := v.zone.Tenants[raid.From], v.fleet()
	var taunt []ansi.Block
	if said := v.heard(raider.ID, n.Taunts[raider.ID]); said != "" && raid.On == v.seat {
		taunt = append(taunt, ansi.Say("%s: {strong:\"%s\"}", desk.Label(raid.From), said))
	}
	if raid.On != v.seat || isRival(raider.ID) || raid.Outcome != sector.Robbed {
		return append([]ansi.Block{console.Labelled(">", desk.RaidWords(n.Turn, raid))}, taunt...)
	}
	deed, odds, from := "RAIDED", ansi.Say("%s against %d", ansi.Count(raid.Ships, "ship", "ships"), raid.Escorts), ""
	if raid.Reprisal {
		odds = ansi.Say("%s, and one more for revenge, against %d", ansi.Count(raid.Ships-1, "ship", "ships"), raid.Escorts)
	}
	if raid.Betrayal {
		deed, odds = "BETRAYED", ansi.Say("came through your escorts as a friend")
	}
	if name := v.heard(raider.ID, raider.Colony); name != "" {
		from = " home to " + name
	}
	text := ansi.Say("{danger:%s %s YOU}: %s, and carried {loss:$%d} of your $%d%s.",
		strings.ToUpper(v.name(raider.ID)), deed, odds, raid.Dollars, n.Accounts[v.seat].Convoy, from)
	if until := desk.Seat().Reprisals[raid.From]; until >= v.Day {
		text = ansi.Say("%s Your reprisal adds a ship until night %d.", text, min(until, v.Days))
	}
	return []ansi.Block{ansi.Panel{Blocks: append([]ansi.Block{text}, taunt...)}}
}

// reply is an answer to the night that takes one key.
type reply struct {
	label, line string
	sealed      bool // it has been given
}

// replies go by what is public, so they keep their numbers through the day.
func replies(desk fleet.Desk) (list []reply) {
	own, z := desk.Seat(), desk.Sector
	if z.Closed() {
		return nil
	}
	raid := func(label string, seat int) {
		ships := z.Seats[seat].Ago(1).Escort + 2
		if z.Reprisal(desk.Me, seat) {
			ships--
		}
		ships = min(ships, own.Ships)
		list = append(list, reply{label + desk.Label(seat).String(), "raid " + desk.Key(seat) + " " + ansi.Number(ships), own.Sealed.Raiders > 0 && own.Sealed.Target == seat})
	}
	last := own.Ago(1)
	for _, human := range []bool{true, false} {
		for seat := range z.Seats {
			switch {
			case (z.Seats[seat].Habit == sector.Human) != human || seat == own.Partner || len(list) >= 2:
			case z.Reprisal(desk.Me, seat) || last.Attackers > 0 && last.By == seat:
				raid("Strike back at ", seat)
			case human && last.Raiders > 0 && last.Target == seat:
				raid("Go again at ", seat)
			}
		}
	}
	if guard := min(last.Attackers, own.Ships); last.Robbed {
		list = append(list, reply{"Guard your convoy", "escort " + ansi.Number(guard), own.Escorts() >= guard})
	}
	for seat := range z.Seats {
		if seat != desk.Me && z.Seats[seat].Sealed.Offer == desk.Me && z.Free(desk.Me) && len(list) < 4 {
			list = append(list, reply{"Sign with " + desk.Label(seat).String(), "pact " + desk.Key(seat), own.Sealed.Offer == seat})
		}
	}
	return list
}

// introduction takes the report's place on a player's first day.
func (v *visit) introduction(newcomer bool) []ansi.Block {
	var names []ansi.Text
	for _, t := range v.zone.Tenants {
		if t.ID != v.id && !isRival(t.ID) {
			names = append(names, ansi.In(ansi.Strong, v.name(t.ID)))
		}
	}
	company := ansi.Say("Your neighbours so far are computers. The next players to enter will join you.")
	if len(names) > 0 {
		company = ansi.Say("So far you share this sector with %s, and some computers.", console.Series(names, " and "))
	}
	if v.Zones > 1 {
		company = ansi.Say("%s To join a friend elsewhere, type {key:beside} and their handle today.", company)
	}
	if !newcomer {
		return []ansi.Block{v.heading("The Reach"), company}
	}
	return []ansi.Block{
		v.heading("The Reach"), company,
		ansi.Say("Each day, play your months and give your %d ships secret orders: {key:raid} a neighbour's convoy, or {key:escort} your own. All are carried out at midnight. Give your colony a {key:name}, too.", v.governor().Seat().Ships),
	}
}
