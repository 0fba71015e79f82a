package chinasea

import (
	"sync"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// The three men who wait in Hong Kong.
var (
	Wu      = sync.OnceValue(wu)
	LiYuen  = sync.OnceValue(liYuen)
	McHenry = sync.OnceValue(mcHenry)
)

func wu() ansi.Picture {
	s := newScene(tall, "r")
	s.Shade(func(x, y int, _ byte) byte {
		if x%6 == 0 || y%6 == 0 {
			return 'k'
		}
		return pixels.Clear
	})
	s.Disc(middle, 9, 15, 'k', 'k')
	s.Disc(middle, 9, 14, 'b', 'b')
	s.Pair(18, 6, lantern.Outlined())
	s.Pair(33, 8, lantern.Outlined())
	s.Stand(middle, 19, pixels.Parse(`
		..............RR...............
		...........kkkrrkkk............
		.........kkKKkkkkkkkk..........
		........kkKkkkkkkkkkkk.........
		........kkkkkkGGkkkkkk.........
		........yyyyyyyyyyyyyr.........
		.......yyWWWyyyyyWWWyrr........
		......yyWyyyyyyyyyyyWrrr.......
		......ryYYYYYyyyYYYYYrrr.......
		......yyYkkWYYYYYkkWYrrr.......
		.......yyYYYyyyryYYYyrr........
		.......yyyyyyyyryyyyyrr........
		.......yyyyyyrrryyyyrrr........
		........yyWWWWyWWWWyrr.........
		........yWwykkkkkywWrr.........
		.....kkkkWyyyyyyyyrWkkkkk......
		..kkkmmmkWkrrWWWrrkWkmmmmkkk...
		.kmmMMmmmwmkkwWwkkmwmmmmmmmmk..
		kmmMmmYmmmmmYkWkYmmmmmYmmkmmmk.
		kmMmmYmYmmmmmYwYmmmmmYmYmmkmmk.`))
	s.Box(0, 18, 24, 2, "y")
	s.Box(55, 18, 24, 2, "y")
	s.Stand(13, 17, pixels.Parse(`
		yyyyyyyyyyyyy
		ykWkkkWkWkkky
		ykkkWkkkkkWky
		yyyyyyyyyyyyy
		ykWkWkkkWkWky
		ykWkkkWkkkWky
		ykkkWkWkWkkky
		yyyyyyyyyyyyy`).Outlined())
	s.Stand(70, 17, chest)
	s.Stand(59, 17, pixels.Parse(`w....... .w..C... ...WWW.. W.WWBWwW .WWBWBw. ...WWw..`))
	return s.Picture("An old man in a skullcap smiles over his gold spectacles.", `
   |        .--o--.        |
  (_)      /_______\      (_)
          ( (-)-(-) )
 .-----.   |   L   |      ~
 |ooo-o|   | /'-'\ |     _n_
 |o-ooo| .-'\|_W_|/'-.  c(_)/
_'-----'/  @  \ /  @  \_______
`, `
R           w              R
R          w
y           Y       y
y          y              w
y          y W     y     W
y        m   W    m     W
y       m              y
`)
}

func liYuen() ansi.Picture {
	s := newScene(tall, "kkbbbbmmmmmmmmrr")
	s.Disc(middle, 8, 13, 'R', 'R')
	s.sea(16, "kr")
	s.Stand(10, 17, greatJunk.In("12yY", "kKkR"))
	s.Stand(69, 17, greatJunk.In("12yY", "kKkR").Flipped())
	s.Stand(middle, 19, pixels.Parse(`
		...........kkkkkkkk............
		.........kkrrrrrrrrkk..........
		........krrRRrrrrrrrrk.kkk.....
		........krrrrrYYrrrrrkkrrrk....
		........kkkkkkkkkkkkkkrrkrrk...
		........kkkyyyyyyyykkkkrk.kk...
		........kyykkyyyykkkrk.krk.....
		.......kyyWWkkyykkkkkrk.k......
		.......kyyyyyyyykkkkrrk........
		.......kyywyyyyryykkrrk........
		.......Ykyywyyyryyyrrk.........
		......Y.kyyyyrrryyyrrk.........
		.......YkyykkkkkkkkrrK.........
		........kykkWWYWWWkkrk.........
		........kykyykkkkyrkrk.........
		....kkkkkkkyyyyyyrrkkkkkkk.....
		..kkKKKYYkkkrrkkrrkkkYYKKKkk...
		.kKKkkkkYYkkyykkyrkkYYkkkkKKk..
		kKkYkYkkkYYkkyykrkkYYkkkYkYkKk.
		kKkkYkYkkkYYkkyrkkYYkkkYkYkkKk.`))
	s.Stand(22, 19, pixels.Parse(`
		W.... WW... WWw.. WWWw. .WWw. .WWw. .WWw. .WWw. ..Ww. ..Ww. ..Ww. ..Ww. YYYYY ..rr. .yyyy .yyyr`).Outlined())
	return s.Picture("A one-eyed man in a red turban grins beside his sword.", `
  |\        .-----._
  | |      /___*___\ \>    /|
  | |     ( \o   @/ )     /#|
  | |     o| \ L   |     /##|
 =====     | /###\ |    \____/
   #     .-'|\_v_/|'-.  ~~~~~~
  (_)   / x x \ / x x \
`, `
W           R
W          R               m
W         y               m
W         Yy             m
Y          y W     y    y
r        w  y      w    B
y       w
`)
}

func mcHenry() ansi.Picture {
	s := newScene(tall, "bccccccccccccc")
	s.row(cloud, 3, 21, 59)
	s.sea(14, "bB")
	s.Box(0, 18, sceneWidth, 2, "yyyyyyyk")
	s.Stand(11, 17, pixels.Parse(`
		y....................
		yk..y...y...y........
		yk..yk..yk..yk..y....
		yyyyyk..yk..yk..yk..y
		kyyyyyyyyk..yk..yk.yk
		.kkkkkkkkk..yk..yk.yk
		.yyyyyyyyyyyyk..yk.y.
		..kkkkkkkkkkkk.yk.yk.
		..yyyyyyyyyyyyyyyyy..
		...kkkkkkkkkkkkkkk...
		...k.k....k....k.k...
		..k...k...k...k...k..`))
	s.Stand(70, 17, pixels.Parse(`
		kkkkkkkkkkkkk
		..w......kk.k
		..w........kk
		..w.........k
		..w.........k
		yyyyyy......k
		kkkkkk......k
		............k
		............k
		......yyy...k
		.....kkkkk..k
		.....yyyyr..k
		.....kkkkk.kk
		......yyr.kkk`))
	s.Stand(middle, 19, pixels.Parse(`
		..............rr.................
		..........kkkkrrkkkk.............
		.......kkkggggggggggkkk..........
		......kggGGgggggggggggggk........
		.......kkrWrWrWrWrWrWkkk.........
		........rRRRRRRRRRRRRr.......w...
		.......rrRrrrRRRRrrrRrr.....w....
		.......rRRWbRRrRRRWbRRr......ww..
		.......rRRRRRRRrRRRRRRr.....w....
		.......rrRRRRRRRrRRRRrr..........
		.......rrrRRRrrrrRRRrrr...kYRk...
		......krrrryyyyyyyyrrrrk..kkkk...
		......kryryykkkkkkkkkkkkkkkkkk...
		......krryrryyRRyyrryrrk...kk....
		.......krryrrryyrrryrrk..........
		....kkkkkrryrryrrryrrkkkkk.......
		..kkWWWykkrrrryrrrrrkkyWWWkk.....
		.kbbbbbyybkkrrrrrrkkbyybbbbbk....
		kWWWWWWyyWWWkkrrkkWWWyyWWWWwwk...
		kbbbbbbYybbbbbkkbbbbbYybbbbbbk...`))
	s.Stand(22, 19, pixels.Parse(`wwwwwwK WwwwwwK KKKKKKK ...y... ...y... ...y... ..RRR.. ..RRr..`).Outlined())
	return s.Picture("A red-bearded Scot in a bonnet chews his pipe.", `
            __,@,__        (
  .---.    (_______)        )
  |___|    | o   o |       (
    |      {  (_)  }      _
    |      {{{-----======(_)
   (_)   .-'{{{}}}}'-.
________/=||==\{}/=||=\_______
`, `
g                          w
w          g                w
w          R               w
y          r  R    r      y
y          r  y
R        W  r      W
y       W              y
`)
}
