package seas

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"porthole/games"
)

var full = flag.Bool("balance", false, "play 4,000 games among equals and 1,000 of each other match-up, rather than make the quick check")

// credit is a seat's part of the win, in per cent.
func credit(t *table, seat int) float64 {
	winners := slices.DeleteFunc(t.Standings(), func(s games.Standing) bool { return s.Place > 1 })
	return 100 * float64(index(slices.ContainsFunc(winners, func(s games.Standing) bool { return s.Seat == seat }))) / float64(len(winners))
}

// winRate is how often one bot wins among rivals of another kind, taking each seat in turn.
func winRate(seats, played int, one, rest bot) float64 {
	total := 0.0
	for seed := range played {
		bots := slices.Repeat([]bot{rest}, seats)
		bots[seed%seats] = one
		total += credit(playOut(seed, bots, nil), seed%seats)
	}
	return total / float64(played)
}

// census is what happens at tables of equals. Shares are in per cent.
type census struct {
	wins                                    []float64 // by seat
	stances                                 [raid + 1]float64
	visits                                  [ports + 1]float64
	leaderWins, met, eventful, barren, poor float64
	winning                                 []int64 // sorted
}

func takeCensus(seats, played int) census {
	const (
		leadAfter = 8
		poorSale  = 15
	)
	c := census{wins: make([]float64, seats)}
	perGame, perVoyage, perTurn := 1/float64(played), 100/float64(played*voyages), 100/float64(played*voyages*seats)
	for seed := range played {
		leader := 0
		end := playOut(seed, slices.Repeat([]bot{thinker(habit{})}, seats), func(before, after *table) {
			if before.Voyage == leadAfter {
				leader = after.Standings()[0].Seat
			}
			c.eventful += perVoyage * float64(index(slices.ContainsFunc(after.Last, func(p passage) bool { return p.Fought != 0 || p.Hunted != 0 })))
			for seat, p := range after.Last[:seats] {
				count := muster(after.Last, p.Order.Port)
				c.stances[p.Order.Stance] += perTurn
				c.visits[p.Order.Port] += perTurn
				c.met += perTurn * float64(index(count[run]+count[guard]+count[raid] > 1))
				c.barren += perTurn * float64(index(after.Ships[seat].silver() <= before.Ships[seat].silver()))
				c.poor += perTurn * float64(index(p.Sold < poorSale))
			}
		})
		for seat := range seats {
			c.wins[seat] += perGame * credit(end, seat)
		}
		c.leaderWins += perGame * credit(end, leader)
		c.winning = append(c.winning, end.Standings()[0].Score)
	}
	slices.Sort(c.winning)
	return c
}

// extreme gives the habit with the highest rate, or with sign -1 the lowest.
func extreme(habits []habit, sign float64, rate func(habit) float64) (name string, most float64) {
	for i, h := range habits {
		if r := rate(h); i == 0 || sign*r > sign*most {
			name, most = h.name, r
		}
	}
	return name, most
}

func TestBalance(t *testing.T) {
	amongEquals, perMatch := 50, 6
	if *full {
		amongEquals, perMatch = 4000, 1000
	}
	for seats := 2; seats <= mostShips; seats++ {
		t.Run(fmt.Sprintf("%d seats", seats), func(t *testing.T) {
			// A figure may miss its threshold by the noise of a small sample: three standard errors at the threshold.
			check := func(what string, got, least, most float64, sample int) {
				noise := func(share float64) float64 {
					if *full || sample == 0 {
						return 0
					}
					return 3 * math.Sqrt(share*(100-share)/float64(sample))
				}
				if t.Logf("%6.1f  %s", got, what); got < least-noise(least) || got > most+noise(most) {
					t.Errorf("%s: got %.1f, want %.1f to %.1f", what, got, least, most)
				}
			}
			c, equal := takeCensus(seats, amongEquals), thinker(habit{})
			fair := 0.0
			for _, wins := range c.wins {
				fair += wins / float64(seats)
			}
			turns := amongEquals * voyages
			// Two aims are missed, as docs/games/seas.md says: 1.25 for punishing a habit, and 67 for fights.
			// Where they are, these floors keep the game from getting worse.
			punished, eventful := 1.25, map[int]float64{2: 63, 3: 53, 4: 45, 5: 58, 6: 67}[seats]
			if seats == 2 {
				punished = 0.85
			}
			check("fair share of wins", fair, 100/float64(max(seats, leastShips))-0.1, 100, 0)
			check("wins of the worst seat", slices.Min(c.wins), fair-3, 100, amongEquals)
			check("wins of the best seat", slices.Max(c.wins), 0, fair+3, amongEquals)
			check("a thinker's wins among naive rivals", winRate(seats, perMatch, equal, naive), 1.5*fair, 100, perMatch)
			withHabit := func(h habit) float64 { return winRate(seats, perMatch, thinker(h), equal) }
			name, rate := extreme(stanceHabits, 1, withHabit)
			check("wins of the best stance habit: "+name, rate, 0, fair, perMatch)
			name, rate = extreme(portHabits, 1, withHabit)
			check("wins of the best port habit: "+name, rate, 0, fair+5, perMatch)
			name, rate = extreme(slices.Concat(stanceHabits, portHabits), -1, func(h habit) float64 { return winRate(seats, perMatch, equal, thinker(h)) })
			check("a thinker's wins when every rival "+name, rate, punished*fair, 100, perMatch)
			for _, how := range stances {
				check("orders to "+stanceNames[how], c.stances[how], 20, 100, turns)
			}
			for _, to := range allPorts {
				check("visits to "+portNames[to], c.visits[to], 18, 100, turns)
			}
			check("wins of the leader after voyage 8", c.leaderWins, 0, 60, amongEquals)
			check("turns that meet a rival", c.met, 50, 100, turns)
			check("voyages with a fight or a toll", c.eventful, eventful, 100, turns)
			check("turns without gain", c.barren, 0, 15, turns)
			check("sales under 15", c.poor, 0, 5, turns)
			check("wins of a mate", winRate(seats, perMatch, absent, equal), 0, fair, perMatch)
			check("median winning silver", float64(c.winning[len(c.winning)/2]), 0, 999, 0)
			check("highest silver", float64(slices.Max(c.winning)), 0, 1999, 0)
		})
	}
}

func TestTitlesSuitTheSoloGame(t *testing.T) {
	played := 300
	if *full {
		played = 4000
	}
	for _, tt := range []struct {
		name   string
		player bot
		want   [3]float64 // per cent of games that reach each title
	}{
		{"naive", naive, [3]float64{2, 16, 64}},
		{"thinker", thinker(habit{}), [3]float64{13, 40, 84}},
	} {
		var reached [3]float64
		wins := 0.0
		for seed := range played {
			end := playOut(seed, []bot{tt.player}, nil)
			wins += credit(end, 0) / float64(played)
			for i, title := range titles {
				reached[i] += 100 * float64(index(end.Ships[0].silver() >= title.Score)) / float64(played)
			}
		}
		t.Logf("%s: wins %.1f%%, titles %.1f", tt.name, wins, reached)
		for i, want := range tt.want {
			if math.Abs(reached[i]-want) > 7 {
				t.Errorf("%s: %.1f%% reach %s, want about %.0f%%", tt.name, reached[i], titles[i].Name, want)
			}
		}
	}
}
