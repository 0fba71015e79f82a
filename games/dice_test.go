package games_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"porthole/games"
)

func rolls(dice games.Dice, count int) []int64 {
	faces := make([]int64, count)
	for i := range faces {
		faces[i] = dice.Roll(1_000_000)
	}
	return faces
}

// If this fails, every saved game and replay has changed under its player.
func TestWhatASeedYieldsNeverChanges(t *testing.T) {
	dice := games.SeedOf(1).Dice(3, "prices")
	if got, want := rolls(dice, 4), []int64{976424, 712758, 915078, 979938}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := dice.Uniform(), 0.7898528667485393; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDiceAreFairAndIncludeBothEnds(t *testing.T) {
	const each = 2000
	dice, seen := games.SeedOf(1).Dice(0, ""), map[int64]int{}
	for range 5 * each {
		seen[games.Between(dice, -2, 2)]++
	}
	for face := int64(-2); face <= 2; face++ {
		if !games.Within(each-150, each+150, seen[face]) || len(seen) != 5 {
			t.Fatalf("got %v, want about %d each of -2 to 2", seen, each)
		}
	}
	if one, huge := dice.Roll(1), dice.Roll(math.MaxInt64); one != 1 || huge < 1<<32 {
		t.Errorf("the smallest and largest dice rolled %d and %d", one, huge)
	}
}

func TestEverySeedPeriodAndPurposeHasItsOwnStream(t *testing.T) {
	seen := map[int64]bool{}
	for _, seed := range []int64{0, 1, -1, 1 << 32} {
		for _, period := range []int64{0, 1, -1, 1 << 32} {
			for _, purpose := range []string{"", "prices", "pirates"} {
				dice := games.SeedOf(seed).Dice(period, purpose)
				for range 10 {
					face := dice.Roll(math.MaxInt64)
					if seen[face] {
						t.Fatalf("seed %d, period %d, %q repeats a roll of another stream", seed, period, purpose)
					}
					seen[face] = true
				}
			}
		}
	}
}

func TestLuckResumesEachStreamAfterASave(t *testing.T) {
	luck := games.Luck{Seed: games.SeedOf(7)}
	var got []int64
	for range 3 {
		pirates, storms := luck.Dice(2, "pirates"), luck.Dice(2, "storms")
		got = append(got, rolls(pirates, 1)...)
		storms.Uniform()
		got = append(got, rolls(pirates, 1)...)
		data, err := json.Marshal(luck)
		if luck = (games.Luck{}); err != nil || json.Unmarshal(data, &luck) != nil {
			t.Fatalf("%s does not load: %v", data, err)
		}
	}
	if want := rolls(games.SeedOf(7).Dice(2, "pirates"), 6); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACopyOfLuckGoesItsOwnWay(t *testing.T) {
	original := games.Luck{Seed: games.SeedOf(7)}
	dice := original.Dice(1, "pirates")
	rolls(dice, 2)
	early, late := original, original
	want := rolls(original.Seed.Dice(1, "pirates"), 5)[2:]
	for _, tt := range []struct {
		name string
		got  []int64
	}{
		{"a copy that rolls first", rolls(early.Dice(1, "pirates"), 3)},
		{"the original", rolls(dice, 3)},
		{"a copy that rolls last", rolls(late.Dice(1, "pirates"), 3)},
	} {
		if !slices.Equal(tt.got, want) {
			t.Errorf("%s: got %v, want %v", tt.name, tt.got, want)
		}
	}
}

func TestTwoDiceOfOneStreamNeverRepeatARoll(t *testing.T) {
	luck := games.Luck{Seed: games.SeedOf(7)}
	one, other := luck.Dice(1, "pirates"), luck.Dice(1, "pirates")
	got := slices.Concat(rolls(one, 2), rolls(other, 2), rolls(one, 2))
	if want := rolls(luck.Seed.Dice(1, "pirates"), 6); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLuckForgetsEarlierPeriods(t *testing.T) {
	var luck games.Luck
	for day := range int64(100) {
		luck.Dice(day, "pirates").Uniform()
	}
	if len(luck.Drawn) != 1 {
		t.Errorf("got %d counts, want only the last day's", len(luck.Drawn))
	}
}

func TestADamagedCountStillRolls(t *testing.T) {
	for _, count := range []string{"-5", "9223372036854775807"} {
		var luck games.Luck
		if err := json.Unmarshal([]byte(`{"drawn":[{"period":1,"purpose":"x","count":`+count+`}]}`), &luck); err != nil {
			t.Fatal(err)
		}
		if got := rolls(luck.Dice(1, "x"), 2); got[0] == got[1] {
			t.Errorf("a count of %s rolled %v", count, got)
		}
	}
}

func TestASeedIsSavedAs32HexadecimalDigits(t *testing.T) {
	if got, _ := games.SeedOf(255).MarshalText(); string(got) != "000000000000000000000000000000ff" {
		t.Errorf("got %s", got)
	}
	for _, text := range []string{"", "ff", "0000000000000000000000000000000000", "zz000000000000000000000000000000"} {
		if new(games.Seed).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read as a seed", text)
		}
	}
}
