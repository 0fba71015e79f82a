package seas

import (
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func flatMarket(price int64) (prices market) {
	for _, buyer := range allPorts {
		for _, good := range buyer.others() {
			prices[buyer][good] = price
		}
	}
	return prices
}

// Every ship leaves Singapore with 101 aboard, and every port pays 120.
func TestAVoyageResolves(t *testing.T) {
	for _, tt := range []struct {
		name         string
		orders       []order
		aboard, bank []int64
	}{
		{"alone, a runner sells in full and the others for half", []order{{2, run, 0}, {3, raid, 0}}, []int64{221, 161}, []int64{0, 0}},
		{"company halves the price, however large", []order{{2, run, 0}, {2, run, 0}, {2, guard, 0}}, []int64{161, 161, 131}, []int64{0, 0, 0}},
		{"a raider takes all that a runner has, sale included", []order{{2, run, 0}, {2, raid, 0}}, []int64{0, 292}, []int64{0, 0}},
		{"raiders share, and the odd coin is lost", []order{{2, run, 0}, {2, raid, 0}, {2, raid, 0}}, []int64{0, 211, 211}, []int64{0, 0, 0}},
		{"raiders never rob each other", []order{{2, raid, 0}, {2, raid, 0}}, []int64{131, 131}, []int64{0, 0}},
		{"a guard takes half from a raider and saves the runner", []order{{2, run, 0}, {2, raid, 0}, {2, guard, 0}}, []int64{161, 66, 196}, []int64{0, 0, 0}},
		{"guards share", []order{{2, guard, 0}, {2, raid, 0}, {2, guard, 0}}, []int64{163, 66, 163}, []int64{0, 0, 0}},
		{"a guard elsewhere saves nobody", []order{{2, run, 0}, {2, raid, 0}, {3, guard, 0}}, []int64{0, 292, 161}, []int64{0, 0, 0}},
		{"the bank opens after the fight", []order{{1, run, 0}, {1, raid, 0}}, []int64{0, 0}, []int64{0, 292}},
		{"Li Yuen takes a quarter to the hunter's bank, before his prey reaches hers", []order{{2, run, 2}, {1, run, 0}}, []int64{221, 0}, []int64{55, 166}},
		{"he takes a quarter of a raider's loot too", []order{{2, run, 2}, {2, raid, 0}}, []int64{0, 219}, []int64{73, 0}},
		{"he leaves a guard alone", []order{{2, run, 2}, {3, guard, 0}}, []int64{221, 161}, []int64{0, 0}},
		{"but not a runner beside a guard", []order{{3, guard, 2}, {3, run, 0}}, []int64{131, 121}, []int64{40, 0}},
	} {
		ships, log, prices := slices.Repeat([]ship{{Port: singapore, Aboard: 101}}, len(tt.orders)), make([]passage, len(tt.orders)), flatMarket(120)
		for seat, o := range tt.orders {
			log[seat].Order = o
		}
		sail(ships, log, &prices, 0)
		for seat, s := range ships {
			if s.Aboard != tt.aboard[seat] || s.Bank != tt.bank[seat] || s.Port != tt.orders[seat].Port {
				t.Errorf("%s: seat %d is %+v, want %d aboard and %d banked", tt.name, seat, s, tt.aboard[seat], tt.bank[seat])
			}
		}
	}
}

func TestPricesSpanTheirRangesAndDoubleLate(t *testing.T) {
	for _, tt := range []struct {
		voyage int
		roll   float64
		want   [ports + 1]int64
	}{
		{1, 1, [...]int64{0, 30, 50, 50, 60}},
		{9, 8, [...]int64{0, 100, 120, 120, 130}},
		{10, 8, [...]int64{0, 200, 240, 240, 260}},
	} {
		prices := drawMarket(tt.voyage, gametest.Dice(t, slices.Repeat([]float64{tt.roll}, 12)...))
		for _, buyer := range allPorts {
			want := tt.want
			if want[buyer] = 0; prices[buyer] != want {
				t.Errorf("voyage %d: %s pays %v, want %v", tt.voyage, portNames[buyer], prices[buyer], want)
			}
		}
	}
}

func TestLiYuenServesThePoorestByLot(t *testing.T) {
	ships := []ship{{Bank: 50}, {Aboard: 10, Bank: 10}, {Aboard: 30}, {Bank: 20}}
	if got := drawHunter(firstHunt-1, ships, gametest.Dice(t)); got != noHunter {
		t.Errorf("he serves seat %d before his time", got)
	}
	for roll, want := range map[float64]int{1: 1, 2: 3} {
		if got := drawHunter(firstHunt, ships, gametest.Dice(t, roll)); got != want {
			t.Errorf("a roll of %v gives seat %d, want %d", roll, got, want)
		}
	}
}

func TestWhomLiYuenHunts(t *testing.T) {
	for line, want := range map[string]quarry{
		"2 run": quarryAt(1), "2 run hunt cy": quarryAt(2), "2 run hunt nobody": nobody,
		"": nobody, "hunt cy": quarryAt(2), // and the mate finishes the order
	} {
		if got := give(t, midGame(friends...), line).resolve().Last[0].Order.Hunt; got != want {
			t.Errorf("after %q he hunts %d, want %d", line, got, want)
		}
	}
}

func TestAMateFinishesTheOrder(t *testing.T) {
	prices := flatMarket(50)
	prices[shanghai][nagasaki], prices[singapore][nagasaki] = 90, 90
	for _, tt := range []struct {
		name       string
		ship       ship
		said, want order
	}{
		{"a light ship takes the first best price", ship{Port: nagasaki, Aboard: 99}, order{}, order{shanghai, guard, nobody}},
		{"a heavy ship makes for the bank", ship{Port: nagasaki, Aboard: 100}, order{}, order{hongKong, guard, nobody}},
		{"a port named is kept", ship{Port: nagasaki, Aboard: 100}, order{Port: singapore}, order{singapore, guard, nobody}},
		{"so is a stance", ship{Port: nagasaki}, order{Stance: raid}, order{shanghai, raid, nobody}},
	} {
		if got := mateOrder(tt.said, tt.ship, &prices); got != tt.want {
			t.Errorf("%s: got %+v, want %+v", tt.name, got, tt.want)
		}
	}
}

func TestAComputerCaptainsHabits(t *testing.T) {
	prices := flatMarket(50)
	prices[shanghai][nagasaki] = 90
	for _, tt := range []struct {
		name   string
		voyage int
		aboard int64
		rolls  []float64
		want   order
	}{
		{"light, it likes the best price", 5, 99, []float64{3, 4}, order{Port: shanghai, Stance: raid}},
		{"heavy, it guards its way to the bank", 5, 100, []float64{3, 4}, order{Port: hongKong, Stance: guard}},
		{"late on, it takes twice as much to be heavy", 10, 199, []float64{1, 1}, order{Port: shanghai, Stance: run}},
		{"it sometimes strays", 5, 100, []float64{6, 5}, order{Port: singapore, Stance: run}},
	} {
		if got := computerOrder(tt.voyage, ship{Port: nagasaki, Aboard: tt.aboard}, &prices, gametest.Dice(t, tt.rolls...)); got != tt.want {
			t.Errorf("%s: got %+v, want %+v", tt.name, got, tt.want)
		}
	}
}

func TestTiesShareAPlaceAndTheWin(t *testing.T) {
	at := midGame("Ann", "Bob")
	at.Voyage = voyages + 1
	copy(at.Ships, []ship{{Bank: 10}, {Bank: 700, Aboard: 100}, {Bank: 800}, {Bank: 20}})
	want := []games.Standing{
		{Seat: 1, Name: "Bob", Score: 800, Place: 1}, {Seat: 2, Name: "Quill", Computer: true, Score: 800, Place: 1},
		{Seat: 3, Name: "Vasco", Computer: true, Score: 20, Place: 3}, {Seat: 0, Name: "Ann", Score: 10, Place: 4},
	}
	if got := at.Standings(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	gametest.Golden(t, "seas-shared", at.View(0)...)
	if got, want := games.Solo(Game(), at).Result(), (games.Result{Over: true, Scored: true, Score: 10, Note: "place 4 of 4"}); got != want {
		t.Errorf("as a solo game: got %+v, want %+v", got, want)
	}
}
