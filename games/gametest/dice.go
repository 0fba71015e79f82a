package gametest

import (
	"testing"

	"porthole/games"
)

// Dice makes dice that give these values in order: a whole number for Roll, a
// fraction for Uniform. The test fails unless exactly these are drawn.
func Dice(t testing.TB, values ...float64) games.Dice {
	t.Helper()
	dice := &scriptedDice{t, values}
	t.Cleanup(func() {
		if len(dice.values) > 0 && !t.Failed() {
			t.Errorf("these dice were never drawn: %v", dice.values)
		}
	})
	return dice
}

type scriptedDice struct {
	t      testing.TB
	values []float64
}

func (d *scriptedDice) next(low, high float64) float64 {
	d.t.Helper()
	if len(d.values) == 0 {
		d.t.Fatal("the rules drew more dice than the script holds")
	}
	value := d.values[0]
	if d.values = d.values[1:]; value < low || value >= high {
		d.t.Fatalf("the script holds %v where the rules drew from %v up to %v", value, low, high)
	}
	return value
}

func (d *scriptedDice) Roll(sides int64) int64 {
	d.t.Helper()
	return int64(d.next(1, float64(sides+1)))
}

func (d *scriptedDice) Uniform() float64 {
	d.t.Helper()
	return d.next(0, 1)
}
