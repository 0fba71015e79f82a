package kingdom

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/gametest"
	"porthole/internal/answer"
	"porthole/internal/render"
)

func TestCoversAndHelp(t *testing.T) {
	for _, game := range []games.Game{Classic(), Remastered()} {
		info := game.Info()
		gametest.Golden(t, info.ID+"-cover", info.Cover...)
		gametest.Golden(t, info.ID+"-help", info.Help...)
	}
}

func TestEachEnding(t *testing.T) {
	for _, tt := range []struct {
		name     string
		game     games.Game
		start    realm
		honoured int64
		typed    []string
		end      ending
		score    int64
	}{
		{"kingdom-resigned", Classic(), realm{35, 900, 9000, 0, 3}, 700, []string{"901", "160", "300", "1,000", "", "400", "no"}, resigned, 940},
		{"kingdom-no-food", Classic(), realm{14, 400, 3000, 0, 3}, 391, []string{"20", "100", "all"}, noFood, 195},
		{"kingdom-no-people", Classic(), realm{4, 330, 600, 0, 3}, 0, []string{"all"}, noPeople, 0},
		{"kingdom-remastered-resigned", Remastered(), realm{36, 700, 9000, 900, 5}, 600, []string{"0", "300", "resign"}, resigned, 755},
		{"kingdom-remastered-no-food", Remastered(), realm{24, 90, 900, 0, 4}, 900, []string{"0", "0", "c", "50", "0", "9", "9", "all"}, noFood, 31},
		{"kingdom-remastered-no-people", Remastered(), realm{16, 500, 3200, 0, 4}, 480, []string{"330", "0", "160", "20", "700"}, noPeople, 240},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := reignAt(tt.game, tt.start)
			r.Honoured, r.MostPeople = tt.honoured, max(r.People, tt.honoured)
			r = gametest.Transcript(t, tt.name, r, gametest.Typing(tt.typed...)).(reign)
			if got := r.Result(); r.End != tt.end || !got.Over || got.Score != tt.score || got.Scored != (tt.score > 0) || (got.Scored && got.TieBreak != r.store()) {
				t.Errorf("got %q and %+v, want %q and a score of %d", r.End, got, tt.end, tt.score)
			}
		})
	}
}

var screens = []render.Screen{{Width: render.Narrow}, {Width: render.Wide}}

func TestTheFullestCensusFitsTheScreen(t *testing.T) {
	for turn := int64(6); turn <= 9; turn++ {
		for _, start := range []realm{{turn, 12_345, 23_456, 0, 6}, {turn, 12_345, 987_654, 0, 6}} {
			for r := reignAt(Remastered(), start); r.Turn == turn && r.End == ""; r = gametest.Play(t, r, "1,111").(reign) {
				for _, screen := range screens {
					if view := append(r.View(), answer.Question(r.Prompt())); len(screen.Layout(view...)) > 24 {
						t.Errorf("over 24 rows:\n%s", screen.Text(view...))
					}
				}
			}
		}
	}
}

// eachOutcome shows a check the moves of some games, by the bot and at random.
func eachOutcome(t *testing.T, game games.Game, check func(games.Outcome)) {
	for seed := range int64(16) {
		player := gametest.Random(uint64(seed))
		if seed < 2 {
			player = bot
		}
		for state := games.State(newReign(game, seed)); !state.Result().Over; {
			outcome, err := gametest.Answer(state, player(state))
			if err != nil {
				t.Fatal(err)
			}
			check(outcome)
			state = outcome.Next
		}
	}
}

func TestNoNumberBelowZeroIsShown(t *testing.T) {
	negative, overdrawn := regexp.MustCompile(`-\d`), 0
	eachOutcome(t, Classic(), func(outcome games.Outcome) {
		r := outcome.Next.(reign)
		if r.Rice < 0 || r.Crop < 0 {
			overdrawn++
		}
		shown, known := gametest.Text(append(outcome.Blocks, r.View()...)...), r.Facts().(facts)
		if negative.MatchString(shown) || known.Food < 0 || known.Crop < 0 {
			t.Fatalf("%+v\n%s", known, shown)
		}
	})
	if overdrawn == 0 {
		t.Error("no game went below zero, so nothing was tested")
	}
}

func TestAClassicSeasonNeedsOnePauseAtMost(t *testing.T) {
	const page = 23
	eachOutcome(t, Classic(), func(outcome games.Outcome) {
		for _, screen := range screens {
			if len(screen.Layout(outcome.Blocks...)) > 2*page {
				t.Fatalf("over two pages:\n%s", screen.Text(outcome.Blocks...))
			}
		}
	})
}

// stormy is a season with a raid on Lotus and then a flood that reaches Willow and the cell east of it.
func stormy(t *testing.T) (ansi.Animation, flood) {
	before := reignAt(Classic(), realm{Turn: 1, People: 300, Rice: 6000, Villages: 3})
	after := before
	path := slices.Concat(steps(east, 4), steps(north, 3), steps(east, 5), lapping(88))
	entries := after.playSeason(scripted(t, slices.Concat([]float64{1, 0.9, 2, 1, 1, 330, 1, 1}, path, []float64{2})...))
	water, _ := find[flood](entries)
	return newScene(before, after, entries).animation(), water
}

func TestTheAnimationIsBriefAndFitsInPlace(t *testing.T) {
	animation, _ := stormy(t)
	if length := time.Duration(animation.Frames) * animation.Pace; length > 2*time.Second {
		t.Errorf("it lasts %v", length)
	}
	var film []ansi.Block
	for number := range animation.Frames {
		rows := animation.Frame(number).Rows
		if len(rows) != 21 || slices.ContainsFunc(rows, func(row ansi.Text) bool { return render.Width(row.String()) != 39 }) {
			t.Fatalf("frame %d is not 39 by 21:\n%s", number, gametest.Text(animation.Frame(number)))
		}
		if number == 5 {
			film = append(film, ansi.Beside{Left: []ansi.Block{animation.Frame(number)}, Right: []ansi.Block{animation}})
		}
	}
	gametest.Golden(t, "kingdom-raid-then-flood", film...)
}

func TestTheFinishedMapShowsEveryFloodedCell(t *testing.T) {
	animation, water := stormy(t)
	rows := animation.Frame(animation.Frames - 1).Rows
	for _, wet := range water.path {
		if glyph := []rune(rows[wet.y-plainNorth].String())[wet.x-1]; glyph != '█' && !villages[0].covers(wet) && wet != villages[0].nameplate() {
			t.Errorf("%v shows %q", wet, glyph)
		}
	}
}

func TestAFreakWinterMarksTheMap(t *testing.T) {
	before := reignAt(Remastered(), realm{Turn: 7, People: 330, Rice: 6000, Villages: 6})
	after := before
	after.Orders.Dyke = 330
	entries := after.playSeason(scripted(t, 1, 0, 330, 1, 2))
	animation := newScene(before, after, entries).animation()
	drawn := gametest.Text(animation)
	for mark, want := range map[tile]int{snow: 100, ice: 100, grave: 20} {
		if got := strings.Count(drawn, string(mark.glyph)); got != want {
			t.Errorf("got %d of %q, want %d", got, mark.glyph, want)
		}
	}
	gametest.Golden(t, "kingdom-remastered-freak-winter", animation)
}
