package fleet

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

func (d Desk) claim(words []string) (console.Reply, error) {
	p, err := read(words, d.Funds()+d.Seat().Sealed.Bid)
	if err != nil {
		return console.Reply{}, err
	}
	lot, err := d.lot(p.name)
	switch {
	case err != nil:
		return console.Reply{}, err
	case lot.Turn != d.Sector.Turn:
		return console.Reply{}, games.Refuse("%s is not sold until %s.", lot.Name, d.when(lot.Turn))
	case p.amount == unsaid:
		return shown(d.bidders(lot), d.linked(console.Labelled("Bid", d.bidWords(lot))))
	}
	if err := d.Claim(p.amount); err != nil {
		return console.Reply{}, err
	}
	if p.amount == 0 {
		return moved(ansi.Say("You make no bid for %s.", lot.Name))
	}
	text := ansi.Say("You bid {money:$%d} for {strong:%s}, and get it back if you lose.", p.amount, lot.Name)
	if yield, _ := d.Known(lot); p.amount > d.Sector.Gain(d.Me, lot, yield) {
		text = ansi.Say("%s {danger:That is more than it is likely to bring.}", text)
	}
	return moved(text)
}

func (d Desk) bidWords(lot sector.Lot) ansi.Text {
	if yield, _ := d.Known(lot); !d.worthABid(lot) {
		return ansi.Say("nothing. By the end it would add $%d to what your moons bring, and the least bid is $%d.", d.Sector.Gain(d.Me, lot, yield), lot.Rumour)
	}
	return ansi.Say("in secret, from $%d to $%d; only the winner pays. The bank lends what you lack, unasked. Such as: %s", lot.Rumour, d.Funds()+d.Seat().Sealed.Bid, keys(d.bids(lot)))
}

// worthABid reports whether a moon is likely to repay its least bid with something over. Others are not advertised.
func (d Desk) worthABid(lot sector.Lot) bool {
	yield, _ := d.Known(lot)
	return d.Sector.Gain(d.Me, lot, yield) > lot.Rumour*5/4
}

// bidders sets what a moon is worth to each seat beside what it has been bidding.
func (d Desk) bidders(lot sector.Lot) ansi.Block {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: lot.Name}, {Head: "Would add", Right: true}, {Head: "Last bids"}}}
	for seat := range d.Sector.Seats {
		yield, past := lot.Rumour, []ansi.Text{}
		if seat == d.Me {
			yield, _ = d.Known(lot)
		}
		for ago := 3; ago > 0; ago-- {
			if bid := d.Sector.Seats[seat].Ago(ago).Bid; bid > 0 {
				past = append(past, ansi.In(ansi.Plain, strings.TrimPrefix(thousands(bid), "$")))
			}
		}
		table.Rows = append(table.Rows, []ansi.Text{d.label(seat), ansi.In(ansi.Money, thousands(d.Sector.Gain(seat, lot, yield))), console.Series(past, ", ")})
	}
	return table
}

// bids are claims on a moon from low to high, of those that can be made.
func (d Desk) bids(lot sector.Lot) (lines []string) {
	yield, _ := d.Known(lot)
	for _, share := range []int64{30, 40, 50, 65} {
		if bid := min(d.Sector.Gain(d.Me, lot, yield)*share/100, (d.Funds()+d.Seat().Sealed.Bid)*9/10) / 100 * 100; bid >= lot.Rumour {
			lines = append(lines, "claim "+ansi.Number(bid))
		}
	}
	return slices.Compact(lines)
}

func keys(lines []string) ansi.Text {
	texts := make([]ansi.Text, len(lines))
	for i, line := range lines {
		texts[i] = ansi.In(ansi.Key, line)
	}
	if len(texts) == 0 {
		return ansi.Say("none, as things stand")
	}
	return console.Series(texts, " or ")
}

