package business

import (
	"slices"
	"testing"

	"porthole/ansi"
	"porthole/games/gametest"
)

// works is a factory after some months, with a stock of each material and then of each product.
func works(played int, cash int64, stocks ...int64) state {
	s := deal(1)
	s.Cash, s.Worth = cash, slices.Repeat([]int64{cash}, played)
	for i := range len(stocks) / 2 {
		s.Materials[i].Stock, s.Products[i].Stock = stocks[i], stocks[kinds+i]
	}
	return s
}

func TestTheWorksShowTheSeasonTheStockAndTheWorth(t *testing.T) {
	var gallery []ansi.Block
	for _, s := range []state{
		works(0, 500),
		works(3, 60, 0, 30, 30, 0, 0, 0),
		works(6, 4_000),
		works(9, 100, 80, 30, 5, 100, 30, 80),
		works(11, 100, 0, 0, 0, 0, 140, 0),
	} {
		gallery = append(gallery, ansi.Fit{Wide: []ansi.Block{s.picture(wideWorks)}, Narrow: []ansi.Block{s.picture(narrowWorks)}})
	}
	gametest.Golden(t, "business-works", gallery...)
}

func TestEveryTitleAndALossHaveTheirOwnPictures(t *testing.T) {
	profits := []int64{0, -1}
	for _, title := range titles {
		profits = append(profits, title.Score)
	}
	var gallery []ansi.Block
	seen := map[string]bool{"": true}
	for _, profit := range profits {
		picture := works(months, startingCash+profit).ceremony()
		if seen[picture.Alt] {
			t.Errorf("a profit of $%d has no words of its own", profit)
		}
		seen[picture.Alt], gallery = true, append(gallery, picture)
	}
	gametest.Golden(t, "business-ceremonies", gallery...)
}
