package mines

import (
	"porthole/ansi"
	"porthole/games/internal/outpost"
	"porthole/games/internal/pixels"
)

const ceremonyHeight = 20

// ceremonies are in the order of the titles.
var ceremonies = []func() ansi.Picture{oreBaron, governor, overseer}

func (s state) lastPicture() ansi.Picture {
	switch s.Ending {
	case revolt:
		return outpost.Revolt()
	case overworked:
		return outpost.Strike()
	case deserted:
		return outpost.Deserted()
	default:
	}
	for rank, title := range titles {
		if title.Name == s.Result().Title {
			return ceremonies[rank]()
		}
	}
	return outpost.Farewell()
}

func oreBaron() ansi.Picture {
	m := pixels.New(outpost.Width, ceremonyHeight, 'k')
	m.Rays(outpost.Middle, 10, "bk")
	m.Disc(outpost.Middle, 10, 11, 'b', 'b')
	for _, heap := range [][2]int{{7, 13}, {71, 13}, {21, 8}, {57, 8}} {
		outpost.Heap(m, heap[0], ceremonyHeight-1, heap[1])
	}
	m.Pair(17, 13, outpost.Crystal.Outlined())
	m.Pair(32, 8, outpost.Crystal.In("Cc", "Mm").Outlined())
	m.LitPortrait("mk", pixels.Mirror(`
		......Y....Y
		......Y..Y.Y
		......YY.YYY
		......YYYYYc
		......YrYYcC
		......YYYYYc
		......kkkkkk
		............
		............
		............
		............
		............
		............
		............
		............
		....WWWWW...
		..WWWkWWWW..
		.WkWWWWkWWY.
		.....WWWWWkY
		.......WkWkY`))
	return m.Picture("You wear a jewelled crown and ermine, between hills of your own ore.", `
   \    \     /\ /\ /\     /    /
 .      /\   |o  <>  o|   /\      .
  /\    ||   |========|   ||    /\
  ||  .oOo.   | o  o |   .oOo.  ||
 .oOo.oO0Oo.  | \__/ |  .oO0Oo.oOo.
oO0Oo0O0O0 .-'*\____/*'-. 0O0O0oO0Oo
O0O0O0O0O /  * * \/ * *  \ O0O0O0O0O
`, `
b             Y            b
b       C    Y            C       b
M       C    Y            C     M
M     Y       y          Y      M
Y             y         Y
Y          W              Y
Y         W                Y
`)
}

func governor() ansi.Picture {
	m := outpost.Space(outpost.Width, ceremonyHeight)
	m.Disc(outpost.Middle, 12, 13, 'c', 'b')
	outpost.Ridge(m, 17, "mb")
	outpost.Soil(m, 18, 'r')
	outpost.Dome(m, 10, 17, 9, outpost.Lit)
	outpost.Dome(m, 68, 17, 9, outpost.Lit)
	m.Stand(6, 6, pixels.Firework.In("1", "G"))
	m.Stand(72, 6, pixels.Firework.In("1", "M"))
	m.Pair(17, 19, outpost.Banner.In("12", "rY"))
	m.LitPortrait("Ww", pixels.Mirror(`
		......kkkkkk
		....kkWWWWWW
		...kWWWWWWyy
		....kwwwwwyY
		.....krrrrrr
		.....kYYYYYY
		.....kkkkkkk
		............
		............
		............
		............
		............
		............
		............
		............
		............
		.YYYYY..rr..
		YyYyY....rr.
		......rb..rr
		......YY...Y`))
	return m.Picture("You take the salute in a white uniform, between the banners of Astron.", `
 -*-  .___.  .--------.  .___.  -*-
      | * |  \___()___/  | * |
      |/^\|   ========   |/^\|
  .-.   |     | o  o |     |   .-.
 /:|:\  |     | \__/ |     |  /:|:\
|_|_|_| |  ###-\____/-###  | |_|_|_|
========| /  oo  ::      \ |========
`, `
G     R      W           R      M
R            W           R
R             Y          R
C       w     y            w   C
C       w     y            w  C
C       w  Y   y     Y     w C
r       w W                wr
`)
}

func overseer() ansi.Picture {
	m := outpost.Cave(ceremonyHeight)
	m.Box(24, 2, 31, 16, "b")
	m.Speckle('b', 'k', 6, 3)
	m.Box(22, 0, 35, 2, "y")
	for _, x := range []int{22, 55} {
		m.Box(x, 1, 2, 17, "yr")
	}
	m.Pair(15, 7, pixels.Mirror(`.w .w ww YY YY ww`))
	m.Stand(6, 17, outpost.Crystal)
	m.Stand(15, 17, outpost.Crystal.In("Cc", "Gg"))
	outpost.Heap(m, 67, 12, 5)
	m.Stand(67, 17, pixels.Mirror(`wwwwwww .cccccc .cbcbcb ..wwkkk ..ww...`))
	m.LitPortrait("cb", pixels.Mirror(`
		........kkkk
		......kkYYkk
		.....kYYYkWW
		.....kYYYkWW
		....kkYYYYkk
		...kYYYYYYYY
		....kkkrrrrr
		............
		............
		............
		............
		............
		............
		............
		............
		............
		......YY....
		......YY....
		......YY....
		......YYwwww`))
	return m.Picture("You stand in the deepest gallery in the overseer's helmet, with its lamp alight.", `
######""""""""  \ | /  """""""######
##"   ||      .--(O)-.      ||   "##
#     ||o   _/________\_   o||     #
  /\  ||      | o  o |      || .oOo.
/\||  ||      | \__/ |      ||\_____/
||||  ||   .-'|\____/|'-.   || o   o
======||  /   |_|  |_|   \  ||======
`, `
r               W      r
r     y       Y  W  Y       y    r
r     y Y                   y      r
C     y                        Y
C     y                       c
C     y    c   y     c      y  w
r     y   c   Y       c     y r
`)
}
