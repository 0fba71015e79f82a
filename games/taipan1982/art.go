package taipan1982

import "porthole/ansi"

var cover = []ansi.Block{ansi.Banner{Text: "Taipan!", Role: ansi.Money}}
