package business

import (
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func deal(seed int64) state { return Classic().New(games.Setup{Seed: games.SeedOf(seed)}).(state) }

func TestTheWorkedExample(t *testing.T) {
	s := deal(1)
	s.Worth = make([]int64, months-1)
	s.Cash, s.Making.Price, s.Products[0].Price = 1530, 1, 70
	s.Materials[1].Stock, s.Materials[2].Stock = 40, 40

	s = gametest.Play(t, s, "m", "1", "40").(state)
	if got := s.Facts().(facts); got.Cash != 1490 || got.Materials != [kinds]int64{} || got.Products != [kinds]int64{40} {
		t.Fatalf("after making 40: got %+v, want $1,490, no materials and 40 of product 1", got)
	}
	// Product 1 rises by 2, and all else stays.
	end := s.apply(games.Move{Text: leave}, gametest.Dice(t, 3, 3, 3, 8, 6, 6, 3)).Next
	if got, want := end.Result(), (games.Result{Over: true, Scored: true, Score: 3870}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAChangeThatLeavesTheRangeIsDrawnAgain(t *testing.T) {
	got := materialMarket.move(quote{Price: 19}, gametest.Dice(t, 5, 5, 2))
	if want := (quote{Price: 18, Change: -1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPricesReachBothEndsOfEveryRange(t *testing.T) {
	for _, tt := range []struct {
		name                   string
		market                 market
		first, changes, prices [2]int64
	}{
		{"materials", materialMarket, [2]int64{15, 17}, [2]int64{-2, 2}, [2]int64{10, 20}},
		{"products", productMarket, [2]int64{70, 79}, [2]int64{-5, 5}, [2]int64{50, 90}},
		{"making", makingMarket, [2]int64{2, 2}, [2]int64{-2, 2}, [2]int64{1, 9}},
	} {
		dice := games.SeedOf(1).Dice(0, tt.name)
		var first, changes, prices []int64
		for q := tt.market.open(dice); len(first) < 5000; {
			q = tt.market.move(q, dice)
			first, changes, prices = append(first, tt.market.open(dice).Price), append(changes, q.Change), append(prices, q.Price)
		}
		ends := func(values []int64) [2]int64 { return [2]int64{slices.Min(values), slices.Max(values)} }
		if got, want := [][2]int64{ends(first), ends(changes), ends(prices)}, [][2]int64{tt.first, tt.changes, tt.prices}; !slices.Equal(got, want) {
			t.Errorf("%s: first prices, changes and prices span %v, want %v", tt.name, got, want)
		}
	}
}

func TestTheYearHasTwelveMonths(t *testing.T) {
	december := gametest.Play(t, deal(1), slices.Repeat([]string{"o"}, 11)...)
	if december.Result().Over || december.Facts().(facts).Month != 12 {
		t.Fatalf("after eleven months: %+v", december.Facts())
	}
	if got, want := gametest.Play(t, december, "o").Result(), (games.Result{Over: true, Scored: true}); got != want {
		t.Errorf("after twelve idle months: got %+v, want %+v", got, want)
	}
}

func TestOnlyADealUsesUpTheMonth(t *testing.T) {
	for _, tt := range []struct {
		name    string
		answers []string
		month   int
	}{
		{"leaving at once", []string{"b", "q"}, 1},
		{"an amount of nothing", []string{"b", "1", "0", "q"}, 1},
		{"selling all of nothing", []string{"s", "2", "all", "q"}, 1},
		{"several deals", []string{"buy", "wood", "1", "3", "1", "1", "1", "q"}, 2},
		{"a deal, and next month none", []string{"b", "1", "1", "q", "b", "q"}, 2},
	} {
		s := gametest.Play(t, deal(1), tt.answers...).(state)
		if s.month() != tt.month || s.Prompt().ID != "action" {
			t.Errorf("%s: got the %s prompt of month %d, want the action prompt of month %d", tt.name, s.Prompt().ID, s.month(), tt.month)
		}
	}
}

func TestADealHappensWholeOrNotAtAll(t *testing.T) {
	s := deal(1)
	s.Cash, s.Making.Price, s.Materials[0].Price = 31, 4, 16
	s.Materials[0].Stock, s.Materials[1].Stock, s.Materials[2].Stock, s.Products[2].Stock = 9, 9, 5, 3
	for _, tt := range []struct {
		name    string
		answers []string
		refused string
	}{
		{"there is no item 0", []string{"b"}, "0"},
		{"there is no item 4", []string{"b"}, "4"},
		{"an amount is never negative", []string{"s", "3"}, "-1"},
		{"cash limits buying", []string{"b", "1"}, "2"},
		{"the second material limits making", []string{"m", "1"}, "6"},
		{"cash limits making", []string{"m", "3"}, "8"},
		{"stock limits selling", []string{"s", "3"}, "4"},
	} {
		if _, err := gametest.Answer(gametest.Play(t, s, tt.answers...), tt.refused); err == nil {
			t.Errorf("%s: %s was accepted", tt.name, tt.refused)
		}
	}
	got := gametest.Play(t, s, "m", "2", "max").Facts().(facts)
	if got.Cash != 11 || got.Materials != [kinds]int64{4, 9, 0} || got.Products != [kinds]int64{0, 5, 3} {
		t.Errorf("after making all the mirrors it can: %+v", got)
	}
}
