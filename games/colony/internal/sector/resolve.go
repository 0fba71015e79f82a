package sector

import (
	"slices"

	"porthole/games"
)

// Report is what came of a turn. All of it is public but each Account.
type Report struct {
	Turn     int64
	Accounts []Account // by seat
	Raids    []Raid
	Pacts    [][2]int // that were signed
	Sale     Sale
}

// Account is what a turn owes one seat. [Governor.Settle] pays it.
type Account struct {
	Convoy int64 // as it sailed
	Raids  int64 // loot and ransoms, less those lost
	Ark    Need  // with the units that were delivered
	Bid    int64 // that was held
	Won    bool  // and is not given back
	Offer  int   // of a pact, that a computer turned down; or Nobody
}

// Outcome is how a raid went.
type Outcome int

// The outcomes.
const (
	Robbed     Outcome = iota + 1
	BeatenOff          // and the raider paid
	TurnedBack         // as a stronger raid was there first
	EmptyLane          // as the convoy was in port
)

// Raid is one seat's attack on another.
type Raid struct {
	From, On           int
	Ships, Escorts     int64 // Ships counts a reprisal's extra one
	Outcome            Outcome
	Dollars            int64
	Reprisal, Betrayal bool
}

// Sale is the turn's auction. It has no name if there was none.
type Sale struct {
	Lot
	Winner         int // or Nobody
	Price, NextBid int64
	GivenUp        Moon // which is the one sold, if it proved the winner's poorest
}

// ArkPay is what a seat gets for some units of a need.
func (s *Sector) ArkPay(seat int, need Need, units int64) int64 {
	return percent(units*need.Price, 100+s.Seats[seat].Perks.ArkPay)
}

// Due gives the need that the Ark is paying for this turn.
func (s *Sector) Due() (Need, bool) {
	if len(s.Needs) == 0 || s.Needs[0].Turn != s.Turn {
		return Need{}, false
	}
	return s.Needs[0], true
}

// Convoy is what a seat's convoy will be worth under its sealed orders.
func (s *Sector) Convoy(seat int) int64 {
	own := &s.Seats[seat]
	cargo := own.Yield()
	if need, due := s.Due(); due {
		cargo += s.ArkPay(seat, need, own.Sealed.Cargo[0])
	}
	return percent(cargo, 100+s.Bonus(seat)) + own.InPort
}

// Bonus is the percentage that a seat's haulers and pact add to its convoy, the Ark's pay included.
func (s *Sector) Bonus(seat int) int64 {
	own := &s.Seats[seat]
	bonus := own.Haulers() * (s.Numbers.Haul + own.Perks.Haul)
	if own.Partner != Nobody {
		bonus += s.Numbers.Pact
	}
	return bonus
}

// Prize is what one seat would take from another's convoy of some size.
func (s *Sector) Prize(from, on int, convoy int64) int64 {
	return min(percent(s.AtRisk(convoy, s.Seats[on].Worth), 100+s.Seats[from].Perks.Loot), convoy)
}

// AtRisk is what a raider with no perk would take from the convoy of a colony of some worth.
func (s *Sector) AtRisk(convoy, worth int64) int64 {
	return min(percent(convoy, s.Numbers.Loot), percent(max(worth, 0), s.Numbers.LootCap))
}

// ArkLoot is the least that a robber takes from a seat's convoy that carries the pay for some units of a need.
func (s *Sector) ArkLoot(on int, need Need, units int64) int64 {
	return percent(s.ArkPay(on, need, units), s.Numbers.ArkLoot)
}

// spoils is what a raid came for.
func (s *Sector) spoils(report *Report, raid *Raid) int64 {
	account := &report.Accounts[raid.On]
	return max(s.Prize(raid.From, raid.On, account.Convoy), s.ArkLoot(raid.On, account.Ark, account.Ark.Units))
}

// Ransom is the most that a seat pays if it is beaten off from a prize.
func (s *Sector) Ransom(from int, prize int64) int64 {
	return min(percent(prize, s.Numbers.Ransom), percent(max(s.Seats[from].Worth, 0), s.Numbers.RansomCap))
}

