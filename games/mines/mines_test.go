package mines

import (
	"bytes"
	"os"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// bot buys the mines that it can work up to year 7. A shrewd one holds its ore for
// $14 unless it needs cash, and feeds well until the people are happy; a plain one does neither.
func bot(shrewd bool) gametest.Player {
	const goodPrice, lastPurchase = 14, 7
	return func(current games.State) string {
		s := current.(state)
		c := s.now()
		food := c.fairFood()
		if shrewd && c.mood() < 1 {
			food = c.richFood()
		}
		surplus, wanted := max(c.Mines-c.workable(), 0), int64(0)
		if c.Year <= lastPurchase {
			wanted = max(c.workable()-c.Mines, 0)
		}
		enough := func(dollars, price int64) int64 { return max((dollars-c.Money+price-1)/price, 0) }
		var answer int64
		switch s.Step {
		case sellOre:
			if answer = c.Ore; shrewd && c.OrePrice < goodPrice {
				answer = enough(food+(wanted-surplus)*c.MinePrice, c.OrePrice)
			}
		case sellMines:
			answer = surplus
		case buyFood:
			if answer = food; c.Money < food {
				answer = c.fairFood()
			}
			if c.Money < answer {
				answer = 0 // a little short is as bad as nothing
			}
		default:
			if c.Year <= lastPurchase {
				answer = c.workable() - c.Mines
			}
		}
		return strconv.FormatInt(min(answer, s.Prompt().Max), 10)
	}
}

func TestABotEarnsEveryTitle(t *testing.T) {
	const played = 2000
	shrewd := gametest.Measure(t, "shrewd", Classic(), played, func() gametest.Player { return bot(true) })
	if shrewd.Near(t, 63_400, 16, 56, 90); shrewd.Scored < 99 {
		t.Errorf("the shrewd bot survives %.1f%% of games, want at least 99%%", shrewd.Scored)
	}
	gametest.Measure(t, "plain", Classic(), played, func() gametest.Player { return bot(false) }).Near(t, 43_000, 1, 14, 73)
}

func TestTheBotsGamesPassTheSuite(t *testing.T) {
	for seed := range int64(3) {
		gametest.Check(t, Classic(), seed, bot(true))
	}
}

func TestEveryEndingHasItsWords(t *testing.T) {
	for _, tt := range []struct {
		ending  ending
		start   func(*colony)
		answers []string
	}{
		{won, func(c *colony) { c.Year, c.Satisfaction, c.Output = 9, 11, 149 }, []string{"all", "", "7681", "", "1k", "300", "1", "", "1"}},
		{revolt, func(c *colony) { c.Satisfaction, c.Money = 7, 100 }, []string{"0", "0", "max", "0"}},
		{overworked, func(c *colony) { c.People = 55 }, []string{"all", "0", "", "0", "n", "1", "", "2", "y"}},
		{deserted, func(c *colony) { c.People, c.Mines = 30, 3 }, []string{"all", "0", "1", "0"}},
	} {
		c := steady()
		tt.start(&c)
		end := gametest.Transcript(t, "mines-"+string(tt.ending), at(c), gametest.Typing(tt.answers...)).(state)
		if result := end.Result(); end.Ending != tt.ending || !result.Over || result.Scored != (tt.ending == won) {
			t.Errorf("got ending %q and %+v, want %q, with a score only for a win", end.Ending, result, tt.ending)
		}
	}
}

func TestTheOtherScreens(t *testing.T) {
	info := Classic().Info()
	gametest.Golden(t, "mines-cover", info.Cover...)
	gametest.Golden(t, "mines-help", info.Help...)
	gametest.Golden(t, "mines-leaks", append(report(steady(), 0, events{leak: true, leakDeaths: 32}), report(steady(), 0, events{leak: true})...)...)
}

func TestASaveOfFormat1Loads(t *testing.T) {
	data, err := os.ReadFile("testdata/mines-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Classic().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	if got := gametest.Play(t, s, "yes").Facts().(facts); got.Mines != 7 || got.Money != 9819 || got.Ending != overworked {
		t.Errorf("got %+v, want 7 overworked mines and $9,819", got)
	}
	for _, damage := range [][2]string{
		{`"year":4`, `"year":11`}, {`"mine_price":2500`, `"mine_price":0`}, {`"ore":100`, `"ore":9000000000000000000`},
		{`"sell":1`, `"sell":7`}, {`"food":7681`, `"food":22501`}, {`"buy":2`, `"buy":-2`},
		{`"confirm"`, `"food"`}, {`"confirm"`, `"dance"`}, {`"step"`, `"ending"`},
	} {
		if _, err := Classic().Load(1, bytes.Replace(data, []byte(damage[0]), []byte(damage[1]), 1)); err == nil {
			t.Errorf("a save with %s was loaded", damage[1])
		}
	}
}

func FuzzSave(f *testing.F) { gametest.Fuzz(f, Classic()) }

func BenchmarkMove(b *testing.B) {
	s := gametest.Play(b, at(steady()), "all", "0", "8000")
	b.Run("end a year", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Apply(games.Move{})
		}
	})
	b.Run("baseline: marshal", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Marshal()
		}
	})
}
