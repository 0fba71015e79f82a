package taipan

import "porthole/ansi"

// cover shows a junk leaving harbour at sunset.
var cover = []ansi.Block{
	ansi.Picture{Pixels: ansi.Lines(coverPixels), Rows: ansi.Draw(coverRows, coverMask), Centre: true},
	ansi.Banner{Text: "Taipan!", Role: ansi.Money},
}

const coverPixels = `
bbbbbbbbwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwbbbbbbbbbbbbbbbb
bbbbbbbbbbbbbbbbbbbbwbbbbbbbbbbbbbbbbbkYYYYYYYYbbbbbbbbbbbbbbbbbbbbbbbbbbbwbbbb
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbrkYYYYYYYYYbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbmmmmmmmmmmmmbbbbbbbbbbbbbbbbbbbbrrrkYYYYYYYYYYYbbbbbbmmmmmmmmmmmmmmmbbbbbbbb
mmmmmmmmmbbbbbbbbbbbbbbbbmmmmmmmmrrrrrkYYYYYYYYYYkYmmmmmmmmmmmmmbbbbbbkbbbbbbbb
mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmkkkkkkkrYYYYYYYYrkYmmmmmmmmmmmmmmmmmmkkkmmmmmmm
mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmrrrrrrrkrYYYYYYrrrkYYmmmRRRRRRRRRmmmkkkkkkkmmmmm
mmmmkkkmmmmmmmmmmmmmmmmmmmmkmmmrrrrrrrkrrYYYYkkkkkYYmmmmmmmRRRRRRRRRRkYkRmmmmmm
mmkkkkkkmmmmRRRRRRRRRRRRRmrkmmkkkkkkkkkkkYYYrrrrrkrYYmmmmmmmmmmmmmkkkkkkkkkmmmm
RkkkkkkkkRmmmmmmRRRRRRRRRrrkRmrrrrrrrrkrrYYYrrrrrkrYYmmmmmRRRRRRRRRRkkYkkmmmmmm
kkkkkkkkkkRRRRRRRRRRRRRRRkkkRRrrrrrrrrkrrYYkkkkkkkkYYRRRRRRRRRRRRRRRkkkkkRRRRRR
kkkkkkkkkkkRRkkRRRRRRRRRrrrkRkkkkkkkkkkkkkYrrrrrrkrYYRRRRRRRRRRRRRkkkkkkkkkRRkk
kkkYkkkkkkkkkkkkkRRRRRRRrrrkRRrrrrrrrrkrrrYYrrrrrkYYYRRRRRRRRRRRRRRRkYkYkRkkkkk
kkkkkkkkkkkkkkkkkkkRRRRRRRRkRRRRYYYYYYkYYYYYYYYYYkYYYRkRRRRRRRRRRkkkkkkkkkkkkkk
kkYkkkYkkYkkkYkkkkkkkRRRkkkkkkkRRYYYYYkYYYYYYYYYYkYYkkkRRRRRRRkkkkkkkkkkkkkYkkk
kkkkkkkkkkkkkkkkkkkkkkRRRkYkYkkkkkYYYYkYYYYYYkkkkkkkkkRRRRRRkkkkkkkkkkkkkkkkkkk
bbbbbbbbbbbbbbbbbbbbbbbbbbkkkkkkkkkkkkkkkkkkkkkkkkWkbbbbbbbbbbbbbbbbbbbbbbbbbbb
bbbBBBBBBbbbbbbbbbbbBBBBBBBkkkkkkkkkkkkkkkkkkkkkkkkbbbbbBBBBBBBbbbbbbbbBBBBBBbb
bbbbbbbbbbbbBBBBBBBbbbbbbbbbbbbYYYYYYYYbbYYYYYYYYYYYYbbbbbbbbbbbbbbbbbbbbbbbbbb
bBBBBbbbbbbbbbbbbbbbbbbbRRRRRbbbbbbbbbbbbbbbbbbbbbbbbbRRRRRbbbbbBBBBBBbbbbbbbbb
`

const coverRows = `
                  |>
        v       _/|        .--.
   v          _/==|  /|   /    \
         /|  /====| /=|  (      )
        /=| /=====|/==|
       /==|/======|===|
     ___ _|_______|___|__
     \_o_\_____________o/
~~^~~~-~~~~^~~~~-~~~~^~~===~==~=~~^~~
   ~      -      ~       == ===    ~
`

const coverMask = `
R
w               R          Y
w             R           Y
R                        Y
R
R
y
y
B                       Y        B
b                        Y         b
`
