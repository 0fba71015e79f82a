package feature

import "porthole/internal/play"

// offer is a call's own copy of the games on offer, so that a reload cannot change what a number means between a menu and its answer.
type offer struct{ games []*play.Game }

// Offered gives the games in the order that a caller's menus number them.
func (d *Door) Offered(c Call) []*play.Game {
	if Own[offer](c).games == nil {
		d.RenewOffer(c)
	}
	return Own[offer](c).games
}

// RenewOffer brings [Door.Offered] up to the settings. The lobby does so each time that it is drawn.
func (d *Door) RenewOffer(c Call) { Own[offer](c).games = d.Host.Offered() }
