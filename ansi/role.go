package ansi

import "strings"

// Role says what a piece of text means; the renderer chooses how that looks.
// Colour must never be the only signal, as many terminals have none.
type Role uint8

// The roles. In the markup of [Say] each but Plain goes by its name in lower case.
const (
	Plain  Role = iota
	Title       // a heading
	Strong      // a name or figure that should stand out
	Dim         // labels and asides
	Money
	Gain
	Loss
	Danger
	Key   // something to type
	Trend // a sparkline
)

// paintBase leaves room for more roles below the paints.
const paintBase Role = 128

const paintLetters = "krgybmcwKRGYBMCW"

// Paint is a fixed colour, for pictures. The letters k, r, g, y, b, m, c and w are
// black, red, green, brown, blue, magenta, cyan and grey; capitals are the bright
// forms, so K is dark grey, Y yellow and W white. Any other letter is [Plain].
func Paint(letter byte) Role {
	if i := strings.IndexByte(paintLetters, letter); i >= 0 {
		return paintBase + Role(i)
	}
	return Plain
}

// Colour gives the ANSI colour number, 0 to 15, of a role made by [Paint].
func (r Role) Colour() (number int, painted bool) {
	return int(r-paintBase) % len(paintLetters), r >= paintBase
}

var roleNames = map[string]Role{
	"title": Title, "strong": Strong, "dim": Dim, "money": Money,
	"gain": Gain, "loss": Loss, "danger": Danger, "key": Key, "trend": Trend,
}
