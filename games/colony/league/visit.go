package league

import (
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
)

// charter is one colony's part in a season, whether a player runs it or the computer.
type charter struct {
	Date   calendar      `json:"date"` // as at the last move
	Colony rules.Colony  `json:"colony"`
	Market market        `json:"market"`
	Played int64         `json:"played"` // months ended this season
	Today  today         `json:"today"`
	Marks  []mark        `json:"marks,omitempty"`
	Posted []int64       `json:"posted,omitempty"` // its open offers
	People people.Memory `json:"people,omitzero"`

	table *rules.Numbers // the standard one
}

// today is what a colony has used of the day's allowances.
type today struct {
	Months  int64  `json:"months"`
	Freight int64  `json:"freight"` // dollars
	Pushed  weight `json:"pushed"`
}

func (c *charter) venture() rules.Venture {
	return rules.Venture{Colony: &c.Colony, Market: &c.Market, Numbers: c.Market.Numbers}
}

// turnsLeft is worked out from the day, and is never handed out, so it cannot be handed out twice.
func (c *charter) turnsLeft() int64 {
	return max(min(c.behind(), c.Date.Turns+c.Date.CatchUp-c.Today.Months), 0)
}

// behind is the months that the season has reached and the colony has not played.
func (c *charter) behind() int64 { return c.Date.Day*c.Date.Turns - c.Played }

// fallen reports whether the colony was lost with some of the season still to play.
func (c *charter) fallen() bool {
	return c.Colony.Ending != 0 && c.Played < c.Date.Days*c.Date.Turns
}

func (c *charter) mayEnd() error {
	switch {
	case c.turnsLeft() > 0:
		return nil
	case c.Date.Day == c.Date.Days:
		return games.Refuse("You have played all the months that the last day allows. You can still trade until midnight.")
	}
	return games.Refuse("No months are left today. Midnight brings %d more; until then you can trade, build and post {key:offers}.",
		c.Date.Turns+min(c.behind(), c.Date.CatchUp))
}

// visit is a colony in the galaxy, for the length of a move.
type visit struct {
	*realm
	*charter
	id     string
	member member
	// mail is what was waiting, and has now been acted on.
	mail []letter

	// zone is nil but for a player in a Reach season.
	zone *zone
	seat int
	// The line being obeyed, and any words for another player that were cut from it.
	typed, words string
	// overnight says that midnight has passed since the player last saw the screen, and sealed that the line was one for the night.
	overnight, sealed bool
}

// visit brings a colony up to date: it founds one for a newcomer or a new season, and empties its mailbox.
func (r *realm) visit(id string, c *charter) *visit {
	v := &visit{realm: r, charter: c, id: id}
	known := r.get(memberKeys+id, &v.member)
	if !known && r.ranks(id) {
		r.Colonies++
		r.gossip(story{Kind: founded, Who: id})
	}
	if !known || c.Date.Season != r.Season {
		// A player whose save was lost starts again from the month that they had reached.
		*c = charter{Played: v.member.Played}
		v.found()
	}
	c.table = r.standard
	if c.Date != r.calendar {
		c.Date, c.Today = r.calendar, today{}
	}
	v.collect()
	if v.look(); r.Reach && !isRival(id) {
		v.sit()
	}
	return v
}

// found deals the colony a planet, in the month that it has reached.
func (v *visit) found() {
	numbers := v.numbers(v.standard)
	v.Books.count(&v.Colony, -1)
	v.Books.Home += atHome(&v.Colony.Ledger) - v.Colony.Cash - v.Colony.Escrow.Cash
	v.Colony = rules.NewColony(numbers, v.Seed.Dice(v.Played, "planet "+v.id))
	v.Colony.Planet = int((v.Season + v.Colonies + v.Played) % rules.Planets) // so that friends' planets differ in name
	v.Books.count(&v.Colony, 1)
	v.Books.Home += v.Colony.Cash
	v.Market, v.People = market{}, people.Memory{}
	v.look()
	v.dropUnpaid()
	if v.member.Day == 0 {
		v.stand(v.id, &v.member, v.venture().Worth())
	}
	if v.Colony.Month = min(v.Played+1, numbers.Months); v.Played >= numbers.Months {
		v.Colony.Ending = rules.Completed
	}
}

// look brings the colony's prices up to date. Those of a colony that has ended stay as they were.
func (v *visit) look() {
	if v.Colony.Ending != 0 {
		return
	}
	v.Marks = slices.DeleteFunc(v.Marks, func(m mark) bool { return halvesLeft(m.Hour, v.Hour) == 0 })
	var own weight
	for i := range v.Marks {
		own.add(&v.Marks[i].weight, halvesLeft(v.Marks[i].Hour, v.Hour))
	}
	v.Market.follow(&v.Base, &v.Crowd, &own)
	v.bend()
}

// endMonth passes a month for this colony alone. The galaxy's news comes with the days.
func (v *visit) endMonth() (rules.Report, rules.News) {
	report := v.work()
	v.Played++
	v.Today.Months++
	for good := range rules.Goods {
		if report.Made[good] > 0 && good.Tier() > v.Pioneered {
			v.Pioneered = good.Tier()
			v.report(story{Kind: pioneered, Who: v.id, Lot: rules.Lot{Good: good}})
		}
	}
	if v.Colony.Ending == 0 {
		v.Market.Recover(v.standard.Recovery, 100)
		v.look()
		v.receiveCaller()
		return report, rules.News{}
	}
	for _, number := range slices.Clone(v.Posted) {
		_, _ = v.withdraw(number)
	}
	if v.Colony.Ending != rules.Completed {
		v.gossip(story{Kind: fell, Who: v.id})
	}
	return report, rules.News{}
}

// work runs the month's end, and books what it did apart from what it traded.
func (v *visit) work() rules.Report {
	v.press()
	c, dealt := &v.Colony, &v.Market.dealt
	sales := c.Ledger[rules.Sales]
	v.Books.count(c, -1)
	if v.zone != nil {
		trust(v.Market.Numbers, c.Rumour)
	}
	report := v.venture().EndMonthWith(v.Seed.Dice(v.Played, "colony "+v.id), func() {
		if v.People.Income != 0 {
			v.People.Pay(v.venture())
		}
	})
	v.Books.count(c, 1)
	for good := range rules.Goods {
		v.Books.Made[good] += dealt.Sold[good] - dealt.Bought[good]
	}
	dealt.Paid = c.Closed[rules.Sales] - sales + c.Closed[rules.Overflow] // overflow fetches less than its quote
	v.Books.Home += atHome(&c.Closed)
	v.press()
	return report
}

func (b *books) count(c *rules.Colony, way int64) {
	for good := range rules.Goods {
		b.Made[good] += way * (c.Stock[good] + c.Coming(good) + c.Escrow.Goods[good])
	}
}

// atHome is the part of a ledger that is neither trade nor the Reach.
func atHome(ledger *rules.Ledger) int64 {
	return ledger.Total() - ledger[rules.Sales] - ledger[rules.Overflow] - ledger[rules.Purchases] - ledger[rules.Convoys] - ledger[rules.Fleet]
}

// leave tells the galaxy what the colony did, and what it is now worth.
func (v *visit) leave() {
	v.press()
	if v.member.Played = v.Played; v.zone == nil {
		v.stand(v.id, &v.member, v.venture().Worth())
		return
	}
	v.member.Purse = v.purse()
	v.put(memberKeys+v.id, &v.member)
	v.writeZone(v.zone)
}
