package kingdom

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/gametest"
	"porthole/games/kingdom/internal/stats"
)

func effectsOf(entries chronicle) map[string]int64 {
	effects := map[string]int64{}
	for _, entry := range entries {
		effects[entry.(befell).name] = entry.(befell).amount
	}
	return effects
}

func TestRemasteredWorkedExample(t *testing.T) {
	r := realm{Turn: 18, People: 500, Rice: 12000, Villages: 4}
	// As faces: R(0, 4) = 3 is a 4, R(20, 40) = 30 an 11, and so on.
	entries := Remastered().(*edition).almanac.strike(&r, 8000, gametest.Dice(t, 4, 11, 4, 3, 6, 11))
	want := map[string]int64{"Disease": -4, "Baby boom": 35, "Locusts": -100, "Drought": -2400, "Tithe": -375}
	if got := effectsOf(entries); !maps.Equal(got, want) || r.People != 531 || r.Rice != 9125 {
		t.Errorf("got %v, leaving %+v; want %v, leaving 531 people and 9,125 rice", got, r, want)
	}
}

func TestEachEventKeepsToItsTrigger(t *testing.T) {
	type effects = map[string]int64
	almanac := Remastered().(*edition).almanac
	var told []ansi.Block
	for _, tt := range []struct {
		name                         string
		turn, people, rice, villages int64
		dice                         []float64
		want                         effects
	}{
		{"the first year is spared", 2, 900, 9000, 3, nil, nil},
		{"120 a village are healthy", 4, 362, 9000, 3, nil, nil},
		{"winter disease", 4, 660, 9000, 3, []float64{4, 11}, effects{"Disease": -60}},
		{"growing disease", 5, 660, 6602, 3, []float64{2, 21}, effects{"Disease": -30}},
		{"disease may pass by", 4, 660, 9000, 3, []float64{1, 11}, nil},
		{"the third winter", 7, 300, 9000, 3, []float64{11}, effects{"Freak winter": -60}},
		{"locusts", 5, 300, 9600, 3, []float64{4, 1}, effects{"Locusts": -100}},
		{"an odd year has no boom", 3, 100, 6000, 3, nil, effects{"Tithe": -75}},
		{"a boom needs 20 a head", 6, 100, 1999, 3, nil, effects{"Tithe": -75}},
		{"a boom", 6, 100, 2000, 3, []float64{7}, effects{"Baby boom": 10, "Tithe": -75}},
		{"the gods spare the poor", 3, 100, 99, 3, nil, nil},
		{"the third harvest", 9, 101, 3000, 3, []float64{21}, effects{"Drought": -400, "Tithe": -75}},
		{"80 a village spread out", 12, 240, 200, 3, nil, effects{"New village": 1}},
		{"79 a village stay", 12, 239, 200, 3, nil, nil},
		{"six villages are the most", 12, 600, 200, 6, nil, nil},
		{"30 a village draw in", 6, 92, 50, 3, nil, effects{"Dereliction": -1}},
		{"two villages are the fewest", 6, 20, 10, 2, nil, nil},
		{"effects that cancel are both told", 6, 400, 8000, 2, []float64{2, 1, 1, 1, 1}, effects{"Disease": -16, "Baby boom": 16, "Tithe": -300}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := realm{Turn: tt.turn, People: tt.people, Rice: tt.rice, Villages: tt.villages}
			entries := almanac.strike(&r, 1000, gametest.Dice(t, tt.dice...))
			if got := effectsOf(entries); !maps.Equal(got, tt.want) {
				t.Errorf("got %v, want %v", got, tt.want)
			}
			if want := tt.villages + tt.want["New village"] + tt.want["Dereliction"]; r.Villages != want {
				t.Errorf("got %d villages, want %d", r.Villages, want)
			}
			told = append(told, story(entries)...)
		})
	}
	if !t.Failed() {
		gametest.Golden(t, "kingdom-remastered-events", told...)
	}
}

// rot is the example in docs/games/kingdom.md.
var rot = event{
	name: "Rot", changes: riceTotal,
	inputs:  []string{"season", "rice"},
	when:    func(v stats.Values) bool { return v("season") == winter && v("rice") > 10_000 },
	effect:  func(v stats.Values, dice games.Dice) int64 { return -v("rice") * games.Between(dice, 1, 5) / 100 },
	news:    "Damp rots %s.",
	why:     because("Over 10,000 will not keep through a winter."),
	weather: pestilence,
}

func TestANewEventIsOneDeclaration(t *testing.T) {
	almanac, err := newAlmanac(append(slices.Clone(remasteredEvents), rot))
	if err != nil {
		t.Fatal(err)
	}
	r := realm{Turn: 1, People: 300, Rice: 20_000, Villages: 3}
	told := gametest.Text(story(almanac.strike(&r, 0, gametest.Dice(t, 5)))...)
	if want := "* Damp rots 1,000 baskets. Over 10,000 will not keep through a winter.\n"; told != want || r.Rice != 19_000 {
		t.Errorf("got %q and %d rice, want %q and 19,000", told, r.Rice, want)
	}
}

func TestABadEventIsAnErrorAtStart(t *testing.T) {
	for want, spoil := range map[string]func(*event){
		`unknown input "rain"`:           func(e *event) { e.inputs = []string{"rain"} },
		"Rot needs rice total needs Rot": func(e *event) { e.inputs = []string{"rice total"} },
		`two stats are named "rice"`:     func(e *event) { e.name = "rice" },
		`the event "Rot" needs`:          func(e *event) { e.changes = "" },
	} {
		bad := rot
		spoil(&bad)
		if _, err := newAlmanac([]event{bad}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheCensusWarnsASeasonAhead(t *testing.T) {
	warnings := map[int64]string{6: "Freak winter next", 7: "Freak winter this", 8: "Drought next", 9: "Drought this"}
	for turn := int64(1); turn <= 18; turn++ {
		r := reignAt(Remastered(), realm{Turn: turn, People: 300, Rice: 5000, Villages: 3})
		view, want := gametest.Text(r.View()...), warnings[(turn-1)%9+1]
		if strings.Contains(view, "Beware") != (want != "") || !strings.Contains(view, want) {
			t.Errorf("turn %d: want the warning %q in\n%s", turn, want, view)
		}
	}
}

func TestEventsComeBetweenTwoEndTests(t *testing.T) {
	play := func(start realm, dice ...float64) reign {
		r := reignAt(Remastered(), start)
		r.playSeason(scripted(t, dice...))
		return r
	}
	if r := play(realm{Turn: 9, People: 900, Rice: 100, Villages: 3}, 1, 0); r.End != noPeople || r.Rice != 100 {
		t.Errorf("a dead kingdom met events: %+v", r)
	}
	if r := play(realm{Turn: 12, People: 600, Rice: 6000, Villages: 3}, 1, 0, 4, 21); r.Honoured != 504 {
		t.Errorf("the ritual counted %d people, want the 504 that disease left", r.Honoured)
	}
	r := reignAt(Remastered(), realm{Turn: 9, People: 200, Rice: 1, Crop: 100, Villages: 3})
	r.Orders.Fields = 200
	if r.playSeason(scripted(t, 1, 0, 1, 21)); r.End != noFood {
		t.Errorf("a drought emptied the store, and the reign goes on: %+v", r)
	}
}
