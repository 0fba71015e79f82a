package league

import (
	"iter"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// member is what the galaxy knows of a colony, and how others reach it.
type member struct {
	Worth   int64    `json:"worth"`
	Played  int64    `json:"played"`
	Day     int64    `json:"day"`     // when Worth last changed
	Opening int64    `json:"opening"` // Worth before that day
	Mail    []letter `json:"mail,omitempty"`
	// Offered are the offers that were made to it alone. Some may have closed.
	Offered []int64 `json:"offered,omitempty"`

	// In a Reach season Worth changes only at midnight, to that of the Purse.
	Zone  int64            `json:"sector,omitempty"`
	Purse purse            `json:"purse,omitzero"`
	Owed  []sector.Account `json:"owed,omitempty"` // by nights that the colony has not heard of
}

// letter is something that befell a colony in its absence. Each answers an offer or
// a delivery of the colony's own, so a mailbox cannot grow while its owner is away.
type letter struct {
	Offer *offer `json:"offer,omitempty"`
	Taker string `json:"taker,omitempty"` // none if the offer lapsed

	Delivered rules.Lot `json:"delivered,omitzero"`
	Bonus     int64     `json:"bonus,omitempty"`
}

// result is how a season ended for a player.
type result struct {
	Season   int64      `json:"season"`
	Place    int64      `json:"place"`
	Of       int64      `json:"of"`
	Worth    int64      `json:"worth"`
	Champion string     `json:"champion"`
	Night    *lastNight `json:"night,omitempty"`
}

func rankKey(id string, worth int64) string { return numbered(rankKeys, 1<<62-worth) + id }

// ranks reports whether a colony has a place in the standings. In a Reach season the computers' colonies only trade.
func (r *realm) ranks(id string) bool { return !r.Reach || !isRival(id) }

// stand stores a member at a new worth.
func (r *realm) stand(id string, m *member, worth int64) {
	if r.ranks(id) {
		r.world.Records.Delete(rankKey(id, m.Worth))
		r.world.Records.Put(rankKey(id, worth), []byte{'1'})
	}
	if m.Day == 0 {
		m.Worth = worth
	}
	if m.Day != r.Day && (worth != m.Worth || m.Day == 0) {
		m.Day, m.Opening = r.Day, m.Worth
	}
	m.Worth = worth
	r.put(memberKeys+id, m)
}

// send posts a letter. A bonus counts in the standings at once, as its owner may never call again.
func (r *realm) send(id string, l letter) {
	var m member
	if !r.get(memberKeys+id, &m) {
		return
	}
	if m.Mail = append(m.Mail, l); m.Zone == 0 {
		r.stand(id, &m, m.Worth+l.Bonus)
		return
	}
	m.Purse.Worth += l.Bonus
	r.put(memberKeys+id, &m)
}

func (v *visit) collect() {
	v.mail, v.member.Mail = v.member.Mail, nil
	for _, l := range v.mail {
		if l.Offer != nil {
			v.conclude(l.Offer, l.Taker != "")
		} else {
			v.earn(l.Delivered.Good, l.Bonus)
		}
	}
	v.settle()
}

func (c *charter) earn(good rules.Good, dollars int64) {
	c.Colony.Book(rules.Sales, dollars)
	c.Colony.Earned[good] += dollars
}

// ranked gives each colony's place and id, the richest first, from the keys alone.
func (r *realm) ranked() iter.Seq2[int64, string] {
	return func(yield func(int64, string) bool) {
		place, skip := int64(0), len(rankKey("", 0))
		for key := range r.world.Records.Scan(rankKeys) {
			if place++; !yield(place, key[min(skip, len(key)):]) {
				return
			}
		}
	}
}

func (r *realm) placeOf(id string) int64 {
	for place, other := range r.ranked() {
		if other == id {
			return place
		}
	}
	return r.Colonies
}

func (r *realm) noteLeader() {
	for _, id := range r.ranked() {
		if id != r.Leader {
			r.Leader = id
			r.report(story{Kind: tookLead, Who: id})
		}
		return
	}
}

// crown enters in the hall of fame each player who ended a month and still has an account.
func (r *realm) crown() {
	var ids []string
	for _, id := range r.ranked() {
		ids = append(ids, id)
	}
	r.clear(pastKeys)
	var scored []winner
	for i, id := range ids {
		var m member
		if isRival(id) || !r.get(memberKeys+id, &m) || m.Played == 0 {
			continue
		}
		player, found := r.world.Find(id)
		if !found {
			continue
		}
		place, of := int64(i+1), int64(len(ids))
		score := games.Result{Over: true, Scored: true, Score: m.Worth, Note: ansi.Say("season %v, %s of %d", r.Season, ordinal(place), of).String()}
		if scored = append(scored, winner{id, m.Worth}); len(scored) == 1 {
			if score.Title = champion; place > 1 {
				score.Note = ansi.Say("season %v, top player", r.Season).String()
			}
		}
		if r.Reach {
			r.world.AwardIn(reachDivision, player, score)
		} else {
			r.world.Award(player, score)
		}
		r.put(pastKeys+id, result{r.Season, place, of, m.Worth, scored[0].ID, r.lastNightOf(id, &m)})
	}
	r.celebrate(scored)
}

// name is looked up each time, so a renamed player is renamed everywhere and a deleted one is named nowhere.
func (r *realm) name(id string) string {
	if isRival(id) {
		return strings.TrimPrefix(id, rivalMark) + " (computer)"
	}
	if player, found := r.world.Find(id); found {
		return player.Name
	}
	return "A lost colony"
}

// standings shows the first few colonies, and a player's own with the one to catch.
func (r *realm) standings(own string, top int64) ansi.Table {
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "#", Right: true}, {Head: "Governor"}, {Head: "Net worth", Right: true},
		{Head: "Months", Right: true, Optional: true}, {Head: "Lately", Right: true, Optional: true},
	}}
	if r.Reach { // the months would tell who has called today
		table.Columns[3].Head = "Sector"
	}
	mine := int64(0)
	if own != "" {
		mine = r.placeOf(own)
	}
	for place, id := range r.ranked() {
		var m member
		if place > max(top, mine) {
			break
		} else if place > top && place < mine-1 || !r.get(memberKeys+id, &m) {
			continue
		}
		rank, name, lately := ansi.Say("{dim:%d}", place), ansi.In(ansi.Plain, r.name(id)), ansi.Say("{dim:away}")
		if id == own {
			rank, name = ansi.Say("{gain:>%d}", place), ansi.In(ansi.Gain, r.name(id))
		}
		if m.Day >= r.Day-1 {
			lately = ansi.Change(m.Worth-m.Opening, ansi.Dollars)
		}
		figure := m.Played
		if r.Reach {
			figure = m.Zone
		}
		table.Rows = append(table.Rows, []ansi.Text{rank, name, ansi.Say("{money:$%d}", m.Worth), ansi.Say("%d", figure), lately})
	}
	if r.Zones == 1 { // everyone's is the same
		table.Columns = slices.Delete(table.Columns, 3, 4)
		for i := range table.Rows {
			table.Rows[i] = slices.Delete(table.Rows[i], 3, 4)
		}
	}
	return table
}

// climbWords greets a better place, and names the colony that has been passed.
func (r *realm) climbWords(reached int64) ansi.Text {
	for place, id := range r.ranked() {
		if place > reached {
			return ansi.Say("{gain:You climb to %s}, ahead of {strong:%s}.", ordinal(reached), r.name(id))
		}
	}
	return nil
}

func ordinal(n int64) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return ansi.Number(n) + suffix
}

func months(count int64) string { return ansi.Count(count, "month", "months") }
