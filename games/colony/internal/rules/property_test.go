package rules

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"porthole/games"
)

// anyAction is as likely to be small as large, and often not allowed.
func anyAction(random *rand.Rand) Action {
	verbs := []Verb{Buy, Buy, Buy, Sell, Sell, Sell, Sell, Make, MakeMonthly, BuildMine, SellMine, BuildFabricator, SellFabricator, Upgrade, Borrow, Repay, SetRations, Prepare, SetGoal, SellSpare}
	action := Act(verbs[random.IntN(len(verbs))], Good(random.IntN(int(Goods))), random.Int64N(2<<random.IntN(8))-1)
	if action.Verb == Borrow || action.Verb == Repay {
		action.Units *= 100
	}
	return action
}

// randomGames takes random actions in many games, some with standing orders, and hands over each action and each month's end.
func randomGames(act func(*Solo, Action), end func(*Solo)) {
	for seed := range int64(150) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		game := NewSolo(Standard(), games.SeedOf(seed))
		if game.Colony.Cash *= 1 + seed%20; seed%2 == 0 {
			game.Colony.Standing = []Standing{{Good: Everything}, {Buy: true, Good: Everything}, {Buy: true, Good: Iron, Units: 40, Limit: 35}}
		}
		for game.Colony.Ending == 0 {
			for range 30 {
				act(&game, anyAction(random))
			}
			end(&game)
		}
	}
}

func justDo(game *Solo, action Action) { _ = game.Venture().Do(action) }

func justEnd(game *Solo) { game.EndMonth() }

func copyOf(game *Solo) Solo { return Solo{game.Seed, game.Colony.Clone(), game.Market} }

func TestNoDealRaisesNetWorthAndARefusalChangesNothing(t *testing.T) {
	randomGames(func(game *Solo, action Action) {
		before := copyOf(game)
		err := game.Venture().Do(action)
		if was, is := before.Venture().Worth(), game.Venture().Worth(); is > was {
			t.Fatalf("%+v raised net worth from %d to %d", action, was, is)
		}
		if err != nil && (before.Market != game.Market || !reflect.DeepEqual(before.Colony, game.Colony)) {
			t.Fatalf("%+v was refused, and changed the game", action)
		}
	}, justEnd)
}

func TestSplittingAnOrderNeverBeatsPlacingItWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	randomGames(justDo, func(game *Solo) {
		for _, way := range []int64{1, -1} {
			market, good := game.Market, Good(random.IntN(int(Goods)))
			var units, split int64
			for range 2 + random.IntN(20) {
				piece := way * (1 + random.Int64N(1<<random.IntN(7)))
				units, split = units+piece, split+market.Deal(good, piece)
			}
			if whole := game.Market.Quote(good, units); way*split < way*whole {
				t.Fatalf("%d %s come to %d in pieces and %d whole", units, good, split, whole)
			}
		}
		game.EndMonth()
	})
}

func TestEveryDollarAndUnitIsAccountedFor(t *testing.T) {
	held := func(c *Colony) (units int64) {
		for good := range Goods {
			units += c.Stock[good] + c.Coming(good)
		}
		return units
	}
	var playing *Solo
	var opening Colony
	randomGames(func(game *Solo, action Action) {
		if game != playing {
			playing, opening = game, game.Colony
		}
		justDo(game, action)
	}, func(game *Solo) {
		c, v := &game.Colony, game.Venture()
		want := held(c) - min(v.meal(v.Served()), c.Stock[Food])
		report, _ := game.EndMonth()
		if c.Cash-opening.Cash != c.Closed.Total() || c.Debt-opening.Debt != c.Closed[Loans] {
			t.Fatalf("cash went from %d to %d and debt from %d to %d, but the ledger says %v", opening.Cash, c.Cash, opening.Debt, c.Debt, c.Closed)
		}
		want += report.Dug.Total() + report.Made.Total() + report.Bought.Total() - report.Sold.Total() - report.Dumped.Total()
		for good, made := range report.Made {
			for _, part := range v.Numbers.Goods[good].Recipe {
				want -= made * part.Units
			}
		}
		if report.News.Kind == Fire {
			want -= report.News.Size
		}
		if held(c) != want || c.Stock.Total() > v.Capacity() {
			t.Fatalf("%d units are held and %d accounted for; the store has %d of %d", held(c), want, c.Stock.Total(), v.Capacity())
		}
		if err := c.Validate(v.Numbers); err != nil {
			t.Fatalf("%v: %+v", err, c)
		}
		opening = *c
	})
}

func TestSellingWhatIsSpareNeverStopsThisMonthsWork(t *testing.T) {
	randomGames(justDo, func(game *Solo) {
		trial := copyOf(game)
		trial.Colony.Standing = nil
		want := trial.Venture().Forecast()
		justDo(&trial, Act(SellSpare, 0, 1))
		if got := trial.Venture().Forecast(); got.Made != want.Made || got.Unfed != want.Unfed {
			t.Fatalf("made %v after selling what was spare, and %v without", got.Made, want.Made)
		}
		game.EndMonth()
	})
}

func TestTheForecastComesTrueAndEveryCureClearsItsWarning(t *testing.T) {
	randomGames(justDo, func(game *Solo) {
		before := copyOf(game)
		forecast := game.Venture().Forecast()
		for _, warning := range game.Venture().Warnings(forecast) {
			trial := copyOf(game)
			v := trial.Venture()
			for _, action := range warning.Cure {
				if err := v.Do(action); err != nil {
					t.Fatalf("the cure of %+v is refused: %v", warning, err)
				}
			}
			if left := v.Troubles(v.Forecast()); len(warning.Cure) > 0 && slices.ContainsFunc(left, warning.Same) {
				t.Fatalf("the cure of %+v leaves %+v", warning, left)
			}
		}
		if before.Market != game.Market || !reflect.DeepEqual(before.Colony, game.Colony) {
			t.Fatal("a forecast changed the game")
		}
		report, _ := game.EndMonth()
		if report.Made != forecast.Made || report.Sold != forecast.Sold || report.Unfed != forecast.Unfed || report.Dug != forecast.Dug {
			t.Fatalf("forecast %+v, and then %+v", forecast.Report, report)
		}
	})
}
