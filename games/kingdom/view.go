package kingdom

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

func (r reign) View() []ansi.Block {
	switch {
	case r.End != "":
		return r.epitaph()
	case r.Phase == askRitual:
		return r.ritual()
	}
	land := newLand(r.realm)
	return append(r.count("Census"), ansi.Fit{
		Wide:   append([]ansi.Block{land.picture(wideValley)}, r.counsel()...),
		Narrow: append([]ansi.Block{land.picture(narrowValley)}, r.advice()...),
	})
}

func (r realm) year() string { return "year " + strconv.FormatInt(yearOf(r.Turn), 10) }

func (r realm) heading(title string) ansi.Heading {
	return ansi.Heading{Title: title, Aside: ansi.Say("{strong:%s}, %s", seasonWords[r.season()].name, r.year())}
}

// count is the heading and the figures that every view starts with.
func (r reign) count(title string) []ansi.Block {
	fields := ansi.Fields{field("People", ansi.Strong, r.People), field("Rice", ansi.Money, r.store())}
	if r.End == "" && r.season() == harvest && r.Phase != askRitual {
		fields = append(fields, field("Crop", ansi.Gain, standing(r.Crop)))
	}
	if r.edition.almanac != nil {
		fields = append(fields, field("Villages", ansi.Strong, r.Villages))
	}
	given := map[phase]int{askFields: 1, askPlant: 2}[r.Phase]
	return []ansi.Block{r.heading(title), append(fields, r.crewFields()[:given]...)}
}

func field(label string, role ansi.Role, n int64) ansi.Field {
	return ansi.Field{Label: label, Value: ansi.In(role, ansi.Number(n))}
}

func (r reign) crewFields() ansi.Fields { return r.Orders.divide(r.People).shown() }

func (c crews) shown() ansi.Fields {
	return ansi.Fields{field("Dyke", ansi.Strong, c.dyke), field("Fields", ansi.Strong, c.fields), field("Guards", ansi.Strong, c.guards)}
}

// standing is the crop as it is shown.
func standing(crop float64) int64 { return max(0, floor(crop)) }

// warnings take a row each.
func (r reign) warnings() (lines []ansi.Block) {
	if r.edition.almanac != nil {
		for _, due := range r.edition.almanac.foretell(r.realm) {
			when := "next"
			if due.now {
				when = "this"
			}
			lines = append(lines, ansi.Say("{danger:Beware!} %s %s season.", due.name, when))
		}
	}
	if r.Rice <= leastToSpare*r.People && r.season() != harvest {
		lines = append(lines, ansi.Say("{danger:Beware!} Too little rice to feed all."))
	}
	return lines
}

// advice is the warnings and, where the census leaves room, the season's hint.
func (r reign) advice() []ansi.Block {
	lines := r.warnings()
	if len(lines) < 2 {
		lines = append(lines, ansi.In(ansi.Dim, r.withSeed(seasonWords[r.season()].hint)))
	}
	return lines
}

// withSeed puts into advice how much is best sown now.
func (r reign) withSeed(advice string) string {
	return strings.Replace(advice, "SEED", ansi.Number(min(r.spareSeed(), mostSeed)), 1)
}

// counsel stands below the valley at 80 columns.
func (r reign) counsel() []ansi.Block {
	const fullRation = 4
	yearsFood := fullRation * seasonsAYear * r.People
	toRitual := ritualEvery - (r.Turn-1)%ritualEvery
	gauges := ansi.Chart{
		{Label: "Granary", Parts: []ansi.Part{{Amount: r.Rice, Role: ansi.Money}}, Max: yearsFood, Note: ansi.Say("{money:%d} a head", r.Rice/r.People)},
		{Label: "Ritual", Parts: []ansi.Part{{Amount: ritualEvery - toRitual, Role: ansi.Trend}}, Max: ritualEvery, Note: ansi.Say("in %s", seasons(toRitual))},
	}
	return append([]ansi.Block{ansi.Beside{
		Left:  []ansi.Block{ansi.Panel{Title: "This season", Blocks: []ansi.Block{ansi.In(ansi.Plain, r.withSeed(seasonWords[r.season()].counsel))}}},
		Right: []ansi.Block{ansi.Panel{Title: "The realm", Blocks: []ansi.Block{gauges, ansi.Say("A year's meals take %d a head.", fullRation*seasonsAYear), r.nextTitle(r.People)}}},
	}}, r.warnings()...)
}

