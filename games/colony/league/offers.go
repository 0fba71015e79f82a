package league

import (
	"iter"
	"math"
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

// What keeps one account from feeding another.
const (
	offerBand     = 10 // per cent either side of the day's price
	staleBand     = 20 // an offer lapses once the day's price is this far from it
	offerDays     = 3
	mostPosted    = 4
	freightAMonth = 2000 // dollars of offers, posted or taken, for each of a day's months
)

// offer is a deal that any other colony may take, whole. What it promises is in its owner's escrow.
type offer struct {
	Number int64  `json:"number"`
	Owner  string `json:"owner"`
	Buying bool   `json:"buying,omitempty"`
	rules.Lot
	Price int64 `json:"price"` // each
	Day   int64 `json:"day"`
	// To, if set, is the one player who may take it, and Note is for them.
	To   string `json:"to,omitempty"`
	Note string `json:"note,omitempty"`
}

func (o *offer) openTo(id string) bool { return o.To == "" || o.To == id || o.Owner == id }

// offersTo gives those that are for one player alone.
func (r *realm) offersTo(id string) (offers []offer) {
	var m member
	r.get(memberKeys+id, &m)
	for _, number := range m.Offered {
		if o, err := r.findOffer(number); err == nil {
			offers = append(offers, *o)
		}
	}
	return offers
}

// address lists a new offer for the player whom it is for, in place of those that have closed.
func (r *realm) address(o *offer) {
	var m member
	if r.get(memberKeys+o.To, &m) {
		m.Offered = append(slices.DeleteFunc(m.Offered, func(number int64) bool { return r.world.Records.Get(offerKey(number)) == nil }), o.Number)
		r.put(memberKeys+o.To, &m)
	}
}

// offerWords tells of the offers that are for the player alone.
func (v *visit) offerWords() (blocks []ansi.Block) {
	const most = 3
	offers := v.offersTo(v.id)
	for _, o := range offers[:min(len(offers), most)] {
		deal := "sell you"
		if o.Buying {
			deal = "buy your"
		}
		text := ansi.Say("{strong:%s} would %s %s at $%d: {key:take %v}", v.name(o.Owner), deal, o.goods(), o.Price, o.Number)
		if note := v.heard(o.Owner, o.Note); note != "" {
			text = ansi.Say("%s {strong:\"%s\"}", text, note)
		}
		blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "Offer ", Role: ansi.Gain}, Text: text})
	}
	return blocks
}

func (o *offer) total() int64 { return o.Units * o.Price }

func (o *offer) goods() string { return console.Lot(o.Good, o.Units) }

func offerKey(number int64) string { return numbered(offerKeys, math.MaxInt64-max(number, 0)) }

// openOffers gives the newest first.
func (r *realm) openOffers() iter.Seq[offer] {
	return func(yield func(offer) bool) {
		for key, data := range r.world.Records.Scan(offerKeys) {
			var o offer
			if !r.decode(key, data, &o) || !yield(o) {
				return
			}
		}
	}
}

func (r *realm) band(good rules.Good, percent int64) (low, high int64) {
	price := r.dayPrice(good)
	return price - price*percent/100, price + price*percent/100
}

func (c *charter) freightLeft() int64 { return max(freightAMonth*c.Date.Turns-c.Today.Freight, 0) }

// checkSide refuses a deal that the colony has not the freight, the cash or the goods for.
func (v *visit) checkSide(o *offer, buying bool) error {
	switch left := v.freightLeft(); {
	case o.Units > left/o.Price:
		return games.Refuse("You have $%d of freight left today: enough for %s at that price.", left, console.Lot(o.Good, left/o.Price))
	case !buying:
		return v.venture().Check(rules.Act(rules.Sell, o.Good, o.Units))
	case o.total() > v.Colony.Cash:
		return games.Refuse("That costs $%d and you have $%d; %s.", o.total(), v.Colony.Cash, v.venture().Shortfall(o.total()))
	}
	return nil
}

// post puts up an offer, and gives it its number.
func (v *visit) post(o *offer) error {
	switch low, high := v.band(o.Good, offerBand); {
	case o.Units < 1:
		return games.Refuse("The amount must be 1 or more.")
	case !games.Within(max(low, 1), high, o.Price):
		return games.Refuse("The price must lie near the market's: for %s today, $%d to $%d.", o.Good, low, high)
	case len(v.Posted) >= mostPosted:
		return games.Refuse("You have %d offers open, the most there can be. {key:withdraw} one first.", mostPosted)
	}
	if err := v.checkSide(o, o.Buying); err != nil {
		return err
	}
	v.LastOffer++
	v.Offers++
	o.Number, o.Owner, o.Day = v.LastOffer, v.id, v.Day
	if v.put(offerKey(o.Number), o); o.To != "" {
		v.address(o)
	}
	v.Posted = append(v.Posted, o.Number)
	v.Today.Freight += o.total()
	v.pledge(o, 1)
	return nil
}

