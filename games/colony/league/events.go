package league

import (
	"cmp"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/sector"
)

type eventKind int

// The kinds of event, from the least newsworthy.
const (
	moonSold eventKind = iota + 1
	emptyLane
	arkFed
	pactSigned
	raidBeaten
	moonContested
	robbery
	revenge
	peaceMade
	betrayal
)

// event is something that a night brought about. It holds ids, and is put into words when it is read.
type event struct {
	Kind    eventKind `json:"kind"`
	Night   int64     `json:"night"`
	Who     string    `json:"who"`
	Whom    string    `json:"whom,omitempty"`
	Dollars int64     `json:"dollars,omitempty"`
	Margin  int64     `json:"margin,omitempty"` // of a bid over the next
	Ships   int64     `json:"ships,omitempty"`
	Escorts int64     `json:"escorts,omitempty"`
	Thing   string    `json:"thing,omitempty"` // a moon or a good
}

func (e event) valid() bool { return headlines[e.Kind] != nil && e.Night > 0 }

func (e event) involves(id string) bool { return e.Who == id || e.Whom == id }

func (e event) people() (count eventKind) {
	for _, id := range []string{e.Who, e.Whom} {
		if id != "" && !isRival(id) {
			count++
		}
	}
	return count
}

// personal reports whether a player had a hand in it.
func (e event) personal() bool { return e.people() > 0 && (e.Kind != emptyLane || !isRival(e.Who)) }

// outranks puts what people do to one another before anything that a computer does.
func (e event) outranks(other event) bool {
	const perPerson = 4
	return cmp.Or(cmp.Compare(e.Kind+perPerson*e.people(), other.Kind+perPerson*other.people()), cmp.Compare(e.Dollars, other.Dollars)) > 0
}

// feudNights is how many quiet nights end a feud.
const feudNights = 3

// feud is a run of raids between two neighbours.
type feud struct {
	Sides [2]string `json:"sides"`
	Wins  [2]int64  `json:"wins"`
	Takes [2]int64  `json:"takes"`
	Since int64     `json:"since"`
	Last  int64     `json:"last"`
}

// bitter reports whether it has gone on for long enough to be called one.
func (f feud) bitter() bool { return f.Wins[0]+f.Wins[1] > 1 }

func (z *zone) feudOf(a, b string) int {
	return slices.IndexFunc(z.Feuds, func(f feud) bool { return f.Sides == [2]string{a, b} || f.Sides == [2]string{b, a} })
}

func (z *zone) quarrel(winner, loser string, night, dollars int64) {
	if z.feudOf(winner, loser) < 0 {
		z.Feuds = append(z.Feuds, feud{Sides: [2]string{winner, loser}, Since: night})
	}
	f := &z.Feuds[z.feudOf(winner, loser)]
	side := slices.Index(f.Sides[:], winner)
	f.Wins[side]++
	f.Takes[side] += dollars
	f.Last = night
}

// chronicle brings the feuds up to date, and gives a night's events, the biggest first.
func (z *zone) chronicle(report *sector.Report) (events []event) {
	id := func(seat int) string { return z.Tenants[seat].ID }
	add := func(e event) {
		e.Night = report.Turn
		at := slices.IndexFunc(append(events, event{}), e.outranks)
		events = slices.Insert(events, at, e)
	}
	for _, raid := range report.Raids {
		e := event{Kind: robbery, Who: id(raid.From), Whom: id(raid.On), Dollars: raid.Dollars, Ships: raid.Ships, Escorts: raid.Escorts}
		switch {
		case raid.Outcome == sector.BeatenOff:
			e.Kind = raidBeaten
			z.quarrel(e.Whom, e.Who, report.Turn, e.Dollars)
		case raid.Outcome == sector.Robbed:
			if raid.Reprisal {
				e.Kind = revenge
			}
			z.quarrel(e.Who, e.Whom, report.Turn, e.Dollars)
		case raid.Outcome == sector.EmptyLane && !isRival(e.Who):
			e.Kind = emptyLane
		case !raid.Betrayal:
			continue
		}
		if raid.Betrayal {
			e.Kind = betrayal
		}
		add(e)
	}
	for _, pair := range report.Pacts {
		e := event{Kind: pactSigned, Who: id(pair[0]), Whom: id(pair[1])}
		if at := z.feudOf(e.Who, e.Whom); at >= 0 && z.Feuds[at].bitter() {
			e.Kind, z.Feuds = peaceMade, slices.Delete(z.Feuds, at, at+1)
		}
		add(e)
	}
	if sale := report.Sale; sale.Winner != sector.Nobody {
		e := event{Kind: moonSold, Who: id(sale.Winner), Dollars: sale.Price, Margin: sale.Price - sale.NextBid, Thing: sale.Name}
		for seat, account := range report.Accounts {
			if seat != sale.Winner && account.Bid > 0 && account.Bid == sale.NextBid {
				e.Kind, e.Whom = moonContested, id(seat)
			}
		}
		add(e)
	}
	for seat, account := range report.Accounts {
		if ark := account.Ark; ark.Units > 0 && !isRival(id(seat)) {
			add(event{Kind: arkFed, Who: id(seat), Dollars: z.ArkPay(seat, ark, ark.Units), Thing: ark.Good.String()})
		}
	}
	z.Feuds = slices.DeleteFunc(z.Feuds, func(f feud) bool { return report.Turn-f.Last >= feudNights })
	return events
}

