package console

import (
	"porthole/ansi"
	"porthole/games/internal/outpost"
	"porthole/games/internal/pixels"
)

const portraitHeight = 20

// Portraits are the ceremonies of [Titles].
func Portraits() []func() ansi.Picture {
	return []func() ansi.Picture{starMagnate, industrialist, prospector}
}

func starMagnate() ansi.Picture {
	m := pixels.New(outpost.Width, portraitHeight, 'k')
	m.Rays(outpost.Middle, 10, "mb")
	m.Disc(outpost.Middle, 10, 14, 'y', 'y')
	m.Disc(outpost.Middle, 10, 13, 'Y', 'Y')
	for _, ship := range [][2]int{{22, 15}, {34, 18}} {
		m.Pair(ship[0], ship[1], outpost.Liner.Outlined())
		m.Pair(ship[0], ship[1]+4, pixels.Mirror(`YY YY .Y .Y .y`))
	}
	m.LitPortrait("bB", pixels.Mirror(`
		............
		........kkkk
		......kkWWWW
		.....kWWWwWW
		.....kWwWWWw
		.....kwwkkkk
		......w.....
		............
		.....kkkkkkk
		......kCbbkk
		.kk....kkk..
		.krk........
		.krrk.......
		..krrk......
		..krrrk.....
		..kkrrrk....
		......rrY...
		........YY..
		..........YW
		...........Y`))
	return m.Picture("You stand against a sun in a high-collared cloak, as your own starships climb past.", `
   A     \    _.-~~~~-._    /     A
  |o|  A     ( ~~~~~~~~ )     A  |o|
 /|_|\|o| --  |[##][##]|  -- |o|/|_|\
  '*'/|_|\ |\ |        | /| /|_|\'*'
   :  '*'  | \| \____/ |/ |  '*'  :
   .   :  .'-.\________/.-'.  :   .
       . /     '-.()-'      \ .
`, `
W        Y    W             Y     W
W
W         Y   C           Y  W
Y    W     R  y         R   W    Y
Y          R  y         R    Y
R         B   y         B     R
R        B     Y            B R
`)
}

// furnace has a chimney on its left.
var furnace = pixels.Parse(`
	kkk..........
	kkk..........
	kkk..........
	kkk..........
	kkk..........
	kkk..k...k...
	kkk..kk..kk..
	kkk..kkk.kkk.
	kkkkkkkkkkkkk
	kYYkYYkYYkYYk
	kYYkYYkYYkYYk
	kkkkkkkkkkkkk`)

func industrialist() ansi.Picture {
	m := pixels.New(outpost.Width, portraitHeight, 'k')
	m.Sky("bbbbmmmmmmrrrrrrrrkk")
	for _, distance := range []int{20, 34} {
		m.Pair(distance, 18, furnace)
		m.Pair(distance+5, 6, pixels.Flames)
	}
	// A cog stands behind the head.
	for _, tooth := range [][2]int{{0, -12}, {6, -10}, {10, -6}, {12, 0}, {10, 6}} {
		m.Pair(tooth[0], 12+tooth[1], pixels.Parse(`www www www`))
	}
	m.Disc(outpost.Middle, 11, 11, 'w', 'w')
	m.Disc(outpost.Middle, 11, 9, 'c', 'c')
	m.LitPortrait("gk", pixels.Mirror(`
		............
		........kkkk
		......kkRRkR
		.....kRRRRkR
		.....kRRRRkR
		....kkrrrrkr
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
		.......kWWWk
		........kWWb
		.........kWb
		..........kb`))
	return m.Picture("You stand in a hard hat before a great cog, with your furnaces alight.", `
 )\         _ .--||--. _         /(
 ||      __| /___||___\ |__      ||
 ||      \  '=========='  /      ||
 |||\|\ [     | o  o |     ] /|/|||
 |     | /_   | \__/ |   _\ |     |
 |# # #|   |.-\______/-.|   |# # #|
=|_____|=  /   \ || /   \  =|_____|=
`, `
Y           w R        w         Y
r        w   R          w        r
r        w  R            w       r
r       w     y            w r
r        w    y          w  r
rY     r   wG y       G w   rY    r
r          G     B  G      r
`)
}

func prospector() ansi.Picture {
	m := outpost.Space(outpost.Width, portraitHeight)
	outpost.Planet(m, 68, 7)
	outpost.Ridge(m, 17, "mb")
	outpost.Soil(m, 18, 'r')
	m.Stand(9, 17, outpost.Headframe.In("1", "Y").Outlined())
	outpost.Heap(m, outpost.Middle+17, 19, 7)
	m.Disc(outpost.Middle, 9, 9, 'C', 'c')
	m.Disc(outpost.Middle, 9, 8, 'b', 'b')
	m.LitPortrait("Ww", pixels.Mirror(`
		............
		............
		............
		............
		........kkkk
		......kkkkkk
		.......kk.k.
		............
		............
		............
		............
		............
		............
		............
		............
		....kkkkk...
		....kcccckkk
		.....kcccccc
		......kkkkkk
		........WrWg`))
	m.Stamp(outpost.Middle-6, 3, pixels.Parse(`.WW W..`))
	m.Stand(outpost.Middle+16, 14, pixels.Parse(`..WMMMm.. .WMMMMmm. WMMMMMmmm .MMMMmmm. ..MMMmm.. ...MMm... ....m....`).Outlined())
	m.Stamp(outpost.Middle-20, 5, pixels.Parse(`..WWWww.. .Ww.y.ww. W...y...w`))
	m.Box(outpost.Middle-16, 8, 1, 12, "y")
	return m.Picture("You stand in a space helmet, between your pick and the gem that made your name.", `
  .    *     .-""""""-.     .  -(_)-
   .-'|'-.  /  .~~~~.  \    /\
      |    |  | o  o |  |  |\/|  +
  o   |    |  | \__/ |  |   \/
 /X\  |     \ '------' /   .oo.  .o.
/_H_\ |   .-'=========='-.oO0Oo.oO0Oo
======|= /    [o] [o]     \===========
`, `
K            C              K  B
w     y w   C  y       C    M
y          C  y         C  M     W
w     y    C  y         C   M
w     y     C y        C   Y
w     y   W  y         W  Y
r     yr W                     r
`)
}
