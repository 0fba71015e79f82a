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
