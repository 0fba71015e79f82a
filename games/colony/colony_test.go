package colony

import (
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

func deal(seed int64) *state { return Solo().New(games.Setup{Seed: games.SeedOf(seed)}).(*state) }

// typist plays each month on a copy as the best bot would, and then types what it did.
func typist() gametest.Player {
	var lines []string
	return func(current games.State) string {
		if current.Prompt().ID == "confirm" {
			return "yes"
		}
		if len(lines) == 0 {
			rehearsal := current.(*state).Solo
			rehearsal.Colony = rehearsal.Colony.Clone()
			bot.Best().Play(rehearsal.Venture(), func(action rules.Action) { lines = append(lines, console.Phrase(action)) })
			lines = append(lines, "end")
		}
		line := lines[0]
		lines = lines[1:]
		return line
	}
}

// botUntil gives the best bot's game at the start of a month.
func botUntil(seed, month int64) *state {
	s := deal(seed)
	for s.Colony.Month < month && s.Colony.Ending == 0 {
		bot.Best().Play(s.Venture(), nil)
		s.EndMonth()
	}
	return s
}

func TestABotsGamePassesTheSuite(t *testing.T) {
	for seed := range int64(2) {
		gametest.Check(t, Solo(), seed, typist())
	}
}

func TestTypingTheBotsActionsGivesItsScore(t *testing.T) {
	for seed := range int64(5) {
		got, want := gametest.Finish(t, deal(seed), typist()).Result(), botUntil(seed, 25).Result()
		if got != want {
			t.Errorf("seed %d: typed %+v, played straight %+v", seed, got, want)
		}
	}
}

func TestCoverAndHelp(t *testing.T) {
	gametest.Golden(t, "colony-cover", Solo().Info().Cover...)
	gametest.Golden(t, "colony-help", Solo().Info().Help...)
}

func TestEveryScreenOfAGrownColony(t *testing.T) {
	gametest.Transcript(t, "colony-screens", botUntil(3, 17), gametest.Typing(
		"market", "market steel", "recipes", "orders", "colony", "ledger", "adviser", "commands", "sell spare", "", "buy needs", "no", "end now"))
}

func TestANewcomerFollowsTheHints(t *testing.T) {
	gametest.Transcript(t, "colony-hints", Solo().New(games.Setup{Seed: games.SeedOf(1), Newcomer: true}), func(current games.State) string {
		switch s := current.(*state); {
		case s.Colony.Month > 3:
			return gametest.Stop
		case current.Prompt().ID == "confirm":
			return "yes"
		default:
			return s.console().Suggestion()
		}
	})
}
