package outpost

import (
	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// Revolt is a fist raised over a burning dome.
func Revolt() ansi.Picture {
	m := pixels.New(Width, height, 'k')
	m.Rays(Middle, 12, "rk")
	for _, x := range []int{10, 68} {
		Flames(m, x, ground, 10, 15)
		Dome(m, x, ground+1, 7, "kkrkYk")
	}
	m.Stand(Middle, height, pixels.Parse(`
		....WWw.WWw......
		WWw.WWwkWWwkWWw..
		WWwkWWwkWWwkWWw..
		WWwkWWwkWWwkWWw..
		WWwkWWwkkkkkkkkk.
		wwwkwwkWWWWWWWWWw
		kkkkkkkWWwwwwWWWw
		WWWWWWwkkkkkkWWWw
		WWWWWWWWwwkWWWWww
		.WWWWWWWWkWWWWww.
		..WWWWWWWwWWWww..
		...WWWWWWWWwww...
		...kkkkkkkkkkk...
		..YYYYYYYYYYyyy..
		...yyyyyyyyyyk...
		...yyyyyyyyyyk...
		...yyyyyyyyyyk...`).Outlined())
	m.Box(0, height-1, Middle-7, 1, "k")
	m.Box(Middle+7, height-1, Middle, 1, "k")
	for _, x := range []int{23, 55} {
		m.Stand(x, height-1, pixels.Parse(`
			.R..... RYr.... YYY.... .y..... .y.www. .ywCbbw .wwbbbw .y.www. .yyyyyy ..yyyyy`).Outlined())
	}
	return m.Picture("A gloved fist rises over the burning domes.", `
   \     \     _.-.-.-.     /     /
  ) (     \   | | | | |_   /    ) (
 (/\/\)       |_|_|(___ \      (/\/\)
 .-''-.   *   \        /   *   .-''-.
/ #  # \  |O   |======|   O|  / #  # \
|______|__/|\__|      |__/|\__|______|
`, `
r              W            r
R         r   W            r    R
Y             W                Y
c         Y   W            Y   c
c         y    Y          y   c
c         y    y         y    c
`)
}

// Deserted is the last ship leaving a dark dome.
func Deserted() ansi.Picture {
	m := Space(Width, height)
	Planet(m, 12, 7)
	Ridge(m, ground, "bk")
	Soil(m, ground+1, 'b')
	Dome(m, Middle-5, ground+1, 12, Dark)
	m.Stamp(Middle-5, 4, pixels.Parse(`.kkkkk.. ..kkkkkk ..wkkw.k ...kw... ...w.... ..w.w... .....w..`))
	m.Stand(Middle+15, 7, Rocket)
	m.Stand(Middle+15, ground, pixels.Mirror(`....Y ....y ....w ....w ...Kw ...Kw .KKww KKwww`))
	m.Stand(66, ground, Headframe.In("1", "k"))
	m.Stand(74, ground, Headframe[4:].In("1", "k"))
	return m.Picture("The last ship climbs away from a dark, cracked dome.", `
  .        *        .         A    .
       _.--.  ,-._           |o|
     .'   _ \/    '.   .     /|\
    /   _| | \_     \         :
   |   | | | | |     |        :
 __|___|_|_|_|_|_____|______.:::.____
`, `
K                             W    K
c                            W
c         Kc           K     R
c       K    c                Y
c      K             c        w
b                           w    b
`)
}

// Bankrupt is the dome chained and padlocked.
func Bankrupt() ansi.Picture {
	m := Space(Width, height)
	Ridge(m, ground, "mk")
	Soil(m, ground+1, 'r')
	Dome(m, Middle, ground+1, 16, "Ccbkkk")
	for x := 1; x < Middle-4; x += 4 {
		link := pixels.Parse(`.www. ww.ww .www.`)
		m.Stand(x, 3+x/6, link)
		m.Stand(Width-1-x, 3+x/6, link)
	}
	m.Stand(Middle, height-1, pixels.Mirror(`
		....WWW
		...Wwww
		..Ww...
		..Ww...
		..Ww...
		YYYYYYY
		Yyyyyyy
		Yyyyykk
		Yyyyykk
		Yyyyyyk
		Yyyyyyk
		Yyyyyyy
		yyyyyyy`).Outlined())
	m.Box(60, 9, 17, 7, "W")
	m.Box(67, ground+1, 2, 2, "y")
	m.Stamp(61, 10, pixels.Parse(`rrr.rrr.r...rr. r...r.r.r...r.r rrr.r.r.r...r.r ..r.r.r.r...r.r rrr.rrr.rrr.rr.`))
	return m.Picture("The bank has put a chain and a great padlock on the dome.", `
 o-o-o-.    _.-----._    .-o-o-o
        o-o'  .---.  'o-o
        /  'o-|   |-o'  \   .------.
       |    [=======]    |  | SOLD |
       |    [   ?   ]    |  '--..--'
 ______|____[_______]____|_____||____
`, `
w           C            w
w
C          w            C   W
C           Y            C  W R    W
C           Y            C  W
r           Y        r
`)
}

// Farewell is the people seeing off a governor who has lasted, but has won no title.
func Farewell() ansi.Picture {
	m := Space(Width, height)
	Planet(m, 68, 7)
	Ridge(m, ground, "mb")
	Soil(m, ground+1, 'r')
	Dome(m, 12, ground, 11, Lit)
	m.Stand(Middle+8, ground, Liner)
	for i, x := range []int{26, 34, 62} {
		m.Stand(x, height-1, Spaceman.In("1", "ycg"[i:]).Outlined())
		m.Stamp(x+3, 8, pixels.Parse(`.ww .ww .w. .w. w..`))
	}
	return m.Picture("The crews wave from the landing field as you board the ship for home.", `
   .         *        /\      .
     _.--._          |  |   *
   .' _  _ '.        |()|
  /  |:||:|  \  O/   |  |    \O  \O
 |   |:||:|   |/|   /|__|\    |\  |\
_|___|_||_|___|/_\_/_/__\_\__/_\_/_\_
`, `
K                     R       K
C                    W
C    w     C         W
C    w       C  Y    W       Y
C    w        CY    R         Y
r
`)
}
