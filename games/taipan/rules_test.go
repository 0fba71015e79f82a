package taipan

import (
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

func deal(seed int64) *state { return Classic().New(games.Setup{Seed: games.SeedOf(seed)}).(*state) }

func TestWorkedExample(t *testing.T) {
	s := &state{Day: 10, Port: 1, Cash: 700, Damage: 25}
	dice := gametest.Dice(t, 0.31, 0.50, 0.90, 0.70, 0.55, 0.10, 0.99, 0.50, 0.20, 0.0, 0.5, 0.8, 0.99)
	if s.setSail(2, dice); s.Damage != 22 || s.Pirates != 5 {
		t.Fatalf("at sea with %d%% damage and %d pirates, want 22%% and 5", s.Damage, s.Pirates)
	}
	for i, step := range []struct {
		order                 func(games.Dice) round
		pirates, damage, cash int64
	}{{s.fire, 2, 28, 700}, {s.flee, 2, 28, 700}, {s.fire, 1, 32, 700}, {s.fire, 0, 32, 800}} {
		if step.order(dice); s.Pirates != step.pirates || s.Damage != step.damage || s.Cash != step.cash {
			t.Fatalf("round %d: %d pirates, %d%% damage and $%d, want %+v", i+1, s.Pirates, s.Damage, s.Cash, step)
		}
	}
	if s.openMarket([4]float64{3.5, 3.5, 3.5, 3.5}, dice); s.Prices != [4]int64{15, 150, 1000, 6250} {
		t.Fatalf("the prices are %v", s.Prices)
	}
	if prompt := gametest.Play(t, s, "arms").Prompt(); prompt.Min != 0 || prompt.Max != 5 {
		t.Errorf("Arms may be traded from %d to %d, want 0 to 5", prompt.Min, prompt.Max)
	}
}

func TestEditionsDifferInTheirLevels(t *testing.T) {
	for routes, want := range map[bool]int{false: 5, true: 20} {
		s, distinct := deal(1), map[float64]bool{}
		for s.Routes = routes; s.Port <= len(portNames); s.Port++ {
			for _, level := range s.levels() {
				if distinct[level] = true; level < 2 || level >= 6 {
					t.Errorf("a level of %v, want 2 up to 6", level)
				}
			}
		}
		if len(distinct) != want {
			t.Errorf("routes %v: %d levels, want %d", routes, len(distinct), want)
		}
	}
}

// nearMillion has a cargo whose sale makes exactly the million.
func nearMillion(day int64) *state {
	s := deal(1)
	s.Day, s.Cargo[3] = day, 100
	s.Cash = million - 100*s.Prices[3]
	return s
}

func TestTitlesGoByTheDay(t *testing.T) {
	for day, want := range map[int64]string{40: "Master Trader", 41: "Experienced Trader", 55: "Experienced Trader", 56: "Novice Trader", 70: "Novice Trader", 71: ""} {
		got := gametest.Play(t, nearMillion(day), "9", "-100").Result()
		if got != (games.Result{Scored: true, Score: day, TieBreak: million, Title: want}) {
			t.Errorf("a million on day %d gives %+v, want the title %q", day, got, want)
		}
	}
}

func TestLootCanMakeTheMillion(t *testing.T) {
	s := deal(1)
	s.Day, s.Cash, s.BoundFor, s.Pirates = 30, million-300, 2, 1
	if got := gametest.Play(t, s, "").Result(); got.Score != 30 || got.TieBreak != million {
		t.Errorf("got %+v, want a million on day 30", got)
	}
}

func TestSinkingKeepsTheScore(t *testing.T) {
	s := gametest.Play(t, nearMillion(38), "9", "-100", "9", "max").(*state)
	s.BoundFor, s.Pirates, s.Damage = 2, 20, 99
	if got := gametest.Finish(t, s, func(games.State) string { return "fire" }).Result(); got.Score != 38 || !got.Scored {
		t.Errorf("got %+v, want the score of day 38", got)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for typed, want := range map[string]string{"1": "already", "hong kong": "already", "ret": "in full", "si": "Singapore or Silk"} {
		if _, err := gametest.Answer(deal(1), typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want a refusal with %q", typed, err, want)
		}
	}
}

func TestNamesMeanTheSameAsNumbers(t *testing.T) {
	byName, _ := gametest.Play(t, deal(1), "RICE", "2", "nag").Marshal()
	byNumber, _ := gametest.Play(t, deal(1), "6", "2", "3").Marshal()
	if !slices.Equal(byName, byNumber) {
		t.Errorf("by name:\n%s\nby number:\n%s", byName, byNumber)
	}
}

func TestFactsShowOnlyWhatWasSeen(t *testing.T) {
	data, err := json.Marshal(deal(1).Facts())
	want := `{"day":1,"port":1,"bound_for":0,"cash":200,"damage":0,"hold_free":100,"prices":[PRICES],"cargo":[0,0,0,0],"pirates":0,"notebook":[[NOTES],[],[],[],[]]}`
	var prices, notes []string
	for _, price := range deal(1).Prices {
		text := strconv.FormatInt(price, 10)
		prices, notes = append(prices, text), append(notes, `{"low":`+text+`,"high":`+text+`,"last":`+text+`}`)
	}
	if want = strings.NewReplacer("PRICES", strings.Join(prices, ","), "NOTES", strings.Join(notes, ",")).Replace(want); err != nil || string(data) != want {
		t.Errorf("got %s, %v\nwant %s", data, err, want)
	}
}

func TestFormat1LoadsForEver(t *testing.T) {
	data, err := os.ReadFile("testdata/taipan-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Classic().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	gametest.Transcript(t, "taipan-resumed", loaded, gametest.Typing("", "1"))
	if _, err := Routes().Load(1, data); err == nil {
		t.Error("one edition loaded the other's save")
	}
}

func TestLoadRefusesTheImpossible(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"a free good":             func(s *state) { s.Prices[0] = 0 },
		"an overfull hold":        func(s *state) { s.Cargo = [4]int64{60, 60} },
		"pirates in port":         func(s *state) { s.Pirates = 3 },
		"a sixth port":            func(s *state) { s.Port = 6 },
		"an unrecorded million":   func(s *state) { s.Cash = million },
		"a low above the high":    func(s *state) { s.Notes[0][0][0] = 9000 },
		"a wreck at the wharf":    func(s *state) { s.Damage = wrecked },
		"a million in the future": func(s *state) { s.MillionDay, s.MillionCash = 2, million },
	} {
		s := deal(1)
		damage(s)
		data, _ := s.Marshal()
		if _, err := Classic().Load(format, data); err == nil {
			t.Errorf("Load accepted %s", name)
		}
	}
}

func FuzzSave(f *testing.F) { gametest.Fuzz(f, Classic()) }

func BenchmarkMove(b *testing.B) {
	s := deal(1)
	b.Run("sail", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Apply(games.Move{Text: "2"})
		}
	})
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			s.View()
		}
	})
	b.Run("baseline marshal", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Marshal()
		}
	})
}