func (d Desk) probe(words []string) (console.Reply, error) {
	lot, err := d.lot(strings.Join(words, " "))
	if err != nil {
		return console.Reply{}, err
	}
	if len(words) == 0 && d.Sector.Turn >= d.Sector.Numbers.FirstProbe {
		return shown(d.lotsTable(d.Sector.Lots), d.linked(console.Labelled("Probe", d.probeWords())))
	}
	cost := d.Cost(d.ProbeBill())
	if err := d.Probe(lot); err != nil {
		return console.Reply{}, err
	}
	verdict := ansi.Say("just as rumoured")
	if lot.Yield > lot.Rumour {
		verdict = ansi.Say("{gain:half as much again as rumoured}")
	} else if lot.Yield < lot.Rumour {
		verdict = ansi.Say("{loss:half the rumour}")
	}
	return moved(ansi.Say("For $%d you alone know that {strong:%s} yields {money:$%d}, %s. It would add $%d to your convoys.",
		cost, lot.Name, lot.Yield, verdict, d.Sector.Gain(d.Me, lot, lot.Yield)))
}

func (d Desk) probeWords() ansi.Text {
	lot, _ := d.lot("")
	return ansi.Say("You alone learn a moon's true yield by {key:probe %s}, for $%d; each costs more than the last.", strings.ToLower(lot.Name), d.Cost(d.ProbeBill()))
}

func (d Desk) escort(words []string) (console.Reply, error) {
	p, err := read(words, d.Seat().Ships)
	if err != nil {
		return console.Reply{}, err
	}
	if p.amount == unsaid {
		return console.Reply{}, games.Refuse("Say how many of your %s, as in {key:escort 2}. It takes more raiders than escorts to rob you.", ships(d.Seat().Ships))
	}
	if err := d.Escort(p.amount); err != nil {
		return console.Reply{}, err
	}
	return moved(d.deployment())
}

// deployment tells what every ship will do.
func (d Desk) deployment() ansi.Text {
	own := d.Seat()
	text := ansi.Say("{strong:%d} escorting, {strong:%d} hauling", own.Escorts(), own.Haulers())
	if own.Sealed.Raiders > 0 {
		text = ansi.Say("{strong:%d} raiding %s, %s", own.Sealed.Raiders, d.short(own.Sealed.Target), text)
	}
	convoy := d.Sector.Convoy(d.Me)
	risk := d.Sector.AtRisk(convoy, d.Home.Worth())
	if need, due := d.Sector.Due(); due {
		risk = max(risk, d.Sector.ArkLoot(d.Me, need, d.Loaded(need)))
	}
	return ansi.Say("Ships: %s. Convoy: {money:$%d}, of which a robber would take about $%d.", text, convoy, risk)
}

// prize is what a raid on a seat would take from the part of its convoy that is public.
func (d Desk) prize(seat int) int64 { return d.Sector.Prize(d.Me, seat, d.Sector.Seats[seat].Yield()) }

// arkPrizeWords tells of the part of a convoy that is secret, or gives nil.
func (d Desk) arkPrizeWords(seat int) ansi.Text {
	need, due := d.Sector.Due()
	most := max(d.Sector.Prize(d.Me, seat, d.Sector.Seats[seat].Yield()+need.Units*need.Price), d.Sector.ArkLoot(seat, need, need.Units))
	if !due || most <= d.prize(seat) {
		return nil
	}
	return ansi.Say(" If it carries the Ark's pay, you could take {gain:$%d}.", most)
}

