package taipan1982

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

const muggersCash = 25_000

func (t *turn) arrive() {
	t.Bank += t.Bank / 200
	t.owe(t.Debt / 10)
	t.Month++
	t.Port, t.Prices, t.Shock, t.redraw = t.Goal, stock{}, shock{}, true
	if t.Month%12 == 1 {
		dice := t.dice("drift")
		for port := range t.Bases {
			for good := range t.Bases[port] {
				t.Bases[port][good] += dice.below(2)
			}
		}
	}
	if t.Port == hongKong {
		t.meetLiYuen()
	} else {
		t.offerShip()
	}
}

// markup is what ships and guns cost above their least price. It grows with the months.
func (t *turn) markup(dice dice) int64 { return dice.under(float64(1000*(t.Month+5)) / 6) }

func (t *turn) offerShip() {
	dice := t.dice("ship")
	price := 1000 + t.markup(dice)
	if t.Damage > 0 {
		price *= 1 + t.Capacity/newShipRoom
	}
	if t.Cash >= price && dice.oneIn(4) {
		t.ask(offeredShip, offer{Price: price})
	} else {
		t.offerGun()
	}
}

func (s *state) shipScene() ansi.Block {
	return ansi.Say("A shipwright offers a new ship of capacity {strong:%d} for yours and {money:$%d}.", s.Capacity+newShipRoom, s.Offer.Price)
}

func (*state) shipPrompt() games.Prompt {
	return yesOrNo("Trade up?", "The new ship holds 50 more and has no damage. Your guns and cargo move over.")
}

func (t *turn) buyShip(move games.Move) error {
	if agreed(move) {
		t.Cash, t.Capacity, t.Damage = t.Cash-t.Offer.Price, t.Capacity+newShipRoom, 0
		t.tell("She is yours. Cash {money:$%d}.", t.Cash)
	}
	t.offerGun()
	return nil
}

func (t *turn) offerGun() {
	dice := t.dice("gun")
	if price := 500 + t.markup(dice); t.Cash >= price && dice.oneIn(3) {
		t.ask(offeredGun, offer{Price: price})
	} else {
		t.goAshore()
	}
}

func (s *state) gunScene() ansi.Block {
	return ansi.Say("A chandler has a ship's gun for {money:$%d}. It takes %d of your hold, and you have %d free.", s.Offer.Price, gunRoom, s.holdFree())
}

func (*state) gunPrompt() games.Prompt {
	return yesOrNo("Buy the gun?", "Each gun fires once a round. Pirates come in greater numbers for a well-armed ship.")
}

func (t *turn) buyGun(move games.Move) error {
	switch {
	case !agreed(move):
	case t.holdFree() < gunRoom:
		t.tell("There is no room for it aboard, so you keep your money.")
	default:
		t.Cash, t.Guns = t.Cash-t.Offer.Price, t.Guns+1
		t.tell("The gun is hoisted aboard.")
	}
	t.goAshore()
	return nil
}

// goAshore is the rest of an arrival, in which nothing is asked.
func (t *turn) goAshore() {
	t.passCustoms(t.dice("customs"))
	t.countWarehouse(t.dice("theft"))
	t.setPrices(t.dice("prices"))
	t.hearFromLiYuen(t.dice("protection"))
	t.shockPrice(t.dice("shock"))
	t.walkTheQuay(t.dice("mugging"))
	t.showHarbour()
	t.Notes[t.Port].Record(t.Prices)
	t.ask(inPort, offer{})
	t.redraw = true
}

func (t *turn) passCustoms(dice dice) {
	if t.Port != hongKong && t.Cargo[opium] > 0 && dice.oneIn(18) {
		fine := dice.under(float64(t.Cash) / 1.8)
		t.show(chinasea.Seizure())
		t.tell("{danger:Customs men} seize your %d Opium and fine you {loss:$%d}.", t.Cargo[opium], fine)
		t.Cargo[opium], t.Cash = 0, t.Cash-fine
	}
}

func (t *turn) countWarehouse(dice dice) {
	if before := total(t.Warehouse); before > 0 && dice.oneIn(50) {
		for good, units := range t.Warehouse {
			t.Warehouse[good] = dice.under(float64(units) / 1.8)
		}
		t.show(chinasea.Theft())
		t.tell("{danger:Thieves} have been in your warehouse, and taken {loss:%s}.", ansi.Count(before-total(t.Warehouse), "unit", "units"))
	}
}

func (t *turn) setPrices(dice dice) {
	for good, base := range t.Bases[t.Port] {
		t.Prices[good] = base * priceUnits[good] * (1 + dice.below(3)) / 2
	}
}

func (t *turn) hearFromLiYuen(dice dice) {
	if dice.oneIn(20) {
		t.Protected = false
	}
	if t.Port != hongKong && !t.Protected && !dice.oneIn(4) {
		t.tell("A lieutenant of {strong:Li Yuen} says that you are missed in Hong Kong.")
	}
}

func (t *turn) shockPrice(dice dice) {
	if !dice.oneIn(9) {
		return
	}
	good := int(dice.below(int64(len(goodNames))))
	if dice.oneIn(2) {
		t.Prices[good] /= 5
		t.Shock = shock{Good: good, Fell: true}
	} else {
		t.Prices[good] *= 5 + dice.below(5)
		t.Shock = shock{Good: good, Rose: true}
	}
}

func (t *turn) walkTheQuay(dice dice) {
	if t.Cash > muggersCash && dice.oneIn(20) {
		taken := dice.under(float64(t.Cash) / 1.4)
		t.Cash -= taken
		t.show(chinasea.Mugging())
		t.tell("{danger:Robbers} beat you on the quay and take {loss:$%d}.", taken)
	}
}