// pledge moves what an offer promises into escrow (1) or back out of it (-1).
func (c *charter) pledge(o *offer, way int64) {
	if escrow := &c.Colony.Escrow; o.Buying {
		escrow.Cash = max(escrow.Cash+way*o.total(), 0)
		c.Colony.Book(rules.Purchases, -way*o.total())
	} else {
		escrow.Goods[o.Good] = max(escrow.Goods[o.Good]+way*o.Units, 0)
		c.Colony.Stock[o.Good] -= way * o.Units
	}
}

// exchange does one side of a deal between colonies. Goods arrive next month, however long the market's take.
func (c *charter) exchange(o *offer, buying bool) {
	if buying {
		c.Colony.Book(rules.Purchases, -o.total())
		c.Colony.Inbound[0][o.Good] += o.Units
	} else {
		c.earn(o.Good, o.total())
		c.Colony.Stock[o.Good] -= o.Units
	}
}

// conclude does the owner's side of an offer that has closed. One from a save that was lost is ignored.
func (c *charter) conclude(o *offer, taken bool) {
	if at := slices.Index(c.Posted, o.Number); at >= 0 {
		c.Posted = slices.Delete(c.Posted, at, at+1)
		if c.pledge(o, -1); taken {
			c.exchange(o, o.Buying)
		}
	}
}

func (r *realm) findOffer(number int64) (*offer, error) {
	var o offer
	switch {
	case r.get(offerKey(number), &o):
		return &o, nil
	case games.Within(1, r.LastOffer, number):
		return nil, games.Refuse("Offer %v has gone: it was taken or withdrawn, or it lapsed. Nothing was done.", number)
	}
	return nil, games.Refuse("There is no offer %v. {key:offers} lists them.", number)
}

func (r *realm) removeOffer(o *offer) {
	r.world.Records.Delete(offerKey(o.Number))
	r.Offers--
	o.Note = "" // so that no letter keeps it
}

func (v *visit) take(number int64) (*offer, error) {
	o, err := v.findOffer(number)
	if err != nil {
		return nil, err
	}
	if o.Owner == v.id {
		return nil, games.Refuse("That offer is your own. {key:withdraw %v} takes it back.", number)
	}
	if !o.openTo(v.id) {
		return nil, games.Refuse("That offer is for somebody else.")
	}
	if err := v.checkSide(o, !o.Buying); err != nil {
		return nil, err
	}
	v.removeOffer(o)
	v.exchange(o, !o.Buying)
	v.Today.Freight += o.total()
	v.Books.Direct += o.total()
	v.send(o.Owner, letter{Offer: o, Taker: v.id})
	v.tellOfDeal(o)
	seller, buyer := o.Owner, v.id
	if o.Buying {
		seller, buyer = buyer, seller
	}
	v.gossip(story{Kind: traded, Who: seller, Other: buyer, Lot: o.Lot, Dollars: o.total()})
	return o, nil
}

// tellOfDeal gives an offer's owner a reason to look in, if another player took it.
func (v *visit) tellOfDeal(o *offer) {
	if isRival(v.id) || isRival(o.Owner) {
		return
	}
	deed := "bought your"
	if o.Buying {
		deed = "sold you"
	}
	v.world.Tell(games.Player{ID: o.Owner}, v.world.Player, ansi.Say("%s %s for $%d (the league).", deed, o.goods(), o.total()).String())
}

func (v *visit) withdraw(number int64) (*offer, error) {
	o, err := v.findOffer(number)
	if err != nil {
		return nil, err
	}
	if o.Owner != v.id {
		return nil, games.Refuse("That offer is %s's, not yours.", v.name(o.Owner))
	}
	v.removeOffer(o)
	if v.conclude(o, false); o.Day == v.Day {
		v.Today.Freight = max(v.Today.Freight-o.total(), 0)
	}
	return o, nil
}

func (r *realm) lapseOffers() {
	for _, o := range slices.Collect(r.openOffers()) {
		if low, high := r.band(o.Good, staleBand); r.Day >= o.Day+offerDays || !games.Within(low, high, o.Price) {
			r.removeOffer(&o)
			r.send(o.Owner, letter{Offer: &o})
		}
	}
}

// gain is how much better taking an offer is than the same deal on the market.
func (c *charter) gain(o *offer) int64 {
	if o.Buying {
		return o.total() - c.Market.Quote(o.Good, -o.Units)
	}
	return c.Market.Quote(o.Good, o.Units) - o.total()
}

// letterWords tells the owner of an offer or a delivery what came of it.
func (r *realm) letterWords(l letter) ansi.Text {
	switch o := l.Offer; {
	case o == nil:
		return ansi.Say("The fleet pays you a bonus of {gain:$%d} for your %s.", l.Bonus, console.Lot(l.Delivered.Good, l.Delivered.Units))
	case l.Taker == "" && o.Buying:
		return ansi.Say("Your bid for %s lapsed, and you have your $%d back.", o.goods(), o.total())
	case l.Taker == "":
		return ansi.Say("Your offer of %s lapsed. The goods are back in store.", o.goods())
	case o.Buying:
		return ansi.Say("{strong:%s} sold you %s for $%d, due next month.", r.name(l.Taker), o.goods(), o.total())
	default:
		return ansi.Say("{strong:%s} bought your %s for {gain:$%d}.", r.name(l.Taker), o.goods(), o.total())
	}
}
