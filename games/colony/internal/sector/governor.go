package sector

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Governor is one seat and the colony that pays for it. Each order either changes both in place,
// or changes nothing and gives a [games.Refusal]. What cash lacks of a price is borrowed.
type Governor struct {
	Sector *Sector
	Me     int
	Home   rules.Venture
}

// Seat is the governor's own.
func (g Governor) Seat() *Seat { return &g.Sector.Seats[g.Me] }

// Rehearse gives a copy on which any order can be tried.
func (g Governor) Rehearse() Governor {
	sector := g.Sector.Clone()
	return Governor{&sector, g.Me, g.Home.Rehearse()}
}

// Declare tells the sector how the colony stands, which sets the limits on loot and ransoms, and breaks ties.
func (g Governor) Declare() {
	own := g.Seat()
	own.Worth, own.Cash, own.Months = g.Home.Worth(), g.Home.Cash, g.Home.Month
}

// Settle pays the colony what a turn owes it. A ransom that it can no longer meet is let go.
func (g Governor) Settle(account Account) {
	home := g.Home
	home.Escrow.Cash -= account.Bid
	home.Escrow.Goods[account.Ark.Good] -= account.Ark.Units
	if !account.Won {
		home.Book(rules.Fleet, account.Bid)
	}
	home.Book(rules.Convoys, max(account.Convoy+account.Raids, -home.Cash))
}

// When words a turn's number as the player knows it.
func (n *Numbers) When(turn int64) string {
	if n.NightsInPort > 0 {
		return "night " + ansi.Number(turn)
	}
	return "month " + ansi.Number(turn)
}

func (g Governor) from(turn int64, what string) error {
	switch {
	case g.Sector.Closed():
		return games.Refuse("The last convoy has sailed.")
	case g.Sector.Turn < turn && g.Sector.Numbers.NightsInPort > 0:
		return games.Refuse("%s on day %d.", what, turn)
	case g.Sector.Turn < turn:
		return games.Refuse("%s in %s.", what, g.Sector.Numbers.When(turn))
	}
	return nil
}

// Funds is the most that the colony can spend, borrowing included.
func (g Governor) Funds() int64 { return g.Home.Cash + g.Home.CreditLeft() }

func (g Governor) raise(dollars int64) error {
	if dollars > g.Funds() {
		return games.Refuse("That takes $%d, and with all that the bank will lend you have $%d.", dollars, g.Funds())
	}
	g.Home.Fund(dollars)
	return nil
}

// Claim bids for this turn's moon, in place of any earlier bid. The cash is held until the sale.
func (g Governor) Claim(bid int64) error {
	if err := g.from(g.Sector.Numbers.FirstSale, "The first moon is sold"); err != nil {
		return err
	}
	lot, onSale := g.Sector.OnSale()
	more := bid - g.Seat().Sealed.Bid
	switch {
	case !onSale:
		return games.Refuse("The last moon has been sold.")
	case bid != 0 && bid < lot.Rumour:
		return games.Refuse("The least bid for %s is $%d.", lot.Name, lot.Rumour)
	case more > g.Funds():
		return games.Refuse("With all that the bank will lend, you can bid $%d.", g.Funds()+g.Seat().Sealed.Bid)
	}
	g.Home.Fund(more)
	g.Home.Book(rules.Fleet, -more)
	g.Home.Escrow.Cash += more
	g.Seat().Sealed.Bid = bid
	return nil
}

// Known gives a moon's yield as far as the governor knows it, and whether that is sure.
func (g Governor) Known(lot Lot) (yield int64, sure bool) {
	if g.Seat().Perks.Surveyor || g.Seat().Sealed.Surveyed[lot.Turn-g.Sector.Turn] {
		return lot.Yield, true
	}
	return lot.Rumour, false
}

// Bill is some units of a good: those that the colony can spare, in store or on their way, and the price of the rest.
type Bill struct {
	rules.Lot
	Own, Dollars int64
	Duty         int64 // besides
}

// Outlay is the cash that a bill takes.
func (b Bill) Outlay() int64 { return b.Dollars + b.Duty }

func (g Governor) bill(good rules.Good, units int64) Bill {
	own := min(units, g.Home.Spare()[good])
	if own < units && g.Home.Coming(good) > 0 {
		landed := g.Home.Rehearse()
		landed.Stock[good] += landed.Coming(good)
		for wait := range landed.Inbound {
			landed.Inbound[wait][good] = 0
		}
		own = min(units, max(own, landed.Spare()[good]))
	}
	return Bill{Lot: rules.Lot{Good: good, Units: units}, Own: own, Dollars: g.Home.Market.Quote(good, units-own)}
}

