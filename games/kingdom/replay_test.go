package kingdom

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// recording is one line of testdata/seasons.jsonl: a season played by the 1981 program.
type recording struct {
	Turn   int64
	Before stock
	Orders struct {
		Dyke, Fields, Plant int64
		Resign              *bool
	}
	Dice [][2]float64
	recordedOutcome
}

type recordedOutcome struct {
	Season int64
	After  stock
	Report recordedReport
	End    ending
}

type stock struct {
	People, Food int64
	Planted      float64
}

type recordedReport struct {
	Flood       int64
	Flooded     []int
	Raid        bool
	Target      int
	FloodDeaths int64 `json:"flood_deaths"`
	ThiefDeaths int64 `json:"thief_deaths"`
	Starved     int64
	FoodFlooded int64 `json:"food_flooded"`
	FoodStolen  int64 `json:"food_stolen"`
	Harvest     int64
	Survivors   int64
	Rating      rating
	Joined      int64
}

// recordedDice checks the sides of each die as well as giving its value. One side stands for Uniform.
type recordedDice struct {
	t     *testing.T
	rolls [][2]float64
	drawn int
}

func (d *recordedDice) next(sides int64, uniform bool) float64 {
	if d.drawn == len(d.rolls) {
		d.t.Fatalf("the rules drew a die of %d sides after the %d recorded", sides, d.drawn)
	}
	roll := d.rolls[d.drawn]
	if d.drawn++; roll[0] != float64(sides) || uniform != (roll[1] < 1) {
		d.t.Fatalf("die %d: the rules drew %d sides, and the recording has %v", d.drawn, sides, roll)
	}
	return roll[1]
}

func (d *recordedDice) Roll(sides int64) int64 { return int64(d.next(sides, false)) }
func (d *recordedDice) Uniform() float64       { return d.next(1, true) }

func TestRecordedSeasonsReplayExactly(t *testing.T) {
	file, err := os.Open("testdata/seasons.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	for count := 0; ; count++ {
		var recorded recording
		if err := decoder.Decode(&recorded); errors.Is(err, io.EOF) && count > 0 {
			t.Logf("replayed %d seasons", count)
			return
		} else if err != nil {
			t.Fatalf("season %d of the file: %v", count+1, err)
		}
		t.Run(strconv.Itoa(count+1), func(t *testing.T) { replay(t, recorded) })
	}
}

// replay answers the game's own prompts with the recorded orders.
func replay(t *testing.T, recorded recording) {
	given, dice := recorded.Orders, &recordedDice{t: t, rolls: recorded.Dice}
	start := reignAt(Classic(), realm{recorded.Turn, recorded.Before.People, recorded.Before.Food, recorded.Before.Planted, firstVillages})
	moves := map[phase]games.Move{askDyke: {Number: given.Dyke}, askFields: {Number: given.Fields}, askPlant: {Number: given.Plant}, askRitual: {Text: "continue"}}
	if given.Resign != nil && *given.Resign {
		moves[askRitual] = games.Move{Text: "resign"}
	}
	var all chronicle
	r, ritual := start, false
	for r.End == "" && r.Turn == recorded.Turn {
		if prompt := r.Prompt(); moves[r.Phase].Number > prompt.Max {
			t.Fatalf("the %s prompt stops at %d, and the original took %d", prompt.ID, prompt.Max, moves[r.Phase].Number)
		}
		ritual = ritual || r.Phase == askRitual
		next, entries := r.advance(moves[r.Phase], func(string) games.Dice { return dice })
		gametest.Text(tell(r, next, entries)...) // whatever the original could do can be told
		r, all = next, append(all, entries...)
	}
	if dice.drawn != len(dice.rolls) {
		t.Errorf("the rules drew %d dice of the %d recorded", dice.drawn, len(dice.rolls))
	}
	if ritual != (given.Resign != nil) {
		t.Errorf("ritual held: got %v, want %v", ritual, !ritual)
	}
	got := recordedOutcome{start.season(), stock{r.People, r.Rice, r.Crop}, reportOf(all), r.End}
	want := recorded.recordedOutcome
	if want.Report.Flooded = slices.Concat(want.Report.Flooded); !reflect.DeepEqual(got, want) {
		t.Errorf("turn %d:\n got %+v\nwant %+v", recorded.Turn, got, want)
	}
}

func reportOf(entries chronicle) recordedReport {
	water, _ := find[flood](entries)
	thieves, raided := find[raid](entries)
	crop, _ := find[reaped](entries)
	eaten, _ := find[meal](entries)
	verdict, _ := find[rating](entries)
	arrived, _ := find[newcomers](entries)
	return recordedReport{
		Flood: water.size, Flooded: water.villages, Raid: raided, Target: thieves.target,
		FloodDeaths: water.drowned, ThiefDeaths: thieves.killed, Starved: eaten.starved,
		FoodFlooded: water.rice, FoodStolen: thieves.rice, Harvest: crop.rice,
		Survivors: eaten.survivors, Rating: verdict, Joined: arrived.joined,
	}
}
