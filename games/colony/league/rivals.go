package league

import (
	"strings"

	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/rules"
)

// rivalMark starts the id of a colony that the computer runs. No player's id starts so.
const rivalMark = "*"

func isRival(id string) bool { return strings.HasPrefix(id, rivalMark) }

// rivals run from one that a newcomer can pass to one that takes good play.
var rivals = []struct {
	name    string
	hour    int // when it calls each day
	tier    int
	payback int64 // the higher, the sooner it stops building
}{
	{"Old Tench", 0, 1, 25},
	{"Vega Combine", 6, 3, 12},
	{"Mother Lode", 12, 1, 8},
	{"Brassworks", 18, 2, 25},
}

func (r *realm) callRivals(hour int) {
	for _, rival := range rivals {
		if rival.hour != hour {
			continue
		}
		id, style := rivalMark+rival.name, bot.Best()
		style.Tier, style.Payback = rival.tier, rival.payback
		var c charter
		if r.get(rivalKeys+id, &c) {
			if err := c.validate(r.standard); err != nil {
				r.fail(rivalKeys+id, err)
			}
		}
		if r.err == nil {
			r.visit(id, &c).playDay(style)
			r.put(rivalKeys+id, &c)
		}
	}
}

// playDay is a computer's call. It does only what a player could, and lets a refusal pass.
func (v *visit) playDay(style bot.Style) {
	if v.fallen() {
		v.found()
	}
	for first := true; v.Colony.Ending == 0 && v.turnsLeft() > 0; first = false {
		if style.Tier != bot.Idle {
			if v.supplyFleet(); first {
				v.takeBargains()
			}
			if v.turnsLeft() == 1 && v.Day < v.Days {
				v.advertise()
			}
		}
		style.Play(v.venture(), nil)
		v.endMonth()
	}
	v.leave()
}

func (v *visit) supplyFleet() {
	spare := v.venture().Spare()
	for i := range v.Contracts {
		if c := &v.Contracts[i]; spare[c.Good] > 0 {
			units := min(spare[c.Good], c.Most-v.delivered(c))
			if units > 0 && units*c.Price+c.share(units, units) > v.Market.Quote(c.Good, -units) {
				_ = v.deliver(c, units)
			}
		}
	}
}

// takeBargains reads the newest offers. Rivals leave each other's for the players.
func (v *visit) takeBargains() {
	const read = 20
	spare, flows := v.venture().Spare(), v.venture().Flows()
	var wanted []offer
	seen := 0
	for o := range v.openOffers() {
		useful := o.Buying && spare[o.Good] >= o.Units || !o.Buying && flows.Used[o.Good] > 0
		if useful && v.gain(&o) > 0 && (!isRival(v.id) || !isRival(o.Owner)) {
			wanted = append(wanted, o)
		}
		if seen++; seen == read {
			break
		}
	}
	for _, o := range wanted {
		if o.Buying || v.venture().CreditLeft() >= o.total() {
			if short := o.total() - v.Colony.Cash; !o.Buying && short > 0 && o.total() <= v.freightLeft() {
				_ = v.venture().Do(rules.Act(rules.Borrow, 0, short))
			}
			_, _ = v.take(o.Number)
		}
	}
}

// advertise offers a little of what is most spare, and bids for a little of what is most needed.
func (v *visit) advertise() {
	const sweetener = 4 // per cent
	for _, buying := range []bool{false, true} {
		amounts, percent := v.venture().Spare(), int64(100-sweetener)
		if buying {
			amounts, percent = v.venture().Needs(), 100+sweetener
		}
		best := offer{Buying: buying}
		for good := range rules.Goods {
			if amounts[good] == 0 {
				continue
			}
			price := max(v.dayPrice(good)*percent/100, 1)
			units := min(amounts[good], v.standard.Goods[good].Batch, v.freightLeft()/2/price)
			if units*price > best.total() {
				best.Lot, best.Price = rules.Lot{Good: good, Units: units}, price
			}
		}
		if best.Units > 0 && len(v.Posted) < 2 {
			_ = v.post(&best)
		}
	}
}
