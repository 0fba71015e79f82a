package menu

import (
	"slices"
	"strconv"
	"strings"

	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/play"
)

// GameChoices gives each game its number and the names that it can be typed by.
func GameChoices(host *play.Host) []games.Choice {
	choices := make([]games.Choice, len(host.Games))
	var family string // the id of a game's first edition
	for i, game := range host.Games {
		choices[i] = games.Choice{Key: strconv.Itoa(i + 1), Label: game.FullName(), Aliases: []string{game.ID, strings.ReplaceAll(game.ID, "-", " ")}}
		if i == 0 || host.Games[i-1].Name != game.Name {
			choices[i].Aliases, family = append(choices[i].Aliases, game.Name), game.ID
		}
		if game.Edition != "" {
			choices[i].Aliases = append(choices[i].Aliases, family+" "+game.Edition)
		}
	}
	return choices
}

// GameKey is a game's number.
func GameKey(host *play.Host, game *play.Game) string {
	return strconv.Itoa(slices.Index(host.Games, game) + 1)
}

// GameByKey gives the game of one of [GameChoices], or nil for any other key.
func GameByKey(host *play.Host, key string) *play.Game {
	if number, err := strconv.Atoi(key); err == nil {
		return host.Games[number-1]
	}
	return nil
}

// PickGame asks for one of some of [GameChoices]. Enter alone is [console.ErrLeave].
func PickGame(c feature.Call, host *play.Host, choices []games.Choice, text, help string) (*play.Game, error) {
	choices = append(choices, games.Choice{Key: "q", Label: "Back"})
	key, err := Choose(c, games.Prompt{Kind: games.KindChoice, Text: text, Help: help, Choices: choices, Default: "q"})
	if game := GameByKey(host, key); game != nil || err != nil {
		return game, err
	}
	return nil, console.ErrLeave
}
