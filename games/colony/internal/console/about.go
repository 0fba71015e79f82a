package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Credits names the two games that this one grew from.
const Credits = "After Space Mines (Usborne, 1982) and C. W. Engel's Business Management (1979)."

// Scoring says what a score is.
func Scoring() games.Scoring { return games.Scoring{Label: "Net worth", Money: true} }

// Titles are the honours of a charter of the standard length, best first.
func Titles() []games.Title {
	return []games.Title{{Name: "Star Magnate", Score: 290_000}, {Name: "Industrialist", Score: 175_000}, {Name: "Prospector", Score: 75_000}}
}

// Help is how to play.
func Help(n *rules.Numbers, titles []games.Title) []ansi.Block {
	var honours []ansi.Text
	for _, title := range slices.Backward(titles) {
		honours = append(honours, ansi.Say("{strong:%s} at $%d", title.Name, title.Score))
	}
	return []ansi.Block{
		ansi.Say("You govern a mining colony for %d months. Dig ore, make it into goods, and make those into better goods. Do all you like in a month, then type {key:end}.", n.Months),
		ansi.Gap{},
		Labelled("Trade ", ansi.Say("{key:buy 40 iron}, {key:sell all steel}. Buying raises a price and selling lowers it, for months. Purchases take 1 to 3 months to ship. See {key:market}.")),
		Labelled("Make  ", ansi.Say("{key:make 30 steel}. Each fabricator takes one order a month from the queue. What it makes is ready next month. See {key:recipes} and {key:orders}.")),
		Labelled("Grow  ", ansi.Say("{key:build mine ice}, {key:build fabricator}, {key:build storage}, {key:borrow 2k}, {key:repay}. The store charges a fee, and overflow is sold off cheaply. See {key:colony}.")),
		Labelled("People", ansi.Say("They eat Food, and hate having more jobs than hands. High morale speeds the mines and draws settlers; {key:rations feast} lifts it. Low morale makes strikes likelier, then brings revolt. If trouble is rumoured, you can {key:prepare}.")),
		Labelled("Repeat", ansi.Say("{key:goal 15 robots} makes that many every month, makes or buys their parts, and sells what is spare. It stands until you {key:cancel} it, as do {key:make 30 steel every month} and {key:sell steel above 90}.")),
		ansi.Gap{},
		ansi.Say("Any clear start of a word will do, and {key:commands} lists them all. Your score is your net worth at the end, which a revolt, fewer than %d people or bankruptcy brings early. Titles: %s.", n.FewestPeople, Series(honours, " and ")),
	}
}
