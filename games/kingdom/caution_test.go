package kingdom

import (
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
	"porthole/internal/answer"
)

func TestRuinousOrdersAreWarnedOf(t *testing.T) {
	lean, ripened := realm{2, 387, 2545, 0, 3}, realm{3, 387, 2545, 900, 3}
	for _, tt := range []struct {
		name   string
		start  realm
		before []string
		order  int64
		want   string
	}{
		{"sowing into hunger", lean, []string{"160", "100"}, 1000, "1,545 baskets for 387 people: about 166 will starve. You can spare 796."},
		{"sowing into famine", lean, []string{"160", "100"}, 2000, "all will starve"},
		{"sowing the whole store", lean, []string{"160", "100"}, 2545, "ends your reign"},
		{"sowing what a raid would need", lean, []string{"160", "100"}, 797, "any raid"},
		{"sowing what can be spared", lean, []string{"160", "100"}, 796, ""},
		{"sowing with too few to tend", lean, []string{"160", "10"}, 500, "will wither"},
		{"too few reapers", ripened, []string{"0"}, 21, "21 workers would bring in 4% of the crop, and 100 would bring in 80%."},
		{"enough reapers", ripened, []string{"0"}, 60, ""},
		{"every reaper there is", realm{3, 21, 2545, 900, 3}, []string{"0"}, 21, ""},
		{"no reapers for no crop", realm{3, 387, 2545, 0, 3}, []string{"0"}, 0, ""},
		{"the dyke at Harvest", ripened, nil, 330, "leaves 57 people to reap"},
	} {
		r := gametest.Play(t, reignAt(Classic(), tt.start), tt.before...).(games.Cautious)
		if got := r.Warning(games.Move{Number: tt.order}).String(); !strings.Contains(got, tt.want) || (got == "") != (tt.want == "") {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestTheReportGivesEveryLossItsTrueCause(t *testing.T) {
	const riverFirst, noRaid, raided = 2, 0, 0.9
	for _, tt := range []struct {
		name      string
		start     realm
		given     orders
		dice      []float64
		want, not []string
	}{
		{
			"hunger after sowing", realm{2, 387, 2545, 0, 3}, orders{160, 100, 1000}, []float64{riverFirst, 1, raided, 1, 1, 1000, 2},
			[]string{"Hunger kills", "Sowing had left only 1,545 baskets for 387 people"}, nil,
		},
		{
			"the whole store sown", realm{2, 387, 2545, 0, 3}, orders{160, 100, 2545}, []float64{riverFirst, 1, raided, 1, 1, 1000},
			[]string{"find the store already bare", "You had sown the whole store"}, []string{"not a grain", "Thieves cost"},
		},
		{
			"a flood on a sown crop", realm{2, 387, 9000, 0, 3}, orders{60, 100, 1000}, append(append([]float64{riverFirst, 1, 1, 1}, lapping(100)...), noRaid, 2),
			[]string{"washes out 50 baskets of seed", "Flood cost 16 people, 50 baskets", "harvest will be the smaller"}, []string{"need alarm"},
		},
		{
			"too few reapers", realm{3, 387, 9000, 900, 3}, orders{0, 21, 0}, []float64{riverFirst, noRaid, 1, 2},
			[]string{"21 workers could reap only 4% of the crop; 100 reap 80%"}, []string{"peaceful"},
		},
	} {
		before := reignAt(Classic(), tt.start)
		after := before
		after.Orders = tt.given
		entries := after.playSeason(scripted(t, tt.dice...))
		told := screens[0].Text(tell(before, after, entries)...)
		words := strings.Join(strings.Fields(told), " ")
		for _, want := range tt.want {
			if !strings.Contains(words, want) {
				t.Errorf("%s: no %q in\n%s", tt.name, want, told)
			}
		}
		for _, wrong := range tt.not {
			if strings.Contains(words, wrong) {
				t.Errorf("%s: %q in\n%s", tt.name, wrong, told)
			}
		}
	}
}

func TestNoSuggestedSowingIsWarnedOf(t *testing.T) {
	for rice := int64(100); rice < 4000; rice += 97 {
		r := gametest.Play(t, reignAt(Classic(), realm{2, 387, rice, 0, 3}), "160", "100").(reign)
		for _, tap := range r.Taps() {
			move, _, err := answer.Parse(r.Prompt(), tap.Line)
			if warning := r.Warning(move); err != nil || warning != nil {
				t.Errorf("with %d rice, the tap %q: %v %v", rice, tap.Line, warning, err)
			}
		}
	}
}
