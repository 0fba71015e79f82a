// Package catalogue lists the games that Porthole offers.
package catalogue

import (
	"porthole/games"
	"porthole/games/business"
	"porthole/games/colony"
	"porthole/games/colony/league"
	"porthole/games/colony/reach"
	"porthole/games/kingdom"
	"porthole/games/mines"
	"porthole/games/seas"
	"porthole/games/taipan"
	"porthole/games/taipan1982"
)

// All gives every game, in the lobby's order. Editions of one game stand together.
func All() []games.Game {
	return []games.Game{
		taipan.Classic(),
		taipan.Routes(),
		taipan1982.Game(),
		kingdom.Classic(),
		kingdom.Remastered(),
		business.Classic(),
		mines.Classic(),
		colony.Solo(),
		league.Game(),
		reach.Game(),
		seas.Game(),
	}
}
