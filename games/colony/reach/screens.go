package reach

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

func (s *state) View() []ansi.Block {
	switch {
	case s.Colony.Ending != 0:
		return s.atBothWidths(s.ending)
	case len(s.Talk.Quoted) > 0:
		return s.console().View()
	case s.Talk.Open() || !s.waiting():
		return s.atBothWidths(s.dashboard)
	case s.Charter == "":
		return s.atBothWidths(s.offer)
	}
	silence := ansi.Say("{dim:Ending the month answers %d.}", s.silence())
	return slices.Concat(s.atBothWidths(func(room int) []console.Section {
		return slices.Delete(s.console().Head(room), 1, 2)
	}), s.People.View(s.governor()), []ansi.Block{silence})
}

// atBothWidths fits sections to a screen, giving up what is not pressing to keep the last reply in sight.
func (s *state) atBothWidths(screen func(room int) []console.Section) []ansi.Block {
	return []ansi.Block{console.AtBothWidths(screen, s.Above, s.Talk.Open())}
}

func (s *state) dashboard(room int) []console.Section {
	between := s.desk().Sections(room)
	if tip := s.tipOff(); tip != nil {
		between = append(between, console.Line(console.Labelled("Finch:", tip), room, console.Pressing))
	}
	if signed := charter.ByID(s.Charter); signed != nil && !s.GoalMet {
		between = append(between, console.Line(console.Labelled("Aim  ", s.progress(signed)), room, console.Useful))
	}
	keys := []string{"goal", "build", "recipes", "market"}
	if s.Colony.Month >= s.Sector.Numbers.FirstRaid {
		keys = []string{"goal", "build", "claim", "escort", "raid", "reach", "rivals", "people"}
	}
	if room == console.NarrowRoom {
		keys = []string{"goal", "build", "reach"}
	}
	var row ansi.Text
	for _, key := range append(keys, "commands", "end") {
		row = append(row, ansi.Span{Text: key, Role: ansi.Key}, ansi.Span{Text: "  "})
	}
	return append(s.console().Summary(room, between), console.Section{Block: row[:len(row)-1], Rows: 1, Rank: console.Useful})
}

// tipOff is what Finch does for a friend.
func (s *state) tipOff() ansi.Text {
	for _, seat := range s.Sector.Seats {
		if s.People.Side(people.Finch) > 0 && seat.Habit == sector.Pirate && seat.Sealed.Raiders > 0 && seat.Sealed.Target == me {
			return ansi.Say("\"Tench is fuelling {danger:%s} for you. I never said.\"", ansi.Count(seat.Sealed.Raiders, "ship", "ships"))
		}
	}
	return nil
}

func (s *state) progress(signed *charter.Charter) ansi.Text {
	if s.GoalMet {
		return ansi.Say("%s: {gain:met and paid}.", signed.Goal.Words)
	}
	done := ansi.Number(signed.Goal.Progress(s.governor()))
	if strings.Contains(signed.Goal.Words, "$") {
		done = "$" + done + "k"
	}
	return ansi.Say("%s, for {money:$%d}: {strong:%s} so far.", signed.Goal.Words, signed.Goal.Pays, done)
}

func terms(c *charter.Charter) ansi.Text {
	return ansi.Say("{strong:%s.} {gain:%s.} {loss:%s.}", c.Name, c.Gift, c.Burden)
}

// offer is the first screen.
func (s *state) offer(room int) []console.Section {
	sections := append(s.console().Head(room)[:2],
		console.Line(ansi.Say("This rock is yours for %d months, on one of three charters. Get rich.", s.Market.Numbers.Months), room, console.Vital),
		console.Section{Block: ansi.Gap{}, Rows: 1, Rank: console.Surplus})
	for i, offered := range s.dealt() {
		key := strconv.Itoa(i + 1)
		item := ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: terms(offered)}
		sections = append(sections, console.Line(ansi.Linked{Block: item, Lines: map[string]string{key: key}}, room, console.Vital),
			console.Line(console.Labelled(" ", ansi.Say("{dim:Aim:} %s, for {money:$%d}.", offered.Goal.Words, offered.Goal.Pays)), room, console.Vital),
			console.Section{Block: ansi.Gap{}, Rows: 1, Rank: console.Surplus})
	}
	return append(sections, console.Line(ansi.Say("{dim:Ending the month takes 1.}"), room, console.Useful))
}

func (s *state) charterPage() []ansi.Block {
	signed := charter.ByID(s.Charter)
	if signed == nil {
		return s.atBothWidths(s.offer)
	}
	return []ansi.Block{terms(signed), s.progress(signed)}
}

// ending tells what became of the colony, and of everyone in it.
func (s *state) ending(room int) []console.Section {
	desk, standings := s.console(), s.desk().Standings()
	sections := desk.Head(room)[:2]
	sections[0].Block = ansi.Heading{Title: "The charter ends", Aside: ansi.In(ansi.Plain, charter.ByID(s.Charter).Name)}
	tally := &s.Sector.Seats[me].Tally
	sections = append(sections, console.Section{Rows: 2 - room/console.WideRoom, Rank: console.Vital, Block: ansi.Fields{
		{Label: "Worth", Value: ansi.Say("{money:$%d}", desk.Worth())}, {Label: "People", Value: ansi.Say("%d", s.Colony.People)},
		{Label: "Loot", Value: ansi.Say("$%d", tally.Loot)}, {Label: "Lost", Value: ansi.Say("$%d", tally.Lost)},
	}})
	story := desk.Story()
	if s.Colony.Ending == rules.Completed {
		story = ansi.Say("%s", s.legacy())
	}
	sections = append(sections, console.Line(story, room, console.Vital))
	for _, fate := range s.People.Fates() {
		sections = append(sections, console.Line(fate, room, console.Pressing))
	}
	return append(sections, console.Section{Block: standings, Rows: len(standings), Rank: console.Vital}, console.Line(desk.Verdict(), room, console.Vital))
}

// legacy is what a colony that lasted is remembered for.
func (s *state) legacy() string {
	const notorious, generous, thronged = 10, 100_000, 250
	tally, first := &s.Sector.Seats[me].Tally, s.Sector.Place(me) == 1
	switch {
	case tally.Betrayals > 1:
		return "The colony lasts. Its name becomes a verb, meaning to shake hands and count the fingers."
	case tally.Wins() >= notorious && first:
		return "The colony ends up owning the Reach, and writes strict laws against piracy."
	case tally.Wins() >= notorious:
		return "The colony lasts, and convoys go the long way round it for a century."
	case first:
		return "The colony becomes the capital of the Reach, and complains about the traffic."
	case tally.ArkPay >= generous:
		return "The colony lasts. Far out, forty thousand sleepers lie on things that it made."
	case s.Colony.People >= thronged:
		return "The colony becomes a town, and then a town with a bad side."
	case tally.Lost > tally.Loot:
		return "The colony lasts, and is fondly remembered by those who robbed it."
	}
	return "The colony lasts. It is marked on the better maps, as a hazard."
}
