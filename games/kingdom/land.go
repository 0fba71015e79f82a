package kingdom

import (
	"strings"

	"porthole/ansi"
)

// The map is the original's columns 1 to 39 and rows 3 to 23.
const (
	mapWidth  = 39
	mapHeight = 21
	dykeWest  = 3
)

// tile is what a cell of the map shows. Its glyph must tell it apart without colour.
type tile struct {
	glyph rune
	paint byte
}

var (
	water     = tile{'█', 'Y'}
	footprint = tile{'°', 'R'}
	thief     = tile{'Å', 'W'}
	grave     = tile{'+', 'W'}
	snow      = tile{'*', 'w'}
	ice       = tile{'-', 'C'}
	locust    = tile{'%', 'G'}
	bareEarth = tile{'▒', 'y'}

	paddies = [...]tile{winter: {'.', 'w'}, growing: {',', 'g'}, harvest: {'"', 'y'}}
)

// house is a way of drawing a village.
type house struct {
	roof, walls string
	paint       byte
}

var (
	soundHouse   = house{`/\`, "[]", 'G'}
	floodedHouse = house{`/\`, "≈≈", 'C'}
	burningHouse = house{"**", "[]", 'Y'}
	ruinedHouse  = house{"  ", "__", 'w'}
	raidedHouse  = house{`/\`, "XX", 'R'}
)

// camp holds the thieves. The first is the one who is seen to raid.
var camp = [...]cell{{30, 15}, {32, 14}, {34, 15}, {31, 16}, {33, 16}}

// land is the map as it looks at one moment.
type land struct {
	tiles  [mapHeight][mapWidth]tile
	houses []house
	raider cell
}

func newLand(season, standing int64) *land {
	l := &land{raider: camp[0]}
	l.settle(standing)
	for y, row := range ansi.Lines(terrain) {
		for x, glyph := range []rune(row) {
			l.tiles[y][x] = terrainTile(cell{x + 1, y + plainNorth}, glyph, season)
		}
	}
	return l
}

func terrainTile(at cell, glyph rune, season int64) tile {
	switch {
	case glyph == ',':
		return paddies[season]
	case at.x < dykeWest:
		return tile{glyph, water.paint}
	case at.x < plainWest:
		return tile{glyph, 'C'}
	case strings.ContainsRune("░▒▓", glyph):
		return tile{glyph, 'r'}
	}
	return tile{glyph, 'R'}
}

// settle builds or abandons villages until so many stand.
func (l *land) settle(standing int64) {
	for int64(len(l.houses)) < standing {
		l.houses = append(l.houses, soundHouse)
	}
	for i := range l.houses[standing:] {
		l.houses[int(standing)+i] = ruinedHouse
	}
}

func (l *land) at(c cell) *tile { return &l.tiles[c.y-plainNorth][c.x-1] }

// nameplate is where a village's name is written: on the side that faces the middle of the plain.
func (v village) nameplate() cell {
	if v.corner.x < (plainWest+plainEast)/2 {
		return cell{v.corner.x + 3, v.corner.y + 1}
	}
	return cell{v.corner.x - 1 - len(v.name), v.corner.y + 1}
}

func (l *land) picture() ansi.Picture {
	canvas := ansi.NewCanvas(mapWidth, mapHeight)
	put := func(at cell, text string, paint byte) { canvas.Put(at.x-1, at.y-plainNorth, text, ansi.Paint(paint)) }
	for y, row := range l.tiles {
		for x, each := range row {
			if each.glyph != 0 {
				canvas.Put(x, y, string(each.glyph), ansi.Paint(each.paint))
			}
		}
	}
	for i, look := range l.houses {
		site := villages[i]
		put(site.corner, look.roof, look.paint)
		put(cell{site.corner.x, site.corner.y + 1}, look.walls, look.paint)
		put(site.nameplate(), site.name, look.paint)
	}
	put(cell{29, 13}, "THIEVES", thief.paint)
	for _, figure := range append([]cell{l.raider}, camp[1:]...) {
		put(figure, string(thief.glyph), thief.paint)
	}
	put(cell{2, plainSouth + 1}, "DYKE", 'C')
	put(cell{12, plainSouth + 1}, "VILLAGES", 'G')
	put(cell{29, plainSouth + 1}, "MOUNTAINS", 'R')
	return ansi.Picture{Rows: canvas.Rows(), Centre: true}
}
