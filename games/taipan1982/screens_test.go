package taipan1982

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
	"porthole/games/internal/chinasea"
	"porthole/internal/answer"
	"porthole/internal/render"
)

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "taipan-1982-cover", Game().Info().Cover...)
	gametest.Golden(t, "taipan-1982-help", Game().Info().Help...)
}

func TestFirstMonth(t *testing.T) {
	first := Game().New(games.Setup{Seed: games.SeedOf(1), Newcomer: true})
	gametest.Transcript(t, "taipan-1982-first-month", first,
		gametest.Typing("", "cash", "y", "y", "0", "100", "b", "general", "max", "q", "t", "27", "", "v", "", "", "q", "manila", "n", "c"))
}

func TestVisitors(t *testing.T) {
	homecoming, ship, gun := trader(), trader(), trader()
	homecoming.Phase, homecoming.Offer.Price, homecoming.Damage, homecoming.Debt = askedToDonate, 42_000, 20, 5000
	ship.Phase, ship.Port, ship.Offer.Price = offeredShip, 2, 3200
	gun.Phase, gun.Port, gun.Offer.Price = offeredGun, 3, 900
	gametest.Transcript(t, "taipan-1982-homecoming", homecoming, gametest.Typing("y", "y", "y", "0"))
	gametest.Transcript(t, "taipan-1982-new-ship", ship, gametest.Typing("y"))
	gametest.Transcript(t, "taipan-1982-new-gun", gun, gametest.Typing("y"))
}

func TestEndings(t *testing.T) {
	rich, late, lateAbroad, broke, doomed := trader(), trader(), trader(), trader(), attacked(14, true)
	rich.Bank, rich.Cargo[1] = 5*million, 40
	late.Month, late.Cargo[3] = lastMonth, 500
	lateAbroad.Month, lateAbroad.Port, lateAbroad.Goal, lateAbroad.Cash = lastMonth, 6, 6, million
	broke.Phase, broke.Cash, broke.Guns, broke.Debt = askedToVisit, 0, 0, 9000
	doomed.Damage, doomed.Cargo = 70, stock{4, 0, 0, 30}
	for _, tt := range []struct {
		name    string
		from    *state
		answers []string
		end     phase
	}{
		{"retired", rich, []string{"r", "n", "s", "s", "", "r", "y"}, retired},
		{"last-month", lateAbroad, []string{"q", "y"}, retired},
		{"out-of-time", late, []string{"q", "y"}, outOfTime},
		{"ruined", broke, []string{"y", "n"}, ruined},
		{"sunk", doomed, []string{"f", "t", "g", "10", "", "", "", "", "", "", "", ""}, sunk},
	} {
		end := gametest.Transcript(t, "taipan-1982-"+tt.name, tt.from, gametest.Typing(tt.answers...))
		want(t, tt.name, [2]any{end.(*state).Phase, end.Result().Scored}, [2]any{tt.end, tt.end == retired})
	}
}

func TestTheFullestScreensFit(t *testing.T) {
	s := attacked(mostShips, true)
	s.Firm, s.Month, s.Capacity, s.Guns = strings.Repeat("W", longestFirm), finalYear, mostCapacity, 200
	s.Cash, s.Bank, s.Debt, s.Damage = 999_999_999_999, 999_999_999_999, mostDebt, mostCapacity-1
	s.Cargo, s.Warehouse, s.Prices = stock{2500, 2500, 2500, 2500}, stock{2500, 2500, 2500, 2500}, stock{472_500, 5250, 525, 52}
	s.Good, s.Shock, s.Offer = 3, shock{Good: 3, Rose: true}, offer{Price: 999_999_999_999, Rate: 1, Loan: 1999}
	for phase, rules := range phases {
		s.Phase = phase
		view := s.View()
		if rules.stage != ended {
			view = append(view, answer.Question(s.Prompt()))
		}
		for _, width := range []int{render.Wide, render.Narrow} {
			if screen := (render.Screen{Charset: render.CP437, Colour: true, Width: width}); len(screen.Layout(view...)) > 24 {
				t.Errorf("%s takes over 24 rows:\n%s", phase, screen.Text(view...))
			}
		}
	}
}

func TestNothingHiddenShows(t *testing.T) {
	s, other := attacked(4, false), attacked(4, false)
	other.Protected, other.Battle.Booty, other.Battle.Strength[0], other.Bases[1][1] = true, 1, 99, 30
	seen, _ := json.Marshal(s.Facts())
	otherSeen, _ := json.Marshal(other.Facts())
	if !bytes.Equal(seen, otherSeen) || gametest.Text(s.View()...) != gametest.Text(other.View()...) {
		t.Errorf("hidden things show:\n%s\n%s", seen, otherSeen)
	}
}

func TestFormat1LoadsForEver(t *testing.T) {
	data, err := os.ReadFile("testdata/taipan-1982-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Game().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	gametest.Transcript(t, "taipan-1982-resumed", loaded, gametest.Typing(""))
}

func TestLoadRefusesTheImpossible(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"an unknown phase":       func(s *state) { s.Phase = "dancing" },
		"a free good":            func(s *state) { s.Prices[0] = 0 },
		"a negative debt":        func(s *state) { s.Debt = -1 },
		"a cargo past all money": func(s *state) { s.Cargo[0] = mostMoney / 100 },
		"a battle with no ships": func(s *state) { s.Phase, s.Goal = inBattle, 1 },
		"repairs at no rate":     func(s *state) { s.Phase = payingMcHenry },
		"a gun beyond the purse": func(s *state) { s.Phase, s.Offer.Price = offeredGun, s.Cash+1 },
		"a voyage in 1880":       func(s *state) { s.Phase, s.Month = choosingPort, lastMonth },
		"a poor retirement":      func(s *state) { s.Phase = retired },
		"a note out of order":    func(s *state) { s.Notes[1][0] = chinasea.Note{3, 2, 1} },
	} {
		s := trader()
		damage(s)
		data, _ := s.Marshal()
		if _, err := Game().Load(format, data); err == nil {
			t.Errorf("Load accepted %s", name)
		}
	}
}

func FuzzSave(f *testing.F) {
	battle, _ := attacked(12, false).Marshal()
	f.Add(battle, fightKey)
	gametest.Fuzz(f, Game())
}

func BenchmarkMove(b *testing.B) {
	sailing, fighting := trader(), attacked(12, false)
	sailing.Phase = choosingPort
	b.Run("sail", func(b *testing.B) {
		for b.Loop() {
			_, _ = sailing.Apply(games.Move{Text: "2"})
		}
	})
	b.Run("fight", func(b *testing.B) {
		for b.Loop() {
			_, _ = fighting.Apply(games.Move{Text: fightKey})
		}
	})
	b.Run("baseline marshal", func(b *testing.B) {
		for b.Loop() {
			_, _ = fighting.Marshal()
		}
	})
}
