package fleet

import (
	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

// Report tells the governor what a turn did to them. What the others did to one another is on the board.
func (d Desk) Report(r *sector.Report) (blocks []ansi.Block) {
	note := func(seat int, text ansi.Text) {
		blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: ">", Role: ansi.Paint(d.paint(seat))}, Text: text})
	}
	account := r.Accounts[d.Me]
	text := ansi.Say("Your convoy brings {gain:$%d}", account.Convoy)
	if account.Raids < 0 {
		text = ansi.Say("Your convoy sails with {gain:$%d}", account.Convoy)
	}
	if account.Ark.Units > 0 {
		text = ansi.Say("%s, with the Ark's pay", text)
	}
	if sale := d.saleWords(r); sale != nil {
		note(d.Me, ansi.Say("%s. %s", text, sale))
	} else if r.Turn == 1 {
		note(d.Me, ansi.Say("%s from %s, your moon.", text, d.Seat().Moons[0].Name))
	} else {
		note(d.Me, ansi.Say("%s.", text))
	}
	for _, raid := range r.Raids {
		if raid.From == d.Me {
			note(raid.On, d.raidingWords(r.Turn, raid))
		} else if raid.On == d.Me {
			note(raid.From, d.raidedWords(r.Turn, raid))
		}
	}
	for _, pair := range r.Pacts {
		if other := pair[0] + pair[1] - d.Me; pair[0] == d.Me || pair[1] == d.Me {
			note(other, ansi.Say("%s signs a pact with you. %s", d.label(other), remark(d.character(other).pact, r.Turn)))
		}
	}
	if other := account.Offer; other != sector.Nobody {
		note(other, ansi.Say("%s will not sign. %s", d.label(other), remark([]string{d.character(other).refusal}, 0)))
	}
	return blocks
}

func (d Desk) character(seat int) character { return characters[d.Sector.Seats[seat].Habit] }

func remark(lines []string, turn int64) ansi.Text {
	if len(lines) == 0 {
		return nil
	}
	return ansi.Say("\"%s\"", lines[turn%int64(len(lines))])
}

func (d Desk) raidingWords(turn int64, raid sector.Raid) ansi.Text {
	name, who := d.label(raid.On), d.character(raid.On)
	switch {
	case raid.Outcome == sector.Robbed && raid.Betrayal:
		return ansi.Say("{danger:You betray} %s: %s. %s", name, ansi.Change(raid.Dollars, ansi.Dollars), remark(who.robbed, turn))
	case raid.Outcome == sector.Robbed:
		return ansi.Say("{gain:You rob} %s, %d to %d: %s. %s", name, raid.Ships, raid.Escorts, ansi.Change(raid.Dollars, ansi.Dollars), remark(who.robbed, turn))
	case raid.Outcome == sector.BeatenOff:
		return ansi.Say("%s {loss:beats off your raid}, %d to %d. The ransom is {loss:$%d}.", name, raid.Escorts, raid.Ships, raid.Dollars)
	case raid.Outcome == sector.TurnedBack:
		return ansi.Say("Your raiders find a stronger fleet already at %s's convoy, and turn back.", name)
	}
	return ansi.Say("Your raiders find %s's convoy safe in port.", name)
}

func (d Desk) raidedWords(turn int64, raid sector.Raid) ansi.Text {
	name, who, sent, reprisal := d.label(raid.From), d.character(raid.From), raid.Ships, ""
	if raid.Reprisal {
		sent, reprisal = sent-1, "+1 reprisal"
	}
	switch {
	case raid.Outcome == sector.Robbed && raid.Betrayal:
		return ansi.Say("%s {danger:BETRAYS YOU}: %s. The pact is over. %s", name, ansi.Change(-raid.Dollars, ansi.Dollars), remark(who.robbing, turn))
	case raid.Outcome == sector.Robbed:
		return ansi.Say("%s {danger:ROBS YOU}, %d%s to %d: %s. %s", name, sent, reprisal, raid.Escorts, ansi.Change(-raid.Dollars, ansi.Dollars), remark(who.robbing, turn))
	case raid.Outcome == sector.BeatenOff:
		return ansi.Say("{gain:You beat off} %s, %d to %d: %s. %s", name, raid.Escorts, raid.Ships, ansi.Change(raid.Dollars, ansi.Dollars), remark(who.beaten, turn))
	}
	return ansi.Say("%s came for your convoy with %s, and turned back.", name, ships(raid.Ships))
}

func (d Desk) saleWords(r *sector.Report) ansi.Text {
	sale, bid := r.Sale, r.Accounts[d.Me].Bid
	switch {
	case sale.Winner == sector.Nobody:
		return nil
	case sale.Winner != d.Me && bid > 0:
		return ansi.Say("%s {loss:outbids you} for %s, at $%d.", d.label(sale.Winner), sale.Name, sale.Price)
	case sale.Winner != d.Me:
		return ansi.Say("%s buys %s for $%d.", d.label(sale.Winner), sale.Name, sale.Price)
	}
	next, truth := ansi.Say("unopposed"), ansi.Say("as rumoured")
	if sale.NextBid == sale.Price {
		next = ansi.Say("on a tie")
	} else if sale.NextBid > 0 {
		next = ansi.Say("over a bid of $%d", sale.NextBid)
	}
	if sale.Yield > sale.Rumour {
		truth = ansi.Say("{gain:better than rumoured}")
	} else if sale.Yield < sale.Rumour {
		truth = ansi.Say("{loss:half the rumour}")
	}
	text := ansi.Say("{gain:You win %s}, %s. It yields $%d, %s", sale.Name, next, sale.Yield, truth)
	switch sale.GivenUp {
	case sector.Moon{}:
		return ansi.Say("%s.", text)
	case sale.Moon:
		return ansi.Say("%s, and is not worth keeping.", text)
	}
	return ansi.Say("%s, and replaces %s.", text, sale.GivenUp.Name)
}

// Help is how to play the Reach, for a game's own help.
func Help(n *sector.Numbers) []ansi.Block {
	var probes, wary, floor ansi.Text
	if n.ArkLoot > 0 {
		floor = ansi.Say(" or %d%% of the Ark's pay", n.ArkLoot)
	}
	if n.Probing() {
		probes = ansi.Say("{key:probe} learns a true yield, and ")
	}
	if n.RivalWary > 0 {
		wary = ansi.Say(", and grow wary if beaten twice")
	}
	return []ansi.Block{
		console.Labelled("Moons ", ansi.Say("They send home a convoy of cash. One is sold each turn to the highest secret bid: {key:claim 9k}. You keep your best %d. %s{key:reach} is the map.", n.MostMoons, probes)),
		console.Labelled("Ships ", ansi.Say("Each hauls, adding %d%% to the convoy, unless you {key:escort 2} or {key:raid vega 3}. More raiders than escorts take half, up to %d%% of its owner's worth%s; otherwise they pay a ransom. {key:rivals} have habits%s. A {key:pact} adds %d%%.", n.Haul, n.LootCap, floor, wary, n.Pact)),
		console.Labelled("Ark   ", ansi.Say("In the last third it pays well for one product a turn, by convoy: {key:ark glass}. You may fill only some of its needs.%s", dutyRule(n))),
	}
}
