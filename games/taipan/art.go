package taipan

import "porthole/ansi"

var cover = []ansi.Block{ansi.Banner{Text: "Taipan!", Role: ansi.Money}}
