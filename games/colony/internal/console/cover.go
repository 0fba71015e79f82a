package console

import "porthole/ansi"

// Cover is the title picture: a starship lifts off beside the dome, under a ringed giant.
func Cover() []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverArt, coverMask), Centre: true},
		ansi.Fit{
			Wide:   []ansi.Block{ansi.Banner{Text: "Space Colony", Role: ansi.Trend}},
			Narrow: []ansi.Block{ansi.Centred(ansi.In(ansi.Title, "S P A C E")), ansi.Banner{Text: "Colony", Role: ansi.Trend}},
		},
	}
}

const coverPixels = `
......................................K..............R.......................w.
..w........MMMMMM.....W.............................RRR.....K..................
..........MMMMmmmm.............w....................WWw............W...ww......
.........MMMmmmmmmmyyyyyY...................w.......WBw...............WwwK.....
.........MMMmmmmmmm...YYY...........................WWw...............wwKK.....
........yMMmmmmmmmmYYYY....K.........R..............WWw................KK......
.....yyyyMMmmmmmYYYY.................w.............RWWwR.......w...............
...yyy...MMYYYYYYmm..................c............RRWWwRR...................K..
..YYYYYYYYYYmmmmmmm.............CCCcccccccc.......R.YYY.R.K.............KK.....
.K........Mmmmmmmm............CCC.........ccc.......YWY...............KK.......
...........mmmmmm....YY......CC......W......cc......RYR...............r........
....................YKKYb...CC......www..ww..cc......Y...........bbbb.r.r......
bbbbbb.............bbwwbbb.CC...ww..wYw..wY...cc.....R.........rbbrbbbr.r......
bbbbbbbccccc.bbbbbbbwbbwbbbC....Yw..www..ww.G..c.....r....bbbbrrbrrbrrrrr..W...
bbbbbbcCCccccbbbbbbbwwwwbbCC.G..ww..wYw..YwgGg.ccbbbKwK.bbbbbrrrrrrrrrrrrbwwwbb
bbbbbccCccccccbbbbbwbbbbwbCCgGg.wY.gwwwg.ww.y..ccbbKwwwKbbbbbrYrYrYrYrYrrbRRRbb
bbbbbwwYwYwYwwKKKKKwKKKKwbC.gyggwwggwYwggwwgygg.cbKwwWwwKbbbbrrrrrrrrrrrrbwwwbb
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
ryyyyryyryyryyyyryyryyryyyyryyryyryyyyryyryyryyyyryyryyryyyyryyryyryyyyryyryyry
yrrrrrrryrrrryrrrrrrryrrrryrrrrrrryrrrryrrrrrrryrrrryrrrrrrryrrrryrrrrrrryrrrry
`

const coverArt = `
   .-.    .         *        A      .
 -(---)-        .           |o|
   '-'       __--!--__     /|_|\   *
    o      /'   _ _   '\    '*'
   /X\    /  _ |:|:| _  \    :     ~
  /XXX\  |  |:||:|:||:|  |   .    _H
 /__H__\_|__|_||_|_||_|__|_(___)_|^^|
=-=~=-=~=-=~=-=~=-=~=-=~=-=~=-=~=-=~=-=
`

const coverMask = `
 M        w         W        W      w
 M              w           W
 M           C             W       W
 Y         C    w    C      Y
 y        C  w         C     R     K
 y       C  w            C   r    R
 y       C  w            C w     R
y
`
