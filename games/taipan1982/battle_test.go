package taipan1982

import (
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// attacked is the trader on the way to Nagasaki, as a battle begins.
func attacked(ships int64, liYuen bool) *state {
	s := trader()
	s.Goal = 2
	(&turn{state: s}).beginBattle(ships, liYuen)
	return s
}

func TestWorkedRound(t *testing.T) {
	s := trader()
	s.Damage = 20
	scripted(t, s, 0.5, 0.25, 0.25, 0.5, 0.75, 0.0).beginBattle(4, false)
	want(t, "booty", s.Battle.Booty, 8538)
	want(t, "strengths", s.Battle.Strength, [10]int64{27, 35, 42, 20})
	// Each gun draws its target among the ships afloat, then its hit.
	_ = scripted(t, s, 0, 0.75, 0.9, 0.35, 0.5, 0.5, 0.6, 0.9, 0.5, 0.75, 0.32).battleOrder(games.Move{Text: fightKey})
	want(t, "strengths", s.Battle.Strength, [10]int64{0, 35, 42})
	want(t, "hits", s.Battle.Hits, [10]int64{0, 0, 25})
	want(t, "ships, guns and damage", [3]int64{s.Battle.Left, s.Guns, s.Damage}, [3]int64{2, 3, 22})
	want(t, "condition", s.condition().String(), "Prime, 80%")
}

func TestLeadGrowsWithEachRunAndWithCargoThrown(t *testing.T) {
	s := attacked(2, true)
	s.Guns, s.Cargo = 0, stock{0, 5, 0, 20}
	caught := []float64{0, 0, 0}
	for _, lead := range []int64{30, 40, 60, 90, 130} {
		_ = scripted(t, s, caught...).battleOrder(games.Move{Text: runKey})
		want(t, "lead in tenths", s.Battle.Lead, lead)
	}
	_ = scripted(t, s, 0).battleOrder(games.Move{Text: fightKey})
	s.Phase = choosingToThrow
	_ = scripted(t, s, caught...).chooseGood(games.Move{Text: allGoodsKey})
	want(t, "lead and cargo after throwing all", [2]int64{s.Battle.Lead, total(s.Cargo)}, [2]int64{55, 0})
	want(t, "what Enter means", s.Prompt().Default, fightKey)
	_ = scripted(t, s, caught...).battleOrder(games.Move{Text: runKey})
	want(t, "lead of a run after a throw", s.Battle.Lead, 65)
}

func TestThrowingNothingWastesTheRound(t *testing.T) {
	s := attacked(4, true)
	_ = scripted(t, s, 0.5, 0.5).throw(games.Move{})
	want(t, "damage", s.Damage, 4+2)
}

func TestWaitingShipsLeaveFirst(t *testing.T) {
	b := attacked(13, false).Battle
	line := b.Strength
	b.lose(3)
	want(t, "the line after 3 of 13 leave", b.Strength, line)
	b.lose(2)
	line[8], line[9] = 0, 0
	want(t, "the line after 2 more", b.Strength, line)
}

func TestALostGunTakesTheBlow(t *testing.T) {
	s := attacked(20, true)
	s.Damage = 89
	turn := scripted(t, s, 0.99, 0.99)
	turn.takeFire(turn.dice("battle"))
	want(t, "guns and damage", [2]int64{s.Guns, s.Damage}, [2]int64{2, 90})
}

func TestLiYuenDrivesPiratesOffButSavesNoWreck(t *testing.T) {
	s := attacked(2, false)
	s.Guns = 0
	turn := scripted(t, s, append([]float64{0, 0.04, 0}, slices.Repeat([]float64{0.5}, 2+5)...)...)
	turn.takeFire(turn.dice("battle"))
	want(t, "Li Yuen, ships and cash", [3]any{s.Battle.LiYuen, s.Battle.Left, s.Cash}, [3]any{true, int64(5), int64(30_000)})

	s = attacked(2, false)
	s.Guns, s.Damage = 0, 109
	turn = scripted(t, s, 0)
	turn.takeFire(turn.dice("battle"))
	want(t, "phase", s.Phase, sunk)
}

func TestStorms(t *testing.T) {
	for _, tt := range []struct {
		name   string
		damage int64
		draws  []float64
		port   int
	}{
		{"no storm", 100, []float64{0.1}, 2},
		{"a third damaged survives the worst", 36, []float64{0, 0, 0.999, 0.5}, 2},
		{"blown back", 100, []float64{0, 0.5, 0, 0.2}, 1},
		{"blown past the goal", 100, []float64{0, 0.5, 0, 0.34}, 3},
	} {
		s := trader()
		s.Cash, s.Goal, s.Damage, s.Protected = 0, 2, tt.damage, true
		scripted(t, s, append(tt.draws, ashore...)...).weather()
		want(t, tt.name, [2]any{s.Port, s.Damage}, [2]any{tt.port, tt.damage})
	}
}

func TestFoundered(t *testing.T) {
	s := trader()
	s.Goal, s.Damage = 2, 37
	turn := scripted(t, s, 0, 0, 0.999)
	turn.weather()
	want(t, "result", s.Result(), games.Result{Over: true})
	gametest.Golden(t, "taipan-1982-foundered", append(turn.told, s.View()...)...)
}

func TestWhoIsMetAtSea(t *testing.T) {
	calm := append([]float64{0.5}, ashore...)
	muster := func(ships int) []float64 { return slices.Repeat([]float64{0.5}, 2+ships) }
	for _, tt := range []struct {
		name                 string
		gunsStart, protected bool
		draws                []float64
		ships                int64
		liYuen               bool
	}{
		{"pirates, 1 in 10", false, true, append([]float64{0.09, 0.5}, muster(8)...), 8, false},
		{"pirates, 1 in 7 after the guns start", true, true, append([]float64{0.14, 0}, muster(1)...), 1, false},
		{"nobody", false, true, append([]float64{0.14, 0.09}, calm...), 0, false},
		{"Li Yuen lets his friends pass", false, true, append([]float64{0.14, 0.08}, calm...), 0, false},
		{"Li Yuen, 1 in 4", false, false, append([]float64{0.14, 0.24, 0.99}, muster(10)...), 29, true},
	} {
		s := trader()
		s.Cash, s.Goal, s.GunsStart, s.Protected = 0, 2, tt.gunsStart, tt.protected
		turn := scripted(t, s, tt.draws...)
		turn.putToSea(turn.dice("pirates"))
		want(t, tt.name, [2]any{s.Battle.Left, s.Battle.LiYuen}, [2]any{tt.ships, tt.liYuen})
	}
}
