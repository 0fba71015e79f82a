package taipan

import (
	"porthole/ansi"
	"porthole/games/internal/chinasea"
)

var (
	harbours = [len(portNames)]func() ansi.Picture{chinasea.HongKong, chinasea.Shanghai, chinasea.Nagasaki, chinasea.Singapore, chinasea.Manila}
	// ceremonies has a picture for each of the titles.
	ceremonies = map[string]func() ansi.Picture{titles[0].Name: chinasea.Regatta, titles[1].Name: chinasea.Mansion, titles[2].Name: chinasea.CountingHouse}
)

// fleet draws the pirates that are left, and those just sunk going down.
func (s *state) fleet(sunk int64) ansi.Block {
	line := chinasea.Fleet{Day: s.Day, Damage: s.Damage, Firing: sunk > 0}
	inSight := min(s.Pirates+sunk, chinasea.Places)
	for place := range inSight {
		switch {
		case place >= s.Pirates:
			line.Ships[place] = chinasea.Sinking
		case place >= inSight-sunk:
			line.Ships[place] = chinasea.Relieved
		default:
			line.Ships[place] = chinasea.Afloat
		}
	}
	return line.Block()
}
