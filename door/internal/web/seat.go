package web

import (
	"strings"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/feature"
	"porthole/internal/accounts"
)

// followSeat has the browser keep a guest's way back to a table, as a guest has no ticket, and takes one that it has kept.
func (c *pageConsole) followSeat(caller *call.Caller, first hello) {
	if page := new(config.PageURL); page.UnmarshalText([]byte(first.Page)) == nil {
		caller.Page = string(*page)
	}
	if caller.Account == nil && first.Seat != "" && c.server.Settings().Guests {
		caller.Guest, caller.Game = true, feature.JoinPrefix+first.Seat
	}
	tellTicket := caller.Whereabouts
	caller.Whereabouts = func(account accounts.Account, game string) {
		tellTicket(account, game)
		c.mu.Lock()
		defer c.mu.Unlock()
		// A guest's code has three groups, and a table's two.
		if c.seat = ""; strings.HasPrefix(game, feature.JoinPrefix) && strings.Count(game, "-") == 2 {
			c.seat = strings.TrimPrefix(game, feature.JoinPrefix)
		}
	}
}
