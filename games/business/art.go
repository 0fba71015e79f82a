package business

import "porthole/ansi"

func cover() []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverLines, coverPaints), Centre: true},
		ansi.Banner{Text: "Business", Role: ansi.Paint('Y')},
	}
}

// The works at sunset, with a lorry leaving for the town.
const coverPixels = `
bbbbbbbbbbbbbbbbbbbWbbbbbbbbbbwwwwbbbwwwwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbWbbbbbbbbbbbbbbbbbbbbbbbwwWWWWwwbwwWWwwbbwwbbbbbbbbbbbbbbbbbbbbWbbbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbbbbbbwWWWWwwwbbbbbwwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbbbbbbbbbbWbbbbbbbbbbbwWWwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbWbbbbbbbbbbbbbbbbWbbb
bbbbbbbbbbbbbbbbbbbbbbb....bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbbbb.yy.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbbmmmmmmmmmmmbbbbbbbb.yy.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmmmmmmbbbbb.bbbbbbb
mmmmmmmbbbbbbbbbbbbbbbb.ww.b.bbbbbb.bbbbbb.bbbbbb.bbbbbbbbbbbbmmmmmmmmm.mmmmmmm
mm.mmmmmmmmmmmmmmmmmmmm.yy.m...mmmm...mmmm...mmmm...mmmmmmmmmmmmmmmmmmm.mmmmmmm
mm.mmmmmmmYYYYmmmmmmmmm.yy.m.C...mm.C...mm.C...mm.C...mmmmmmmmmmmmmmmm....mmmmm
mm.mmmmmmYYYYYYmmmmmmmm.yy.m.C......C......C......C.....rrrr....mmmmmm.y..mmmmm
.....rrrYYYYYYYYrrrrrm..yy...............................mmm.y..rrrrrr....rrrrr
.....rrrYYYYYYY.....rr.yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy.rrr....rrrrrr..y......
.y...rrrYYYYYYY.....rr.yYYyYYyYYyYYyy.....yyYYyYYyYYyYYy.rrrGGGGGGGG........y..
..........YYYYY.y.y.rr.yYYyYYyYYyYYyy.YYY.yyYYyYYyYYyYYy.rrrGGGGGGGG.ccc.......
...y................rr.yyyyyyyyyyyyyy.YYY.yyyyyyyyyyyyyy.rrrgggggggg.cCcc......
....................rr.yyyyyyyyyyyyyy.YYY.yyyyyyyyyyyyyy.rrrggggggggcccccY.....
....................rr................YYY................rrr.ww.......ww.......
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKwwwwwKKKKKKKKKKKKKKKKKKK..KKKKKKK..KKKKKKK
KwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKKwwwKKK
`

const coverLines = `
      .-~~-.  .-~-.   .~.
    (~ _.-~'  '-~'
   _)_)
  |  |  |\.    |\.    |\.    |\.
  |==|  |  '-. |  '-. |  '-. |  '-.
 _|__|__|_____\|_____\|_____\|_____\
 | [] [] [] []   .---.   [] [] [] []|
 |               | | |              |
=+===============+===+==============+=
`

const coverPaints = `
W
W
W
y       c
y       c
y
y  Y                                y
y                Y                  y
w
`
