package league

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

// notices are the league's lines on the dashboard.
func (s *state) notices() []ansi.Text {
	left := ansi.Say("{gain:%s} to play", months(s.turnsLeft()))
	if s.turnsLeft() == 0 {
		left = ansi.Say("{loss:no months} left")
	}
	notices := []ansi.Text{ansi.Say("Day %d: %s. {strong:%s} of %d in {key:standings}. See {key:offers} (%d), {key:contracts}.",
		s.Date.Day, left, ordinal(s.Place), s.Colonies, s.Offers)}
	var owed, best int64
	for _, c := range s.Contracts {
		owed += c.share(s.Sent[c.Good], 0)
	}
	if owed > 0 {
		notices = append(notices, ansi.Say("The fleet's bonuses may add up to {gain:$%d}.", owed))
	}
	spare := s.venture().Spare()
	for _, c := range s.Contracts {
		if units, gain := c.worthSending(s.venture(), &spare, s.Sent[c.Good]); gain > best {
			best, notices = gain, append(notices[:1], ansi.Say("The fleet pays {gain:$%d} over the market: {key:%s}", gain, delivery(c.Good, units)))
		}
	}
	return notices
}

func typed(good rules.Good) string { return strings.ToLower(good.String()) }

// offerList shows a colony's own offers and then the others', of one good or of all.
// Those that it has a use or the goods for come first, by what they would gain.
func (v *visit) offerList(good rules.Good) []ansi.Block {
	const mostRows = 14
	flows, spare := v.venture().Flows(), v.venture().Spare()
	rank := func(o *offer) int {
		switch {
		case o.Owner == v.id:
			return 0
		case o.Buying && spare[o.Good] >= o.Units, !o.Buying && flows.Used[o.Good]+flows.UsedOnce[o.Good] > 0:
			return 1
		}
		return 2
	}
	offers := slices.DeleteFunc(slices.Collect(v.openOffers()), func(o offer) bool { return good.Valid() && o.Good != good || !o.openTo(v.id) })
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Or(rank(&a)-rank(&b), cmp.Compare(v.gain(&b), v.gain(&a))) })
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		right("#"), {Head: "You can"}, right("Each"), right("Gain"),
		{Head: "Spare", Right: true, Optional: true}, {Head: "With", Optional: true},
	}}
	lines := map[string]string{}
	for _, o := range offers[:min(len(offers), mostRows)] {
		if number := strconv.FormatInt(o.Number, 10); o.Owner == v.id {
			lines[number] = "withdraw " + number
		} else if v.checkSide(&o, !o.Buying) == nil {
			lines[number] = "take " + number
		}
		deal, gain, with := ansi.Say("buy {strong:%s}", o.goods()), ansi.Change(v.gain(&o), ansi.Dollars), v.name(o.Owner)
		if o.Buying != (o.Owner == v.id) {
			deal = ansi.Say("sell {strong:%s}", o.goods())
		}
		if o.Owner == v.id {
			gain, with = ansi.Say("{dim:yours}"), "whoever takes it"
		}
		if o.To == v.id {
			with += ", for you alone"
		} else if o.To != "" {
			with = v.name(o.To)
		}
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.Say("{key:%v}", o.Number), deal, ansi.Say("{money:$%d}", o.Price), gain, ansi.Say("%d", spare[o.Good]), ansi.In(ansi.Plain, with),
		})
	}
	footer := ansi.Say("Gain is over the same deal on the market. {key:take} one by its number.")
	if len(offers) > mostRows {
		footer = ansi.Say("%s There are %d more: name a good, as in {key:offers steel}.", footer, len(offers)-mostRows)
	}
	blocks := []ansi.Block{v.heading("Offers"), ansi.Linked{Block: table, Lines: lines}, footer}
	if len(table.Rows) == 0 {
		blocks = []ansi.Block{v.heading("Offers"), ansi.Say("None are open.")}
	}
	if good.Valid() {
		low, high := v.band(good, offerBand)
		blocks = append(blocks, ansi.Say("%s can be offered at $%d to $%d today.", good, low, high))
	}
	return append(blocks, ansi.Say("To post one: {key:offer 20 steel} or {key:bid 40 iron at 30}. Freight left today: {money:$%d}.", v.freightLeft()))
}

