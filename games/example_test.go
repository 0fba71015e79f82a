package games_test

import (
	"encoding/json"
	"errors"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/gametest"
)

const (
	dives      = 5
	deepest    = 9  // fathoms
	sharkOdds  = 12 // a shark comes as many times in this many as the dive is deep
	saveFormat = 1
)

// diver is one moment of the game, and its own snapshot.
type diver struct {
	Seed   games.Seed `json:"seed"`
	Dive   int64      `json:"dive"` // counts from 1
	Pearls int64      `json:"pearls"`
}

// dive is the whole of the rules. It gives the pearls won, or lost to a shark.
func (d diver) dive(fathoms int64, dice games.Dice) (pearls int64, shark bool) {
	if dice.Roll(sharkOdds) <= fathoms {
		return -d.Pearls / 2, true
	}
	return games.Between(dice, fathoms, 2*fathoms), false
}

func (d diver) Prompt() games.Prompt {
	return games.Prompt{
		ID: "depth", Kind: games.KindNumber, Text: "Dive how deep?", Min: 1, Max: deepest,
		Help: "Deeper beds hold more pearls, and more sharks.",
	}
}

// Apply changes only its own copy of the diver.
func (d diver) Apply(move games.Move) (games.Outcome, error) {
	pearls, shark := d.dive(move.Number, d.Seed.Dice(d.Dive, "sea"))
	told := ansi.Say("You surface with {gain:%s}.", ansi.Count(pearls, "pearl", "pearls"))
	if shark {
		told = ansi.Say("{danger:A shark!} You drop {loss:%s}.", ansi.Count(-pearls, "pearl", "pearls"))
	}
	d.Pearls += pearls
	d.Dive++
	return games.Outcome{Next: d, Blocks: []ansi.Block{told}, Redraw: true}, nil
}

func (d diver) View() []ansi.Block {
	return []ansi.Block{
		ansi.Heading{Title: "The reef", Aside: ansi.Say("Dive %d of %d", min(d.Dive, dives), dives)},
		ansi.Fields{{Label: "Pearls", Value: ansi.Say("{money:%d}", d.Pearls)}},
	}
}

func (d diver) Facts() any { return map[string]int64{"dive": d.Dive, "pearls": d.Pearls} }

func (d diver) Result() games.Result {
	if d.Dive <= dives {
		return games.Result{}
	}
	return games.Result{Over: true, Scored: true, Score: d.Pearls, Title: games.TitleFor(titles, scoring, d.Pearls)}
}

func (d diver) Marshal() ([]byte, error) { return json.Marshal(d) }

var (
	scoring = games.Scoring{Label: "Pearls", Unit: "pearl", Units: "pearls"}
	titles  = []games.Title{{Name: "Reef Master", Score: 30}, {Name: "Diver", Score: 15}}
)

type pearlDiver struct{}

func (pearlDiver) Info() games.Info {
	return games.Info{
		ID: "pearls", Name: "Pearl Diver", Tagline: "Five dives, and mind the sharks", Credits: "Made for Porthole.",
		Cover:   []ansi.Block{ansi.Banner{Text: "Pearls"}},
		Help:    []ansi.Block{ansi.Say("Dive %d times. A shark costs you half your pearls.", dives)},
		Scoring: scoring, Titles: titles, Format: saveFormat, Rules: 1,
	}
}

func (pearlDiver) New(setup games.Setup) games.State { return diver{Seed: setup.Seed, Dive: 1} }

func (pearlDiver) Load(format int, data []byte) (games.State, error) {
	var d diver
	if err := games.Decode(format, saveFormat, data, &d); err != nil {
		return nil, err
	}
	if !games.Within(1, dives+1, d.Dive) || !games.Within(0, (d.Dive-1)*2*deepest, d.Pearls) {
		return nil, errors.New("the save holds a dive that no game could have reached")
	}
	return d, nil
}

func TestPearlDiverPassesTheSuite(t *testing.T) { gametest.Run(t, pearlDiver{}) }

func TestASharkCostsHalfThePearls(t *testing.T) {
	if pearls, shark := (diver{Pearls: 9}).dive(4, gametest.Dice(t, 4)); pearls != -4 || !shark {
		t.Errorf("got %d pearls (shark: %t), want to lose 4 to a shark", pearls, shark)
	}
}

func TestTwoDives(t *testing.T) {
	start := pearlDiver{}.New(games.Setup{Seed: games.SeedOf(1)})
	gametest.Transcript(t, "pearls", start, gametest.Typing("3", "20", "max"))
}
