package mines

import (
	"slices"

	"porthole/ansi"
	"porthole/games/internal/outpost"
	"porthole/games/internal/pixels"
)

// viewport is the size of a picture of Astron, in pixels. The ground is cut away below its surface.
type viewport struct{ width, height, surface, greatestDome int }

var wideView, narrowView = viewport{79, 18, 12, 11}, viewport{39, 14, 9, 7}

// pithead stands over a mine. Its lamp is in the paint 1.
type pithead struct {
	pitch  int // from one to the next
	sprite pixels.Sprite
	art    []string
}

// pitheads are slimmer the more there are to draw.
var pitheads = []pithead{
	{7, outpost.Headframe.In("w", "k"), []string{" (o) ", " |X| ", `/_X_\`}},
	{4, pixels.Parse(`.1. .k. kkk k.k kkk k.k`), []string{" o ", "|X|", "|X|"}},
	{3, pixels.Parse(`.1 .k kk kk k1`), []string{" o", "/H", "HH"}},
}

var wagon = pixels.Parse(`.Y. ccc`)

// site is where a mine is drawn.
type site struct {
	x    int
	idle bool // for want of a crew
}

// sites places as many mines as fit, on each side of the dome in turn. Any without a crew are always among them.
func (c colony) sites(v viewport) (pithead, []site) {
	room := func(p pithead) int64 { return int64(2 * ((v.width/2 - v.greatestDome) / p.pitch)) }
	head := pitheads[len(pitheads)-1]
	if i := slices.IndexFunc(pitheads, func(p pithead) bool { return c.Mines <= room(p) }); i >= 0 {
		head = pitheads[i]
	}
	sites := make([]site, min(c.Mines, room(head)))
	for i := range sites {
		distance := v.greatestDome + 1 + head.pitch/2 + i/2*head.pitch
		sites[i] = site{v.width/2 + distance*(1-i%2*2), int64(len(sites)-i) <= c.Mines-c.workable()}
	}
	return head, sites
}

// grade counts the marks that an amount has reached.
func grade(amount int64, marks ...int64) int {
	reached, _ := slices.BinarySearch(marks, amount+1)
	return reached
}

// Both of these run from 0 to 4.
func (c colony) townSize() int { return grade(c.People, 45, 65, 90, 120) }
func (c colony) oreHeap() int  { return grade(c.Ore, 1, 500, 1200, 2500) }

// outlook is how the mood of the people looks.
type outlook struct {
	sky, dome string // paints, as for [pixels.Image.Sky] and [outpost.Dome]
	words     string
	art       string
}

func (c colony) outlook() outlook {
	switch {
	case c.furious():
		return outlook{"kkkkrrrrrrrr", "kkrkYk", "Fires burn in the dome.", `)\(/\)/(`}
	case c.mood() < 0:
		return outlook{"kkkbbbbbbbbb", "wwkwbk", "The dome is dim, and a ship is leaving.", ""}
	case c.mood() > 0:
		return outlook{"kbbmmmmmmmRR", outpost.Lit, "Fireworks burst over the dome.", `-*-  \|/  -*-`}
	}
	return outlook{"kkbbmmmmmmmm", outpost.Lit, "The dome is lit and quiet.", ""}
}

// picture is Astron as it stands: the dome grows with the people, and the heap beneath it with the ore.
func (c colony) picture(v viewport) ansi.Picture {
	return ansi.Picture{Pixels: c.paint(v).Lines(), Rows: c.sketch(v), Alt: c.outlook().words}
}

func (c colony) paint(v viewport) pixels.Image {
	m, look, middle := pixels.New(v.width, v.height, 'r'), c.outlook(), v.width/2
	m.Speckle('r', 'y', 7, 2)
	m.Sky(look.sky[:v.surface])
	m.Speckle('k', 'w', 25, 1)
	if v == wideView {
		outpost.Planet(m, int(c.Year)*(v.width-8)/term, 6)
	}
	for _, x := range []int{2, v.width/4 - 2, v.width - 7} {
		m.Peak(x, v.surface*2/3+x%2, v.surface-1, "bkbk")
	}
	m.Box(0, v.surface, v.width, 1, "w")
	radius := v.greatestDome - (4-c.townSize())*v.greatestDome/wideView.greatestDome
	switch {
	case c.furious():
		outpost.Flames(m, middle, v.surface-1, radius+2, v.surface+3)
		radius = radius * 3 / 4
	case c.mood() < 0:
		m.Stamp(middle+v.greatestDome-4, 0, outpost.Rocket)
	case c.mood() > 0:
		m.Stand(middle-v.greatestDome-1, v.surface/2-1, pixels.Firework.In("1", "G"))
		m.Stand(middle+v.greatestDome+1, v.surface/2-1, pixels.Firework.In("1", "Y"))
	}
	outpost.Dome(m, middle, v.surface-1, radius, look.dome)
	c.paintMines(m, v)
	return m
}

func (c colony) paintMines(m pixels.Image, v viewport) {
	head, sites := c.sites(v)
	middle, floor := v.width/2, v.height-2
	depth := floor - v.surface
	for up := range depth {
		reach := v.greatestDome - 1 - up*up/3
		m.Box(middle-reach, floor-up, 2*reach+1, 1, "k")
	}
	for _, site := range sites {
		m.Box(min(site.x, middle), floor-depth/4, max(site.x-middle, middle-site.x), 1+depth/4, "k")
		m.Box(site.x, v.surface+1, 1, depth, "k")
		if site.idle {
			m.Stand(site.x, v.surface-1, head.sprite.In("1k", "Rw"))
		} else {
			m.Stand(site.x, v.surface-1, head.sprite.In("1", "Y"))
		}
	}
	for _, site := range sites {
		if !site.idle && v == wideView {
			m.Stand(site.x, floor, wagon)
		}
	}
	for heap := range c.oreHeap() {
		outpost.Heap(m, middle+[]int{0, -1, 1, 0}[heap]*depth*5/4, floor, min(depth, 2+c.oreHeap()))
	}
}

// domeArt is from the smallest town to the largest.
var domeArt = [][]string{
	{"  .---.  ", ` / |:| \ `, `|__|_|__|`},
	{"   _.-._   ", ` .' |:| '. `, `/ |:|:|:| \`, `|_|_|_|_|_|`},
	{"   _.---._   ", ` .' |:|:| '. `, `/ |:|:|:|:| \`, `|_|_|_|_|_|_|`},
}

func (c colony) sketch(v viewport) []ansi.Text {
	const rows, ground = 6, 5
	canvas, middle := ansi.NewCanvas(v.width, rows), v.width/2
	stand := func(x int, art []string, paint byte) {
		for y, line := range art {
			canvas.Put(x-len(line)/2, ground-len(art)+y, line, ansi.Paint(paint))
		}
	}
	for x := range v.width {
		if pixels.Noise(x, 0, 9) == 0 {
			canvas.Put(x, 0, ".", ansi.Paint('K'))
		}
		canvas.Put(x, ground, "=", ansi.Paint('r'))
	}
	canvas.Put(int(c.Year-1)*(v.width-5)/(term-1), 0, "-(_)-", ansi.Paint('B'))
	look := c.outlook()
	canvas.Put(middle-len(look.art)/2, 0, look.art, ansi.Paint('Y'))
	stand(middle, domeArt[(c.townSize()+1)/2], look.dome[0])
	heap := []string{"", "o", ".oOo.", ".oO0Oo.", ".oO000Oo."}[c.oreHeap()]
	canvas.Put(middle-len(heap)/2, ground, heap, ansi.Paint('Y'))
	head, sites := c.sites(v)
	for _, site := range sites {
		if stand(site.x, head.art, 'w'); site.idle {
			canvas.Put(site.x, ground-len(head.art), "!", ansi.Paint('R'))
		}
	}
	return canvas.Rows()
}
