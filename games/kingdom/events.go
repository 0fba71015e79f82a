package kingdom

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/kingdom/internal/stats"
)

const (
	crowded   = 120  // people a village, above which disease breaks out
	roomless  = 80   // people a village, from which a new one is founded
	deserted  = 30   // people a village, at which one is abandoned
	swarmBait = 2200 // baskets a village, above which locusts come
	wellFed   = 20   // baskets a head, from which families grow
)

// remasteredEvents happen in this order, all from the same figures.
var remasteredEvents = []event{
	{
		name: "Disease", changes: peopleTotal,
		inputs: []string{"turn", "season", "crowd", "villages"},
		when:   func(v stats.Values) bool { return v("turn") >= 4 && v("crowd") > crowded },
		effect: func(v stats.Values, dice games.Dice) int64 {
			rate := [...][2]int64{winter: {10, 20}, growing: {10, 30}, harvest: {20, 40}}[v("season")]
			return -(v("crowd") - crowded) * games.Between(dice, 0, v("villages")) * games.Between(dice, rate[0], rate[1]) / 100
		},
		news: "Disease kills %s.", weather: pestilence,
		why: func(v stats.Values) ansi.Text {
			return ansi.Say("It breeds above %d people a village; you had %d.", crowded, v("crowd"))
		},
	},
	{
		name: "Freak winter", changes: peopleTotal, foretold: true,
		inputs:  []string{"year", "season", "people"},
		when:    func(v stats.Values) bool { return v("season") == winter && v("year")%3 == 0 },
		effect:  func(v stats.Values, dice games.Dice) int64 { return -v("people") * games.Between(dice, 10, 20) / 100 },
		news:    "A freak winter kills %s.",
		why:     because("One comes every third year."),
		weather: blizzard,
	},
	{
		name: "Baby boom", changes: peopleTotal,
		inputs: []string{"year", "season", "people", "plenty"},
		when:   func(v stats.Values) bool { return v("season") == harvest && v("year")%2 == 0 && v("plenty") >= wellFed },
		effect: func(v stats.Values, dice games.Dice) int64 { return v("people") * games.Between(dice, 4, 10) / 100 },
		news:   "A baby boom adds %s.", weather: festival,
		why: func(v stats.Values) ansi.Text {
			return ansi.Say("It comes when an even year ends with %d baskets a head; you had %d.", wellFed, v("plenty"))
		},
	},
	{
		name: "Locusts", changes: riceTotal,
		inputs: []string{"turn", "season", "stock", "villages"},
		when:   func(v stats.Values) bool { return v("turn") >= 4 && v("season") != winter && v("stock") > swarmBait },
		effect: func(v stats.Values, dice games.Dice) int64 {
			least := [...]int64{growing: 10, harvest: 20}[v("season")]
			return -(v("stock") - swarmBait) * games.Between(dice, 0, v("villages")) * games.Between(dice, least, 30) / (100 * v("villages"))
		},
		news: "Locusts eat %s.",
		why: func(v stats.Values) ansi.Text {
			return ansi.Say("They smell over %d baskets a village; you had %d.", swarmBait, v("stock"))
		},
		weather: swarm,
	},
	{
		name: "Drought", changes: riceTotal, foretold: true,
		inputs:  []string{"year", "season", "harvest"},
		when:    func(v stats.Values) bool { return v("season") == harvest && v("year")%3 == 0 },
		effect:  func(v stats.Values, dice games.Dice) int64 { return -v("harvest") * games.Between(dice, 20, 40) / 100 },
		news:    "Drought shrivels %s.",
		why:     because("It blights every third harvest."),
		weather: drought,
	},
	{
		name: "Tithe", changes: riceTotal,
		inputs: []string{"season", "people", "plenty", "tithe percent"},
		when:   func(v stats.Values) bool { return v("season") == harvest && v("plenty") >= 1 },
		effect: func(v stats.Values, _ games.Dice) int64 { return -v("people") * v("tithe percent") / 100 },
		news:   "The gods take a tithe of %s.",
		why:    because("Each harvest they ask 3 for every 4 people."),
	},
	{
		name: "New village", changes: villageTotal,
		inputs: []string{"turn", "crowd", "villages"},
		when: func(v stats.Values) bool {
			return v("turn")%ritualEvery == 0 && v("crowd") >= roomless && v("villages") < mostVillages
		},
		effect: func(stats.Values, games.Dice) int64 { return 1 },
		news:   "Settlers build the village of %s.",
		why: func(v stats.Values) ansi.Text {
			return ansi.Say("They set out before a ritual if there are %d people a village; you had %d.", roomless, v("crowd"))
		},
	},
	{
		name: "Dereliction", changes: villageTotal,
		inputs: []string{"turn", "crowd", "villages"},
		when: func(v stats.Values) bool {
			return v("turn")%6 == 0 && v("crowd") <= deserted && v("villages") > fewestVillages
		},
		effect: func(stats.Values, games.Dice) int64 { return -1 },
		news:   "The village of %s is abandoned.",
		why: func(v stats.Values) ansi.Text {
			return ansi.Say("People leave when an even year ends with %d or fewer a village; you had %d.", deserted, v("crowd"))
		},
	},
}
