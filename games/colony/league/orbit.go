package league

import (
	"math"
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
)

// frontPage is as much of the paper as fits a screen.
func (v *visit) frontPage() ansi.Block {
	return console.AtBothWidths(func(room int) []console.Section { return v.orbit(room, false) }, [2]int{}, true)
}

func (v *visit) wholePaper() []ansi.Block {
	all := func(room int) []ansi.Block { return console.Fit(v.orbit(room, true), math.MaxInt) }
	return slices.Concat([]ansi.Block{ansi.Fit{Wide: all(console.WideRoom), Narrow: all(console.NarrowRoom)}}, v.tradeWords(),
		[]ansi.Block{ansi.Say("{dim:Your words here tomorrow, for $%d:} {key:print} {dim:and a line.}", advertPrice)})
}

// orbit is the paper of a Reach season, as one sector reads it. Unless it is whole, it leaves out what the morning report has told.
func (v *visit) orbit(room int, whole bool) []console.Section {
	const mastheadRows, leaders = 3, 3
	masthead := ansi.Banner{Text: "Daily Orbit", Role: ansi.Strong}
	if room == console.NarrowRoom {
		masthead.Text = "Orbit"
	}
	sections := []console.Section{{Block: masthead, Rows: mastheadRows}, {Block: v.heading("The Daily Orbit"), Rows: 1}}
	add := func(block ansi.Block, rank int) { sections = append(sections, console.Line(block, room, rank)) }
	marked := func(mark string, role ansi.Role, text ansi.Text, rank int) {
		add(ansi.Item{Mark: ansi.Span{Text: mark, Role: role}, Text: text}, rank)
	}
	title, text := v.leadStory()
	sections = append(sections, console.Section{Block: ansi.Centred(title), Rows: console.Rows(room, title)})
	add(text, console.Vital)
	add(ansi.Gap{}, console.Useful)
	for _, t := range v.zone.Tenants {
		if said := v.heard(t.ID, t.Printed); said != "" {
			marked("Advert", ansi.Money, ansi.Say("{strong:\"%s\"} {dim:Paid for by %s.}", said, v.name(t.ID)), console.Vital)
		}
	}
	// What is between two people outranks what is with a computer.
	rank := func(e event) int { return []int{console.Surplus, console.Ornament, console.Pressing}[e.people()] }
	sides := func(f feud) event { return event{Who: f.Sides[0], Whom: f.Sides[1]} }
	for _, f := range slices.SortedStableFunc(slices.Values(v.zone.Feuds), func(a, b feud) int { return rank(sides(a)) - rank(sides(b)) }) {
		if f.bitter() && sides(f).personal() {
			marked("Feud  ", ansi.Loss, v.feudWords(f), rank(sides(f)))
		}
	}
	for i, e := range v.zone.Events {
		if i > 0 && (whole || !e.involves(v.id)) {
			marked("Also  ", ansi.Dim, v.eventWords(e), rank(e))
		}
	}
	if v.Lead.personal() && !slices.Contains(v.zone.Events, v.Lead) {
		marked("Afar  ", ansi.Dim, v.eventWords(v.Lead), console.Useful)
	}
	for _, s := range v.stories(0) {
		if s.Day >= v.Day-1 && (whole || s.Kind != traded && s.Kind != settled) {
			marked("Galaxy", ansi.Dim, v.storyWords(s), console.Ornament)
		}
	}
	table := v.standings(v.id, leaders)
	return append(sections, console.Section{Block: table, Rows: len(table.Rows) + 2, Rank: console.Useful})
}

func (v *visit) leadStory() (headline, story ansi.Text) {
	title, text := "PATROL LEAVES THE REACH", ansi.Say("From tonight no convoy is safe. The Colonial Office is sure that governors will behave.")
	if len(v.zone.Events) > 0 {
		lead := v.zone.Events[0]
		title, text = v.headline(lead), v.eventWords(lead)
		if taunt := v.heard(lead.Who, v.zone.Nights[len(v.zone.Nights)-1].Taunts[lead.Who]); taunt != "" && lead.Ships > 0 {
			text = ansi.Say("%s %s told our reporter: {strong:\"%s\"}", text, v.name(lead.Who), taunt)
		}
	} else if len(v.zone.Nights) > 0 {
		title, text = "NOTHING HAPPENS", ansi.Say("Every convoy came home. This newspaper asks its readers to try harder.")
	}
	return ansi.In(ansi.Money, title), text
}

// profile adds what the league knows of a neighbour to what the sector does.
func (v *visit) profile(seat int) (blocks []ansi.Block) {
	t := v.zone.Tenants[seat]
	if name := v.heard(t.ID, t.Colony); name != "" {
		blocks = append(blocks, console.Labelled("Colony", ansi.Say("{strong:%s}, governed by %s.", name, v.name(t.ID))))
	}
	if at := v.zone.feudOf(v.id, t.ID); at >= 0 {
		blocks = append(blocks, console.Labelled("Feud  ", v.feudWords(v.zone.Feuds[at])))
	}
	return blocks
}
