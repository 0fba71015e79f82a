package league

import (
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
)

// orbit is the paper of a Reach season, as one sector reads it. The front page comes with each morning, and the whole on request.
func (v *visit) orbit(whole bool) []ansi.Block {
	const briefs, feuds, allStandings, fewStandings = 3, 2, 15, 3
	blocks := []ansi.Block{
		ansi.Fit{Wide: []ansi.Block{ansi.Banner{Text: "Daily Orbit", Role: ansi.Strong}}, Narrow: []ansi.Block{ansi.Banner{Text: "Orbit", Role: ansi.Strong}}},
		v.heading("The Daily Orbit"),
	}
	events := v.zone.Events
	blocks = append(blocks, v.leadStory()...)
	if events = events[min(len(events), 1):]; !whole {
		// The morning report tells the reader's own.
		events = slices.DeleteFunc(slices.Clone(events), func(e event) bool { return e.involves(v.id) })
		events = events[:min(len(events), briefs)]
	}
	var running []feud
	for people := eventKind(2); people > 0; people-- {
		for _, f := range v.zone.Feuds {
			if f.bitter() && (event{Who: f.Sides[0], Whom: f.Sides[1]}).people() == people {
				running = append(running, f)
			}
		}
	}
	for _, f := range running[:min(len(running), feuds)] {
		blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "Feud  ", Role: ansi.Loss}, Text: v.feudWords(f)})
	}
	for _, e := range events {
		blocks = append(blocks, item("Also  ", "%s", v.eventWords(e)))
	}
	if v.Lead.personal() && !slices.Contains(v.zone.Events, v.Lead) {
		blocks = append(blocks, item("Afar  ", "%s", v.eventWords(v.Lead)))
	}
	for _, t := range v.zone.Tenants {
		if said := v.heard(t.ID, t.Printed); said != "" {
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "Advert", Role: ansi.Money}, Text: ansi.Say("{strong:\"%s\"} {dim:Paid for by %s.}", said, v.name(t.ID))})
		}
	}
	for _, s := range v.stories(0) {
		if s.Day >= v.Day-1 && (whole || s.Kind != traded && s.Kind != settled) {
			blocks = append(blocks, item("Galaxy", "%s", v.storyWords(s)))
		}
	}
	if !whole {
		return append(blocks, v.standings(v.id, fewStandings))
	}
	return slices.Concat(blocks, v.tradeWords(), []ansi.Block{
		v.standings(v.id, allStandings), ansi.Say("{dim:Your words here tomorrow, for $%d:} {key:print} {dim:and a line.}", advertPrice),
	})
}

func (v *visit) leadStory() []ansi.Block {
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
	return []ansi.Block{ansi.Centred(ansi.In(ansi.Money, title)), text, ansi.Gap{}}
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
