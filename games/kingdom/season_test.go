package kingdom

import (
	"reflect"
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// reignAt starts a game at the census of any realm.
func reignAt(game games.Game, start realm) reign {
	r := reign{edition: game.(*edition), Seed: games.SeedOf(1), realm: start, Phase: askDyke}
	r.keepRecords()
	return r
}

func scripted(t *testing.T, values ...float64) diceFor {
	dice := gametest.Dice(t, values...)
	return func(string) games.Dice { return dice }
}

// The faces of the flood's die.
const (
	east = 1 + iota
	west
	south
	north
)

func steps(direction float64, count int) []float64 { return slices.Repeat([]float64{direction}, count) }

// lapping is an even number of steps that end where they began.
func lapping(count int) []float64 { return slices.Repeat([]float64{south, north}, count/2) }

func TestWorkedExample(t *testing.T) {
	toWillow := slices.Concat([]float64{west}, steps(north, 8), steps(east, 6), lapping(386)) // the first step leaves the plain
	dice := scripted(t, slices.Concat([]float64{1, 0.25, 1, 98, 1476, 88, 6, 4}, toWillow, []float64{1, 13})...)
	r := reignAt(Classic(), realm{Turn: 20, People: 311, Rice: 3150, Villages: 3})
	r.Orders = orders{Dyke: 42, Fields: 187, Plant: 399}
	got := reportOf(r.playSeason(dice))
	want := recordedReport{
		Flood: 4, Flooded: []int{1}, Raid: true, Target: 1, FloodDeaths: 105, ThiefDeaths: 9,
		FoodFlooded: 405, FoodStolen: 321, Survivors: 197, Rating: disaster, Joined: 63,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if r.People != 271 || r.Rice != 1237 || floor(r.Crop*10+0.5) != 2907 {
		t.Errorf("got %+v, want 271 people, 1,237 rice and a crop of 290.7", r.realm)
	}
}

func TestANewRealmRollsRiceThenPeople(t *testing.T) {
	if got, want := newRealm(gametest.Dice(t, 2000, 1)), (realm{Turn: 1, People: 301, Rice: 7000, Villages: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBirthsRoundAsTheOriginalDid(t *testing.T) {
	r := realm{People: 1800}
	if r.renew(gametest.Dice(t, 1)); r.People != 1880 {
		t.Errorf("1,800 people grew to %d, want 1,880, one fewer than exact arithmetic gives", r.People)
	}
}

func TestRations(t *testing.T) {
	for _, tt := range []struct {
		name               string
		rice, left, people int64
	}{
		{"over 5 a head is a full ration", 501, 101, 100},
		{"5 a head is a short one", 500, 150, 100},
		{"4 a head starves three in seven", 400, 163, 58},
		{"2 a head keeps a few alive", 200, 6, 29},
		{"under 2 a head kills all and is not eaten", 199, 199, 0},
	} {
		s := season{realm: &realm{People: 100, Rice: tt.rice}}
		if s.eat(); s.Rice != tt.left || s.People != tt.people {
			t.Errorf("%s: got %d rice and %d people, want %d and %d", tt.name, s.Rice, s.People, tt.left, tt.people)
		}
	}
}

func TestAVastGuardDrawsNoPilferingDie(t *testing.T) {
	s := season{realm: &realm{Turn: 1, Rice: 9000, Villages: 3}, crews: crews{guards: 1999}}
	if s.raid(gametest.Dice(t, 0.5, 2, 70)); s.Rice != 9000 {
		t.Errorf("got %d rice, want all 9,000", s.Rice)
	}
}

func TestAHarvestMakesGoodAnOverdrawnStore(t *testing.T) {
	r := realm{Turn: 3, People: 100, Rice: 10, Crop: 1000, Villages: 3}
	got := reportOf(r.live(orders{Fields: 100}, scripted(t, 1, 0.6, 1, 1, 2000, 1)))
	if got.FoodStolen != 200 || got.Harvest != 8640 || r.Rice != 10-200+8640-400 {
		t.Errorf("got %+v and %d rice, want 200 stolen, 8,640 reaped and 8,050 left", got, r.Rice)
	}
}

func TestMoreVillagesShareAFloodAndARaid(t *testing.T) {
	toReed := slices.Concat(steps(east, 4), lapping(96))
	r := realm{Turn: 1, People: 120, Rice: 6000, Villages: 6}
	got := reportOf(r.live(orders{}, scripted(t, slices.Concat([]float64{2, 330, 5, 1}, toReed, []float64{0.9, 4, 6, 1, 1})...)))
	if !slices.Equal(got.Flooded, []int{4}) || got.FloodDeaths != 10 || got.FoodFlooded != 500 || got.Target != 6 {
		t.Errorf("got %+v, want village 4 flooded at a twelfth of guards and rice, and village 6 raided", got)
	}
}
