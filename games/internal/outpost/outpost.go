// Package outpost paints a settlement on an airless world, and what can befall it, for Space Mines and Space Colony.
package outpost

import "porthole/games/internal/pixels"

// A whole picture is this wide, and a narrow screen sees the 39 columns about its middle.
const (
	Width  = 79
	Middle = Width / 2
)

// In these, 1 is a lamp, a suit or a cloth, and 2 is an emblem.
var (
	Headframe = pixels.Parse(`.www.. w.1.w. .www.. .w.ww. .www.w .w.w.w wwwwww w1w1ww`)
	Banner    = pixels.Mirror(`...Y wwww .111 .111 .112 .121 .112 .111 .222 .11w .1.w ...w ...w ...w ...w ...w ...w ...w ...w`)
	Rocket    = pixels.Mirror(`..r .wW .wc .wW .wW rwW r.Y ..y`)
	Crystal   = pixels.Parse(`...W... ..CWc.. ..CCc.C C.CCcCc CcCCcCc .cCCcc.`)
	Spaceman  = pixels.Parse(`
		..www..
		.wWwww.
		.wCbbw.
		.wbbbw.
		..www..
		.11111.
		w11Y11w
		w11111w
		.11.11.
		.ww.ww.`)
	Liner = pixels.Parse(`
		.....R.....
		....RRr....
		...RRRrr...
		...RRRrr...
		...WWWww...
		...WWbbw...
		...WWbbw...
		...WWWww...
		...WWWww...
		..RWWWwwr..
		.RRWWWwwrr.
		RRRWWRwwrrr
		RR.kkRkk.rr
		R....R....r`)
	ringed = pixels.Parse(`
		.....BBb.....
		....BBBBb..cc
		...BBBBBbcc..
		...BBBcccb...
		..ccccBbbb...
		cc..BBbbb....
		.....bbb.....`)
)

// Space is a night sky with stars.
func Space(width, height int) pixels.Image {
	m := pixels.New(width, height, 'k')
	m.Speckle('k', 'w', 70, 1)
	m.Speckle('k', 'b', 50, 1)
	return m
}

// Planet hangs the ringed giant in the sky, by its lowest point.
func Planet(m pixels.Image, x, y int) { m.Stand(x, y, ringed) }

// Ridge raises mountains on a line, in a lit paint and a shaded one.
func Ridge(m pixels.Image, base int, paints string) {
	for i, x := range []int{3, 16, 30, 49, 62, 75} {
		m.Peak(x, base-[]int{7, 4, 3, 4, 6, 5}[i], base, paints+paints)
	}
}

// Soil covers all below a line with cratered ground.
func Soil(m pixels.Image, top int, paint byte) {
	m.Box(0, top, m.Width(), len(m), string(paint))
	for x := 2; x < m.Width(); x += 11 {
		m.Box(x+pixels.Noise(x, 0, 5), top+1+pixels.Noise(x, 1, 2), 3+pixels.Noise(x, 2, 3), 1, "k")
	}
}

// The paints of a dome: its lit rim, its shaded rim, its glass, and the walls, windows and garden within.
const (
	Lit  = "CcbwYG"
	Dark = "wbkbkk"
)

// Dome stands a town under glass on a line.
func Dome(m pixels.Image, centre, base, radius int, paints string) {
	within := func(x, up, r int) bool { return x*x+up*up <= r*r+r/2 }
	for x := -radius; x <= radius; x++ {
		// Towers are three wide and a pixel apart, and lower towards the rim.
		tower, column := (x+41)/4, (x+41)%4
		tall := radius - 3 - max(4*tower-40, 40-4*tower)/2 + pixels.Noise(tower, radius, 2)
		for up := 0; within(x, up, radius); up++ {
			paint := paints[2]
			switch {
			case up == 0:
				paint = paints[3]
			case !within(x, up, radius-1):
				paint = paints[min(max(x-1, 0), 1)]
			case !within(x, up, radius-2) || up > tall:
			case column == 3 && up < 3:
				paint = paints[5]
			case column == 1 && up%2 == 0 && up < tall:
				paint = paints[4]
			case column < 3:
				paint = paints[3]
			}
			m.Set(centre+x, base-up, paint)
		}
	}
}

// Heap piles up ore that glints.
func Heap(m pixels.Image, centre, base, height int) {
	for up := range height {
		reach := (height - up - 1) * 5 / 4
		for x := -reach; x <= reach; x++ {
			paint := byte('y')
			if glint := pixels.Noise(centre+x, up, 6); x < 1 && glint < 4 || glint == 0 {
				paint = 'Y'
			}
			m.Set(centre+x, base-up, paint)
		}
	}
}
