package seas

import (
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

var friends = []string{"Ann", "Bob", "Cy", "Old Salt@tidewater", "Bartholomew-Roberts", "guest"}

func dealTo(seed int64, names ...string) *table {
	return deal(games.TableSetup{Seed: games.SeedOf(seed), Names: names})
}

// give has each seat in turn type a line. An empty one is skipped.
func give(t *testing.T, at *table, lines ...string) *table {
	t.Helper()
	for seat, line := range lines {
		if line == "" {
			continue
		}
		outcome, err := at.Apply(seat, games.Move{Text: line})
		if err != nil {
			t.Fatalf("seat %d, %q: %v", seat, line, err)
		}
		at = outcome.Next.(*table)
	}
	return at
}

// midGame is voyage 7, with Li Yuen serving seat 0.
func midGame(names ...string) *table {
	t := dealTo(1, names...).resolve()
	t.Voyage = 7
	copy(t.Ships, []ship{
		{Port: singapore, Aboard: 5, Bank: 164}, {Port: singapore, Aboard: 165, Bank: 104}, {Port: nagasaki, Aboard: 140, Bank: 103},
		{Port: hongKong, Bank: 230}, {Port: shanghai, Aboard: 90, Bank: 200}, {Port: hongKong, Bank: 310},
	})
	for seat, s := range t.Ships {
		t.Last[seat].From, t.Last[seat].Order.Port = s.Port.others()[0], s.Port
	}
	t.post()
	return t
}

func turn(t *table, seat int) []ansi.Block {
	blocks := append(t.Reveal(seat), t.View(seat)...)
	if t.seated(seat) && !t.Over() {
		blocks = append(blocks, answer.Question(t.Prompt(seat)))
	}
	return blocks
}

func TestChinaSeasPassesTheSuite(t *testing.T) { gametest.RunTable(t, Game()) }

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "seas-cover", Game().Info().Cover...)
	gametest.Golden(t, "seas-help", Game().Info().Help...)
}

func TestFirstVoyages(t *testing.T) {
	gametest.Transcript(t, "seas-first-voyages", Game().New(games.Setup{Seed: games.SeedOf(3)}),
		gametest.Typing("1 run", "s", "hunt quill", "shanghai", "run", "guard hong kong", "raid", "4"))
}

func TestAVoyageAtAFullTable(t *testing.T) {
	at := give(t, midGame(friends...), "1 raid hunt cy", "1 run", "3 run", "4 raid", "", "4 guard").resolve()
	gametest.Golden(t, "seas-full-table", turn(at, 0)...)
	gametest.Golden(t, "seas-onlooker", turn(at, games.Onlooker)...)
}

func TestARobberyAtTheBank(t *testing.T) {
	gametest.Golden(t, "seas-robbery", turn(give(t, midGame(friends[:4]...), "1 raid hunt bob", "1 run", "1 run", "3 run"), 0)...)
}

func TestTheCeremony(t *testing.T) {
	at := midGame(friends...)
	at.Voyage = voyages
	for seat := range at.Ships {
		at.Ships[seat].Bank *= 3
	}
	at.post()
	at = give(t, at, "1 raid", "1 run", "3 run", "4 raid", "2 run", "4 guard")
	gametest.Golden(t, "seas-won", at.View(at.Standings()[0].Seat)...)
	gametest.Golden(t, "seas-lost", at.View(1)...)
}

func TestTheCrossingMovesForASecondAndAHalf(t *testing.T) {
	at := give(t, midGame(friends[:4]...), "1 raid hunt bob", "1 run", "1 run", "3 run")
	crossing := at.Reveal(0)[1].(ansi.Fit).Wide[0].(ansi.Animation)
	if lasts := time.Duration(crossing.Frames-1) * crossing.Pace; lasts.Round(100*time.Millisecond) != 1500*time.Millisecond {
		t.Errorf("it lasts %v", lasts)
	}
	var frames []ansi.Block
	for number := range crossing.Frames {
		frame := crossing.Frame(number)
		if len(frame.Pixels) != 2*len(frame.Rows) || len(frame.Rows) != shoreRows+shipRows {
			t.Fatalf("frame %d has %d lines of pixels and %d rows", number, len(frame.Pixels), len(frame.Rows))
		}
		if number%5 == 0 {
			frames = append(frames, frame, ansi.Gap{})
		}
	}
	gametest.Golden(t, "seas-crossing", frames...)
}

func TestEveryShipIsOnTheNarrowChartWhereverTheyAllGo(t *testing.T) {
	for _, to := range allPorts {
		log := make([]passage, mostShips)
		for seat := range log {
			log[seat] = passage{From: to.others()[0], Order: order{Port: to, Stance: run}}
		}
		crew := newRoster(friends)
		shown := render.Screen{Width: render.Narrow}.Text(chart(1, crew, log)[1])
		for _, c := range crew {
			if !strings.Contains(shown, "/"+c.flag) {
				t.Errorf("%s is hidden in %s:\n%s", c.name, portNames[to], shown)
			}
		}
	}
}

// The suite meets these by chance, but each voyage has its own lesson, and each seat its own notices.
func TestEveryVoyageFitsAtItsWordiest(t *testing.T) {
	for seats := 1; seats <= mostShips; seats++ {
		for voyage := 1; voyage <= voyages+1; voyage++ {
			at := midGame(slices.Repeat([]string{strings.Repeat("W", 20)}, seats)...)
			at.Voyage = voyage
			for seat := range at.Ships {
				at.Ships[seat] = ship{Port: singapore, Aboard: 1200, Bank: int64(1000 + seat), Taken: int64(1000 + seat), Lost: int64(1000 + seat)}
			}
			at.post()
			for seat := range seats {
				for _, said := range []order{{}, {Port: hongKong}, {Stance: guard}, {Port: hongKong, Stance: guard}} {
					at.Orders[seat] = said
					blocks := at.View(seat)
					if !at.Over() {
						blocks = append(blocks, answer.Question(at.Prompt(seat)))
					}
					if screen := (render.Screen{Charset: render.CP437, Colour: true, Width: render.Narrow}); len(screen.Layout(blocks...)) > 22 {
						t.Fatalf("more than 22 rows:\n%s", screen.Text(blocks...))
					}
				}
			}
		}
	}
}

// One row of the 24 is Porthole's own.
func TestATurnOfFourShipsNearlyAlwaysFitsOneWideScreen(t *testing.T) {
	turns, fit := 0, 0
	for seed := range int64(40) {
		at := dealTo(seed, "Annabel")
		for dice := games.SeedOf(seed).Dice(0, "test"); at.Voyage < voyages; turns++ {
			at = give(t, at, computerOrder(at.Voyage, at.Ships[0], &at.prices, dice).key())
			if len(render.Screen{Charset: render.UTF8, Colour: true, Width: render.Wide}.Layout(turn(at, 0)...)) <= 23 {
				fit++
			}
		}
	}
	if t.Logf("%d turns of %d fit", fit, turns); fit*100 < turns*90 {
		t.Error("want 90%")
	}
}
