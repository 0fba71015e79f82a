package kingdom

import (
	"porthole/ansi"
	"porthole/games/internal/pixels"
)

const middle = wideValley / 2

var (
	temple = pixels.Mirror(`
		..............Y
		.......Y.....kk
		.......kkkkkkkk
		.........rrYrrY
		...Y.....rrrrrr
		...kkk.kkkkkkkk
		.....kkkkkkkkkk
		.......rYYrrYYr
		Y......rYYrrYYr
		kkk..kkkkkkkkkk
		..kkkkkkkkkkkkk
		.....rRyyrRyYYY
		.....rRyyrRyYYY
		...wwwwwwwwwWWW`)
	gong = pixels.Mirror(`
		Yk.........
		.kkkkkkkkkk
		..Rr....w..
		..Rr...yyyy
		..Rr..yYYYY
		..Rr.yYYyyy
		..Rr.yYyYYY
		..Rr.yYyYYW
		..Rr.yYyYYY
		..Rr.yYYyyy
		..Rr..yYYYY
		..Rr...yyyy
		..Rr.......
		.wwww......`)
	lantern  = pixels.Mirror(`..k .rR rRY rRY .rR ..Y`)
	onlooker = pixels.Mirror(`...Y .YYY ..kk ...k .kkk kkkk`)
)

// crowd lines the lower edge, but for so many columns on each side of the middle.
func crowd(m pixels.Image, gap int) {
	for x := gap; x < middle+3; x += 7 {
		m.Pair(x, len(m)-1+x%2, onlooker)
	}
}

func ritualPicture() ansi.Picture {
	m := pixels.New(wideValley, 14, 'b')
	m.Sky("bbbbbbbmmmmrrr")
	m.Speckle('b', 'W', 40, 1)
	m.Stand(middle, 13, gong)
	for _, distance := range []int{16, 26, 36} {
		m.Pair(distance, 5-distance/16, lantern)
	}
	crowd(m, 16)
	return m.Picture("The people gather by lantern light at the great gong.", `
  |    \===============/    |
 (_)    ||   .-'-.   ||    (_)
     (( ||  ( (o) )  || ))
 ^  ^   ||   '-.-'   ||   ^  ^
/_\/_\ _||_         _||_ /_\/_\
`, `
R
R       r   Y        r     R
W       r   Y        r  W
Y       r    Y       r    Y
c      w                 c
`)
}

// ceremony is the picture for a reign that ends with a title, by its rank from the best, or with none.
func ceremony(rank int) ansi.Picture {
	m := pixels.New(wideValley, valleyHeight, 'k')
	switch rank {
	case 0:
		return sonOfHeaven(m)
	case 1:
		return governor(m)
	case 2:
		return elder(m)
	}
	m.Sky("bbbbbmmmmmmrrrRRgggg")
	m.Disc(18, 13, 4, 'Y', 'Y')
	m.Peak(66, 5, 16, "rkWw")
	m.Peak(3, 9, 16, "rkrk")
	m.Box(0, 16, wideValley, 4, "g")
	m.Stand(middle, 16, temple)
	m.Stand(middle, 19, pixels.Mirror(`..www .wwww wwwww`))
	crowd(m, 20)
	return m.Picture("The palace at sunset, with the people before it.", `
              \__/\__/
   /\       \__|[][]|__/       /\
   []   o o   | | || |   o o   []
 _______A_A___|_|_||_|___A_A_________
 ~~-~~~~-~~~~~-~~~~~-~~~~-~~~~~-~~~~~
`, `
R
G           RRRRYYYYRRRRRRRRRRRG
G       W     r         W      G
c       WcWc  r        cWcWc
Y
`)
}

