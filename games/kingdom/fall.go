package kingdom

import (
	"porthole/ansi"
	"porthole/games/internal/pixels"
)

func ruins() ansi.Picture {
	m := pixels.New(wideValley, valleyHeight, 'k')
	m.Sky("kkkkbbbbbbbbbbbbKKKK")
	m.Disc(middle+9, 6, 5, 'W', 'w')
	m.Peak(70, 6, 15, "KkwK")
	m.Peak(5, 9, 15, "Kkkk")
	m.Stand(middle, 16, temple.In("YRyrWw", "kKkrwK"))
	// The eastern half has fallen in, and shows the moon.
	fallen := pixels.New(wideValley, valleyHeight, 'k')
	fallen.Sky("kkkkbbbbbbbbbbbbKKKK")
	fallen.Disc(middle+9, 6, 5, 'W', 'w')
	m.Shade(func(x, y int, _ byte) byte {
		if x > middle-3 && x < middle+16 && y < min(x-middle+6, 14)+pixels.Noise(x/2, 0, 3) {
			return fallen[y][x]
		}
		return pixels.Clear
	})
	m.Speckle('K', 'k', 4, 3)
	m.Stand(middle+11, 6, pixels.Parse(`k....... .kk...kk ..kkkk.. ...kk...`))
	m.Stand(17, 17, pixels.Parse(`k...k..k. .k..k.k.. ..k.kk..k k..kk..k. .kkkk.k.. ...kkk... ...kk.... ...kk.... ...kk.... ..kkkk...`))
	for _, x := range []int{23, 54, 58, 63} {
		m.Stand(x, 18+x%2, pixels.Parse(`.w. wwK wkK wwK`))
	}
	return m.Picture("Crows fly over the fallen palace, under the moon.", `
                 _      v
            \__|[ \          v
   _          | |  \.
 __[\___   ___|_|_.:_\__.___    /]___
 ~~-~~~~-~~~~~-~~~~~-~~~~-~~~~~-~~~~~
`, `
r                       w
r                            w
w             r
cccwwc        rrrrrrrrc         wwc
Y
`)
}

func bareGranary() ansi.Picture {
	m := pixels.New(wideValley, valleyHeight, 'k')
	m.Sky("bbbbmmmmmmrrrrRRyyyy")
	m.Peak(77, 3, 15, "bkWw")
	m.Peak(2, 10, 15, "kkkk")
	m.Box(0, 16, wideValley, 4, "y")
	m.Speckle('y', 'k', 9, 3)
	m.Stand(middle-3, 17, pixels.Mirror(`
		..........Y..kk
		..........kkkkk
		.......kkkkkkkk
		Y...kkkkkkkkkkk
		kkkkkkkkkkkkkkk
		..kkkkkkkkkkkkk
		....wwwkkkkkkkk
		....wwrrkkkkkkk
		....wrrrkkkkkkk
		....wrYrkkkkkkk
		....wrrrkkkkkkk
		....wrrrkkkkkkk
		....wrrrkkkkkkk
		....wrrkkkkkkkk
		...kkkkkkkkkkkk
		.....kk......kk`))
	m.Stand(middle-3, 14, pixels.Parse(`
		........RR...
		R.......Rww..
		R...wwwwwwkw.
		R..wwwwwwwwwR
		.R.wwwwwww...
		..RwwR..wR...`))
	basket := pixels.Parse(`..YYYkk .YyYkkY YyYykkY .YyYkkY ..YYYkk`).Outlined()
	m.Stand(15, 20, basket)
	for i, x := range []int{54, 61, 68} {
		m.Stand(x, 17-i, pixels.Parse(`..Y.. YYYYY ..kk. .kk.. kkkk. kkk.k .kk.k .k.kk k..k.`))
	}
	return m.Picture("A rat has the granary to itself, and the last of your people walk to the mountains.", `
       \___________/             /\
    \__/___________\__/     ^   /  \
      |/|         |\|   ^  /|  /
      | |  ~(_^>  | |  /|  / \/
 (_(  |\|_________|/|  / \
,,,,,,,,||,,,,,,,||,,,,,,,,,,,,,,,,,
`, `
r                                w
r                           Y   w
r                       Y  c   w
r          w      r    c      w
Y     r                c
y
`)
}
