package sector

import (
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Habit is how a computer plays. It goes only by what is public.
type Habit int

// The habits.
const (
	Human   Habit = iota
	Pirate        // raids the thinnest escort, and stays home for a turn when beaten
	Trader        // hauls until robbed, and then guards for two turns
	Avenger       // escorts; answers any raid with every ship, and every fourth turn raids the leader
	habits
)

// tempers are by habit: what its home earns, what it bids of a moon's gain, and what it sends of the Ark's need.
var tempers = [habits]struct{ home, leastBid, mostBid, ark int64 }{
	Pirate: {70, 15, 45, 35}, Trader: {115, 30, 65, 70}, Avenger: {100, 25, 55, 50},
}

// Name is the computer who has the habit.
func (h Habit) Name() string { return [habits]string{"", "Old Tench", "Vega Combine", "Brassworks"}[h] }

// auditEvery is how often an avenger raids the leader unprovoked.
const auditEvery = 4

// Likely gives the fleet orders that a computer's habit calls for. Anyone who watches it could work them out.
func (s *Sector) Likely(seat int) (orders Orders) {
	own := &s.Seats[seat]
	if s.Turn < s.Numbers.FirstRaid {
		return orders
	}
	last := own.Ago(1)
	switch own.Habit {
	case Pirate:
		if orders.Escort = own.Ships; !last.Beaten {
			orders.Target, orders.Raiders = s.thinnest(seat)
		}
	case Trader:
		for _, deed := range []Deed{own.Ago(2), last} {
			if deed.Robbed {
				orders.Escort = min(deed.Attackers+1, own.Ships)
			}
		}
	case Avenger:
		orders.Escort = own.Ships - 1
		if leader := s.leader(); last.Attackers > 0 && last.By != own.Partner {
			orders.Target, orders.Raiders = last.By, own.Ships
		} else if s.Turn%auditEvery == 0 && leader != seat && leader != own.Partner {
			orders.Target, orders.Raiders = leader, own.Ships-1
		}
	}
	return orders
}

// Wary names the person whom a computer has learned to watch, or Nobody: one who has got the better of it
// twice, and once lately, or in the last stretch one who leads.
func (s *Sector) Wary(seat int) int {
	const lesson, lately = 2, 3
	own := &s.Seats[seat]
	if own.Habit == Human || s.Numbers.RivalWary == 0 {
		return Nobody
	}
	watches := func(other int) bool { return s.Seats[other].Habit == Human && other != own.Partner }
	taught := func(by int) bool {
		return watches(by) && s.Seats[by].Tally.Robberies[seat]+s.Seats[by].Tally.Repulses[seat] >= lesson
	}
	for _, deed := range slices.Backward(own.Past[max(len(own.Past)-lately, 0):]) {
		if deed.Robbed && taught(deed.By) {
			return deed.By
		} else if deed.Beaten && taught(deed.Target) {
			return deed.Target
		}
	}
	if leader := s.leader(); s.Turn >= s.Numbers.LastStretch() && watches(leader) {
		return leader
	}
	return Nobody
}

// Trap gives the orders with which a wary computer sometimes leaves its habit: a pirate comes with every ship, and the rest guard with all.
func (s *Sector) Trap(seat int) (orders Orders, wary bool) {
	own, of := &s.Seats[seat], s.Wary(seat)
	switch {
	case of == Nobody:
		return orders, false
	case own.Habit == Pirate:
		return Orders{Target: of, Raiders: own.Ships}, true
	}
	return Orders{Escort: own.Ships}, true
}

func (s *Sector) leader() (leader int) {
	for seat := range s.Seats {
		if s.Seats[seat].Worth > s.Seats[leader].Worth {
			leader = seat
		}
	}
	return leader
}

// thinnest finds the convoy that had fewest escorts last turn, the richer of equals, and the ships that would have beaten them.
func (s *Sector) thinnest(seat int) (target int, ships int64) {
	own := &s.Seats[seat]
	for other := range s.Seats {
		needed := s.Seats[other].Ago(1).Escort + 1
		if other != seat && other != own.Partner && needed <= own.Ships &&
			(ships == 0 || needed < ships || needed == ships && s.Seats[other].Yield() > s.Seats[target].Yield()) {
			target, ships = other, needed
		}
	}
	return target, ships
}

// LikelyCargo is what a computer sends of a need.
func (s *Sector) LikelyCargo(seat int, need Need) int64 {
	return percent(need.Units, tempers[s.Seats[seat].Habit].ark)
}

// Trusts reports whether a computer would sign a pact with a seat.
func (s *Sector) Trusts(computer, seat int) bool {
	switch own := &s.Seats[computer]; own.Habit {
	case Avenger:
		return s.Seats[seat].Tally.Robberies[computer] == 0 && s.Seats[seat].Tally.Betrayals == 0 && s.Seats[seat].Habit != Pirate
	case Trader:
		for _, deed := range own.Past {
			if deed.Attackers > 0 && deed.By == seat {
				return false
			}
		}
		return s.Seats[seat].Habit != Pirate
	}
	return true
}

// plan seals a computer's orders: its habit, but for a whim or a trap now and then. It always draws the same dice.
func (s *Sector) plan(seat int, dice games.Dice) {
	own, n, temper := &s.Seats[seat], s.Numbers, tempers[s.Seats[seat].Habit]
	mood, bids, courts := dice.Roll(100), dice.Roll(4) > 1, dice.Roll(3) == 1
	keenness, courted := games.Between(dice, temper.leastBid, temper.mostBid), int(dice.Roll(int64(len(s.Seats)))-1)
	orders := s.Likely(seat)
	switch trap, wary := s.Trap(seat); {
	case wary && mood > 100-n.RivalWary:
		orders = trap
	case mood > n.RivalWhim || s.Turn <= n.FirstRaid:
	case own.Habit == Pirate && own.Partner != Nobody:
		orders.Target, orders.Raiders = own.Partner, own.Ships
	case orders.Raiders > 0:
		orders.Raiders = min(orders.Raiders+1, own.Ships)
	default:
		orders.Escort = min(orders.Escort+1, own.Ships)
	}
	if orders.Offer = own.Partner; courts && courted != seat && s.Turn > n.FirstPact && s.Free(seat) && s.Free(courted) && s.Trusts(seat, courted) {
		orders.Offer = courted
	}
	if lot, onSale := s.OnSale(); onSale && bids {
		if bid := min(percent(s.Gain(seat, lot, lot.Rumour), keenness), percent(own.Worth, n.RivalBid)) / 100 * 100; bid >= lot.Rumour {
			orders.Bid = bid
		}
	}
	if need, due := s.Due(); due {
		orders.Cargo[0] = s.LikelyCargo(seat, need)
	}
	own.Sealed, own.Cash = orders, max(own.Worth, 0)/2
}

// Provoke sends every ship of the first computer with a habit against a seat, this turn.
func (s *Sector) Provoke(habit Habit, against int) {
	for seat := range s.Seats {
		if own := &s.Seats[seat]; own.Habit == habit && seat != against {
			own.Sealed.Target, own.Sealed.Raiders = against, own.Ships
			return
		}
	}
}

// keepHouse stands in for a computer's colony: it earns more each turn, pays for its moons and cargo, and now and then adds a ship.
func (s *Sector) keepHouse(seat int, account *Account) {
	const turnsPerShip = 5
	own, n := &s.Seats[seat], s.Numbers
	own.Months = s.Turn * n.MonthsPerTurn
	own.Worth += percent(n.RivalGrowth, tempers[own.Habit].home)*s.Turn*s.Turn/(n.Turns*n.Turns) + account.Convoy + account.Raids
	own.Worth -= account.Ark.Units * account.Ark.Price * 200 / (n.ArkLeast + n.ArkMost)
	if account.Won {
		own.Worth -= account.Bid
	}
	if price := s.ShipPrice(seat); price > 0 && s.Turn >= n.FirstShip && (s.Turn-n.FirstShip)%turnsPerShip == int64(own.Habit)-1 {
		own.Worth -= price * rules.Standard().Goods[rules.Starships].Price
		own.Ships++
	}
	own.Worth = max(own.Worth, 0)
}

// ShipPrice is the Starships that a seat's next ship takes, or 0 if it can add no more.
func (s *Sector) ShipPrice(seat int) int64 {
	built := s.Seats[seat].Ships - s.Numbers.StartShips - s.Seats[seat].Perks.Ships
	if built < 0 || built >= int64(len(s.Numbers.ShipPrices)) {
		return 0
	}
	return s.Numbers.ShipPrices[built]
}
