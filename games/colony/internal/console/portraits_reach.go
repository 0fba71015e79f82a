package console

import (
	"porthole/ansi"
	"porthole/games/internal/outpost"
	"porthole/games/internal/pixels"
)

// ReachPortraits are the ceremonies of the Reach's titles, best first.
func ReachPortraits() []func() ansi.Picture {
	return []func() ansi.Picture{warden, moonBaron, freeholder}
}

var cruiser = pixels.Parse(`
	..ww.........
	...www.CC....
	RYWWWWWWWWWW.
	.Rwwwwrwwwwww
	...www.......
	..ww.........`)

func warden() ansi.Picture {
	m := pixels.New(outpost.Width, portraitHeight, 'k')
	m.Rays(outpost.Middle, 11, "kb")
	for _, ship := range [][2]int{{31, 6}, {22, 12}, {32, 18}} {
		m.Pair(ship[0], ship[1], cruiser.Outlined())
	}
	m.Disc(outpost.Middle, 11, 12, 'c', 'c')
	m.LitPortrait("rk", pixels.Mirror(`
		kWk........kR
		kWWk.....kkkR
		kWWWk..kkYYYr
		.kWWWkkYYYYYr
		.kwwWWkYYYYYY
		..kwwwkYYYYYY
		...kkkYyyyyyY
		.....kYk....Y
		.....kY......
		.....kY......
		.....kY......
		.....kYY.....
		......kY.....
		.......k.....
		.............
		..kkkk.......
		.kYYYYk......
		kYYyYYYk.....
		kYYYyYYk.YY..
		kyyyyyyk...YC`))
	return m.Picture("You wear the Warden's winged helm, and the fleets of the Reach draw up on either hand.", `
 =|>--   \\\    .||.    ///   --<|=
          \\\ .-'||'-. ///
    =|>--  '\|========|/'  --<|=
 *           || o  o ||           *
  =|>--      || \__/ ||      --<|=
          .===\______/===.
   .     /###\  \<>/  /###\     .
`, `
w        W      R       W     w
W             Y        W
w          W Y         W   w
W            Yy      Y            W
w            Yy      Y       w
Y             y       Y
K        Y      C     Y         K
`)
}

func moonBaron() ansi.Picture {
	m := outpost.Space(outpost.Width, portraitHeight)
	m.Disc(outpost.Middle, 11, 15, 'W', 'w')
	for _, crater := range [][3]int{{28, 11, 2}, {31, 2, 1}, {50, 10, 2}} {
		m.Disc(crater[0], crater[1], crater[2], 'w', 'w')
	}
	for i, moon := range [][2]int{{5, 16}, {16, 11}, {62, 11}, {73, 16}} {
		m.Disc(moon[0], moon[1], 4, "RCGY"[i], "rcgy"[i])
		m.Stamp(moon[0], moon[1]-10, pixels.Parse(`wmmm wmYm wmmm w... w... w...`))
	}
	m.LitPortrait("mk", pixels.Mirror(`
		............
		.........kkk
		.kk....kkkmm
		.kYkkkkmmmmY
		..kYYmmmmmmm
		...kkYYYYmmm
		.....kkkkYYY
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
		......Y..kWW
		.......Y..Ww
		......Y....W`))
	return m.Picture("You stand before a full moon in a three-cornered hat, and your flag flies on its neighbours.", `
  .     .-'  _   .--.   _  '-.     .
   |>  /  o  \'-' () '-'/     \  |>
   |  |       '-.____.-'    o  | |
  (_) |  O    | o  o |         |(_)
|>     \      | \__/ |    O   /    |>
|       '. .-'\______/'-.   .'     |
O    .    /  o  \%%/  o  \      .  O
`, `
K       W    M             W       K
M      W     M                W  M
w     W       M             W    w
C     W       y           W     G
M      W      y           W        M
w       W  M  y       M     W      w
R    K    M     W     M         K  Y
`)
}

func freeholder() ansi.Picture {
	m := pixels.New(outpost.Width, portraitHeight, 'k')
	m.Sky("bbbbbbmmmmmmmRRRgggg")
	m.Disc(62, 12, 4, 'Y', 'Y')
	m.Disc(72, 8, 2, 'W', 'W')
	m.Box(0, 16, outpost.Width, 4, "g")
	m.Speckle('g', 'G', 5, 2)
	outpost.Dome(m, 12, 16, 10, outpost.Lit)
	m.Box(52, 15, 27, 1, "k")
	m.Box(52, 17, 27, 1, "k")
	m.Box(53, 14, 26, 5, "k.....")
	m.LitPortrait("cb", pixels.Mirror(`
		........kkk.
		.......kwwwk
		.......kwwww
		.kk....kwwww
		.kwkkkkkrrrr
		..kwwwwwwwww
		...kkkkkkkkk
		............
		............
		............
		............
		............
		............
		............
		............
		............
		........RRRR
		.........RRR
		..........RW
		...........R`))
	m.Stand(outpost.Middle-16, 19, pixels.Parse(`
		wWWWWWWw .WkkkkW. .WWWWWW. .WkkkWW. .WWWWrr. .WWWWrr. wWWWWWrw ..yyy... ..ccc...`).Outlined())
	return m.Picture("You hold up the deed to your own dome and fields, in a broad-brimmed hat.", `
   .     *      .-..-.      .    o
   _.-._      _|______|_      .-.
 .' |:| '.  '-.________.-'   (   )
/ |:|:|:| \   | o  o |    |-|-|-|-|-|
|_|_|_| .---. | \__/ |    |-|-|-|-|-|
,,,,,,, |~~~|-'\____/'-.  ,,,,,,,,,,,
 ,,,,,  |~~@|    \/     \  ,,,,,,,,,
`, `
K               w           K    W
C             w               Y
C           w                Y
C             y           W
C       W     y           W
G       W    c y     c    G
G       W  RW    R      c  G
`)
}
