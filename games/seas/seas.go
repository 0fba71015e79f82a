// Package seas is China Seas, a game for a table: up to six captains choose a port and
// a stance at once, twelve times, and the most silver wins. Only orders are secret.
package seas

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/manual"
)

// Game is China Seas. Computer captains fill a table to four ships.
func Game() games.TableGame { return game{} }

type game struct{}

var (
	scoring = games.Scoring{Label: "Silver", Unit: "tael", Units: "taels"}
	titles  = []games.Title{{Name: "Taipan", Score: 1000}, {Name: "Commodore", Score: 800}, {Name: "Captain", Score: 600}}
	// alone is the one name at a table of one, where the door has none to give.
	alone = []string{"Captain"}
)

func (game) Info() games.Info {
	return games.Info{
		ID: "seas", Name: "China Seas",
		Tagline: "Run, guard or raid: up to six captains",
		Credits: "Made for Porthole, in the world of Art Canfil's Taipan!",
		Cover:   cover, Help: help,
		Scoring: scoring, Titles: titles,
		Format: format, Rules: 1,
	}
}

var help = []ansi.Block{
	ansi.Say("All captains choose at once, in secret. The most silver after %d voyages wins.", voyages),
	ansi.Gap{},
	manual.Topic("Order", "Type another port and a stance: {key:3 run}, or {key:raid shanghai}. You may change it until the last captain has ordered."),
	manual.Topic("Sell", "Each port loads its own good, free. The next pays its price, or half if another ship comes too. Voyages %d to %d pay double.", firstDouble, voyages),
	manual.Topic("Run", "Sell in full. With no guard in that port, raiders take all your silver aboard."),
	manual.Topic("Guard", "Sell for half. Nobody can rob you, and raiders there lose half their silver aboard to the guards."),
	manual.Topic("Raid", "Sell for half, and rob the runners, unless a guard is there."),
	manual.Topic("Bank", "Reach Hong Kong, survive any fight, and your silver is safe for good."),
	manual.Topic("Hunt", "From voyage %d the pirate Li Yuen serves the poorest captain. Unless a rival guards, he takes a quarter of her silver aboard, the new sale too, for his master's bank. He picks whoever has most aboard; {key:hunt NAME} picks for him.", firstHunt),
	manual.Topic("Late", "If time runs out your mate finishes your order. He always guards, unless you said otherwise."),
	manual.Titles(titles, "with %d"),
}

func (game) MostSeats() int { return mostShips }

func (game) Deal(setup games.TableSetup) games.Table { return deal(setup) }

func (game) LoadTable(format int, data []byte, names []string) (games.Table, error) {
	t, err := load(format, data, names)
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (g game) New(setup games.Setup) games.State {
	return games.Solo(g, deal(games.TableSetup{Seed: setup.Seed, Names: alone}))
}

func (g game) Load(format int, data []byte) (games.State, error) {
	t, err := load(format, data, alone)
	if err != nil {
		return nil, err
	}
	return games.Solo(g, t), nil
}