// Cost is all that a bill takes from net worth.
func (g Governor) Cost(bill Bill) int64 {
	return bill.Outlay() + g.Home.Market.Quote(bill.Good, -bill.Own)
}

func (g Governor) pay(bill Bill) error {
	if err := g.raise(bill.Outlay()); err != nil {
		return err
	}
	// After what the store can spare goes what is on its way, the slowest first.
	left := bill.Own - min(bill.Own, g.Home.Spare()[bill.Good])
	g.Home.Stock[bill.Good] -= bill.Own - left
	for wait := len(g.Home.Inbound) - 1; wait >= 0; wait-- {
		taken := min(left, g.Home.Inbound[wait][bill.Good])
		g.Home.Inbound[wait][bill.Good] -= taken
		left -= taken
	}
	g.Home.Stock[bill.Good] -= left
	g.Home.Book(rules.Fleet, -g.Home.Market.Deal(bill.Good, bill.Units-bill.Own)-bill.Duty)
	return nil
}

// ProbeBill is the price of the next survey.
func (g Governor) ProbeBill() Bill {
	return g.bill(rules.Probes, 1+g.Seat().Tally.Probes*g.Sector.Numbers.ProbeRise)
}

// Probe learns the true yield of a listed moon.
func (g Governor) Probe(lot Lot) error {
	if err := g.from(g.Sector.Numbers.FirstProbe, "Probes can first be sent"); err != nil {
		return err
	}
	own := g.Seat()
	if _, sure := g.Known(lot); sure {
		return games.Refuse("You know already that %s yields $%d.", lot.Name, lot.Yield)
	}
	if own.Sealed.Probed {
		return games.Refuse("One probe at a time. The next can go in %s.", g.Sector.Numbers.When(g.Sector.Turn+1))
	}
	if err := g.pay(g.ProbeBill()); err != nil {
		return err
	}
	own.Sealed.Surveyed[lot.Turn-g.Sector.Turn], own.Sealed.Probed = true, true
	own.Tally.Probes++
	return nil
}

// ShipBill is the price of the next ship.
func (g Governor) ShipBill() Bill { return g.bill(rules.Starships, g.Sector.ShipPrice(g.Me)) }

// BuildShip adds a ship, which serves at once.
func (g Governor) BuildShip() error {
	if err := g.from(g.Sector.Numbers.FirstShip, "The shipyard opens"); err != nil {
		return err
	}
	if g.Sector.ShipPrice(g.Me) == 0 {
		return games.Refuse("Your %d ships fill every berth.", g.Seat().Ships)
	}
	if err := g.pay(g.ShipBill()); err != nil {
		return err
	}
	g.Seat().Ships++
	return nil
}

func (g Governor) checkShips(ships int64) error {
	if err := g.from(g.Sector.Numbers.FirstRaid, "Nobody raids yet. The patrol leaves"); err != nil {
		return err
	}
	if ships < 0 || ships > g.Seat().Ships {
		return games.Refuse("You have %d ships. Give a number from 0 to %d.", g.Seat().Ships, g.Seat().Ships)
	}
	return nil
}

// Escort sets the convoy's guard, until it is changed.
func (g Governor) Escort(ships int64) error {
	err := g.checkShips(ships)
	if err == nil {
		g.Seat().Sealed.Escort = ships
	}
	return err
}

// Raid sends ships against another seat, this turn only. No ships calls it off.
func (g Governor) Raid(target int, ships int64) error {
	switch err := g.checkShips(ships); {
	case err != nil:
		return err
	case ships == 0:
		target = 0
	case g.Seat().Perks.NoRaids:
		return games.Refuse("Your charter forbids raiding.")
	case target == g.Me:
		return games.Refuse("That is your own convoy.")
	}
	g.Seat().Sealed.Target, g.Seat().Sealed.Raiders = target, ships
	return nil
}

// Offer names a partner. To name another, or Nobody, gives up a pact in good faith at the turn's end.
func (g Governor) Offer(to int) error {
	own := g.Seat()
	switch err := g.from(g.Sector.Numbers.FirstPact, "Pacts can first be signed"); {
	case err != nil:
		return err
	case to == Nobody:
	case own.Perks.NoPacts:
		return games.Refuse("Nobody will sign with the holder of your charter.")
	case own.Barred >= g.Sector.Turn:
		return games.Refuse("You broke a pact. Nobody will sign with you until %s.", g.Sector.Numbers.When(own.Barred+1))
	case to == g.Me:
		return games.Refuse("A pact takes two.")
	}
	own.Sealed.Offer = to
	return nil
}