func (v *visit) contractList() []ansi.Block {
	var chart ansi.Chart
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Good"}, right("Pays"), right("Bonus"), right("You sent"),
		{Head: "Market pays", Right: true, Optional: true}, {Head: "You have", Right: true, Optional: true},
	}}
	for i := range v.Contracts {
		c := &v.Contracts[i]
		chart = append(chart, ansi.Bar{
			Label: c.Good.String(), Parts: []ansi.Part{{Amount: min(c.Delivered, c.Units), Role: ansi.Money}}, Max: c.Units,
			Note: ansi.Say("{strong:%d}/%d by %s", c.Delivered, c.Units, v.dayWords(c.Due)),
		})
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.Say("{strong:%s}", c.Good), ansi.Say("{money:$%d}", c.Price), ansi.Say("{gain:+$%d}", c.share(1, 1)),
			ansi.Say("%d{dim:/%d}", v.delivered(c), c.Most), ansi.Say("$%d", v.Market.Quote(c.Good, -1)), ansi.Say("%d", v.Colony.Stock[c.Good]),
		})
	}
	return []ansi.Block{
		v.heading("Fleet contracts"), chart, table,
		ansi.Say("The fleet pays on delivery, and adds the bonus when the day that it names ends. If more comes than it wants, the bonus is shared thinner. A delivery moves no price."),
		ansi.Say("To send some: {key:deliver 15 %s}.", typed(v.Contracts[0].Good)),
	}
}

func right(head string) ansi.Column { return ansi.Column{Head: head, Right: true} }

// survey is the sysop's view.
func (r *realm) survey() []ansi.Block {
	const top = 10
	now := r.world.Now
	last := time.Unix((r.First+r.Days-1)*hoursADay*secondsAnHour, 0).UTC()
	blocks := []ansi.Block{
		r.heading(ansi.Say("League season %v", r.Season).String()),
		ansi.Say("%s. It is %s, and ends with %s; the time is now %s.", r.pace(), r.kind(), last.Format("Monday 2 January 2006"), now.Format("15:04 MST")),
	}
	if next := scheduled(r.world); next.Days != r.Days || next.Turns != r.Turns || next.CatchUp != r.CatchUp || next.Reach != r.Reach {
		blocks = append(blocks, ansi.Say("The next season will have %s, and be %s.", next.pace(), next.kind()))
	}
	if ahead := r.Hour - now.Unix()/secondsAnHour; ahead > 0 {
		blocks = append(blocks, ansi.Say("{danger:The clock has been set back}: the galaxy will wait %s for it. A new season would start from today.", ansi.Count(ahead, "hour", "hours")))
	}
	var computers int64
	for _, id := range r.ranked() {
		if isRival(id) {
			computers++
		}
	}
	blocks = append(blocks, ansi.Fields{
		{Label: "Players", Value: ansi.Say("%d", r.Colonies-computers)},
		{Label: "Open offers", Value: ansi.Say("%d", r.Offers)},
		{Label: "Traded by offers", Value: ansi.Say("$%d", r.Books.Direct)},
		{Label: "Colonies' sales", Value: ansi.Say("$%d", r.Books.Paid)},
		{Label: "Purchases", Value: ansi.Say("$%d", r.Books.Charged)},
		{Label: "Sectors", Value: ansi.Say("%d", r.Zones)},
		{Label: "Convoys less moons", Value: ansi.Change(r.Books.Reach, ansi.Dollars)},
		{Label: "Grants and loans less bills", Value: ansi.Change(r.Books.Home, ansi.Dollars)},
	})
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Good"}, right("Sell at"), right("Buy at"), right("Net made"), right("Sold"), right("Bought"), {Head: "Contract"},
	}}
	prices := r.prices()
	for good := range rules.Goods {
		var wanted ansi.Text
		if c := r.contractFor(good); c != nil {
			wanted = ansi.Say("%d/%d by %s", c.Delivered, c.Units, r.dayWords(c.Due))
		}
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.Say("%s", good), ansi.Say("$%d", prices.Quote(good, -1)), ansi.Say("$%d", prices.Quote(good, 1)), ansi.Say("%d", r.Books.Made[good]),
			ansi.Say("%d", r.Books.Sold[good]), ansi.Say("%d", r.Books.Bought[good]), wanted,
		})
	}
	return append(blocks, table, r.standings("", top))
}