func sonOfHeaven(m pixels.Image) ansi.Picture {
	m.Rays(middle, 11, "rm")
	m.Disc(middle, 10, 11, 'r', 'r')
	m.Pair(27, 14, pixels.Parse(`
		.........Y..Y......
		..........YY.Y.....
		....ggg...gGGGG....
		...gGGGg.gGGWkGGGG.
		..gGGyGGggGGGGGGGGY
		..gGy.yGGGGyGkWkW..
		Y.gGy..yGGy.yGGGG..
		YgGGy...yy..Y..Y...
		.GGy...Y.Y.........`))
	m.LitPortrait("Yy", pixels.Mirror(`
		..kkkkkkkkkk
		..YYYYYYYYYY
		..C.W..kkkkk
		..W.C..kkkkR
		..C.W.kYYYYY
		..W.C.......
		..C.........
		............
		............
		............
		............
		............
		.........kkk
		........k...
		........k.yy
		...........k
		.......rr..k
		....rr..rr.k
		....rR...rrk
		.....rr...rr`))
	crowd(m, 16)
	return m.Picture("You sit in yellow silk and the beaded crown, between two dragons.", `
  \   \    ===========    /   /
 .  \      ::|_(*)_|::      /  .
  --       ::| - - |::       --
 __/\o<      | _^_ |      >o/\__
(  \/        \/ Y \/        \/  )
 \)       .--'\ | /'--.       (/
  ^ ^ ^  / (@) \ / (@) \  ^ ^ ^
`, `
Y
Y          C Y      C      Y
Y          C y      C      Y
G            y            G
G            y            G
G         Y                G
c        Y                c
`)
}

func governor(m pixels.Image) ansi.Picture {
	m.Sky("cccccccccccCYYYYYYYY")
	for _, x := range []int{2, 16, 60, 73} {
		m.Peak(x, 5+x%4, 11, "gbgb")
	}
	m.Speckle('Y', 'y', 6, 4)
	m.Pair(29, 17, sampan)
	m.Pair(17, 19, pixels.Parse(`
		....Y RRRRk .RYRk RYYRk .RYRk RRRRk .rrrk rr..k ....k ....k
		....k ....k ....k ....k ....k ....k ....k ....k ....k`))
	m.LitPortrait("bB", pixels.Mirror(`
		..........kkk
		.........kKkk
		.........kkkk
		.kkkk...kkkkk
		kKKKKkkkkkkkG
		.kkkk..kkkkkk
		.............
		.............
		.............
		.............
		.............
		.............
		.............
		.............
		............k
		.........W..k
		..........W..
		.........YYYY
		.........YrrW`))
	return m.Picture("You stand above the river in a blue robe and the winged hat of office.", `
 <|           .---.           |>
  |      (===|_____|===)      |
  |          | o o |          |
  |  /|      | _^_ |      |\  |
  | /_|       \ v /       |_\ |
~~|\___/~ .--'\___/'--. ~\___/|~~
 ~|~ ~~  /    [_#_]    \  ~~ ~|~
`, `
R        w                    R
R        w                    R
R            y                R
R            y           R
R            y           R
Y         B             Y
Y        B    Y     B    Y
`)
}

func elder(m pixels.Image) ansi.Picture {
	m.Sky("bbbbcccccccccCgggggg")
	m.Peak(70, 4, 13, "rkWw")
	m.Peak(57, 8, 13, "bbbb")
	m.Speckle('g', 'G', 6, 3)
	m.Box(13, 5, 3, 12, "yyk")
	for _, bough := range [][3]int{{7, 5, 4}, {21, 4, 4}, {14, 3, 5}} {
		m.Disc(bough[0], bough[1], bough[2], 'M', 'm')
	}
	m.LitPortrait("mk", pixels.Mirror(`
		...........Y
		.........YYY
		......YYYyYY
		...YYYYyYYYY
		.yyyyyyyyyyy
		......w.....
		......w.....
		......wWWW..
		............
		............
		............
		........WWWW
		.......WWwkk
		.......wWWWW
		........wWWW
		........wWwW
		.........wWW
		..........wW
		...........w`))
	m.Stand(middle+14, 19, pixels.Parse(`.kkk. kyyyk kyk.. kyk.R kyk.r kyk.. kyk.. RRR.. kyk.. kyk.. kyk.. kyk.. kyk..`))
	m.Stand(62, 18, hall.In("1", "k"))
	m.Stand(73, 17, hall.In("1", "k"))
	return m.Picture("You sit under the plum tree with a straw hat, a long white beard and a staff.", `
  .@@@@.       _.^._
 @@@@@@@@  _.-'_____'-._   ,-.
  '@||@'      | ~ ~ |      |
    ||        |/WWW\|      |
    ||     .--'\WWW/'--.   |   /\
,,,,||,,, /     \W/     \  | ,,[],
`, `
M          Y
M          Y               y
M   y M       y
y              W    y
y          m   W    m      y   G
g   y g   m     W   m      y G
`)
}
