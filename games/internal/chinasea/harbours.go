package chinasea

import (
	"sync"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// A view of each port, which is shown on arrival. Each has an hour of the day to itself.
var (
	HongKong  = sync.OnceValue(hongKong)
	Shanghai  = sync.OnceValue(shanghai)
	Nagasaki  = sync.OnceValue(nagasaki)
	Saigon    = sync.OnceValue(saigon)
	Manila    = sync.OnceValue(manila)
	Singapore = sync.OnceValue(singapore)
	Batavia   = sync.OnceValue(batavia)
)

func hongKong() ansi.Picture {
	s := newScene(short, "bcc")
	s.row(cloud, 3, 7, 69)
	s.hills("gk", 0, 8, 9, 6, 16, 6, 27, 0, 36, 6, 44, 12)
	s.hills("gg", 66, 12, 74, 8, 79, 9)
	s.Speckle('g', 'G', 9, 2)
	s.Stamp(27, 0, pixels.Parse(`WRR W..`))
	s.sea(12, "bB")
	s.row(pixels.Parse(`..rrrrr.. .rrrrrrr. WWWWWWWWw WkWkWkWkw WkWkWkWkw`), 12, 4, 14, 24, 34)
	s.Box(0, 13, 40, 1, "yyyk")
	s.Stand(51, 14, greatJunk.In("12", "Rr"))
	s.Box(40, 15, 18, 1, "WWW.")
	s.Stand(70, 14, farJunk.In("12", "Ww").Flipped())
	return s.Picture("White warehouses line the quay under the green Peak.", `
        /\
   /\  /  \/\          /|
  /  \/      \        /=| /|
 /_n_n_[]_n_n_\_     /==|/=|
 |::|::|::|::|::|    \_____/
~~~^~~~~-~~~~^~~~~-~~~~~^~~~~
`, `
g
g                     R
g                     R
g W           g      R
w                    y
B
`)
}

func shanghai() ansi.Picture {
	s := newScene(short, "bbbbbbbbmmmmm")
	s.Speckle('b', 'w', 70, 1)
	s.Disc(51, 4, 3, 'W', 'W')
	s.sea(13, "bk")
	roof := pixels.Mirror(`k..kkkk .kkkkkk ..rYrrY ..rYrrY`)
	s.row(roof, 12, 6, 19, 73)
	s.Stand(12, 8, roof[:3])
	s.Stand(35, 13, pixels.Mirror(`
		.........Y
		.........k
		.....k..kk
		......kkkk
		........rY
		...k...krY
		....kkkkkk
		......rYrY
		..k..krYrY
		...kkkkkkk
		.....rYrYr
		k...krYrYr
		.kkkkkkkkk
		...wwwwwww`))
	s.Stand(56, 13, pixels.Mirror(`
		.....R..R.R
		..R..kkkkkk
		..kkkwwwwww
		kkwwwwKK...
		wwwwK......
		KwKwK......`))
	s.row(lantern, 5, 3, 24, 66, 75)
	s.glitter(53, 14, 7, "W")
	for _, x := range []int{6, 19, 35, 73} {
		s.glitter(x, 14, 5, "YYy")
	}
	return s.Picture("Lamps burn in the pagoda, under a full moon.", `
      _A_
    \/___\/             |\
   \/_|_|_\/   ____     |=\
  \/__|_|__\/ /____\    |==\
 ___|_|_|_|____|::|__ \_____/
~-~~~^~~~~-~~~~~^~~~~-~~~^~~~
`, `
Y
R                       W
R             y         W
R             y         W
w                     y
B
`)
}

func nagasaki() ansi.Picture {
	s := newScene(short, "bccwwwwwwwwww")
	s.Disc(24, 5, 3, 'R', 'R')
	s.hills("bk", 40, 12, 50, 7, 56, 1, 59, 1, 66, 7, 79, 11)
	s.Stamp(53, 1, pixels.Parse(`...WWWW... ..WWWWWc.. .WWWWWccc. W.WW.Wc.cc`))
	s.hills("cb", 0, 8, 12, 9, 28, 12)
	s.sea(12, "bW")
	s.Stand(middle-1, 14, pixels.Mirror(`
		kk.........
		.kkkkkkkkkk
		..rrrrrrrrr
		.....rr...Y
		.....rr...r
		...rrrrrrrr
		.....rr....
		.....rr....
		.....rr....
		.....rr....
		....Rrr....
		....Rrr....
		....kkk....`))
	cherry := pixels.Parse(`
		....MMMM..MM....
		..MMWMMMMMMWMM..
		.MMMMMmMWMMMMMM.
		MWMmMkmMMmkMMmMM
		.mMm.mkmmkm.mMm.
		..m....kk.....M.
		.M.....kk.......
		......kk....M...
		......kk........
		...gggkkggg.....
		.ggggggggggggg..
		kkkkkkkkkkkkkkk.`)
	s.Stand(8, 14, cherry)
	s.Stand(73, 15, cherry.Flipped())
	return s.Picture("A red gate stands in the bay, among cherry trees.", `
                    __
 \=========/       /^^\    O
  _|_____|_       /    \
   |     |     __/      \__
   |     |   _/ /^\ /^\    \_
~~~^~~-~~^~~~~-~~~~^~~~~-~~~~
`, `
W
R                  W       R
R                 g
R              g
R            g  w          g
B
`)
}

func saigon() ansi.Picture {
	s := newScene(short, "RRYYYYYYYYYY")
	s.Disc(45, 5, 3, 'W', 'W')
	s.hills("gg", 0, 6, 9, 8, 20, 7, 34, 10, 50, 10, 62, 7, 70, 8, 79, 6)
	s.Speckle('g', 'k', 5, 2)
	s.sea(11, "cg")
	s.glitter(46, 11, 12, "Y")
	hut := pixels.Mirror(`.....kk ...kkyy .kkyyyy kyyyyyy ..rrkkr ..rrkkr .kkkkkk ..k...k ..k...k`)
	s.row(hut, 13, 16, 65)
	s.row(silhouette(palm), 11, 6, 57)
	s.row(silhouette(palm).Flipped(), 12, 75)
	s.Stand(36, 15, pixels.Parse(`
		.....y.................
		...yyyyy...............
		.kkkkkkkkk.............
		....kk..k..............
		...bbbbk...............
		...bbbk.....kkkkk......
		...bbk.....kyyyyyk.....
		k..kkk....kyykkkyyk.RGk
		kk.k.k....kyykkkyykGRkk
		.kkkkkkkkkkkkkkkkkkkkk.
		..kkkkkkkkkkkkkkkkWrk..
		.k.....................`))
	return s.Picture("A sampan drifts past huts on stilts, in a golden haze.", `
 \|/      _^_           \|/
  |    __/___\__         |
  |     |_|_|_|    .--.  |
\\|//  __|___|__  /____\ |
,,,,,,,|_|_n_|_|,\______/,,,,
~~^~~~-~~~~^~~~~-~~~^~~~~-~~~
`, `
G         R             G
y      R                 y
y       Y          Y     y
G      Y          Y      y
g      w        gy       g
B
`)
}

func manila() ansi.Picture {
	s := newScene(short, "mmmrrrrrRRRRR")
	s.Disc(48, 10, 6, 'Y', 'Y')
	s.sea(13, "mr")
	s.glitter(48, 13, 13, "Y")
	s.Stand(15, 9, pixels.Mirror(`......k ....kkk ...kkkk ...kkkk .kkkkkk kkYkkYk kkYkkYk`))
	s.Stand(29, 10, pixels.Parse(`
		...Y...
		..YYY..
		...k...
		..kkk..
		.kkkkw.
		.kRYRw.
		.kYYYw.
		kkkkkkw
		.kkkkw.
		.kkYkw.
		.kkkkw.`))
	s.Box(0, 9, 39, 1, "KK.")
	s.Box(0, 10, 39, 4, "K")
	s.Box(0, 11, 39, 1, "KKKKkk")
	s.Box(0, 13, 39, 1, "kkKKKK")
	s.Stand(22, 13, pixels.Mirror(`.ww wwk wkY wkY`))
	s.Stand(38, 13, pixels.Parse(`..k.. .kkw. kkkkw KKkKw KKKKw .KKw. .KKw. .Kkw.`))
	s.Stand(4, 9, silhouette(palm)[:8])
	s.Stand(67, 14, clipper.In("12", "Ww").Flipped())
	return s.Picture("The sun sets behind the Spanish walls and bell tower.", `
      +
     /_\             |>  |>
     |O|  ____      )_) )_)
 _-_-| |_/____\-_  )__))__)
 |::::::/\::::::|  \_______/
~~~^~~~~-~~~^~~~~~-~~~~^~~~~-
`, `
Y
r                    R
W         r         W
w    W  r      w   W
w                  y
B
`)
}

func singapore() ansi.Picture {
	s := newScene(short, "bbbbbbbbbbbcc")
	s.row(cloud, 3, 27, 62)
	s.hills("gg", 0, 7, 14, 6, 40, 8, 56, 12)
	s.sea(13, "cC")
	shop := pixels.Parse(`..rrr.. .rrrrr. kkkkkkk 1111112 1k1k1k2 1k1k1k2 1111112 2kk2kk2 2kk2kk2`)
	for i, walls := range []string{"Ww", "Mm", "Yy", "Cc", "Rr"} {
		s.Stand(17+7*i, 11+i%2, shop.In("12", walls))
	}
	s.Box(0, 12, 58, 1, "Y")
	s.Box(0, 13, 54, 1, "yyyk")
	s.row(palm, 12, 5, 54)
	s.Stand(72, 13, pixels.Parse(`
		.......rrr.......
		YY.YYY.kYk.YYY.YY
		.......kkk.......
		.......WWw.......
		.......rrr.......
		.......rrr.......
		......WWWww......
		......WWWww......
		......rrrrr......
		.....KrrkrrK.....
		...KKKKKKKKkkk...`))
	s.row(pixels.Parse(`k..rrr..k .kkkkkWk.`), 15, 24, 43)
	return s.Picture("Painted shophouses and palms crowd a turquoise harbour.", `
 _\/_   _\/_
 //\\   //\\     ____  ____
   |     /      /____\/____\
   |    |       |_[]_||_[]_|
 __|____|___==== |  |  |  |
~~-~~~^~~~~-~~~~~^~~~-~~~^~~~
`, `
G
G                Y
y               Y
y               w
Y           y
B
`)
}

func batavia() ansi.Picture {
	s := newScene(short, "kkbbbbmmmmmmm")
	s.Speckle('k', 'w', 20, 1)
	s.hills("Kk", 20, 13, 38, 8, 44, 4, 49, 4, 56, 8, 74, 13)
	s.Stamp(42, 0, pixels.Parse(`
		..R...wwwwKK.wwwK...
		....RwwKKKKKKK..KKK.
		.R..rYRKK...........
		...rYYYr.R..........
		..rRYYRrr...........
		...R.rR.............
		..R...Rr............
		..r....R............
		.r.....rR...........
		.........r..........`))
	s.sea(13, "bm")
	gable := pixels.Mirror(`...W ..11 .11k .111 1111 1Y1Y 1111 1Y1k 111k`)
	for i, walls := range []string{"r", "w", "y", "r", "w"} {
		s.Stand(3+8*i, 12+i%2, gable.In("1", walls))
		s.glitter(3+8*i, 15, 3, "y")
	}
	s.Box(0, 13, 41, 1, "k")
	s.glitter(47, 14, 7, "R")
	s.Stand(64, 13, pixels.Parse(`
		w.......w
		.ww...ww.
		..ww.ww..
		....k....
		..wwkww..
		.wwkkkww.
		w..kYk..w
		..kkkkk..
		..kkYkk..
		kkkkkkkkk`))
	s.Stand(75, 13, palm.In("Ggy", "gkk"))
	return s.Picture("A volcano smokes behind the Dutch gables.", `
              ( )
   _    _     /^\     _\/_
  / \  / \   /   \_   //\\
 |o o||o o|_/      \__  |
 |_n_||_n_|___/""\____\_|__
~~~-~~^~~~~-~~~~^~~~~-~~~^~~~
`, `
K
R             g       G
R            g        G
W         g             y
W         g   w   g     yg
B
`)
}
