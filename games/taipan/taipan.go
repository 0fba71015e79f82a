// Package taipan is Eric Carr's ten-line Taipan!: leave Hongkong with $200 and
// trade your way to a million in as few days as you can.
package taipan

import (
	"errors"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
	"porthole/games/internal/manual"
)

const format = 1

// Classic is the game as its listing plays it: each port has one price level.
func Classic() games.Game { return edition{} }

// Routes is the game as its author describes it: each port has a price level for each good.
func Routes() games.Game { return edition{routes: true} }

type edition struct{ routes bool }

var (
	scoring = games.Scoring{Label: "Days", LowerIsBetter: true, Unit: "day", Units: "days"}
	titles  = []games.Title{{Name: "Master Trader", Score: 40}, {Name: "Experienced Trader", Score: 55}, {Name: "Novice Trader", Score: 70}}
)

func (e edition) Info() games.Info {
	info := games.Info{
		ID: "taipan", Name: "Taipan!", Edition: "Classic",
		Tagline: "From $200 to a million in 40 days",
		Credits: "After Eric Carr's ten-line Taipan!, a small version of Art Canfil's game.",
		Cover:   cover, Help: e.help(),
		Scoring: scoring, Titles: titles,
		Format: format, Rules: 1,
	}
	if e.routes {
		info.ID, info.Edition, info.Tagline = "taipan-routes", "Trade routes", "Every port has its bargain: find it"
	}
	return info
}

func (e edition) help() []ansi.Block {
	secret := "Some ports run cheap and others dear, all game long."
	if e.routes {
		secret = "Each port runs cheap in some goods and dear in others, all game long."
	}
	return []ansi.Block{
		ansi.Say("You leave Hongkong with {money:$%d} and a hold for %d units. How soon can you have {money:$%d} in cash?", startingCash, holdSize, million),
		ansi.Gap{},
		manual.Topic("Trade", "Type {key:6} to {key:9} or a good's name, then a number: {key:12} buys, {key:-12} sells. {key:silk max} buys all you can; {key:silk -all} sells it all. It takes no time."),
		manual.Topic("Sail", "Type {key:1} to {key:5} or a port's name. A voyage takes a day, brings new prices and mends a tenth of your damage."),
		manual.Topic("Learn", "%s Your notebook, {key:n}, keeps the prices that you have seen.", secret),
		manual.Topic("Fight", "Pirates meet two voyages in five, in greater numbers as the days pass. {key:Enter} fires; {key:1} flees, which works two times in five. At {danger:100%%} damage you sink."),
		manual.Topic("Stop", "Your million counts from the moment you have it. Sail on, or {key:retire}."),
		manual.Titles(titles, "by day %d"),
	}
}

func (e edition) New(setup games.Setup) games.State {
	s := &state{Routes: e.routes, Luck: games.Luck{Seed: setup.Seed}, Newcomer: setup.Newcomer, Day: 1, Port: 1, Cash: startingCash}
	s.openMarket(s.levels(), setup.Seed.Dice(s.Day, "prices"))
	return s
}

func (e edition) Load(saved int, data []byte) (games.State, error) {
	s := &state{}
	if err := games.Decode(saved, format, data, s); err != nil {
		return nil, err
	}
	if s.Routes != e.routes || !s.valid() {
		return nil, errors.New("the save holds a voyage that this edition of Taipan! could not have reached")
	}
	return s, nil
}

// Far beyond any real game, and far short of overflow.
const (
	mostDays  = 1_000_000_000
	mostCash  = 1_000_000_000_000_000
	mostPrice = 10_000
)

func (s *state) valid() bool {
	inRange := games.Within(1, mostDays, s.Day) && games.Within(0, mostCash, s.Cash) &&
		games.Within(1, len(portNames), s.Port) && games.Within(0, len(portNames), s.BoundFor) &&
		games.Within(0, chinasea.Goods, s.Trading) && games.Within(0, wrecked, s.Damage) &&
		games.Within(0, holdSize, s.Cargo[:]...) && s.holdFree() >= 0 &&
		games.Within(1, mostPrice, s.Prices[:]...) && s.notebook().Valid(mostPrice) &&
		games.Within(0, s.Day/2+leastPirates, s.Pirates) &&
		games.Within(0, s.Day, s.MillionDay) && games.Within(0, mostCash, s.MillionCash)
	atSea := s.Pirates > 0
	return inRange && atSea == (s.BoundFor > 0) && s.BoundFor != s.Port &&
		(atSea || !s.sunk()) && (!atSea || (s.Trading == 0 && !s.Retired)) &&
		(s.MillionDay > 0) == (s.MillionCash >= million) && (s.MillionDay > 0 || s.Cash < million)
}
