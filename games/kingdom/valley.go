package kingdom

import (
	"cmp"
	"slices"

	"porthole/games/internal/pixels"
)

// The valley is seen from the south: the river on the left, and the mountains on the right.
const (
	wideValley, narrowValley = 79, 39
	valleyHeight             = 2 * mapHeight
	horizon                  = 7
)

// palette is the paints of a season.
type palette struct {
	sky          string // a paint for each line down to the horizon
	sun          byte
	sunHeight    int
	hills, peaks string // as for [pixels.Image.Peak]
	ground, tuft byte
	leaves, roof string // leaves are lit and shaded
}

var palettes = [...]palette{
	winter:  {"kkbbbbb", 'W', 2, "BBWW", "KkWw", 'w', 'W', "Wg", "W"},
	growing: {"ccccccc", 'Y', 2, "bbbb", "rkWw", 'g', 'G', "Mm", "k"},
	harvest: {"bbmmmrr", 'Y', 4, "kkkk", "ykWw", 'g', 'g', "Rr", "k"},
}

// In these, 1 is a roof, leaves or a coat, and 2 is its shadow.
var (
	hall     = pixels.Parse(`...111... k.11111.k .kkkkkkk. ..WWrWw.. ..WWrWw..`)
	hut      = pixels.Parse(`.111. kkkkk .Wrw.`)
	tree     = pixels.Parse(`.111. 11212 .222. ..k..`)
	pagoda   = pixels.Mirror(`...Y ...k .kkk ..rY k.rr .kkk ..rY k.rr .kkk .rrk`)
	sampan   = pixels.Parse(`..rk... .rrkr.. rrrkrr. k..k..k .kkkkk.`)
	peasant  = pixels.Parse(`.Y. yyy .1. .1.`)
	bandit   = pixels.Parse(`Y.. kR. kkk .kk`)
	tent     = pixels.Parse(`...k..... ..kkk.... .kkrkk..R kkkrkkk.Y`)
	memorial = pixels.Parse(`.k. kkk .k.`)
)

// valley is a land being painted.
type valley struct {
	pixels.Image
	palette
}

// across scales a column of the wide valley to this one.
func (v valley) across(x int) int { return x * v.Width() / wideValley }

func (v valley) wide() bool { return v.Width() == wideValley }

// bank is where the dyke stands on a line.
func (v valley) bank(y int) int {
	bends := [...]int{24, 22, 20, 19, 19, 20, 20, 19, 17, 15, 14, 13, 13}
	return v.across(bends[min(max(y-horizon, 0), len(bends)-1)])
}

// place is where a cell lies. The plain widens as it comes nearer.
func (v valley) place(c cell) (x, y int) {
	y = horizon + 1 + (c.y-plainNorth)*(valleyHeight-horizon-1)/(plainSouth-plainNorth+1)
	west, east := v.bank(y)+v.across(3), v.across(56+(y-horizon)/2)
	return west + (c.x-plainWest)*(east-west)/(plainEast-plainWest+1), y
}

func (v valley) cover(c cell, paints [2]string) {
	left, y := v.place(c)
	right, _ := v.place(cell{c.x + 1, c.y})
	for x := left; x < right; x++ {
		v.Set(x, y, paints[y%2][(x+2*y)%len(paints[y%2])])
	}
}

func (v valley) standAt(c cell, sprite pixels.Sprite) {
	x, y := v.place(c)
	v.Stand(x, y, sprite)
}

// figure is a person, who in the narrow valley has only a head and a coat.
func (v valley) figure(sprite pixels.Sprite) pixels.Sprite {
	if v.wide() {
		return sprite
	}
	return pixels.Sprite{sprite[1][1:2], sprite[2][1:2]}
}

func (l *land) paint(width int) []string {
	v, fields := valley{pixels.New(width, valleyHeight, 'k'), palettes[l.season]}, l.fields
	if len(l.wet) > 0 {
		v.sky, v.sun = "kkkkkkb", pixels.Clear
	}
	for _, w := range l.weather {
		v.sky, v.sun, v.ground, v.tuft = cmp.Or(w.sky, v.sky), cmp.Or(w.sun, v.sun), cmp.Or(w.ground, v.ground), cmp.Or(w.tuft, v.tuft)
		fields = cmp.Or(w.fields, fields)
	}
	v.scenery()
	for _, plot := range plots {
		for _, c := range plot.cells() {
			v.cover(c, fields.furrows)
		}
	}
	v.flood(l.wet)
	v.people(l.crews, len(l.wet) > 0)
	v.villages(l.houses)
	if l.raider != camp[0] {
		for i := range 3 {
			v.standAt(cell{l.raider.x + 1 + 2*i, l.raider.y + 2}, v.figure(bandit))
		}
	}
	if l.graves {
		for _, c := range graveyard {
			v.standAt(c, memorial)
		}
	}
	for _, w := range l.weather {
		w.paint(v)
	}
	return v.Lines()
}

