// Package sector is the rules of the Reach, without its screens: a few neighbours, their moons and
// ships, and the sealed orders that are resolved together each turn. Any seat may be a person's or a
// computer's. A turn is resolved from the sector alone; a [Governor] joins one seat to its colony.
package sector

// Numbers is the table that the Reach is tuned by. Rates and shares are percentages.
type Numbers struct {
	Turns, MonthsPerTurn int64
	// The turns on which each thing is first allowed, so that they can be met one at a time.
	FirstSale, FirstRaid, FirstPact, FirstProbe, FirstShip, FirstNeed int64

	FirstMoon, MoonRise int64 // dollars a turn: the moon that all start with, and a rumoured yield for each turn gone
	MostMoons           int64
	ProbeRise           int64 // each probe takes this many more Probes than the last

	StartShips int64
	ShipPrices []int64 // in Starships, for each that can be added

	Haul, Pact          int64 // added to a convoy by each hauler, and by a pact
	Loot, LootCap       int64 // of the convoy, and of its owner's worth
	ArkLoot             int64 // of the Ark's pay in a convoy, which a robber takes even beyond that cap
	Ransom, RansomCap   int64 // of what was come for, and of the raider's worth
	ReprisalTurns       int64
	BarredTurns         int64
	NightsInPort        int64 // how many turns' yield can wait for a governor who is away
	ArkWant             int64 // dollars' worth, at usual prices; doubled in the last turns
	ArkLeast, ArkMost   int64 // what it pays, of the usual price
	ArkLoads            int64 // how many of its needs one colony may answer
	ArkDuty             int64 // of the usual price, on each unit beyond those that the colony has ever made
	RivalStart          int64 // a computer's worth
	RivalGrowth         int64 // what its home adds in the last turn
	RivalWhim, RivalBid int64 // how often it departs from its habit, and the most of its worth that it bids
	RivalWary           int64 // how often a wary one springs its trap
}

const (
	// MostSeats is the size of the largest sector.
	MostSeats = 8
	// Notice is how many turns ahead moons and the Ark's needs are announced.
	Notice = 3
	// Remembered is how many past turns are on public record.
	Remembered = 5
	// Nobody stands for no seat.
	Nobody = -1

	doubledTurns = 3
	never        = 1 << 30
	mostMoney    = 1_000_000_000_000
)

// Solo is the table for one governor and three computers, with a turn each month.
func Solo() *Numbers {
	return &Numbers{
		Turns: 24, MonthsPerTurn: 1,
		FirstSale: 3, FirstRaid: 5, FirstPact: 7, FirstProbe: never, FirstShip: 11, FirstNeed: 17,
		FirstMoon: 600, MoonRise: 220, MostMoons: 3, ProbeRise: 1,
		StartShips: 3, ShipPrices: []int64{1, 2, 3},
		Haul: 7, Pact: 10, Loot: 50, LootCap: 5, Ransom: 50, RansomCap: 3, ReprisalTurns: 3, BarredTurns: 5,
		ArkWant: 8000, ArkLeast: 150, ArkMost: 310, ArkLoads: 5, ArkDuty: 100,
		RivalStart: 18_000, RivalGrowth: 26_000, RivalWhim: 10, RivalBid: 30, RivalWary: 30,
	}
}

// League is the table for a season of some days, with a turn each night. Money scales with the months in a day.
func League(days, monthsPerDay int64) *Numbers {
	n, scaled := Solo(), func(dollars int64) int64 { return dollars * monthsPerDay / 3 }
	// A short season's colonies are small when the Ark comes, and a full-sized need would be all that counted.
	bySeason := func(usual int64) int64 { return usual * min(days*monthsPerDay, 84) / 84 }
	n.Turns, n.MonthsPerTurn = days, monthsPerDay
	n.FirstSale, n.FirstRaid, n.FirstPact, n.FirstProbe, n.FirstShip = 1, 1, 1, 1, 15/monthsPerDay+1
	n.FirstNeed, n.ArkLoads = days-days/3+1, (days/3*5+7)/8
	n.FirstMoon, n.MoonRise, n.ArkWant, n.RivalGrowth = scaled(1400), scaled(700), bySeason(scaled(44_000)), scaled(120_000)*days/28
	n.ArkLeast, n.ArkMost, n.ArkDuty = 180, 340, 0
	n.ShipPrices, n.NightsInPort = []int64{max(bySeason(5), 1), max(bySeason(10), 2), max(bySeason(15), 3)}, 2
	n.ArkLoot = 25                   // or the Ark's pay, which can exceed a young colony's worth, would be best hauled with no guard
	n.RivalWhim, n.RivalWary = 20, 0 // people are the surprise here
	return n
}

// Probing reports whether the game has probes at all. Against computers they are not worth a command.
func (n *Numbers) Probing() bool { return n.FirstProbe <= n.Turns }

// LastStretch is the first of the turns in which the Ark's needs are double.
func (n *Numbers) LastStretch() int64 { return n.Turns - doubledTurns + 1 }

func percent(amount, rate int64) int64 { return amount * rate / 100 }
