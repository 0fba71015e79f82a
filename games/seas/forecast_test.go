package seas

import (
	"math"
	"math/rand/v2"
)

const options = 9

// option numbers a ship's orders, port by port.
func option(from port, i int) order {
	return order{Port: from.others()[i/len(stances)], Stance: stances[i%len(stances)]}
}

// mix is a weight for each option.
type mix [options]float64

func (m mix) normal() mix {
	total := 0.0
	for i := range m {
		m[i] = max(m[i], 1e-9)
		total += m[i]
	}
	for i := range m {
		m[i] /= total
	}
	return m
}

func (m mix) pick(random *rand.Rand) int {
	at := random.Float64()
	for i, share := range m.normal() {
		if at -= share; at < 0 {
			return i
		}
	}
	return options - 1
}

func index(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// dossier is what one captain has been seen to do.
type dossier struct {
	stances [raid + 1]float64
	// How often each port was on offer and how often taken. The place of nowhere counts the obvious port.
	offered, taken [ports + 1]float64
	// habitual is the logarithm of the odds that this captain follows habit rather than reason.
	habitual float64
}

func obvious(s ship, prices *market) port { return favourite(s, prices, s.Aboard >= heavyPurse) }

func (d *dossier) note(s ship, prices *market, o order) {
	d.stances[o.Stance]++
	d.offered[nowhere]++
	d.taken[nowhere] += float64(index(o.Port == obvious(s, prices)))
	for _, to := range s.Port.others() {
		d.offered[to]++
	}
	d.taken[o.Port]++
}

func (d *dossier) expect(s ship, prices *market) (m mix) {
	odds := func(to port) float64 { return (d.taken[to] + 0.5) / (d.offered[to] - d.taken[to] + 1) }
	for i := range m {
		o := option(s.Port, i)
		if m[i] = odds(o.Port) * (d.stances[o.Stance] + 0.3); o.Port == obvious(s, prices) {
			m[i] *= 2 * odds(nowhere)
		}
	}
	return m.normal()
}

// forecast is what a careful player expects of a voyage, from public knowledge alone, so one
// serves a whole table. Bots that merely answer their rivals' past all crowd the same port; so
// this finds a mix for each seat by regret matching, and expects habit only of those who show it.
type forecast struct {
	random                 *rand.Rand
	table                  *table
	dossiers               [mostShips]dossier
	habits, plans, regrets [mostShips]mix
}

func (f *forecast) update(t *table) {
	if f.table == t {
		return
	}
	for seat, p := range t.Last {
		before, d := f.table.Ships[seat], &f.dossiers[seat]
		for i := range options {
			if o := option(before.Port, i); o.Port == p.Order.Port && o.Stance == p.Order.Stance {
				d.habitual += math.Log((f.habits[seat][i] + 0.03) / (f.plans[seat][i] + 0.03))
			}
		}
		d.note(before, &f.table.prices, p.Order)
	}
	f.table = t
	f.plan(t)
}

func (f *forecast) plan(t *table) {
	const rounds = 40
	var trust [mostShips]float64
	for seat, s := range t.Ships {
		f.habits[seat], f.plans[seat], f.regrets[seat] = f.dossiers[seat].expect(s, &t.prices), mix{}, mix{}
		if trust[seat] = 1 / (1 + math.Exp(-f.dossiers[seat].habitual)); !t.seated(seat) {
			trust[seat] = 1
		}
	}
	guess, log, ships := make([]passage, len(t.Ships)), make([]passage, len(t.Ships)), make([]ship, len(t.Ships))
	for round := range rounds {
		for seat, s := range t.Ships {
			likely := &f.regrets[seat]
			if f.random.Float64() < trust[seat] {
				likely = &f.habits[seat]
			}
			guess[seat].Order = option(s.Port, likely.pick(f.random))
		}
		for seat := range t.Orders {
			var worths mix
			current, mean := f.regrets[seat].normal(), 0.0
			for i := range worths {
				copy(ships, t.Ships)
				copy(log, guess)
				if log[seat].Order = option(ships[seat].Port, i); t.hunter != noHunter {
					log[t.hunter].Order.Hunt = fattest(t.Ships, t.hunter)
				}
				sail(ships, log, &t.prices, t.hunter)
				worths[i] = lead(t.Voyage, ships, seat)
				mean += current[i] * worths[i]
			}
			for i := range worths {
				f.regrets[seat][i] += worths[i] - mean
				f.plans[seat][i] += float64(round) * current[i]
			}
		}
	}
	for seat := range t.Orders {
		f.plans[seat] = f.plans[seat].normal()
	}
}

// lead is a seat's worth less its rivals', with half an eye on the richest.
// Until the end, silver aboard is at risk and a cargo has a value.
func lead(voyage int, ships []ship, seat int) float64 {
	var own, mean, most float64
	for i, s := range ships {
		worth := float64(s.silver())
		if voyage < voyages {
			worth += 0.4*float64(leastPrices[s.Port]) - 0.2*float64(s.Aboard)
		}
		if i == seat {
			own = worth
		} else {
			mean, most = mean+worth/float64(len(ships)-1), max(most, worth)
		}
	}
	return own - (mean+most)/2
}
