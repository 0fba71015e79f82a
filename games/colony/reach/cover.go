package reach

import "porthole/ansi"

// cover is the title picture: a convoy runs for home past its moons, with a raider behind it.
func cover() []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverArt, coverMask), Centre: true},
		ansi.Centred(ansi.In(ansi.Title, "S P A C E   C O L O N Y")),
		ansi.Banner{Text: "The Reach", Role: ansi.Trend},
	}
}

const coverPixels = `
...w..............K.......................w...........YYYy.........K.......w...
.........Ww...............W..........................YYYYyy....................
........WwwK.........RR..............K...............YYyYyy.............Mm.....
.........wK.......yYrRRRR...R.R.R....................YYYyyy....W.......MMmm....
..K................rRRWRRRR...........................yyyy..............mm.....
..................yYrRRRR...........C..........................................
.............W.......RR...........YCCWW.......................ccCCCCCcc......K.
.....w...............................C.....................ccCCCCCCCCCCccc.....
.........................K...............................cCCCGGCCCCCCCCcccbb...
.................w........yYwYYwYYwYYwWW................cCCGGGGGCCCWWCCccccbb..
..........K..............YYwwyywyywyywWBW..K.K.K.K.K...cCCCCGGGCCCCCCCCccgcbbb.
..........................yYwYYwYYwYYwWW...............cCCCCCGCCCCCCCGGcggcbbb.
....W.................................................cCCWWWCCCCCCCCGGGgggcbbbb
..............w.............C..............Ww.........cCCCCCCCCCCCCCCGgggccbbbb
.........K................YCCWW...........WwwK........cCCCCCCCGGCCCCCccccccbbbb
.............................C.............wK.........ccCCCCCGGGGCCcccccccbbbbb
`

const coverArt = `
  .   \\            .    (O)      .
     =>>>  - - -               .---.
  o   //        =>           /  ~   \
     .    =[#][#][#]>  . . .|  ~~  ~ |
              =>      o      \   ~  /
`

const coverMask = `
  w   R             w    Y        w
     R                         C
  W   R         C            C
     w    Y            K    C
              C       W      C
`
