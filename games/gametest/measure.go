package gametest

import (
	"slices"
	"testing"

	"porthole/games"
)

// Figures is how a player fared over many games.
type Figures struct {
	Scored float64   // per cent of the games that earned a score
	Median int64     // of those scores
	Titles []float64 // per cent of all games that reached each title, best first
}

// Measure plays the seeds from 0 up, each with a fresh player, and logs the figures.
func Measure(t testing.TB, name string, game games.Game, played int, player func() Player) Figures {
	t.Helper()
	info := game.Info()
	var scores []int64
	figures := Figures{Titles: make([]float64, len(info.Titles))}
	for seed := range int64(played) {
		result := Finish(t, game.New(games.Setup{Seed: games.SeedOf(seed)}), player()).Result()
		if !result.Scored {
			continue
		}
		scores = append(scores, result.Score)
		for i := range info.Titles {
			if games.TitleFor(info.Titles[i:i+1], info.Scoring, result.Score) != "" {
				figures.Titles[i] += 100 / float64(played)
			}
		}
	}
	if slices.Sort(scores); len(scores) > 0 {
		figures.Scored, figures.Median = 100*float64(len(scores))/float64(played), scores[len(scores)/2]
	}
	t.Logf("%s, %d games: %.1f%% scored, median %d, titles %.1f", name, played, figures.Scored, figures.Median, figures.Titles)
	return figures
}

// Near fails the test unless the median is within 5% of the one given, and each
// title's share within 5 points. Shares may be left off from the end.
func (f Figures) Near(t testing.TB, median int64, titles ...int) {
	t.Helper()
	const leeway = 5
	if off := max(f.Median-median, median-f.Median); off*100 > median*leeway {
		t.Errorf("the median is %d, want about %d", f.Median, median)
	}
	for i, want := range titles {
		if got := f.Titles[i]; got < float64(want-leeway) || got > float64(want+leeway) {
			t.Errorf("%.1f%% of games reach title %d, want about %d%%", got, i+1, want)
		}
	}
}
