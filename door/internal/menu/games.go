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
func GameChoices(offered []*play.Game) []games.Choice {
	choices := make([]games.Choice, len(offered))
	var family string // the id of a game's first edition
	for i, game := range offered {
		choices[i] = games.Choice{Key: strconv.Itoa(i + 1), Label: game.FullName(), Aliases: []string{game.ID, strings.ReplaceAll(game.ID, "-", " ")}}
		if i == 0 || offered[i-1].Name != game.Name {
			choices[i].Aliases, family = append(choices[i].Aliases, game.Name), game.ID
		}
		if game.Edition != "" {
			choices[i].Aliases = append(choices[i].Aliases, family+" "+game.Edition)
		}
	}
	return choices
}

// GameKey is a game's number, or "" if it has none.
func GameKey(offered []*play.Game, game *play.Game) string {
	if at := slices.Index(offered, game); at >= 0 {
		return strconv.Itoa(at + 1)
	}
	return ""
}

// GameByKey gives the game of one of [GameChoices], or nil for any other key.
func GameByKey(offered []*play.Game, key string) *play.Game {
	if number, err := strconv.Atoi(key); err == nil && number >= 1 && number <= len(offered) {
		return offered[number-1]
	}
	return nil
}

// PickGame asks for one of some of [GameChoices]. Enter alone is [console.ErrLeave].
func PickGame(c feature.Call, offered []*play.Game, choices []games.Choice, text, help string) (*play.Game, error) {
	choices = append(choices, games.Choice{Key: "q", Label: "Back"})
	key, err := Choose(c, games.Prompt{Kind: games.KindChoice, Text: text, Help: help, Choices: choices, Default: "q"})
	if game := GameByKey(offered, key); game != nil || err != nil {
		return game, err
	}
	return nil, console.ErrLeave
}
