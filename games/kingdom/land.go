package kingdom

import (
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// The map in characters is the original's columns 1 to 39, with two of its rows in each.
const (
	mapWidth  = 39
	mapHeight = 10
	dykeWest  = 3
)

// tile is a mark on the map. Its glyph must tell it apart without colour.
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
	lamp      = tile{'o', 'R'}
)

// growth is how the rice fields look: as a tile, and as the paints of their odd and even lines.
type growth struct {
	tile
	furrows [2]string
}

var (
	snowedOn = growth{tile{'.', 'w'}, [2]string{"W", "w"}}
	unsown   = growth{tile{'.', 'y'}, [2]string{"y", "c"}}
	sprouted = growth{tile{',', 'G'}, [2]string{"G", "c"}}
	ripe     = growth{tile{'"', 'Y'}, [2]string{"Y", "y"}}
	stooked  = growth{tile{'^', 'Y'}, [2]string{"y", "YYyyy"}}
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
var camp = [...]cell{{30, 15}, {32, 15}, {34, 15}, {31, 17}, {33, 17}}

// land is the valley as it looks at one moment.
type land struct {
	season  int64
	fields  growth
	crews   crews
	wet     []cell // from the breach
	trail   []cell
	raider  cell
	houses  []house
	weather []*weather
	graves  bool
}

func newLand(r realm) *land {
	l := &land{season: r.season(), fields: unsown, raider: camp[0]}
	if l.season == winter {
		l.fields = snowedOn
	} else if standing(r.Crop) > 0 {
		l.fields = ripe
	}
	l.settle(r.Villages)
	return l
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

// picture is the valley at a width in pixels. Its characters are the same at any.
func (l *land) picture(width int) ansi.Picture {
	return ansi.Picture{Pixels: l.paint(width), Rows: l.chart(), Alt: l.describe(), Centre: true}
}

func (l *land) describe() string {
	sights := []string{seasonWords[l.season].valley}
	if len(l.wet) > 0 {
		sights = append(sights, "Yellow water spreads from a gap in the dyke.")
	}
	if len(l.trail) > 0 {
		sights = append(sights, "Thieves make off for the mountains.")
	}
	for _, w := range l.weather {
		sights = append(sights, w.words)
	}
	return strings.Join(sights, " ")
}

// spot is a place on the map in characters.
type spot struct{ column, row int }

func (c cell) spot() spot { return spot{c.x - 1, (c.y - plainNorth) / 2} }

// nameplate is where a village's name is written: on the side that faces the middle of the plain.
func (v village) nameplate() spot {
	at := v.corner.spot()
	if v.corner.x < (plainWest+plainEast)/2 {
		return spot{at.column + 3, at.row + 1}
	}
	return spot{at.column - 1 - len(v.name), at.row + 1}
}

func (l *land) chart() []ansi.Text {
	canvas := ansi.NewCanvas(mapWidth, mapHeight)
	put := func(at spot, text string, paint byte) { canvas.Put(at.column, at.row, text, ansi.Paint(paint)) }
	mark := func(with tile, cells ...cell) {
		for _, c := range cells {
			put(c.spot(), string(with.glyph), with.paint)
		}
	}
	for row, line := range ansi.Lines(terrain) {
		for column, glyph := range []rune(line) {
			put(spot{column, row}, string(glyph), terrainPaint(column+1, glyph))
		}
	}
	for _, plot := range plots {
		mark(l.fields.tile, plot.cells()...)
	}
	for _, w := range l.weather {
		for _, each := range w.marks {
			mark(each.mark, each.cells()...)
		}
	}
	if l.graves {
		mark(grave, graveyard...)
	}
	mark(footprint, l.trail...)
	if len(l.wet) > 0 {
		put(cell{dykeWest - 1, l.wet[0].y}.spot(), strings.Repeat(string(water.glyph), plainWest-dykeWest+1), water.paint)
	}
	mark(water, l.wet...)
	for i, look := range l.houses {
		at := villages[i].corner.spot()
		put(at, look.roof, look.paint)
		put(spot{at.column, at.row + 1}, look.walls, look.paint)
		put(villages[i].nameplate(), villages[i].name, look.paint)
	}
	put(cell{29, 13}.spot(), "THIEVES", thief.paint)
	mark(thief, l.raider)
	mark(thief, camp[1:]...)
	return canvas.Rows()
}

func terrainPaint(x int, glyph rune) byte {
	switch {
	case x < dykeWest:
		return water.paint
	case x < plainWest:
		return 'C'
	case strings.ContainsRune("░▒▓", glyph):
		return 'r'
	}
	return 'R'
}

// plot is a rice field, three rows deep.
type plot struct {
	corner cell
	width  int
}

var plots = []plot{{cell{18, 3}, 7}, {cell{7, 11}, 8}, {cell{7, 20}, 11}}

func (p plot) cells() (cells []cell) {
	for i := range 3 * p.width {
		cells = append(cells, cell{p.corner.x + i%p.width, p.corner.y + i/p.width})
	}
	return cells
}

var graveyard = []cell{{26, 22}, {27, 19}, {28, 22}}

// scatter is a mark on about one in so many cells of the plain.
type scatter struct {
	mark  tile
	oneIn int64
}

func (s scatter) cells() (cells []cell) {
	dice := games.SeedOf(int64(s.mark.glyph)).Dice(0, "scenery")
	for y := plainNorth; y <= plainSouth; y += 2 {
		for x := plainWest; x <= plainEast; x++ {
			if dice.Roll(s.oneIn) == 1 {
				cells = append(cells, cell{x, y})
			}
		}
	}
	return cells
}
