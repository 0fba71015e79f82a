package seas

import (
	"encoding/json"
	"os"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/gametest"
)

func marshal(t testing.TB, at games.Table) []byte {
	t.Helper()
	data, err := at.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestATableSavedInFormat1Resumes(t *testing.T) {
	data, err := os.ReadFile("testdata/seas-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	at, err := load(1, data, friends[:2])
	if err != nil {
		t.Fatal(err)
	}
	gametest.Golden(t, "seas-resumed", turn(at, 0)...)
	facts, err := json.MarshalIndent(at.Facts(0), "", " ")
	if err != nil {
		t.Fatal(err)
	}
	var lines []ansi.Block
	for _, line := range ansi.Lines(string(facts)) {
		lines = append(lines, ansi.In(ansi.Plain, line))
	}
	gametest.Golden(t, "seas-facts", lines...)
}

func TestASnapshotThatNoGameCouldReachIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*table){
		"a voyage too many":       func(t *table) { t.Voyage = voyages + 2 },
		"a ship too few":          func(t *table) { t.Ships = t.Ships[:3] },
		"a seat without a name":   func(t *table) { t.Orders = make([]order, 3) },
		"no such port":            func(t *table) { t.Ships[1].Port = 5 },
		"a debt":                  func(t *table) { t.Ships[1].Aboard = -1 },
		"a fortune":               func(t *table) { t.Ships[1].Bank = 1 << 62 },
		"no last voyage":          func(t *table) { t.Last = nil },
		"a voyage with no stance": func(t *table) { t.Last[0].Order.Stance = undecided },
		"a computer's mate":       func(t *table) { t.Last[3].ByMate = true },
		"an order to stay":        func(t *table) { t.Orders[0].Port = singapore },
		"a hunt of nobody's seat": func(t *table) { t.Orders[0].Hunt = 5 },
		"a hunt of oneself":       func(t *table) { t.Orders[0].Hunt = quarryAt(0) },
		"a hunt by the rich":      func(t *table) { t.Orders[1].Hunt = quarryAt(0) },
		"every order in":          func(t *table) { t.Orders = []order{{1, run, 0}, {1, run, 0}} },
		"":                        func(*table) {},
	} {
		at := midGame(friends[:2]...)
		damage(at)
		if _, err := Game().LoadTable(format, marshal(t, at), friends[:2]); (err == nil) != (name == "") {
			t.Errorf("%q: got the error %v", name, err)
		}
	}
}

func FuzzSoloSave(f *testing.F) { gametest.Fuzz(f, Game()) }

func FuzzSnapshot(f *testing.F) {
	for _, seats := range []int{2, mostShips} {
		for at := dealTo(1, friends[:seats]...); !at.Over(); at = at.resolve() {
			f.Add(marshal(f, at), uint8(seats), "3 raid hunt b")
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, seats uint8, line string) {
		at, err := Game().LoadTable(format, data, friends[:min(seats, mostShips)])
		if err != nil {
			return
		}
		if outcome, err := at.Apply(0, games.Move{Text: line}); err == nil {
			gametest.Text(outcome.Blocks...)
			at = outcome.Next
		}
		for _, at := range []games.Table{at, at.Deadline()} {
			for _, seat := range []int{games.Onlooker, 0} {
				gametest.Text(turn(at.(*table), seat)...)
				at.Facts(seat)
			}
			marshal(t, at)
		}
	})
}
