package business

import (
	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// ceremony is the picture for the year's end.
func (s state) ceremony() ansi.Picture {
	m := pixels.New(wideWorks.width, wideWorks.height, 'k')
	switch s.Result().Title {
	case titles[0].Name:
		return tycoon(m)
	case titles[1].Name:
		return industrialist(m)
	case titles[2].Name:
		return foreman(m)
	}
	if s.profit() < 0 {
		return toLet(s.factory)
	}
	picture := s.picture(wideWorks)
	picture.Centre = true
	return picture
}

var moneyBag = pixels.Parse(`
	...WW.Ww...
	....WWw....
	....rrr....
	..WWWWWww..
	.WWWWgWWww.
	WWWWgggWWww
	WWWWgWWWWww
	WWWWgggWWww
	WWWWWWgWWww
	WWWWgggWwww
	.WWWWgWwww.
	..wwwwwww..`)

func tycoon(m pixels.Image) ansi.Picture {
	middle := m.Width() / 2
	m.Rays(middle, 11, "gk")
	m.Disc(middle, 10, 12, 'g', 'g')
	for i, coins := range []int{3, 2, 0, 0, 4, 7, 5} {
		for coin := range coins {
			m.Pair(15+i*7/2+i/5*2, len(m)-1-2*coin, pixels.Parse(`YYYYY yyyyy`))
		}
	}
	m.Stand(middle-25, len(m), moneyBag.Outlined())
	m.Stand(middle+25, len(m), moneyBag.Outlined())
	m.LitPortrait("mk", pixels.Mirror(`
		......kkkkkk
		......kKkkkk
		......kKkkkk
		......kKkkkk
		......rrrrrr
		...kkkkkkkkk
		....kkkkkkkk
		............
		............
		............
		............
		............
		............
		............
		............
		............
		.......wWkkW
		.......wWkkk
		........wkkW
		.........wWW`))
	m.Stamp(middle+1, 8, pixels.Parse(`.YY.. Y..Y. .YY.Y ....Y`))
	m.Stamp(middle+2, 8, pixels.Parse(`.........w ........w. .........w ........w. .......... .wwwwwwR..`))
	return m.Picture("You wear a top hat and a monocle, among sacks of money.", `
   \     \     .------.    /     /
               |      |  ~
  \_/        __|======|__ )     \_/
 /   \   =    | o (O) |  (  =  /   \
(  $  ) ===   | \__====*   ===(  $  )
 \___/ ==== .-'\_____/'-. ==== \___/
 ====  ====/   \ >o< /   \====  ====
`, `
g              w           g
w
W            w R      w         W
W        Y    y   Y   y  w  Y  W
W  G  W Y     y    w   R   Y  W  G  W
W      Y    w  y     w    Y    W
Y          w     R   w    Y
`)
}

func industrialist(m pixels.Image) ansi.Picture {
	m.Sky("bbbbmmmmmmmmrrrrRRRR")
	m.Disc(m.Width()/2, 13, 12, 'Y', 'Y')
	for _, distance := range []int{17, 26, 35} {
		m.Pair(distance, 13+distance/17, wideWorks.chimney.In("Rrw", "kkk"))
		m.Stand(m.Width()/2+distance+5, 5+distance/17, puffs.In("W", "w"))
		m.Stand(m.Width()/2-distance+5, 5+distance/17, puffs.In("W", "w"))
	}
	for distance := 16; distance < 40; distance += 7 {
		m.Pair(distance, len(m)-1, wideWorks.bay.In("12rw", "Ykkk"))
	}
	m.LitPortrait("bk", pixels.Mirror(`
		.........kkk
		.......kkkkk
		......kkKkkk
		......kKkkkk
		...k..bbbbbb
		....kkkkkkkk
		............
		............
		............
		............
		............
		............
		............
		............
		............
		............
		.......kWWWg
		.......kWWWg
		........kWWg
		.........kWg`))
	return m.Picture("You stand in a bowler hat before a skyline of your own chimneys.", `
   oO    oO     .----.      oO    oO
  o     o      /      \    o     o
  H     H    '-========-'  H     H
  H     H      | o  o |    H     H
|'-.|'-.|'-.   | \__/ |  |'-.|'-.|'-.
|## |## |##  .-\______/-. ## |## |## |
|___|___|__ /   \ || /   \___|___|___|
`, `
w
w
r            w             r
r              y           r
r              y         r
r            B y      B   r
r           B     R  B    r
`)
}

func foreman(m pixels.Image) ansi.Picture {
	m.Shade(func(x, y int, _ byte) byte {
		if y%3 == 2 || (x+y/3*4)%8 == 0 {
			return 'k'
		}
		return 'r'
	})
	middle := m.Width() / 2
	m.Box(middle-14, 0, 29, len(m), "w")
	m.Box(middle-13, 0, 27, len(m), "c")
	m.Box(middle-13, 10, 27, 1, "w")
	m.Disc(13, 9, 7, 'k', 'k')
	m.Disc(13, 9, 6, 'W', 'w')
	m.Stamp(13, 5, pixels.Parse(`k... k... k... k... k... .k.. ..k.`))
	m.Box(57, 1, 21, 18, "k")
	for shelf, product := range wideWorks.goods[kinds:] {
		for x := 58; x < 77; x += 7 {
			m.Stamp(x, 2+6*shelf, product)
		}
		m.Box(56, 6+6*shelf, 23, 1, "y")
	}
	m.LitPortrait("Ww", pixels.Mirror(`
		............
		.......kkkkk
		.....kkwwwww
		....kwwwwwww
		....kwwwwwww
		.....kkkkkkk
		.....kkKKKKK
		............
		............
		............
		............
		............
		............
		............
		............
		............
		......bb....
		......bb....
		......bYbbbb
		......bbbbbb`))
	return m.Picture("You stand by the works clock in a flat cap, with the year's goods on the shelf.", `
_|___|___|_    _.----._    _|___|___|
  .---.  |    (________)   | T  T  T
 /  |  \       '======'    |=========
|   o   |      | o  o |    | () () ()
 \   \ /       | ==== |    |=========
  '---'  |  .-|\______/|-. | [] [] []
_|___|___| /  |o______o|  \|=========
`, `
r              G           r
W        r    G            y Y
W              G           y
W              y             C
W              y
W        r  W By       BW  y
r          W  B           Wy
`)
}

// toLet is the works shut, after a year that lost money.
func toLet(f factory) ansi.Picture {
	f.Materials, f.Products = [kinds]good{}, [kinds]good{}
	m := f.paint(wideWorks)
	middle := m.Width() / 2
	m.Pair(11, 17, pixels.Parse(`y y y y y y y y y y`))
	m.Box(middle-14, 1, 29, 9, "k")
	m.Box(middle-13, 2, 27, 7, "W")
	m.Stand(middle, 7, pixels.Parse(`
		rrr.rrr...r...rrr.rrr
		.r..r.r...r...r....r.
		.r..r.r...r...rr...r.
		.r..r.r...r...r....r.
		.r..rrr...rrr.rrr..r.`))
	return m.Picture("The works are dark, and a board says To Let.", `
 *      .---------------.     *
     *  |  T O   L E T  |  *
        '-.-----------.-'
  *       | |'-.|'-.  |       *
          | |XX |XX | |
__________|_|___|___|_|__________
`, `
W
W          R            W
W
W         y r         y       W
y           r         y
W         y r         yW
`)
}
