package kingdom

import (
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/manual"
)

// seasonWords names each season and advises on it. A hint fits one row of 40 columns.
// SEED stands for a figure: see [reign.withSeed].
var seasonWords = [...]struct{ name, hint, valley, counsel, dyke, fields string }{
	winter: {
		"Winter", "A safe dyke needs 330. Nothing grows.",
		"Snow lies on the valley.",
		"The river is at its wildest: only 330 on the dyke are sure to hold it. Nothing grows, so let the rest stand guard.",
		"The winter river may be low or high: 330 workers always hold it. Those not on the dyke or in the fields guard against thieves.",
		"Field work does nothing in Winter. Everyone you leave here guards the villages.",
	},
	growing: {
		"Growing", "A safe dyke needs 160. Sow up to SEED.",
		"The valley is green, and the plum trees flower.",
		"160 on the dyke will hold the river. Plant up to SEED baskets, and send about 100 to tend them. The thieves are at their boldest.",
		"The river needs 61 to 160 workers this season. Keep some people for the fields and the guard: raids are likely now.",
		"Ten workers or fewer lose the crop; 100 bring on nine tenths of it. Everyone left guards the villages.",
	},
	harvest: {
		"Harvest", "No floods. 100 reap 80%, 200 reap 90%.",
		"The sun sets red over the valley.",
		"The river is low, and the dyke needs nobody. 100 reapers bring in 80% of the crop, and 200 bring in 90%. Let the rest guard the granary.",
		"The river never floods at Harvest, so work on the dyke does nothing.",
		"Twenty workers or fewer bring in nothing; 100 bring in about nine baskets for each in the crop. Everyone left guards the villages.",
	},
}

const (
	plantHelp  = "Seed leaves the store now, so keep over 4 baskets a head to eat. Seed beyond 1,000 is wasted, except as a cushion against flood."
	ritualHelp = "Resign, and your score is the people alive now. Rule on for more; but if the kingdom falls you score half of those at its last ritual."
)

func help(titles []games.Title, more ...ansi.Block) []ansi.Block {
	blocks := []ansi.Block{
		ansi.Say("A year has three seasons. In each, send people to the {strong:dyke} and the {strong:fields}; the rest are {strong:guards}. A season's orders fit on one line: {key:160 100 1000}."),
		ansi.Table{
			Columns: []ansi.Column{{Head: "Season"}, {Head: "Safe dyke"}, {Head: "Fields"}, {Head: "Raids", Optional: true}},
			Rows: [][]ansi.Text{
				{ansi.Say("{strong:Winter}"), ansi.Say("%d", winterRiver), ansi.Say("no use"), ansi.Say("5 in 10, up to 270 thieves")},
				{ansi.Say("{strong:Growing}"), ansi.Say("%d", growingRiver), ansi.Say("%d tend 90%%", goodCrew), ansi.Say("8 in 10, up to 230 thieves")},
				{ansi.Say("{strong:Harvest}"), ansi.Say("no use"), ansi.Say("%d reap %d%%", goodCrew, reapedPercent(goodCrew)), ansi.Say("4 in 10, up to 400 thieves")},
			},
		},
		manual.Topic("Flood", "It drowns workers, washes out seed, and ruins rice in each village it reaches."),
		manual.Topic("Raid", "Thieves who outnumber the guards kill some, and steal far more."),
		manual.Topic("Plant", "In Growing, a basket can yield ten. Seed over {money:1,000} is wasted, except as a cushion against flood."),
		manual.Topic("Food", "Each person eats up to {money:4} baskets a season. With 4 a head or fewer, many starve; with under 2, all do. An empty store {danger:ends your reign}."),
		manual.Topic("Score", "At the ritual, every fourth year, you may resign and score the people alive. A reign that falls scores half of those at its last ritual. The fields cannot feed a growing kingdom for ever."),
	}
	return append(append(blocks, more...), manual.Titles(titles, "at %d"))
}

func eventHelp(events []event) ansi.Block {
	names := make([]string, len(events))
	for i, e := range events {
		names[i] = strings.ToLower(e.name)
	}
	return manual.Topic("Events", "Each tells you why it came: %s.", strings.Join(names, ", "))
}