// plainName leaves out that a rival is a computer, which its neighbours know.
func (r *realm) plainName(id string) string {
	if isRival(id) {
		return strings.TrimPrefix(id, rivalMark)
	}
	return r.name(id)
}

// headlines are taken in turn. #1 is who, #2 whom, and #3 the thing.
var headlines = map[eventKind][]string{
	moonSold:      {"#1 buys #3", "#3 goes to #1"},
	emptyLane:     {"#1 ambushes nobody", "#1 waits up for #2"},
	arkFed:        {"Ark thanks #1", "#1 fills the Ark with #3"},
	pactSigned:    {"#1 and #2 sign", "#1 trusts #2, for now"},
	raidBeaten:    {"#2 sees off #1", "#2 was ready for #1", "#1 limps home"},
	moonContested: {"#1 beats #2 to #3", "No moon for #2", "#1 snatches #3"},
	robbery:       {"#1 robs #2", "#2 plundered by #1", "#1 helps self to convoy", "Black night for #2"},
	revenge:       {"#1 strikes back", "#1 has revenge on #2", "#2 had it coming"},
	peaceMade:     {"Peace! #1 and #2 sign"},
	betrayal:      {"#1 betrays #2", "Treachery! #1 turns on #2"},
}

func (r *realm) headline(e event) string {
	forms := headlines[e.Kind]
	return strings.ToUpper(strings.NewReplacer("#1", r.plainName(e.Who), "#2", r.plainName(e.Whom), "#3", e.Thing).Replace(forms[e.Night%int64(len(forms))]))
}

func (r *realm) eventWords(e event) ansi.Text {
	who, whom, sum := ansi.In(ansi.Strong, r.plainName(e.Who)), ansi.In(ansi.Strong, r.plainName(e.Whom)), ansi.In(ansi.Money, ansi.Dollars(e.Dollars))
	ships, guard := ansi.Count(e.Ships, "ship", "ships"), ansi.Count(e.Escorts, "escort", "escorts")
	if e.Escorts == 0 {
		guard = "no escort"
	}
	switch e.Kind {
	case moonSold:
		return ansi.Say("%s bought the moon %s for %s, unopposed.", who, e.Thing, sum)
	case moonContested:
		if e.Margin == 0 {
			return ansi.Say("%s and %s both bid %s for the moon %s. It went to %s, as the poorer.", who, whom, sum, e.Thing, who)
		}
		return ansi.Say("%s won the moon %s for %s, $%d more than %s bid.", who, e.Thing, sum, e.Margin, whom)
	case emptyLane:
		return ansi.Say("%s lay in wait all night for %s, who was in port.", who, whom)
	case arkFed:
		return ansi.Say("The Ark paid %s %s for %s.", who, sum, e.Thing)
	case pactSigned:
		return ansi.Say("%s and %s signed a pact.", who, whom)
	case peaceMade:
		return ansi.Say("%s and %s ended their feud with a pact. Each kept a hand free.", who, whom)
	case raidBeaten:
		return ansi.Say("%s came for %s with %s, met %s, and paid %s to be let go.", who, whom, ships, guard, sum)
	case revenge:
		return ansi.Say("%s paid %s back, and took %s past %s.", who, whom, sum, guard)
	case betrayal:
		if e.Dollars == 0 {
			return ansi.Say("%s broke a pact to rob %s, and got nothing by it.", who, whom)
		}
		return ansi.Say("%s was waved through as a friend, and left with %s of %s's.", who, sum, whom)
	}
	return ansi.Say("%s fell on %s's convoy with %s, met %s, and took %s.", who, whom, ships, guard, sum)
}

func (r *realm) feudWords(f feud) ansi.Text {
	ahead := 0
	if f.Takes[1] > f.Takes[0] {
		ahead = 1
	}
	return ansi.Say("{strong:%s} %d, {strong:%s} %d, since night %d. %s is {money:$%d} up.", r.plainName(f.Sides[ahead]), f.Wins[ahead],
		r.plainName(f.Sides[1-ahead]), f.Wins[1-ahead], f.Since, r.plainName(f.Sides[ahead]), f.Takes[ahead]-f.Takes[1-ahead])
}
