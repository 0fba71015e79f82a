package kingdom

import "porthole/games/internal/pixels"

// weather is what an event does to the picture of its season. A paint left out stays the season's own.
type weather struct {
	words             string    // for those who have pictures off
	marks             []scatter // on the map in characters
	sky               string
	sun, ground, tuft byte
	fields            growth
	paint             func(valley) // over all the rest
}

var stripped = growth{bareEarth, [2]string{"y", "yyyyk"}}

var blizzard = &weather{
	words: "A blizzard buries the roofs, and the river freezes.",
	marks: []scatter{{snow, 4}, {ice, 4}},
	sky:   "bbbbbBB", sun: pixels.Clear, ground: 'W', tuft: 'w',
	paint: func(v valley) {
		v.Shade(func(x, y int, old byte) byte {
			switch {
			case y >= horizon && x < v.bank(y) && old == 'Y':
				return 'c'
			case y >= horizon && x < v.bank(y) && old == 'y':
				return 'C'
			case (x+2*y)%7 == 0 && pixels.Noise(x, y, 2) == 0:
				return 'W'
			}
			return pixels.Clear
		})
	},
}

var swarm = &weather{
	words: "A cloud of locusts darkens the sky.",
	marks: []scatter{{locust, 5}, {bareEarth, 8}},
	sky:   "yyyyyyy", sun: pixels.Clear, fields: stripped,
	paint: func(v valley) {
		// The cloud is thickest along a line that falls from the mountains to the fields.
		v.Shade(func(x, y int, _ byte) byte {
			off := y - 8 + 9*x/v.Width()
			if x > v.across(38) && (x+y)%2 == 0 && pixels.Noise(x, y, 1+off*off/3) == 0 {
				return 'k'
			}
			return pixels.Clear
		})
		v.Stamp(v.across(34)-16, 0, pixels.Parse(`
			G.....WWWWw.......
			.G..WWWWww...GG...
			..G..Www....GGGG..
			.GGGgGGGGGGGGg.G..
			GGRGgGGGGGGGgggGg.
			GGGG.ggggggggg..G.
			.G...G..G.......G.
			....G....G......GG`).Outlined())
	},
}

var drought = &weather{
	words: "Drought has cracked the fields.",
	marks: []scatter{{bareEarth, 3}},
	sky:   "rrrrRRY", sun: 'W', ground: 'y', tuft: 'k', fields: stripped,
	paint: func(v valley) {
		v.Shade(func(x, y int, old byte) byte {
			if y >= horizon && old == 'Y' && x < v.bank(y)-v.across(4) {
				return 'y'
			}
			return pixels.Clear
		})
		v.Disc(v.across(27), 3, 3, 'W', 'Y')
	},
}

var pestilence = &weather{
	words: "A skull looks down from a purple sky.",
	sky:   "kkkkkmm", sun: pixels.Clear,
	paint: func(v valley) {
		v.Stand(v.across(27), 7, pixels.Mirror(`..wWWW .wWWWW .WkkkW .WkRkW .wWWWk ..wWWW ...WkW`).Outlined()[1:])
		for _, x := range []int{42, 52} {
			v.Stand(v.across(x), 1+x%3, pixels.Mirror(`KK.. ..KK`))
		}
	},
}

var festival = &weather{
	words: "Fireworks burst over the villages.",
	marks: []scatter{{lamp, 12}},
	sky:   "kkkkkbb", sun: pixels.Clear,
	paint: func(v valley) {
		for i, x := range []int{18, 36, 53} {
			v.Stand(v.across(x), 6-i%2, pixels.Firework.In("1", "MYC"[i:]))
		}
	},
}
