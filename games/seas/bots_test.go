package seas

import (
	"math/rand/v2"

	"porthole/games"
)

// bot gives a seat's order from what is public. It may return none, and leave the voyage to the mate.
type bot func(f *forecast, t *table, seat int) order

// habit is a rule that a bot keeps wherever it can.
type habit struct {
	name   string
	stance stance
	port   port
}

var (
	stanceHabits = []habit{{name: "always runs", stance: run}, {name: "always guards", stance: guard}, {name: "always raids", stance: raid}}
	portHabits   = []habit{
		{name: "shuttles to Hong Kong", port: hongKong}, {name: "shuttles to Nagasaki", port: nagasaki},
		{name: "shuttles to Shanghai", port: shanghai}, {name: "shuttles to Singapore", port: singapore},
	}
)

func (h habit) allows(from port, o order) bool {
	return (h.stance == undecided || o.Stance == h.stance) && (h.port == nowhere || h.port == from || o.Port == h.port)
}

func absent(*forecast, *table, int) order { return order{} }

// naive is a first game: running for the best price or the bank, and one order in four on a whim.
func naive(f *forecast, t *table, seat int) order {
	s := t.Ships[seat]
	if f.random.IntN(4) == 0 {
		return option(s.Port, f.random.IntN(options))
	}
	return order{Port: favourite(s, &t.prices, s.Aboard >= heavyPurse), Stance: run}
}

// thinker plays its part of the forecast, so far as its own habit allows.
func thinker(own habit) bot {
	return func(f *forecast, t *table, seat int) order {
		f.update(t)
		from, weights, best := t.Ships[seat].Port, f.plans[seat], -1
		for i := range weights {
			if !own.allows(from, option(from, i)) {
				weights[i] = 0
			} else if best < 0 || f.regrets[seat][i] > f.regrets[seat][best] {
				best = i
			}
		}
		weights[best] += 0.01
		return option(from, weights.pick(f.random))
	}
}

// playOut plays one seed, and shows the watcher each voyage.
func playOut(seed int, bots []bot, watch func(before, after *table)) *table {
	f := &forecast{random: rand.New(rand.NewPCG(uint64(seed), uint64(len(bots))))}
	t := deal(games.TableSetup{Seed: games.SeedOf(int64(seed)), Names: friends[:len(bots)]})
	for !t.Over() {
		ordered := *t
		ordered.Orders = make([]order, len(bots))
		for seat, choose := range bots {
			ordered.Orders[seat] = choose(f, t, seat)
		}
		next := ordered.resolve()
		if watch != nil {
			watch(t, next)
		}
		t = next
	}
	return t
}
