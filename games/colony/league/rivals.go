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
	name string
	hour int // when it calls each day
	tier int
	jobs int64 // at which it stops building
}{
	{"Old Tench", 0, 0, 28},
	{"Vega Combine", 6, 3, 190},
	{"Mother Lode", 12, 1, 45},
	{"Brassworks", 18, 2, 90},
}

func (r *realm) callRivals(hour int) {
	for _, rival := range rivals {
		if rival.hour != hour {
			continue
		}
		id, style := rivalMark+rival.name, bot.Best()
		var c charter
		if r.get(rivalKeys+id, &c) {
			if err := c.validate(r.standard); err != nil {
				r.fail(rivalKeys+id, err)
			}
		}
		if r.err == nil {
			if style.Tier = rival.tier; c.Date.Season != 0 && c.venture().Jobs() >= rival.jobs {
				style.Payback = 1000 // per cent a month, which nothing returns
			}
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
			if units, gain := c.worthSending(v.venture(), &spare, v.delivered(c)); gain > 0 {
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
		if useful && o.openTo(v.id) && v.gain(&o) > 0 && (!isRival(v.id) || !isRival(o.Owner)) {
			wanted = append(wanted, o)
		}
		if seen++; seen == read {
			break
		}
	}
	for _, o := range wanted {
		if !o.Buying {
			v.raise(o.total())
		}
		_, _ = v.take(o.Number)
	}
}

// raise borrows what cash lacks of the price of an offer, if there is freight for it.
func (v *visit) raise(dollars int64) {
	if dollars <= v.freightLeft() && dollars > v.Colony.Cash {
		_ = v.venture().Do(rules.Act(rules.Borrow, 0, dollars-v.Colony.Cash))
	}
}

// advertise offers a batch of something that is spare, and bids for one of something that is used.
func (v *visit) advertise() {
	const sweetener, mostOpen = 4, 2 // per cent; offers
	dice := v.Seed.Dice(v.Day, "offers "+v.id)
	for _, buying := range []bool{true, false} {
		amounts, percent := v.venture().Spare(), int64(100-sweetener)
		if buying {
			amounts, percent = v.venture().Flows().Used, 100+sweetener
		}
		var choices []offer
		for good := range rules.Goods {
			if batch := v.standard.Goods[good].Batch; 2*amounts[good] >= batch {
				price := max(v.dayPrice(good)*percent/100, 1)
				if units := min(amounts[good], 2*batch, v.freightLeft()/2/price); units > 0 {
					choices = append(choices, offer{Buying: buying, Lot: rules.Lot{Good: good, Units: units}, Price: price})
				}
			}
		}
		if len(choices) > 0 && len(v.Posted) < mostOpen {
			o := choices[dice.Roll(int64(len(choices)))-1]
			if buying {
				v.raise(o.total())
			}
			_ = v.post(&o)
		}
	}
}
