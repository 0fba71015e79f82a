package business

import (
	"slices"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// season is the paints of three months.
type season struct {
	sky    string // a paint for each line, for [pixels.Image.Sky]
	ground byte
	leaves string // lit and shaded
	words  string
}

var seasons = [...]season{
	{"bbbbbbbbbbcccccc", 'W', "Wg", "Snow falls on the works."},
	{"cccccccccccccccc", 'g', "Mm", "Blossom is out by the works."},
	{"cccccccccccCCCCC", 'G', "Gg", "The sun shines on the works."},
	{"bbbbmmmmmmmmRRRR", 'y', "Yy", "Leaves turn by the works."},
}

func (f factory) season() season { return seasons[f.month()%months/3] }

func (s season) roofs() string {
	if s.ground == 'W' {
		return "W"
	}
	return "k"
}

func reached(amount int64, marks ...int64) int {
	count, _ := slices.BinarySearch(marks, amount+1)
	return count
}

// bays is the length of the works, from 3 to 5.
func (f factory) bays() int { return 3 + reached(f.netWorth(), 2_000, 6_000) }

// stack is how high a stock is piled, from 0 to 3.
func (g good) stack() int { return reached(g.Stock, 1, 25, 75) }

// busy works have goods to make or to sell.
func (f factory) busy() bool { return f.anyDeal(making) || f.anyDeal(selling) }

// elevation is the works drawn at one size. In its sprites 1 is a window, and 2 the roof's edge.
type elevation struct {
	width, height, road       int
	bay, chimney, door, house pixels.Sprite
	// goods are the materials, and then the products.
	goods [2 * kinds]pixels.Sprite
}

var (
	wideWorks = elevation{
		width: 79, height: 20, road: 4,
		bay: pixels.Parse(`
			22.....
			kk22...
			k1kk22.
			k1kkkk2
			kkkkkkk
			rrrrrrk
			r11r11k
			r11r11k
			rwwrwwk
			rrrrrrk`),
		chimney: pixels.Parse(`kkk Rrk www Rrk Rrk Rrk Rrk Rrk`),
		door:    pixels.Parse(`rwwwr wkkkw wk1kw wk1kw wk1kw`),
		house:   pixels.Parse(`...2.b.. ..222b.. .22222.. 2222222. bbbbbbb. bkbbbkbb bbbbbbbb`),
		goods: [...]pixels.Sprite{
			pixels.Parse(`kkkkkk Yyyyyk Yyyyyk`), pixels.Parse(`.kkkk. kYYYyk YYYYyy`), pixels.Parse(`kkkkkk kWCCck kCCcck`),
			pixels.Parse(`.YYY. YYYYY ..w.. .www.`), pixels.Parse(`.yyy. yWCcy yCccy .yyy.`), pixels.Parse(`.rrr. rrrrr wwYww rrrrr`),
		},
	}
	narrowWorks = elevation{
		width: 39, height: 10, road: 1,
		bay:     pixels.Parse(`2... k22. wwww r1r1 rrrr`),
		chimney: pixels.Parse(`k w r r r`),
		door:    pixels.Parse(`k k`),
		house:   pixels.Parse(`.... .22. bbbb bbbb`),
		goods: [...]pixels.Sprite{
			{"kk", "yy"}, {"kk", "YY"}, {"kk", "CC"},
			{"YY", "w."}, {"Cc", "yy"}, {"rr", "wY"},
		},
	}
	tree  = pixels.Parse(`..111.. .11112. 1112122 .12222. ..2k2.. ...k... ...k...`)
	puffs = pixels.Parse(`......WWw..ww. ..WWwWWwww.... .Www..........`)
	lorry = pixels.Parse(`
		WWWWWWWWW.....
		WrrrrrrrW.YYY.
		WWWWWWWWW.YccY
		wwwwwwwww.YYYY
		ykkkyyyyyykkky
		..w........w..`)
)

// picture is the works as they stand: materials in the yard on the left, and products in the store on the right.
func (f factory) picture(e elevation) ansi.Picture {
	return ansi.Picture{Pixels: f.paint(e).Lines(), Rows: f.sketch(e.width), Alt: f.season().words}
}

func (f factory) paint(e elevation) pixels.Image {
	m, season, ground := pixels.New(e.width, e.height, 'k'), f.season(), e.height-e.road-1
	m.Sky(season.sky[:ground+1])
	if season == seasons[2] {
		m.Disc(e.width/8, ground/5, e.height/7, 'Y', 'Y')
	}
	for x := -1; x < e.width; x += len(e.house[0]) {
		m.Stamp(x, ground+1-len(e.house)+pixels.Noise(x, 1, len(e.house)/2), e.house.In("2", season.roofs()))
	}
	m.Box(0, ground+1, e.width, e.road, "k")
	m.Box(0, ground+1, e.width, 1, string(season.ground))
	if e.road > 1 {
		m.Box(0, e.height-2, e.width, 1, "wwwkkkk")
		m.Pair(f.bays()*len(e.bay[0])/2+4, ground, tree.In("12", season.leaves))
	}
	if season == seasons[0] {
		for x := 1; x < e.width; x += 3 {
			m.Set(x, pixels.Noise(x, 2, ground*2/3), 'W')
		}
	}
	f.paintWorks(m, e, ground)
	f.paintStock(m, e, ground)
	if e.road > 1 && !f.busy() && f.profit() > 0 {
		m.Stand(e.width-10, e.height-1, lorry.Outlined())
	}
	return m
}

func (f factory) paintWorks(m pixels.Image, e elevation, ground int) {
	windows, span := "c", len(e.bay[0])
	if f.busy() {
		windows = "Y"
	}
	paints := windows + f.season().roofs()
	left := (e.width - f.bays()*span) / 2
	for bay := range f.bays() {
		if x, foot := left+bay*span+span/2, ground-len(e.bay)/2; bay%2 == 0 {
			if m.Stand(x, foot, e.chimney); f.busy() {
				m.Stamp(x-1, foot-len(e.chimney)-len(puffs)+1, puffs)
			}
		}
		m.Stamp(left+bay*span, ground+1-len(e.bay), e.bay.In("12", paints))
	}
	m.Stand(e.width/2, ground, e.door.In("12", paints))
}

func (f factory) paintStock(m pixels.Image, e elevation, ground int) {
	for i, stock := range slices.Concat(f.Materials[:], f.Products[:]) {
		sprite := e.goods[i]
		pitch := len(sprite[0]) + 1
		left := i * pitch
		if i >= kinds {
			left = e.width - (2*kinds-i)*pitch
			// A dark case sets the product off from the sky.
			m.Box(left-1, ground+1-stock.stack()*len(sprite), pitch+1, stock.stack()*len(sprite), "k")
		}
		for level := range stock.stack() {
			m.Stamp(left, ground+1-(level+1)*len(sprite), sprite)
		}
	}
}

func (f factory) sketch(width int) []ansi.Text {
	const rows, ground, span = 5, 4, 4
	canvas, left := ansi.NewCanvas(width, rows), (width-f.bays()*span)/2
	for x := range width {
		canvas.Put(x, ground, "_", ansi.Paint('w'))
		if f.season() == seasons[0] && x%6 == 1 {
			canvas.Put(x, x/6%2, "*", ansi.Paint('W'))
		}
	}
	window, smoke := "[]", ""
	if f.busy() {
		window, smoke = "##", "o O"
	}
	for bay := range f.bays() {
		x := left + bay*span
		if bay%2 == 0 {
			canvas.Put(x+1, 0, smoke, ansi.Paint('w'))
			canvas.Put(x, 1, "H", ansi.Paint('r'))
		}
		for y, line := range []string{`|'-.`, "|" + window + " |", "|___|"} {
			canvas.Put(x, 2+y, line, ansi.Paint('r'))
		}
	}
	for i, stock := range slices.Concat(f.Materials[:], f.Products[:]) {
		x := width/2 - 19 + 3*i + i/kinds*22
		for level := range stock.stack() {
			canvas.Put(x, ground-level, []string{"oo", "==", "//", "T", "()", "[]"}[i], ansi.Paint("yYCYCy"[i]))
		}
	}
	return canvas.Rows()
}
