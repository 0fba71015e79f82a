package league

import "porthole/games/colony/internal/rules"

// How one colony's deals reach the others. Shares of a price are in millionths.
const (
	whole      = 1_000_000
	smallDepth = 1000
	// pull is what dealing a market's whole depth every month would do to the others' price, but for the cap.
	pull = whole * 4 / 10
	// mostPush is how far one colony can push a price for the others in a day, each way.
	mostPush = whole * 3 / 100
	// Others' deals help a colony only by this fraction of their weight, and never by more than
	// mostHelp. They can hurt it in full. So accomplices are of little use.
	helpFraction, mostHelp = 4, whole * 15 / 1000
	// smallLeague is how many traders the market is made for, each of whom sells tradersProducts
	// heavily every day. With more it deepens in proportion.
	smallLeague, tradersProducts = 12, 3
)

// weight is what some deals do to the prices of those who did not make them.
type weight struct {
	Sold   rules.Amounts `json:"sold,omitzero"`
	Bought rules.Amounts `json:"bought,omitzero"`
}

func (w *weight) add(other *weight, times int64) {
	for good := range rules.Goods {
		w.Sold[good] += times * other.Sold[good]
		w.Bought[good] += times * other.Bought[good]
	}
}

// A deal weighs two halves for 24 hours and one half for 24 more. Whole days make the
// hour of a call immaterial: whenever it is, as much has just lifted as has been added.
const (
	halves = 2
	// steadyHalves is the weight of something that is done every day.
	steadyHalves = 2 + 1
)

func halvesLeft(dealt, now int64) int64 { return min(max(halves-(now-dealt)/hoursADay, 0), halves) }

// lighten lifts a half from the deals of this hour yesterday, and of the day before.
func (r *realm) lighten() {
	for days := int64(1); days <= halves; days++ {
		var old weight
		if key := numbered(hourKeys, r.Hour-days*hoursADay); r.get(key, &old) {
			if r.Crowd.add(&old, -1); days == halves {
				r.world.Records.Delete(key)
			}
		}
	}
}

// depth is smallDepth in a small league, and more in a large one. It goes by the products
// that are sold and not by the accounts, so idle colonies cannot thin the others' weight.
func (w *weight) depth() int64 {
	var sold int64
	for _, push := range w.Sold[rules.Ores:] {
		sold += push
	}
	return max(sold*smallDepth/(smallLeague*tradersProducts*mostPush*steadyHalves), smallDepth)
}

// market is the galaxy's market as one colony meets it: the day's prices, moved by
// what the others have dealt, with the colony's own deals on the solo game's curve.
type market struct {
	rules.Market
	Bid rules.Amounts `json:"bid"`
	Ask rules.Amounts `json:"ask"`

	dealt books // during this move
}

// follow takes up the galaxy's prices, and keeps the colony's own place on each curve.
func (m *market) follow(galaxy *rules.Market, crowd, own *weight) {
	before, depth := m.Listings, crowd.depth()
	m.Market = *galaxy
	others := func(all, own int64) int64 {
		return min(max(all-own, 0)*smallDepth/(halves*depth), whole/2)
	}
	for good := range rules.Goods {
		m.Listings[good].Pressure = before[good].Pressure
		sold, bought := others(crowd.Sold[good], own.Sold[good]), others(crowd.Bought[good], own.Bought[good])
		m.Bid[good] = whole*whole/(whole+sold) + min(bought/helpFraction, mostHelp)
		m.Ask[good] = whole + bought - min(sold/helpFraction, mostHelp)
	}
}

// prices is the market as a colony that has made no deals would meet it.
func (r *realm) prices() *market {
	var m market
	m.follow(&r.Base, &r.Crowd, &weight{})
	return &m
}

// dayPrice is the middle price of a good today, which no deal moves.
func (r *realm) dayPrice(good rules.Good) int64 {
	return (r.Base.Quote(good, 1) + r.Base.Quote(good, -1)) / 2
}

// Quote rounds against the colony, so splitting an order still cannot gain.
func (m *market) Quote(good rules.Good, units int64) int64 {
	dollars := m.Market.Quote(good, units)
	scale, up := m.Ask[good], int64(whole-1)
	if units < 0 {
		scale, up = m.Bid[good], 0
	}
	return dollars/whole*scale + (dollars%whole*scale+up)/whole
}

func (m *market) Deal(good rules.Good, units int64) int64 {
	dollars := m.Quote(good, units)
	m.Market.Deal(good, units)
	if units < 0 {
		m.dealt.Sold[good] -= units
		m.dealt.Paid += dollars
	} else {
		m.dealt.Bought[good] += units
		m.dealt.Charged += dollars
	}
	return dollars
}

// mark is the weight of one colony's deals in one hour, kept so that it is not felt twice.
type mark struct {
	Hour int64 `json:"hour"`
	weight
}

// press passes this move's deals on to the galaxy.
func (v *visit) press() {
	dealt := v.Market.dealt
	if v.Market.dealt = (books{}); dealt == (books{}) {
		return
	}
	v.Books.Paid += dealt.Paid
	v.Books.Charged += dealt.Charged
	pushed := &v.Today.Pushed
	var push weight
	for good := range rules.Goods {
		v.Books.Sold[good] += dealt.Sold[good]
		v.Books.Bought[good] += dealt.Bought[good]
		each := pull / (v.standard.Goods[good].Depth * v.Turns)
		push.Sold[good] = min(dealt.Sold[good]*each, mostPush-pushed.Sold[good])
		push.Bought[good] = min(dealt.Bought[good]*each, mostPush-pushed.Bought[good])
		if push.Sold[good] > 0 && pushed.Sold[good]+push.Sold[good] >= mostPush/3 && !isRival(v.id) {
			v.Sellers[good] = seller{v.id, v.Hour}
		}
	}
	if push == (weight{}) {
		return
	}
	pushed.add(&push, 1)
	v.Crowd.add(&push, halves)
	if len(v.Marks) == 0 || v.Marks[len(v.Marks)-1].Hour != v.Hour {
		v.Marks = append(v.Marks, mark{Hour: v.Hour})
	}
	v.Marks[len(v.Marks)-1].add(&push, 1)
	var hour weight
	v.get(numbered(hourKeys, v.Hour), &hour)
	hour.add(&push, 1)
	v.put(numbered(hourKeys, v.Hour), &hour)
}
