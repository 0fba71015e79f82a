package console

import (
	"bytes"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

const sceneRows = 4

// sprite is a building, in pixels and in characters of the same width.
type sprite struct {
	pixels, art string
	paint       byte // of the characters
}

var (
	greatDome = sprite{`
......R......
....ccccc....
..ccCCccccc..
.ccCcccccccc.
ccccgcgGgcccc
wwYwwYwYwwYww
`, `
    __!__
  /'     '\
 /_o_o_o_o_\
`, 'C'}
	smallDome = sprite{`
..ccc..
.cCccc.
wwYwYww
`, `
  ___
 /o_o\
`, 'C'}
	headframe = sprite{`
..Y..
.wKw.
.www.
.w.w.
wKKKw
`, `
  o
 /X\
/_H_\
`, 'y'}
	works = sprite{`
......K
.....K.
.....r.
.r.r.r.
rrrrrr.
rYrYrr.
`, `
    ~
    H
|^^^H|
`, 'R'}
	silo = sprite{`
.W.
www
bbb
www
`, `
 _
[=]
`, 'w'}
	starship = sprite{`
..R..
..W..
.WWW.
.WbW.
.WWW.
RWWWR
R.Y.R
`, `
  A
 |o|
/|_|\
`, 'W'}
)

// scene draws the colony from the middle outward, so that a narrow screen sees its heart:
// mines to the left and fabricators to the right, with more domes and silos as it grows.
func (c Console) scene() ansi.Picture {
	const peoplePerDome, minesPerFrame = 80, 3
	land := c.landscape()
	left, right := WideRoom/2-6, WideRoom/2+7
	land.raise(greatDome, left)
	toLeft := func(s sprite) {
		if width := len(ansi.Lines(s.pixels)[0]); left > width {
			left -= width + 1
			land.raise(s, left)
		}
	}
	toRight := func(s sprite) {
		if width := len(ansi.Lines(s.pixels)[0]); right+width < WideRoom {
			land.raise(s, right+1)
			right += width + 1
		}
	}
	if c.Earned[rules.Starships]+c.Stock[rules.Starships] > 0 {
		toRight(starship)
	}
	// The first few of a kind are each drawn, and later ones in threes.
	drawn := func(count int64) int64 { return min(count, 2+count/minesPerFrame) }
	for ring := range int64(8) {
		if ring < drawn(c.MineCount()) {
			toLeft(headframe)
		}
		if ring < drawn(c.Fabricators.All()) {
			toRight(works)
		}
		if ring%2 == 1 && ring/2 < c.People/peoplePerDome {
			toLeft(smallDome)
		}
		if ring < c.Upgrades {
			toRight(silo)
		}
	}
	picture := ansi.Picture{Rows: land.canvas.Rows()}
	for _, line := range land.pixels {
		picture.Pixels = append(picture.Pixels, string(line))
	}
	return picture
}

type landscape struct {
	pixels [2 * sceneRows][]byte
	canvas *ansi.Canvas
}

// landscape is the planet before anyone came: its own soil, hills and stars, and a moon that crosses as the charter runs.
func (c Console) landscape() *landscape {
	land := &landscape{canvas: ansi.NewCanvas(WideRoom, sceneRows)}
	for y := range land.pixels {
		land.pixels[y] = bytes.Repeat([]byte{'.'}, WideRoom)
	}
	const ground, hills = 2*sceneRows - 1, "0011223322110001122110000112333221100000001221100"
	soil := "ymgy"[c.Planet%4]
	for x := range WideRoom {
		land.pixels[ground][x] = soil
		for y := range int(hills[(x+7*c.Planet)%len(hills)] - '0') {
			land.pixels[ground-1-y][x] = 'b'
		}
		if star := (x*x*7 + x*3 + c.Planet*5) % 29; star < 3 {
			land.pixels[star][x] = "wKW"[x%3]
			land.canvas.Put(x, 0, ".", ansi.Paint('K'))
		}
		land.canvas.Put(x, sceneRows-1, string("=-=~"[(x+c.Planet)%4]), ansi.Paint(soil))
	}
	moon := int(c.Month * (WideRoom - 3) / c.Numbers.Months)
	copy(land.pixels[0][moon:], "Ww")
	copy(land.pixels[1][moon:], "ww")
	land.canvas.Put(moon, 0, "O", ansi.Strong)
	return land
}

// raise stands a sprite on the ground.
func (l *landscape) raise(s sprite, x int) {
	lines := ansi.Lines(s.pixels)
	for y, line := range lines {
		for dx, pixel := range []byte(line) {
			if pixel != '.' {
				l.pixels[len(l.pixels)-1-len(lines)+y][x+dx] = pixel
			}
		}
	}
	lines = ansi.Lines(s.art)
	for y, line := range lines {
		l.canvas.Put(x, sceneRows-1-len(lines)+y, line, ansi.Paint(s.paint))
	}
}
