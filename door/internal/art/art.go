// Package art holds Porthole's own pictures.
package art

import "porthole/ansi"

// Cover is the title picture, which is the first thing that a caller sees.
func Cover() []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverLines, coverPaints), Centre: true},
		ansi.Banner{Text: "Porthole", Role: ansi.Paint('Y')},
	}
}

// A ship's side. The great porthole looks out to sea; the small ones, which a
// narrow screen loses, on the Yellow River and on space.
const coverPixels = `
KwKKKKKKKKKKKKKKKwK.KwKKKKKKKKKKKK..YYYYYYY..KKKKKKKKKKKKwK.KwKKKKKKKKKKKKKKKwK
K.KKKKKKKKKKKKKKK.K.K.KKKKKKKKKK..YYYYYrYYYYY..KKKKKKKKKK.K.K.KKKKKKKKKKKKKKK.K
KKKKKKKKKKKKKKKKKKK.KKKKKKKKKKK.YYYYyyyyyyyYYYy.KKKKKKKKKKK.KKKKKKKKKKKKKKKKKKK
KKKKKK.......KKKKKK.KKKKKKKKKK.YrYyybbbbbbbyyYry.KKKKKKKKKK.KKKKKK.......KKKKKK
KKKK..YYYYYYY..KKKK.KwKKKKKKK.YYYybbbb.RRbbbbyYYy.KKKKKKKwK.KKKK..YYYYYYY..KKKK
KKK.YYyyyyyyyYY.KKK.K.KKKKKK.YYYybbbbb.bbbbWWbyYYy.KKKKKK.K.KKK.YYyyyyyyyYY.KKK
KK.YYymmmmmmmyYy.KK.KKKKK....YYybbbCbW.WbbbbWWbyYy.KKKKKKKK.KK.YYy.......yYy.KK
KK.YymmmmmYYmmyy.KK.KKKK.YYy.YYybbbbWW.WbbbbWWbyYYy.KKKKKKK.KK.Yy.W.......yy.KK
K.YymmmWmYYYYmmyy.K.KwKK.YyyYYybbWbbWW.WWbbWWbbbyYy...KKKwK.K.Yy....RRR..ccyy.K
K.YymmWWwYYYYmmyy.K.K.KK.YyyYYybbbbWWW.WWwbbbbbbyYy.yy.KK.K.K.Yy...RRRRR..cyy.K
K.Yymwww..YYm..yy.K.KKKK....YrybbbWWWW.WWwbbbbCbyryyYY.KKKK.K.Yy..RRRRRRcc.yy.K
K.Yywww........yy.K.KKKK.YYyYYybbwWWWW.wwwwbbbbbyYyyYY.KKKK.K.Yy..RRRRccr..yy.K
K.YygggggYYggggyy.K.KwKK.YyyYYybbbbbbb.bbbbbbbbbyYy.yy.KKwK.K.Yy.cRRccrrr..yy.K
K.YyggGgggYYgGgyy.K.K.KK.YyyYYyccrrrrrrrrrrrccccyYy...KKK.K.K.Yyc.ccrrrr...yy.K
KK.YygggYYYgggyy..K.KKKKK....YYyccrrrrrrrrrcCCCyYYy.KKKKKKK.KK.Yyc..rrr..Wyy..K
KK.YyygYYYgggyyy.KK.KKKKKKKK.YYycCCccccccccccCcyYy..KKKKKKK.KK.Yyy.......yyy.KK
KKK.yyyyyyyyyyy..KK.KwKKKKKK.YYYyccccCCCccccccyYYy.KKKKKKwK.KKK.yyyyyyyyyyy..KK
KKKK..yyyyyyy...KKK.K.KKKKKKK.yYYycccccccCCccyYYy..KKKKKK.K.KKKK..yyyyyyy...KKK
KKKKKK........KKKKK.KKKKKKKKKK.yrYyycccccccyyYry..KKKKKKKKK.KKKKKK........KKKKK
KKKKKKKKKKKKKKKKKKK.KKKKKKKKKKK.yyYYyyyyyyyYYyy..KKKKKKKKKK.KKKKKKKKKKKKKKKKKKK
KwKKKKKKKKKKKKKKKwK.KwKKKKKKKKKK..yyYYYrYYYyy...KKKKKKKKKwK.KwKKKKKKKKKKKKKKKwK
K.KKKKKKKKKKKKKKK.K.K.KKKKKKKKKKKK..yyyyyyy...KKKKKKKKKKK.K.K.KKKKKKKKKKKKKKK.K
`

const coverLines = `
         _.--""o""--._
      .-' _.-------._ '-.
    .' o.'  *  |>    '.o '.
 __/   / .    /|\   )  \   \
[__|  |      / | \    * |  |_
   |o | *   /  |  \     | o|_)
[__|  |  __/___|___\__  |  |
   \   \~~\_________/~~/   /
    '. o'. ~~ ~~~ ~~ .'o .'
      '-. '-._____.-' .-'
         '--.._o_..--'
`

const coverPaints = `
Y
Y
Y           W  R     Y
Y        C   W         Y
Y            W        C Y
Y       C   W           Y
Y        W              Y
Y       c R          c Y
Y          c         Y
Y
Y
`

// Horizon is the strip across the top of the lobby.
func Horizon() ansi.Picture { return horizon }

var horizon = ansi.Picture{Pixels: ansi.Lines(horizonPixels), Rows: ansi.Draw(horizonLines, horizonPaints), Centre: true}

// A junk at night, between a lighthouse and the moon.
const horizonPixels = `
...w.............w.....................R.............YY...........w............
...........w..........Y.....w.........RR..R.........YYYY...w...............w...
....K.................W............R.RRR..RR....w...YYYY.......................
...KKK...K............R...........RR.rRR..RRr........YY...............K........
K.KKKKK.KKK...........W..........y.y...y..y..yy...................K..KKK....K..
KKKKgKKKKKKKg........KWK..........yyyyyyyyyyyy...................KKKKKKKK..KKKK
gggggggggggggggbbbbbKKKKKbbbbbbbbbbyyyyyyyyyybbbbbbbYyyYbbbbbbbgggggggggggggggg
bbbbbbbbbbbbbbcccbbbbbccbbbcccbbbbbbbbbbbbbbbbbccbbbbyybbbbbcccbbbbbccbbbbbbbbb
`

const horizonLines = `
    .          .      *         /|  /|\        .    _           .        .
   /\    /\          |#|       /_| /_|_\           (_)               /\
__/  \__/  \__      _|_|_    \___|___|___/                     ___/\/  \_/\__
~~~~~~~~~~~~~~~~~ ~~~~~~~~~ ~~~\_______/~~~ ~~~~~~ === ~~~~~ ~~~~~~~~~~~~~~~~~~
`

const horizonPaints = `
w                     Y        R               w    Y           w
g                    W         R                   Y                g
g                   W        y                                 g
c                              y        c          Y   c
`
