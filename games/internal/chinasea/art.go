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

// Shutters is the picture for a firm that has closed its doors.
var Shutters = ansi.Picture{Centre: true, Rows: ansi.Draw(`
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
`)}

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