// Resolve carries out every seat's orders at once, and opens the next turn.
func (s *Sector) Resolve(dice games.Dice, prices Prices) Report {
	report := Report{Turn: s.Turn, Accounts: make([]Account, len(s.Seats))}
	for seat := range s.Seats {
		report.Accounts[seat] = s.sail(seat)
	}
	s.fight(&report)
	s.record(&report)
	s.treat(&report)
	s.sell(&report)
	for seat := range s.Seats {
		own := &s.Seats[seat]
		if own.Habit != Human {
			s.keepHouse(seat, &report.Accounts[seat])
		}
		next := Orders{Escort: own.Sealed.Escort, Offer: own.Sealed.Offer}
		copy(next.Cargo[:], own.Sealed.Cargo[1:])
		copy(next.Surveyed[:], own.Sealed.Surveyed[1:])
		own.Sealed = next
	}
	s.Turn++
	s.Open(dice, prices)
	return report
}

// inPort reports whether a seat's convoy stays at home. On the last turn all sail.
func (s *Sector) inPort(seat int) bool { return s.Seats[seat].Away && s.Turn < s.Numbers.Turns }

func (s *Sector) sail(seat int) Account {
	own := &s.Seats[seat]
	account := Account{Bid: own.Sealed.Bid, Offer: Nobody}
	if need, due := s.Due(); due {
		account.Ark = Need{need.Turn, need.Good, own.Sealed.Cargo[0], need.Price}
	}
	pay := s.ArkPay(seat, account.Ark, account.Ark.Units)
	if s.inPort(seat) {
		own.InPort = max(own.InPort, min(own.InPort+own.Yield(), s.Numbers.NightsInPort*own.Yield())) + pay
		own.Tally.ArkPay += pay
		return account
	}
	own.Tally.ArkPay += percent(pay, 100+s.Bonus(seat))
	account.Convoy, own.InPort = s.Convoy(seat), 0
	return account
}

// yields reports whether one seat gives way to another in a tie: the richer for each month played does.
func (s *Sector) yields(seat, to int) bool {
	a, b := &s.Seats[seat], &s.Seats[to]
	return a.Worth/max(a.Months, 1) > b.Worth/max(b.Months, 1)
}

func (s *Sector) fight(report *Report) {
	for from := range s.Seats {
		if orders := s.Seats[from].Sealed; orders.Raiders > 0 {
			raid := Raid{From: from, On: orders.Target, Ships: orders.Raiders, Reprisal: s.Reprisal(from, orders.Target)}
			if raid.Reprisal {
				raid.Ships++
			}
			if raid.Betrayal = s.Seats[from].Partner == raid.On; !raid.Betrayal {
				raid.Escorts = s.Seats[raid.On].Escorts()
			}
			report.Raids = append(report.Raids, raid)
		}
	}
	for i := range report.Raids {
		raid := &report.Raids[i]
		outdone := slices.ContainsFunc(report.Raids, func(other Raid) bool {
			first := s.yields(raid.From, other.From) || !s.yields(other.From, raid.From) && other.From < raid.From
			return other.On == raid.On && (other.Ships > raid.Ships || other.Ships == raid.Ships && first)
		})
		switch {
		case s.inPort(raid.On):
			raid.Outcome = EmptyLane
		case outdone:
			raid.Outcome = TurnedBack
		case raid.Ships > raid.Escorts:
			raid.Outcome, raid.Dollars = Robbed, s.spoils(report, raid)
			s.transfer(report, raid.On, raid.From, raid.Dollars)
		default:
			raid.Outcome = BeatenOff
		}
	}
	// Ransoms come last, from what the raider has left, so that none causes debt.
	for i := range report.Raids {
		if raid := &report.Raids[i]; raid.Outcome == BeatenOff {
			purse := s.Seats[raid.From].Cash + report.Accounts[raid.From].Convoy + report.Accounts[raid.From].Raids
			raid.Dollars = min(s.Ransom(raid.From, s.spoils(report, raid)), purse)
			s.transfer(report, raid.From, raid.On, raid.Dollars)
		}
	}
}

func (s *Sector) transfer(report *Report, from, to int, dollars int64) {
	report.Accounts[from].Raids -= dollars
	report.Accounts[to].Raids += dollars
	s.Seats[from].Tally.Lost += dollars
	s.Seats[to].Tally.Loot += dollars
}

