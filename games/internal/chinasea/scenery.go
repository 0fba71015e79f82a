package chinasea

import (
	"porthole/games/internal/pixels"
)

// A scene is as wide as the screen, and its subject is in the middle 39 columns, which is all that a narrow one shows.
const (
	sceneWidth  = 79
	narrowWidth = 39
	middle      = sceneWidth / 2
	// A scene that has the market under it is short, in pixels, and any other is tall.
	short, tall = 16, 20
)

// scene is a picture being painted.
type scene struct{ pixels.Image }

// newScene begins with the sky, whose last paint goes on to the lower edge.
func newScene(height int, sky string) scene {
	s := scene{pixels.New(sceneWidth, height, sky[len(sky)-1])}
	s.Sky(sky)
	return s
}

// hills fills the land under a skyline of x, y pairs. Its paints are the lit slopes and the shaded.
func (s scene) hills(paints string, skyline ...int) {
	for ; len(skyline) >= 4; skyline = skyline[2:] {
		left, from, right, to := skyline[0], skyline[1], skyline[2], skyline[3]
		for x := left; x < right; x++ {
			top := from + (to-from)*(x-left)/(right-left)
			for y := top; y < len(s.Image); y++ {
				if to > from && y-top < min(x-left, right-x+2, 3+pixels.Noise(x/2, 0, 2)) {
					s.Set(x, y, paints[1])
				} else {
					s.Set(x, y, paints[0])
				}
			}
		}
	}
}

// sea fills all below a line. Its paints are the water and the ripples.
func (s scene) sea(top int, paints string) {
	for y := top; y < len(s.Image); y++ {
		for x := range s.Width() {
			if s.Set(x, y, paints[0]); y > top && pixels.Noise((x+3*y)/5, y, 6) == 0 {
				s.Set(x, y, paints[1])
			}
		}
	}
}

// glitter is the path of a light on the water.
func (s scene) glitter(x, top, width int, paint string) {
	for y := top; y < len(s.Image); y += 2 {
		s.Box(x-width/2+pixels.Noise(x, y, 3)-1, y, width, 1, paint)
		width = max(2, width*2/3)
	}
}

// row stands a sprite at each of several columns.
func (s scene) row(sprite pixels.Sprite, y int, columns ...int) {
	for _, x := range columns {
		s.Stand(x, y, sprite)
	}
}

func silhouette(sprite pixels.Sprite) pixels.Sprite {
	return sprite.In("12rgywKGRW", "kkkkkkkkkk")
}

// Ships face east. Their sails are in the paint 1, and in 2 for battens and shadows.
var (
	greatJunk = pixels.Parse(`
		..........kYY........
		........11k1.........
		......1111k1.........
		.....22222k22...k....
		..k..11111k11.11k....
		.1k.111111k11.11k1...
		11k.222222k22.22k2...
		22k.111111k11.11k11..
		11k.111111k11.11k11..
		..k.......k.....k....
		yyyy......k.....k..yy
		kYkyyyyyyyyyyyyyyyyy.
		.kkkkkkkkkkkkkkkWkk..
		..kkkkkkkkkkkkkkkk...`)
	clipper = pixels.Parse(`
		.........kRR.........
		...kR...111...k......
		..111...112..111.....
		..112....k...112.....
		...k...11111..k.1....
		.11111.1111211111.1..
		.11112.1112211112.11.
		.11122...k..11122.111
		...k..1111111.k...112
		.1111.1111112111..k..
		.1122.1111222122.k...
		kk.k.....k....k.kkkkk
		kyyYyyYyyYyyYyyyyk...
		.kkkkkkkkkkkkkkkk....`)
	farJunk = pixels.Parse(`...1k.... ..11k..k. .222k.1k. .111k11k1 k...k..k. kkkkkkkkk .kkkkkkk.`)
)

var (
	cloud = pixels.Parse(`....WWW...... ..WWWWWWW.WW. wwwwWWWwwwwww`)
	gull  = pixels.Parse(`WW.WW ..W..`)
	palm  = pixels.Parse(`
		..GGG.GGG..
		.GggGGGggG.
		Gg.GgygG.gG
		g.Gg.y.gG.g
		..g..y..g..
		.....y.....
		....y......
		....y......
		....y......
		...yy......
		...yy......`)
	lantern = pixels.Mirror(`..k .rR rRY rRY .rR ..y`)
	crate   = pixels.Parse(`YyyyyyY ykyyyky yykykyy yyykyyy yykykyy YyyyyyY`).Outlined()
	chest   = pixels.Parse(`
		...YY.Y....
		..YWYYYYY..
		.YYYyYYyYY.
		kkkkkkkkkkk
		kryrrYrryrk
		kryrrkrryrk
		kryrrrrryrk`)
	cat = pixels.Parse(`1...1.... 11111.... 1G1G1...1 11111...1 .1111...1 .11111.1. .111111..`)
)
