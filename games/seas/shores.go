package seas

import (
	"strings"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// A shore's landmark is in its middle nine columns, which are all that a narrow screen shows.
const shoreWidth, shoreRows = 17, 4

// shores has the view of each port from the sea.
var shores = [ports + 1]struct {
	pixels pixels.Sprite
	rows   []ansi.Text
}{
	hongKong: {pixels.Parse(`
		........Y........
		...g...YYY.......
		..gGkYYYYYYy.....
		..gGgkkkkkkk.g...
		.gGggWkWkWkWgGk..
		.ggggWkWkWkWgggk.
		ggggwwwwwwwwwggk.
		.yyyyyyyyyyyyyy..`), ansi.Draw(`
       _$_
 /\  /_____\
/  \ |_|_|_|  /\
 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
`, `
Y
g    Y
g    W        g
g
`)},
	nagasaki: {pixels.Parse(`
		....k.......k....
		.....kkkkkkk.....
		.MM...r...r...W..
		MMMM.rrrrrrr.WWw.
		.mmM..r...r..bbbk
		.k....r...r.bbbbk
		.k....r...rbbbbbk
		.gggggkgggkggggg.`), ansi.Draw(`
    \=======/
(@)  -|---|-  /\
 |    |   |  /  \
 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
`, `
R
M    R        W
y    R       w
g
`)},
	shanghai: {pixels.Mirror(`
		........Y
		.....k.kk
		......kkk
		.......rY
		....k.kkk
		.kk..kkkk
		.rYr..rYr
		.wwwwwwww`), ansi.Draw(`
      \_A_/
     \_|_|_/
 /^\\__|n|__//^\
 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
`, `
Y
R
w   R        w
g
`)},
	singapore: {pixels.Parse(`
		.....GGG.GGG.....
		....GggGGGggG....
		....g.GgygG.g....
		..r...g.y.g...r..
		.rrr....y....rrr.
		.WkW...y.....MkM.
		.WkW...y.....MkM.
		.YYYYYYYYYYYYYYY.`), ansi.Draw(`
     __\ /__
 /^\ / /|\ \ /^\
 |n|    |    |n|
 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
`, `
G
R    G  yG   R
W       y    M
y
`)},
}

// seascape is the chart without ships.
func (s scale) seascape(rows int) easel {
	e := easel{pixels.New(s.width, 2*rows, 'b'), ansi.NewCanvas(s.width, rows)}
	e.Speckle('b', 'B', 24, 3)
	e.Box(0, 0, s.width, 2*shoreRows-1, "c")
	for y := shoreRows + shipRows - 1; y < rows; y += shipRows {
		e.lines.Put(0, y, strings.Repeat("~", s.width), ansi.Paint('B'))
	}
	if s.offing > 0 {
		e.Disc(4, 3, 2, 'Y', 'Y')
		e.Stamp(4, 4, pixels.Parse(`.WWW. WWWWW`))
		for y, line := range []string{`\ | /`, `- O -`, `/ | \`} {
			e.lines.Put(2, y, line, ansi.Paint('Y'))
		}
	}
	hidden := (shoreWidth - s.harbour) / 2
	for _, at := range allPorts {
		for y, line := range shores[at].pixels {
			e.Box(s.left(at), y, s.harbour, 1, line[hidden:])
		}
		for y, row := range shores[at].rows {
			e.putPart(s.left(at), y, row, hidden, hidden+s.harbour)
		}
	}
	return e
}

// putPart writes a row's characters from one column up to another.
func (e easel) putPart(left, y int, row ansi.Text, from, to int) {
	x := 0
	for _, span := range row {
		for _, glyph := range span.Text {
			if x >= from && x < to {
				e.lines.Put(left+x-from, y, string(glyph), span.Role)
			}
			x++
		}
	}
}
