package outpost

import (
	"porthole/ansi"
	"porthole/games/internal/pixels"
)

const (
	height = 18
	ground = 15
)

// Flames burn upward from a line, highest in the middle.
func Flames(m pixels.Image, centre, base, reach, tallest int) {
	for x := -reach; x <= reach; x++ {
		tongue := []int{0, 2, 5, 3, 1, 4, 2}[(x+reach+(x+reach)/9)%7]
		tall := (tallest - 5 + tongue) * (reach*reach - x*x*3/4) / (reach * reach)
		for up := range tall {
			m.Set(centre+x, base-up, "rrRRY"[min(tall-up-1, 4)])
		}
	}
}

// Fire is the store ablaze.
func Fire() ansi.Picture {
	m := Space(Width, height)
	for i, x := range []int{44, 53, 62, 70, 77} {
		m.Disc(x, 2-i%2, 4-i/3, 'K', 'K')
	}
	Ridge(m, ground, "rk")
	Dome(m, 9, ground, 9, Lit)
	Flames(m, Middle, ground, 18, 17)
	m.Stand(Middle, ground, pixels.Mirror(`
		..........k..
		.......kkkk..
		....kkkkkkkk.
		..kkkkkkkkkkk
		.kkkkkkkkkkrr
		kkYYkkYYkkrYY
		kkYYkkYYkkYYY
		kkkkkkkkkkYYW`))
	m.Box(0, ground+1, Width, 2, "r")
	m.Box(Middle-14, ground+1, 29, 1, "y")
	m.Box(Middle-4, ground+1, 9, 1, "Y")
	m.Stand(71, ground+2, Spaceman.In("1", "y").Outlined())
	m.Stamp(52, 5, pixels.Parse(`
		....CCCCC.......
		..CCc...cCC.....
		.Cc.......cCC...
		C.c.........cC..
		.c...........cww
		c.C...........ww`))
	return m.Picture("Flames burst through the roof of the store, and a crew turns a hose on them.", `
          (   )  (    ,  ~~ ~~~
       )  )\ ( \  )\ (  ~~
      ( \/  \)  \/  \)\    .-.
     _)\_(\__/\__/)__/(_  '   '. O
    / [##]  /####\ [##] \       /|\
 ___|______|######|_____|_______/_\__
`, `
R                       K
R                       K
Y                          C
Y                         C     W
w     Y     R      Y    w       W
r   w       Y     w      r      W  r
`)
}

var trefoil = pixels.Mirror(`
	......YYY
	....YYYYY
	...YkYYYY
	..YkkkYYY
	.YkkkkYYY
	.YkkkkkYY
	YkkkkkkYY
	YkkkkkYYk
	YkkkkkYkk
	YYYYYYYYk
	YYYYYYYYY
	.YYYYYYkk
	.YYYYYkkk
	..YYYYkkk
	...YYkkkk
	....YYYYY`)

// Leak is the reactor cracked, under the sign of radiation.
func Leak() ansi.Picture {
	m := Space(Width, height)
	m.Shade(func(x, y int, _ byte) byte {
		far := (x-Middle)*(x-Middle) + (y-8)*(y-8)
		for _, ring := range []struct {
			radius int
			paints string
		}{{11, "GG"}, {14, "gg"}, {16, "gk"}, {19, ".."}, {21, "gg"}, {22, "gk"}, {28, ".."}, {30, "gk"}} {
			if far < ring.radius*ring.radius {
				return ring.paints[(x+y)%2]
			}
		}
		return pixels.Clear
	})
	m.Stand(Middle, 17, trefoil.Outlined())
	m.Box(0, ground+1, Middle-8, 2, "g")
	m.Box(Middle+9, ground+1, Middle, 2, "g")
	m.Stand(9, ground+2, pixels.Parse(`
		....G...GG...
		..GGGGgGGg...
		...gGGGGg....
		..wwwwGwwKK..
		...wwwGGwK...
		...wwwwGwK...
		...wwwGGwK...
		...wwwGwwK...
		..wwwwwGwKK..
		..rrrrrGGrk..
		.wwwwwwGwwKK.
		.wwwwwGGwwKK.
		wwwwwwGGGwwKK
		...GGGGGGGGG.`).Outlined())
	m.Stand(63, ground+2, Spaceman.In("1Cb", "yGg").Outlined())
	m.Stand(73, ground+2, Spaceman.In("1Cb", "wGg").Outlined())
	return m.Picture("The reactor cracks, and a green glow spreads under the sign of radiation.", `
  ~ ~ ~   (    .-------.    )
  \ ! /  (    /###   ###\    )
  | ! |  (   | ####o#### |   ) \O  \O
  / ! \  (    \   /#\   /    )  |\  |\
 /__!__\  (    '-#####-'    )  / > / >
`, `
G              Y            G
w G w    G    Y              G
w G w    G   Y               G W
w G w    G    Y              G W
w   Gw    G    Y            G  W
`)
}

