package taipan1982

import (
	"math"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func deal(seed int64) *state { return Game().New(games.Setup{Seed: games.SeedOf(seed)}).(*state) }

// trader is in Hong Kong's market in March 1861, with 3 guns on a ship of 110.
func trader() *state {
	s := deal(1)
	s.Firm, s.Phase, s.Month, s.Cash = "Jade Heron & Co.", inPort, 15, 30_000
	s.Capacity, s.Guns, s.Prices = 110, 3, stock{11_000, 550, 180, 10}
	s.Notes[hongKong].Record(s.Prices)
	return s
}

// scripted makes a turn whose every draw is one of these.
func scripted(t *testing.T, s *state, draws ...float64) *turn {
	t.Helper()
	return &turn{state: s, script: gametest.Dice(t, draws...)}
}

// ashore is the draws of an arrival with no offer, no mishap and middling prices, for a protected firm with little cash.
var ashore = []float64{0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5}

var yes = games.Move{Text: "yes"}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestWorkedScore(t *testing.T) {
	s := trader()
	s.Month, s.Cash, s.Bank, s.Debt = 60, 2_500_000, 9_600_000, 100_000
	want(t, "result", gametest.Play(t, s, "r", "yes").Result(),
		games.Result{Over: true, Scored: true, Score: 1328, TieBreak: -60, Title: "Taipan", Note: "cash start"})
}

func TestTimesRootAgreesWithPow(t *testing.T) {
	for degree, most := range map[int]int64{10: lastMonth, 20: mostShips} {
		for n := int64(1); n <= most; n += 1 + n/50 {
			if got, want := timesRoot(n, degree), math.Pow(float64(n), 1+1/float64(degree)); math.Abs(got/want-1) > 1e-13 {
				t.Fatalf("%d, degree %d: got %v, want %v", n, degree, got, want)
			}
		}
	}
}

func TestStarts(t *testing.T) {
	for start, books := range map[string][3]int64{"cash": {400, 5000, 0}, "guns": {0, 0, 5}} {
		s := gametest.Play(t, deal(1), "", start).(*state)
		want(t, start, [3]int64{s.Cash, s.Debt, s.Guns}, books)
	}
}

func TestFirmNameHasAtMost22Characters(t *testing.T) {
	want(t, "name", gametest.Play(t, deal(1), "  "+strings.Repeat("é", 22)).(*state).Firm, strings.Repeat("é", 22))
	if _, err := gametest.Answer(deal(1), strings.Repeat("x", 23)); err == nil {
		t.Error("23 characters were accepted")
	}
}

func TestArrivalPaysInterestAndDriftsInJanuary(t *testing.T) {
	s := trader()
	s.Month, s.Cash, s.Bank, s.Debt, s.Goal, s.Protected = 12, 0, 1399, 5009, 1, true
	drift := slices.Repeat([]float64{0.5, 0.49}, 14)
	scripted(t, s, append(drift, ashore...)...).arrive()
	want(t, "month, bank and debt", [3]int64{s.Month, s.Bank, s.Debt}, [3]int64{13, 1405, 5509})
	want(t, "Shanghai's prices", s.Prices, stock{17_000, 1400, 170, 11})
}

func TestMishapsAshore(t *testing.T) {
	s := trader()
	s.Port, s.Cash, s.Cargo, s.Warehouse, s.Protected = 1, 90_000, stock{7, 2}, stock{0, 900, 0, 18}, true
	turn := scripted(t, s,
		0.05, 0.5, // seizure and fine
		0.01, 0.5, 0.5, 0.5, 0.99, // theft
		0, 0.5, 0.9, 0, // prices
		0.04, 0.25, // protection lapses, and the summons comes
		0.1, 0.3, 0.5, 0.99, // silk soars ninefold
		0.04, 0.5) // mugging
	turn.goAshore()
	want(t, "cargo", s.Cargo, stock{0, 2})
	want(t, "warehouse", s.Warehouse, stock{0, 250, 0, 9})
	want(t, "prices", s.Prices, stock{8000, 12_600, 240, 5})
	want(t, "cash", s.Cash, 65_000-23_214)
	want(t, "protected", s.Protected, false)
	gametest.Golden(t, "taipan-1982-mishaps", append(turn.told, s.View()...)...)
}

func TestDonations(t *testing.T) {
	s := trader()
	scripted(t, s, 0.5, 0.2).meetLiYuen()
	want(t, "the gift after the first year", s.Offer.Price, 15_000+15_000+3000)
	for _, tt := range []struct {
		name       string
		cash       int64
		answers    []string
		left, debt int64
		protected  bool
	}{
		{"exactly enough", 33_000, []string{"yes"}, 0, 0, true},
		{"refused", 33_000, []string{"no"}, 33_000, 0, false},
		{"Wu makes it up", 30_000, []string{"yes", "yes"}, 0, 3000, true},
		{"Wu is not asked", 30_000, []string{"yes", "no"}, 0, 0, false},
	} {
		s.Cash = tt.cash
		got := gametest.Play(t, s, tt.answers...).(*state)
		want(t, tt.name, [4]any{got.Cash, got.Debt, got.Protected, got.Phase}, [4]any{tt.left, tt.debt, tt.protected, askedToVisit})
	}
}

func TestRepairs(t *testing.T) {
	s := trader()
	s.Damage = 20
	_ = scripted(t, s, 0.5).hearQuote(yes)
	want(t, "the quote", s.Offer, offer{Price: 544*20 + 1, Rate: 544})
	want(t, "the most that he takes", s.Prompt().Max, 10_881)
	for paid, damage := range map[string]int64{"271": 20, "272": 19, "max": 0} {
		want(t, "damage after paying "+paid, gametest.Play(t, s, paid).(*state).Damage, damage)
	}
}

func TestWuHasLimits(t *testing.T) {
	s := trader()
	s.Phase, s.Debt = askedToVisit, 5000
	want(t, "repay no more than the debt", gametest.Play(t, s, "yes").Prompt().Max, 5000)
	want(t, "borrow twice the cash left", gametest.Play(t, s, "yes", "max").Prompt().Max, 50_000)
	s.Debt = loanLimit - 7
	want(t, "borrow up to a billion", gametest.Play(t, s, "yes", "0").Prompt().Max, 7)
	s.Debt = mostDebt - 1
	want(t, "borrow nothing past it", gametest.Play(t, s, "yes", "0").Prompt().Max, 0)
	(&turn{state: s}).arrive()
	want(t, "the debt stops growing", s.Debt, mostDebt)
}

func TestCutthroatsTakeTheLoanToo(t *testing.T) {
	s := trader()
	s.Debt, s.Protected = 20_000, true
	_ = scripted(t, s, append([]float64{0.19, 0.5}, ashore...)...).borrow(games.Move{Number: 1})
	want(t, "cash and debt", [2]int64{s.Cash, s.Debt}, [2]int64{0, 20_001})
}

func TestEachBailoutIsDearer(t *testing.T) {
	s := trader()
	s.Cash, s.Guns, s.Bailouts = 0, 0, 2
	_ = scripted(t, s, 0.5, 0.5).visitWu(yes)
	got := gametest.Play(t, s, "yes").(*state)
	want(t, "cash and debt", [2]int64{got.Cash, got.Debt}, [2]int64{1250, 4500})
}

func TestShipsAndGuns(t *testing.T) {
	s := trader()
	s.Damage = 1
	scripted(t, s, 0.5, 0.24).offerShip()
	want(t, "a ship for a damaged one", s.Offer.Price, 3*2666)
	_ = scripted(t, s, 0.5, 0.33).buyShip(yes)
	want(t, "capacity, damage and the gun's price", [3]int64{s.Capacity, s.Damage, s.Offer.Price}, [3]int64{160, 0, 2166})
	for cargo, after := range map[int64][2]int64{120: {4, 22_002 - 2166}, 121: {3, 22_002}} {
		s.Cargo[3] = cargo
		got := gametest.Play(t, s, "yes").(*state)
		want(t, "guns and cash", [2]int64{got.Guns, got.Cash}, after)
	}
}

func TestWarehouseTakes10000(t *testing.T) {
	s := trader()
	s.Cargo, s.Warehouse = stock{0, 50}, stock{0, 0, 0, 9980}
	got := gametest.Play(t, s, "t", "max", "5", "max").(*state)
	want(t, "cargo, warehouse and phase", [3]any{got.Cargo, got.Warehouse, got.Phase}, [3]any{stock{0, 35, 0, 9980}, stock{0, 15}, inPort})
}

func TestRefusalsSayWhy(t *testing.T) {
	away := trader()
	away.Port, away.Goal, away.Cash = 2, 2, 2*million
	indebted := trader()
	indebted.Cash, indebted.Debt = million, 1
	for _, tt := range []struct {
		from        games.State
		typed, want string
	}{
		{away, "v", "only in Hong Kong"},
		{away, "retire", "only in Hong Kong"},
		{indebted, "r", "less your debt"},
		{trader(), "s", "nothing aboard"},
		{gametest.Play(t, trader(), "b", "g", "81"), "q", "overloaded by 1"},
		{gametest.Play(t, trader(), "b", "g", "", "s"), "silk", "no Silk"},
		{gametest.Play(t, trader(), "q"), "hong kong", "already"},
	} {
		if _, err := gametest.Answer(tt.from, tt.typed); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%q gives %v, want a refusal with %q", tt.typed, err, tt.want)
		}
	}
}
