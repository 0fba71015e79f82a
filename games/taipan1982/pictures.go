package taipan1982

import (
	"porthole/ansi"
	"porthole/games/internal/chinasea"
)

var harbours = [len(portNames)]func() ansi.Picture{
	chinasea.HongKong, chinasea.Shanghai, chinasea.Nagasaki, chinasea.Saigon, chinasea.Manila, chinasea.Singapore, chinasea.Batavia,
}

// show adds a picture to what the turn tells. A screen has room for one, so the first is kept.
func (t *turn) show(picture ansi.Block) {
	if !t.pictured {
		t.told, t.pictured = append(t.told, picture), true
	}
}

// showHarbour is for a port whose prices are not yet noted. A narrow screen must pause
// between the picture and the market, so it has the picture on the first visit only.
func (t *turn) showHarbour() {
	if t.Notes[t.Port] == (chinasea.Page{}) {
		t.show(harbours[t.Port]())
	} else {
		t.show(ansi.Fit{Wide: []ansi.Block{harbours[t.Port]()}})
	}
}

// showFace repeats the figures that a face may scroll away.
func (t *turn) showFace(face ansi.Picture) {
	t.show(face)
	t.told = append(t.told, ansi.Fields{{Label: "Cash", Value: chinasea.Money(t.Cash)}, {Label: "Debt", Value: t.debtText()}})
}

// fleet is the enemy's line, with wrecks in the places where a ship has just gone down.
func (s *state) fleet(wrecks [chinasea.Places]bool) chinasea.Fleet {
	fleet := chinasea.Fleet{LiYuen: s.Battle.LiYuen, Day: s.Month, Damage: 100 - s.seaworthiness()}
	for place, strength := range s.Battle.Strength {
		switch {
		case s.Battle.Hits[place] > 0:
			fleet.Ships[place] = chinasea.Burning
		case strength > 0:
			fleet.Ships[place] = chinasea.Afloat
		case wrecks[place]:
			fleet.Ships[place] = chinasea.Sinking
		}
	}
	return fleet
}

func (t *turn) showBroadside(wrecks [chinasea.Places]bool) {
	fleet := t.fleet(wrecks)
	fleet.Firing = true
	t.show(fleet.Block())
}
