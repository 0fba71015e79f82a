package mines

import "porthole/ansi"

func cover() []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverLines, coverPaints), Centre: true},
		ansi.Banner{Text: "Space Mines", Role: ansi.Paint('C')},
	}
}

// The dome, an ore wagon and a pithead, under a ringed planet.
const coverPixels = `
.........w..........................w..........................................
.......................C....................................W......BBb......W..
..w.........ww..............................W.www................BBBBBbb.......
.......RYYwwWWWC.............................w.Y.w...............BBBBBBb...cc..
............ww..............R.C..............wYYYw..............BBBBBBBbccc....
.................W..........w................w.Y.ww.............BBBBBcccb......
..........................CCCCC...............www..w.....C......BccccBbbb......
.....w...............w..CCbbbbbCC.............w.w...w.........cccBBBBbbbb......
.....m.................CbbWbbbbbbc............www...w.......cc...BBBbbbb.....W.
...MMmm...............CbbWbbbwwbbbc...........w.w....w...........bbbbbbb.......
.MMMMmmmm......m......CbbbbbbYwbbbc..........wwwww...w.............bbb.........
MMMmmmmmmm....Mmmm...CbbbwwwbwwbbGbc.........w...w....w.................Mm.....
Mmmmmmmmmmm.MMMmmmm..CbbbYwYbYwbGGGc.........ww.ww..wwwww....mm.......MMMmmmm..
mmmmmmmmmmmMMMmmmmmm.Cbbbwwwbwwbbybc....Y.Y.w.www.w.wYwYw..MMmmmm...MMMMmmmmmm.
mmmmmmmmmmmMmmmmmmmmmwwwwwwwwwwwwwww...YYYYY.w...w.wwwwwwMMMMmmmmmMMMMmmmmmmmmm
mmmmmmmmmmmmmmmmmmmmmKKKKKKKKKKKKKKKmmmcccccmw...wmwwwwwwMMmmmmmmmMMmmmmmmmmmmm
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwrwrrr...rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
rrrRRRRrrrrrrrRRrrrrrrrrrRRRrrrrrrrrrrrrrrrrrr.Y.rrrrrrrrrrrrrrRRRRRrrrrrrRRRrr
rr.....rrrrrr...rrrrrrrr....rrrrrrrrrrrrr.............rrrrrrrr......rrrrr....rr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrG.........GCGrrrrrrrrrrrrrrrrrrrrrrrrr
`

const coverLines = `
  *        .          *      .   _
      .          .      .-.    -(_)-
         |             ( + )
     _.--+--._          '-'\      .
   .'   _     '.        |X| \
  /   _|:|  _   \       |X|  \
 |   |:|:| |:|   | .oo. |X| __\__
 |___|_|_|_|_|___| \__/ /_\ |_::_|
~~~~~~~~~~~~~~~~~~~~oo~~| |~~~~~~~~~~~
`

const coverPaints = `
W                                B
W                       w      B
C                      w Yw
C                       w         W
C       w     C         w
C     w         C       w
C    w           C Y    w
C                  c    w
R
`
