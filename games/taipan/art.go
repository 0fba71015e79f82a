package taipan

import "porthole/ansi"

var cover = []ansi.Block{ansi.Banner{Text: "Taipan!", Role: ansi.Money}}

// harbours holds a view of each port, to stand beside the market where there is room.
var harbours = [len(portNames)][]ansi.Block{
	harbour(`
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
`),
	harbour(`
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
`),
	harbour(`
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
`),
	harbour(`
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
`),
	harbour(`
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
`),
}

func harbour(art, mask string) []ansi.Block {
	return []ansi.Block{ansi.Fit{Wide: []ansi.Block{ansi.Picture{Rows: ansi.Draw(art, mask)}}}}
}
