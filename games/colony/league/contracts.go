package league

import (
	"slices"
	"strings"

	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

const (
	contractDays = 3
	// Per cent of the usual price: a contract beats the market unless it is filled three times over.
	contractPrice, contractBonus = 80, 60
	// A contract wants this many colonies' most, in a small league.
	contractShares = 3
)

// contract is the fleet's order. It pays Price for each unit on delivery, and when day
// Due ends a Bonus for each, which is shared thinner if more came than were wanted.
type contract struct {
	Number int64 `json:"number"`
	rules.Lot
	Most      int64 `json:"most"` // from one colony
	Price     int64 `json:"price"`
	Bonus     int64 `json:"bonus"`
	Due       int64 `json:"due"`
	Delivered int64 `json:"delivered"`
}

func validContracts(contracts []contract) bool {
	return len(contracts) <= contractDays && !slices.ContainsFunc(contracts, func(c contract) bool {
		return !c.Good.Valid() || !games.Within(1, 1<<28, c.Units, c.Most) || !games.Within(0, rules.MostUnits, c.Price, c.Bonus) || !games.Within(0, 1<<40, c.Delivered)
	})
}

// share is the bonus on some units, if this many more were delivered.
func (c *contract) share(units, more int64) int64 {
	return units * c.Bonus * c.Units / max(c.Delivered+more, c.Units)
}

// worthSending is what a colony can spare for a contract, and how much more that would fetch than on the market.
func (c *contract) worthSending(v rules.Venture, spare *rules.Amounts, sent int64) (units, gain int64) {
	if units = min(spare[c.Good], c.Most-sent); units <= 0 {
		return 0, 0
	}
	return units, units*c.Price + c.share(units, units) - v.Market.Quote(c.Good, -units)
}

func (c *contract) deliveries() string { return numbered(deliveryKeys, c.Number) }

// postContract orders something that a colony could be making by the time it is due.
func (r *realm) postContract() {
	const monthsATier = 9
	due := min(r.Day+contractDays-1, r.Days)
	top := int(min(1+(due-1)*r.Turns/monthsATier, 3))
	var choices []rules.Good
	for good := rules.Ores; good < rules.Goods; good++ {
		if good.Tier() <= top && r.contractFor(good) == nil {
			choices = append(choices, good)
		}
	}
	good := choices[r.Seed.Dice(r.Day, "contract").Roll(int64(len(choices)))-1]
	most, usual := r.standard.Goods[good].Batch*r.Turns, r.Base.Usual(good)
	c := contract{
		Number: r.Day, Lot: rules.Lot{Good: good, Units: most * (contractShares * r.Crowd.depth() / smallDepth)}, Most: most,
		Price: usual * contractPrice / 100, Bonus: usual * contractBonus / 100, Due: due,
	}
	r.Contracts = append(r.Contracts, c)
}

func (r *realm) contractFor(good rules.Good) *contract {
	if at := slices.IndexFunc(r.Contracts, func(c contract) bool { return c.Good == good }); at >= 0 {
		return &r.Contracts[at]
	}
	return nil
}

func (v *visit) delivered(c *contract) (units int64) {
	v.get(c.deliveries()+v.id, &units)
	return units
}

func (v *visit) deliver(c *contract, units int64) error {
	if err := v.venture().Check(rules.Act(rules.Sell, c.Good, units)); err != nil {
		return err
	}
	before := v.delivered(c)
	if units > c.Most-before {
		return games.Refuse("The fleet takes at most %s from one colony, and you have sent %d.", console.Lot(c.Good, c.Most), before)
	}
	v.put(c.deliveries()+v.id, before+units)
	c.Delivered += units
	v.Colony.Stock[c.Good] -= units
	v.earn(c.Good, units*c.Price)
	v.Books.Sold[c.Good] += units
	v.Books.Paid += units * c.Price
	return nil
}

// settleContracts pays the bonuses of the contracts that are due by a day, and closes them.
func (r *realm) settleContracts(day int64) {
	for len(r.Contracts) > 0 && r.Contracts[0].Due <= day {
		c := r.Contracts[0]
		r.Contracts = r.Contracts[1:]
		var ids []string
		for key := range r.world.Records.Scan(c.deliveries()) {
			ids = append(ids, strings.TrimPrefix(key, c.deliveries()))
		}
		news, most := story{Kind: settled, Lot: rules.Lot{Good: c.Good, Units: c.Delivered}}, int64(0)
		for _, id := range ids {
			var units int64
			r.get(c.deliveries()+id, &units)
			bonus := c.share(units, 0)
			r.send(id, letter{Delivered: rules.Lot{Good: c.Good, Units: units}, Bonus: bonus})
			r.Books.Paid += bonus
			if news.Dollars += bonus; units > most {
				news.Who, most = id, units
			}
		}
		if r.clear(c.deliveries()); len(ids) > 0 {
			r.report(news)
		}
	}
}
