package kingdom

import (
	"fmt"
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/kingdom/internal/stats"
)

// event declares something that can befall a realm in the remastered edition.
type event struct {
	name    string
	changes total
	inputs  []string // the stats that when and effect read
	when    func(stats.Values) bool
	// effect is a gain, or below zero a loss. It runs only if when holds.
	effect  func(stats.Values, games.Dice) int64
	news    string // %s is the effect: "12 people", "300 baskets" or a village's name
	why     func(stats.Values) ansi.Text
	weather *weather // what it does to that season's picture
	// foretold puts a warning in the census from a season ahead.
	foretold bool
}

// because is a reason that needs no figures.
func because(reason string) func(stats.Values) ansi.Text {
	return func(stats.Values) ansi.Text { return ansi.In(ansi.Plain, reason) }
}

// total names a stat that adds up the effects of events.
type total string

const (
	peopleTotal  total = "people total"
	riceTotal    total = "rice total"
	villageTotal total = "village total"
)

const tithePercent = 75

// figures are the stats that events may read.
var figures = []stats.Stat{
	{Name: "turn"}, {Name: "people"}, {Name: "rice"}, {Name: "villages"}, {Name: "harvest"}, {Name: "tithe percent"},
	ofTurn("year", yearOf), ofTurn("season", seasonOf),
	quotient("crowd", "people", "villages"), quotient("stock", "rice", "villages"), quotient("plenty", "rice", "people"),
}

func ofTurn(name string, of func(turn int64) int64) stats.Stat {
	return stats.Stat{Name: name, Inputs: []string{"turn"}, Formula: func(v stats.Values, _ games.Dice) int64 { return of(v("turn")) }}
}

func quotient(name, whole, parts string) stats.Stat {
	return stats.Stat{Name: name, Inputs: []string{whole, parts}, Formula: func(v stats.Values, _ games.Dice) int64 { return v(whole) / v(parts) }}
}

// almanac works out events. It is only ever asked about a realm that still stands.
type almanac struct {
	events  []event
	effects *stats.Engine // the figures, the events and their totals
	figures *stats.Engine // the figures alone, which roll no dice
}

func newAlmanac(events []event) (*almanac, error) {
	all := slices.Clone(figures)
	parts := map[total][]string{peopleTotal: nil, riceTotal: nil, villageTotal: nil}
	for _, e := range events {
		if _, known := parts[e.changes]; !known || e.when == nil || e.effect == nil || e.news == "" || e.why == nil {
			return nil, fmt.Errorf("the event %q needs changes, when, effect, news and why", e.name)
		}
		parts[e.changes] = append(parts[e.changes], e.name)
		all = append(all, stats.Stat{Name: e.name, Inputs: e.inputs, Formula: func(v stats.Values, dice games.Dice) int64 {
			if !e.when(v) {
				return 0
			}
			return e.effect(v, dice)
		}})
	}
	for _, name := range []total{peopleTotal, riceTotal, villageTotal} {
		all = append(all, stats.Stat{Name: string(name), Inputs: parts[name], Formula: func(v stats.Values, _ games.Dice) (sum int64) {
			for _, part := range parts[name] {
				sum += v(part)
			}
			return sum
		}})
	}
	effects, err := stats.New(all...)
	if err != nil {
		return nil, err
	}
	alone, err := stats.New(figures...)
	return &almanac{events, effects, alone}, err
}

// fill sets a sheet's core stats from a realm.
func fill(sheet *stats.Sheet, r realm, harvested int64) {
	err := sheet.Set(map[string]int64{
		"turn": r.Turn, "people": r.People, "rice": r.Rice, "villages": r.Villages, "harvest": harvested, "tithe percent": tithePercent,
	})
	if err != nil {
		panic(err) // these names and those in figures have drifted apart
	}
}

// befell is the chronicle's entry for an event that had an effect.
type befell struct {
	*event
	amount  int64
	figures stats.Values // as they stood before any event
}

// strike applies a season's events to a realm.
func (a *almanac) strike(r *realm, harvested int64, dice games.Dice) (entries chronicle) {
	sheet := a.effects.Sheet(dice)
	fill(sheet, *r, harvested)
	for i, e := range a.events {
		if amount := sheet.Get(e.name); amount != 0 {
			entries = append(entries, befell{&a.events[i], amount, sheet.Get})
		}
	}
	r.People = max(0, r.People+sheet.Get(string(peopleTotal)))
	r.Rice += sheet.Get(string(riceTotal))
	r.Villages = min(max(r.Villages+sheet.Get(string(villageTotal)), fewestVillages), mostVillages)
	return entries
}

// omen is a foretold event that is due.
type omen struct {
	name string
	now  bool // this season, or else the next
}

func (a *almanac) foretell(r realm) (omens []omen) {
	sheet := a.figures.Sheet(nil)
	for _, now := range []bool{true, false} {
		fill(sheet, r, 0)
		for _, e := range a.events {
			if e.foretold && e.when(sheet.Get) {
				omens = append(omens, omen{e.name, now})
			}
		}
		r.Turn++
	}
	return omens
}
