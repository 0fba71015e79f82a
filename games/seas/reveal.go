package seas

import (
	"fmt"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// workedVoyages is for how many voyages a seat is shown the sum behind its sale.
const workedVoyages = 2

func (t *table) Reveal(seat int) []ansi.Block {
	if len(t.Last) == 0 {
		return nil
	}
	teller := teller{t.crew, t.Last, t.reader(seat)}
	blocks := chart(t.Voyage-1, t.crew, t.Last)
	for _, harbour := range allPorts {
		if tale := teller.port(harbour); tale != nil {
			blocks = append(blocks, entry(portNames[harbour], ansi.Title, tale))
		}
	}
	if tale := teller.hunt(); tale != nil {
		blocks = append(blocks, entry("Li Yuen", ansi.Danger, tale))
	}
	if sailed := t.Voyage - 1; sailed <= workedVoyages && teller.reader != games.Onlooker {
		prices := drawMarket(sailed, t.Seed.Dice(int64(sailed), "prices"))
		blocks = append(blocks, entry("Your sale", ansi.Dim, teller.sale(&prices)))
	}
	return blocks
}

func entry(mark string, role ansi.Role, text ansi.Text) ansi.Item {
	return ansi.Item{Mark: ansi.Span{Text: fmt.Sprintf("%-9s", mark), Role: role}, Text: text}
}

// teller puts a voyage into words for one reader.
type teller struct {
	crew   roster
	log    []passage
	reader int
}

// party is the seats that took one stance in one port, with the reader first.
func (t teller) party(harbour port, how stance) (seats []int) {
	for seat, p := range t.log {
		switch {
		case p.Order.Port != harbour || p.Order.Stance != how:
		case seat == t.reader:
			seats = slices.Insert(seats, 0, seat)
		default:
			seats = append(seats, seat)
		}
	}
	return seats
}

// port tells of runners, then guards, then raiders, so that the fight comes last.
func (t teller) port(harbour port) ansi.Text {
	var sentences []ansi.Text
	for _, how := range stances {
		party := t.party(harbour, how)
		if len(party) == 0 {
			continue
		}
		verb := ansi.In(ansi.Plain, t.verb(party, stanceNames[how]))
		ending := ansi.In(ansi.Plain, ".")
		if how == raid {
			verb, ending = ansi.In(ansi.Danger, strings.ToUpper(verb.String())), t.fight(harbour, party)
		}
		sales := each(party, func(seat int) ansi.Text { return ansi.Say("{money:+%d}", t.log[seat].Sold) })
		sentences = append(sentences, ansi.Say("%s %s (%s)%s", list(each(party, t.actor), " and "), verb, list(sales, ", "), ending))
	}
	if banked := t.banking(harbour); banked != nil {
		sentences = append(sentences, banked)
	}
	var tale ansi.Text
	for i, sentence := range sentences {
		if i > 0 {
			tale = append(tale, ansi.Span{Text: " "})
		}
		tale = append(tale, sentence...)
	}
	return tale
}

// fight ends the raiders' sentence.
func (t teller) fight(harbour port, raiders []int) ansi.Text {
	winners, _, fought := sides(muster(t.log, harbour))
	switch {
	case !fought:
		return ansi.Say(", but %s no prey.", t.verb(raiders, "find"))
	case winners == guard:
		losses := each(raiders, func(seat int) ansi.Text { return ansi.Say("{loss:%d}", -t.log[seat].Fought) })
		return ansi.Say(", %s guns and %s %s to %s!", t.verb(raiders, "meet"), t.verb(raiders, "lose"), list(losses, " and "), t.objects(t.party(harbour, guard)))
	}
	share := ansi.Say("{gain:%d}", t.log[raiders[0]].Fought)
	if len(raiders) > 1 {
		share = ansi.Say("%s each", share)
	}
	return ansi.Say(" and %s %s from %s!", t.verb(raiders, "take"), share, t.objects(t.party(harbour, run)))
}

func (t teller) banking(harbour port) ansi.Text {
	var deposits []ansi.Text
	for seat, p := range t.log {
		if p.Order.Port == harbour && p.Banked > 0 {
			deposits = append(deposits, ansi.Say("%s {money:+%d}", t.crew.called(seat, t.reader), p.Banked))
		}
	}
	if deposits == nil {
		return nil
	}
	return ansi.Say("Banked: %s.", list(deposits, ", "))
}

func (t teller) hunt() ansi.Text {
	hunter := slices.IndexFunc(t.log, func(p passage) bool { return p.Order.Hunt != unnamed })
	if hunter < 0 {
		return nil
	}
	master, prey := t.crew.called(hunter, t.reader), t.log[hunter].Order.Hunt.seat()
	switch {
	case prey < 0:
		return ansi.Say("gets no work from %s.", master)
	case t.log[prey].Order.Stance == guard:
		return ansi.Say("hunts %s for %s, sees guns and sheers off.", t.crew.called(prey, t.reader), master)
	case t.log[prey].Hunted == 0:
		return ansi.Say("hunts %s for %s, and finds the chest bare.", t.crew.called(prey, t.reader), master)
	}
	return ansi.Say("hunts %s for %s, and takes {loss:%d}!", t.crew.called(prey, t.reader), master, t.log[prey].Hunted)
}

// sale shows the reader how the posted price became what was paid.
func (t teller) sale(prices *market) ansi.Text {
	p := t.log[t.reader]
	count := muster(t.log, p.Order.Port)
	sum := ansi.Say("%d for %s", prices[p.Order.Port][p.From], goodNames[p.From])
	if count[run]+count[guard]+count[raid] > 1 {
		sum = ansi.Say("%s, halved for company", sum)
	} else {
		sum = ansi.Say("%s, with the port to yourself", sum)
	}
	if p.Order.Stance != run {
		sum = ansi.Say("%s, halved to %s", sum, stanceNames[p.Order.Stance])
	}
	return ansi.Say("%s: {money:%d}.", sum, p.Sold)
}

// actor is whoever gave a seat's order.
func (t teller) actor(seat int) ansi.Text {
	switch {
	case !t.log[seat].ByMate:
		return t.crew.named(seat, t.reader)
	case seat == t.reader:
		return ansi.Say("%s mate", ansi.In(sailColour(seat), "Your"))
	}
	return ansi.Say("%s's mate", t.crew.named(seat, t.reader))
}

func (t teller) objects(seats []int) ansi.Text {
	return list(each(seats, func(seat int) ansi.Text { return t.crew.called(seat, t.reader) }), " and ")
}

// verb makes a regular verb agree with the actors.
func (t teller) verb(seats []int, plain string) string {
	if len(seats) == 1 && (seats[0] != t.reader || t.log[t.reader].ByMate) {
		return plain + "s"
	}
	return plain
}

func each(seats []int, word func(seat int) ansi.Text) []ansi.Text {
	texts := make([]ansi.Text, len(seats))
	for i, seat := range seats {
		texts[i] = word(seat)
	}
	return texts
}
