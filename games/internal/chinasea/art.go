package chinasea

import (
	"strings"

	"porthole/ansi"
)

// Each ship is padded to the width of its place. A # is a pixel of sail.
var (
	junkRows = []string{
		`  /|    `,
		` /=| /| `,
		`/==|/=| `,
		`\_o_o_/ `,
	}
	burningRows = []string{
		`   ( )  `,
		` /=|( ) `,
		`/= |/\| `,
		`\_o_x_/ `,
	}
	junkPixels = ansi.Lines(`
...#....
..##....
.###..#.
.###.##.
####.##.
...y..y.
yyyyyyy.
.yyyyy..
`)
	burningPixels = ansi.Lines(`
.....K..
..#.K...
.##..K..
.#.#.Y..
####YY..
...yYYY.
yyyyyyy.
.yyyyy..
`)
	waterRow    = strings.Repeat("~^~~-~~~", Places)
	waterPixels = [2]string{strings.Repeat("bbbbbbbB", Places), strings.Repeat("b", Places*placeWidth)}
)

// CargoRoles tells the goods apart in the cargo bar.
var CargoRoles = [Goods]ansi.Role{ansi.Strong, ansi.Title, ansi.Gain, ansi.Money}

// Wreck is the picture for a ship that has sunk.
var Wreck = ansi.Picture{Centre: true, Rows: ansi.Draw(`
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
`)}

// Veranda is the picture for a trader who has retired.
var Veranda = ansi.Picture{Centre: true, Rows: ansi.Draw(`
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
`)}
