package chinasea

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// Places is how many enemy ships are in sight at once.
const Places = 10

// Ship is what stands in one place of the enemy's line.
type Ship uint8

// The states of a place.
const (
	Empty Ship = iota
	Afloat
	Burning
	Sinking  // afloat before this move, and gone after it
	Relieved // sinks, and a waiting ship takes its place
)

// Fleet is the enemy's line, and the player's ship that faces it.
type Fleet struct {
	Ships  [Places]Ship
	LiYuen bool
	Day    int64 // picks the ships' rigs and colours
	Damage int64 // to the player's ship, in percent
	Firing bool  // the player has just fired
}

// The moments of a broadside, which are its frames. A fleet that is not fired on is at the last.
const (
	flash = iota
	impact
	ablaze
	settling
	aftermath
)

// stations gives each place its position from the left in pixels, so that a few ships spread out.
var stations = []int{2, 6, 5, 4, 1, 8, 9, 3, 0, 7}

const broadsidePace = 140 * time.Millisecond

// Block draws the battle. It is an animation even when nothing moves, so that only the width in use is ever drawn.
func (f Fleet) Block() ansi.Block {
	first := aftermath
	if f.Firing {
		first = flash
	}
	at := func(width int) []ansi.Block {
		return []ansi.Block{ansi.Animation{Frames: aftermath - first + 1, Pace: broadsidePace, Frame: func(number int) ansi.Picture {
			return ansi.Picture{Pixels: f.pixels(width, first+number), Rows: f.rows(width, first+number), Alt: f.words()}
		}}}
	}
	return ansi.Fit{Wide: at(sceneWidth), Narrow: at(narrowWidth)}
}

// words tell only what the figures beside the picture do not.
func (f Fleet) words() string {
	burning := 0
	for _, ship := range f.Ships {
		if ship == Burning {
			burning++
		}
	}
	switch {
	case burning > 0:
		return fmt.Sprintf("%s on fire.", ansi.Count(int64(burning), "enemy ship is", "enemy ships are"))
	case f.Firing:
		return ""
	case f.LiYuen:
		return "Black sails loom out of the fog."
	}
	return "Strange sails bear down on you."
}

// look is the rig and the sails' paints of the ship so far from the left. No two neighbours share either.
func (f Fleet) look(position int) (rig, string) {
	sails := []string{"Rr", "Ww", "Yy", "yr", "Mm"}
	if f.LiYuen {
		sails = []string{"kr", "km", "kR", "ky", "km"}
	}
	turn := position + int(f.Day%15)
	return rigs[turn%len(rigs)], sails[turn%len(sails)]
}

// at is how a ship looks at a moment: how many quarters of her are under water, and whether she burns.
func (s Ship) at(moment int) (sunk int, burns bool) {
	switch {
	case s == Burning:
		return 0, true
	case s == Afloat, moment == flash, s == Relieved && moment == aftermath:
		return 0, false
	}
	return moment - impact, true
}

func (f Fleet) pixels(width, moment int) []string {
	const height, horizon = 18, 6
	sky, water := "bccccc", "bB"
	if f.LiYuen {
		sky, water = "Kwwwww", "cb"
	}
	s := scene{pixels.New(width, height, 'k')}
	s.Sky(sky)
	s.sea(horizon, water)
	if width == sceneWidth {
		s.Disc(21, 2, 2, 'W', 'W')
		f.paintPlayer(s, moment)
	}
	// The odd stations are the far rank, which is painted first.
	for _, station := range [Places]int{1, 3, 5, 7, 9, 0, 2, 4, 6, 8} {
		place := slices.Index(stations, station)
		rig, sails := f.look(station)
		hull, x, y := rig.far, 3+station*32/(Places-1), 16-station%2*9
		if width == sceneWidth {
			x = 28 + station*46/(Places-1)
		}
		if width == sceneWidth && station%2 == 0 {
			hull = rig.near
		}
		if f.Ships[place] != Empty {
			s.enemy(x, y, hull.In("12", sails), f.Ships[place], moment)
		}
	}
	return s.Lines()
}

func (s scene) enemy(x, y int, hull pixels.Sprite, ship Ship, moment int) {
	sunk, burns := ship.at(moment)
	if moment == aftermath && sunk > 0 {
		s.Stand(x, y+1, sternUp)
		return
	}
	s.Stand(x, y, hull[:len(hull)*(4-sunk)/4])
	switch {
	case burns && moment == impact:
		s.Stand(x, y, burst)
	case burns:
		fire := pixels.Flames
		if len(hull[0]) > len(burst[0]) {
			fire = deckFire
		}
		if moment%2 == 1 {
			fire = fire.Flipped()
		}
		s.Stamp(x, y-len(fire)-3, smoke)
		s.Stand(x, y-2+sunk, fire)
	}
	if sunk > 0 {
		s.Box(x-len(hull[0])/2, y+1, len(hull[0]), 1, "WW.")
	}
}

func (f Fleet) paintPlayer(s scene, moment int) {
	s.Stand(10, 16, clipper.In("12", "Ww"))
	s.Box(0, 17, 19, 1, "WWC.")
	for _, hole := range [][2]int{{8, 8}, {2, 9}, {14, 9}, {10, 12}, {9, 4}, {3, 12}, {6, 12}}[:min(f.Damage/12, 7)] {
		s.Stamp(hole[0], hole[1], pixels.Parse(`kk .k`))
	}
	if f.Damage >= 60 {
		s.Stand(6, 14, deckFire)
	}
	switch {
	case moment == flash:
		s.Stand(21, 17, burst)
	case f.Firing:
		s.Stand(20, 15, pixels.Parse(`.WW.. WWWWw .wwK.`))
	}
}

// rows is the line in characters: one rank at 80 columns, and two at 40 if the second has ships.
func (f Fleet) rows(width, moment int) []ansi.Text {
	const placeWidth, shipRows = 8, 4
	perRank, ranks := (width+1)/placeWidth, 1
	if slices.ContainsFunc(f.Ships[perRank:], func(s Ship) bool { return s != Empty }) {
		ranks++
	}
	canvas := ansi.NewCanvas(width, ranks*(shipRows+1))
	for rank := range ranks {
		canvas.Put(0, rank*(shipRows+1)+shipRows, strings.Repeat("~^~~-~~~", perRank), ansi.Paint('B'))
	}
	for place, ship := range f.Ships {
		if ship == Empty {
			continue
		}
		rig, sails := f.look(place)
		lines, paint := rig.rows, strings.ReplaceAll(sails, "k", "")[0]
		sunk, burns := ship.at(moment)
		if moment == aftermath && sunk > 0 {
			lines, paint, sunk = sternUpRows, 'y', shipRows-len(sternUpRows)
		} else if burns {
			lines, paint = append(slices.Clone(fireRows), rig.rows[shipRows-1]), 'Y'
		}
		for y, line := range lines[:shipRows-sunk] {
			canvas.Put(place%perRank*placeWidth, place/perRank*(shipRows+1)+sunk+y, line, ansi.Paint(paint))
		}
	}
	return canvas.Rows()
}
