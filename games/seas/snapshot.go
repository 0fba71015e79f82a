package seas

import (
	"errors"
	"fmt"

	"porthole/games"
)

const (
	format = 1
	// mostPerVoyage is more than all the ships together can sell on one voyage. No
	// figure can grow faster than that times the number of voyages, which bounds a snapshot.
	mostPerVoyage = 2_000
)

func load(saved int, data []byte, names []string) (*table, error) {
	t := &table{}
	if err := games.Decode(saved, format, data, t); err != nil {
		return nil, err
	}
	if !t.valid() {
		return nil, errors.New("the save holds a voyage that China Seas could not have reached")
	}
	if len(names) != len(t.Orders) {
		return nil, fmt.Errorf("the save has %d seats, and came with %d names", len(t.Orders), len(names))
	}
	t.crew = newRoster(names)
	if t.post(); !t.validOrders() {
		return nil, errors.New("the save holds an order that China Seas would not have taken")
	}
	return t, nil
}

func (t *table) valid() bool {
	if !games.Within(1, voyages+1, t.Voyage) || !games.Within(1, mostShips, len(t.Orders)) ||
		len(t.Ships) != max(len(t.Orders), leastShips) || len(t.Last) != len(t.Ships)*min(t.Voyage-1, 1) {
		return false
	}
	sailed := int64(t.Voyage - 1)
	most, afloat := sailed*mostPerVoyage, int64(0)
	for _, s := range t.Ships {
		if !games.Within(1, ports, int(s.Port)) || !games.Within(0, most, s.Aboard, s.Bank) || !games.Within(0, 2*sailed*most, s.Taken, s.Lost) {
			return false
		}
		afloat += s.silver()
	}
	for seat, p := range t.Last {
		if !games.Within(1, ports, int(p.From)) || !t.legal(seat, p.From, p.Order) || !p.Order.complete() || p.Order.Port != t.Ships[seat].Port ||
			!games.Within(0, most, p.Sold, p.Hunted, p.Banked) || !games.Within(-most, most, p.Fought) || (p.ByMate && !t.seated(seat)) {
			return false
		}
	}
	return afloat <= most
}

// legal reports whether a ship could have been given an order, or that much of one.
func (t *table) legal(seat int, from port, o order) bool {
	return games.Within(0, ports, int(o.Port)) && o.Port != from && games.Within(0, int(raid), int(o.Stance)) &&
		games.Within(int(nobody), len(t.Ships), int(o.Hunt)) && o.Hunt != quarryAt(seat)
}

func (t *table) validOrders() bool {
	open := t.Over()
	for seat, o := range t.Orders {
		if !t.legal(seat, t.Ships[seat].Port, o) || (o.Hunt != unnamed && seat != t.hunter) || (t.Over() && o != order{}) {
			return false
		}
		open = open || t.Awaits(seat)
	}
	return open
}