func (d Desk) raid(words []string) (console.Reply, error) {
	own := d.Seat()
	p, err := read(words, own.Ships)
	target := 0
	switch {
	case err != nil:
	case p.name != "":
		target, err = d.neighbour(p.name)
	case p.amount != 0:
		var prizes []ansi.Text
		for _, seat := range d.neighbours() {
			prizes = append(prizes, ansi.Say("$%d from %s", d.prize(seat), d.short(seat)))
		}
		err = games.Refuse("Say whom, and with how many ships, as in {key:raid %s 2}. You could take %s.", d.key(d.neighbours()[0]), console.Series(prizes, " or "))
	}
	if p.amount == unsaid {
		if p.amount = own.Ships - own.Sealed.Escort; p.amount == 0 {
			p.amount = own.Ships
		}
	}
	if err == nil {
		err = d.Raid(target, p.amount)
	}
	switch {
	case err != nil:
		return console.Reply{}, err
	case p.amount == 0:
		return moved(d.deployment())
	case own.Partner == target:
		return moved(d.deployment(), ansi.Say("{danger:That is your partner.} You will meet no escort and take about $%d, and be barred from pacts for %d %ss.%s",
			d.prize(target), d.Sector.Numbers.BarredTurns, d.unit(), d.arkPrizeWords(target)))
	}
	strength, extra := p.amount, "You"
	if d.Sector.Reprisal(d.Me, target) {
		strength, extra = strength+1, "With your reprisal, you"
	}
	odds := ansi.Say("%s take about {gain:$%d} if %s has under %s, or else pay half that.%s",
		extra, d.prize(target), d.short(target), ansi.Count(strength, "escort", "escorts"), d.arkPrizeWords(target))
	if warning := d.wariness(target); warning != nil {
		odds = ansi.Say("%s %s", odds, warning)
	}
	return moved(d.deployment(), odds)
}

func (d Desk) pact(words []string) (console.Reply, error) {
	p, err := read(words, 0)
	to, partner := sector.Nobody, d.Seat().Partner
	switch {
	case err != nil || p.amount == 0:
	case p.name != "":
		to, err = d.neighbour(p.name)
	default:
		err = games.Refuse("Say with whom, as in {key:pact %s}. A pact adds %d%% to both convoys.", d.key(d.neighbours()[0]), d.Sector.Numbers.Pact)
	}
	offered := d.Seat().Sealed.Offer
	if err == nil {
		err = d.Offer(to)
	}
	switch {
	case err != nil:
		return console.Reply{}, err
	case to == partner && to != sector.Nobody:
		return moved(ansi.Say("Your pact with %s stands.", d.short(to)))
	case to == sector.Nobody && partner == sector.Nobody:
		return moved(ansi.Say("You offer nobody a pact."))
	case to == sector.Nobody:
		return moved(ansi.Say("Your pact with %s will end with this %s, and no hard feelings.", d.short(partner), d.unit()))
	}
	text := ansi.Say("You offer {strong:%s} a pact. The answer comes at the %s's end.", d.short(to), d.unit())
	if other := &d.Sector.Seats[to]; other.Habit == sector.Human && other.Sealed.Offer == d.Me {
		text = ansi.Say("You accept. It is signed at the %s's end, unless {strong:%s} has named another by then.", d.unit(), d.short(to))
	}
	if theirs := d.Sector.Seats[to].Partner; theirs != sector.Nobody {
		text = ansi.Say("%s {loss:%s has one already}, with %s.", text, d.short(to), d.short(theirs))
	} else if barred := d.Sector.Seats[to].Barred; barred >= d.Sector.Turn {
		text = ansi.Say("%s {loss:%s broke one}, and cannot sign until %s.", text, d.short(to), d.when(barred+1))
	}
	if partner != sector.Nobody {
		text = ansi.Say("%s Your pact with %s ends either way.", text, d.short(partner))
	} else if offered != sector.Nobody && offered != to {
		text = ansi.Say("%s You may have only one, so your offer to %s is withdrawn.", text, d.short(offered))
	}
	return moved(text)
}

func (d Desk) ship([]string) (console.Reply, error) {
	bill := d.ShipBill()
	cost := d.Cost(bill)
	question := "Use " + console.Lot(bill.Good, bill.Units) + "?" // they may have been meant for the Ark
	if bill.Outlay() > 0 {
		question = d.paymentQuestion(bill)
	}
	if d.asks("ship", question) {
		return moved(ansi.Say("A ship takes %s, and you can spare %d.", console.Lot(bill.Good, bill.Units), bill.Own))
	}
	if err := d.BuildShip(); err != nil {
		return console.Reply{}, err
	}
	return moved(ansi.Say("The yard fits out a ship from %s, worth $%d.", console.Lot(bill.Good, bill.Units), cost), d.deployment())
}
