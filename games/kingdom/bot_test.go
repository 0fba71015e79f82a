package kingdom

import (
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
)

var reigns = flag.Int64("reigns", 1500, "how many games the bot plays in each edition")

const botResigns = 36 // the turn

func botMove(r reign) games.Move {
	var order int64
	switch season := r.season(); {
	case r.Phase == askRitual && r.Turn >= botResigns:
		return games.Move{Text: "resign"}
	case r.Phase == askRitual:
		return games.Move{Text: "continue"}
	case r.Phase == askPlant:
		order = min(r.Rice/4, mostSeed)
	case r.Phase == askDyke && season == winter:
		order = min(r.People, winterRiver)
	case r.Phase == askDyke && season == growing:
		order = min(r.People*70/100, growingRiver)
	case r.Phase == askFields && season == growing:
		order = min(r.People*60/100, r.People-r.Orders.Dyke)
	case r.Phase == askFields && season == harvest:
		order = r.People * 40 / 100
	}
	return games.Move{Number: order}
}

func bot(state games.State) string {
	move := botMove(state.(reign))
	if move.Text != "" {
		return move.Text
	}
	return strconv.FormatInt(move.Number, 10)
}

func newReign(game games.Game, seed int64) reign {
	return game.New(games.Setup{Seed: games.SeedOf(seed)}).(reign)
}

func TestTheBotsGamesPassTheSuite(t *testing.T) {
	for seed := range int64(2) {
		gametest.Check(t, Classic(), seed, bot)
		gametest.Check(t, Remastered(), seed, bot)
	}
}

// botFigures plays the bot's reigns. Shares are percentages; an event's figure is its mean count in a reign.
func botFigures(game games.Game) map[string]float64 {
	measured, each := map[string]float64{}, 1/float64(*reigns)
	var scores []int64
	for seed := range *reigns {
		r := newReign(game, seed)
		for r.End == "" {
			var entries chronicle
			r, entries = r.advance(botMove(r), r.dice)
			for _, entry := range entries {
				if event, is := entry.(befell); is {
					measured[event.name] += each
				}
			}
		}
		if r.End == resigned {
			measured["resigns"] += 100 * each
		}
		for _, title := range game.Info().Titles {
			if r.Result().Score >= title.Score {
				measured[title.Name] += 100 * each
			}
		}
		scores = append(scores, r.Result().Score)
	}
	slices.Sort(scores)
	measured["median"] = float64(scores[len(scores)/2])
	return measured
}

func TestTheBotEarnsTheTitles(t *testing.T) {
	type figure struct {
		name         string
		want, within float64
	}
	for game, expected := range map[games.Game][]figure{
		Classic(): {{"resigns", 82, 3}, {"median", 876, 30}, {"Son of Heaven", 13, 3}, {"Governor of the River", 49, 3}, {"Village Elder", 76, 3}},
		Remastered(): {
			{"resigns", 80, 3}, {"median", 608, 15}, {"Son of Heaven", 10, 3}, {"Governor of the River", 52, 3}, {"Village Elder", 76, 3},
			{"Disease", 8, 1}, {"Locusts", 7, 1}, {"Baby boom", 4, 1}, {"New village", 2, 0.5}, {"Dereliction", 0.02, 0.015},
		},
	} {
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			measured := botFigures(game)
			for _, f := range expected {
				if t.Logf("%s: %.2f", f.name, measured[f.name]); math.Abs(measured[f.name]-f.want) > f.within {
					t.Errorf("%s: want %v, give or take %v", f.name, f.want, f.within)
				}
			}
		})
	}
}

// BenchmarkMove times the move that plays a season, words included, over the bot's games.
func BenchmarkMove(b *testing.B) {
	for _, game := range []games.Game{Classic(), Remastered()} {
		var moments []reign
		for seed := range int64(10) {
			for r := newReign(game, seed); r.End == ""; {
				next, entries := r.advance(botMove(r), r.dice)
				if _, played := find[crews](entries); played {
					moments = append(moments, r)
				}
				r = next
			}
		}
		measure := func(name string, step func(reign) error) {
			b.Run(game.Info().ID+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					if err := step(moments[i%len(moments)]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		measure("season", func(r reign) error { _, err := r.Apply(botMove(r)); return err })
		measure("baseline-marshal", func(r reign) error { _, err := r.Marshal(); return err })
	}
}
