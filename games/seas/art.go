package seas

import "porthole/ansi"

// cover shows two junks meeting by moonlight.
var cover = []ansi.Block{
	ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverRows, coverMask), Centre: true},
	ansi.Banner{Text: "China Seas", Role: ansi.Money},
}

const coverPixels = `
kkkkkkkkkkkkkkkkkkkkkkkkkkkwkkkkkkkkkkWWWkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
kkkwkkkkkkkkkkkkkkwkkkkkkkkkkkkkkkkkkWWWWwkkkkkkkkkkkkkkkkwkkkkkkkkkkkkkkkkwkkk
kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkWWwWWkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
kkkkkkkkkkkkkkkkkkkkkkkwkkkkykkkkkkkkWWWWWkkkkkkkkkkkkkkkkkkkkkkkkwkkkkkkkkkkkk
kkkkkkkkkkkwkkkkkkkkkkkkkkRRyRkkkkkkkkWWWkkkkkkkkkykkkkkkkkkkkkkkkkkkkkkkkkkkkk
kkkkkkkkkkkkkkkkkkkkkkkkkRRRyRRkkkkkkkkkkkkkkkkkkCyCCkkkkkkkkkkkkkkkkkkkkkkkkkk
kkkkkkkkkkkkkkkkkkkkkkkkkrrryrrkkkykkkkkkkkkkkkkCCyCCCkkkkkkkkkkkkkkkkkwkRkkkkk
kkkkkkwkkkkkkkkkkkkkkkkkRRRRyRRRkRyRkkkkkkkkykkkccyccckkkkkkkkkkkkkkkkkkrrrkkkk
kkkkggkkkkkkkkkkkkkkkkykRRRRyRRRkRyRkkkkkkkCyCkCCCyCCCCkkkkkkkkkkkkkkkkkkYkkkkk
kkggggggkkkkkkkkkkkkkRyRrrrryrrrrryrkkkkkkkCyCkCCCyCCCCkykkkkkkkkkkkkkkrrrrrkkk
kgggggggggkkkggkkkkkkRyRRRRRyRRRRkyRRkkkkkkcycccccyccccCyCkkkkkkkkkkggkkYyYkkkk
gggYggggggggggggkkkkkryrRRRRyRRRRkyRRkkkkkCCykCCCCyCCCCCyCkkkkkkkkggggrrrrrrrkk
ggggggYggggYgggggkkkkkykkkkkykkkkkykkwYkkkCCykCCCCyCCCCcyckkkkkkkggggggyYyYyggg
gYggggggYgggggggggkkyyykkkkkykkkkkyywYWYRkkkykkkkkykkkkkykkkkkkkggggggggggggggg
bbbbbbbbbbbbbbbbbbbbyYyyyyyyyyyyyyyybwYbbbyyybbbbbybbbbbyyybbbbbbbbbbbbbbbbbbbb
bbBBBBBbbbbbbbbbbbbbbyyyYyyYyyYyyyybbbbbbbbyyyyyyyyyyyyyyYybbbBBBBBbbbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbbbyyyyyyyyyyyybbbbbbbbbbyyyyYyyYyyYyyybbbbbbbbbbbbbbbbbbbbb
bbbbbbbbbbBBBBBBbbbbBBBBbbbbbbbbbBBBBBBbbbbbbyyyyyyyyyyyybbbbbbbbbbbbbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbBBBbbbbbbbbbbbbbbbbbbbbbbbbBBBBBBBbbbb
bbbBBBBbbbbbbbbbbbbbbbbbbbbBBBBBBbbbbwwwwwbbbbbbbbbbbbbbBBBBBbbbbbbbbbbbbbbbbbb
`

const coverRows = `
   .        .           .-.      .
       |>              (   )  <|
      /|       .        '-'    |\
     /=| /|                 |\ |=\
  /|/==|/=|                 |=\|==\|\
 /=|===|==|     . ( ) .     |==|===|=\
 __|___|__|__  ( (-*-) )  __|__|___|__
 \_o__o__o__/=  ' ( ) '  =\__o__o__o_/
~~^~~~-~~~~^~~~~-~~~~^~~~-~~~~^~~~-~~~
   ~      -      ~      ===     ~
`

const coverMask = `
w                       W        w
R                      W      C
R              w        W      C
R                           C
R                           C
R               w           C
y              w  Y   w   y
y               w        y
B
b                       w       b
`

// shipLook is a ship on the chart. A # is her sail in pixels, and her flag in characters.
type shipLook struct{ pixels, rows []string }

var (
	underSail = shipLook{[]string{".#..", ".##.", ".###", ".y..", "yyyy"}, []string{` /| `, `\#_/`}}
	firing    = shipLook{[]string{".#..", ".##.", ".###", "Wy.W", "YyyY"}, []string{` /| `, `*#_*`}}
	laden     = shipLook{[]string{".#..", ".##.", ".###", "YyYY", "yyyy"}, []string{` /|$`, `\#_/`}}
	burning   = shipLook{[]string{"..w.", ".#.w", ".#r.", "rYYr", "yyyy"}, []string{` (( `, `\#x/`}}
)

// The chart has China to the west, Japan to the north-east and the Straits to the south-east.
var (
	chartPixels = ansi.Lines(`
gggggWgggggggggggggggYbbbbbbbbbbbbbbBBbbbbbbbbbbbbbbbbbRRRRRggggggWWggggggggggg
ggggwwwggggWggggggggrrrbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbrgrggggggwwwwgggggggggg
gggwwwwwggwwwggggggggwybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyrrrgggggwwwwwwggggggybb
gggggggggwwwwwgggggrrrrrbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyrgrgggggggggggggybbbbbb
cccgggggggggggggggggwkwybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbygggggggggggybbbbbbbbbbb
gggccccggggccccggggggggybbbbbBBBbbbbbbbbbbbbBBBBbbbbbbbbbbbbbbbbbbbbbbbbbbBBBbb
gggggggccccggggcccccbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbGGbGGbbbbbbBBBbbbbbbbbbb
ggggggggggggggggggybYYYbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbGGGbbbbbbbbbbbbbbbbbbbb
ggggwggggggGggGggggYYYYYbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbGbygGggybbbbbbbbbyggybbb
gggwwwggggGGGgGgggggwkwybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbygygggggggybbbbyggggggyb
ggwwwwwggggyggygggggwkwybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbygyggggggggybbbbyggggggg
ggggggggggggggggggggggybbbbBBbbbbbbbbBBBbbbbbbbbbBBbbbbbygggggggybbbbbbbbyggggg
`)
	chartRows = ansi.Draw(`
   /\        /\     _A_ )                             (=====   /^^\           _
  /  \  /\  /  \   /_|_\)                             ( | |   /    \     __.-'
-.__          __.-._____)    ~~             ~~~        '-------------'--'
    '--.__.--'      _$_ )                              _\/_       ~~~
  /\       /\      |n_n|)                             ( /\ '--.       .----.__
 /  \/\   /  \     |n_n|)            ~~          ~~   (__|_____)     (
`, `
g                   R   y                             yR       W
g                  R    y                             y R     g          y
c                  y     b                             y
c                   Y   y                              G          b
g                  Y    yb                            y G  y
g                  Y    yb                            y
`)
)
