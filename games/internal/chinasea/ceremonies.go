package chinasea

import (
	"sync"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// The pictures for those who retire, from the highest title to none.
var (
	Goddess       = sync.OnceValue(goddess)
	Regatta       = sync.OnceValue(regatta)
	Mansion       = sync.OnceValue(mansion)
	CountingHouse = sync.OnceValue(countingHouse)
	Galley        = sync.OnceValue(galley)
	Veranda       = sync.OnceValue(veranda)
)

func goddess() ansi.Picture {
	s := newScene(tall, "b")
	s.Rays(middle, 8, "bm")
	s.Disc(middle, 8, 11, 'Y', 'Y')
	s.sea(16, "cW")
	s.Pair(28, 18, greatJunk.In("12", "Yy"))
	s.Stand(middle, 19, pixels.Mirror(`
		........kkkkkkkk
		........rrrrrrrC
		........c.c.kkkk
		........r.rkkkkk
		........c.kkkWWW
		..........kkWWWW
		..........kWkkWW
		..........kWWWWW
		..........kwWWWW
		..........kkwWWr
		...........kkwWW
		.......kkkkrkkww
		.....kkrrrrrrYkG
		....krrRrrrrrrkG
		...krrRrrYrrrrkG
		..krrRrrYrYrkwwG
		..krrRrrrYrrkwww
		.WWWrrrrrrrrrkkk
		WWwWWW.WWWWrrWWW
		wwWWwWWWwwWWWWwW`))
	return s.Picture("The sea goddess rises in red silk, and golden junks attend her.", `
  \   \    =========    /   /
 .  \      ::/---\::      /  .
  --       :( - - ):       --
   /|        \_o_/        |\
  /=| /|  .-'\ | /'-.  |\ |=\
 \_____/ / @ (_|_) @ \ \_____/
~~^~~(__(___(_____)___)__)~~^~~
`, `
Y          R        Y
Y          C W    C      Y
Y          CW      C     Y
Y            W         Y
Y         R            Y
y        R            y
B    W                    B
`)
}

func regatta() ansi.Picture {
	s := newScene(tall, "kkkkkkkkbbbbbbb")
	for i, at := range [][2]int{{5, 6}, {15, 8}, {24, 6}, {55, 6}, {64, 8}, {74, 6}} {
		s.Stand(at[0], at[1], pixels.Firework.In("1", "RCYGMY"[i:i+1]))
	}
	s.hills("kk", 0, 10, 10, 13, 22, 14, 58, 14, 70, 11, 79, 12)
	s.sea(15, "bB")
	s.Pair(32, 16, farJunk.In("12k", "Rry"))
	s.Pair(21, 18, farJunk.In("12k", "Wwy"))
	s.Stand(middle, 18, pixels.Parse(`
		................yRRRR............
		.............YYYyY...............
		..........YYYYYYyYY......yRR.....
		.....yRR..yyyyyyyyy...YYYy.......
		...YYy...YYYYrrYyYYY.YYYYyY......
		..YYYy...YYYrrrryYYY.yyyyyy......
		.yyyyyy..YYYYrrYyYYY.YYYYyYY.....
		.YYYYyY.yyyyyyyyyyyy.YYYYyYY.....
		.YYYYyY.YYYYYYYYyYYYyyyyyyyy.....
		yyyyyyy.YYYYYYYYyYYY.YYYYyYY.....
		YYYYYyY.yyyyyyyyyyyy.YYYYyYY..GG.
		.....y..........y........y...GGkG
		rrrrrrr.R...R...y..R...R.y...GG..
		rYrYrYrrrrrrrrrrrrrrrrrrrrrrrGG..
		.rrrrrrYrrYrrYrrYrrYrrYrrrWkrr...
		..kkkkkkkkkkkkkkkkkkkkkkkkkkk....
		...kkkkkkkkkkkkkkkkkkkkkkkkk.....`))
	s.glitter(middle, 19, 27, "YYY.")
	return s.Picture("Your golden flagship leads the fleet home under fireworks.", `
 \|/           |>           \|/
-- --   .    _/|  |>    .  -- --
 /|\   -*- _/==| /|    -*-  /|\
       /| /====|/=|
  /|  /=|/=====|==|  _@     |\
\___/ \_o_o_o_o_o_o_/     \___/
~~^~~~-~~~~^~~~~-~~~~^~~~-~~~~^~~
`, `
R                           G
R       C    Y          M  G
R      C   Y           M    G
Y
W     Y              G      W
y     R                   y
B
`)
}

func mansion() ansi.Picture {
	s := newScene(tall, "bbbccccccccccc")
	s.row(cloud, 5, 12, 68)
	s.sea(13, "bB")
	s.row(farJunk.In("12", "Rr"), 15, 5)
	s.row(farJunk.In("12", "Ww").Flipped(), 15, 73)
	s.hills("gk", 4, 20, 18, 14, 60, 14, 76, 20)
	s.Speckle('g', 'G', 7, 2)
	s.Stand(middle, 19, pixels.Mirror(`
		................k
		................k
		..............rrr
		...kk......rrrrWW
		...kk...rrrrrWWWb
		..rrrrrrrrWWWWWWW
		.rrrrrrrrkkkkkkkk
		..wwwwwwwWkWkkWkk
		..WbbWbbWWkWkkWkY
		..WbbWbbWWkWkkWkY
		..WWWWWWWWWWWWWWW
		..wwwwwwwWkWkkWkk
		..WbbWbbWWkWkkWkr
		..WbbWbbWWkWkkWkr
		..WWWWWWWWkWkkWkr
		.gMgGgMgwwwwwwwww
		gGgMggGgg...WWWWr
		...........wwwwrr
		..........WWWWrrr
		.........wwwwwrrr`))
	s.Stamp(middle+1, 0, pixels.Parse(`YYYY YYY.`))
	s.Pair(22, 16, palm)
	return s.Picture("Your flag flies over a white mansion on the Peak.", `
               |>
 _\/_    __.--'^'--.__    _\/_
 //\\  _/_____________\_  //\\
   |   |[] || |_| || []|   |
   |   |[] || | | || []|   |
 ,,|,,,|___||_|_|_||___|,,,|,,
             /===\
`, `
Y
G        R                G
G      R                  G
y      W                   y
y      W                   y
g      W                g
R
`)
}

func countingHouse() ansi.Picture {
	s := newScene(tall, "k")
	s.Box(0, 0, sceneWidth, tall, "gggggk")
	s.Box(24, 0, 31, tall, "k")
	s.Box(25, 0, 29, tall, "c")
	s.Box(25, 11, 29, 9, "b")
	s.Portrait("bB", pixels.Mirror(`
		.........R
		.....kkkkk
		....kkKkkk
		....kkkkkk
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		..........
		.........Y
		..........`))
	s.Box(0, 18, 27, 2, "y")
	s.Box(52, 18, 27, 2, "y")
	s.Stand(12, 17, pixels.Mirror(`
		.........Y
		..YYYYYYYY
		..w......Y
		.w.w.....Y
		.w.w.....Y
		w.W.w....Y
		wWWWw....Y
		YYYYY....Y
		.yyy.....Y
		........YY
		......YYyy`).Outlined())
	s.row(chest, 17, 61, 73)
	s.Stand(67, 10, chest)
	return s.Picture("You keep the books in a cap of office, between the scales and the silver.", `
               o
 .--+--.     /___\
/_\ | /_\    |o o|      $$$
    |        |_-_|    .$$$$$.
    |      .-'\ /'-.  |--o--|
___/_\____/___===___\_|_____|_
`, `
R
Y            w
Y            y          Y
Y            y        Y
Y          B          R
y         B          yR      y
`)
}

func galley() ansi.Picture {
	s := newScene(tall, "k")
	for y := 0; y < tall; y += 4 {
		s.Box(-y, y, 2*sceneWidth, 3, "rrrrrrrrrrrrrrrrrk")
	}
	s.Disc(68, 6, 6, 'Y', 'y')
	s.Disc(68, 6, 4, 'c', 'c')
	s.Box(65, 8, 7, 2, "b")
	s.Box(66, 10, 5, 1, "b")
	s.Portrait("wK", pixels.Mirror(`
		....kkkkk
		...kWWWWW
		..kWWWWWW
		..kwwwwww
		.........
		.........
		.........
		.........
		.........
		.........
		.........
		.........
		.........
		...W.....
		...WW....
		...WWWWWW
		...WWWWWW`))
	s.Stand(18, 19, pixels.Mirror(`
		...w...w.
		....w...w
		...w...w.
		....w...w
		.........
		wwwwwwwww
		.kKKkkkkk
		kkKkkkkkk
		.kKkkkkkk
		..kkkkkkk
		..kYRYkYR
		.kYYWYYYW`))
	s.row(pixels.Parse(`.k. .k. .w. wWw wWw wWw .w. w.w`), 7, 3, 8)
	s.Stand(57, 19, cat.In("1G", "kY"))
	return s.Picture("You stir the pot in the galley, and the ship's cat looks on.", `
    ( (       ___       .-.
     ) )     (___)     ( ~ )
  ._______.  |o o|      '-'
  |       |\ |_~_|     /\_/\
   \_____/  \'\ /'-.   (o.o) )
____)()()___/_|___|_\__(___)/_
`, `
w             W         Y
w            W         Y C Y
w            y          Y
w          y           w
w           W          w
y   R    y  W        y w     y
`)
}

func veranda() ansi.Picture {
	s := newScene(tall, "bbbmmmmmrrrRRR")
	s.Disc(46, 12, 7, 'Y', 'Y')
	s.sea(14, "bm")
	s.glitter(46, 14, 15, "Y")
	s.Stand(62, 14, silhouette(farJunk))
	s.Box(0, 0, sceneWidth, 1, "k")
	s.Box(0, 1, sceneWidth, 1, "kkk.")
	s.Box(0, 19, sceneWidth, 1, "k")
	s.Box(16, 0, 2, tall, "k")
	s.Box(72, 0, 2, tall, "k")
	s.Stand(6, 18, silhouette(palm))
	s.Stand(23, 7, lantern)
	s.Stand(33, 18, pixels.Parse(`
		....kkk.............
		..kkkkkkk...........
		k...kkk.....W.......
		kk..kkk....kk.......
		kk.kkkk...kk........
		.kkkkkkkkkk.........
		.kkkkkkk....kkk...k.
		..kkkkkkkkkkkkkkkkk.
		..kkkkkkkkkk...kkkk.
		...k......k....k..k.
		..k........k...k..k.`))
	return s.Picture("You sit with your feet up as the sun goes down.", `
 _\/_      ___A___            \ | /
 //\\   \_/_______\_/        -- O --
   |      | o   o |      /|
   |    __|_[]_[]_|__   /=|
 __|___|_|_|_|_|_|_|_|_ \___/
~~~-~~~^~~~~-~~~~^~~~~-~~~^~~~-~~^~~
`, `
G          R                  Y
G       R                    Y
y         w Y     w      W
y       w               W
g      w              g y
B
`)
}
