package seas

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"porthole/games"
)

// table is one moment of a game. Its exported fields are the snapshot.
type table struct {
	Seed   games.Seed `json:"seed"`
	Voyage int        `json:"voyage"`
	Ships  []ship     `json:"ships"`
	Orders []order    `json:"orders"`         // one for each person, and secret
	Last   []passage  `json:"last,omitempty"` // the voyage before, by seat

	crew   roster
	prices market
	hunter int
}

func deal(setup games.TableSetup) *table {
	t := &table{Seed: setup.Seed, Voyage: 1, Orders: make([]order, len(setup.Names)), crew: newRoster(setup.Names)}
	t.Ships = slices.Repeat([]ship{{Port: hongKong}}, len(t.crew))
	t.post()
	return t
}

// post draws what the seed holds for this voyage.
func (t *table) post() {
	t.prices = drawMarket(t.Voyage, t.Seed.Dice(int64(t.Voyage), "prices"))
	t.hunter = drawHunter(t.Voyage, t.Ships, t.Seed.Dice(int64(t.Voyage), "hunter"))
}

func (t *table) Round() int               { return t.Voyage }
func (t *table) Over() bool               { return t.Voyage > voyages }
func (t *table) Marshal() ([]byte, error) { return json.Marshal(t) }

// seated reports whether a seat is a person's.
func (t *table) seated(seat int) bool { return seat >= 0 && seat < len(t.Orders) }

func (t *table) Awaits(seat int) bool {
	return !t.Over() && t.seated(seat) && !t.Orders[seat].complete()
}

// Apply lays what was said over the seat's order so far, so that an order can be given or changed a word at a time.
func (t *table) Apply(seat int, move games.Move) (games.TableOutcome, error) {
	switch {
	case !t.seated(seat):
		return games.TableOutcome{}, errors.New("nobody has that seat")
	case t.Over():
		return games.TableOutcome{}, games.Refuse("The last voyage is over.")
	}
	said, err := t.parse(seat, move.Text)
	if err != nil {
		return games.TableOutcome{}, err
	}
	before, next := t.Orders[seat], *t
	next.Orders = slices.Clone(t.Orders)
	next.Orders[seat] = order{cmp.Or(said.Port, before.Port), cmp.Or(said.Stance, before.Stance), cmp.Or(said.Hunt, before.Hunt)}
	if slices.ContainsFunc(next.Orders, func(o order) bool { return !o.complete() }) {
		return games.TableOutcome{Next: &next, Blocks: next.acknowledge(seat, said)}, nil
	}
	return games.TableOutcome{Next: next.resolve(), Redraw: true}, nil
}

func (t *table) Deadline() games.Table {
	if t.Over() {
		return t
	}
	return t.resolve()
}

// resolve sails the voyage, with mates and computer captains ordering for those who have not.
func (t *table) resolve() *table {
	next := *t
	next.Ships, next.Orders, next.Last = slices.Clone(t.Ships), make([]order, len(t.Orders)), make([]passage, len(t.Ships))
	dice := t.Seed.Dice(int64(t.Voyage), "computers")
	for seat, s := range t.Ships {
		p := &next.Last[seat]
		switch {
		case !t.seated(seat):
			p.Order = computerOrder(t.Voyage, s, &t.prices, dice)
		case t.Awaits(seat):
			p.Order, p.ByMate = mateOrder(t.Orders[seat], s, &t.prices), true
		default:
			p.Order = t.Orders[seat]
		}
		if seat != t.hunter {
			p.Order.Hunt = unnamed
		} else if p.Order.Hunt == unnamed {
			p.Order.Hunt = fattest(t.Ships, seat)
		}
	}
	sail(next.Ships, next.Last, &t.prices, t.hunter)
	next.Voyage++
	next.post()
	return &next
}

func (t *table) Standings() []games.Standing {
	standings := make([]games.Standing, len(t.Ships))
	for seat, s := range t.Ships {
		standings[seat] = games.Standing{Seat: seat, Name: t.crew[seat].name, Computer: !t.seated(seat), Score: s.silver(), Place: 1}
		for _, rival := range t.Ships {
			if rival.silver() > s.silver() {
				standings[seat].Place++
			}
		}
	}
	slices.SortStableFunc(standings, func(a, b games.Standing) int { return a.Place - b.Place })
	return standings
}
