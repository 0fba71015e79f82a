package league

import (
	"cmp"
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

const (
	keptStories  = 40
	gossipADay   = 10
	shownStories = 6
)

type storyKind int

// The kinds of story. When the paper is full, the later kinds are dropped first.
const (
	marketNews storyKind = iota
	pioneered
	tookLead
	fell
	settled
	traded
	founded
)

// story is a piece of news. It holds players' ids, and is put into words when it is read.
type story struct {
	Kind  storyKind `json:"kind"`
	Day   int64     `json:"day"`
	Who   string    `json:"who,omitempty"`
	Other string    `json:"other,omitempty"`
	rules.Lot
	Dollars int64      `json:"dollars,omitempty"`
	News    rules.News `json:"news,omitzero"`
}

func (r *realm) report(s story) {
	r.LastStory++
	s.Day = r.Day
	r.put(numbered(storyKeys, r.LastStory), s)
	if r.LastStory > keptStories {
		r.world.Records.Delete(numbered(storyKeys, r.LastStory-keptStories))
	}
}

// gossip reports a small story, unless the day has had enough of them.
func (r *realm) gossip(s story) {
	if r.Gossip < gossipADay && (s.Kind != founded || !isRival(s.Who)) {
		r.Gossip++
		r.report(s)
	}
}

// stories gives the best of those after a number, in the order that they happened.
// It leaves out small news of the reader's own making, and news of prices or the lead that is stale.
func (v *visit) stories(after int64) (stories []story) {
	for number := max(after, v.LastStory-keptStories) + 1; number <= v.LastStory; number++ {
		var s story
		if !v.get(numbered(storyKeys, number), &s) {
			continue
		}
		if s.Kind == tookLead {
			stories = slices.DeleteFunc(stories, func(old story) bool { return old.Kind == tookLead })
		}
		if own := s.Kind >= traded && (s.Who == v.id || s.Other == v.id); !own && (s.Kind != marketNews || s.Day >= v.Day-1) {
			stories = append(stories, s)
		}
	}
	for len(stories) > shownStories {
		least := slices.MaxFunc(stories, func(a, b story) int { return cmp.Compare(a.Kind, b.Kind) })
		at := slices.Index(stories, least)
		stories = slices.Delete(stories, at, at+1)
	}
	return stories
}

func (v *visit) storyWords(s story) ansi.Text {
	who := ansi.In(ansi.Strong, v.name(s.Who))
	switch s.Kind {
	case marketNews:
		return console.Console{Venture: v.venture()}.NewsWords(s.News)
	case pioneered:
		return ansi.Say("%s is the first in the galaxy to make {money:%s}.", who, s.Good)
	case tookLead:
		return ansi.Say("%s ends the day in the lead.", who)
	case fell:
		return ansi.Say("%s {loss:has lost a colony}.", who)
	case settled:
		return ansi.Say("The fleet shares out $%d for %s. %s sent most.", s.Dollars, console.Lot(s.Good, s.Units), who)
	case traded:
		return ansi.Say("%s sells %s to {strong:%s} for $%d.", who, console.Lot(s.Good, s.Units), v.name(s.Other), s.Dollars)
	}
	return ansi.Say("%s founds a colony.", who)
}

// marketWords tells which prices the others have pushed down: first those that a player
// can be blamed for, then those of goods that the reader sells.
func (v *visit) marketWords() []ansi.Block {
	const shown = 2
	var blamed, felt []ansi.Block
	goods := make([]rules.Good, rules.Goods)
	for good := range rules.Goods {
		goods[good] = good
	}
	slices.SortStableFunc(goods, func(a, b rules.Good) int { return cmp.Compare(v.Market.Bid[a], v.Market.Bid[b]) })
	for _, good := range goods {
		fall := (whole - v.Market.Bid[good] + whole/200) * 100 / whole
		switch last := v.Sellers[good]; {
		case fall < 1:
		case last.Who != v.id && halvesLeft(last.Hour, v.Hour) > 0:
			who := ansi.Say("{strong:%s} has", v.name(last.Who))
			if fall*whole/100 > mostPush*steadyHalves/halves { // more than one colony could do
				who = ansi.Say("{strong:%s} and others have", v.name(last.Who))
			}
			blamed = append(blamed, item("Market", "%s been selling %s: your price is {loss:%d%% down}.", who, good, fall))
		case v.Colony.Earned[good] > 0:
			felt = append(felt, item("Market", "Other colonies' sales have your price for %s {loss:%d%% down}.", good, fall))
		}
	}
	return append(blamed, felt...)[:min(len(blamed)+len(felt), shown)]
}

func (v *visit) mailWords() (blocks []ansi.Block) {
	for _, l := range v.mail {
		blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "Mail  ", Role: ansi.Gain}, Text: v.letterWords(l)})
	}
	return blocks
}

// paper tells what has happened since a story's number.
func (v *visit) paper(after int64) []ansi.Block {
	const fewEnough = 7 // to list them all
	top := int64(3)
	if v.Colonies <= fewEnough {
		top = fewEnough
	}
	blocks := append([]ansi.Block{v.heading("The Daily Orbit")}, v.mailWords()...)
	for _, s := range v.stories(after) {
		blocks = append(blocks, item(ansi.Say("Day %-2v", s.Day).String(), "%s", v.storyWords(s)))
	}
	return append(append(blocks, v.tradeWords()...), v.standings(v.id, top))
}

func (v *visit) tradeWords() []ansi.Block {
	if v.Colony.Ending != 0 {
		return nil
	}
	blocks := v.marketWords()
	for _, c := range v.Contracts {
		blocks = append(blocks, item("Wanted", "{strong:%s} by %s, at up to {money:$%d} each.", console.Lot(c.Good, c.Units), v.dayWords(c.Due), c.Price+c.Bonus))
	}
	return blocks
}

func (c calendar) heading(title string) ansi.Heading {
	return ansi.Heading{Title: title, Aside: ansi.Say("Day {strong:%d} of %d", c.Day, c.Days)}
}

func (c calendar) dayWords(day int64) string {
	if day == c.Day {
		return "tonight"
	}
	return "day " + ansi.Number(day)
}