// Strike is the crews out under their banner, and the mines at a stand.
func Strike() ansi.Picture {
	m := Space(Width, height)
	m.Sky("kkkkkbbbbbbbbbbb")
	Ridge(m, ground, "mk")
	Soil(m, ground+1, 'r')
	for _, x := range []int{3, 75} {
		m.Stand(x, ground-3, Headframe.In("1", "r").Outlined())
	}
	m.Box(Middle-16, 0, 33, 8, "k")
	m.Box(Middle-15, 0, 31, 7, "r")
	m.Stand(Middle, 5, pixels.Parse(`
		WWW.WWW.WW..W.W.W.WWW..W
		W....W..W.W.W.W.W.W....W
		WWW..W..WW..W.WW..WW...W
		..W..W..W.W.W.W.W.W.....
		WWW..W..W.W.W.W.W.WWW..W`))
	for _, x := range []int{Middle - 16, Middle + 16} {
		m.Box(x, 0, 1, ground, "y")
	}
	for i, x := range []int{11, 19, 59, 67, 30, 48, 39} {
		if i < 4 {
			m.Stand(x-3, 12-i%2, pixels.Parse(`WWWWW WrrrW WWWWW ..y.. ..y.. ..y.. ..y.. ..y..`))
		}
		m.Stand(x, height, Spaceman.In("1", "ycyyccy"[i:]).Outlined())
	}
	return m.Picture("The crews stand idle under a red banner, and the winding wheels have stopped.", `
         .-----------------.
 [NO]    |  S T R I K E !  |    [NO]
  |      |-----------------|      |
  |O   O/|  \O/   O   \O/  |\O   O|
   |\ /| |   |   /|\   |   | |\ /|
 _/_\_/_\|__/_\__/_\__/_\__|/_\_/_\_
`, `
R
W        R W               R    W
w        R                        w
Y
y
y
`)
}

// Glut is ore heaped up unsold, under a plunging price.
func Glut() ansi.Picture {
	m := Space(Width, height)
	m.Shade(func(x, y int, _ byte) byte {
		if x%8 == 7 || y%6 == 2 {
			return 'b'
		}
		return 'k'
	})
	Soil(m, ground+1, 'r')
	Dome(m, 70, ground, 7, Lit)
	for _, heap := range [][2]int{{6, 11}, {22, 9}, {36, 6}, {61, 4}} {
		Heap(m, heap[0], ground, heap[1])
	}
	m.Stand(14, ground+2, Spaceman.In("1", "c").Outlined())
	m.Stamp(19, -1, pixels.Parse(`
		RRR..........RR.....................
		.RRR.......RRRRR....................
		..RRR....RRRR.RRR...................
		...RRR.RRRR....RRR......RR..........
		....RRRRR.......RRR...RRRRR.........
		.....RR..........RRRRRRR.RRR........
		..................RRRR....RRR.......
		...........................RRR......
		............................RRR...RR
		.............................RRR.RRR
		..............................RRRRRR
		...............................RRRRR
		..............................RRRRRR
		.............................RRRRRRR`).Outlined())
	return m.Picture("Unsold ore buries the landing field, and the market's graph plunges.", `
 $ --.    .-.
      '--'   \    .-.
    .o.       '--'   \
  .oO0Oo.   .o.       \ |    .-''-.
.oO0OoO0Oo.oO0Oo.     _\|   /  ##  \
=====================================
`, `
R
R
Y             R
Y                     R      C
Y                     R     C
r
`)
}

// Seam is a miner breaking into a cave of crystals.
func Seam() ansi.Picture {
	m := Cave(height)
	for _, x := range []int{6, 14, 49, 57, 66, 74} {
		m.Stand(x, ground-x%2, Crystal.In("Cc", []string{"Cc", "Mm", "Gg"}[x%3]))
	}
	Heap(m, Middle+1, ground, 8)
	m.Stand(25, ground, Spaceman.In("1", "y"))
	m.Stamp(28, 4, pixels.Parse(`.WWww.. ...yww. ..y..w. .y...w. y......`))
	for _, at := range [][2]int{{44, 8}, {36, 7}, {61, 7}, {10, 7}} {
		m.Stand(at[0], at[1], pixels.Mirror(`.y yW .y`))
	}
	return m.Picture("A miner's pick breaks into a cave that glitters with ore.", `
#######"""""""""""""""""""""""#######
###"    --.     +        +       "###
#"     O / '   .o.   /\     /\  +  "#
#     /|'    .oO0Oo. ||/\ /\||      #
##____/_\___oO0OoO0Oo||||_||||_____##
`, `
r
r       w       W                r
r      W       Y     C      M   W  r
r     W      Y       C    M         r
r     W  r  Y        C   rM   r
`)
}

// Cave is a gallery cut through veined rock.
func Cave(height int) pixels.Image {
	m := pixels.New(Width, height, 'r')
	m.Speckle('r', 'y', 5, 3)
	m.Speckle('r', 'Y', 30, 1)
	for x := range Width {
		roof := 1 + (x-Middle)*(x-Middle)/350 + pixels.Noise(x/2, 0, 2)
		m.Box(x, roof, 1, height-2-roof, "k")
	}
	return m
}