func (v valley) scenery() {
	v.Box(0, horizon, v.Width(), valleyHeight, string(v.ground))
	v.Speckle(v.ground, v.tuft, 16, 4)
	v.Sky(v.sky)
	v.Disc(v.across(27), v.sunHeight, 2, v.sun, v.sun)
	v.Box(0, horizon, v.Width(), 1, string(v.ground))
	for _, hill := range [][2]int{{1, 3}, {14, 4}, {37, 5}, {44, 3}, {52, 4}} {
		v.Peak(v.across(hill[0]), hill[1], horizon-1, v.hills)
	}
	v.Peak(v.across(76), 2, 10, v.peaks)
	v.Peak(v.across(66)+1, 0, 8, v.peaks)
	for y := horizon; y < valleyHeight; y++ {
		near := y - horizon
		breadth := v.across(3 + near*3/2)
		v.Box(v.bank(y)-breadth, y, breadth, 1, "Y")
		if near > 2 && near%2 == 1 {
			v.Box(v.bank(y)-3-pixels.Noise(0, y, breadth-2), y, v.across(4), 1, "y")
		}
		v.Box(v.bank(y), y, 1+v.across(1), 1, "k")
	}
	v.Stand(v.across(72), 14, tent)
	if v.wide() {
		v.Stand(6, 10, pagoda)
		v.Stand(7, 18, sampan)
		for _, at := range [][2]int{{14, 8}, {70, 19}, {76, 18}} {
			v.Stand(at[0], at[1], tree.In("12", v.leaves))
		}
	}
}

func (v valley) flood(wet []cell) {
	if len(wet) == 0 {
		return
	}
	_, y := v.place(wet[0])
	v.Box(v.bank(y)-1, y-1, v.across(7), 3, "Y")
	for _, c := range wet {
		v.cover(c, [2]string{"Y", "YYYYYYYYYYyyy"})
	}
	v.Stamp(v.bank(y)-1, y-2, pixels.Parse(`W.W. .W.W`))
	for x := 12; x < v.across(58); x += 5 {
		v.Stamp(x, pixels.Noise(x, 0, 3), pixels.Parse(`.b b.`))
	}
	v.Stamp(v.across(28), 0, pixels.Parse(`...WW ..WW. .WWWW ..WW. .WW.. .W...`))
}

// people shows a figure for about every hundred at work.
func (v valley) people(c crews, breached bool) {
	figures := func(crew int64) int64 { return min((crew+99)/100, 3) }
	for _, y := range []int{19, 10, 14}[:figures(c.dyke)] {
		if !breached || y != 14 {
			v.Stand(v.bank(y)+v.across(1), y, v.figure(peasant).In("1Yy", "bRr"))
		}
	}
	for _, at := range []cell{{17, 22}, {15, 17}, {7, 13}}[:figures(c.fields)] {
		v.standAt(at, v.figure(peasant).In("1", "b"))
	}
}

func (v valley) villages(houses []house) {
	farthestFirst := []int{0, 1, 2, 3, 4, 5}[:len(houses)]
	slices.SortFunc(farthestFirst, func(a, b int) int { return villages[a].corner.y - villages[b].corner.y })
	for _, i := range farthestFirst {
		x, y := v.place(cell{villages[i].corner.x + 1, villages[i].corner.y + 1})
		if v.wide() {
			// Neighbours step apart, as a hall is far broader than its cells.
			v.building(x+[mostVillages]int{0, -3, 4, -2, 4, 5}[i], y+1, hall, houses[i])
		} else {
			v.building(x, y+1, hut, houses[i])
		}
	}
}

func (v valley) building(x, y int, sprite pixels.Sprite, look house) {
	switch look {
	case floodedHouse:
		v.Box(x-len(sprite[0])/2-1, y-1, len(sprite[0])+2, 2, "Y")
		v.Stand(x, y-1, sprite[:len(sprite)/2+1].In("1", v.roof))
	case ruinedHouse:
		v.Stand(x, y, sprite[len(sprite)/2+1:].In("Wwr", "KK."))
	case burningHouse, raidedHouse:
		fire := pixels.Flames
		if v.wide() {
			fire = pixels.Blaze[:7]
		}
		if look == raidedHouse {
			fire = fire.Flipped()
		}
		v.Stand(x, y-1, fire)
		v.Stand(x, y, sprite[len(sprite)/2:].In("Wwr", "kkY"))
	default:
		walls := "Ww"
		if v.ground == 'w' || v.ground == 'W' {
			walls = "yy" // white ones would be lost in the snow
		}
		v.Stand(x, y, sprite.In("1Ww", v.roof+walls))
	}
}
