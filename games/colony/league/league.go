// Package league is Space Colony in one galaxy that every player shares, a few months a day.
//
// A colony lives in its player's save, and only that player's moves write it. All else
// is a record of the world: the galaxy, each offer and story, and for each colony a
// standing with a mailbox. In a Reach season so is each sector, with its sealed orders.
// A move first brings the galaxy up to the time that came with it.
package league

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

const (
	format   = 1
	champion = "Galactic Champion"
	// The schedule that the help describes.
	usualDays, usualTurns = 28, 3
)

// Game is the league.
func Game() games.SharedGame { return game{standard()} }

// standard is the solo game's table but for one figure: a season gives every colony
// time to reach Starships, which at their full price would be everyone's best earner.
func standard() *rules.Numbers {
	const starshipPrice = 94 // per cent
	numbers := rules.Standard()
	ships := &numbers.Goods[rules.Starships]
	ships.Price = ships.Price * starshipPrice / 100
	return numbers
}

type game struct{ numbers *rules.Numbers }

// settings are the league's own, beside its schedule.
type settings struct {
	Reach bool `toml:"reach"`
}

func (game) Settings() any { return &settings{Reach: true} }

func (g game) Info() games.Info {
	return games.Info{
		ID: "league", Name: "Space Colony", Edition: "League",
		Tagline: "Raid your friends, a little each day",
		Credits: console.Credits,
		Cover:   console.Cover(), Help: help(),
		Scoring: console.Scoring(), Titles: []games.Title{{Name: champion}},
		Format: format, Rules: 3,
	}
}

// New gives a colony of no season, which its first move replaces. Join is the way in.
func (g game) New(setup games.Setup) games.State {
	date := calendar{Days: 1, Turns: 1, Day: 1}
	solo := rules.NewSolo(date.numbers(g.numbers), setup.Seed)
	s := &state{charter: charter{Date: date, Colony: solo.Colony, table: g.numbers}}
	s.Market.follow(&solo.Market, &weight{}, &weight{})
	return s
}

func (g game) Load(savedFormat int, data []byte) (games.State, error) {
	s := &state{}
	if err := games.Decode(savedFormat, format, data, s); err != nil {
		return nil, err
	}
	if err := s.validate(g.numbers); err != nil {
		return nil, err
	}
	return s, nil
}

func (g game) Join(saved games.State, world *games.World) (games.Outcome, error) {
	r, err := open(g.numbers, world)
	if err != nil {
		return games.Outcome{}, err
	}
	next := &state{Talk: console.Talk{Hints: true}}
	if saved != nil {
		next = saved.(*state).clone()
	}
	blocks := next.enter(r)
	return games.Outcome{Next: next, Blocks: blocks}, r.close()
}

func (g game) Survey(world *games.World) ([]ansi.Block, error) {
	if world.Records.Get(galaxyKey) == nil {
		return []ansi.Block{ansi.Say("No season has begun. The first caller to enter the league begins one: %s.", scheduled(world).pace())}, nil
	}
	r, err := open(g.numbers, world)
	if err != nil {
		return nil, err
	}
	blocks := r.survey()
	return blocks, r.close()
}

// Restart is also the cure for a damaged galaxy, whose season goes unranked.
func (g game) Restart(world *games.World) error {
	r := newRealm(g.numbers, world)
	if r.load() && !r.Resting {
		season := r.Season
		if r.catchUp(); r.Season == season && r.err == nil {
			r.endSeason()
		}
	} else if r.err == nil && r.Resting {
		r.Season--
		r.begin()
	}
	if r.err != nil || r.Season == 0 {
		r.err = nil
		r.begin()
	}
	r.catchUp()
	return r.close()
}

func help() []ansi.Block {
	return slices.Concat([]ansi.Block{
		ansi.Say("Every caller governs a colony in the same galaxy, for a season. Each day brings you a few months, and months that you miss can be caught up. The richest player at the end is {strong:%s}.", champion),
		ansi.Gap{},
		item("Govern", "{key:goal 30 steel}, {key:sell all steel}, {key:buy needs}, {key:build mine ice}, then {key:end} the month. {key:commands} lists them all, and {key:recipes} shows what pays."),
		item("Market", "What you do to your own prices fades with your months. What you sell also lowers everyone else's price, and what you buy raises it: fully for 24 hours, and half as much for 24 more. So the hour that you call matters little."),
		item("Offers", "{key:offer 20 steel at 100} or {key:bid 40 iron at 30} to other colonies, within %d%% of the day's price. {key:offers} lists them; {key:take 7} or {key:withdraw 7}. Such deals move no price and ship in one month, but freight is limited each day.", offerBand),
		item("Fleet ", "{key:contracts} pay on delivery, and a bonus is shared out when each closes. {key:deliver 15 robots}."),
		item("News  ", "The {key:paper} tells what the others did, and {key:standings} who leads. Computers win no title."),
		ansi.Gap{},
		ansi.Say("Unless the sysop keeps the league peaceful, you also share a sector of {strong:the Reach} with a few neighbours. Orders there are secret, and all are carried out at midnight. On a day that you do not call, your convoy waits safe in port."),
		ansi.Gap{},
	}, fleet.Help(sector.League(usualDays, usualTurns)), []ansi.Block{
		item("Words ", "{key:taunt} sends a line with your raid, {key:print} buys one in the paper, and {key:name} names your colony. {key:offer 20 steel to mara} is for her alone. {key:beside mara} moves you to her sector, on your first day."),
	})
}

func item(label, format string, args ...any) ansi.Item {
	return ansi.Item{Mark: ansi.Span{Text: label, Role: ansi.Dim}, Text: ansi.Say(format, args...)}
}
