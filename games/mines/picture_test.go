package mines

import (
	"slices"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games/gametest"
	"porthole/internal/answer"
	"porthole/internal/render"
)

func TestAstronShowsHowTheColonyStands(t *testing.T) {
	var gallery []ansi.Block
	for _, c := range []colony{
		{Year: 1, Mines: 5, People: 50, Ore: 450, Satisfaction: 10},
		{Year: 3, Mines: 7, People: 55, Ore: 1300, Satisfaction: 10},
		{Year: 6, Mines: 8, People: 95, Ore: 900, Satisfaction: 12},
		{Year: 10, Mines: 14, People: 150, Ore: 4000, Satisfaction: 15},
		{Year: 4, Mines: 3, People: 35, Satisfaction: 8},
		{Year: 8, Mines: 6, People: 70, Ore: 100, Satisfaction: 6},
	} {
		gallery = append(gallery, ansi.Fit{Wide: []ansi.Block{c.picture(wideView)}, Narrow: []ansi.Block{c.picture(narrowView)}})
	}
	gametest.Golden(t, "mines-astron", gallery...)
}

func TestAMineWithNoCrewIsSeenHoweverManyThereAre(t *testing.T) {
	for mines := int64(4); mines < 40; mines++ {
		for _, v := range []viewport{wideView, narrowView} {
			c := colony{Year: 1, Mines: mines, People: (mines - 1) * crewPerMine, Satisfaction: 10}
			if drawn := gametest.Text(c.picture(v)); strings.Count(drawn, "!") != 1 {
				t.Errorf("with %d mines, want one marked:\n%s", mines, drawn)
			}
		}
	}
}

func TestEveryTitleAndEndingHasItsOwnPicture(t *testing.T) {
	ends := []state{{Ending: revolt}, {Ending: overworked}, {Ending: deserted}, {Ending: won}}
	for _, title := range titles {
		ends = append(ends, state{Ending: won, Colony: colony{Money: title.Score, Satisfaction: 10}})
	}
	var gallery []ansi.Block
	seen := []string{""}
	for _, end := range ends {
		picture := end.lastPicture()
		if slices.Contains(seen, picture.Alt) {
			t.Errorf("%+v has no words of its own", end)
		}
		seen, gallery = append(seen, picture.Alt), append(gallery, picture)
	}
	gametest.Golden(t, "mines-ceremonies", gallery[len(gallery)-len(titles):]...)
}

func TestAYearWithNoDisasterFitsOneScreenWithItsReport(t *testing.T) {
	s := at(colony{Year: 10, Mines: 14, People: 150, Money: 1000, Output: 149, Ore: 12_345, Satisfaction: 19, MinePrice: 3999, OrePrice: 18})
	shown := slices.Concat(report(s.Colony, 2, events{output: 20, people: 10}), s.View(), []ansi.Block{answer.Question(s.Prompt())})
	for _, screen := range []render.Screen{{Width: render.Wide}, {Width: render.Narrow}} {
		screen.Charset, screen.Colour = render.CP437, true
		if rows := len(screen.Layout(shown...)); rows > 24 {
			t.Errorf("%d rows:\n%s", rows, screen.Text(shown...))
		}
	}
}
