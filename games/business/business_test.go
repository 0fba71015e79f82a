package business

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

// bot buys for the product it picks, keeping cash back for a rise in the making cost, then makes, sells and repeats.
func bot(pick func(factory) int) gametest.Player {
	var typed []string
	product := 0
	return func(current games.State) string {
		if s := current.(state); len(typed) == 0 {
			switch key := strconv.Itoa(product + 1); s.month() % 3 {
			case 1:
				product = pick(s.factory)
				parts, amount := recipe(product), strconv.FormatInt(s.affordable(product), 10)
				typed = []string{"b", strconv.Itoa(parts[0] + 1), amount, strconv.Itoa(parts[1] + 1), amount, "q"}
			case 2:
				typed = []string{"m", key, "max", "q"}
			default:
				typed = []string{"s", key, "max", "q"}
			}
		}
		next := typed[0]
		typed = typed[1:]
		return next
	}
}

func bestMargin(f factory) int {
	margins := []int64{f.margin(0), f.margin(1), f.margin(2)}
	return slices.Index(margins, slices.Max(margins))
}

func TestABotEarnsEveryTitle(t *testing.T) {
	const played = 1000
	for _, tt := range []struct {
		name   string
		pick   func(factory) int
		median int64
		shares []int // per cent of games that reach each title
	}{
		{"best margin", bestMargin, 11_600, []int{26, 65, 98}},
		{"always lamps", func(factory) int { return 0 }, 8_300, nil},
	} {
		gametest.Measure(t, tt.name, Classic(), played, func() gametest.Player { return bot(tt.pick) }).Near(t, tt.median, tt.shares...)
	}
}

func TestTheBotsGamesPassTheSuite(t *testing.T) {
	for seed := range int64(3) {
		gametest.Check(t, Classic(), seed, bot(bestMargin))
	}
}

func TestTranscripts(t *testing.T) {
	info := Classic().Info()
	gametest.Golden(t, "business-cover", info.Cover...)
	gametest.Golden(t, "business-help", info.Help...)
	gametest.Transcript(t, "business-first-months", Classic().New(games.Setup{Seed: games.SeedOf(1), Newcomer: true}), gametest.Typing(
		"s", "1", "0", "q", "b", "brass", "99", "14", "3", "14", "q", "m", "2", "0", "1", "max", "q", "s", "lamps", "all", "q",
	))
	player := bot(bestMargin)
	var s games.State = deal(1)
	for s.(state).month() < months {
		s = gametest.Play(t, s, player(s))
	}
	gametest.Transcript(t, "business-title", s, player)
	late := gametest.Play(t, deal(2), slices.Repeat([]string{"o"}, months-1)...)
	gametest.Transcript(t, "business-no-title", late, gametest.Typing("b", "1", "max", "q"))
}

func TestASaveOfFormat1Loads(t *testing.T) {
	data, err := os.ReadFile("testdata/business-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Classic().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	if got := gametest.Play(t, s, "max").Facts().(facts); got.Month != 2 || got.Cash != 32 || got.Products[0] != 14 {
		t.Errorf("got %+v, want 14 lamps and $32 in month 2", got)
	}
	for _, damage := range [][2]string{
		{`"cash":40`, `"cash":-1`}, {`"cash":40`, `"cash":9000000000000000000`}, {`"price":2,`, `"price":0,`},
		{`"item":1`, `"item":4`}, {`"trade":"m"`, `"trade":"o"`}, {`"stock":4`, `"stock":-4`},
		{`[488]`, `[1,2,3,4,5,6,7,8,9,10,11,12]`},
	} {
		if _, err := Classic().Load(1, bytes.Replace(data, []byte(damage[0]), []byte(damage[1]), 1)); err == nil {
			t.Errorf("a save with %s was loaded", damage[1])
		}
	}
}

func FuzzSave(f *testing.F) { gametest.Fuzz(f, Classic()) }

func BenchmarkMove(b *testing.B) {
	s := gametest.Play(b, deal(1), "b", "1", "5")
	b.Run("end a month", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Apply(games.Move{Text: leave})
		}
	})
	b.Run("baseline: marshal", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Marshal()
		}
	})
}
