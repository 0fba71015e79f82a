package chinasea

import "porthole/ansi"

// A view of each port, 29 columns by 6 rows, which is shown only at 80 columns.
var (
	HongKong = harbour(`
        /\
   /\  /  \/\          /|
  /  \/      \        /=| /|
 /_n_n_[]_n_n_\_     /==|/=|
 |::|::|::|::|::|    \_____/
~~~^~~~~-~~~~^~~~~-~~~~~^~~~~
`, `
g
g                     R
g                     R
g W           g      R
w                    y
B
`)
	Shanghai = harbour(`
      _A_
    \/___\/             |\
   \/_|_|_\/   ____     |=\
  \/__|_|__\/ /____\    |==\
 ___|_|_|_|____|::|__ \_____/
~-~~~^~~~~-~~~~~^~~~~-~~~^~~~
`, `
Y
R                       W
R             y         W
R             y         W
w                     y
B
`)
	Nagasaki = harbour(`
                    __
 \=========/       /^^\    O
  _|_____|_       /    \
   |     |     __/      \__
   |     |   _/ /^\ /^\    \_
~~~^~~-~~^~~~~-~~~~^~~~~-~~~~
`, `
W
R                  W       R
R                 g
R              g
R            g  w          g
B
`)
	Singapore = harbour(`
 _\/_   _\/_
 //\\   //\\     ____  ____
   |     /      /____\/____\
   |    |       |_[]_||_[]_|
 __|____|___==== |  |  |  |
~~-~~~^~~~~-~~~~~^~~~-~~~^~~~
`, `
G
G                Y
y               Y
y               w
Y           y
B
`)
	Manila = harbour(`
      +
     /_\             |>  |>
     |O|  ____      )_) )_)
 _-_-| |_/____\-_  )__))__)
 |::::::/\::::::|  \_______/
~~~^~~~~-~~~^~~~~~-~~~~^~~~~-
`, `
Y
r                    R
W         r         W
w    W  r      w   W
w                  y
B
`)
	Saigon = harbour(`
 \|/      _^_           \|/
  |    __/___\__         |
  |     |_|_|_|    .--.  |
\\|//  __|___|__  /____\ |
,,,,,,,|_|_n_|_|,\______/,,,,
~~^~~~-~~~~^~~~~-~~~^~~~~-~~~
`, `
G         R             G
y      R                 y
y       Y          Y     y
G      Y          Y      y
g      w        gy       g
B
`)
	Batavia = harbour(`
              ( )
   _    _     /^\     _\/_
  / \  / \   /   \_   //\\
 |o o||o o|_/      \__  |
 |_n_||_n_|___/""\____\_|__
~~~-~~^~~~~-~~~~^~~~~-~~~^~~~
`, `
K
R             g       G
R            g        G
W         g             y
W         g   w   g     yg
B
`)
)

func harbour(art, mask string) []ansi.Block {
	return []ansi.Block{ansi.Fit{Wide: []ansi.Block{ansi.Picture{Rows: ansi.Draw(art, mask)}}}}
}
