package kingdom

import (
	"strings"

	"porthole/ansi"
)

func cover(pixels string) []ansi.Block {
	return []ansi.Block{
		ansi.Picture{Pixels: ansi.Lines(pixels), Rows: ansi.Draw(coverLines, coverPaints), Centre: true},
		ansi.Centred(ansi.In(ansi.Money, "YELLOW RIVER")),
		ansi.Banner{Text: "Kingdom", Role: ansi.Money},
	}
}

// dusk repaints the cover's sky for the remastered edition.
var dusk = strings.NewReplacer("c", "m")

const coverPixels = `
cccccccccccccccccccccccccccccccccccccccYccccccccccWWWWccccccccccccccccccccccccc
cccccccccccccccccccccccYYYccccccccccccckccccccccWWWWWWWWWcccccccWcccccccccccccc
ccccccWWWWccccccccccccYYYYYcccccccckcckkkcckcccccccccccccccccccWWwccccccccccccc
cccWWWWWWWWWWWcccccccYYYYYYYcccccccckkkkkkkcccccccccccccccccccrrrrkccccccccWccc
cccccccccccccccccccccYYYYYYYcccccccccrYrYrccccccccccccWccccccrrrrrkkccccccWWwcc
cccccccccccccWWWcccccYYYYYYYcccccckccrrrrrcckccccccccWWwcccrrrrrrrkkkkcccrrrrkc
cccccccccccWWWWWWWccccYYYYYcccccccckkkkkkkkkccccccccrrrrkcrrrrrrrrkkkkkcrrrrrkk
cccccccccccccccccccccccYYYccccccccccrrYrYrrccccccccrrrrrkkrrrrrrrrrkkkkkrrrrrkk
cccbccccccccccccccccccccccccccccckccrrrrrrrcckbccrrrrrrrkkkkrrrrrrrkkkkkkrrrrkk
cbbbGGGccccccbccccccccccccccccbbbckkkkkkkkkkkbbbrrrrrrrrkkkkkrrrrrrkkkkkkkrrrrk
bbbGGGGGcccbbbbbccccccccccccbbbbbbbrrYrYrYrrbbbrrrrrrrrrrkkkkkrrrrrkkkkkkkkrrrk
bbGGGyGGGbbbbbbbbbcccccckcbbbbbbkbbrrrrrrrrrbbkrrrrrrrrrrkkkkkkrrrrrkkkkkkkkkrk
ggGgGyGgGggggggggggggYYrkYYYYwwggkkkkkkkkkkkkkrrrrrrrrrrrkkkkkkkrrrrkkkkkkkkkkk
gggggyggggggggggggYYYYrrkrYYYwwgggrrYrrkrrYrrgggggggggggggggggggggggggggggggggg
GGGGGygGGGGGGGgYYYYYYYrrkrrYYwwgGGrrrrkkkrrrrGGGGggGyyyGGGGGggGGGGGGyyyggGGGGGG
ggggggggggggYYYYYYYYYrrrkrrYYYwwgwwwwwwwwwwwwwggggyyyyyyygggggggggyyyyyyygggggg
GggGGGGgYYYYYYyyyYYYYYYYkYYYYYYwwgggGGGGGGGGGggGGGGWWkWWggGGGYGGGGGWWkWWGGGGGGg
ggggYYYYYYYYyyYYYYYYkYYYkYYkkYYYYwwggggggggggggggggWWkWWggggYYYggggWWkWWggggggg
gYYYYYYYYYYYYYYYYYYYYkkkkkkkYYYYYYYYwwgGGggGGGGGGGGGggGGGGGGGbGggGGGGGGGGGggGGG
YYYYYYyyyyYYYYYYYYYYYYYYYYYYYYyyyYYYYYYYwwgggggggggggggggggggbggggggggggggggggg
`

const coverLines = `
    \ | /         |             /\
   -- O --    \__/^\__/    /\  /  \
    / | \       |[ ]|     /  \/ /\ \
             \__/___\__/ /   / /  \ \
     /|\       |[] []|  /   / /    \ \
    /_|_\   \__/_____\__/   _     _
  \___|___/   |[] _ []|    /_\   /_\
~~~~~~~~~~~~\\|__| |__|    |_|   |_|
 ~~~  ~~~~  ~~\\  ,,,,,  ,,,,,  ,,,,,
~~  ~~~~  ~~~~ ~\\  ,,,,,  ,,,,,  ,,,,
`

const coverPaints = `
Y                 R       r
Y             R          r
Y               R        r
R                        r
W              R        r
W           R              G
y             R           G
Y           C R           G
Y             C  g
Y               C  g
`

// terrain is the map without its fields and people.
const terrain = `
█▒││                         /\  /\
█░││                        /░▒\/░▒\/\
█▒││                       /░░▒▒\░▒/░▒\
█▒││                      /░░░▒▒▒\/░░▒▒
█░││                             /░░░▒▒
█▒││                                 /\
█▒││                                /░▒
█░││                               /░░▒
█▒││                         /\ /\/░░▒▒
█▒││                        /░▒/░▒\░▒▒▒
`
