package rules

import (
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// plain is a colony with round numbers: every price is the table's, and nothing is left to chance.
func plain() (*Solo, Venture) {
	numbers := Standard()
	numbers.Variety, numbers.Drift, numbers.MarketEvents, numbers.ColonyEvents = 0, 0, 0, 0
	game := NewSolo(numbers, games.SeedOf(1))
	game.Colony = Colony{
		Geology: [Ores]Grade{Ice: Fair, Iron: Rich, Silica: Fair, Carbon: Rich}, Month: 5, Cash: 20_000, People: 50, Morale: 70,
		Fabricators: Plant{Working: 1}, Stock: Amounts{Iron: 60, Carbon: 60, Food: 100},
	}
	return &game, game.Venture()
}

func must(t *testing.T, v Venture, actions ...Action) {
	t.Helper()
	for _, action := range actions {
		if err := v.Do(action); err != nil {
			t.Fatalf("%+v: %v", action, err)
		}
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAWorkedMonth(t *testing.T) {
	game, v := plain()
	v.Mines[Iron].Working = 2
	must(t, v, Act(Borrow, 0, 1000), Act(Make, Steel, 40), Act(BuildMine, Carbon, 1))
	report, _ := game.EndMonth()
	// 220 units at $2, 50 people at $5, and 4% of $1,000.
	expect(t, "ledger", v.Closed, Ledger{Loans: 1000, Building: -2400, Storage: -440, Wages: -250, Interest: -40})
	expect(t, "cash", v.Cash, 17_870)
	// One batch of Steel is made, two rich mines dig 30 each, the new one digs nothing, and 50 people eat 10 Food.
	expect(t, "store", v.Stock, Amounts{Iron: 90, Carbon: 30, Food: 90, Steel: 30})
	expect(t, "what is left of the order", v.Queue[0].Units, 10)
	expect(t, "settlers, with only 28 jobs for 50", report.Migrants, 0)
}

func TestPricesFollowTheCurve(t *testing.T) {
	game, v := plain()
	// 65 is a tenth of Steel's depth: 65 x $105 x 1.15 x 1.05 to buy, and 65 x $105 / 1.1 x 0.95 to sell.
	expect(t, "buying 65", v.Market.Quote(Steel, 65), 8242)
	expect(t, "selling 65", v.Market.Quote(Steel, -65), 5894)
	bids := []int64{v.Market.Quote(Steel, -1)}
	v.Market.Deal(Steel, -650)
	for range 3 {
		bids = append(bids, v.Market.Quote(Steel, -1))
		game.EndMonth()
	}
	// $99.75 over the squares of 1, 2, 1.6 and 1.36.
	if want := []int64{99, 24, 38, 53}; !slices.Equal(bids, want) {
		t.Errorf("bids before selling the whole depth, and month by month after: got %v, want %v", bids, want)
	}
}

func TestPurchasesArriveAfterTheirLeadTime(t *testing.T) {
	for _, good := range []Good{Ice, Fuel, Circuits} {
		game, v := plain()
		must(t, v, Act(Buy, good, 7))
		for range v.Numbers.Goods[good].Lead {
			if v.Check(Act(Sell, good, 1)) == nil {
				t.Fatalf("%s could be sold in month %d, before it arrived", good, v.Month)
			}
			game.EndMonth()
		}
		expect(t, good.String(), v.Stock[good], 7)
	}
}

func TestWhatIsMadeCannotBeUsedInTheSameMonth(t *testing.T) {
	game, v := plain()
	v.Fabricators.Working, v.Stock[Circuits] = 2, 15
	must(t, v, Act(Make, Steel, 30), Act(Make, Robots, 15))
	report, _ := game.EndMonth()
	expect(t, "the Robots' first month", report.Work[1], Work{Stalled: true, Lacking: Steel})
	game.EndMonth()
	expect(t, "Robots after the second", v.Stock[Robots], 15)
}

func TestAFabricatorTakesTheFirstOrderThatHasParts(t *testing.T) {
	game, v := plain()
	v.Stock[Ice] = 30
	must(t, v, Act(Make, Fuel, 5), Act(Make, Steel, 5), Act(Make, Food, 5))
	expect(t, "made", v.Forecast().Made, Amounts{Steel: 5})
	v.Reorder(2, 0)
	report, _ := game.EndMonth()
	expect(t, "made after reordering", report.Made, Amounts{Food: 5})
}

func TestOverflowIsSoldAtHalfItsWorthAfterAWarning(t *testing.T) {
	game, v := plain()
	v.Inbound[0][Robots] = 120
	worth := v.Market.Quote(Iron, -30)
	if warnings := v.Warnings(v.Forecast()); warnings[0].Trouble != Overflows || warnings[0].Size != 30 {
		t.Errorf("got %+v, want a warning of 30 units' overflow", warnings)
	}
	report, _ := game.EndMonth()
	expect(t, "sold off", report.Dumped, Amounts{Iron: 30})
	expect(t, "fetched", v.Closed[Overflow], worth/2)
}

func TestEachUpgradeIsDearer(t *testing.T) {
	_, v := plain()
	for _, price := range []int64{2000, 3000, 4500} {
		expect(t, "an upgrade", v.UpgradeCost(1), price)
		must(t, v, Act(Upgrade, 0, 1))
	}
	expect(t, "capacity", v.Capacity(), 900)
}

func TestMoraleFollowsFoodAndWork(t *testing.T) {
	for _, tt := range []struct {
		name                       string
		food, rations, mines, want int64
	}{
		{"fed and rested", 100, Normal, 0, 70},
		{"a feast", 100, Feast, 0, 77},
		{"short rations", 100, Short, 0, 63},
		{"a feast with too little Food is a normal meal", 12, Feast, 0, 70},
		{"no Food", 0, Normal, 0, 43},
		{"70 jobs for 50", 100, Normal, 10, 50},
	} {
		game, v := plain()
		v.Stock[Food], v.Rations, v.Mines[Ice].Working = tt.food, tt.rations, tt.mines
		game.EndMonth()
		expect(t, tt.name, v.Morale, tt.want)
	}
}

func TestNeedsDoNotCountOnWhatIsNotYetOpen(t *testing.T) {
	_, v := plain()
	v.Stock, v.Fabricators = Amounts{Ice: 30, Carbon: 30, Food: 10}, Plant{New: 1}
	must(t, v, Act(MakeMonthly, Food, 30))
	expect(t, "needs", v.Needs(), Amounts{Food: 13})
}

func TestStandingOrdersKeepToTheirPriceAndSpareTheQueue(t *testing.T) {
	game, v := plain()
	v.Stock[Glass], v.Mines[Iron].Working, v.Mines[Carbon].Working = 70, 1, 1
	must(t, v, Act(MakeMonthly, Steel, 30))
	v.Standing = []Standing{{Good: Everything}, {Good: Glass, Limit: 95}, {Buy: true, Good: Ice, Units: 10, Limit: 20}}
	report, _ := game.EndMonth()
	expect(t, "Iron sold", report.Sold[Iron], 30)
	if sold := report.Sold[Glass]; sold < 14 || sold > 18 { // $99.75 falls to $95 after 16
		t.Errorf("%d Glass were sold above $95, want about 16", sold)
	}
	expect(t, "bought", report.Bought, Amounts{})
	expect(t, "Steel made", report.Made[Steel], 30)
}

func TestRumoursAndPrecautions(t *testing.T) {
	for _, tt := range []struct {
		name         string
		rumour       EventKind
		prepare      bool
		truth        float64
		fate         Fate
		iron, people int64
	}{
		{"a fire", Fire, false, 1, Happened, 42, 50},
		{"a fire prepared for", Fire, true, 1, Averted, 60, 50},
		{"a false alarm", Fire, false, 100, Unfounded, 60, 50},
		{"a leak", Leak, false, 1, Happened, 60, 40},
	} {
		_, v := plain()
		if v.Rumour.Kind = tt.rumour; tt.prepare {
			must(t, v, Act(Prepare, 0, 1))
		}
		report := v.EndMonth(gametest.Dice(t, 1, tt.truth, 100, 100))
		expect(t, tt.name, [...]int64{int64(report.News.Fate), v.Stock[Iron], v.People}, [...]int64{int64(tt.fate), tt.iron, tt.people})
	}
}

func TestAStrikeCutsTheNextMonthsWork(t *testing.T) {
	_, v := plain()
	v.Rumour.Kind, v.Mines[Ice].Working = Strike, 1
	v.EndMonth(gametest.Dice(t, 1, 1, 100, 100))
	must(t, v, Act(Make, Steel, 30))
	forecast := v.Forecast()
	expect(t, "Steel and Ice", [...]int64{forecast.Made[Steel], forecast.Dug[Ice]}, [...]int64{12, 8})
}

func TestMarketEventsMoveThePrice(t *testing.T) {
	for kind, want := range map[EventKind]int64{Shortage: 45, Boom: 45, Glut: 15, NoDemand: 15} {
		game, v := plain()
		game.Market.Rumoured = Event{kind, Iron}
		game.Market.Stir(gametest.Dice(t, 1, 1, 1, 1, 100, 100))
		expect(t, "the bid for Iron, from $28", v.Market.Quote(Iron, -1), want)
	}
}

func TestEveryPlanetHasTwoRichOresAndLacksOne(t *testing.T) {
	seen := map[[Ores]Grade]bool{}
	for seed := range int64(300) {
		geology := NewColony(Standard(), games.SeedOf(seed).Dice(0, "planet")).Geology
		seen[geology] = true
		slices.Sort(geology[:])
		expect(t, "grades", geology, [Ores]Grade{Absent, Fair, Fair, Rich, Rich})
	}
	expect(t, "different geologies", len(seen), 30)
}
