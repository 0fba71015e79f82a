package fleet

import (
	"cmp"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

func (d Desk) ark(words []string) (console.Reply, error) {
	needs := d.Sector.Needs
	if len(needs) == 0 {
		return console.Reply{}, games.Refuse("The Ark is not buying. Its first need is posted in %s.", d.when(d.Sector.Numbers.FirstNeed-sector.Notice))
	}
	p, err := read(words, rules.MostUnits)
	if err != nil {
		return console.Reply{}, err
	}
	if p.name == "" {
		return shown(d.needsTable(), ansi.Say("You have %s left of %d. Name a good, as in {key:%s}, to load as much as gains, buying what you lack, or name an amount.%s %s",
			ansi.Count(d.LoadsLeft(), "load", "loads"), d.Sector.Numbers.ArkLoads, arkCommand(needs[len(needs)-1]), dutyRule(d.Sector.Numbers), d.haulWords()))
	}
	good, err := console.Good(p.name)
	at := slices.IndexFunc(needs, func(need sector.Need) bool { return need.Good == good })
	switch {
	case err != nil:
		return console.Reply{}, err
	case at < 0:
		return console.Reply{}, games.Refuse("The Ark has not asked for %s. {key:ark} lists its needs.", good)
	}
	return d.load(needs[at], p.amount)
}

// load brings the cargo for a need to some units, or if none are named, to those that gain most.
func (d Desk) load(need sector.Need, units int64) (console.Reply, error) {
	good, aboard := need.Good, d.Loaded(need)
	var partly ansi.Text
	if units == unsaid {
		if units = aboard + d.BestLoad(need).Units; units == aboard && aboard < need.Units {
			return console.Reply{}, games.Refuse("No more %s can be loaded at a gain, with what you can pay. Name an amount to load it anyway.", good)
		} else if units < need.Units {
			partly = ansi.Say("It would take %d, but the rest would cost more than it pays, or than you have.", need.Units)
		}
	}
	bill, line := d.ArkBill(need, units), "ark "+ansi.Number(units)+strings.TrimPrefix(arkCommand(need), "ark")
	if units < aboard && d.asks(line, "Unload "+console.Lot(good, aboard-units)+"?") {
		return moved(ansi.Say("You have %d aboard, and the amount is of the whole cargo.", aboard))
	}
	if bill.Outlay() > 0 && d.asks(line, d.paymentQuestion(bill)) {
		return moved(ansi.Say("The Ark pays {money:$%d} in %s for %s, a gain of %s. You can spare %d, counting any on their way. %s",
			d.Sector.ArkPay(d.Me, need, bill.Units), d.when(need.Turn), console.Lot(good, bill.Units), ansi.Change(d.ArkGain(need, bill), ansi.Dollars), bill.Own, partly), d.dutyWords(need, bill))
	}
	if err := d.Load(need, units); err != nil {
		return console.Reply{}, err
	}
	text := ansi.Say("{strong:%s} aboard for the Ark, which pays {gain:$%d} in %s.", console.Lot(good, d.Loaded(need)), d.Sector.ArkPay(d.Me, need, d.Loaded(need)), d.when(need.Turn))
	if bill.Units > bill.Own {
		text = ansi.Say("%s You bought %d, for $%d.", text, bill.Units-bill.Own, bill.Dollars)
	}
	if bill.Duty > 0 {
		text = ansi.Say("%s The duty was $%d.", text, bill.Duty)
	}
	return moved(ansi.Say("%s You have %s left.", text, ansi.Count(d.LoadsLeft(), "load", "loads")), d.haulWords())
}

// dutyWords tells what making a need's goods would save, or gives nil.
func (d Desk) dutyWords(need sector.Need, bill sector.Bill) ansi.Text {
	if bill.Duty == 0 {
		return nil
	}
	text := ansi.Say("That is after {loss:$%d} of duty, as your colony has made only %d.", bill.Duty, d.Seat().Tally.Made[need.Good])
	if need.Turn > d.Sector.Turn {
		text = ansi.Say("%s Each that you make before loading, in %s at the latest, saves $%d.", text, d.when(need.Turn), d.UnitDuty(need.Good))
	}
	return text
}

// dutyRule gives nil where there is no duty.
func dutyRule(n *sector.Numbers) ansi.Text {
	if n.ArkDuty == 0 {
		return nil
	}
	return ansi.Say(" Duty is due on more of a good than you have ever made.")
}

func (d Desk) haulWords() ansi.Text {
	return ansi.Say("Cargo aboard is safe and takes no room. The pay comes by convoy when its %s ends: {gain:each hauler adds %d%%}, and raiders can get at it.", d.unit(), d.Sector.Numbers.Haul+d.Seat().Perks.Haul)
}

// mayLoad reports whether a need has been begun, or a load is left to begin it with.
func (d Desk) mayLoad(need sector.Need) bool { return d.LoadsLeft() > 0 || d.Loaded(need) > 0 }

func arkCommand(need sector.Need) string { return "ark " + strings.ToLower(need.Good.String()) }

func (d Desk) arkLine() ansi.Block {
	const shown = 2
	type chance struct {
		need        sector.Need
		units, gain int64
	}
	var chances []chance
	for _, need := range d.Sector.Needs {
		if bill := d.BestLoad(need); bill.Units > 0 && d.mayLoad(need) {
			chances = append(chances, chance{need, bill.Units, d.ArkGain(need, bill)})
		}
	}
	slices.SortStableFunc(chances, func(a, b chance) int { return cmp.Compare(b.gain, a.gain) })
	var open []ansi.Text
	for _, c := range chances[:min(len(chances), shown)] {
		item := ansi.Say("{key:%s} %s", arkCommand(c.need), ansi.Change(c.gain, thousands))
		if d.Loaded(c.need)+c.units < c.need.Units {
			item = ansi.Say("%s {dim:in part}", item)
		}
		if c.need.Turn == d.Sector.Turn {
			item = ansi.Say("%s {strong:(last call)}", item)
		}
		open = append(open, item)
	}
	if len(chances) > shown {
		open = append(open, ansi.Say("more in {key:ark}"))
	}
	text := console.Series(open, ", ")
	if text != nil && d.LoadsLeft() == 0 {
		text = ansi.Say("Top up: %s", text)
	} else if text != nil {
		text = ansi.Say("%s left: %s", ansi.Count(d.LoadsLeft(), "load", "loads"), text)
	}
	if need, due := d.Sector.Due(); due && d.Loaded(need) > 0 {
		pay := d.Sector.ArkPay(d.Me, need, d.Loaded(need))
		text = ansi.Say("{money:%s} sails now, +%s a hauler. %s", thousands(pay), thousands(pay*(d.Sector.Numbers.Haul+d.Seat().Perks.Haul)/100), text)
	} else if text == nil {
		text = ansi.Say("Nothing to load now. See {key:ark}")
	}
	return d.linked(console.Labelled("Ark  ", text))
}

func (d Desk) arkLesson() ansi.Text {
	n, double := d.Sector.Numbers, ""
	if n.FirstNeed < n.LastStretch() {
		double = "; the last three are double"
	}
	return ansi.Say("The {key:ark} will post %s. You may fill %d, in whole or part%s.%s", ansi.Count(n.Turns-n.FirstNeed+1, "need", "needs"), n.ArkLoads, double, dutyRule(n))
}

func (d Desk) needsTable() ansi.Block {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Ark wants"}, {Head: "Load by"}, {Head: "To gain", Right: true}, {Head: "It pays", Right: true, Optional: true}, {Head: "Aboard", Right: true, Optional: true},
	}}
	if d.Sector.Numbers.ArkDuty > 0 {
		table.Columns = append(table.Columns, ansi.Column{Head: "Duty", Right: true, Optional: true})
	}
	lines := map[string]string{}
	for _, need := range d.Sector.Needs {
		best := d.BestLoad(need)
		note, name := ansi.Change(d.ArkGain(need, best), ansi.Dollars), console.Lot(need.Good, need.Units)
		switch {
		case d.Loaded(need) >= need.Units:
			note = ansi.Say("{gain:loaded}")
		case !d.mayLoad(need):
			note = ansi.Say("{dim:no loads}")
		case best.Units == 0:
			note = ansi.Say("{dim:nothing}")
		case !d.Quiet && d.accepts(arkCommand(need)):
			lines[name] = arkCommand(need)
		}
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.In(ansi.Strong, name), ansi.In(ansi.Plain, d.when(need.Turn)), note, ansi.Say("$%d", d.Sector.ArkPay(d.Me, need, need.Units)), ansi.Say("%d", d.Loaded(need)),
			ansi.Say("$%d", d.ArkBill(need, need.Units).Duty),
		}[:len(table.Columns)])
	}
	return ansi.Linked{Block: table, Lines: lines}
}
