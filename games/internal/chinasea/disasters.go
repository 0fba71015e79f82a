package chinasea

import (
	"sync"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// What can befall a trader. The last two end the game.
var (
	Storm    = sync.OnceValue(storm)
	Theft    = sync.OnceValue(theft)
	Seizure  = sync.OnceValue(seizure)
	Mugging  = sync.OnceValue(mugging)
	Wreck    = sync.OnceValue(wreck)
	Shutters = sync.OnceValue(shutters)
)

func storm() ansi.Picture {
	s := newScene(short, "kKKKKKKKKKKK")
	for _, x := range []int{1, 8, 15, 22, 60, 67, 74} {
		s.Stamp(x, 2+pixels.Noise(x, 0, 5), pixels.Parse(`..k .k. k..`))
	}
	s.Stamp(51, 0, pixels.Parse(`...YY.. ..YW... .YWWYY. ...YWY. ..YW..Y .YW...Y .Y..... Y......`))
	s.Stand(38, 13, pixels.Parse(`
		.....kRR................
		...WWWk.................
		..WWWWWk......k.........
		..wwwwwwk...WWWk........
		...WWWWWWk..wwwwk.......
		...WW.WWWk...WWWWk......
		....wwwwwwk..WW.Wk...yyy
		....W.WWW..k......kyyyk.
		............k..yyyykWk..
		...........yyyykkkkkk...
		yyy....yyyykkkkkkkkk....
		kYkyyyykkkkkkkkkkk......
		.kkkkkkkkkkkkkk.........
		..kkkkkkkkk.............`))
	s.hills("bb", 0, 10, 20, 13, 30, 15, 46, 12, 53, 11, 60, 14, 79, 11)
	wave := pixels.Parse(`
		.........WWWWWW.W.....
		......WWWWCCWWWWW.W...
		....WWCccbbbbcWW.WW.W.
		...WCcbbbbbbk..W..W...
		..WCcbbBbbbk.....W....
		.WcbbbBbbbbk..........
		WcbbbBbbbbbk..........
		cbbbBBbbbbbbk.........
		bbbBbbbbbbbbbk........
		bbbbbbbbbbbbbbbWW.....
		bbbbbbbbbbbbbbbbbWWW..`)
	s.Stand(15, 13, wave)
	s.Stand(71, 15, wave)
	s.Stamp(27, 11, pixels.Parse(`
		....................W.WW..W.
		.................WWWWWCWWW..
		W.W.......WWWWWWWCcc...cc...
		.WWWWWWWWWCccc..............`))
	return s.Picture("Lightning, and waves as high as the masts.", `
 (___(____)___)   (____(___)__)
  /  /  /   \\|\    /   _/  /  /
   .--.   /  \=\|\    /_    .--.
  / .-'      \==\=\__/ /   / .-'
_/  '._    \____.--'    __/  '._
 ~~  ~~'--~~  ~~  ~~'--'  ~~  ~~
`, `
w
B           W      B   Y   B
C         B  W        Y     C
C            W     y   Y   C
C          y            C
B
`)
}

func theft() ansi.Picture {
	s := newScene(short, "k")
	s.Box(0, 0, sceneWidth, 13, "bbbbbbbk")
	s.Box(0, 13, sceneWidth, 3, "K")
	s.Box(25, 0, 29, 13, "y")
	s.Box(27, 1, 25, 12, "c")
	s.Disc(41, 6, 7, 'W', 'W')
	for y := 13; y < short; y++ {
		s.Box(27-3*(y-12), y, 25+6*(y-12), 1, "w")
	}
	s.Stand(39, 14, pixels.Parse(`
		....rrrr...........
		..rrRRrrrr....k....
		.rrRrrrrrrr.kkkkk..
		.rRrrrrrrrkkkkkkkkk
		.rrrrrrrrrkk.kYkY..
		..rrrrrrkkkkkkkk...
		...rrrkkkkkkk......
		.....kkkkkkkkkk....
		.....kkkkk....kk...
		.....kkkkkkk.......
		..kkkkk...kkk......
		.kkk.......kk......
		.k.........kkkk....`))
	s.row(crate, 14, 4, 12, 66, 74)
	s.row(crate, 7, 7, 73)
	s.Stand(20, 15, pixels.Parse(`y...... .y...yy kykkk.. yyyyyk. ykkkyk. yyyyyMM`))
	s.Stamp(50, 14, pixels.Parse(`.MMm...Y. Mmm..Y...`))
	return s.Picture("A figure with a sack slips out of the warehouse door.", `
 ___   ||   .--.  _^_   ||  ___
|\ /|  ||  ( $$ )(o.o)  || |\ /|
|/_\|_ ||   '--'\/|\_   || |/_\|
|\ /| |||       / \     ||  \ _
|/_\|_|||_____-'___\_ __||___|_|_
`, `
y           R    w      y
y          R     w      y
y           R   w       y
y              w        y
y             w       y
`)
}

func seizure() ansi.Picture {
	s := newScene(short, "bcccccccc")
	s.sea(9, "bB")
	s.Stand(10, 13, clipper.In("12", "Ww"))
	s.Box(0, 14, sceneWidth, 2, "wwwwwwwK")
	officer := pixels.Parse(`
		.W........
		.W....R...
		ww...rrr..
		Rk.rrrrrrr
		Rk..yyyy..
		.k..kyky..
		.k..yyyy..
		.k.kkkkkk.
		.ykkkYYkkk
		.k.kkYYkky
		.k.kkkkkk.
		.k.rrrrrr.
		.k.kkkkkk.
		.k..k..k..
		.k.kk..kk.`)
	s.Stand(25, 14, officer)
	s.Stand(53, 14, officer.Flipped())
	s.Stand(64, 14, officer.Flipped())
	sealed := pixels.Parse(`WWyyyWW yWWyWWy yyWrWyy yyWrWyy yWWyWWy WWyyyWW`).Outlined()
	s.row(sealed, 15, 35, 43, 74)
	s.Stand(39, 8, sealed)
	return s.Picture("Guards with spears stand over your sealed chests.", `
 A  _^_      .---.      _^_  A
 | (o o)     |>#<|     (o o) |
 |-/[#]\  .--'-.-'--.  /[#]\-|
 |  |_|   |>#<| |>#<|   |_|  |
_|__/_\___|___|_|___|___/_\__|_
`, `
W  R         y         R     W
w  y         yW  y     y     w
w B       y            B     w
w B       yW  y  W  y  B     w
w         y          w
`)
}

func mugging() ansi.Picture {
	s := newScene(short, "rrrrrrrrrrrrrr")
	s.Shade(func(x, y int, _ byte) byte {
		switch fromLamp := (x-middle)*(x-middle)/3 + (y-8)*(y-8); {
		case fromLamp < 165:
			return 'Y'
		case fromLamp < 210+40*pixels.Noise(x/2, y, 2):
			return 'y'
		case (x+y/2*3)%6 == 0 || y%2 == 1:
			return 'k' // mortar
		}
		return pixels.Clear
	})
	s.Box(0, 14, sceneWidth, 2, "K")
	s.Stand(middle, 4, lantern)
	s.Stand(28, 13, pixels.Parse(`
		kkk.........
		.kkkk.......
		...kkkk.....
		......kk....
		..kkk..kk...
		r.rrrr.kk...
		.rkkWk.kk...
		..kkkkkk....
		.kkkkkk.....
		kkkkkkk.....
		k.kkkkk.....
		..kkkkkkk...
		.kkk...kk...
		kkk....kkk..`))
	s.Stand(52, 13, pixels.Parse(`
		.......kkk....
		......rrrrr.r.
		......kWkk.r..
		.......kkk....
		.....kkkkkk.rr
		..kkkkkkkkkkRr
		.kk..kkkkk..rr
		....kkkkkk....
		..kkkk..kkk...
		.kkk......kkk.`))
	s.Stand(40, 14, pixels.Parse(`
		.yyy............
		yykyybbbbb...kk.
		yyyybbbbbbbbbbk.
		.yybbWbbbbbbbbk.`))
	s.Stamp(29, 15, pixels.Parse(`Y..Y.Y.......Y..Y....Y`))
	s.Stand(72, 13, cat.In("1", "w"))
	return s.Picture("Two men with a cudgel leave you lying under a lantern.", `
   ===@       (_)
  _  /                   _
 (")/       * . *       (")_$
 /|          ___      -'/|
_/_\______(x_x)___>-.___/_\___
`, `
y             R
w
w           Y           w  Y
w            B        w
w         y    B     w
`)
}

func wreck() ansi.Picture {
	s := newScene(tall, "kkkbbbbbmmmmmm")
	s.Speckle('k', 'w', 16, 1)
	s.Disc(middle, 8, 11, 'W', 'W')
	s.Stand(middle, 14, pixels.Parse(`
		..............k.......
		...k.........kk.......
		..rrk.......kkkk......
		.rrrrk.....kkkkk......
		.rr.rrk...kkyYkkk.....
		..r..rrk.kkykkkkk.....
		.......kkkykkkkkk.....
		k.......kykkkkkk......
		rk.....kykkkkkkk......
		rrk...kykkkkkkk.......
		r.rk.kykkkkkkk........
		....kykkkkkkk.........
		...kykkkkkkk..........`))
	s.sea(14, "bk")
	s.Box(27, 14, 18, 1, "CWW.W")
	s.glitter(42, 16, 15, "W")
	s.Stand(65, 17, pixels.Parse(`..y...y.... ..W..rr.... y.WW.rr.y.y yyyyyyyyyy. .rrrrrrrr..`))
	s.Stand(13, 16, crate[:5])
	s.Stand(13, 12, cat.In("1", "w"))
	s.Stamp(24, 17, pixels.Parse(`yyyy... ...yyy.`))
	s.row(gull, 4, 20, 64)
	return s.Picture("She slides under, black against the moon. The cat has found a crate.", `
      v               .     (
           v     /|
                /=|/      .
               /= /
~~^~~~-~~o~~~^~~~/~~-~~[]~~~^~~~-~~
    ~      o    .    ~       ~
`, `
w                           Y
w                R
                R  y      w
               R  y
B        y B     yB    y B
b          C         b
`)
}

func shutters() ansi.Picture {
	s := newScene(tall, "kkbbbbbbbbbbbbbbb")
	s.Disc(66, 4, 3, 'w', 'K')
	s.hills("kk", 0, 9, 12, 12, 60, 14, 79, 10)
	s.Box(0, 18, sceneWidth, 2, "K")
	s.Box(23, 4, 33, 14, "w")
	s.Speckle('w', 'K', 7, 2)
	s.Stand(middle, 4, pixels.Mirror(`.......kkkkkkkkkkkkk k....kkrkrkrkrkrkrkr .kkkkrkrkrkrkkkrkrkr ..kkkkkkkkkkkkkkkkkk`))
	boarded := pixels.Parse(`yykkkyy kyykyyk kkyyykk kyykyyk yykkkyy`)
	s.row(boarded, 14, 28, 50)
	s.Box(35, 10, 9, 8, "k")
	s.Stand(middle, 16, boarded)
	s.Stand(middle, 10, pixels.Parse(`........rrrrr ...rrrrrYYrYr rrrYYrYrrrrrr rYrrrrrr..... rrr..........`))
	for x := 2; x < sceneWidth; x += 6 {
		if x < 19 || x > 58 {
			s.Stamp(x, 1+pixels.Noise(x, 1, 12), pixels.Parse(`.c c.`))
		}
	}
	s.Stand(59, 18, cat.In("1", "y"))
	s.glitter(14, 19, 9, "b")
	return s.Picture("Your office is boarded up, and its sign hangs by one nail.", `
   .    ______________       (
     \_/______________\_/        .
       |   [TO LET]   |
       | |X|  __  |X| |     /\_/\
 ______|_____|__|_____|_____(- -)___
~~~-~~~^~~~~-~~~~^~~~~-~~~^~~~-~~^~~
`, `
w       r                    Y
r                                w
w          W          w
w        y            w
K      w               K    w    K
B
`)
}
