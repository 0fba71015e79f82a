package taipan

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

var botGames = flag.Int64("games", 300, "how many games the bot plays for each figure")

// bot knows only the facts. It sells everything in each port, buys what should gain
// most, and sails to where that has fetched most. It flees after the given day.
func bot(fleeAfter int64) gametest.Player {
	var orders []string
	var sums [len(portNames)][len(goodNames)]int64
	var visits [len(portNames)]int64
	expected := func(port, good int) int64 {
		// Two imagined visits at the usual price keep one lucky day from deciding.
		usual := [...]int64{30, 163, 875, 4688}[good]
		return (sums[port][good] + 2*usual) / (visits[port] + 2)
	}
	return func(game games.State) string {
		seen := game.Facts().(facts)
		switch {
		case seen.Pirates > 0 && seen.Day > fleeAfter:
			return "flee"
		case seen.Pirates > 0:
			return "fire"
		case game.Result().Scored:
			return "retire"
		case len(orders) == 0:
			here, cash := seen.Port-1, seen.Cash
			visits[here]++
			for good, price := range seen.Prices {
				sums[here][good] += price
				if cash += price * seen.Cargo[good]; seen.Cargo[good] > 0 {
					orders = append(orders, goodNames[good], "-all")
				}
			}
			best, plan := int64(0), []string{strconv.Itoa(seen.Port%len(portNames) + 1)}
			for port := range portNames {
				for good, price := range seen.Prices {
					if gain := min(holdSize, cash/price) * (expected(port, good) - price); port != here && gain > best {
						best, plan = gain, []string{goodNames[good], "max", portNames[port]}
					}
				}
			}
			orders = append(orders, plan...)
		}
		next := orders[0]
		orders = orders[1:]
		return next
	}
}

const never = mostDays

func TestBotMatchesTheOriginal(t *testing.T) {
	for _, tt := range []struct {
		name                string
		game                games.Game
		fleeAfter           int64
		median              int64
		leastSunk, mostSunk int64 // percent
	}{
		{"classic, fleeing after day 15", Classic(), 15, 35, 0, 2},
		{"classic, always fighting", Classic(), never, 35, 7, 21},
		{"routes, fleeing after day 15", Routes(), 15, 27, 0, 2},
	} {
		var days []int64
		var masters, sunk int64
		for seed := range *botGames {
			result := gametest.Finish(t, tt.game.New(games.Setup{Seed: games.SeedOf(seed)}), bot(tt.fleeAfter)).Result()
			if !result.Scored {
				sunk++
				continue
			}
			if days = append(days, result.Score); result.Title == "Master Trader" {
				masters++
			}
		}
		slices.Sort(days)
		median := days[len(days)/2]
		t.Logf("%s: median day %d, Master Trader in %.1f%%, sunk in %.1f%%", tt.name, median,
			float64(100*masters)/float64(*botGames), float64(100*sunk)/float64(*botGames))
		if !games.Within(tt.median-3, tt.median+3, median) {
			t.Errorf("%s: the median is day %d, want within 3 of %d", tt.name, median, tt.median)
		}
		if percent := 100 * sunk / *botGames; !games.Within(tt.leastSunk, tt.mostSunk, percent) {
			t.Errorf("%s: sunk in %d%%, want %d%% to %d%%", tt.name, percent, tt.leastSunk, tt.mostSunk)
		}
	}
}

func TestBotGamesPassTheSuite(t *testing.T) {
	gametest.Check(t, Classic(), 1, bot(never))
	gametest.Check(t, Routes(), 2, bot(15))
}
