package mines

import (
	"reflect"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// steady is a colony to which nothing need happen.
func steady() colony {
	return colony{Year: 4, Mines: 6, People: 64, Money: 20_000, Output: 100, Ore: 700, Satisfaction: 10, MinePrice: 2500, OrePrice: 15}
}

func at(c colony) state { return state{Seed: games.SeedOf(1), Colony: c, Step: sellOre} }

func TestTheWorkedExample(t *testing.T) {
	c := colony{Year: 9, Mines: 6, People: 64, Money: 20_000, Output: 140, Ore: 100, Satisfaction: 11}
	c.beginYear(gametest.Dice(t, 501, 9))
	sold := gametest.Play(t, at(c), "900").(state)
	if c.Ore != 940 || sold.now().Money != 33_500 {
		t.Fatalf("got %d tons and then $%d, want 940 and $33,500", c.Ore, sold.now().Money)
	}
	c = gametest.Play(t, sold, "0", "7,681").(state).now()
	happened := c.endYear(gametest.Dice(t, 12, 5), gametest.Dice(t, 2))
	want := colony{Year: 10, Mines: 6, People: 69, Money: 25_819, Output: 76, Ore: 40, Satisfaction: 12, MinePrice: 2500, OrePrice: 15}
	if c != want || c.wealth() != 41_419 {
		t.Errorf("got %+v worth $%d, want %+v worth $41,419", c, c.wealth(), want)
	}
	got := state{Colony: c, Ending: happened.ending}.Result()
	if want := (games.Result{Over: true, Scored: true, Score: 49_702, Title: "Overseer"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACrowdedColonyIsDealtAgain(t *testing.T) {
	// 5 mines of 97 tons cannot feed 70 people; of 98 tons they just can.
	got := newColony(gametest.Dice(t, 1, 31, 50, 18, 1, 31, 1, 19))
	if want := (colony{Mines: 5, People: 70, Money: 700, Output: 98, Satisfaction: 10}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFoodMovesSatisfaction(t *testing.T) {
	for dollars, want := range map[int64]int64{0: 8, 5119: 8, 5120: 10, 7680: 10, 7681: 11, 20_000: 11} {
		c := steady()
		if c.feed(dollars); c.Satisfaction != want || c.Money != 20_000-dollars {
			t.Errorf("$%d for 64 people: got %d tenths and $%d left, want %d tenths", dollars, c.Satisfaction, c.Money, want)
		}
	}
}

func TestTheEndOfAYear(t *testing.T) {
	type counts struct{ satisfaction, mines, people, output int64 }
	calm, leak := []float64{2}, []float64{1}
	for _, tt := range []struct {
		name              string
		before            counts
		growth, accidents []float64
		people, output    int64
		ending            ending
	}{
		{"0.5 is a revolt, before all else", counts{5, 9, 30, 100}, nil, nil, 30, 100, revolt},
		{"0.6 is only a decline", counts{6, 6, 64, 100}, []float64{20, 10}, calm, 54, 80, ""},
		{"0.8 is a decline", counts{8, 6, 64, 100}, []float64{1, 1}, calm, 63, 99, ""},
		{"0.9 moves nothing", counts{9, 6, 64, 100}, nil, calm, 64, 100, ""},
		{"1.1 moves nothing", counts{11, 6, 60, 149}, nil, calm, 60, 149, ""},
		{"output stops at 0", counts{8, 6, 64, 7}, []float64{20, 1}, calm, 63, 0, ""},
		{"settlers come too late for the overworked", counts{12, 6, 59, 100}, []float64{3}, nil, 59, 103, overworked},
		{"no mines overwork nobody", counts{10, 0, 64, 100}, nil, calm, 64, 100, ""},
		{"30 people are enough", counts{8, 3, 31, 100}, []float64{1, 1}, calm, 30, 99, ""},
		{"29 are not", counts{8, 3, 31, 100}, []float64{1, 2}, nil, 29, 99, deserted},
		{"a leak halves the people", counts{10, 6, 65, 100}, nil, leak, 32, 100, ""},
		{"a leak leaves 30", counts{10, 4, 41, 100}, nil, leak, 30, 100, ""},
		{"150 tons is a glut", counts{12, 6, 64, 149}, []float64{1, 1}, calm, 65, 75, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			c := steady()
			c.Satisfaction, c.Mines, c.People, c.Output = tt.before.satisfaction, tt.before.mines, tt.before.people, tt.before.output
			happened := c.endYear(gametest.Dice(t, tt.growth...), gametest.Dice(t, tt.accidents...))
			if c.People != tt.people || c.Output != tt.output || happened.ending != tt.ending {
				t.Errorf("got %d people, %d tons and ending %q, want %d, %d and %q", c.People, c.Output, happened.ending, tt.people, tt.output, tt.ending)
			}
		})
	}
}

func TestDecliningToOverworkUndoesMinesAndFood(t *testing.T) {
	before := gametest.Play(t, at(steady()), "100")
	warned := gametest.Play(t, before, "1", "8000", "2")
	if prompt := warned.Prompt(); prompt.ID != "confirm" || !prompt.Confirm {
		t.Fatalf("7 mines for 64 people led to %+v, want a confirmation", prompt)
	}
	if after := gametest.Play(t, warned, "no"); !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestEachAnswerIsBoundedByWhatIsLeft(t *testing.T) {
	var s games.State = at(steady())
	for _, tt := range []struct {
		most  int64
		typed string
	}{{700, "100"}, {6, "2"}, {26_500, "19,001"}, {2, "0"}} {
		if prompt := s.Prompt(); prompt.Min != 0 || prompt.Max != tt.most {
			t.Errorf("%s: got %d to %d, want 0 to %d", prompt.ID, prompt.Min, prompt.Max, tt.most)
		}
		s = gametest.Play(t, s, tt.typed)
	}
	if got := s.(state).Colony; got.Year != 5 || got.Money != 7499 || got.Ore != 1000 {
		t.Errorf("got %+v, want $7,499 and 1,000 tons in year 5", got)
	}
}