// record puts the turn on public record, and grants and spends reprisals.
func (s *Sector) record(report *Report) {
	deeds := make([]Deed, len(s.Seats))
	for seat := range s.Seats {
		own := &s.Seats[seat]
		deeds[seat] = Deed{Escort: own.Escorts(), Target: own.Sealed.Target, Raiders: own.Sealed.Raiders, Bid: own.Sealed.Bid}
	}
	for _, raid := range report.Raids {
		if raid.Outcome == Robbed || raid.Outcome == BeatenOff {
			s.Seats[raid.From].Reprisals[raid.On] = 0
			deeds[raid.From].Beaten = raid.Outcome == BeatenOff
			deeds[raid.On].By, deeds[raid.On].Attackers, deeds[raid.On].Robbed = raid.From, raid.Ships, raid.Outcome == Robbed
		}
	}
	for _, raid := range report.Raids {
		if raid.Outcome == BeatenOff {
			s.Seats[raid.On].Tally.Repulses[raid.From]++
		}
		if raid.Outcome == Robbed {
			if s.Seats[raid.From].Tally.Robberies[raid.On]++; !raid.Reprisal {
				s.Seats[raid.On].Reprisals[raid.From] = s.Turn + s.Numbers.ReprisalTurns
			}
		}
	}
	for seat, deed := range deeds {
		past := append(s.Seats[seat].Past, deed)
		s.Seats[seat].Past = past[max(len(past)-Remembered, 0):]
	}
}

// Free reports whether a seat could sign a pact this turn.
func (s *Sector) Free(seat int) bool {
	own := &s.Seats[seat]
	return own.Partner == Nobody && own.Barred < s.Turn && !own.Perks.NoPacts && s.Turn >= s.Numbers.FirstPact
}

// treat ends the pacts that were broken or given up, and then signs new ones.
func (s *Sector) treat(report *Report) {
	for _, raid := range report.Raids {
		if raid.Betrayal {
			s.Seats[raid.From].Barred = s.Turn + s.Numbers.BarredTurns
			s.Seats[raid.From].Tally.Betrayals++
		}
		if s.Seats[raid.From].Sealed.Offer == raid.On {
			s.Seats[raid.From].Sealed.Offer = Nobody
		}
	}
	for seat := range s.Seats {
		if own := &s.Seats[seat]; own.Partner != Nobody && own.Sealed.Offer != own.Partner {
			partner := &s.Seats[own.Partner]
			if own.Partner, partner.Partner = Nobody, Nobody; partner.Sealed.Offer == seat {
				partner.Sealed.Offer = Nobody
			}
		}
	}
	// People's offers are heard first, so that two computers do not sign over their heads.
	for _, human := range []bool{true, false} {
		for seat := range s.Seats {
			if own := &s.Seats[seat]; (own.Habit == Human) == human && own.Sealed.Offer != Nobody && s.Free(seat) {
				s.propose(seat, own.Sealed.Offer, report)
			}
		}
	}
	for seat := range s.Seats {
		if s.Seats[seat].Partner != Nobody {
			s.Seats[seat].Tally.PactTurns++
		}
	}
}

func (s *Sector) propose(seat, to int, report *Report) {
	own, other := &s.Seats[seat], &s.Seats[to]
	agreed := other.Sealed.Offer == seat
	if other.Habit != Human {
		agreed = s.Trusts(to, seat)
	}
	switch {
	case agreed && s.Free(to):
		own.Partner, other.Partner, other.Sealed.Offer = to, seat, seat
		report.Pacts = append(report.Pacts, [2]int{seat, to})
	case other.Habit != Human:
		report.Accounts[seat].Offer, own.Sealed.Offer = to, Nobody
	}
}

func (s *Sector) sell(report *Report) {
	lot, _ := s.OnSale()
	sale := Sale{Lot: lot, Winner: Nobody}
	for seat := range s.Seats {
		bid := s.Seats[seat].Sealed.Bid
		if bid > sale.Price || bid > 0 && bid == sale.Price && s.yields(sale.Winner, seat) {
			sale.Winner, sale.Price, sale.NextBid = seat, bid, sale.Price
		} else {
			sale.NextBid = max(sale.NextBid, bid)
		}
	}
	if sale.Winner != Nobody {
		own, full := &s.Seats[sale.Winner], s.Replaced(sale.Winner) != Moon{}
		own.Moons = append(own.Moons, lot.Moon)
		if own.SortMoons(); full {
			last := len(own.Moons) - 1
			own.Moons, sale.GivenUp = own.Moons[:last], own.Moons[last]
		}
		report.Accounts[sale.Winner].Won = true
	}
	report.Sale = sale
}
