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

// The picture comes first, so that a pause can only ever be for it.
func TestAClassicSeasonsFiguresFitOnOneScreen(t *testing.T) {
	const page = 23
	eachOutcome(t, Classic(), func(outcome games.Outcome) {
		picture := slices.IndexFunc(outcome.Blocks, func(block ansi.Block) bool {
			fit, _ := block.(ansi.Fit)
			return len(fit.Wide) == 1 && len(fit.Narrow) == 1
		})
		for _, screen := range screens {
			if figures := outcome.Blocks[picture+1:]; len(screen.Layout(figures...)) > page {
				t.Fatalf("over a page:\n%s", screen.Text(figures...))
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
	return newScene(before, after, entries).animation(wideValley), water
}

func TestTheAnimationIsBriefAndFitsInPlace(t *testing.T) {
	animation, _ := stormy(t)
	if length := time.Duration(animation.Frames) * animation.Pace; length > 2*time.Second {
		t.Errorf("it lasts %v", length)
	}
	for number := range animation.Frames {
		if frame := animation.Frame(number); len(frame.Rows) != mapHeight || len(frame.Pixels) != 2*mapHeight {
			t.Fatalf("frame %d is not %d rows tall:\n%s", number, mapHeight, gametest.Text(frame))
		}
	}
	gametest.Golden(t, "kingdom-raid-then-flood", animation.Frame(5), animation)
}

func TestTheFinishedMapShowsEveryFloodedCell(t *testing.T) {
	animation, water := stormy(t)
	rows := animation.Frame(animation.Frames - 1).Rows
	for _, wet := range water.path {
		at := wet.spot()
		if glyph := []rune(rows[at.row].String())[at.column]; !strings.ContainsRune(`█/\≈Willow`, glyph) {
			t.Errorf("%v shows %q", wet, glyph)
		}
	}
}

func TestEverySightOfTheValley(t *testing.T) {
	event := func(name string) befell {
		return befell{event: &remasteredEvents[slices.IndexFunc(remasteredEvents, func(e event) bool { return e.name == name })], amount: -1}
	}
	river := flood{path: wander(cell{plainWest, 13}, 300, games.SeedOf(3).Dice(0, "river")), villages: []int{1}}
	var gallery []ansi.Block
	seen := map[string]bool{}
	for _, tt := range []struct {
		turn, villages int64
		entries        chronicle
	}{
		{1, 3, chronicle{crews{300, 0, 50}, raid{target: 2, band: 200}}},
		{2, 3, chronicle{crews{160, 100, 50}, tended{crop: 900}}},
		{3, 6, chronicle{crews{0, 200, 50}, reaped{rice: 900}, event("Baby boom")}},
		{2, 3, chronicle{crews{20, 100, 50}, river, tended{crop: 900}}},
		{1, 3, chronicle{crews{200, 0, 50}, river}},
		{1, 4, chronicle{event("Freak winter")}},
		{2, 3, chronicle{event("Locusts")}},
		{3, 3, chronicle{event("Drought")}},
		{2, 5, chronicle{event("Disease")}},
	} {
		r := reignAt(Remastered(), realm{Turn: tt.turn, People: 330, Rice: 6000, Villages: tt.villages})
		s := newScene(r, r, tt.entries)
		last := s.animation(narrowValley)
		picture := last.Frame(last.Frames - 1)
		for _, form := range []string{gametest.Text(picture), strings.Join(picture.Pixels, "")} {
			if seen[form] || !s.eventful() || picture.Alt == "" {
				t.Errorf("%+v has no picture of its own, or no words", tt.entries)
			}
			seen[form] = true
		}
		gallery = append(gallery, ansi.Fit{Wide: []ansi.Block{s.animation(wideValley)}, Narrow: []ansi.Block{last}}, ansi.Say(picture.Alt))
	}
	gametest.Golden(t, "kingdom-valley", gallery...)
	gametest.Golden(t, "kingdom-ceremonies", ritualPicture(), ceremony(0), ceremony(1), ceremony(2), ceremony(-1), ruins(), bareGranary())
}

func TestAWinterInWhichNothingStirsHasNoPicture(t *testing.T) {
	r := reignAt(Classic(), realm{Turn: 1, People: 330, Rice: 6000, Villages: 3})
	if newScene(r, r, chronicle{crews{330, 0, 0}, dykeHeld{}, meal{halves: 8}}).eventful() {
		t.Error("it has one")
	}
}
