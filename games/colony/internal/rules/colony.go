package rules

import (
	"slices"

	"porthole/games"
)

// Colony is all that one governor has. Nothing in it is hidden from the player.
type Colony struct {
	Planet  int         `json:"planet"` // below Planets
	Geology [Ores]Grade `json:"geology"`
	Month   int64       `json:"month"`
	Ending  Ending      `json:"ending,omitempty"`

	Cash   int64  `json:"cash"`
	Debt   int64  `json:"debt"`
	Ledger Ledger `json:"ledger"` // this month so far
	Closed Ledger `json:"closed"` // last month

	People  int64 `json:"people"`
	Morale  int64 `json:"morale"`
	Rations int64 `json:"rations"` // Short, Normal or Feast

	Mines       [Ores]Plant `json:"mines"`
	Fabricators Plant       `json:"fabricators"`
	Upgrades    int64       `json:"upgrades"`

	Stock    Amounts              `json:"stock"`
	Inbound  [LongestLead]Amounts `json:"inbound"` // arriving next month, the one after, and so on
	Queue    []Order              `json:"queue,omitempty"`
	Standing []Standing           `json:"standing,omitempty"`

	Escrow Escrow `json:"escrow,omitzero"`

	Rumour   Event     `json:"rumour"`
	Prepared bool      `json:"prepared,omitempty"`
	Mood     EventKind `json:"mood,omitempty"` // a Strike or a Seam that lasts this month

	Earned Amounts `json:"earned"` // sales over the whole charter
}

// Escrow is what a colony has set aside for deals with others. It counts in net worth, and cannot be used.
type Escrow struct {
	Cash  int64   `json:"cash"`
	Goods Amounts `json:"goods"`
}

// Planets is how many names a planet may have.
const Planets = 12

// Grade is how good the ground is for one ore.
type Grade int

// The grades.
const (
	Absent Grade = iota
	Fair
	Rich
)

// The rations.
const (
	Short  = -1
	Normal = 0
	Feast  = 1
)

// Ending is why a game is over. The zero value means that it is not.
type Ending int

// The endings.
const (
	Completed Ending = iota + 1
	Revolt
	Deserted
	Bankrupt
)

// Plant counts mines or fabricators. New ones start work next month.
type Plant struct {
	Working int64 `json:"working"`
	New     int64 `json:"new,omitempty"`
}

// All counts the working and the new.
func (p Plant) All() int64 { return p.Working + p.New }

// Order is a place in the fabricators' queue.
type Order struct {
	Lot
	// Monthly keeps the order in the queue, to be made afresh each month.
	Monthly bool `json:"monthly,omitempty"`
	// Goal marks a monthly order whose parts are seen to, and Part one that [Venture.Replan] made for that.
	Goal bool `json:"goal,omitempty"`
	Part bool `json:"part,omitempty"`
}

// Standing is a deal that is tried at the end of every month.
type Standing struct {
	Buy   bool  `json:"buy,omitempty"`
	Good  Good  `json:"good"`            // or Everything
	Units int64 `json:"units,omitempty"` // 0 buys what is needed, or sells what is spare
	Limit int64 `json:"limit,omitempty"` // the worst price for a unit; 0 takes any
}

// Account is a line of the ledger.
type Account int

// The accounts.
const (
	Sales Account = iota
	Overflow
	Windfalls
	Purchases
	Building
	Wages
	Storage
	Interest
	Precautions
	Loans
	Convoys
	Fleet // moons, ships, probes and the Ark's cargo
	Bargains
	Accounts
)

// Ledger is a month's money in, and below zero its money out.
type Ledger [Accounts]int64

// Total is the change in cash.
func (l *Ledger) Total() (total int64) {
	for _, dollars := range l {
		total += dollars
	}
	return total
}

// Book is the only way that cash changes, which is what makes the ledger add up.
func (c *Colony) Book(account Account, dollars int64) {
	c.Cash += dollars
	c.Ledger[account] += dollars
}

// NewColony deals a planet with two rich ores and one absent. It starts with a fabricator,
// and with a mine and some stock for each ore of the product that suits the ground best.
func NewColony(numbers *Numbers, dice games.Dice) Colony {
	c := Colony{
		Planet: int(dice.Roll(Planets) - 1), Geology: [Ores]Grade{Rich, Rich, Fair, Fair, Absent}, Month: 1,
		Cash: numbers.StartCash, People: numbers.StartPeople, Morale: numbers.Content, Fabricators: Plant{Working: 1},
	}
	for ore := Ores - 1; ore > 0; ore-- {
		other := dice.Roll(int64(ore)+1) - 1
		c.Geology[ore], c.Geology[other] = c.Geology[other], c.Geology[ore]
	}
	c.Stock[Food] = numbers.StartFood
	for _, part := range numbers.Goods[c.Speciality(numbers)].Recipe {
		c.Mines[part.Good].Working = 1
		c.Stock[part.Good] = numbers.StartOre
	}
	return c
}

// Speciality is the product of tier 1 whose ores lie richest here.
func (c *Colony) Speciality(numbers *Numbers) Good {
	best, bestGround := Food, Absent
	for good := Food; good.Tier() == 1; good++ {
		ground := Fair
		for _, part := range numbers.Goods[good].Recipe {
			ground *= c.Geology[part.Good]
		}
		if ground > bestGround {
			best, bestGround = good, ground
		}
	}
	return best
}

// Clone makes a copy that shares nothing.
func (c *Colony) Clone() Colony {
	clone := *c
	clone.Queue, clone.Standing = slices.Clone(c.Queue), slices.Clone(c.Standing)
	return clone
}

// Coming counts the units of a good that are on their way.
func (c *Colony) Coming(good Good) (units int64) {
	for month := range c.Inbound {
		units += c.Inbound[month][good]
	}
	return units
}

// MineCount counts all mines, working or new.
func (c *Colony) MineCount() (count int64) {
	for _, mines := range c.Mines {
		count += mines.All()
	}
	return count
}