func (r reign) nextTitle(score int64) ansi.Text {
	for _, title := range slices.Backward(r.edition.info.Titles) {
		if score < title.Score {
			return ansi.Say("%d people earn the title {title:%s}.", title.Score, title.Name)
		}
	}
	return ansi.Say("No title is above {title:%s}.", r.edition.title(score))
}

// worth is a score with its title, if it has one.
func (r reign) worth(score int64) ansi.Text {
	if title := r.edition.title(score); title != "" {
		return ansi.Say("{strong:%d}, as {title:%s}", score, title)
	}
	return ansi.Say("{strong:%d}", score)
}

func (r reign) ritual() []ansi.Block {
	var menu ansi.Menu
	for _, choice := range r.Prompt().Choices {
		menu = append(menu, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	return append(r.count("The ritual"),
		ritualPicture(),
		ansi.Say("Gongs sound. The people honour your {strong:%s} of rule, and ask, as custom bids, whether you will carry on.", years(yearOf(r.Turn))),
		ansi.Item{Mark: bullet, Text: ansi.Say("Resign now, and you score %s.", r.worth(r.People))},
		ansi.Item{Mark: bullet, Text: ansi.Say("Fall before the next ritual, and you score %s.", r.worth(r.People/2))},
		ansi.Item{Mark: bullet, Text: r.nextTitle(r.People)},
		menu,
	)
}

func (r reign) epitaph() []ansi.Block {
	title, picture, story := "The fall", ruins(), ansi.Say("Nobody is left. In {strong:%s} your decisions have emptied every village.", years(yearOf(r.Turn)))
	switch r.End {
	case noFood:
		picture, story = bareGranary(), ansi.Say("The granary is bare. After {strong:%s} of your rule, the last of your people desert to the thieves.", seasons(r.Turn))
	case resigned:
		title, picture, story = "A reign ends", ceremony(r.rank()), ansi.Say("After {strong:%s} you lay down the seal, and the people line the dyke to see you go.", years(yearOf(r.Turn)))
	}
	verdict := ansi.Say("You saw no ritual, so you have no score.")
	if result := r.Result(); r.End == resigned {
		verdict = ansi.Say("You score %s.", r.worth(result.Score))
	} else if result.Scored {
		verdict = ansi.Say("You score %s: half of the %s at your last ritual.", r.worth(result.Score), people(r.Honoured))
	}
	records := ansi.Fields{
		{Label: "Reign", Value: ansi.In(ansi.Strong, seasons(r.Turn))}, field("People", ansi.Strong, r.People),
		field("Most people", ansi.Strong, r.MostPeople), field("Most rice", ansi.Money, r.MostRice),
	}
	return []ansi.Block{r.heading(title), records, picture, ansi.Centred(story), ansi.Centred(verdict)}
}

// rank is the place of the reign's title among all, from the best, or -1.
func (r reign) rank() int {
	return slices.IndexFunc(r.edition.info.Titles, func(t games.Title) bool { return t.Name == r.Result().Title })
}

func people(n int64) string  { return ansi.Count(n, "person", "people") }
func baskets(n int64) string { return ansi.Count(n, "basket", "baskets") }
func workers(n int64) string { return ansi.Count(n, "worker", "workers") }
func seasons(n int64) string { return ansi.Count(n, "season", "seasons") }
func years(n int64) string   { return ansi.Count(n, "year", "years") }
