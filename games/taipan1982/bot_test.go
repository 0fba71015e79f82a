package taipan1982

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

var botGames = flag.Int64("games", 30, "how many games the bot plays for each figure")

// bot knows only the facts and the prompt. It shuttles between Hong Kong and the port
// where its cargo should sell best, pays Li Yuen, buys ships and guns, fights only with
// good odds and never uses the warehouse.
type bot struct {
	retireIn int64 // the month
	start    string

	plannedIn int64 // the month for which orders were made
	orders    []string
}

func (b *bot) answer(game games.State) string {
	seen, prompt := game.Facts().(facts), game.Prompt()
	yesIf := func(so bool) string { return map[bool]string{true: "yes", false: "no"}[so] }
	switch phase(prompt.ID) {
	case naming, payingMcHenry:
		return ""
	case starting:
		return b.start
	case askedToVisit:
		return yesIf((seen.Debt > 0 && seen.Cash > seen.Debt) || seen.Month == 1 || seen.Cash+seen.Bank+seen.Guns+total(seen.Cargo) == 0)
	case repaying:
		if seen.Month > 1 {
			return "max"
		}
		return "0"
	case borrowing:
		if seen.Month == 1 {
			return "max"
		}
		return "0"
	case offeredShip:
		return yesIf(seen.Offer < (seen.Cash+seen.Bank+usualWorth(seen.Cargo)-seen.Debt)/4)
	case offeredGun:
		return yesIf(seen.Debt == 0 && seen.Guns < seen.Capacity/40)
	case inBattle:
		if seen.Pirates*(6+seen.Month/12) <= 12*seen.Guns && seen.Seaworthiness > 40 {
			return fightKey
		}
		return runKey
	case askedToDonate, shortOfGift, offeredRepairs, offeredBailout, leaving:
		return "yes"
	}
	if b.plannedIn != seen.Month {
		b.plannedIn, b.orders = seen.Month, b.plan(seen)
	}
	next := b.orders[0]
	b.orders = b.orders[1:]
	return next
}

func usualWorth(cargo stock) (worth int64) {
	for good, units := range cargo {
		worth += units * priceUnits[good] * 11
	}
	return worth
}

func (b *bot) plan(seen facts) (orders []string) {
	cash, home := seen.Cash, seen.Port-1 == hongKong
	for good, units := range seen.Cargo {
		if cash += units * seen.Prices[good]; units > 0 {
			orders = append(orders, sellKey, goodKeys[good], "max")
		}
	}
	if seen.Month == lastMonth {
		return append(orders, sailKey)
	}
	if home {
		if cash += seen.Bank; seen.Month >= b.retireIn && cash-seen.Debt >= million {
			return append(orders, retireKey)
		}
		orders = append(orders, bankKey, "0", "max")
	}
	// Cash is kept for Wu, Li Yuen and McHenry, and a fifth of it from the customs men.
	budget := cash
	switch {
	case home && cash > 20_000:
		budget -= cash / 5
	case !home && cash > 2*seen.Debt:
		budget -= min(cash*3/4, seen.Debt*3/2+min(cash/4, seen.Month*(3000+seen.Capacity*(100-seen.Seaworthiness)/2)))
	}
	var gain, good, units int64
	goal := map[bool]int{true: 1, false: hongKong}[home]
	for port, bases := range firstBases {
		for candidate, price := range seen.Prices {
			most := min(budget/price, seen.HoldFree+total(seen.Cargo))
			expected := (2*bases[candidate] + (seen.Month-1)/12) * priceUnits[candidate] / 2
			if home != (port == hongKong) && most*(expected-price) > gain {
				gain, good, units, goal = most*(expected-price), int64(candidate), most, port
			}
		}
	}
	orders = append(orders, buyKey, goodKeys[good], strconv.FormatInt(units, 10))
	// Enough stays in hand for a cargo home, and for any ship on offer.
	if spare := cash - units*seen.Prices[good] - seen.Capacity*6000; home && spare > 0 {
		orders = append(orders, bankKey, strconv.FormatInt(spare, 10), "0")
	}
	return append(orders, sailKey, strconv.Itoa(goal+1))
}

func TestBotEarnsEveryRank(t *testing.T) {
	for _, tt := range []struct {
		start  string
		years  int64
		rank   string
		shares [2]int64 // the percentage that should reach that rank lies between these
	}{
		{"cash", 5, "Taipan", [2]int64{50, 97}},
		{"cash", 10, "Master Taipan", [2]int64{35, 95}},
		{"cash", 20, "Ma Tsu", [2]int64{2, 40}},
		{"guns", 5, "Taipan", [2]int64{10, 75}},
	} {
		reached, lost := map[string]int64{}, int64(0)
		var millions []int64
		for seed := range *botGames {
			player, firstMillion := &bot{retireIn: 12 * tt.years, start: tt.start}, int64(0)
			end := gametest.Finish(t, deal(seed), func(game games.State) string {
				if s := game.(*state); firstMillion == 0 && s.netWorth() >= million {
					firstMillion, millions = s.Month, append(millions, s.Month)
				}
				return player.answer(game)
			}).(*state)
			if end.Phase == sunk || end.Phase == foundered {
				lost++
			}
			for _, rank := range ranks {
				if result := end.Result(); result.Scored && result.Score >= rank.Score {
					reached[rank.Name]++
				}
			}
		}
		slices.Sort(millions)
		t.Logf("%s start, %d years, %d games: %v, sunk %d, median first million in month %d", tt.start, tt.years, *botGames, reached, lost, millions[len(millions)/2])
		if share := 100 * reached[tt.rank] / *botGames; !games.Within(tt.shares[0], tt.shares[1], share) {
			t.Errorf("%s start, %d years: %d%% reach %s, want %v", tt.start, tt.years, share, tt.rank, tt.shares)
		}
	}
}

func TestBotGamesPassTheSuite(t *testing.T) {
	gametest.Check(t, Game(), 1, (&bot{retireIn: lastMonth, start: "cash"}).answer)
	gametest.Check(t, Game(), 2, (&bot{retireIn: 36, start: "guns"}).answer)
}
