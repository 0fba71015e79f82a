package sector

import (
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Sector is some neighbours, and what is on offer to them.
type Sector struct {
	Numbers *Numbers `json:"-"`
	Turn    int64    `json:"turn"` // the one that is taking orders; past the last, the Reach is closed
	Seats   []Seat   `json:"seats"`
	Lots    []Lot    `json:"lots,omitempty"`  // the soonest first
	Needs   []Need   `json:"needs,omitempty"` // the soonest first
	Names   int      `json:"names"`           // where in the list this sector's moons begin
}

// Seat is one neighbour. Only its Sealed part, its Cash and whether it is Away are secret.
type Seat struct {
	Name  string `json:"name"`
	Habit Habit  `json:"habit,omitempty"`
	Perks Perks  `json:"perks,omitzero"`

	// Worth, Cash and Months are as [Governor.Declare] last gave them.
	Worth  int64 `json:"worth"`
	Cash   int64 `json:"cash,omitempty"`
	Months int64 `json:"months,omitempty"`
	// Away keeps the convoy in port for a turn, and InPort is what waits there.
	Away   bool  `json:"away,omitempty"`
	InPort int64 `json:"in_port,omitempty"`

	Ships     int64            `json:"ships"`
	Moons     []Moon           `json:"moons"`
	Partner   int              `json:"partner"`
	Barred    int64            `json:"barred,omitempty"`   // from pacts, to the end of this turn
	Reprisals [MostSeats]int64 `json:"reprisals,omitzero"` // by robber, the last turn for one
	Past      []Deed           `json:"past,omitempty"`     // the oldest first
	Tally     Tally            `json:"tally"`
	Sealed    Orders           `json:"sealed"`
}

// Perks bend the rules for one seat. Each figure is added to the table's.
type Perks struct {
	Haul     int64 `json:"haul,omitempty"`
	Loot     int64 `json:"loot,omitempty"` // per cent more, with its limit
	ArkPay   int64 `json:"ark_pay,omitempty"`
	Moons    int64 `json:"moons,omitempty"`
	Ships    int64 `json:"ships,omitempty"`    // that were gifts, and so do not raise the price of the next
	Surveyor bool  `json:"surveyor,omitempty"` // knows every true yield
	NoRaids  bool  `json:"no_raids,omitempty"`
	NoPacts  bool  `json:"no_pacts,omitempty"`
}

// Orders are what a seat has in hand for this turn. The escort and the offer stand until changed.
type Orders struct {
	Escort  int64 `json:"escort,omitempty"`
	Target  int   `json:"target,omitempty"` // of the raiders, if there are any
	Raiders int64 `json:"raiders,omitempty"`
	Bid     int64 `json:"bid,omitempty"`
	Offer   int   `json:"offer"` // of a pact; the seat that is named may know it

	Cargo    [Notice + 1]int64 `json:"cargo,omitzero"`    // for the Ark, by turns from now
	Surveyed [Notice + 1]bool  `json:"surveyed,omitzero"` // moons, by turns from now
	Probed   bool              `json:"probed,omitempty"`
}

// Deed is the public record of one seat's turn.
type Deed struct {
	Escort  int64 `json:"escort,omitempty"`
	Target  int   `json:"target,omitempty"`
	Raiders int64 `json:"raiders,omitempty"`
	Beaten  bool  `json:"beaten,omitempty"` // its own raid was
	Bid     int64 `json:"bid,omitempty"`
	// Attackers came for its convoy, from the seat By.
	By        int   `json:"by,omitempty"`
	Attackers int64 `json:"attackers,omitempty"`
	Robbed    bool  `json:"robbed,omitempty"`
}

// Tally is a seat's whole career.
type Tally struct {
	Robberies [MostSeats]int64 `json:"robberies,omitzero"` // by victim
	Repulses  [MostSeats]int64 `json:"repulses,omitzero"`  // by raider
	Loot      int64            `json:"loot,omitempty"`     // and ransoms received
	Lost      int64            `json:"lost,omitempty"`
	PactTurns int64            `json:"pact_turns,omitempty"`
	Betrayals int64            `json:"betrayals,omitempty"`
	Probes    int64            `json:"probes,omitempty"`
	ArkLoads  int64            `json:"ark_loads,omitempty"` // needs that it has loaded for
	ArkPay    int64            `json:"ark_pay,omitempty"`   // with what haulers and a pact added
	// Made is all that the colony has made, where that saves the Ark's duty.
	Made rules.Amounts `json:"made,omitzero"`
}

// Moon yields dollars each turn.
type Moon struct {
	Name  string `json:"name"`
	Yield int64  `json:"yield"`
}

// Lot is a moon that is to be sold. Its true yield is secret.
type Lot struct {
	Moon
	Turn   int64 `json:"turn"`
	Rumour int64 `json:"rumour"` // also the least bid
}

// Need is what the Ark wants on one turn, and pays for each unit.
type Need struct {
	Turn  int64      `json:"turn"`
	Good  rules.Good `json:"good"`
	Units int64      `json:"units"`
	Price int64      `json:"price"`
}

// Prices gives the usual price of a good, by which the Ark sets its own.
type Prices func(rules.Good) int64

var moonNames = []string{
	"Io", "Thule", "Wren", "Skerry", "Ash", "Nix", "Pell", "Kestrel", "Lantern", "Dross", "Marrow", "Gannet", "Cobble", "Fathom",
	"Hob", "Juniper", "Ember", "Oakum", "Quoin", "Rook", "Sixpence", "Umbra", "Vigil", "Yarrow", "Zinc", "Bodkin", "Widow", "Tallow",
	"Anvil", "Cinder", "Dunlin", "Flint", "Grist", "Haddock", "Jetsam", "Lodger", "Mote", "Nettle", "Pumice", "Sprat", "Tuppence",
}

// New deals an empty sector. Seat its neighbours with [Sector.Join], and then call [Sector.Open].
func New(numbers *Numbers, dice games.Dice) Sector {
	return Sector{Numbers: numbers, Turn: 1, Names: int(dice.Roll(int64(len(moonNames))) - 1)}
}

func (s *Sector) moonName(number int) string { return moonNames[(s.Names+number)%len(moonNames)] }

// Join seats a neighbour, with one moon that yields what the middle seat's do, and gives its number. The sector must have room.
func (s *Sector) Join(name string, habit Habit) int {
	yields := []int64{s.Numbers.FirstMoon}
	for i := range s.Seats {
		yields = append(yields, s.Seats[i].Yield())
	}
	slices.Sort(yields)
	s.Seats = append(s.Seats, Seat{
		Name: name, Habit: habit, Worth: s.Numbers.RivalStart, Ships: s.Numbers.StartShips, Partner: Nobody, Sealed: Orders{Offer: Nobody},
		Moons: []Moon{{s.moonName(len(s.Seats)), yields[len(yields)/2]}},
	})
	return len(s.Seats) - 1
}

// Open makes the turn's announcements, and has the computers seal their orders.
func (s *Sector) Open(dice games.Dice, prices Prices) {
	n := s.Numbers
	s.Lots = slices.DeleteFunc(s.Lots, func(lot Lot) bool { return lot.Turn < s.Turn })
	s.Needs = slices.DeleteFunc(s.Needs, func(need Need) bool { return need.Turn < s.Turn })
	for turn := s.Turn; turn <= min(s.Turn+Notice, n.Turns); turn++ {
		halves, pick, pay := dice.Roll(3), dice.Roll(int64(rules.Goods-rules.Ores)), games.Between(dice, n.ArkLeast, n.ArkMost)
		if last := len(s.Lots) - 1; turn >= n.FirstSale && turn < n.Turns && (last < 0 || s.Lots[last].Turn < turn) {
			rumour := n.MoonRise * (turn + 1)
			s.Lots = append(s.Lots, Lot{Moon{s.moonName(MostSeats + int(turn)), rumour * halves / 2}, turn, rumour})
		}
		if last := len(s.Needs) - 1; turn >= n.FirstNeed && (last < 0 || s.Needs[last].Turn < turn) {
			good, want := s.unwanted(pick), n.ArkWant
			if turn >= n.LastStretch() {
				want *= 2
			}
			price := max(prices(good), 1)
			s.Needs = append(s.Needs, Need{turn, good, max(want/price, 1), percent(price, pay)})
		}
	}
	for seat := range s.Seats {
		if s.Seats[seat].Habit != Human && !s.Closed() {
			s.plan(seat, dice)
		}
	}
}

// unwanted picks a product that the Ark has not already asked for.
func (s *Sector) unwanted(pick int64) rules.Good {
	for ; ; pick++ {
		good := rules.Ores + rules.Good(pick)%(rules.Goods-rules.Ores)
		if !slices.ContainsFunc(s.Needs, func(need Need) bool { return need.Good == good }) {
			return good
		}
	}
}

// Closed reports whether the last turn has been resolved.
func (s *Sector) Closed() bool { return s.Turn > s.Numbers.Turns }

// Clone makes a copy that shares nothing.
func (s *Sector) Clone() Sector {
	clone := *s
	clone.Seats, clone.Lots, clone.Needs = slices.Clone(s.Seats), slices.Clone(s.Lots), slices.Clone(s.Needs)
	for i := range clone.Seats {
		seat := &clone.Seats[i]
		seat.Moons, seat.Past = slices.Clone(seat.Moons), slices.Clone(seat.Past)
	}
	return clone
}

// OnSale gives the moon that is sold this turn.
func (s *Sector) OnSale() (Lot, bool) {
	if len(s.Lots) == 0 || s.Lots[0].Turn != s.Turn {
		return Lot{}, false
	}
	return s.Lots[0], true
}

// Replaced gives the moon that a seat would give up for another, which is none while it has room.
func (s *Sector) Replaced(seat int) Moon {
	if moons := s.Seats[seat].Moons; int64(len(moons)) >= s.Numbers.MostMoons+s.Seats[seat].Perks.Moons {
		return moons[len(moons)-1]
	}
	return Moon{}
}

// Gain is what a moon of some yield would add to a seat's convoys, from its sale to the end.
func (s *Sector) Gain(seat int, lot Lot, yield int64) int64 {
	return max(yield-s.Replaced(seat).Yield, 0) * (s.Numbers.Turns - lot.Turn)
}

// Place is a seat's rank by worth, from 1.
func (s *Sector) Place(seat int) (place int) {
	for other := range s.Seats {
		if other == seat || s.Seats[other].Worth > s.Seats[seat].Worth {
			place++
		}
	}
	return place
}

// Reprisal reports whether a raid by one seat on another would count an extra ship.
func (s *Sector) Reprisal(seat, on int) bool { return s.Seats[seat].Reprisals[on] >= s.Turn }

// Yield is what the seat's moons send each turn.
func (s *Seat) Yield() (dollars int64) {
	for _, moon := range s.Moons {
		dollars += moon.Yield
	}
	return dollars
}

// SortMoons puts the richest first, as they must be after any change.
func (s *Seat) SortMoons() {
	slices.SortStableFunc(s.Moons, func(a, b Moon) int { return int(min(max(b.Yield-a.Yield, -1), 1)) })
}

// Escorts counts the ships that will guard the convoy: raiders are drawn from the haulers first.
func (s *Seat) Escorts() int64 { return min(s.Sealed.Escort, s.Ships-s.Sealed.Raiders) }

// Haulers counts the ships that neither escort nor raid.
func (s *Seat) Haulers() int64 { return s.Ships - s.Sealed.Raiders - s.Escorts() }

// Ago gives the record of so many turns ago, from 1, which is blank before the first.
func (s *Seat) Ago(turns int) Deed {
	if turns > len(s.Past) {
		return Deed{}
	}
	return s.Past[len(s.Past)-turns]
}

// Wins counts the raids that the seat has won.
func (t *Tally) Wins() (count int64) {
	for _, robberies := range t.Robberies {
		count += robberies
	}
	return count
}
