package taipan1982

import "porthole/ansi"

// cover shows a sea fight by moonlight.
var cover = []ansi.Block{
	ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverRows, coverMask), Centre: true},
	ansi.Banner{Text: "Taipan!", Role: ansi.Money},
}

const coverPixels = `
..................w................RRR......w.........W........................
...w..............................y.R...............WWWWW....w.................
.................................Wy................WWwWWWW..................w..
.......................w.......WWWy................WwWWWWW.....................
............w................WWWWWy..........y.....WWWWWWW......K...w..........
............................yyyyyyyW........Wy.....WWWWwWW.....RK..............
...........................WWWWWWWyW......WWWy......WWWWW....RRRK..............
.......w...............y...WWWWWWWyWW....yyyyy........W.....RRRRK..K.....w.....
......................Wy..yyyyyyyyyyy...WWWWWyW.............rrrrK.RK...........
....gg...............WWy..WWWWWWWWyWW...WWWWWyW............RRRRRKRRK......K....
..gggggg.............yyy..WWWWWWWWyWW..yyyyyyyy............rrrrrKrrK.....rK....
gggggggggg..........WWWy.yyyyyyyyyyyyy.WWWWWWyW......R.....RRRRRKRRK....rrK.r..
gggggYggggggggg.....WWWy..WWWWWWWWyWWW..WWWWWy.....RYYR..w......K..K...rrrKrr..
ggYggggggggggggg.......y..........y..........y....YYWYYR...KK...K..KKK....K.K..
gggggggYgggYgggYggg.yyyyyyy.......y..........y..yyyRYR......KKKKKKKKK..KKKKKKK.
gggggggggggggggggggg.yYyYyyyyy....y......yyyyyyyyy...........KrKrKrK....KKKKK..
bbbbbbbbbbbbbbbbbbbbbbyyyyyyyyyyyyyyyyyyyyyyyyWybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbBBBBBBbbbbbbbbbbbbbbbrrrrrrrrrrrrrrrrrrrrrrrrbbbbbWWWWWWbbbbbbbbbbbbbbbbbbbbb
bbbbbbbbbbbBBBBBBBbbbbbbbbbbbbbbbbBBBBBBBBBbbbbbbbbbbbbbbbbbbbRRRRRRRbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbbbBBBBBBBBBbbbbbbbbbbbbbbbbbbbbbbCCCCbbbbbbbbbbbbbbbBBBBBBb
`

const coverRows = `
   .        |>            .       _
          _/|        .           (_)
        _/==|  /|
   /|  /====| /=|              |\
  /=| /=====|/==|           |\ |=\
 /==|/======|===|   ( )     |=\|==\
___ |_______|___|_ (   ) o  |__|____
\_o_\__o__o__o__o/= ( )     \_x_o__/
~~^~~~-~~~~^~~~~-~~~~^~~~-~~~~^~~~-~~
   ~      -      ~       -        ~
`

const coverMask = `
w           R             w       W
W                    w           W
W
W                              R
W                           R
W                   w       R
y                  w     Y  R
y                   w       y
B
b
`
